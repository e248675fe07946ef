use ur_protocol::Ticket;
use ur_rules::{Position, Side, Step};
use yew::prelude::*;

use super::flights::{Spot, flights};
use super::geometry::{Geometry, Point};
use crate::browser::animation::{self, Keyframe};
use crate::session::timeline::Timeline;

pub fn drawing_of(side: Side) -> &'static str {
    if side == Side::Light {
        "#piece-light"
    } else {
        "#piece-dark"
    }
}

/// Every piece where `position` has it. Those in flight come last, to pass over the others.
pub fn draw(geometry: &Geometry, position: &Position, timeline: Option<&Timeline>) -> Html {
    let flights = timeline
        .map(|timeline| flights(geometry, position, timeline))
        .unwrap_or_default();
    let places = Side::BOTH
        .into_iter()
        .flat_map(|side| (0..=geometry.rules.goal()).map(move |step| (side, step)));
    let spots = places.flat_map(|(side, step)| {
        (0..geometry.rules.count(position, side, step)).map(move |index| (side, step, index))
    });
    let resting = spots
        .filter(|spot| flights.iter().all(|(flying, _)| flying != spot))
        .map(|spot| (spot, None));
    // A captured piece stays beneath the one that lands on it.
    let (captured, moved): (Vec<_>, Vec<_>) =
        flights.iter().partition(|((_, step, _), _)| *step == 0);
    let flying = captured
        .into_iter()
        .chain(moved)
        .map(|(spot, frames)| (*spot, timeline.map(|shown| (shown.ticket, frames.clone()))));
    let piece = |((side, step, index), flight): (Spot, _)| {
        let is_top = index + 1 == geometry.rules.count(position, side, step);
        let on_board = geometry.rules.square(side, step).is_some();
        let badge = (is_top && on_board && index > 0).then_some(index + 1);
        let heading = (is_top && on_board && geometry.rules.path().doubles_back())
            .then(|| heading(geometry, side, step));
        let (at, percent_size) = (
            geometry.spot(side, step, index),
            geometry.percent_size(step),
        );
        html! { <Piece key={format!("{side}{step}.{index}")} {side} {step} {at} {percent_size} {badge} {heading} {flight} /> }
    };
    resting.chain(flying).map(piece).collect()
}

fn heading(geometry: &Geometry, side: Side, step: Step) -> Point {
    let (here, next) = (
        geometry.waypoint(side, step),
        geometry.waypoint(side, step + 1),
    );
    next.offset(-here.x, -here.y)
}

#[derive(Properties, PartialEq)]
struct PieceProps {
    side: Side,
    step: Step,
    at: Point,
    percent_size: u8,
    /// The height of the stack that this piece tops.
    badge: Option<u8>,
    /// The way to the next square, on a path that goes both ways.
    heading: Option<Point>,
    flight: Option<(Ticket, Vec<Keyframe>)>,
}

#[component]
fn Piece(
    PieceProps {
        side,
        step,
        at,
        percent_size,
        badge,
        heading,
        flight,
    }: &PieceProps,
) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), flight.clone()), |(node, flight)| {
        let playing = node
            .cast()
            .zip(flight.as_ref())
            .and_then(|(element, (_, frames))| animation::play(&element, frames));
        move || drop(playing)
    });
    html! {
        <g ref={node} class="piece" data-side={side.letter()} data-step={step.to_string()}
            transform={format!("translate({at}) scale({percent_size}e-2)")}>
            <use href={drawing_of(*side)} />
            if let Some(heading) = heading {
                <use class="heading" href="#heading" transform={Point::default().facing(*heading)} />
            }
            if let (Some(count), None) = (badge, flight) {
                <g class="badge" transform="translate(27 -27)"><circle r="17" /><text>{count}</text></g>
            }
        </g>
    }
}
