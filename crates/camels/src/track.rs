use crate::Camel;

pub const LAST_SPACE: u8 = 16;

/// Where the camels stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Track(
    /// Each camel's space times 8, plus its height: the greater number is ahead.
    [u8; 5],
);

impl Track {
    /// Each camel is put on top of any already on its space, which is at most [`LAST_SPACE`]. All five must come.
    pub(crate) fn placed(camels: impl IntoIterator<Item = (Camel, u8)>) -> Track {
        let mut track = Track([0; 5]);
        camels
            .into_iter()
            .for_each(|(camel, space)| track.0[camel as usize] = space << 3 | track.count(space));
        track
    }

    /// With one camel taken out of its stack and put on top of those on `space`.
    pub(crate) fn with(self, camel: Camel, space: u8) -> Track {
        let others = self
            .order()
            .into_iter()
            .rev()
            .filter(|&other| other != camel)
            .map(|other| (other, self.space(other)));
        Track::placed(others.chain([(camel, space)]))
    }

    pub fn space(&self, camel: Camel) -> u8 {
        self.0[camel as usize] >> 3
    }

    /// From 0, on the ground.
    pub fn height(&self, camel: Camel) -> u8 {
        self.0[camel as usize] & 7
    }

    pub fn count(&self, space: u8) -> u8 {
        self.0
            .iter()
            .map(|place| u8::from(place >> 3 == space))
            .sum()
    }

    /// The leader first.
    pub fn order(&self) -> [Camel; 5] {
        let mut order = Camel::ALL;
        for camel in Camel::ALL {
            order[self
                .0
                .iter()
                .filter(|&&place| place > self.0[camel as usize])
                .count()] = camel;
        }
        order
    }

    pub fn is_finished(&self) -> bool {
        self.0.iter().any(|place| place >> 3 > LAST_SPACE)
    }

    /// Moves a camel with all that it carries, onto or under those on `space`.
    pub(crate) fn carry(&mut self, camel: Camel, space: u8, goes_under: bool) {
        let from = self.0[camel as usize];
        let is_carried = |place: u8| (from..=from | 7).contains(&place);
        let (base, lift) = if goes_under {
            (
                0,
                self.0
                    .iter()
                    .map(|&place| u8::from(is_carried(place)))
                    .sum(),
            )
        } else {
            (self.count(space), 0)
        };
        for place in &mut self.0 {
            *place = if is_carried(*place) {
                *place - from + (space << 3) + base
            } else {
                *place + lift * u8::from(*place >> 3 == space)
            };
        }
    }
}
