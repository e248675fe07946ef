//! The Lab's screens for Ur.

mod builder;
mod form;
mod order;

pub use builder::Builder;
pub use order::Order;
use ur_experiments::Kind;
use ur_page::browser::annex::Hail;
use ur_page::view::lab::use_runner;
use ur_page::view::widgets::{bar, each, tabs};
use yew::prelude::*;

use self::form::PlanForm;
use self::order::{KINDS, QUESTIONS, link};

#[derive(Properties, PartialEq)]
pub struct LabProps {
    pub order: Order,
    pub hail: Callback<Hail>,
}

#[component]
pub fn Lab(LabProps { order, hail }: &LabProps) -> Html {
    let (on_run, findings) = use_runner(
        order.is_placed.then(|| order.plan.clone()),
        link,
        "ur-worker_loader.js",
        order.workers,
    );
    let question =
        |(text, address)| html! { <li><a href={format!("#/lab/{address}")}>{text}</a></li> };
    let questions = html! {
            <section><h2>{"Ready questions"}</h2><ul class="questions">{each(QUESTIONS.map(question))}
    <li><a href="#/camels">{"Another game: the camel race"}</a></li></ul></section>
        };
    let content = html! {
        <>
            <PlanForm plan={order.plan.clone()} {on_run} {hail} />
            <div class="lab-results">{findings}{questions}</div>
        </>
    };
    lab_page(Some(order.plan.kind), content)
}

/// With no kind, the strategy builder is on show.
fn lab_page(shown: Option<Kind>, content: Html) -> Html {
    let kinds = KINDS.map(|(kind, path, title)| {
        (
            title.split(' ').next().unwrap_or(title),
            format!("#/lab/{path}"),
            Some(kind) == shown,
        )
    });
    let title = shown.map_or("Build a strategy", |kind| KINDS[kind as usize].2);
    html! {
        <>
            {bar(tabs("The Lab", kinds.into_iter().chain([("Build", "#/lab/strategy".to_owned(), shown.is_none())])))}
            <main class="page lab"><h1 tabindex="-1"><small>{"The Lab"}</small>{" "}{title}</h1>{content}</main>
        </>
    }
}
