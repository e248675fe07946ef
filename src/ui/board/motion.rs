//! How each piece that has moved comes to the place where it is already drawn.

use std::collections::HashMap;

use ur_rules::{BySide, Part, Side, Step};

use super::Scene;
use super::geometry::{Geometry, STACK_RISE};
use super::shapes::Point;
use crate::platform::animation::Keyframe;

/// The shape of one hop: so many percent of the way along, a piece is lifted so high.
const HOP: [(i32, i32); 4] = [(0, 0), (25, 15), (50, 20), (75, 15)];

/// The movements that led to a scene.
#[derive(Clone, Debug, PartialEq)]
pub struct Motion {
    /// Tells two showings of the same movements apart.
    pub id: u32,
    /// In order.
    pub movements: Vec<Movement>,
}

/// Pieces that go from one step to another. Going forward they hop on each square; going back they fly straight there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Movement {
    pub side: Side,
    pub part: Part,
    /// Milliseconds from now until they set off.
    pub start: u32,
    /// Milliseconds that they take along the path.
    pub length: u32,
    /// Further milliseconds from the end of the path to the finished row.
    pub length_to_row: u32,
}

/// The keyframes of each moving piece, by its side, its step and its index among the pieces there.
pub fn keyframes(scene: &Scene) -> HashMap<(u8, Step, u8), Vec<Keyframe>> {
    let mut keyframes = HashMap::new();
    let Some(motion) = &scene.motion else {
        return keyframes;
    };
    let steps = 0..=scene.geometry.goal;
    let mut counts = BySide::from_fn(|side| {
        steps
            .clone()
            .map(|step| scene.count(side, step))
            .collect::<Vec<u8>>()
    });

    // The pieces that came last lie on top, so this works back from the end.
    for movement in motion.movements.iter().rev() {
        let Part { from, to, count } = movement.part;
        let counts = &mut counts[movement.side];
        let already_there = counts[usize::from(to)].saturating_sub(count);
        let left_behind = counts[usize::from(from)];
        for level in 0..count {
            let stops = stops(&scene.geometry, movement, level, left_behind, already_there);
            keyframes.insert(
                (movement.side as u8, to, already_there + level),
                hop_between(&stops),
            );
        }
        counts[usize::from(to)] = already_there;
        counts[usize::from(from)] += count;
    }
    keyframes
}

/// Where the piece at this level of a moving stack touches down.
fn stops(
    geometry: &Geometry,
    movement: &Movement,
    level: u8,
    left_behind: u8,
    already_there: u8,
) -> Vec<Keyframe> {
    let &Movement {
        side,
        part: Part { from, to, .. },
        start,
        length,
        length_to_row,
    } = movement;
    let stop = |at, Point { x, y }, percent_size| Keyframe {
        at,
        x,
        y,
        percent_size,
    };

    let origin = geometry.piece_centre(side, from, left_behind + level);
    let mut stops = vec![stop(start, origin, geometry.percent_size(from))];

    let last_hop = if to == geometry.goal {
        to
    } else {
        to.saturating_sub(1)
    };
    for step in from + 1..=last_hop {
        let at = start + length * u32::from(step - from) / u32::from(to - from);
        let point = geometry
            .waypoint(side, step)
            .offset(0, -STACK_RISE * i32::from(level));
        stops.push(stop(at, point, 100));
    }

    let destination = geometry.piece_centre(side, to, already_there + level);
    stops.push(stop(
        start + length + length_to_row,
        destination,
        geometry.percent_size(to),
    ));
    stops
}

/// Adds an arc between each stop and the next.
fn hop_between(stops: &[Keyframe]) -> Vec<Keyframe> {
    let mut frames = Vec::new();
    for &[from, to] in stops.array_windows() {
        for (percent, lift) in HOP {
            let between = |a: i32, b: i32| a + (b - a) * percent / 100;
            let size = between(from.percent_size.into(), to.percent_size.into());
            frames.push(Keyframe {
                at: between(from.at as i32, to.at as i32) as u32,
                x: between(from.x, to.x),
                y: between(from.y, to.y) - lift,
                percent_size: (size + lift / 2) as u8,
            });
        }
    }
    frames.extend(stops.last());
    frames
}
