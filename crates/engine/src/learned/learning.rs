//! The course of learning: the endgames are solved, and then come rounds of games and training.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use ur_rules::{Position, Rules, Side};
use ur_solver::Endgames;

use super::encoder::Encoder;
use super::inputs::Inputs;
use super::rounded::Rounded;
use super::self_play::SelfPlay;
use super::weights::Weights;
use super::{LearnedNet, Trainer};

/// How long learning takes in a browser with two cores. `scripts/time-learning.js` checks it.
const USUAL_TIME: Duration = Duration::from_millis(16_500);
/// The most of the time that goes to solving endgames.
const SOLVING_SHARE: f32 = 0.45;

/// Training on a position takes about as long as evaluating so many.
const TRAINING_COST: u64 = 4;
/// Training lasts about as long as the games beside it, but within these draws for each new example.
const FEWEST_DRAWS: f32 = 1.25;
const MOST_DRAWS: f32 = 3.0;

/// A position, and the chance that the net should give the side to throw.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Example {
    pub position: Position,
    pub target: f32,
}

/// What some games have shown, for a [`Trainer`] to learn from.
#[derive(Serialize, Deserialize)]
pub struct Round {
    pub(super) examples: Vec<Example>,
    /// How many examples to train on, from these and earlier ones.
    pub(super) draws: usize,
    /// The share of the rounds' work that is still to do.
    pub(super) left: f32,
    pub(super) usual_error: f32,
}

/// Rules that are being learned, for a program that must run the [`Trainer`] in another process.
/// Any other can call [`LearnedNet::learn`].
///
/// Each round is played while the last is trained on, so that two cores share the work.
///
/// # Examples
///
/// ```
/// use ur_engine::{LearnedNet, Learning, Trainer};
/// use ur_rules::Rules;
///
/// let rules: Rules = "finkel,dice=d6".parse()?;
/// let mut learning = Learning::within(200_000, &rules, &mut |_| ());
/// let mut trainer = Trainer::new(&rules);
/// let mut next = learning.play_round();
/// while let Some(round) = next {
///     let weights = trainer.train(round);
///     next = learning.play_round();
///     learning.set_weights(&weights);
/// }
/// let net = LearnedNet::learn_within(200_000, &rules, &mut |_| ());
/// assert!(learning.into_net().to_bytes() == net.to_bytes());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Learning {
    net: LearnedNet,
    inputs: Inputs,
    self_play: SelfPlay,
    /// Work is counted in the positions that could be evaluated in the same time.
    solving_work: u64,
    rounds_work: u64,
    /// The part of `rounds_work` that has been done.
    done: u64,
}

impl Learning {
    /// Solves the endgames, which takes some seconds. `on_progress` is told the share of all the
    /// learning that is done.
    pub fn start(rules: &Rules, on_progress: &mut dyn FnMut(f32)) -> Learning {
        let work = USUAL_TIME.as_nanos() as u64 / nanoseconds_a_position(rules);
        Learning::within(work, rules, on_progress)
    }

    /// As [`Learning::start`], for learning in the time that evaluating so many positions takes.
    pub fn within(work: u64, rules: &Rules, on_progress: &mut dyn FnMut(f32)) -> Learning {
        let rules = &ur_solver::same_game(rules);
        let time = Duration::from_nanos(work.saturating_mul(nanoseconds_a_position(rules)));
        let (endgames, spent) = Endgames::solve(rules, time.mul_f32(SOLVING_SHARE), &mut |spent| {
            on_progress(spent.div_duration_f32(time));
        });
        let solving_work = spent.as_nanos() as u64 / nanoseconds_a_position(rules);
        let rounds_work = if endgames.contains(&rules.start(Side::Light)) {
            0
        } else {
            work.saturating_sub(solving_work)
        };
        Learning::before_rounds(rules, endgames, solving_work, rounds_work)
    }

    fn before_rounds(
        rules: &Rules,
        endgames: Endgames,
        solving_work: u64,
        rounds_work: u64,
    ) -> Learning {
        let encoder = Encoder::new(rules);
        let inputs = Inputs::new(&encoder);
        let weights = Weights::untrained(inputs.rows);
        Learning {
            self_play: SelfPlay::new(rules, &endgames),
            net: LearnedNet {
                rounded: Rounded::new(&weights, &inputs),
                weights,
                encoder,
                endgames,
            },
            inputs,
            solving_work,
            rounds_work,
            done: 0,
        }
    }

    /// Plays some games with the latest weights. Gives none once the time is spent.
    pub fn play_round(&mut self) -> Option<Round> {
        if self.done >= self.rounds_work {
            return None;
        }
        let left = 1.0 - self.done as f32 / self.rounds_work as f32;
        let (examples, playing_work) = self.self_play.play(&self.net, left);
        let new = examples.len() as f32;
        let draws = (playing_work / TRAINING_COST) as f32;
        let draws = draws.clamp(FEWEST_DRAWS * new, MOST_DRAWS * new) as usize;
        self.done += playing_work.max(TRAINING_COST * draws as u64);
        Some(Round {
            examples,
            draws,
            left,
            usual_error: self.self_play.usual_error(),
        })
    }

    /// Takes what [`Trainer::train`] gave.
    pub fn set_weights(&mut self, weights: &[f32]) {
        self.net.weights.copy_from(weights);
        self.net.rounded = Rounded::new(&self.net.weights, &self.inputs);
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        let whole = self.solving_work + self.rounds_work;
        // With nothing to do this divides 0 by 0, which `min` also turns into 1.
        ((self.solving_work + self.done) as f32 / whole as f32).min(1.0)
    }

    /// The net, with the latest weights.
    pub fn into_net(self) -> LearnedNet {
        self.net
    }

    /// Plays and trains on every round in this process. Any that have been played are played again,
    /// as their trainer is not at hand.
    pub fn finish(self, on_progress: &mut dyn FnMut(f32)) -> LearnedNet {
        let rules = &self.net.encoder.rules;
        let mut learning = Learning::before_rounds(
            rules,
            self.net.endgames,
            self.solving_work,
            self.rounds_work,
        );
        let mut trainer = Trainer::new(rules);
        let mut next = learning.play_round();
        while let Some(round) = next {
            on_progress(learning.share_done());
            let weights;
            (next, weights) = rayon::join(|| learning.play_round(), || trainer.train(round));
            learning.set_weights(&weights);
        }
        on_progress(1.0);
        learning.into_net()
    }
}

/// How long a browser takes to evaluate a position of a game, with its share of handing rounds over.
fn nanoseconds_a_position(rules: &Rules) -> u64 {
    let throws = Encoder::new(rules).moving_throws.len() as u64;
    290 + 28 * throws
        + 10 * u64::from(rules.goal())
        + 85 * u64::from(rules.options().stacks)
        + 140 * u64::from(rules.variant().blockades)
        + 290 * u64::from(rules.options().split)
}
