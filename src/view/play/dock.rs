//! The dice, and the line that says what is going on.

use yew::prelude::*;

use super::{Message, Seen};
use crate::session::{Action, Input, Phase};
use crate::view::dice::dice;
use crate::view::widgets::{button, each};

pub(super) fn dock(seen: &Seen) -> Html {
    let session = &seen.session;
    let choice = |name: &'static str, label: &str, input: Input| {
        html! { <button class="button" type="button" data-choice={name} onclick={seen.input(move |_| input.clone())}>{label}</button> }
    };
    let throws = session
        .game()
        .rules()
        .dice()
        .rising()
        .map(|outcome| outcome.throw);
    let [marked, plain] = session.face_names();
    html! {
        <section class="dock" aria-label="Dice">
            <p class="status">{session.status()}</p>
            <div class="dock-row">
                if session.phase() == Phase::Calling && session.human_to_act() {
                    {choice("marked", marked, Input::Call { marked: true })}
                    {choice("plain", plain, Input::Call { marked: false })}
                } else if session.phase() == Phase::Warned {
                    <button class="button primary reconsider" type="button" onclick={seen.on(Message::Act(Action::Undo))}>{"Think again"}</button>
                    {choice("insist", "Play it", Input::Insist)}
                } else if session.awaits_own_dice() {
                    <div class="own-throws">{each(throws.map(|throw| choice("throw", &throw.to_string(), Input::Thrown(throw))))}</div>
                } else {
                    {tray(seen)}
                }
                if session.may_decline() {
                    {choice("decline", "No thanks", Input::DeclineEntry)}
                } else if session.is_picking() && session.has_parts() {
                    {button("", "Take back", seen.on(Message::Act(Action::Undo)))}
                }
            </div>
        </section>
    }
}

/// One button throughout, so that the focus has somewhere to rest while the computer plays.
fn tray(seen: &Seen) -> Html {
    let session = &seen.session;
    let (game, phase, may_throw) = (session.game(), session.phase(), session.may_throw());
    let last_thrown = session
        .shown_roll()
        .or(game.turns().last().map(|turn| turn.roll));
    let faces: Vec<bool> = match (phase, last_thrown) {
        (Phase::Calling, _) => vec![false],
        (Phase::Called, _) => vec![game.seed().toss()],
        (_, Some(roll)) => roll.faces().collect(),
        (_, None) => (0..game.rules().dice().count())
            .map(|die| die % 2 == 0)
            .collect(),
    };
    let total = session
        .shown_roll()
        .filter(|_| phase != Phase::Tumbling)
        .map(|roll| roll.throw());
    let left = session
        .draft()
        .filter(|draft| session.has_parts() && !draft.is_spent())
        .map(|draft| draft.left());
    let (label, input) = match total {
        _ if may_throw => ("Throw".to_owned(), Some(Input::Throw)),
        _ if session.may_skip() => ("Go on".to_owned(), Some(Input::Proceed)),
        Some(total) => (format!("Thrown: {total}"), None),
        None => ("Dice".to_owned(), None),
    };
    let class = classes!(
        "tray",
        may_throw.then_some("ready"),
        matches!(phase, Phase::Tumbling | Phase::Called).then_some("tumbling"),
        matches!(phase, Phase::Throwing | Phase::Over).then_some("idle"),
    );
    html! {
        <button {class} type="button" data-action={may_throw.then_some("throw")} aria-label={label}
            aria-disabled={input.is_none().then_some("true")} onclick={input.map(|input| seen.input(move |_| input.clone()))}>
            {dice(faces.into_iter(), session.settings().coins)}
            if may_throw {
                <span class="call-to-throw">{"Throw"}</span>
            } else {
                <span class="total">{each(left.or(total))} if left.is_some() { <small>{"left"}</small> }</span>
            }
        </button>
    }
}
