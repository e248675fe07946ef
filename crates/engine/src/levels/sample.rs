//! Some games of a level, from which its strength can be told.
//!
//! A player wins half its games, less what its moves give up and plus what its opponent's do. That
//! sum has no luck in it, so a hundred games are enough.

use ur_rules::{Position, Rules, Side};

use super::{Appeal, Level, LevelPlayer, MOST_THROWS_IN_A_GAME, judged_score};
use crate::resources::Judgement;
use crate::{BotRng, Decision};

/// A sample is whole games, until it has judged about so many moves.
const SAMPLE_MOVES: usize = 120_000;

pub struct Sample {
    level: Level,
    /// Those of the level, which is Light.
    decisions: Vec<Vec<Choice>>,
    lost_by_opponent: f32,
    games: usize,
}

struct Choice {
    after: Position,
    /// The chance that it gives up, against the best move.
    lost: f32,
    is_best: bool,
    appeal: Appeal,
}

impl Sample {
    /// With no `opponent`, the other side plays the best move.
    pub fn play(player: &LevelPlayer, opponent: Option<&LevelPlayer>, rules: &Rules) -> Sample {
        let mut sample = Sample {
            level: player.level,
            decisions: Vec::new(),
            lost_by_opponent: 0.0,
            games: 0,
        };
        let mut rng = BotRng::new(1);
        let mut moves = 0;
        while moves < SAMPLE_MOVES {
            let mut position = rules.start(Side::BOTH[sample.games % 2]);
            sample.games += 1;
            for _ in 0..MOST_THROWS_IN_A_GAME {
                if position.winner().is_some() {
                    break;
                }
                let decision = Decision {
                    rules,
                    position: &position,
                    throw: rng.throw(rules.any_dice()),
                };
                let is_own_turn = position.turn() == Side::Light;
                let mover = if is_own_turn { Some(player) } else { opponent };
                let choices = choices(mover.unwrap_or(player).level, player.judgement, &decision);
                let choice = match mover {
                    Some(mover) => chosen(&choices, mover.level, mover.weakness),
                    None => &choices[choices.iter().position(|it| it.is_best).unwrap_or(0)],
                };
                moves += choices.len();
                position = choice.after;
                if !is_own_turn {
                    sample.lost_by_opponent += choice.lost;
                } else if choices.len() > 1 {
                    sample.decisions.push(choices);
                }
            }
        }
        sample
    }

    /// The log-odds of the level's winning, had it made its decisions with `weakness`.
    pub fn advantage(&self, weakness: f32) -> f32 {
        let decisions = self.decisions.iter();
        let losses = decisions.map(|choices| chosen(choices, self.level, weakness).lost);
        let gained = self.lost_by_opponent - losses.sum::<f32>();
        let wins = (0.5 + gained / self.games as f32).clamp(0.001, 0.999);
        libm::logf(wins / (1.0 - wins))
    }
}

/// There is at least one.
fn choices(level: Level, judgement: Judgement, decision: &Decision) -> Vec<Choice> {
    let mut moves = Vec::new();
    let rules = decision.rules;
    rules.for_each_move(decision.position, decision.throw, |played, after| {
        let chance = judgement.after_move(decision, after);
        moves.push((played, *after, chance));
    });
    let best = place_of_first_highest(
        moves
            .iter()
            .map(|&(played, _, chance)| judged_score(chance, decision, played)),
    );
    let (.., best_chance) = moves[best];
    let choice = |(place, (played, after, chance))| Choice {
        after,
        lost: best_chance - chance,
        is_best: place == best,
        appeal: level.appeal(chance, decision, played, &after),
    };
    moves.into_iter().enumerate().map(choice).collect()
}

fn chosen(choices: &[Choice], level: Level, weakness: f32) -> &Choice {
    let scores = choices
        .iter()
        .map(|choice| choice.appeal.score(level, weakness));
    &choices[place_of_first_highest(scores)]
}

fn place_of_first_highest(scores: impl Iterator<Item = f32>) -> usize {
    let highest = scores.enumerate().min_by(|a, b| b.1.total_cmp(&a.1));
    highest.map_or(0, |(place, _)| place)
}
