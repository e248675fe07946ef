//! Finds the rules of a game that names none.

use std::cmp::Reverse;

use ur_rules::{Options, Preset, Rules};

use super::Document;
use super::read::Mismatch;
use super::scan::Action;
use crate::{OpenError, Transcript};

/// Tried after the presets, none of which has these paths.
const LONG_PATHS: [&str; 2] = ["finkel,path=skiriuk", "finkel,path=murray"];

impl Document {
    /// The game under the first rule set that fits, if all that fit end in the same position.
    pub(super) fn replay_with_guessed_rules(&self) -> Result<Transcript, OpenError> {
        let mut fitting = Vec::new();
        let mut mismatches = Vec::new();
        for rules in usual_rules() {
            match self.replay(rules) {
                Ok(transcript) => fitting.push(transcript),
                Err(mismatch) => mismatches.push((rules, mismatch)),
            }
        }
        if self.may_end_in_a_win() && !fitting.iter().any(is_won_on_board) {
            let won = self.games_won_with_any_piece_count();
            if !won.is_empty() {
                fitting = won;
            }
        }

        let mut fitting = fitting.into_iter();
        let Some(first) = fitting.next() else {
            return Err(none_fit(mismatches));
        };
        // The long paths are rare, and any game by Finkel's rules fits them at first.
        let rivals: Vec<Transcript> = fitting
            .filter(|game| !game.rules().path().doubles_back())
            .collect();
        if rivals
            .iter()
            .all(|game| game.position() == first.position())
        {
            return Ok(first);
        }
        let mut rule_sets = vec![*first.rules()];
        rule_sets.extend(rivals.iter().map(Transcript::rules));
        Err(OpenError::SeveralFit(rule_sets))
    }

    fn may_end_in_a_win(&self) -> bool {
        let last_action = self.turns.last().map(|turn| &turn.action);
        self.has_end_mark && matches!(last_action, Some(Action::Move(_)))
    }

    fn games_won_with_any_piece_count(&self) -> Vec<Transcript> {
        let mut won = Vec::new();
        for usual in usual_rules() {
            for pieces in 1..=Preset::Finkel.options().pieces {
                let options = Options {
                    pieces,
                    ..*usual.options()
                };
                if let Ok(rules) = Rules::new(options)
                    && let Ok(transcript) = self.replay(rules)
                    && is_won_on_board(&transcript)
                {
                    won.push(transcript);
                }
            }
        }
        won
    }
}

fn usual_rules() -> Vec<Rules> {
    let presets = Preset::ALL.into_iter().map(Rules::from);
    let long_paths = LONG_PATHS.into_iter().filter_map(|text| text.parse().ok());
    presets.chain(long_paths).collect()
}

fn is_won_on_board(transcript: &Transcript) -> bool {
    transcript.position().winner().is_some()
}

/// Blames the first of the rule sets that fit the most turns.
fn none_fit(mismatches: Vec<(Rules, Mismatch)>) -> OpenError {
    let closest = mismatches
        .into_iter()
        .min_by_key(|(_, mismatch)| Reverse(mismatch.legal_turns));
    match closest {
        Some((rules, mismatch)) => OpenError::NoneFit {
            closest: Box::new(rules),
            cause: Box::new(mismatch.into()),
        },
        None => OpenError::NoGame,
    }
}
