//! On a path that doubles back, a side with many pieces can send the other's back again and again.
//! It then pays to leave them unfinished.

use std::cell::RefCell;

use ur_rules::{BySide, Position, Rules};

use crate::Random;
use crate::playout::{GameRng, play_within};

/// Random games are long where pieces are easily held back. Where they take fewer throws than this,
/// a net has been found to need no more than a slight push to end its games.
const THROWS_OF_SLOW_GAME: u32 = 660;
const RANDOM_GAMES: u32 = 64;

/// How much there is to gain by putting off the end of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// The best play ends about as soon as random moves do.
    Brief,
    /// The best play still ends, but a net that is slightly too hopeful would wait for ever.
    Long,
    /// The best play can take thousands of throws.
    Endless,
}

impl Waiting {
    pub fn of(rules: &Rules, position: &Position) -> Waiting {
        if !rules.path().doubles_back() {
            return Waiting::Brief;
        }
        let [own, opposing] = [position.mover(), position.opponent()]
            .map(|pieces| rules.options().pieces - pieces.finished());
        match own.max(opposing) {
            0..=4 => Waiting::Brief,
            6.. if is_slow(rules) => Waiting::Endless,
            _ => Waiting::Long,
        }
    }
}

/// It is asked for every move, so the last answer is kept.
fn is_slow(rules: &Rules) -> bool {
    thread_local! {
        static LAST: RefCell<Option<(Rules, bool)>> = const { RefCell::new(None) };
    }
    LAST.with_borrow_mut(|last| match last {
        Some((known, is_slow)) if known == rules => *is_slow,
        _ => {
            let is_slow = throws_of_random_game(rules) > THROWS_OF_SLOW_GAME;
            *last = Some((*rules, is_slow));
            is_slow
        }
    })
}

/// The mean of some seeded games.
fn throws_of_random_game(rules: &Rules) -> u32 {
    let throws = |game: u32| {
        let players = BySide([&mut Random, &mut Random]);
        let rng = GameRng::new(1, game.into());
        play_within(4 * THROWS_OF_SLOW_GAME, rules, players, rng, |_, _| ()).1
    };
    (0..RANDOM_GAMES).map(throws).sum::<u32>() / RANDOM_GAMES
}

#[cfg(test)]
mod tests {
    use ur_rules::Side;

    use super::*;

    #[test]
    fn a_wait_is_endless_only_with_many_pieces_that_are_easily_held_back() {
        for (text, waiting) in [
            ("aseb,pieces=7,dice=three,rosette=none", Waiting::Brief),
            ("finkel,path=murray,pieces=4", Waiting::Brief),
            ("finkel,path=murray,pieces=5", Waiting::Long),
            ("finkel,path=murray,pieces=6", Waiting::Endless),
            ("finkel,path=murray,dice=d6", Waiting::Long),
            ("finkel,path=murray,capture=swap", Waiting::Long),
            ("finkel,path=skiriuk,pieces=6", Waiting::Long),
            ("finkel,path=skiriuk", Waiting::Endless),
            ("masters,path=murray", Waiting::Endless),
        ] {
            let rules: Rules = text.parse().unwrap();
            let start = rules.start(Side::Light);
            assert_eq!(Waiting::of(&rules, &start), waiting, "{text}");
        }
    }
}
