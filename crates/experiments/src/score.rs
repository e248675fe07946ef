//! Games between two strategies, and what is counted in them.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use ur_engine::playout::{GameRng, play_out};
use ur_engine::{Decision, Strategy};
use ur_lab::{Estimate, Histogram, Sample, Tally};
use ur_rules::{BySide, Event, Move, Position, Rules, Side, Square};

/// The terms of a run of numbered games. The first strategy starts the even ones.
#[derive(Clone, Copy)]
pub struct Series {
    pub rules: Rules,
    pub seed: u64,
    pub is_paired: bool,
    pub is_detailed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub lengths: Histogram,
    /// The first strategy's wins in each game, or in each pair.
    pub wins: Sample,
    pub starter_wins: u64,
    /// The rest are counted only in a detailed series, each by the game.
    pub captures: Sample,
    pub passes: Sample,
    pub wasted: Sample,
    pub fines: Sample,
    /// Legal moves, over all throws.
    pub choices: u64,
    /// 1 when the side behind at half-way won, and 0 when it lost.
    pub comebacks: Sample,
    /// Pieces captured, by [`cell`].
    pub captured_on: Vec<u64>,
}

pub(crate) fn cell(square: Square) -> usize {
    3 * usize::from(square.column - 1) + square.row as usize
}

impl Series {
    pub fn play<S: Strategy + ?Sized>(
        &self,
        [first, second]: [&mut S; 2],
        games: Range<u64>,
    ) -> Score {
        let (mut score, mut watcher, mut won) = (Score::default(), Watcher::default(), 0);
        for number in games {
            let first_starts = number.is_multiple_of(2);
            let players = BySide(if first_starts {
                [&mut *first, &mut *second]
            } else {
                [&mut *second, &mut *first]
            });
            let luck = GameRng::new(self.seed, if self.is_paired { number / 2 } else { number });
            let (winner, throws) = if self.is_detailed {
                let ended = play_out(&self.rules, players, luck, |decision, played| {
                    watcher.see(decision, played, &mut score)
                });
                watcher.close(ended.0, &mut score);
                ended
            } else {
                play_out(&self.rules, players, luck, |_, _| ())
            };
            score.lengths.add(throws.into());
            score.starter_wins += u64::from(winner == Side::Light);
            won += u64::from((winner == Side::Light) == first_starts);
            if !(self.is_paired && first_starts) {
                score.wins.add(std::mem::take(&mut won));
            }
        }
        score
    }
}

/// The game in progress.
#[derive(Default)]
struct Watcher {
    captures: u64,
    passes: u64,
    wasted: u64,
    fines: u64,
    /// Who was behind before each throw.
    behind: Vec<Option<Side>>,
}

impl Watcher {
    fn see(
        &mut self,
        decision @ &Decision {
            rules,
            position,
            throw,
        }: &Decision,
        played: Move,
        score: &mut Score,
    ) {
        self.behind.push(behind(rules, position));
        if played.is_pass() {
            self.passes += 1;
            self.wasted += u64::from(
                position
                    .mover()
                    .origins()
                    .all(|from| from + throw > rules.goal()),
            );
            return;
        }
        score.choices += decision.moves().len() as u64;
        let count_event = |event| match event {
            Event::Captured { owner, step, count } => {
                self.captures += u64::from(count);
                if let Some(cell) = rules.square(owner, step).map(cell) {
                    score
                        .captured_on
                        .resize(score.captured_on.len().max(cell + 1), 0);
                    score.captured_on[cell] += u64::from(count);
                }
            }
            Event::Fined { .. } => self.fines += 1,
            _ => (),
        };
        let _ = rules.try_play(position, throw, played, count_event);
    }

    fn close(&mut self, winner: Side, score: &mut Score) {
        let Watcher {
            captures,
            passes,
            wasted,
            fines,
            behind,
        } = std::mem::take(self);
        score.captures.add(captures);
        score.passes.add(passes);
        score.wasted.add(wasted);
        score.fines.add(fines);
        behind[behind.len() / 2]
            .into_iter()
            .for_each(|side| score.comebacks.add(u64::from(side == winner)));
    }
}

/// The side whose pieces have come fewer steps.
fn behind(rules: &Rules, position: &Position) -> Option<Side> {
    let steps = |side| {
        position.pieces(side).steps_travelled()
            + u32::from(position.pieces(side).finished()) * u32::from(rules.goal())
    };
    Side::BOTH
        .into_iter()
        .find(|&side| steps(side) < steps(side.other()))
}

impl Score {
    pub fn games(&self) -> u64 {
        self.lengths.sample.count
    }

    fn games_a_sample(&self) -> f64 {
        self.games() as f64 / self.wins.count as f64
    }

    /// The first strategy's share. The games of a pair are not independent, so a pair is one sample.
    pub fn win_rate(&self) -> Estimate {
        if self.wins.count == self.games() {
            return Estimate::share(self.wins.sum, self.games());
        }
        self.wins
            .mean()
            .map(|wins| (wins / self.games_a_sample()).clamp(0.0, 1.0))
    }

    pub fn standard_error(&self) -> f64 {
        self.wins.standard_error() / self.games_a_sample()
    }

    pub fn starter_rate(&self) -> Estimate {
        Estimate::share(self.starter_wins, self.games())
    }
}

impl Tally for Score {
    fn absorb(&mut self, other: &Score) {
        let Score {
            lengths,
            wins,
            starter_wins,
            captures,
            passes,
            wasted,
            fines,
            choices,
            comebacks,
            captured_on,
        } = other;
        self.lengths.absorb(lengths);
        self.wins.absorb(wins);
        self.starter_wins += starter_wins;
        self.captures.absorb(captures);
        self.passes.absorb(passes);
        self.wasted.absorb(wasted);
        self.fines.absorb(fines);
        self.choices += choices;
        self.comebacks.absorb(comebacks);
        self.captured_on.absorb(captured_on);
    }
}
