//! Lines and rings drawn on the board.

use ur_rules::{Move, MoveBuilder, Part, Position, Side, Step, WAITING};
use ur_words::{Narrator, capitalised};
use yew::prelude::*;

use super::geometry::{Geometry, Point, polyline};
use crate::view::widgets::each;

/// The centre of the topmost piece on a step, or of the next to enter.
pub fn top_piece(geometry: &Geometry, draft: &MoveBuilder, step: Step) -> Point {
    let position = draft.position();
    geometry.spot(
        position.turn(),
        step,
        position.mover().count(step).saturating_sub(1),
    )
}

pub fn ring(class: &'static str, at: Point, radius: i32) -> Html {
    let circle = |class| html! { <circle {class} r={radius.to_string()} /> };
    html! { <g {class} transform={at.translate()}>{circle("glow")}{circle("casing")}{circle("line")}</g> }
}

/// A bright line in a dark casing, which shows on shell and on lapis alike.
fn cased_line(class: &'static str, points: Vec<Point>) -> Html {
    let data = polyline(points);
    html! { <g {class}><path class="casing" d={data.clone()} /><path class="line" d={data} /></g> }
}

pub fn last_move(geometry: &Geometry, side: Side, played: Move) -> Html {
    let mark = |part: Part| {
        let on_board = |step| {
            geometry
                .rules
                .square(side, step)
                .map(|square| geometry.centre(square).translate())
        };
        html! {
            <>
                if let Some(transform) = on_board(part.from) { <use href="#left-from" {transform} /> }
                if let Some(transform) = on_board(part.to) { <use href="#arrived" {transform} /> }
            </>
        }
    };
    html! { <g class="last-move">{each(played.parts().map(mark))}</g> }
}

/// A side's whole path. Where it doubles back, the two ways run side by side.
pub fn path_line(geometry: &Geometry, side: Side) -> Html {
    let shift = |step| match step {
        _ if !geometry.rules.path().doubles_back() => Point::default(),
        5..=11 => geometry.point(if step == 11 { -20 } else { 0 }, 20),
        17.. => geometry.point(if step == 17 { 20 } else { 0 }, -20),
        _ => Point::default(),
    };
    let waypoint = |step| {
        geometry
            .waypoint(side, step)
            .offset(shift(step).x, shift(step).y)
    };
    let points: Vec<_> = (0..=geometry.rules.goal()).map(waypoint).collect();
    let [.., before, end] = points[..] else {
        return Html::default();
    };
    html! {
        <g class="whole-path">
            {cased_line("route", points)}
            <use href="#arrowhead" transform={end.facing(before.towards(end, 200))} />
        </g>
    }
}

/// It runs from ring to ring, not from centre to centre.
fn route(geometry: &Geometry, position: &Position, part: Part) -> Vec<Point> {
    let side = position.turn();
    let mut points: Vec<_> = (part.from..=part.to)
        .map(|step| geometry.waypoint(side, step))
        .collect();
    if part.from == WAITING {
        points.insert(
            0,
            geometry.spot(side, WAITING, position.mover().waiting().saturating_sub(1)),
        );
        points.dedup();
    }
    let last = points.len() - 1;
    let trim =
        |from: Point, to: Point| from.towards(to, 4100 / from.squared_distance(to).isqrt().max(41));
    (points[0], points[last]) = (
        trim(points[0], points[1]),
        trim(points[last], points[last - 1]),
    );
    points
}

/// A move from `position`, drawn as an arrow for each part.
pub fn arrows(class: &'static str, geometry: &Geometry, position: &Position, played: Move) -> Html {
    let arrow = |part: Part| {
        let (points, end) = (
            route(geometry, position, part),
            geometry.waypoint(position.turn(), part.to),
        );
        let tip = points[points.len() - 1];
        html! { <>{cased_line("route", points)}<use href="#arrowhead" transform={tip.facing(end)} /></> }
    };
    html! { <g class={classes!("arrows", class)} aria-hidden="true">{each(played.parts().map(arrow))}</g> }
}

/// A few characters on a small plate.
pub fn tag(class: &'static str, at: Point, text: &str) -> Html {
    let half_width = 10 + 7 * text.chars().count() as i32;
    html! {
        <g class={classes!("tag", class)} transform={at.translate()} aria-hidden="true">
            <rect x={(-half_width).to_string()} y="-17" width={(2 * half_width).to_string()} height="34" rx="17" />
            <text>{text}</text>
        </g>
    }
}

/// The route of one piece's `parts`, their landings, and what they earn if that is settled.
pub fn route_preview(geometry: &Geometry, draft: &MoveBuilder, parts: &[Part]) -> Html {
    let (side, Some(&longest)) = (
        draft.position().turn(),
        parts.iter().max_by_key(|part| part.to),
    ) else {
        return Html::default();
    };
    let points = route(geometry, draft.position(), longest);
    let (start, landing) = (points[0], geometry.waypoint(side, longest.to));
    let settled = parts.iter().all(|part| part.to == longest.to);
    let gains = if settled {
        Narrator::new(&geometry.rules).gains(draft, longest)
    } else {
        Vec::new()
    };
    html! {
        <g class="preview" aria-hidden="true">
            {cased_line("route", points)}
            {each(parts.iter().map(|part| ring("landing", geometry.waypoint(side, part.to), 39)))}
            if !gains.is_empty() { {caption(geometry, landing, start, &capitalised(gains.join(", ")))} }
        </g>
    }
}

/// A label above or below `at`, on the side away from `avoid`, and kept within the picture's width.
fn caption(geometry: &Geometry, at: Point, avoid: Point, text: &str) -> Html {
    let (bounds, half_width) = (geometry.bounds(), 18 + 6 * text.len() as i32);
    let rise = if avoid.y < at.y { 66 } else { -66 };
    let centre = Point {
        x: at
            .x
            .min(bounds.1.x - half_width)
            .max(bounds.0.x + half_width),
        y: at.y + rise,
    };
    html! {
        <g class="caption" transform={centre.translate()}>
            <rect x={(-half_width).to_string()} y="-20" width={(2 * half_width).to_string()} height="40" rx="20" />
            <text>{text}</text>
        </g>
    }
}
