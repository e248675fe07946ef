//! Positions with one clearly best move, which is not the greedy one.

use std::fmt;

use serde::{Deserialize, Serialize};
use ur_engine::{BotRng, Decision, Greedy, Habits, Strategy};
use ur_rules::{Move, Position, Rules, Side};

use crate::Judge;
#[allow(deprecated)]
pub use crate::errands::FindPuzzle;

/// Made by `ur puzzles` from the solved table of Finkel's rules.
const SHIPPED: &str = include_str!("../puzzles.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// None if it is no puzzle. The fewer rules of thumb find the answer, the harder it is.
    pub fn of(decision: &Decision, moves: &[(Move, f32)]) -> Option<Difficulty> {
        let &[(best, chance), (_, next), ..] = moves else {
            return None;
        };
        let finds =
            |player: &mut dyn Strategy| player.choose(decision, &mut BotRng::new(0)) == best;
        if chance - next < CLEAR_LEAD || finds(&mut Greedy) {
            return None;
        }
        match (
            finds(&mut { Habits::CASUAL }),
            finds(&mut { Habits::CAREFUL }),
            moves.len(),
        ) {
            (true, true, _) if chance - next >= 2.0 * CLEAR_LEAD => Some(Difficulty::Easy),
            (false, true, 3..) | (true, false, 3..) => Some(Difficulty::Medium),
            (false, false, 3..) => Some(Difficulty::Hard),
            _ => None,
        }
    }
}

/// How far the answer must be ahead of every other move.
pub const CLEAR_LEAD: f32 = 0.02;

/// Under Finkel's rules, with Light to play.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub difficulty: Difficulty,
    pub position: Position,
    pub throw: u8,
    /// With Light's chance after each, best first.
    pub moves: Vec<(Move, f32)>,
}

impl Puzzle {
    /// The first of its difficulty in seeded games between fallible players. `judge` knows Finkel's rules.
    pub fn find(judge: &mut Judge, difficulty: Difficulty, seed: u64) -> Puzzle {
        let (rules, mut whim) = (judge.rules(), BotRng::new(seed));
        let mut position = rules.start(Side::Light);
        loop {
            let throw = whim.throw(rules.dice());
            let decision = Decision {
                rules,
                position: &position,
                throw,
            };
            // Most positions are passed over, or the puzzles would all be openings.
            if position.turn() == Side::Light && whim.below(4) == 0 {
                let moves = judge.rank(&position, throw);
                if Difficulty::of(&decision, &moves) == Some(difficulty) {
                    return Puzzle {
                        difficulty,
                        position,
                        throw,
                        moves,
                    };
                }
            }
            let mut player = if whim.below(4) == 0 {
                Habits::NOVICE
            } else {
                Habits::CAREFUL
            };
            position = rules.play(&position, throw, player.choose(&decision, &mut whim));
            if position.winner().is_some() {
                position = rules.start(Side::Light);
            }
        }
    }

    /// Reads what [`Puzzle`] displays as.
    pub fn from_line(line: &str) -> Option<Puzzle> {
        let (rules, mut fields) = (Rules::default(), line.split('\t'));
        let name = fields.next()?;
        let difficulty = Difficulty::ALL
            .into_iter()
            .find(|difficulty| difficulty.name() == name)?;
        let (position, throw) = (
            rules.parse_position(fields.next()?).ok()?,
            fields.next()?.parse().ok()?,
        );
        let valued = |field: &str| {
            let (notation, chance) = field.split_once(' ')?;
            Some((
                rules.parse_move(&position, throw, notation).ok()?,
                f32::from(chance.parse::<u16>().ok()?) / 1e4,
            ))
        };
        Some(Puzzle {
            difficulty,
            position,
            throw,
            moves: fields.map(valued).collect::<Option<_>>()?,
        })
    }

    /// The shipped puzzles take turns in difficulty. The first year's worth are the daily ones.
    pub fn shipped() -> impl Iterator<Item = Puzzle> {
        SHIPPED.lines().filter_map(Puzzle::from_line)
    }

    /// `day` counts from 1970, in UTC.
    pub fn daily(day: u32) -> Option<Puzzle> {
        Puzzle::from_line(SHIPPED.lines().nth(day as usize % DAYS)?)
    }

    /// None once the shipped ones have run out.
    pub fn numbered(difficulty: Difficulty, number: u32) -> Option<Puzzle> {
        let lines = SHIPPED
            .lines()
            .skip(DAYS)
            .filter(|line| line.starts_with(difficulty.name()));
        Puzzle::from_line({ lines }.nth(number as usize)?)
    }
}

const DAYS: usize = 366;

/// One line: the difficulty, the position, the throw, and each move with its chance in ten-thousandths.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}\t{}\t{}",
            self.difficulty.name(),
            self.position,
            self.throw
        )?;
        self.moves.iter().try_for_each(|&(played, chance)| {
            write!(
                f,
                "\t{} {}",
                Rules::default().notation(&self.position, played),
                (chance * 1e4).round() as u16
            )
        })
    }
}
