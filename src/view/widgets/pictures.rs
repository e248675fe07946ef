//! Icons and emblems.

use ur_record::Seat;
use ur_rules::Side;
use yew::prelude::*;

/// One of the symbols in `static/art/icons.svg`.
pub fn icon(name: &str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href={format!("#icon-{name}")} /></svg> }
}

/// One of the drawings in `static/art/inlay.svg`, on its own.
pub fn emblem(name: &str) -> Html {
    html! { <svg class="emblem" viewBox="-50 -50 100 100" aria-hidden="true"><use href={format!("#{name}")} /></svg> }
}

pub fn piece_emblem(side: Side) -> Html {
    emblem(if side == Side::Light {
        "piece-light"
    } else {
        "piece-dark"
    })
}

/// A person's or a level's emblem from `static/art/levels.svg`, on a disc of the side's colour.
pub fn seal(seat: Seat, side: Side) -> Html {
    let class = if side == Side::Light {
        "seal of-light"
    } else {
        "seal of-dark"
    };
    html! { <svg {class} viewBox="-4 -4 32 32" aria-hidden="true"><use href={format!("#seat-{seat}")} /></svg> }
}
