//! The `.ur` logs of Joseph Heled's royalur. They are games by Finkel's rules, in which X is Light.

mod board_code;
mod parse;

use parse::Entry;
pub use parse::{Log, is_log, split};
use ur_rules::{Move, Position, Preset, Rules, Side};

use crate::replay::must_pass;
use crate::{Location, OpenError, Problem, Transcript};

impl Log {
    pub fn read(&self) -> Result<Transcript, OpenError> {
        let rules = Rules::from(Preset::Finkel);
        let mut transcript = Transcript::new(rules, self.start(&rules)?);
        for (index, (line, entry)) in self.entries.iter().enumerate() {
            let is_last = index + 1 == self.entries.len();
            apply(&mut transcript, entry, is_last)
                .map_err(|problem| OpenError::at(Location::Line(*line), problem))?;
        }
        Ok(transcript)
    }

    fn start(&self, rules: &Rules) -> Result<Position, OpenError> {
        let first_to_throw = self.entries.iter().find_map(|(_, entry)| match entry {
            Entry::Throw { side, .. } => Some(*side),
            _ => None,
        });
        let starter = first_to_throw.unwrap_or(Side::Light);
        for (line, entry) in &self.entries {
            if let Entry::Board(code) = entry {
                return board_code::position(rules, code, starter)
                    .map_err(|problem| OpenError::at(Location::Line(*line), problem));
            }
        }
        Ok(rules.start(starter))
    }
}

fn apply(transcript: &mut Transcript, entry: &Entry, is_last: bool) -> Result<(), Problem> {
    match *entry {
        Entry::Board(_) => (),
        Entry::Names(ref names) => {
            for side in Side::BOTH {
                transcript.add_tag(side, &names[side]);
            }
        }
        Entry::Throw { side, throw, from } => {
            transcript.throw(throw)?;
            transcript.check_turn(side)?;
            if let Some(from) = from {
                transcript.move_piece(throw, from, from + throw)?;
            } else if must_pass(transcript.rules(), transcript.position(), throw) {
                transcript.play(throw, Move::PASS)?;
            } else if !is_last {
                return Err(Problem::MissingMove);
            }
        }
        Entry::Win(side) => transcript.declare_winner(side)?,
        Entry::Unknown(text) => return Err(Problem::NotAMove(text)),
    }
    Ok(())
}
