use rand::RngExt;
use ur_rules::{AnyDice, Move, MoveList, Position, Rules};

use crate::xoshiro::Xoshiro;

/// A throw to be played, in an unfinished game.
#[derive(Clone, Copy, Debug)]
pub struct Decision<'a> {
    /// The rules in play.
    pub rules: &'a Rules,
    /// The position before the move, whose side to throw is the one deciding.
    pub position: &'a Position,
    /// The number of steps thrown.
    pub throw: u8,
}

impl Decision<'_> {
    /// The legal moves, among which is [`Move::PASS`] when no piece can move forward.
    pub fn moves(&self) -> MoveList {
        self.rules.moves(self.position, self.throw)
    }

    /// The move to play, if there is no choice.
    pub(crate) fn only_move(&self) -> Option<Move> {
        match self.moves()[..] {
            [] => Some(Move::PASS),
            [forced] => Some(forced),
            _ => None,
        }
    }
}

/// A move in a strategy's ranking.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ranked {
    /// The move.
    pub played: Move,
    /// The mover's chance of winning after the move, from a strategy that estimates one.
    pub chance: Option<f32>,
}

/// A strategy's own randomness, which has nothing to do with the dice.
#[derive(Clone, Debug)]
pub struct BotRng(pub(crate) Xoshiro);

impl BotRng {
    /// A generator that gives the same numbers for the same seed, on every platform.
    pub fn new(seed: u64) -> BotRng {
        BotRng(Xoshiro::new(seed))
    }

    /// The next 64 random bits.
    pub fn number(&mut self) -> u64 {
        self.0.random()
    }

    /// A number from 0 up to 1.
    pub(crate) fn fraction(&mut self) -> f32 {
        self.0.random()
    }

    /// Throws the dice of a game between bots, which need not be unguessable.
    #[inline(always)]
    pub fn throw(&mut self, dice: impl Into<AnyDice>) -> u8 {
        let dice = dice.into();
        dice.throw_for(self.below(dice.ways() as usize) as u32)
    }

    /// A number below `count`, the same on every platform; 0 if `count` is 0.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count.max(1) as u32) as usize
    }
}

/// A way to play.
pub trait Strategy {
    /// Picks one of [`Decision::moves`], using `rng` for any random choice.
    fn choose(&mut self, decision: &Decision, rng: &mut BotRng) -> Move;

    /// Every legal move, with the choice first.
    fn rank(&mut self, decision: &Decision, rng: &mut BotRng) -> Vec<Ranked> {
        let choice = self.choose(decision, rng);
        let mut moves = decision.moves();
        moves.sort_by_key(|&played| played != choice);
        moves
            .into_iter()
            .map(|played| Ranked {
                played,
                chance: None,
            })
            .collect()
    }
}

/// [`Strategy::choose`] for a strategy with its own [`Strategy::rank`], which a forced move skips.
pub fn first_ranked(strategy: &mut impl Strategy, decision: &Decision, rng: &mut BotRng) -> Move {
    let only_move = decision.only_move();
    only_move.unwrap_or_else(|| strategy.rank(decision, rng)[0].played)
}
