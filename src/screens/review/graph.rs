//! Light's chance of winning, turn by turn.

use ur_i18n::{format, t};
use ur_rules::Side;
use yew::prelude::*;

use super::game_review::ReviewContext;
use crate::ui::widgets::{each, typed_text};

/// The graph is this many units high, and one unit wide for each turn.
const HEIGHT: f64 = 1000.0;

/// A slider lies unseen over it, so that it is scrubbed by pointer or by key. The turns in `mistakes` get a dot.
pub fn chance_graph(context: &ReviewContext, mistakes: &[usize]) -> Html {
    let turn = context.turn;
    let length = context.game.turns().len();
    let width = length.max(1);

    let mut chances = Vec::new();
    if let Some(review) = &context.review {
        chances.push(review.ledger.start);
        chances.extend(review.ledger.entries.iter().map(|entry| entry.chance));
    }
    let mut line = String::new();
    let mut mistake_dots = String::new();
    for (index, chance) in chances.iter().enumerate() {
        let y = (HEIGHT * (1.0 - chance)).round();
        line += &format!("L{index} {y}");
        if mistakes.contains(&index) {
            mistake_dots += &format!("M{index} {y}h0");
        }
    }

    let light = &context.narrator.players[Side::Light].name;
    let chance = chances.get(turn).map(|&chance| {
        t!(
            "graph-chance",
            player = light,
            chance = format::chance(chance as f32, false)
        )
    });
    let spoken = format::sentences(
        [t!("graph-place", turn = turn, length = length)]
            .into_iter()
            .chain(chance.clone()),
    );
    let oninput = context
        .go_to
        .reform(|event| typed_text(event).parse().unwrap_or(0));
    html! {
        <div class="chance-graph">
            <svg
                viewBox={format!("0 0 {width} {HEIGHT}")}
                preserveAspectRatio="none"
                aria-hidden="true"
            >
                <path class="light-share" d={format!("M0 {HEIGHT}{line}V{HEIGHT}Z")} />
                <path class="even" d={format!("M0 {}H{width}", HEIGHT / 2.0)} />
                <path class="cursor" d={format!("M{turn} 0V{HEIGHT}")} />
                <path class="error-ring" d={mistake_dots.clone()} />
                <path class="error" d={mistake_dots} />
            </svg>
            <input
                type="range"
                aria-label={t!("graph-turn")}
                min="0"
                max={length.to_string()}
                value={turn.to_string()}
                aria-valuetext={spoken}
                {oninput}
            />
            { each(chance.map(|chance| html! { <small aria-hidden="true">{ chance }</small> })) }
        </div>
    }
}
