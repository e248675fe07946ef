//! Examples from the net's own games, by TD(λ) with the luck of the dice taken out: each target looks
//! at every throw.

use ur_rules::{Position, Rules, Side};
use ur_solver::Endgames;

use super::fading::faded;
use super::learning::Example;
use super::{LearnedNet, solved_games, starts};
use crate::bots::MASTER_IMPATIENCE;
use crate::impatient::is_backward;
use crate::waiting::Waiting;
use crate::{BotRng, seen_by};

/// A round has at least so many.
const EXAMPLES: usize = 4096;
/// This share of the work comes first, and uses solved games instead.
const SOLVED_GAMES: f32 = 0.08;
/// Over the next share, games begin ever further from the end, so that each soon reaches positions
/// that the net already knows.
const LENGTHENING_GAMES: f32 = 0.16;
/// After that, this share of games still begin with some pieces finished.
const LATE_STARTS: f32 = 0.2;

/// A high λ carries the end of the game quickly to its start, and a low one makes targets less noisy.
const FIRST_LAMBDA: f32 = 0.9;
const LAST_LAMBDA: f32 = 0.6;

/// Any move within this much of the best may be played, so that the net sees more than one line.
const EXPLORATION: f32 = 0.002;
/// Players who wait behind blockades keep to very few lines, so they need more.
const EXPLORATION_WITH_BLOCKADES: f32 = 0.05;
/// Two moves count as close within this many times the net's usual error.
const CLOSENESS: f32 = 1.5;
/// While the net is still poor, a wider band would swamp what it has to learn.
const WIDEST_BAND: f32 = 0.012;
/// Errors are measured against the usual one, so it must not be 0.
const LEAST_ERROR: f32 = 1e-5;

/// A game is cut off after so many.
pub const MOST_THROWS: usize = 2000;

pub struct SelfPlay {
    /// There are none if too little has been solved.
    solved_starts: Vec<Position>,
    /// The last is the start of the whole game.
    unsolved_starts: Vec<Position>,
    rng: BotRng,
    usual_error: f32,
    /// Positions evaluated in this round.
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

impl SelfPlay {
    pub fn new(rules: &Rules, endgames: &Endgames) -> SelfPlay {
        SelfPlay {
            solved_starts: starts::largest_solved(rules, endgames),
            unsolved_starts: starts::unsolved(rules, endgames),
            rng: BotRng::new(1),
            usual_error: WIDEST_BAND,
            work: 0,
        }
    }

    /// The mean gap between the net's chance and its own view one throw later.
    pub fn usual_error(&self) -> f32 {
        self.usual_error
    }

    /// Takes the share of the work that is left. Gives a round's examples, and how many positions it
    /// evaluated.
    pub fn play(&mut self, net: &LearnedNet, left: f32) -> (Vec<Example>, u64) {
        self.work = 0;
        let examples = if self.solved_starts.is_empty() || left < 1.0 - SOLVED_GAMES {
            self.play_own_games(net, left)
        } else {
            self.play_solved_games(net)
        };
        (examples, self.work)
    }

    fn play_solved_games(&mut self, net: &LearnedNet) -> Vec<Example> {
        let mut examples = Vec::new();
        while examples.len() < EXAMPLES {
            let start = self.solved_starts[self.rng.below(self.solved_starts.len())];
            self.work += solved_games::play(
                &net.encoder.rules,
                &net.endgames,
                start,
                &mut self.rng,
                &mut examples,
            );
        }
        examples
    }

    fn play_own_games(&mut self, net: &LearnedNet, left: f32) -> Vec<Example> {
        let lambda = LAST_LAMBDA + (FIRST_LAMBDA - LAST_LAMBDA) * left;
        let mut examples = Vec::new();
        let mut error = 0.0;
        while examples.len() < EXAMPLES {
            let start = self.draw_start(left);
            let game = self.play_game(net, start);
            for turn in &game {
                error += (turn.expected - turn.estimate).abs();
            }
            add_with_hindsight(&game, &net.encoder.rules, lambda, &mut examples);
        }
        self.usual_error = (error / examples.len() as f32).max(LEAST_ERROR);
        examples
    }

    fn draw_start(&mut self, left: f32) -> Position {
        let starts = &self.unsolved_starts;
        let lengthened = (1.0 - left - SOLVED_GAMES) / LENGTHENING_GAMES;
        if lengthened >= 1.0 && self.rng.fraction() >= LATE_STARTS {
            return starts[starts.len() - 1];
        }
        let reached = (lengthened * starts.len() as f32) as usize + 1;
        starts[self.rng.below(reached.min(starts.len()))]
    }

    // As for the trainer's batches.
    #[inline(never)]
    fn play_game(&mut self, net: &LearnedNet, start: Position) -> Vec<Turn> {
        let rules = net.encoder.rules;
        let mut position = start;
        let mut estimate = net.chance(&position);
        let exploration = if rules.variant().blockades {
            EXPLORATION_WITH_BLOCKADES
        } else {
            EXPLORATION
        };
        let mut game = Vec::new();
        while position.winner().is_none() && !net.is_solved(&position) && game.len() < MOST_THROWS {
            let thrown = self.rng.throw(rules.any_dice());
            let band = self.band_of_close_moves(&rules, &position);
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
                    let next_estimate = net.chance(after);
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
                let chance = worth_of_choice(top_two, band) + cost_of_best;
                turn.expected += outcome.chance * chance;
            }
            game.push(turn);
        }
        game
    }

    /// The gap within which two moves count as close, in an even game.
    fn band_of_close_moves(&self, rules: &Rules, position: &Position) -> f32 {
        match Waiting::of(rules, position) {
            Waiting::Brief => (CLOSENESS * self.usual_error).min(WIDEST_BAND),
            // All moves are close in a wait, and it would seem to gain at every throw.
            Waiting::Long | Waiting::Endless => 0.0,
        }
    }
}

/// The best move's chance, and a little more if the second is close. The master searches, and so
/// makes more of a close choice than the net alone can.
fn worth_of_choice([best, second]: [f32; 2], band_at_evens: f32) -> f32 {
    let band = band_at_evens * 4.0 * best * (1.0 - best);
    let overlap = band - (best - second);
    if overlap > 0.0 {
        best + overlap * overlap / (4.0 * band)
    } else {
        best
    }
}

/// Corrects each target by what the rest of the game shows the net to have missed.
fn add_with_hindsight(game: &[Turn], rules: &Rules, lambda: f32, examples: &mut Vec<Example>) {
    let is_cut_off = game.len() >= MOST_THROWS;
    let mut missed_for_light = 0.0;
    for turn in game.iter().rev() {
        let sign = match turn.position.turn() {
            Side::Light => 1.0,
            Side::Dark => -1.0,
        };
        let expected = faded(turn.expected, rules, &turn.position, is_cut_off);
        let target = (expected + lambda * sign * missed_for_light).clamp(0.0, 1.0);
        missed_for_light = sign * (target - turn.estimate);
        examples.push(Example {
            position: turn.position,
            target,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first target of a game of so many throws, in which Light always seems to have this chance.
    fn first_target(chance: f32, throws: usize) -> f32 {
        let rules = Rules::default();
        let turn = |_| Turn {
            position: rules.start(Side::Light),
            estimate: chance,
            expected: chance,
        };
        let game: Vec<_> = (0..throws).map(turn).collect();
        let mut examples = Vec::new();
        add_with_hindsight(&game, &rules, 0.5, &mut examples);
        examples[throws - 1].target
    }

    #[test]
    fn fading_takes_from_the_lead_of_either_side() {
        assert_eq!(first_target(0.75, MOST_THROWS - 1), 0.75);
        assert!((first_target(0.75, MOST_THROWS) - 0.744).abs() < 1e-5);
        assert!((first_target(0.25, MOST_THROWS) - 0.256).abs() < 1e-5);
    }

    #[test]
    fn games_begin_near_the_end_at_first_and_mostly_at_the_start_later() {
        let rules: Rules = "finkel,stacks=yes".parse().unwrap();
        let (endgames, _) = Endgames::solve(&rules, Default::default(), &mut |_| ());
        let mut self_play = SelfPlay::new(&rules, &endgames);
        let last_race = rules.parse_position("1::6/1::6 L").unwrap();
        assert_eq!(self_play.draw_start(1.0), last_race);

        let starts = (0..100).map(|_| self_play.draw_start(0.5));
        let whole_games = starts.filter(|&start| start == rules.start(Side::Light));
        assert!((70..90).contains(&whole_games.count()));
    }
}
