//! On a path that doubles back, a side with many pieces can send the other's back again and again.
//! It then pays to leave them unfinished.

use ur_rules::{Position, Rules};

/// How much there is to gain by putting off the end of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// The best play is no slower than random moves.
    Brief,
    /// The best play still ends, but a net that is slightly too hopeful would wait for ever.
    Long,
    /// The best play takes thousands of throws.
    Endless,
}

impl Waiting {
    pub fn of(rules: &Rules, position: &Position) -> Waiting {
        if !rules.path().doubles_back() {
            return Waiting::Brief;
        }
        let fewest_finished = position
            .mover()
            .finished()
            .min(position.opponent().finished());
        match rules.options().pieces - fewest_finished {
            0..=4 => Waiting::Brief,
            5 => Waiting::Long,
            _ => Waiting::Endless,
        }
    }
}
