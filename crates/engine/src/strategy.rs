use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ur_rules::{Dice, Move, MoveList, Position, Rules};

/// A throw to be played, in an unfinished game.
#[derive(Clone, Copy, Debug)]
pub struct Decision<'a> {
    pub rules: &'a Rules,
    pub position: &'a Position,
    pub throw: u8,
}

impl Decision<'_> {
    pub fn moves(&self) -> MoveList {
        self.rules.moves(self.position, self.throw)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ranked {
    pub played: Move,
    /// The mover's chance of winning after the move, from a strategy that estimates one.
    pub chance: Option<f32>,
}

/// A strategy's own randomness, which has nothing to do with the dice.
#[derive(Clone, Debug)]
pub struct BotRng(Xoshiro256PlusPlus);

impl BotRng {
    pub fn new(seed: u64) -> BotRng {
        BotRng(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn number(&mut self) -> u64 {
        self.0.random()
    }

    /// Throws the dice of a game between bots, which need not be unguessable.
    #[inline]
    pub fn throw(&mut self, dice: Dice) -> u8 {
        dice.throw_for(self.below(1 << dice.count()).count_ones() as u8)
    }

    /// A number below `count`, the same on every platform.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count.max(1) as u32) as usize
    }
}

/// A way to play.
pub trait Strategy {
    /// One of [`Decision::moves`].
    fn choose(&mut self, decision: &Decision, whim: &mut BotRng) -> Move;

    /// Every legal move, with the choice first.
    fn rank(&mut self, decision: &Decision, whim: &mut BotRng) -> Vec<Ranked> {
        let choice = self.choose(decision, whim);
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
