//! The annex for study: lessons, puzzles, the library, review, analysis and the Lab.

mod analysis;
mod desk;
mod games;
mod lab;
mod learn;
mod mover;
mod past_games;
mod puzzles;
mod review;

use std::rc::Rc;

use ur_page::browser::annex::{self, AnnexProps, Hail};
use ur_page::browser::{address, focus, fresh_seed, library};
use ur_page::session::link;
use ur_page::session::query::split_address;
use ur_page::session::route::no_such_page;
use ur_page::view::widgets::broken_link;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::analysis::{AnalysisBoard, Line};
use crate::games::Games;
use crate::lab::{Builder, Lab};
use crate::learn::{Course, Lesson, history};
use crate::puzzles::{Kind, Puzzles};
use crate::review::Review;

fn main() {}

#[wasm_bindgen]
pub fn mount(root: web_sys::Element, hail: js_sys::Function) -> JsValue {
    annex::mount::<Study>(root, hail)
}

/// The page mounts it afresh for each address.
#[component]
fn Study(AnnexProps { hail }: &AnnexProps) -> Html {
    use_effect_with((), |()| focus::announce_screen());
    screen(&address::hash(), hail.clone()).unwrap_or_else(|cause| broken_link(&cause))
}

fn screen(address: &str, hail: Callback<Hail>) -> Result<Html, String> {
    let (path, query) = split_address(address);
    Ok(match path.split_once('/').unwrap_or((path, "")) {
        ("learn", "") => html! { <Lesson course={Course::Rules} /> },
        ("learn", "strategy") => html! { <Lesson course={Course::Strategy} /> },
        ("learn", "history") => history(),
        ("puzzles", "") => {
            html! { <Puzzles kind={query.parsed("kind")?.unwrap_or(Kind::Daily)} {hail} /> }
        }
        ("analysis", "") => html! { <AnalysisBoard line={Line::from_link(&query)?} {hail} /> },
        ("lab", "strategy") => html! { <Builder offered={query.parsed("bot")?} {hail} /> },
        ("lab", kind) => html! { <Lab order={lab::Order::from_link(kind, &query)?} {hail} /> },
        ("games", "") => html! { <Games {hail} /> },
        ("games", id) => {
            html! { <Review contest={Rc::new(library::open(id)?)} kept_as={id.to_owned()} {hail} /> }
        }
        ("game", "") => {
            html! { <Review contest={Rc::new(link::open(&query, fresh_seed()?)?)} {hail} /> }
        }
        _ => return Err(no_such_page(path)),
    })
}
