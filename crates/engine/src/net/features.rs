//! What a net sees of a position. Finished pieces are left out, so a net also serves games with
//! fewer pieces.

use arrayvec::ArrayVec;
use ur_rules::Position;

/// Stretches of four steps, each starting two after the last. A feature is how both sides stand on
/// one.
const WINDOWS: usize = 7;
/// How many of the features, the first ones, say how both sides stand on a stretch of four steps.
pub const WINDOW_FEATURES: usize = WINDOWS * 256;

// Then, for each side: a piece on a step, a stack on a step, the number waiting, the number
// unfinished.
const STEPS: usize = 16;
const STACKED: usize = STEPS;
const WAITING: usize = 2 * STEPS;
const UNFINISHED: usize = WAITING + 8;
const EACH_SIDE: usize = UNFINISHED + 8;

/// How many inputs a net has.
pub const FEATURES: usize = WINDOW_FEATURES + 2 * EACH_SIDE;

/// The inputs that are on in a position, each a number below [`FEATURES`].
pub type Features = ArrayVec<u16, 32>;

/// The inputs for a position as seen by the side to throw, on a path of at most 16 steps.
#[inline(always)]
pub fn features(position: &Position) -> Features {
    let sides = [position.mover(), position.opponent()];
    let mut features = Features::new();
    for window in 0..WINDOWS {
        let [own, opposing] =
            sides.map(|pieces| pieces.on_board().0 as usize >> (1 + 2 * window) & 15);
        features.push((window << 8 | own << 4 | opposing) as u16);
    }
    for (side, pieces) in sides.into_iter().enumerate() {
        let mut push =
            |feature: usize| features.push((WINDOW_FEATURES + side * EACH_SIDE + feature) as u16);
        let mut unfinished = pieces.waiting();
        for step in pieces.on_board() {
            unfinished += pieces.count(step);
            for _ in 0..pieces.count(step) {
                push(usize::from(step - 1) % STEPS);
            }
        }
        for step in pieces.stacked() {
            push(STACKED + usize::from(step - 1) % STEPS);
        }
        push(WAITING + usize::from(pieces.waiting()));
        push(UNFINISHED + usize::from(unfinished));
    }
    features
}
