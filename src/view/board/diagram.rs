use ur_rules::{Rules, Side};
use yew::prelude::*;

use super::geometry::{Area, Geometry};
use super::marks::path_line;
use crate::view::widgets::each;

/// A plain drawing of a rule set's board with one side's path, to be read at a small size.
pub fn diagram(rules: &Rules, side: Side) -> Html {
    let (geometry, path) = (Geometry::new(*rules, false), rules.path());
    let square = |square| {
        let centre = geometry.centre(square);
        html! {
            <>
                <path class="square" d={Area::around(centre, centre, 45).outline()} />
                if path.is_rosette(square) { <use href="#rosette-flower" transform={centre.translate()} /> }
            </>
        }
    };
    let bounds = Area::around(
        geometry.point(-70, -165),
        geometry.point(geometry.length() + 70, 225),
        0,
    );
    html! {
        <svg class="diagram" viewBox={format!("{} {}", bounds.0, bounds.size())} aria-hidden="true">
            {each(path.squares().map(square))}
            {path_line(&geometry, side)}
        </svg>
    }
}
