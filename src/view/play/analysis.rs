use ur_protocol::{Analysis, Outcome, Task};
use ur_words::{capitalised, percent};
use yew::prelude::*;

use super::panels::Panel;
use super::{Message, Seen};
use crate::view::ask::use_answer;
use crate::view::widgets::{button, each};

#[derive(Properties, PartialEq)]
pub(super) struct ChancesProps {
    pub seen: Seen,
}

/// The chance of the side to play, and of each move once the dice are thrown.
#[component]
pub(super) fn Chances(ChancesProps { seen }: &ChancesProps) -> Html {
    let (game, narrator) = (seen.session.game(), seen.session.narrator());
    let (rules, position, throw) =
        (game.rules(), game.position(), game.roll().map(|roll| roll.throw()));
    let Analysis { is_exact, chance, moves } =
        match use_answer(*rules, Task::Analyse { position: position.to_string(), throw }) {
            Some(Ok(Outcome::Analysed(analysis))) => analysis,
            Some(Err(cause)) => {
                return html! { <p role="alert">{format!("The analysis failed: {cause}.")}</p> };
            }
            _ => return html! { <p>{"Thinking…"}</p> },
        };
    let row = |(notation, chance): &(String, f32)| {
        let played = rules.parse_move(position, throw.unwrap_or(0), notation).unwrap_or_default();
        let parts: Vec<_> =
            played.parts().map(|part| narrator.part(position.turn(), part, "")).collect();
        let words =
            if parts.is_empty() { "Pass".to_owned() } else { capitalised(parts.join(", then ")) };
        html! { <li><span>{words}</span><b>{percent(*chance, is_exact)}</b></li> }
    };
    let moment = throw.map_or_else(
        || "before throwing".to_owned(),
        |throw| format!("with the best move for a {throw}"),
    );
    html! {
        <div class="chances">
            <p><strong>{percent(chance, is_exact)}</strong>{format!("{}'s chance of winning, {moment}.", position.turn())}</p>
            <ol>{each(moves.iter().map(row))}</ol>
            if is_exact {
                <p class="aside">{"Exact, from the solved table."}</p>
            } else {
                <p class="aside">{"These are estimates."}</p>
                <div class="button-row">{button("", "Solve this game", seen.on(Message::Open(Some(Panel::Solve))))}</div>
            }
        </div>
    }
}
