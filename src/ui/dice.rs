//! Dice and coins.

use yew::prelude::*;

use super::widgets::{each, symbol_at};

/// No two dice come to rest alike.
const TILTS: [&str; 4] = [
    "rotate(-5)",
    "scale(-1 1) rotate(-3)",
    "rotate(4)",
    "scale(-1 1) rotate(5)",
];

/// Tetrahedra or coins, one for each of `faces`, which is true for a scoring one.
pub fn dice(faces: impl IntoIterator<Item = bool>, as_coins: bool) -> Html {
    let dice = faces
        .into_iter()
        .zip(TILTS.into_iter().cycle())
        .map(|(is_marked, tilt)| match (as_coins, is_marked) {
            (true, true) => die("coin marked", "#coin-heads", "rotate(0)"),
            (true, false) => die("coin", "#coin-tails", "rotate(0)"),
            (false, true) => die("die marked", "#die-marked", tilt),
            (false, false) => die("die", "#die-plain", tilt),
        });
    html! { <span class="dice" aria-hidden="true">{ each(dice) }</span> }
}

fn die(class: &'static str, drawing: &'static str, tilt: &str) -> Html {
    html! {
        <svg {class} viewBox="-50 -50 100 100">
            <ellipse cy="33" rx="48" ry="14" fill="url(#shadow)" />
            <g class="body">{ symbol_at(drawing, tilt.to_owned()) }</g>
        </svg>
    }
}
