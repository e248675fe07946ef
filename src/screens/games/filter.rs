//! The search box and the filters above the list of games.

use ur_i18n::t;
use ur_session::library::Entry;
use yew::prelude::*;

use crate::screens::common::game_text::{details, title};
use crate::ui::hooks::edit;
use crate::ui::widgets::{segmented, typed_text};

#[derive(Clone, Copy, Default, PartialEq)]
enum Outcome {
    #[default]
    Any,
    Unfinished,
    Won,
    Lost,
}

#[derive(Clone, Default, PartialEq)]
pub struct Filter {
    search: String,
    outcome: Outcome,
}

impl Filter {
    /// Each word of the search must be somewhere in the game's row.
    pub fn admits(&self, entry: &Entry) -> bool {
        if !self.admits_outcome(entry) {
            return false;
        }
        if self.search.trim().is_empty() {
            return true;
        }
        let row = lower_case(&format!(
            "{} {}",
            title(&entry.saved),
            details(&entry.saved)
        ));
        lower_case(&self.search)
            .split_whitespace()
            .all(|word| row.contains(word))
    }

    fn admits_outcome(&self, entry: &Entry) -> bool {
        let winner = entry.saved.winner();
        let person = entry.own_side();
        match self.outcome {
            Outcome::Any => true,
            Outcome::Unfinished => winner.is_none(),
            Outcome::Won => person.is_some() && winner == person,
            Outcome::Lost => person.is_some_and(|side| winner == Some(side.other())),
        }
    }
}

/// By the browser, which already has Unicode's tables.
fn lower_case(text: &str) -> String {
    js_sys::JsString::from(text).to_lower_case().into()
}

pub fn fields(filter: &UseStateHandle<Filter>) -> Html {
    let outcomes = [
        (Outcome::Any, t!("filter-all")),
        (Outcome::Unfinished, t!("game-unfinished")),
        (Outcome::Won, t!("results-won")),
        (Outcome::Lost, t!("results-lost")),
    ];
    let oninput = edit(filter, |filter, event| filter.search = typed_text(event));
    let set_outcome = edit(filter, |filter, outcome| filter.outcome = outcome);
    html! {
        <div class="filters" role="search">
            <input
                type="search"
                aria-label={t!("filter-search")}
                placeholder={t!("filter-search-hint")}
                value={filter.search.clone()}
                {oninput}
            />
            { segmented(t!("filter-show"), outcomes, &filter.outcome, &set_outcome) }
        </div>
    }
}
