//! What the Lab calls bots and rules. In English they go by the names that links and `ur` take.

use ur_birds_engine::Bot as BirdBot;
use ur_protocol::{Bot, Entrant};
use ur_rules::Rules;
use ur_session::lab::AnyExperiment;

use crate::catalog::is_english;
use crate::players::level_name;
use crate::{Localize, t};

/// The name that a bot was given, or else its own.
pub fn entrant_label(entrant: &Entrant) -> String {
    if is_english() || entrant.name.is_some() || matches!(entrant.bot, Bot::Custom(_)) {
        entrant.label()
    } else {
        level_name(entrant.bot).unwrap_or_else(|| entrant.bot.localize())
    }
}

/// The same for a bot of the five birds.
pub fn bird_bot_label(bot: BirdBot) -> String {
    let namesake = match bot {
        _ if is_english() => return bot.to_string(),
        BirdBot::Novice => Bot::Novice,
        BirdBot::Casual => Bot::Casual,
        BirdBot::Master => Bot::Master,
        BirdBot::Random => Bot::Random,
        BirdBot::Greedy => Bot::Greedy,
        BirdBot::Search => Bot::Search(3),
        _ => return bot.to_string(),
    };
    entrant_label(&namesake.into())
}

/// Rules with no name of their own keep their string, which tells one variant from another.
pub fn rules_label(rules: &Rules) -> String {
    match rules.variant().rule_set() {
        Some(rule_set) if !is_english() => rule_set.localize(),
        _ => rules.label().to_string(),
    }
}

/// The label of each set of rules in an experiment.
pub fn rules_labels(experiment: &AnyExperiment) -> Vec<String> {
    match experiment {
        AnyExperiment::Ur(plan) => plan.rules.iter().map(rules_label).collect(),
        AnyExperiment::Camels(simulation) => vec![simulation.rules.localize()],
        AnyExperiment::Birds(simulation) if simulation.rules == ur_birds::Rules::default() => {
            vec![t!("section-birds")]
        }
        AnyExperiment::Birds(simulation) => vec![simulation.rules.to_string()],
    }
}
