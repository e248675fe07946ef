use yew::prelude::*;

use crate::view::widgets::each;

/// Tetrahedra or coins, one for each of `faces`, which is true for a scoring one.
pub fn dice(faces: impl Iterator<Item = bool>, coins: bool) -> Html {
    let die = |(index, marked): (usize, bool)| {
        let drawing = match (coins, marked) {
            (true, true) => "#coin-heads",
            (true, false) => "#coin-tails",
            (false, true) => "#die-marked",
            (false, false) => "#die-plain",
        };
        // No two dice come to rest alike.
        let lie = if coins {
            ""
        } else {
            [
                "rotate(-5)",
                "scale(-1 1) rotate(-3)",
                "rotate(4)",
                "scale(-1 1) rotate(5)",
            ][index % 4]
        };
        html! {
            <svg class={classes!(if coins { "coin" } else { "die" }, marked.then_some("marked"))} viewBox="-50 -50 100 100">
                <ellipse cy="33" rx="48" ry="14" fill="url(#shadow)" />
                <g class="body"><use href={drawing} transform={lie} /></g>
            </svg>
        }
    };
    html! { <span class="dice" aria-hidden="true">{each(faces.enumerate().map(die))}</span> }
}
