//! The board itself, after the one from the royal tombs at Ur.

use ur_rules::{Path, Row, Side, Square, WAITING};
use yew::prelude::*;

use super::geometry::{Geometry, Point, RIM, polyline};
use crate::view::widgets::each;

const THICKNESS: i32 = 13;
const LOZENGE: i32 = 22;

#[derive(Properties, PartialEq)]
pub struct InlayProps {
    pub geometry: Geometry,
}

#[component]
pub fn Inlay(InlayProps { geometry }: &InlayProps) -> Html {
    let outline = |margin| polyline(geometry.corners(margin)) + "Z";
    let (edge, path) = (outline(RIM), geometry.rules.path());
    let [shell, red] = lozenges(&geometry.corners(RIM / 2 + 1));
    let plaque = |square: Square| {
        // Each plaque is turned differently, so that no two catch the light alike.
        let turn = (i32::from(square.column) * 3 + square.row as i32) % 4 * 90;
        html! {
            <g transform={geometry.centre(square).translate()}>
                <use href="#plaque" transform={format!("rotate({turn})")} />
                <use href={motif(path, square)} />
            </g>
        }
    };
    html! {
        <svg class="inlay" viewBox={geometry.view_box()} aria-hidden="true">
            {each(Side::BOTH.into_iter().map(|side| rows(geometry, side)))}
            <path class="cast-shadow" d={edge.clone()} transform="translate(0 20)" filter="url(#soften)" />
            <path class="box-side" d={edge.clone()} transform={format!("translate(0 {THICKNESS})")} />
            <path class="box-band" d={edge.clone()} transform={format!("translate(0 {})", THICKNESS / 2 + 1)} />
            <path class="bitumen" d={edge.clone()} />
            <path class="rim-shell" d={shell} />
            <path class="rim-red" d={red} />
            <path class="lapis" d={outline(2)} filter="url(#lapis-flecks)" />
            <g filter="url(#shell-grain)">{each(path.squares().map(plaque))}</g>
            <path class="rim-light" d={edge} />
            {coordinates(geometry)}
        </svg>
    }
}

fn motif(path: Path, square: Square) -> &'static str {
    match (square.row, square.column) {
        _ if path.is_rosette(square) => "#rosette",
        (Row::B, 1) => "#lattice",
        (Row::B, 3 | 6 | 10) => "#quarters",
        (Row::B, 7 | 11) | (Row::A | Row::C, 2 | 4) => "#eyes",
        (Row::A | Row::C, 8) => "#zigzag",
        _ => "#five-dots",
    }
}

/// The rim's mosaic, as path data for the shell lozenges and for the red ones between them.
fn lozenges(corners: &[Point]) -> [String; 2] {
    let mut colours = [String::new(), String::new()];
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let length = (to.x - from.x).abs() + (to.y - from.y).abs();
        let count = length / LOZENGE / 2 * 2;
        for index in 0..count {
            let centre = from.offset(
                (to.x - from.x) * index / count,
                (to.y - from.y) * index / count,
            );
            let (x, y) = match (index, from.y == to.y) {
                (0, _) => (6, 6),
                (_, true) => (10, 5),
                (_, false) => (5, 10),
            };
            let tips = [
                centre.offset(-x, 0),
                centre.offset(0, -y),
                centre.offset(x, 0),
                centre.offset(0, y),
            ];
            colours[index as usize % 2] += &(polyline(tips) + "Z");
        }
    }
    colours
}

/// The rows' letters and the columns' numbers, by which the move list names squares.
fn coordinates(geometry: &Geometry) -> Html {
    let label = |at: Point, text: String| html! { <text transform={at.translate()}>{text}</text> };
    let shifted = |square, by: Point| geometry.centre(square).offset(by.x, by.y);
    let beside = |row| shifted(Square::new(row, 1), geometry.point(-83, 0));
    let above = |column| {
        let row = if geometry
            .rules
            .path()
            .has_square(Square::new(Row::C, column))
        {
            Row::C
        } else {
            Row::B
        };
        shifted(Square::new(row, column), geometry.point(0, -82))
    };
    html! {
        <g class="coordinates">
            {each(Row::ALL.map(|row| label(beside(row), row.to_string())))}
            {each((1..=geometry.rules.path().columns()).map(|column| label(above(column), column.to_string())))}
        </g>
    }
}

/// The grooves in which a side's pieces wait and finish.
fn rows(geometry: &Geometry, side: Side) -> Html {
    let goal = geometry.rules.goal();
    let groove = |step| {
        let socket = |index| {
            html! { <use href={if step == goal { "#goal-socket" } else { "#socket" }} transform={geometry.spot(side, step, index).translate()} /> }
        };
        html! {
            <>
                <path class="groove" d={polyline(geometry.row_ends(side, step))} />
                {each((0..geometry.rules.options().pieces).map(socket))}
            </>
        }
    };
    html! { <g class="rows">{groove(WAITING)}{groove(goal)}</g> }
}
