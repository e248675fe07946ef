use std::rc::Rc;

use ur_record::Turn;
use ur_rules::{Event, Rules};
use ur_words::Narrator;
use web_sys::Element;
use yew::prelude::*;

use crate::session::{Phase, Session};
use crate::view::widgets::{each, piece_emblem};

#[derive(Properties)]
pub struct MoveListProps {
    pub session: Rc<Session>,
}

impl MoveListProps {
    /// The result takes some of the list's room, so the list must go to its end again.
    fn is_over(&self) -> bool {
        self.session.phase() == Phase::Over
    }
}

impl PartialEq for MoveListProps {
    fn eq(&self, other: &Self) -> bool {
        self.session.game().turns() == other.session.game().turns()
            && self.is_over() == other.is_over()
    }
}

#[component]
pub fn MoveList(props: &MoveListProps) -> Html {
    let (game, node) = (props.session.game(), use_node_ref());
    use_effect_with(
        (node.clone(), game.turns().len(), props.is_over()),
        |(node, ..)| {
            // Later than this render, when the dialog that may hold the list has opened.
            let list = node.cast::<Element>();
            yew::platform::spawn_local(async move {
                list.iter()
                    .for_each(|list| list.set_scroll_top(list.scroll_height()))
            });
        },
    );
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
    let side = turn.side();
    let note = |event: &Event| match event {
        Event::Captured { .. } => Some("capture"),
        Event::Fined { .. } => Some("fine"),
        Event::ThrowsAgain { .. } => Some("again"),
        Event::Won { .. } => Some("wins"),
        _ => None,
    };
    let notes: Vec<_> = turn.events.iter().filter_map(note).collect();
    html! {
        <li>
            {piece_emblem(side)}
            <span class="unseen">{format!("{side} threw ")}</span>
            <b>{turn.roll.throw()}</b>
            <span class="played">{Narrator::new(rules).brief(side, turn.played)}</span>
            <small>{notes.join(", ")}</small>
        </li>
    }
}
