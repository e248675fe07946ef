use ur_rules::Side;
use yew::prelude::*;

use super::geometry::Geometry;
use super::marks::path_line;
use super::shapes::Rectangle;
use crate::ui::widgets::{each, symbol_at};

/// A plain drawing of a board with a side's path, to be read at a small size.
pub fn diagram(geometry: Geometry, side: Side) -> Html {
    let squares = geometry.path.squares().map(|square| {
        let centre = geometry.centre(square);
        html! {
            <>
                <path class="square" d={Rectangle::around(centre, centre, 45).outline()} />
                if geometry.path.is_rosette(square) {
                    { symbol_at("#rosette-flower", centre.translate()) }
                }
            </>
        }
    });
    let bounds = Rectangle::around(
        geometry.point_for(side, -70, -165),
        geometry.point_for(side, geometry.length() + 70, 225),
        0,
    );
    html! {
        <svg
            class={classes!("diagram", geometry.orientation.is_upright.then_some("upright"))}
            viewBox={bounds.view_box()}
            aria-hidden="true"
        >
            { each(squares) }
            { path_line(&geometry, side) }
        </svg>
    }
}
