//! Games between two players, counted so that a rough net does not bias the result.
//!
//! Before each throw, the count takes the change in the net's chance that is expected from the move
//! to come. Over a game the net's errors cancel out, and the luck of the dice is never counted, so
//! some dozens of games tell as much as thousands of wins and losses.

use ur_rules::{Position, Rules, Side};

use super::{LevelPlayer, MOST_THROWS_IN_A_GAME, judged_score};
use crate::{BotRng, Decision, seen_by};

const FEWEST_GAMES: f32 = 30.0;
/// A close duel stops when it has judged about so many moves.
const MOST_MOVES: usize = 400_000;
/// It also stops once its standard error is this small.
const SMALL_ERROR: f32 = 0.005;
/// A result is clear when it is so many standard errors from the one in question.
const CLEAR_ERRORS: f32 = 2.5;

/// The share of games that a player wins, as far as a duel can tell.
#[derive(Clone, Copy)]
pub struct Share {
    pub mean: f32,
    /// One standard error.
    pub error: f32,
}

/// What `player` wins against `opponent`, or else against the best move. The games stop once that
/// is clearly more or less than `share`.
pub fn play(
    player: &LevelPlayer,
    opponent: Option<&LevelPlayer>,
    rules: &Rules,
    share: f32,
) -> Share {
    let mut duel = Duel {
        player,
        opponent,
        rules,
        rng: BotRng::new(1),
        moves: 0,
    };
    let (mut games, mut sum, mut sum_of_squares) = (0.0, 0.0, 0.0);
    let mut starter = Side::Light;
    loop {
        let result = 0.5 + duel.gain_in_game(starter);
        starter = starter.other();
        games += 1.0;
        sum += result;
        sum_of_squares += result * result;

        let mean: f32 = sum / games;
        let error = ((sum_of_squares / games - mean * mean).max(0.0) / games).sqrt();
        let is_clear = (mean - share).abs() > CLEAR_ERRORS * error || error < SMALL_ERROR;
        if (games >= FEWEST_GAMES && is_clear) || duel.moves > MOST_MOVES {
            return Share { mean, error };
        }
    }
}

struct Duel<'a> {
    /// It plays Light.
    player: &'a LevelPlayer<'a>,
    opponent: Option<&'a LevelPlayer<'a>>,
    rules: &'a Rules,
    rng: BotRng,
    /// How many have been judged.
    moves: usize,
}

impl Duel<'_> {
    /// Plays a game, and gives the chance that Light gains in it apart from luck.
    fn gain_in_game(&mut self, starter: Side) -> f32 {
        let rules = self.rules;
        let mut position = rules.start(starter);
        let mut chance = self.light_chance(&position);
        let mut gain = 0.0;
        for _ in 0..MOST_THROWS_IN_A_GAME {
            if position.winner().is_some() {
                break;
            }
            let thrown = self.rng.throw(rules.any_dice());
            let (before, chance_before) = (position, chance);
            for outcome in rules.any_dice().outcomes() {
                let (after, chance_after) = self.play(&before, outcome.throw);
                gain += outcome.chance * (chance_after - chance_before);
                if outcome.throw == thrown {
                    (position, chance) = (after, chance_after);
                }
            }
        }
        gain
    }

    fn light_chance(&self, position: &Position) -> f32 {
        seen_by(Side::Light, position, self.player.judgement.of(position))
    }

    /// The position after the move that is chosen, and Light's chance in it.
    fn play(&mut self, position: &Position, throw: u8) -> (Position, f32) {
        let rules = self.rules;
        let decision = Decision {
            rules,
            position,
            throw,
        };
        let mover = match position.turn() {
            Side::Light => Some(self.player),
            Side::Dark => self.opponent,
        };
        let mut highest_score = f32::NEG_INFINITY;
        let mut chosen = (*position, 0.5);
        rules.for_each_move(position, throw, |played, after| {
            self.moves += 1;
            let estimate = self.player.judgement.of(after);
            let chance = seen_by(position.turn(), after, estimate);
            let score = match mover {
                Some(mover) => mover.score(chance, &decision, played, after),
                None => judged_score(chance, &decision, played),
            };
            if score > highest_score {
                highest_score = score;
                chosen = (*after, seen_by(Side::Light, after, estimate));
            }
        });
        chosen
    }
}
