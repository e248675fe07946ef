use ur_rules::{BySide, Event, Side, Stakes};

use crate::Game;

/// Where the tokens are. Nobody pays more than they have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Purses {
    /// The tokens that each side has.
    pub held: BySide<u16>,
    /// The stakes, which go to the winner of the game.
    pub pool: u16,
}

impl Purses {
    /// The tokens after `games`, each of which takes the stakes when it starts.
    pub fn after<'a>(stakes: Stakes, games: impl IntoIterator<Item = &'a Game>) -> Purses {
        let mut purses = Purses {
            held: BySide([stakes.purse; 2]),
            pool: 0,
        };
        for game in games {
            for side in Side::BOTH {
                purses.pool += purses.take(side, stakes.stake);
            }
            for event in game.turns().iter().flat_map(|turn| &turn.events) {
                if let Event::Fined { payer } = *event {
                    purses.held[payer.other()] += purses.take(payer, stakes.fine);
                }
            }
            if let Some(winner) = game.winner() {
                purses.held[winner] += std::mem::take(&mut purses.pool);
            }
        }
        purses
    }

    fn take(&mut self, side: Side, due: u16) -> u16 {
        let paid = due.min(self.held[side]);
        self.held[side] -= paid;
        paid
    }
}
