//! A game's turns as short text, for saving and for links. `docs/formats.md` describes it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ur_rules::{Move, MoveBuilder, Part, Rules};

use crate::{Game, LoadError, PlayError, Roll};

// A turn's byte is its throw times 32, plus the step moved from or one of these.
const PARTS_FOLLOW: u8 = 29;
const UNPLAYED: u8 = 30;
const PASS: u8 = 31;
/// A byte of its own, before a throw that did not come from the seed.
const GIVEN: u8 = 255;

impl Game {
    /// `with_seed` says whether the seed goes with the text. Without it, every throw is a given one.
    pub fn pack(&self, with_seed: bool) -> String {
        let mut bytes = Vec::new();
        let turns = self
            .turns()
            .iter()
            .map(|turn| (turn.roll, Some(turn.played)));
        for (roll, played) in turns.chain(self.roll().map(|roll| (roll, None))) {
            bytes.extend((with_seed && roll.is_given()).then_some(GIVEN));
            let parts: Vec<_> = played.into_iter().flat_map(Move::parts).collect();
            let code = match parts[..] {
                [] if played.is_none() => UNPLAYED,
                [] => PASS,
                [Part { from, count: 1, .. }] => from,
                _ => PARTS_FOLLOW,
            };
            bytes.push(roll.throw() << 5 | code);
            if code == PARTS_FOLLOW {
                bytes.push(parts.len() as u8);
                bytes.extend(
                    parts
                        .iter()
                        .flat_map(|part| [part.count << 5 | part.from, part.to]),
                );
            }
        }
        URL_SAFE_NO_PAD.encode(bytes)
    }

    /// Plays what [`Game::pack`] wrote, checking each throw and move.
    pub fn unpack(&mut self, packed: &str, with_seed: bool) -> Result<(), LoadError> {
        let unreadable = || LoadError::Inconsistent("its moves are cut off or garbled");
        let mut bytes = URL_SAFE_NO_PAD
            .decode(packed)
            .map_err(|_| unreadable())?
            .into_iter()
            .peekable();
        while bytes.peek().is_some() {
            let (number, rules) = (self.turns().len() + 1, *self.rules());
            let is_given = bytes.next_if_eq(&GIVEN).is_some() || !with_seed;
            let byte = bytes.next().ok_or_else(unreadable)?;
            let (throw, code, at_this_turn) = (byte >> 5, byte & 31, |cause| LoadError::Turn {
                number,
                cause,
            });
            let roll = if is_given {
                self.give(Roll::given(rules.dice(), throw).ok_or_else(unreadable)?)
            } else {
                self.throw()
            };
            if roll.map_err(at_this_turn)?.throw() != throw {
                return Err(LoadError::Throw { number });
            }
            let parts = match code {
                UNPLAYED if bytes.peek().is_none() => return Ok(()),
                PASS => Some(Vec::new()),
                PARTS_FOLLOW => bytes
                    .next()
                    .and_then(|count| (0..count).map(|_| next_part(&mut bytes)).collect()),
                from => Some(vec![Part {
                    from,
                    to: rules.landing(from, throw),
                    count: 1,
                }]),
            };
            let chosen = assemble(&rules, self, throw, parts.ok_or_else(unreadable)?)
                .map_err(at_this_turn)?;
            self.play(chosen).map_err(at_this_turn)?;
        }
        Ok(())
    }
}

fn next_part(bytes: &mut impl Iterator<Item = u8>) -> Option<Part> {
    bytes.next().zip(bytes.next()).map(|(first, to)| Part {
        from: first & 31,
        to,
        count: first >> 5,
    })
}

fn assemble(rules: &Rules, game: &Game, throw: u8, parts: Vec<Part>) -> Result<Move, PlayError> {
    let mut draft = MoveBuilder::new(rules, game.position(), throw);
    draft.push_all(parts, |_| ())?;
    Ok(draft.so_far())
}
