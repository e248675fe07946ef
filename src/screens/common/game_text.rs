//! How a saved game is named in a list.

use ur_i18n::players::{pairing, saved_players};
use ur_i18n::rule_sets::given_name;
use ur_i18n::{format, t, t_for};
use ur_record::{BestOf, SavedMatch};
use ur_rules::Side;

use super::rules_label;

/// Its own title, or else who plays.
pub fn title(saved: &SavedMatch) -> String {
    saved
        .title
        .clone()
        .unwrap_or_else(|| pairing(&saved_players(saved)))
}

/// Its rules, by their own name if they have one.
pub fn rules(saved: &SavedMatch) -> String {
    saved
        .rules_name
        .as_deref()
        .map_or_else(|| rules_label(&saved.rules), given_name)
}

/// Its result, rules and date.
pub fn details(saved: &SavedMatch) -> String {
    let players = saved_players(saved);
    let mut details = Vec::new();
    if saved.title.is_some() {
        details.push(pairing(&players));
    }
    details.push(match saved.winner() {
        Some(side) => t_for!(players[side], "game-won"),
        None => t!("game-unfinished"),
    });
    if saved.best_of != BestOf::ONE {
        details.push(t!(
            "game-score",
            light = saved.wins(Side::Light),
            dark = saved.wins(Side::Dark),
            games = saved.best_of.games()
        ));
    }
    if saved.is_assisted() {
        details.push(t!("assisted"));
    }
    details.push(rules(saved));
    details.extend(format::date(saved.started as f64 * 1000.0));
    format::labels(details)
}
