//! The dialogs that open over the table.

use std::rc::Rc;

use ur_rules::Side;
use ur_words::{rulebook, rules_title};
use yew::prelude::*;

use super::coach::Chances;
use super::keys::SHORTCUTS;
use super::move_list::MoveList;
use super::{Message, Seen};
use crate::session::Action;
use crate::view::board::diagram;
use crate::view::dice_check::DiceCheck;
use crate::view::settings::{coach_form, settings_form};
use crate::view::sharing::{OtherFormat, Sharing};
use crate::view::solving::SolvePanel;
use crate::view::widgets::{Dialog, button, each, link_button};

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Menu,
    Rules,
    Moves,
    Resign,
    Coach,
    Chances,
    Solve,
    Dice,
    Share,
}

pub(super) fn open(panel: Panel, seen: &Seen) -> Html {
    let (terms, game) = (
        || seen.session.contest().terms().clone(),
        || Rc::new(seen.session.game().clone()),
    );
    let (title, content) = match panel {
        Panel::Menu => ("Menu".to_owned(), menu(seen)),
        Panel::Rules => (rules_title(seen.session.game().rules()), rules(seen)),
        Panel::Moves => (
            "Moves".to_owned(),
            html! { <MoveList session={seen.session.clone()} /> },
        ),
        Panel::Coach => ("Coach".to_owned(), coach(seen)),
        Panel::Chances => (
            "Chances".to_owned(),
            html! { <Chances seen={seen.clone()} /> },
        ),
        Panel::Solve => (
            "Solve this game".to_owned(),
            html! { <SolvePanel rules={*seen.session.game().rules()} /> },
        ),
        Panel::Dice => (
            "The dice".to_owned(),
            html! { <DiceCheck terms={terms()} game={game()} on_branch={seen.send.reform(|contest| Message::Branch(Box::new(contest)))} /> },
        ),
        Panel::Share => (
            "Share".to_owned(),
            html! { <Sharing terms={terms()} game={game()} position={*seen.session.game().position()}
            other_format={OtherFormat::InTheReview(seen.review_link())} /> },
        ),
        Panel::Resign => ("Resign this game?".to_owned(), resign(seen)),
    };
    html! { <Dialog key={panel as u8} {title} on_close={seen.on(Message::Open(None))}>{content}</Dialog> }
}

fn menu(seen: &Seen) -> Html {
    html! {
        <>
            <div class="button-row">
                {link_button("", "New game", "#/new")}
                {link_button("", "My games", "#/games")}
                {link_button("", "How to play", "#/learn")}
                {button("", "Read the position", seen.on(Message::Act(Action::ReadPosition)))}
                {button("", "Check the dice", seen.on(Message::Open(Some(Panel::Dice))))}
                {button("", "Share", seen.on(Message::Open(Some(Panel::Share))))}
                if seen.session.game().winner().is_none() { {button("", "Chances", seen.on(Message::Open(Some(Panel::Chances))))} }
                {button("", "Solve", seen.on(Message::Open(Some(Panel::Solve))))}
                if seen.session.resigner().is_some() { {button("", "Resign", seen.on(Message::Open(Some(Panel::Resign))))} }
            </div>
            {settings_form(*seen.session.settings(), &seen.send.reform(Message::Configure))}
            <dl class="keys">
                <dt><kbd>{"Arrows"}</kbd></dt><dd>{"Go through the moves"}</dd>
                <dt><kbd>{"Enter"}</kbd></dt><dd>{"Throw, or play the move shown"}</dd>
                {each(SHORTCUTS.map(|(key, meaning)| html! { <><dt><kbd>{key}</kbd></dt><dd>{meaning}</dd></> }))}
            </dl>
        </>
    }
}

fn coach(seen: &Seen) -> Html {
    html! {
        <>
            {coach_form(*seen.session.settings(), &seen.send.reform(Message::Configure))}
            <p class="aside">{"A game played with any of these is marked as assisted."}</p>
            if seen.session.game().winner().is_none() {
                <div class="button-row">{button("", "One hint now", seen.on(Message::Open(Some(Panel::Chances))))}</div>
            }
        </>
    }
}

fn rules(seen: &Seen) -> Html {
    let rules = seen.session.game().rules();
    html! {
        <>
            <figure>{diagram(rules, Side::Light)}<figcaption>{"Light's path. Dark's is its mirror image."}</figcaption></figure>
            <dl class="rulebook">
                {each(rulebook(rules).into_iter().map(|rule| html! { <><dt>{rule.topic}</dt><dd>{rule.text}</dd></> }))}
            </dl>
        </>
    }
}

fn resign(seen: &Seen) -> Html {
    html! {
        <>
            {each(seen.session.resigner().map(|side| html! { <p>{format!("{} will win it.", side.other())}</p> }))}
            <div class="button-row">
                {button("primary", "Resign", seen.on(Message::Act(Action::Resign)))}
                {button("", "Play on", seen.on(Message::Open(None)))}
            </div>
        </>
    }
}
