use std::rc::Rc;

use ur_record::Turn;
use ur_rules::{Event, Rules, Side, WAITING};
use ur_words::Narrator;
use web_sys::Element;
use yew::prelude::*;

use crate::session::Session;
use crate::view::widgets::{each, emblem};

#[derive(Properties)]
pub struct MoveListProps {
    pub session: Rc<Session>,
}

impl PartialEq for MoveListProps {
    fn eq(&self, other: &Self) -> bool {
        self.session.game().turns() == other.session.game().turns()
    }
}

#[component]
pub fn MoveList(MoveListProps { session }: &MoveListProps) -> Html {
    let (game, node) = (session.game(), use_node_ref());
    use_effect_with((node.clone(), game.turns().len()), |(node, _)| {
        // Later than this render, when the dialog that may hold the list has opened.
        let list = node.cast::<Element>();
        yew::platform::spawn_local(async move {
            list.iter().for_each(|list| list.set_scroll_top(list.scroll_height()))
        });
    });
    if game.turns().is_empty() {
        return html! { <p class="no-moves">{"No moves yet."}</p> };
    }
    let rules = Rc::new(*game.rules());
    html! {
        <ol ref={node} class="move-list" tabindex="0" aria-label="Moves so far">
            {each(game.turns().iter().enumerate().map(|(key, turn)| html! { <Row {key} rules={rules.clone()} turn={turn.clone()} /> }))}
        </ol>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    rules: Rc<Rules>,
    turn: Turn,
}

#[component]
fn Row(RowProps { rules, turn }: &RowProps) -> Html {
    let (narrator, side) = (Narrator::new(rules), turn.side());
    let (mut parts, mut notes) = (Vec::new(), Vec::new());
    for &event in &turn.events {
        match event {
            Event::Moved { part, .. } => {
                let (from, to) = (narrator.place(side, part.from), narrator.place(side, part.to));
                let stack =
                    if part.count > 1 { format!(" ×{}", part.count) } else { String::new() };
                parts.push(match part {
                    _ if part.from == WAITING => format!("Enter {to}"),
                    _ if part.to == rules.goal() => format!("{from} off{stack}"),
                    _ => format!("{from} to {to}{stack}"),
                });
            }
            Event::Passed { .. } => parts.push("Pass".to_owned()),
            Event::Captured { .. } => notes.push("capture"),
            Event::Fined { .. } => notes.push("fine"),
            Event::ThrowsAgain { .. } => notes.push("again"),
            Event::Won { .. } => notes.push("wins"),
            Event::Finished { .. } => (),
        }
    }
    html! {
        <li>
            {emblem(if side == Side::Light { "piece-light" } else { "piece-dark" })}
            <span class="unseen">{format!("{side} threw ")}</span>
            <b>{turn.roll.throw()}</b>
            <span class="played">{parts.join(", ")}</span>
            <small>{notes.join(", ")}</small>
        </li>
    }
}
