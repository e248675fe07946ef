//! The button that keeps a position among the starred puzzles.

use ur_i18n::t;
use ur_session::puzzles::{PuzzlePosition, PuzzleProgress};
use yew::prelude::*;

use crate::app::StoredHandle;
use crate::ui::widgets::icon;

/// A position with no choice of move has none.
pub fn star_button(progress: &StoredHandle<PuzzleProgress>, puzzle: PuzzlePosition) -> Html {
    if !puzzle.has_choice() {
        return Html::default();
    }
    let text = puzzle.to_string();
    let is_starred = progress.starred.contains(&text);
    let progress = progress.clone();
    let onclick = move |_| progress.change(|progress| progress.toggle_star(&text));
    html! {
        <button
            class="icon-button star"
            type="button"
            aria-label={t!("star")}
            title={t!("star")}
            aria-pressed={is_starred.to_string()}
            {onclick}
        >
            { icon("star") }
        </button>
    }
}
