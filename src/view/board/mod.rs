//! The board. It is told what to show and what is on offer, and reports what was picked.

mod diagram;
mod flights;
mod geometry;
mod inlay;
mod marks;
mod picker;
mod pieces;
mod targets;

use std::rc::Rc;

pub use diagram::diagram;
pub use geometry::{Area, Geometry, Point};
pub use marks::{arrows, path_line, ring, route_preview, tag};
pub use picker::Picker;
pub use pieces::drawing_of;
use ur_rules::{Move, Position, Side};
use yew::prelude::*;

use self::inlay::Inlay;
use crate::session::timeline::Timeline;
use crate::view::widgets::each;

/// The drawings that every board, die and icon refers to.
#[component]
pub fn Artwork() -> Html {
    const DRAWINGS: &str = concat!(
        include_str!("../../../static/art/inlay.svg"),
        include_str!("../../../static/art/pieces.svg"),
        include_str!("../../../static/art/icons.svg"),
        include_str!("../../../static/art/levels.svg"),
    );
    html! { <div class="artwork" aria-hidden="true">{Html::from_html_unchecked(DRAWINGS.into())}</div> }
}

#[derive(Properties, PartialEq)]
pub struct BoardProps {
    pub geometry: Geometry,
    pub position: Position,
    #[prop_or_default]
    pub last_move: Option<(Side, Move)>,
    /// The move that led to `position`, while it is being shown.
    #[prop_or_default]
    pub timeline: Option<Rc<Timeline>>,
    /// Drawn over the pieces, in the board's coordinates.
    #[prop_or_default]
    pub children: Html,
}

/// The inlay is a layer of its own, so that its textures are not painted again when a piece moves.
#[component]
pub fn Board(
    BoardProps {
        geometry,
        position,
        last_move,
        timeline,
        children,
    }: &BoardProps,
) -> Html {
    html! {
        <div class="board">
            <Inlay geometry={*geometry} />
            // Left as an image, it could hide the moves inside it from a screen reader.
            <svg class="live" role="none" viewBox={geometry.view_box()}>
                <g aria-hidden="true">
                    {each(last_move.map(|(side, played)| marks::last_move(geometry, side, played)))}
                    {pieces::draw(geometry, position, timeline.as_deref())}
                </g>
                {children.clone()}
            </svg>
        </div>
    }
}
