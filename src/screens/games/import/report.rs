//! Tells the player what has become of a file's games.

use ur_files::RulesFrom;
use ur_i18n::{Localize, format, t};
use ur_rules::Rules;
use yew::prelude::*;

use super::games::{AddedGame, Games};
use crate::app::Route;
use crate::ui::hooks::CallbackExt;
use crate::ui::widgets::{button, each, link_button};

/// How many of a file's faults are spelt out.
const MOST_WARNINGS: usize = 5;

/// `on_rules` gets the rules that the player says the undecided games were played by.
pub fn report(games: &Games, on_rules: &Callback<Rules>) -> Html {
    html! { <>{ added_report(games) }{ warnings_report(games) }{ question(games, on_rules) }</> }
}

pub fn warning(text: &str) -> Html {
    html! { <p class="warning">{ text }</p> }
}

fn added_report(games: &Games) -> Html {
    match &games.added[..] {
        [] => Html::default(),
        [only] if games.count == 1 => {
            let text = format::sentences([t!("import-added"), about_rules(only)]);
            html! {
                <>
                    <p>{ text }</p>
                    { link_button("", t!("import-review"), Route::saved_game(&only.id)) }
                </>
            }
        }
        added => {
            let mut sentences = vec![t!(
                "import-added-games",
                count = added.len(),
                total = games.count
            )];
            let guessed = added
                .iter()
                .filter(|game| game.rules_from == RulesFrom::Moves)
                .count();
            if guessed > 0 {
                sentences.push(t!("import-games-guessed", count = guessed));
            }
            html! { <p>{ format::sentences(sentences) }</p> }
        }
    }
}

fn warnings_report(games: &Games) -> Html {
    let shown = games
        .warnings
        .iter()
        .take(MOST_WARNINGS)
        .map(|text| warning(text));
    let left_out = games.warnings.len().saturating_sub(MOST_WARNINGS);
    let more = (left_out > 0).then(|| warning(&t!("import-more-problems", count = left_out)));
    each(shown.chain(more))
}

fn question(games: &Games, on_rules: &Callback<Rules>) -> Html {
    let Some(first) = games.undecided.first() else {
        return Html::default();
    };
    let question = if games.count == 1 {
        t!("import-which-rules")
    } else {
        t!(
            "import-which-rules-game",
            number = first.number,
            others = games.undecided.len() - 1
        )
    };
    let buttons = first
        .fitting
        .iter()
        .map(|rules| button("", rules.localize(), on_rules.with(*rules)));
    html! {
        <>
            <p>{ question }</p>
            { each(buttons) }
        </>
    }
}

fn about_rules(game: &AddedGame) -> String {
    let rules = game.rules.localize();
    match game.rules_from {
        RulesFrom::Moves => t!("import-rules-guessed", rules = rules),
        RulesFrom::File | RulesFrom::Caller => t!("rules-are", rules = rules),
    }
}
