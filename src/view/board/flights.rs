//! How each piece that an event moved comes to the place where it is already drawn.

use ur_rules::{BySide, Event, Position, Side, Step, WAITING};

use super::geometry::{Geometry, Point};
use crate::browser::animation::Keyframe;
use crate::session::timeline::{Beat, Timeline};

/// A piece, by its side, its step and its place among the pieces there.
pub type Spot = (Side, Step, u8);

/// Works back from the position `after` the timeline, as the pieces that came last lie on top.
pub fn flights(
    geometry: &Geometry,
    after: &Position,
    timeline: &Timeline,
) -> Vec<(Spot, Vec<Keyframe>)> {
    let mut counts = BySide::from_fn(|side| {
        (0..=geometry.rules.goal())
            .map(|step| geometry.rules.count(after, side, step))
            .collect::<Vec<_>>()
    });
    let (mut flights, mut to_row) = (Vec::new(), 0);
    for &Beat {
        event,
        start,
        length,
    } in timeline.beats.iter().rev()
    {
        let (side, from, to, count) = match event {
            Event::Moved { side, part } => (side, part.from, part.to, part.count),
            Event::Captured { owner, step, count } => (owner, step, WAITING, count),
            Event::Finished { .. } => {
                to_row = length;
                continue;
            }
            _ => continue,
        };
        counts[side][usize::from(to)] -= count;
        for piece in (0..count).rev() {
            let [left, reached] = [from, to].map(|step| counts[side][usize::from(step)] + piece);
            let stop = |at, point: Point, step| Keyframe {
                at,
                x: point.x,
                y: point.y,
                percent_size: geometry.percent_size(step),
            };
            let mut stops = vec![stop(start, geometry.spot(side, from, left), from)];
            let passed = from + 1..to + Step::from(to == geometry.rules.goal());
            stops.extend(passed.map(|step| {
                let at = start + length * u32::from(step - from) / u32::from(to - from);
                stop(
                    at,
                    geometry
                        .waypoint(side, step)
                        .offset(0, -8 * i32::from(piece)),
                    1,
                )
            }));
            let arrival = start
                + length
                + if to == geometry.rules.goal() {
                    to_row
                } else {
                    0
                };
            stops.push(stop(arrival, geometry.spot(side, to, reached), to));
            flights.push(((side, to, reached), hop_between(&stops)));
        }
        counts[side][usize::from(from)] += count;
    }
    flights.reverse();
    flights
}

/// Adds an arc between each stop and the next.
fn hop_between(stops: &[Keyframe]) -> Vec<Keyframe> {
    let arc = |pair: &[Keyframe]| {
        let [from, to] = [pair[0], pair[1]];
        [(0, 0), (25, 15), (50, 20), (75, 15)].map(|(percent, lift): (i32, i32)| {
            let between = |a: i32, b: i32| a + (b - a) * percent / 100;
            Keyframe {
                at: from.at + (to.at - from.at) * percent as u32 / 100,
                x: between(from.x, to.x),
                y: between(from.y, to.y) - lift,
                percent_size: (between(from.percent_size.into(), to.percent_size.into()) + lift / 2)
                    as u8,
            }
        })
    };
    stops
        .windows(2)
        .flat_map(arc)
        .chain(stops.last().copied())
        .collect()
}
