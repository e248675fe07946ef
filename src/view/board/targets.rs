//! Where each of the picker's targets lies, how it looks and what it is called.

use ur_rules::{MoveBuilder, Part, WAITING};
use ur_words::{Narrator, capitalised};
use yew::prelude::*;

use super::geometry::{Area, Point, SQUARE};
use super::marks::{ring, top_piece};
use super::picker::{PickerProps, Press};
use super::pieces::drawing_of;
use crate::session::picking::{Choice, Handle};
use crate::view::widgets::each;

/// How near its landing a drop must fall.
const DROP_WITHIN: i32 = 72;

impl PickerProps {
    pub(super) fn draft(&self) -> MoveBuilder<'_> {
        let (position, throw, so_far) = self.turn;
        let mut draft = MoveBuilder::new(&self.geometry.rules, &position, throw);
        let _ = draft.push_all(so_far.parts(), |_| ());
        draft
    }

    /// As on a real board, a stack taken by its top gives one piece, and lower down all of them.
    pub(super) fn in_hand(&self, mut parts: Vec<Part>, grip: Point) -> Vec<Part> {
        let by_the_top = parts.first().is_some_and(|part| {
            grip.y < self.geometry.waypoint(self.turn.0.turn(), part.from).y - 14
        });
        let counts = parts.iter().map(|part| part.count);
        let count = if by_the_top {
            counts.min()
        } else {
            counts.max()
        };
        parts.retain(|part| Some(part.count) == count);
        parts
    }

    pub(super) fn dropped_on(&self, press: &Press) -> Option<Part> {
        let (geometry, side) = (&self.geometry, self.turn.0.turn());
        let distance = |part: &Part| {
            let slots =
                (0..geometry.rules.options().pieces).filter(|_| part.to == geometry.rules.goal());
            let places = slots
                .map(|index| geometry.spot(side, part.to, index))
                .chain([geometry.waypoint(side, part.to)]);
            places
                .map(|place| place.squared_distance(press.now))
                .min()
                .unwrap_or(i32::MAX)
        };
        let put_back = press.start.squared_distance(press.now);
        press
            .parts
            .iter()
            .copied()
            .min_by_key(distance)
            .filter(|part| distance(part) < DROP_WITHIN.pow(2).min(put_back))
    }

    fn centre(&self, draft: &MoveBuilder, handle: Handle) -> Point {
        let (geometry, side) = (&self.geometry, draft.position().turn());
        match handle {
            Handle::Piece(step) => top_piece(geometry, draft, step),
            Handle::Landing(step) => geometry.waypoint(side, step),
            Handle::Count(count) => {
                let stack = geometry.waypoint(
                    side,
                    self.selection.first().map_or(WAITING, |part| part.from),
                );
                let beside = if geometry.upright {
                    geometry.point(0, SQUARE)
                } else {
                    geometry.point(0, -SQUARE)
                };
                let sign = if count == 1 { 1 } else { -1 };
                stack.offset(beside.x * sign, beside.y * sign)
            }
        }
    }

    pub(super) fn area(&self, draft: &MoveBuilder, handle: Handle) -> Area {
        let side = draft.position().turn();
        let [a, b] = match handle {
            Handle::Piece(WAITING) => self.geometry.row_ends(side, WAITING),
            Handle::Piece(step) => [self.geometry.waypoint(side, step); 2],
            _ => [self.centre(draft, handle); 2],
        };
        Area::around(a, b, SQUARE / 2)
    }

    pub(super) fn mark(&self, draft: &MoveBuilder, choice: &Choice, is_proper: bool) -> Html {
        let (centre, part) = (self.centre(draft, choice.handle), choice.parts[0]);
        match choice.handle {
            Handle::Piece(step) => ring(
                "movable",
                centre.offset(0, 1),
                39 * i32::from(self.geometry.percent_size(step)) / 100,
            ),
            Handle::Landing(_) if !is_proper => ring("hint", centre, 7),
            Handle::Landing(_) => html! {
                <g class="badge distance" transform={centre.translate()}><circle r="27" /><text>{part.to - part.from}</text></g>
            },
            Handle::Count(count) => {
                let piece = |level: u8| html! { <use href={drawing_of(draft.position().turn())} y={(-9 * i32::from(level)).to_string()} /> };
                html! {
                    <g class="bubble" transform={centre.translate()}>
                        <circle r="50" />
                        <g transform="translate(0 -12) scale(.56)">{each((0..count.min(4)).map(piece))}</g>
                        <text y="28">{if count == 1 { "One".to_owned() } else { format!("All {count}") }}</text>
                    </g>
                }
            }
        }
    }

    pub(super) fn label(&self, draft: &MoveBuilder, choice: &Choice) -> String {
        let (narrator, side) = (Narrator::new(&self.geometry.rules), draft.position().turn());
        capitalised(match (choice.handle, &choice.parts[..]) {
            (_, &[part]) => [narrator.part(side, part, "").as_str()]
                .into_iter()
                .chain(narrator.gains(draft, part))
                .collect::<Vec<_>>()
                .join(", "),
            (Handle::Count(1), _) => "one piece".to_owned(),
            (Handle::Count(count), _) => format!("the stack of {count}"),
            (Handle::Piece(WAITING), _) => "pick a waiting piece".to_owned(),
            (Handle::Piece(step) | Handle::Landing(step), _) => {
                format!("pick {}", narrator.place(side, step))
            }
        })
    }
}
