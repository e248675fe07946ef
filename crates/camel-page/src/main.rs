//! The annex for the camel race.

mod actions;
mod course;
mod keeping;
mod lab;
mod odds;
mod players;
mod race;
mod seating;
mod session;
mod story;

use ur_page::browser::annex::{self, AnnexProps, Hail};
use ur_page::browser::{address, focus};
use ur_page::session::query::split_address;
use ur_page::session::route::no_such_page;
use ur_page::view::widgets::{bar, broken_link, tabs};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::lab::CamelLab;
use crate::odds::OddsBoard;
use crate::race::RaceTable;

fn main() {}

#[wasm_bindgen]
pub fn mount(root: web_sys::Element, hail: js_sys::Function) -> JsValue {
    annex::mount::<Camels>(root, hail)
}

#[component]
fn Camels(AnnexProps { hail }: &AnnexProps) -> Html {
    use_effect_with((), |()| focus::announce_screen());
    screen(&address::hash(), hail.clone()).unwrap_or_else(|cause| broken_link(&cause))
}

fn screen(address: &str, hail: Callback<Hail>) -> Result<Html, String> {
    let (path, query) = split_address(address);
    let (title, content) = match path {
        "camels" => ("Camel Race", html! { <RaceTable {hail} /> }),
        "camels/odds" => (
            "The odds of a leg",
            html! { <OddsBoard leg={odds::from_link(&query)?} /> },
        ),
        "camels/simulate" => (
            "Many races",
            html! { <CamelLab simulation={lab::from_link(&query)?} is_placed={!query.is_empty()} /> },
        ),
        _ => return Err(no_such_page(path)),
    };
    let links = [
        ("Race", "camels"),
        ("Odds", "camels/odds"),
        ("Simulate", "camels/simulate"),
        ("The Lab", "lab"),
    ];
    Ok(html! {
        <>
            {bar(tabs("Camel Race", links.map(|(label, route)| (label, format!("#/{route}"), route == path))))}
            <main class={classes!("page", if path == "camels/simulate" { "lab" } else { "camels" })}><h1 tabindex="-1">{title}</h1>{content}</main>
        </>
    })
}
