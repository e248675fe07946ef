//! The position string: `LIGHT/DARK TURN`, each side as `waiting:steps:finished`.

use core::fmt;

use crate::{BySide, Pieces, Position, PositionError, Rules, Side, Steps};

impl Rules {
    /// Reads a position string such as `3:4,8:2/4:6,7,9:0 D`: Light's and then Dark's
    /// `waiting:steps:finished`, and who is to throw.
    ///
    /// # Errors
    ///
    /// If the text is not of that form, or [`Rules::position`] refuses the pieces.
    pub fn parse_position(&self, text: &str) -> Result<Position, PositionError> {
        let shape = PositionError::Shape(text.into());
        let (sides, turn) = text.trim().rsplit_once(char::is_whitespace).ok_or(shape)?;
        let (light, dark) = sides.split_once('/').ok_or(shape)?;
        let sides = BySide([
            self.parse_side(Side::Light, light)?,
            self.parse_side(Side::Dark, dark)?,
        ]);
        let turn = Side::from_letter(turn).ok_or(PositionError::Turn(turn.into()))?;
        self.position(sides, turn)
    }

    fn parse_side(&self, side: Side, text: &str) -> Result<Pieces, PositionError> {
        let mut fields = text.split(':').map(str::trim);
        let first_four = [fields.next(), fields.next(), fields.next(), fields.next()];
        let [Some(waiting), Some(steps), Some(finished), None] = first_four else {
            return Err(PositionError::SideShape(text.into()));
        };
        let waiting = number(waiting)?;
        let finished = number(finished)?;
        let steps = steps.split(',').filter(|_| !steps.is_empty());
        // Counted first, so that no step is given more pieces than it can hold.
        let count = usize::from(waiting) + steps.clone().count() + usize::from(finished);
        self.check_piece_count(side, count)?;
        let mut pieces = Pieces::new(waiting, Steps::NONE, finished);
        let mut previous = 0;
        for step in steps {
            let step = number(step)?;
            self.check_step(side, step)?;
            if step < previous {
                return Err(PositionError::Unordered(side));
            }
            pieces.add(step, 1);
            previous = step;
        }
        Ok(pieces)
    }
}

fn number(text: &str) -> Result<u8, PositionError> {
    text.trim()
        .parse()
        .map_err(|_| PositionError::NotANumber(text.into()))
}

impl fmt::Display for Pieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.waiting())?;
        for (index, step) in self.steps().enumerate() {
            if index > 0 {
                f.write_str(",")?;
            }
            write!(f, "{step}")?;
        }
        write!(f, ":{}", self.finished())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}/{} {}",
            self.pieces(Side::Light),
            self.pieces(Side::Dark),
            self.turn().letter()
        )
    }
}
