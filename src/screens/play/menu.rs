//! The game's menu, in groups.

use ur_i18n::t;
use ur_rules::Side;
use ur_session::play::Action;
use yew::prelude::*;

use super::dialogs::close_and_act;
use super::{PlayContext, PlayDialog};
use crate::app::Route;
use crate::app::navigation::Section;
use crate::screens::common::settings_form::{board_settings, general_settings, keyboard_help};
use crate::ui::hooks::CallbackExt;
use crate::ui::widgets::{each, fold, icon};

pub(super) fn menu(play: &PlayContext) -> Html {
    html! {
        <>
            <div class="menu-groups">
                { group(t!("menu-game"), game_items(play)) }
                { group(t!("menu-study"), study_items(play)) }
            </div>
            <section class="menu-settings">
                <h3>{ t!("section-settings") }</h3>
                { general_settings(&play.app) }
                { fold(t!("board"), board_settings(&play.app)) }
            </section>
            { group(t!("menu-go-to"), other_sections()) }
            <div class="keyboard-help">{ fold(t!("keyboard"), keyboard_help()) }</div>
        </>
    }
}

fn group(title: String, items: Vec<Html>) -> Html {
    html! {
        <section>
            <h3>{ title }</h3>
            <div class="menu-list">{ each(items) }</div>
        </section>
    }
}

fn game_items(play: &PlayContext) -> Vec<Html> {
    let mut items = vec![
        link("add", t!("new-game"), Route::NewGame(None)),
        item("share", t!("share"), play.open(PlayDialog::Share)),
    ];
    if Side::BOTH
        .into_iter()
        .any(|side| play.session.may_resign(side))
    {
        items.push(item("flag", t!("resign"), play.open(PlayDialog::Resign)));
    }
    items
}

fn study_items(play: &PlayContext) -> Vec<Html> {
    let mut items = Vec::new();
    if !play.session.is_distant() {
        if play.session.game().winner().is_none() {
            items.push(item("coach", t!("chances"), play.open(PlayDialog::Chances)));
        }
        items.push(item(
            "check",
            t!("solve-this-game"),
            play.open(PlayDialog::Solve),
        ));
    }
    items.push(item("play", t!("check-dice"), play.open(PlayDialog::Dice)));
    items.push(item(
        "sound",
        t!("read-position"),
        close_and_act(play, Action::ReadPosition),
    ));
    items
}

/// On a phone, the bar that links to these has given way to the board.
fn other_sections() -> Vec<Html> {
    let sections = Section::MAIN
        .into_iter()
        .chain(Section::MORE)
        .filter(|&section| section != Section::Play);
    sections
        .map(|section| link(section.icon(), section.label(), section.route()))
        .collect()
}

fn item(icon_name: &str, label: String, on_press: Callback<()>) -> Html {
    html! {
        <button type="button" onclick={on_press.with(())}>
            { icon(icon_name) }
            <span>{ label }</span>
        </button>
    }
}

fn link(icon_name: &str, label: String, route: Route) -> Html {
    html! {
        <a href={route.to_string()}>
            { icon(icon_name) }
            <span>{ label }</span>
        </a>
    }
}
