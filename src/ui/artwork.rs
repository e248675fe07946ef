use yew::prelude::*;

const DRAWINGS: &str = concat!(
    include_str!("../../static/art/inlay.svg"),
    include_str!("../../static/art/pieces.svg"),
    include_str!("../../static/art/icons.svg"),
    include_str!("../../static/art/levels.svg"),
);

/// The drawings that every board, die and icon refers to.
#[component]
pub fn Artwork() -> Html {
    html! {
        <div class="artwork" aria-hidden="true">{ Html::from_html_unchecked(DRAWINGS.into()) }</div>
    }
}
