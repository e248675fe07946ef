//! The track, drawn round the pyramid.

use ur_camels::{Camel, LAST_SPACE, Leg, Tile};
use ur_page::browser::animation::{self, Keyframe};
use ur_page::browser::focus;
use ur_page::view::widgets::{When, each};
use yew::prelude::*;

use crate::story::standing;

const DRAWINGS: &str = include_str!("../../../static/art/camels.svg");
/// How much higher each camel of a stack stands.
const RISE: i32 = 21;
const MILLIS_TO_MOVE: u32 = 600;

/// The centre of a space. They run clockwise from the top left corner; past the line is inside the ring.
fn centre(space: u8) -> (i32, i32) {
    let (side, along) = ((space - 1) / 4, i32::from((space - 1) % 4));
    let (column, row) = match side {
        0 => (along, 0),
        1 => (4, along),
        2 => (4 - along, 4),
        3 => (0, 4 - along),
        _ => return (152, 162),
    };
    (50 + 100 * column, 50 + 100 * row)
}

fn place((x, y): (i32, i32)) -> String {
    format!("translate({x} {y})")
}

pub fn initial(camel: Camel) -> String {
    camel.name()[..1].to_uppercase()
}

pub fn camel_icon(camel: Camel) -> Html {
    html! { <svg class={classes!("camel-icon", camel.name())} viewBox="-42 -36 84 62" aria-hidden="true"><use href="#camel" /></svg> }
}

/// Spaces that may be picked, each with its name.
pub struct Targets {
    pub spaces: Vec<(u8, String)>,
    pub on_pick: Callback<u8>,
}

/// `pips` has what each die that is out showed, or 0 if that is not known.
pub fn course(leg: &Leg, pips: [u8; 5], targets: Option<Targets>) -> Html {
    let track = leg.track();
    let space = |space: u8| {
        html! {
            <g transform={place(centre(space))}><use href="#sand" /><text class="number" x="-33" y="-33">{space}</text></g>
        }
    };
    let tile = |Tile { space, is_forward }| {
        html! {
            <g transform={place(centre(space))}>
                <use href={if is_forward { "#oasis" } else { "#mirage" }} /><text class="on-tile" y="16">{if is_forward { "+1" } else { "−1" }}</text>
            </g>
        }
    };
    let camel = |camel: Camel| {
        let ((x, y), space) = (centre(track.space(camel)), track.space(camel));
        let at = (x + 4, y + 22 - RISE * i32::from(track.height(camel)));
        html! { <Runner key={camel.name()} {camel} {at} faces_left={(9..=12).contains(&space)} /> }
    };
    let mut from_the_ground = Camel::ALL;
    from_the_ground.sort_by_key(|&camel| track.height(camel));
    let die = |camel: Camel| {
        html! {
            <g class={classes!("pyramid-die", camel.name(), leg.has_rolled(camel).then_some("out"))} transform={place((146 + 52 * camel as i32, 362))}>
                <rect x="-21" y="-21" width="42" height="42" rx="9" />
                <text>{if pips[camel as usize] > 0 { pips[camel as usize].to_string() } else { initial(camel) }}</text>
            </g>
        }
    };
    let targets = targets.map(|Targets { spaces, on_pick }| {
        each(spaces.into_iter().map(|(space, label)| {
            let onkeydown = on_pick.when(move |event: KeyboardEvent| {
                focus::follow_arrows(&event, ".course [role=button]");
                focus::is_press(&event).then_some(space)
            });
            html! {
                <rect class="space-target" transform={place(centre(space))} x="-46" y="-46" width="92" height="92" rx="8" role="button" tabindex="0"
                    aria-label={label} data-choice={format!("space-{space}")} onclick={on_pick.reform(move |_| space)} {onkeydown} />
            }
        }))
    });
    html! {
        <section class="course" aria-label="Track" data-track={track.to_string()}>
            <div class="artwork" aria-hidden="true">{Html::from_html_unchecked(DRAWINGS.into())}</div>
            <p class="unseen">{standing(leg)}</p>
            <svg role="none" viewBox="-20 -20 540 552">
                <g aria-hidden="true">
                    <use href="#course" />
                    {each((1..=LAST_SPACE).map(space))}
                    <use href="#finish-line" />
                    {each(leg.tiles().map(tile))}
                    {each(Camel::ALL.map(die))}
                    {each(from_the_ground.map(camel))}
                </g>
                {each(targets)}
            </svg>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct RunnerProps {
    camel: Camel,
    at: (i32, i32),
    faces_left: bool,
}

/// A camel, which leaps to its place from wherever it last stood.
#[component]
fn Runner(
    &RunnerProps {
        camel,
        at,
        faces_left,
    }: &RunnerProps,
) -> Html {
    let (node, last) = (use_node_ref(), use_mut_ref(|| at));
    use_effect_with((node.clone(), at), move |(node, at)| {
        let from = last.replace(*at);
        let frame = |halves: u32, (x, y)| Keyframe {
            at: MILLIS_TO_MOVE * halves / 2,
            x,
            y,
            percent_size: 100,
        };
        let frames = [
            frame(0, from),
            frame(1, (from.0.midpoint(at.0), from.1.midpoint(at.1) - 30)),
            frame(2, *at),
        ];
        let playing = node
            .cast()
            .filter(|_| from != *at)
            .and_then(|element| animation::play(&element, &frames));
        move || drop(playing)
    });
    html! {
        <g ref={node} class={classes!("camel", camel.name())} transform={place(at)}>
            <use href="#camel" transform={faces_left.then_some("scale(-1 1)")} /><text x={if faces_left { "6" } else { "-6" }} y="-2">{initial(camel)}</text>
        </g>
    }
}
