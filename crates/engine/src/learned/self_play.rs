//! Learning by TD(λ), with the luck of the dice taken out: each target looks at every throw.

use ur_rules::{Position, Rules, Side};
use ur_solver::Endgames;

use super::adam::{Adam, Example};
use super::encoder::Encoder;
use super::inputs::Inputs;
use super::rounded::Rounded;
use super::weights::Weights;
use super::{LearnedNet, solved_games};
use crate::bots::MASTER_IMPATIENCE;
use crate::impatient::is_backward;
use crate::playout::training_start;
use crate::{BotRng, seen_by};

const RATE: f32 = 5e-3;
/// This share of the work comes first, and uses solved games alone.
const SOLVED_GAMES_ALONE: f32 = 0.12;
/// A high λ carries the end of the game quickly to its start, and a low one makes targets less noisy.
const FIRST_LAMBDA: f32 = 0.9;
const LAST_LAMBDA: f32 = 0.65;
/// How many examples are made between spells of training, and how many of the latest are kept.
const NEW_EXAMPLES: usize = 4096;
const KEPT_EXAMPLES: usize = 5 * NEW_EXAMPLES;
const BATCH: usize = 512;
/// How often each example is trained on, on average.
const PASSES: usize = 2;
/// Training on a position takes about as long as evaluating so many.
const TRAINING_COST: u64 = 4;

/// Any move within this much of the best may be played, so that the net sees more than one line.
const EXPLORATION: f32 = 0.002;
/// Players who wait behind blockades keep to very few lines, so they need more.
const EXPLORATION_WITH_BLOCKADES: f32 = 0.05;
const MOST_THROWS: usize = 2000;
/// Two moves count as close within this many times the net's usual error.
const CLOSENESS: f32 = 3.0;
/// While the net is still poor, a wider band would swamp what it has to learn.
const WIDEST_BAND: f32 = 0.012;

/// Learns the positions that `endgames` lack. `on_progress` is told the work done.
pub fn learn(
    rules: &Rules,
    endgames: Endgames,
    work: u64,
    on_progress: &mut dyn FnMut(u64),
) -> LearnedNet {
    let mut rng = BotRng::new(1);
    let encoder = Encoder::new(rules);
    let inputs = Inputs::new(&encoder);
    let weights = Weights::untrained(inputs.rows, &mut rng);
    let mut adam = Adam::new(inputs.rows);
    let mut learner = Learner {
        solved_starts: solved_games::starts(rules, &endgames),
        net: LearnedNet {
            rounded: Rounded::new(&weights, &inputs),
            weights,
            encoder,
            endgames,
        },
        rng,
        examples: Vec::new(),
        usual_error: WIDEST_BAND,
        work: 0,
    };
    if learner.net.is_solved(&rules.start(Side::Light)) {
        return learner.net;
    }
    while learner.work < work {
        let left = 1.0 - learner.work as f32 / work as f32;
        on_progress(learner.work);
        let made = learner.make_examples(left);
        for _ in 0..PASSES * made / BATCH {
            let batch = learner.draw_batch();
            adam.step(&mut learner.net, &inputs, &batch, RATE * left);
        }
        learner.net.rounded = Rounded::new(&learner.net.weights, &inputs);
    }
    learner.net
}

struct Learner {
    net: LearnedNet,
    /// Where solved games begin. There are none if too little has been solved.
    solved_starts: Vec<Position>,
    rng: BotRng,
    examples: Vec<Example>,
    /// The mean gap between the net's chance and its own view one throw later.
    usual_error: f32,
    /// Positions evaluated so far.
    work: u64,
}

/// A position of a game, before the throw.
struct Turn {
    position: Position,
    /// The net's chance for the side to throw.
    estimate: f32,
    /// The same after the best move, over all throws.
    expected: f32,
}

impl Learner {
    /// Takes the share of the work that is left, and gives how many examples it made.
    // As for `Adam::step`.
    #[inline(never)]
    fn make_examples(&mut self, left: f32) -> usize {
        let outdated = (self.examples.len() + NEW_EXAMPLES).saturating_sub(KEPT_EXAMPLES);
        self.examples.drain(..outdated);
        let kept = self.examples.len();
        let plays_itself = self.solved_starts.is_empty() || left < 1.0 - SOLVED_GAMES_ALONE;
        let mut turns = 0;
        let mut error = 0.0;
        while self.examples.len() < kept + NEW_EXAMPLES {
            self.play_solved_game();
            if !plays_itself {
                continue;
            }
            let game = self.play_game();
            turns += game.len();
            for turn in &game {
                error += (turn.expected - turn.estimate).abs();
            }
            self.add_with_hindsight(&game, LAST_LAMBDA + (FIRST_LAMBDA - LAST_LAMBDA) * left);
        }
        if turns > 0 {
            self.usual_error = error / turns as f32;
        }
        self.examples.len() - kept
    }

    fn play_solved_game(&mut self) {
        if self.solved_starts.is_empty() {
            return;
        }
        let start = self.solved_starts[self.rng.below(self.solved_starts.len())];
        let LearnedNet {
            encoder, endgames, ..
        } = &self.net;
        self.work += solved_games::play(
            &encoder.rules,
            endgames,
            start,
            &mut self.rng,
            &mut self.examples,
        );
    }

    fn draw_batch(&mut self) -> Vec<Example> {
        self.work += TRAINING_COST * BATCH as u64;
        let draw = |_| self.examples[self.rng.below(self.examples.len())];
        (0..BATCH).map(draw).collect()
    }

    fn play_game(&mut self) -> Vec<Turn> {
        let rules = self.net.encoder.rules;
        // Without solved games, nothing else would teach it lopsided endings.
        let mut position = if self.solved_starts.is_empty() {
            training_start(&rules, &mut self.rng)
        } else {
            rules.start(Side::Light)
        };
        let mut estimate = self.net.chance(&position);
        let exploration = if rules.variant().blockades {
            EXPLORATION_WITH_BLOCKADES
        } else {
            EXPLORATION
        };
        let mut game = Vec::new();
        while position.winner().is_none()
            && !self.net.is_solved(&position)
            && game.len() < MOST_THROWS
        {
            let thrown = self.rng.throw(rules.any_dice());
            let mut turn = Turn {
                position,
                estimate,
                expected: 0.0,
            };
            for outcome in rules.any_dice().outcomes() {
                let mut top_two = [f32::MIN; 2];
                let mut cost_of_best = 0.0;
                let mut highest_score = f32::MIN;
                rules.for_each_move(&turn.position, outcome.throw, |played, after| {
                    self.work += 1;
                    let next_estimate = self.net.chance(after);
                    let chance = seen_by(turn.position.turn(), after, next_estimate);
                    // The net must learn the play that the master will follow.
                    let cost = MASTER_IMPATIENCE * f32::from(is_backward(played));
                    let worth = chance - cost;
                    if worth > top_two[0] {
                        top_two = [worth, top_two[0]];
                        cost_of_best = cost;
                    } else if worth > top_two[1] {
                        top_two[1] = worth;
                    }
                    if outcome.throw == thrown {
                        let score = worth + exploration * self.rng.fraction();
                        if score > highest_score {
                            highest_score = score;
                            position = *after;
                            estimate = next_estimate;
                        }
                    }
                });
                let chance = self.worth_of_choice(top_two) + cost_of_best;
                turn.expected += outcome.chance * chance;
            }
            game.push(turn);
        }
        game
    }

    /// The best move's chance, and a little more if the second is close. The master searches, and so
    /// makes more of a close choice than the net alone can.
    fn worth_of_choice(&self, [best, second]: [f32; 2]) -> f32 {
        let band_at_evens = (CLOSENESS * self.usual_error).min(WIDEST_BAND);
        let band = band_at_evens * 4.0 * best * (1.0 - best);
        let overlap = band - (best - second);
        if overlap > 0.0 {
            best + overlap * overlap / (4.0 * band)
        } else {
            best
        }
    }

    /// Corrects each target by what the rest of the game shows the net to have missed.
    fn add_with_hindsight(&mut self, game: &[Turn], lambda: f32) {
        let mut missed_for_light = 0.0;
        for turn in game.iter().rev() {
            let sign = match turn.position.turn() {
                Side::Light => 1.0,
                Side::Dark => -1.0,
            };
            let target = (turn.expected + lambda * sign * missed_for_light).clamp(0.0, 1.0);
            missed_for_light = sign * (target - turn.estimate);
            self.examples.push(Example {
                position: turn.position,
                target,
            });
        }
    }
}
