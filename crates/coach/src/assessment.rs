//! One player's game in sum: how well they played, and what they got wrong.

use serde::{Deserialize, Serialize};
use ur_engine::Decision;
use ur_protocol::Grade;
use ur_rules::{Move, Position};

use crate::rating::Quality;
use crate::{Fault, Judge, Theme, rate_moves};

/// A game keeps only its worst mistakes.
const MOST_MISTAKES: usize = 5;

/// What a player's decisions in a game come to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// How well they were made.
    pub quality: Quality,
    /// The inaccuracies and worse, by kind.
    pub errors: Vec<ErrorCount>,
    /// The mistakes and blunders, worst first.
    pub mistakes: Vec<Mistake>,
}

/// The errors of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ErrorCount {
    /// The kind.
    pub theme: Theme,
    /// How many there were.
    pub count: u32,
    /// The chance of winning that they gave up together.
    pub lost: f32,
}

/// A decision that was made badly.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The position string.
    pub position: String,
    /// The throw.
    pub throw: u8,
    /// The chance of winning that the move gave up.
    pub lost: f32,
}

impl ErrorCount {
    /// Adds these errors to a list that has each kind once.
    pub fn add_to(self, counts: &mut Vec<ErrorCount>) {
        match counts.iter_mut().find(|other| other.theme == self.theme) {
            Some(same_kind) => {
                same_kind.count = same_kind.count.saturating_add(self.count);
                same_kind.lost += self.lost;
            }
            None => counts.push(self),
        }
    }
}

impl Assessment {
    /// Adds one of the player's turns. `played` must be legal.
    pub fn add_turn(&mut self, judge: &mut Judge, position: &Position, throw: u8, played: Move) {
        let rules = judge.rules();
        if rules.moves(position, throw).len() < 2 {
            return;
        }
        let moves = judge.rank(position, throw);
        // A move may be written with its parts in another order, so it is known by where it leads.
        let after = |played| rules.play(position, throw, played);
        let found = moves
            .iter()
            .find(|(other, _)| after(*other) == after(played));
        let (Some(&best), Some(&chosen), Some(&worst)) = (moves.first(), found, moves.last())
        else {
            return;
        };
        let quality = Quality::of_decision(best.1, chosen.1, worst.1);
        self.quality = [self.quality, quality].into_iter().sum();

        let lost = quality.lost;
        let grade = Grade::of(lost);
        if grade >= Grade::Inaccuracy {
            let ranking = rate_moves(
                &Decision {
                    rules,
                    position,
                    throw,
                },
                &[best, chosen],
            );
            let faults = ranking.faults_of(&ranking.moves[1]);
            let theme = faults.first().map_or(Theme::Placing, Fault::theme);
            ErrorCount {
                theme,
                count: 1,
                lost,
            }
            .add_to(&mut self.errors);
        }
        if grade.is_serious() {
            let place = self.mistakes.partition_point(|other| other.lost >= lost);
            let position = position.to_string();
            self.mistakes.insert(
                place,
                Mistake {
                    position,
                    throw,
                    lost,
                },
            );
            self.mistakes.truncate(MOST_MISTAKES);
        }
    }
}
