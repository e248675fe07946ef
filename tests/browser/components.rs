use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::{body, document};
use ur_page::session::route::Route;
use ur_page::session::settings::{Settings, Speed};
use ur_page::view::board::{Board, BoardProps, Geometry};
use ur_page::view::play::{Table, TableProps};
use ur_record::{Match, Seed};
use ur_rules::Rules;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{Element, Event, EventInit};
use yew::{AppHandle, BaseComponent, Callback, Renderer};

use crate::{built_worker, eventually};

struct Mounted<C: BaseComponent> {
    root: Element,
    app: Option<AppHandle<C>>,
}

impl<C: BaseComponent> Mounted<C> {
    async fn new(props: C::Properties) -> Mounted<C> {
        let root = document().create_element("div").unwrap();
        body().append_child(&root).unwrap();
        let mounted = Mounted {
            app: Some(Renderer::with_root_and_props(root.clone(), props).render()),
            root,
        };
        mounted.find(".board").await;
        mounted
    }

    async fn find(&self, selector: &str) -> Element {
        eventually(selector, || self.root.query_selector(selector).unwrap()).await
    }

    fn count(&self, selector: &str) -> u32 {
        self.root.query_selector_all(selector).unwrap().length()
    }

    async fn click(&self, selector: &str) {
        let bubbling = EventInit::new();
        bubbling.set_bubbles(true);
        let click = Event::new_with_event_init_dict("click", &bubbling).unwrap();
        js_sys::Reflect::set(&click, &"detail".into(), &1.into()).unwrap();
        self.find(selector).await.dispatch_event(&click).unwrap();
        gloo::timers::future::TimeoutFuture::new(0).await;
    }
}

impl<C: BaseComponent> Drop for Mounted<C> {
    fn drop(&mut self) {
        self.app.take().unwrap().destroy();
        self.root.remove();
    }
}

async fn board(rules: &str, position: &str) -> Mounted<Board> {
    let rules: Rules = rules.parse().unwrap();
    let (geometry, position) = (
        Geometry::new(rules, false),
        rules.parse_position(position).unwrap(),
    );
    Mounted::new(yew::props!(BoardProps { geometry, position })).await
}

async fn table(query: &str, worker_url: &str, on_played: Callback<Rc<Match>>) -> Mounted<Table> {
    let Route::Play {
        plan: Some(plan), ..
    } = Route::parse(&format!("#/play?{query}"))
    else {
        panic!("{query}")
    };
    Mounted::new(yew::props!(TableProps {
        contest: Rc::new(plan.begin(Seed([1; 32]))),
        settings: Settings {
            speed: Speed::Instant,
            ..Settings::default()
        },
        on_played,
        on_settings: Callback::noop(),
        on_start: Callback::noop(),
        on_branch: Callback::noop(),
        on_notice: Callback::noop(),
        worker_url: worker_url.to_owned(),
    }))
    .await
}

#[wasm_bindgen_test]
async fn each_board_has_twenty_squares_and_five_rosettes() {
    for (rules, position, pieces) in [
        ("finkel", "7::0/7::0 L", 14),
        ("aseb", "3:2,16:0/4::1 D", 10),
    ] {
        let board = board(rules, position).await;
        assert_eq!(
            ["[href='#plaque']", "[href='#rosette']", ".piece"]
                .map(|selector| board.count(selector)),
            [20, 5, pieces]
        );
    }
}

#[wasm_bindgen_test]
async fn a_stack_shows_its_height_and_count() {
    let board = board("stacks", "4:6,6,6:0/7::0 L").await;
    assert_eq!(board.count(".piece[data-step='6']"), 3);
    assert_eq!(board.find(".badge").await.text_content().unwrap(), "3");
}

#[wasm_bindgen_test]
async fn a_throw_and_a_move_are_each_reported_and_announced() {
    let reports = Rc::new(RefCell::new(Vec::new()));
    let sink = reports.clone();
    let on_played = move |contest: Rc<Match>| {
        sink.borrow_mut().push((
            contest.game().turns().len(),
            contest.game().roll().is_some(),
        ))
    };
    let table = table(
        "rules=masters&dark=human",
        &built_worker().await,
        on_played.into(),
    )
    .await;
    assert_eq!(table.count("[data-choice]"), 0);
    table.click("[data-action=throw]").await;
    assert!(
        table
            .find("[data-choice]")
            .await
            .get_attribute("aria-label")
            .unwrap()
            .starts_with("Enter a piece on A")
    );
    assert_eq!(table.count("[data-action=throw]"), 0);
    table.click("[data-choice]").await;
    table.find("[data-position^='6:']").await;
    assert_eq!(*reports.borrow(), [(0, true), (1, false)]);
    assert!(
        table
            .find("[role=log]")
            .await
            .text_content()
            .unwrap()
            .contains("Light enters a piece on A")
    );
}

#[wasm_bindgen_test]
async fn bots_finish_a_game_with_the_worker_and_without() {
    for (worker_url, notices) in [(&*built_worker().await, 0), ("/dist/no-such-worker.js", 1)] {
        let table = table(
            "rules=finkel,pieces=1&light=greedy&dark=random",
            worker_url,
            Callback::noop(),
        )
        .await;
        table.find("[data-result]").await;
        assert_eq!(table.count("[data-fallback]"), notices);
    }
}
