//! The graded move list.

use std::rc::Rc;

use ur_coach::review::Appraisal;
use ur_i18n::{Localize, Narrator, format, t};
use ur_protocol::Grade;
use ur_record::Turn;
use web_sys::Element;
use yew::prelude::*;

use super::game_review::ReviewContext;
use crate::platform::focus;
use crate::ui::hooks::CallbackExt;
use crate::ui::widgets::{each, piece_emblem};

/// Rows are drawn a page at a time, which keeps a long game's review quick.
const ROWS: usize = 40;

#[derive(Properties, PartialEq)]
pub struct TurnsProps {
    pub context: ReviewContext,
}

pub fn appraisal(context: &ReviewContext, index: usize) -> Option<&Appraisal> {
    context.review.as_ref()?.appraised.turns.get(index)
}

#[component]
pub fn TurnList(TurnsProps { context }: &TurnsProps) -> Html {
    let turns = context.game.turns();
    let shown = context.turn.min(turns.len().saturating_sub(1));
    let list = use_node_ref();
    use_effect_with((list.clone(), shown), |(list, _)| centre_current_row(list));

    let show_turn = use_callback(context.go_to.clone(), |turn, go_to| {
        focus::scroll_into_view(".review-board");
        go_to.emit(turn);
    });

    let first = shown
        .saturating_sub(ROWS / 2)
        .min(turns.len().saturating_sub(ROWS));
    let end = turns.len().min(first + ROWS);
    let rows = (first..end).map(|index| {
        let props = RowProps {
            index,
            turn: turns[index].clone(),
            appraisal: appraisal(context, index).cloned(),
            is_shown: index == shown,
            narrator: context.narrator.clone(),
            go_to: show_turn.clone(),
        };
        html! { <Row key={index} ..props /> }
    });
    let jump = |label: String, to: usize| {
        html! {
            <li>
                <button type="button" onclick={context.go_to.with(to)}>
                    <small>{ label }</small>
                </button>
            </li>
        }
    };
    html! {
        <ol ref={list} class="turns all">
            if first > 0 {
                { jump(t!("review-earlier"), first - 1) }
            }
            { each(rows) }
            if end < turns.len() {
                { jump(t!("review-later"), end) }
            }
        </ol>
    }
}

/// Scrolls the list alone, where `scrollIntoView` would scroll the page too.
fn centre_current_row(list: &NodeRef) {
    let Some(list) = list.cast::<Element>() else {
        return;
    };
    let Ok(Some(row)) = list.query_selector("[aria-current]") else {
        return;
    };
    let from_top = row.get_bounding_client_rect().y() - list.get_bounding_client_rect().y();
    let centred = (list.client_height() - row.client_height()) / 2;
    list.set_scroll_top(list.scroll_top() + from_top as i32 - centred);
}

#[derive(Properties, PartialEq)]
struct RowProps {
    index: usize,
    turn: Turn,
    appraisal: Option<Appraisal>,
    is_shown: bool,
    narrator: Rc<Narrator>,
    go_to: Callback<usize>,
}

#[component]
fn Row(props: &RowProps) -> Html {
    let side = props.turn.side();
    let throw = props.turn.roll.throw();
    html! {
        <li>
            <button
                type="button"
                tabindex={if props.is_shown { "0" } else { "-1" }}
                aria-current={props.is_shown.then_some("true")}
                onclick={props.go_to.with(props.index)}
            >
                <small>{ format::count(props.index as u64 + 1) }</small>
                { piece_emblem(side) }
                <span class="visually-hidden">{ props.narrator.throw(side, throw) }</span>
                <b aria-hidden="true">{ format::number(throw, 0) }</b>
                <span>{ props.narrator.short_move(side, props.turn.played) }</span>
                { each(props.appraisal.as_ref().and_then(grade_chip)) }
            </button>
        </li>
    }
}

/// A forced move has none.
pub fn grade_chip(appraisal: &Appraisal) -> Option<Html> {
    let grade = appraisal.grade()?;
    let text = if grade > Grade::Good {
        t!(
            "grade-with-loss",
            grade = grade.localize(),
            points = format::points(appraisal.lost())
        )
    } else {
        grade.localize()
    };
    Some(html! { <em class={classes!("grade", grade.name())}>{ text }</em> })
}
