use ur_record::Roll;
use ur_rules::{Dice, Draft, Rules, Step};
use yew::prelude::*;

use super::board::{Board, Geometry, path_line, route_preview};
use super::dice::dice;
use crate::view::widgets::{button, each, link_button, page};

#[derive(Properties, PartialEq)]
pub struct LearnProps {
    pub unfinished: bool,
    pub on_play: Callback<()>,
}

#[component]
pub fn Learn(props: &LearnProps) -> Html {
    let throw = html! {
        <div class="sample-throw">{dice(Roll::from_bits(Dice::Four, 0b1101).faces(), false)}<span class="total">{"3"}</span></div>
    };
    let steps = [
        (
            "Race",
            "Bring all seven of your pieces along the path and off the board before your opponent does. \
            The middle row is shared.",
            picture("7::0/7::0 L", None),
        ),
        (
            "Throw",
            "Each die has two marked tips. Count the marks that point up: 0 to 4. A 2 is the most common, \
            and a 0 passes.",
            throw,
        ),
        (
            "Move",
            "Move one piece by that many squares, or bring on a new one. You may pass over pieces, but not \
            land on your own.",
            picture("6:2:0/6:3:0 L", Some((0, 3))),
        ),
        (
            "Capture",
            "Land on your opponent in the middle row, and that piece has to start again.",
            picture("5:2,7:0/5:3,10:0 L", Some((7, 3))),
        ),
        (
            "Rosettes",
            "Land on a rosette to throw again. A piece on one cannot be captured, so the middle rosette \
            is worth holding.",
            picture("5:1,6:0/5:2,11:0 L", Some((6, 2))),
        ),
        (
            "Finish",
            "A piece leaves the board only on the exact throw. The first to finish all seven wins.",
            picture("0:13:6/1:9:5 L", Some((13, 2))),
        ),
    ];
    let step = |(title, text, picture)| html! { <li><div class="figure" aria-hidden="true">{picture}</div><h2>{title}</h2><p>{text}</p></li> };
    let content = html! {
        <>
            <ol class="lessons">{each(steps.into_iter().map(step))}</ol>
            <div class="button-row centred">
                if props.unfinished {
                    {link_button("primary large", "Continue my game", "#/play")}
                } else {
                    {button("primary large", "Play", props.on_play.clone())}
                }
            </div>
        </>
    };
    page("", "How to play", content)
}

/// A position with one piece's move by a throw drawn on it, or else with the whole path.
fn picture(position: &str, shown: Option<(Step, u8)>) -> Html {
    let rules = Rules::default();
    let (geometry, Ok(position)) = (Geometry::new(rules, false), rules.parse_position(position))
    else {
        return Html::default();
    };
    let drawing = match shown {
        Some((from, throw)) => {
            let draft = Draft::new(&rules, &position, throw);
            let parts: Vec<_> =
                draft.offers().into_iter().filter(|part| part.from == from).collect();
            route_preview(&geometry, &draft, &parts)
        }
        None => path_line(&geometry, position.turn()),
    };
    html! { <Board {geometry} {position}>{drawing}</Board> }
}
