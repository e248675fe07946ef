use serde::{Deserialize, Serialize};

use crate::{BadInput, Camel, LAST_SPACE, Track};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die {
    pub camel: Camel,
    pub pips: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile {
    pub space: u8,
    pub is_forward: bool,
}

/// All that decides how a leg can end: the camels, the dice that are out, and the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub(crate) track: Track,
    /// Bit `n` is set once camel `n`'s die is out.
    rolled: u8,
    /// Bit `n` is space `n`.
    forward: u32,
    backward: u32,
}

impl Leg {
    pub(crate) fn new(track: Track) -> Leg {
        Leg {
            track,
            rolled: 0,
            forward: 0,
            backward: 0,
        }
    }

    pub fn track(&self) -> &Track {
        &self.track
    }

    pub fn has_rolled(&self, camel: Camel) -> bool {
        self.rolled >> camel as u8 & 1 == 1
    }

    pub fn set_rolled(&mut self, camel: Camel, is_out: bool) {
        self.rolled = self.rolled & !(1 << camel as u8) | u8::from(is_out) << camel as u8;
    }

    /// The camels whose dice are still in the pyramid.
    pub fn unrolled(&self) -> impl Iterator<Item = Camel> + use<> {
        let leg = *self;
        Camel::ALL
            .into_iter()
            .filter(move |&camel| !leg.has_rolled(camel))
    }

    pub(crate) fn dice_left(&self) -> u32 {
        5 - self.rolled.count_ones()
    }

    pub fn is_over(&self) -> bool {
        self.dice_left() == 0 || self.track.is_finished()
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        (1..=LAST_SPACE)
            .filter(|&space| self.has_tile(space))
            .map(|space| Tile {
                space,
                is_forward: self.forward >> space & 1 == 1,
            })
    }

    pub fn has_tile(&self, space: u8) -> bool {
        (self.forward | self.backward)
            .checked_shr(space.into())
            .is_some_and(|bits| bits & 1 == 1)
    }

    pub fn with_tile(mut self, Tile { space, is_forward }: Tile) -> Result<Leg, BadInput> {
        match space {
            1 => return Err(BadInput::TileOnFirstSpace),
            0 | 17.. => return Err(BadInput::Space(space.to_string())),
            _ if self.has_tile(space) => return Err(BadInput::TwoTiles(space)),
            _ if self.track.count(space) > 0 => return Err(BadInput::TileUnderCamel(space)),
            _ if self.has_tile(space - 1) => return Err(BadInput::TilesSideBySide(space - 1)),
            _ if self.has_tile(space + 1) => return Err(BadInput::TilesSideBySide(space)),
            _ if is_forward => self.forward |= 1 << space,
            _ => self.backward |= 1 << space,
        }
        Ok(self)
    }

    pub fn without_tile(self, space: u8) -> Leg {
        let others = !1_u32.checked_shl(space.into()).unwrap_or(0);
        Leg {
            forward: self.forward & others,
            backward: self.backward & others,
            ..self
        }
    }

    /// With one camel, and none that it carries, put on top of those on `space`.
    pub fn with_camel(self, camel: Camel, space: u8) -> Result<Leg, BadInput> {
        match space {
            0 | 17.. => Err(BadInput::Space(space.to_string())),
            _ if self.has_tile(space) => Err(BadInput::TileUnderCamel(space)),
            _ => Ok(Leg {
                track: self.track.with(camel, space),
                ..self
            }),
        }
    }

    /// Gives the space that the die reached, before any tile there took effect.
    pub(crate) fn roll(&mut self, Die { camel, pips }: Die) -> u8 {
        let reached = self.track.space(camel) + pips;
        let [forward, backward] =
            [self.forward, self.backward].map(|tiles| (tiles >> reached & 1) as u8);
        self.track
            .carry(camel, reached + forward - backward, backward == 1);
        self.rolled |= 1 << camel as u8;
        reached
    }
}
