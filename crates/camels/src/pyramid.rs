//! The source of the dice.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::{Camel, Die, Leg, Track};

/// The dice of one race. A race is given each die as it falls, so no strategy can see the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Pyramid(Xoshiro256PlusPlus);

impl Pyramid {
    /// The dice of the race with this number, among those of one seed.
    pub fn new(seed: u64, race: u64) -> Pyramid {
        let mixed_seed: u64 = Xoshiro256PlusPlus::seed_from_u64(seed).random();
        Pyramid(Xoshiro256PlusPlus::seed_from_u64(mixed_seed ^ race))
    }

    /// Sets up the track: each die is drawn once, and puts its camel on the space that it shows.
    pub fn start(&mut self) -> Track {
        let mut drawn = Leg::new(Track::EMPTY);
        let mut track = Track::EMPTY;
        for _ in Camel::ALL {
            let die = self.draw(&drawn);
            drawn.set_rolled(die.camel, true);
            track.place(die.camel, die.pips);
        }
        track
    }

    /// Rolls one of the dice that are still in the pyramid in this leg, or blue's if there is none.
    pub fn draw(&mut self, leg: &Leg) -> Die {
        let outcome = self.0.random_range(0..3 * leg.dice_left().max(1));
        let camel = leg.unrolled().nth(outcome as usize / 3);
        Die {
            camel: camel.unwrap_or(Camel::Blue),
            pips: (outcome % 3) as u8 + 1,
        }
    }
}
