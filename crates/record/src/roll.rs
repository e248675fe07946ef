use ur_rules::Dice;

/// How each die fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    dice: Dice,
    marked: u8,
    is_given: bool,
}

impl Roll {
    /// Die `n` shows a mark when bit `n` is set.
    pub fn from_bits(dice: Dice, bits: u32) -> Roll {
        let every_die = (1 << dice.count()) - 1;
        Roll {
            dice,
            marked: (bits & every_die) as u8,
            is_given: false,
        }
    }

    /// A throw of real dice, or one read from a file. None if these dice cannot give it.
    pub fn given(dice: Dice, throw: u8) -> Option<Roll> {
        let marks = dice.outcomes().position(|outcome| outcome.throw == throw)?;
        Some(Roll {
            dice,
            marked: (1 << marks) - 1,
            is_given: true,
        })
    }

    /// The same faces, as a throw that does not follow from the game's seed.
    pub fn into_given(self) -> Roll {
        Roll {
            is_given: true,
            ..self
        }
    }

    /// Whether the throw was given, and so is not from a seed.
    pub fn is_given(self) -> bool {
        self.is_given
    }

    /// The dice that were thrown.
    pub fn dice(self) -> Dice {
        self.dice
    }

    /// Whether each die shows a mark.
    pub fn faces(self) -> impl Iterator<Item = bool> {
        (0..self.dice.count()).map(move |die| self.marked >> die & 1 == 1)
    }

    /// How many dice show a mark.
    pub fn marks(self) -> u8 {
        self.marked.count_ones() as u8
    }

    /// What the marks are worth in steps.
    pub fn throw(self) -> u8 {
        self.dice.throw_for(self.marks())
    }
}
