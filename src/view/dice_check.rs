use std::rc::Rc;

use ur_files::{Transcript, audit};
use ur_record::{Game, Match, MatchConfig};
use ur_rules::Side;
use ur_words::{counted, sentence};
use yew::prelude::*;

use super::widgets::{button, each};
use crate::session::library::player_name;

const BAR_HEIGHT: f32 = 60.0;

#[derive(Properties, PartialEq)]
pub struct DiceCheckProps {
    pub terms: MatchConfig,
    pub game: Rc<Game>,
    pub on_branch: Callback<Match>,
}

/// Each side's throws against what the odds expect, and the proof that they were fixed in advance.
#[component]
pub fn DiceCheck(
    DiceCheckProps {
        terms,
        game,
        on_branch,
    }: &DiceCheckProps,
) -> Html {
    let code =
        |title: &str, text: String| html! { <><dt>{title}</dt><dd><code>{text}</code></dd></> };
    let verdict = match (game.has_given_throws(), game.winner()) {
        (true, _) => "This game has throws from real dice, a file or an unfinished game's link. Those cannot be checked.".to_owned(),
        (_, None) => "Every throw is already fixed by a seed with this fingerprint. The seed is revealed at the end.".to_owned(),
        _ => match audit(&Transcript::from(&**game)) {
            Ok((_, throws)) => format!(
                "Checked: {} from the seed, so if this is the fingerprint that you saw at the start, nothing in the game \
                 changed the dice. It does not prove how the seed was picked, or that no bot saw it.",
                if throws == 1 { "the one throw follows".to_owned() } else { format!("all {throws} throws follow") }
            ),
            Err(error) => sentence(error),
        },
    };
    let swapped =
        Match::swapped(terms, game).map(|swapped| on_branch.reform(move |()| swapped.clone()));
    html! {
        <div class="dice-check">
            <div class="charts">{each(Side::BOTH.map(|side| chart(game, side, &player_name(terms.seats, &terms.names.0, side))))}</div>
            <p class="aside">{"Bars count each throw. Lines mark what the odds expect; a game this short often strays from them."}</p>
            <p>{verdict}</p>
            if !game.has_given_throws() {
                <dl class="rulebook">
                    {code("Fingerprint (SHA-256)", game.seed().fingerprint())}
                    {each(game.revealed_seed().map(|seed| code("Seed", seed.to_string())))}
                </dl>
            }
            if let Some(on_swap) = swapped { <div class="button-row">{button("", "Same dice, swap sides", on_swap)}</div> }
        </div>
    }
}

fn chart(game: &Game, side: Side, name: &str) -> Html {
    let throws: Vec<_> = game.throws_of(side).collect();
    let bars: Vec<_> = game
        .rules()
        .dice()
        .rising()
        .map(|outcome| {
            (
                outcome.throw,
                throws
                    .iter()
                    .filter(|&&throw| throw == outcome.throw)
                    .count(),
                outcome.chance * throws.len() as f32,
            )
        })
        .collect();
    let tallest = bars.iter().fold(1.0_f32, |tallest, &(_, count, expected)| {
        tallest.max(count as f32).max(expected)
    });
    let height = |count: f32| (count * BAR_HEIGHT / tallest + 0.5) as i32;
    let bar = |(place, &(throw, count, expected)): (usize, &(u8, usize, f32))| {
        let (own, expected) = (height(count as f32), height(expected));
        html! {
            <g transform={format!("translate({} 0)", 28 * place + 14)}>
                <path class="count" d={format!("M-9 0v-{own}h18v{own}z")} />
                <path class="expected" d={format!("M-12 -{expected}h24")} />
                <text y={(-own.max(expected) - 4).to_string()}>{count}</text>
                <text class="throw" y="14">{throw}</text>
            </g>
        }
    };
    let spoken: Vec<_> = bars
        .iter()
        .map(|(throw, count, expected)| {
            format!(
                "{count} of {throw}, about {} expected",
                (expected + 0.5) as u32
            )
        })
        .collect();
    html! {
        <figure>
            <svg viewBox={format!("0 -76 {} 94", 28 * bars.len())} role="img" aria-label={spoken.join("; ")}>{each(bars.iter().enumerate().map(bar))}</svg>
            <figcaption><bdi>{name}</bdi>{format!(", {}", counted(throws.len() as u64, "throw"))}</figcaption>
        </figure>
    }
}
