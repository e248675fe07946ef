//! What is asked and worked out to review a game.

use std::ops::Range;

use ur_coach::review::{Appraised, Ledger};
use ur_messages::{Evaluate, ReviewTurns};
use ur_protocol::Grade;
use ur_record::{Game, Match, Turn};
use ur_rules::Rules;

use crate::sort_largest_first;

/// A game with as many of its turns as have been appraised.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// What each turn offered and what was made of it.
    pub appraised: Appraised,
    /// The same, added up into luck and mistakes.
    pub ledger: Ledger,
}

impl Review {
    /// Adds up the appraised turns of this game.
    pub fn new(game: &Game, appraised: Appraised) -> Review {
        let is_whole = appraised.turns.len() == game.turns().len();
        let resigned = if is_whole { game.resigned() } else { None };
        let sides = game.turns().iter().map(Turn::side);
        let ledger = Ledger::new(appraised.start, sides.zip(&appraised.turns), resigned);
        Review { appraised, ledger }
    }

    /// The turns to learn from, worst first: the people's mistakes and blunders, or with none, their inaccuracies.
    /// In a game between bots, the bots' are taken.
    pub fn lessons(&self, record: &Match) -> Vec<usize> {
        let has_people = record.config().humans().next().is_some();
        let entries = &self.ledger.entries;
        let as_bad_as = |grade| -> Vec<usize> {
            let turns = (0..entries.len())
                .filter(|&turn| !has_people || record.is_played_here(entries[turn].side));
            turns
                .filter(|&turn| self.appraised.turns[turn].grade() >= Some(grade))
                .collect()
        };
        let mut turns = as_bad_as(Grade::Mistake);
        if turns.is_empty() {
            turns = as_bad_as(Grade::Inaccuracy);
        }
        sort_largest_first(&mut turns, |&turn| entries[turn].lost as f32);
        turns
    }
}

/// The request to appraise some turns of a game.
pub fn review_request(game: &Game, turns: Range<usize>, is_quick: bool) -> ReviewTurns {
    let rules = *game.rules();
    let start = game
        .turns()
        .get(turns.start)
        .map_or(game.position(), |turn| &turn.before);
    let turns = &game.turns()[turns];
    let throw_and_move = |turn: &Turn| {
        let notation = rules.notation(&turn.before, turn.played);
        (turn.roll.throw(), notation.to_string())
    };
    ReviewTurns {
        rules,
        start: start.to_string(),
        turns: turns.iter().map(throw_and_move).collect(),
        is_quick,
    }
}

/// The request to rank the moves that were open at a turn.
pub fn ranking_request(rules: Rules, turn: &Turn) -> Evaluate {
    Evaluate {
        rules,
        position: turn.before.to_string(),
        throw: Some(turn.roll.throw()),
        with_moves: true,
    }
}

/// Shares as tenths of a percentage point, rounded so that they add up to their rounded total.
/// The one at index `adjusted` takes up the difference.
pub fn round_to_add_up(shares: &[f64], adjusted: usize) -> Vec<i64> {
    let in_tenths = |share: f64| (share * 1e3).round() as i64;
    let mut tenths: Vec<i64> = shares.iter().copied().map(in_tenths).collect();
    let excess = tenths.iter().sum::<i64>() - in_tenths(shares.iter().sum());
    if let Some(line) = tenths.get_mut(adjusted) {
        *line -= excess;
    }
    tenths
}

#[cfg(test)]
mod tests {
    #[test]
    fn rounded_lines_still_add_up() {
        let rounded = super::round_to_add_up(&[0.51544, 0.30044, 0.10044, 0.08368], 1);
        assert_eq!(rounded, [515, 301, 100, 84]);
    }
}
