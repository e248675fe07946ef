use ur_rules::Dice;

/// How each die fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    dice: Dice,
    marked: u8,
}

impl Roll {
    /// Die `n` shows a mark when bit `n` is set.
    pub fn from_bits(dice: Dice, bits: u32) -> Roll {
        Roll { dice, marked: (bits & ((1 << dice.count()) - 1)) as u8 }
    }

    pub fn dice(self) -> Dice {
        self.dice
    }

    /// Whether each die shows a mark.
    pub fn faces(self) -> impl Iterator<Item = bool> {
        (0..self.dice.count()).map(move |die| self.marked >> die & 1 == 1)
    }

    pub fn marks(self) -> u8 {
        self.marked.count_ones() as u8
    }

    pub fn throw(self) -> u8 {
        self.dice.throw_for(self.marks())
    }
}
