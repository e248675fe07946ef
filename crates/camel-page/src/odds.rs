//! A real table's position, set up by hand, and its exact odds.

use ur_camels::{BadInput, Camel, LAST_SPACE, Leg, Tile};
use ur_page::browser::address;
use ur_page::session::query::{Query, encoded};
use ur_page::view::lab::table;
use ur_page::view::widgets::{TextField, chip, each, edit, segmented, setter};
use ur_words::{capitalised, sentence};
use yew::prelude::*;

use crate::course::{Targets, course};

const FIRST_TRACK: &str = "3:blue,green 4:white 6:orange,yellow";

pub fn from_link(query: &Query) -> Result<Leg, String> {
    let [rolled, tiles] = ["rolled", "tiles"].map(|key| query.text(key).unwrap_or_default());
    // In a link, a plus that was not escaped arrives as a space.
    Leg::parse(
        query.text("track").unwrap_or(FIRST_TRACK),
        rolled,
        &tiles.replace(' ', "+"),
    )
    .map_err(|error| error.to_string())
}

fn link(leg: &Leg) -> String {
    let [track, rolled, tiles] = leg.texts().map(|text| encoded(&text));
    format!("#/camels/odds?track={track}&rolled={rolled}&tiles={tiles}")
}

/// What a tap on a space puts there.
#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Camel(Camel),
    Tile { is_forward: bool },
}

impl Tool {
    /// A tile put where the same one lies takes it away.
    fn apply(self, leg: Leg, space: u8) -> Result<Leg, BadInput> {
        match self {
            Tool::Camel(camel) => leg.with_camel(camel, space),
            Tool::Tile { is_forward }
                if leg.tiles().any(|tile| tile == Tile { space, is_forward }) =>
            {
                Ok(leg.without_tile(space))
            }
            Tool::Tile { is_forward } => leg
                .without_tile(space)
                .with_tile(Tile { space, is_forward }),
        }
    }

    fn label(self) -> String {
        match self {
            Tool::Camel(camel) => capitalised(camel.name()),
            Tool::Tile { is_forward } => format!("Tile {}1", if is_forward { '+' } else { '−' }),
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct OddsProps {
    pub leg: Leg,
}

#[component]
pub fn OddsBoard(props: &OddsProps) -> Html {
    let (state, tool) = (
        use_state(|| (props.leg, None::<BadInput>)),
        use_state(|| Tool::Camel(Camel::Blue)),
    );
    let (leg, in_hand, on_leg) = (state.0, *tool, setter(&state).reform(|leg| (leg, None)));
    use_effect_with(leg, |leg| address::set_hash(&link(leg), true));
    let odds = use_memo(leg, |leg| leg.odds().placings.table());
    let targets = Targets {
        spaces: (1..=LAST_SPACE)
            .map(|space| (space, format!("{} on space {space}", in_hand.label())))
            .collect(),
        on_pick: setter(&state).reform(move |space| {
            in_hand
                .apply(leg, space)
                .map_or_else(|refusal| (leg, Some(refusal)), |leg| (leg, None))
        }),
    };
    let tools = Camel::ALL
        .map(Tool::Camel)
        .into_iter()
        .chain([true, false].map(|is_forward| Tool::Tile { is_forward }));
    let die = |camel: Camel| {
        chip(
            &capitalised(camel.name()),
            leg.has_rolled(camel),
            edit(&state, move |state, is_out| {
                state.0.set_rolled(camel, is_out)
            }),
        )
    };
    let field = |label, which: usize| {
        let read = move |text: &str| {
            let mut texts = leg.texts();
            texts[which] = text.to_owned();
            Leg::parse(&texts[0], &texts[1], &texts[2])
        };
        html! { <TextField {label} value={leg.texts()[which].clone()} on_type={TextField::parsing(&on_leg, read)} /> }
    };
    html! {
        <>
            {course(&leg, [0; 5], Some(targets))}
            <div class="camel-side">
                {segmented("Pick one, then its space. A camel goes on top.", tools.map(|tool| (tool, tool.label())), &in_hand, &setter(&tool))}
                <p class="aside warning" role="status">{each(state.1.as_ref().map(sentence))}</p>
                <div aria-live="polite">{table(&odds)}</div>
                <p class="aside">{"Exact, for the end of this leg. Under each slip are the coins that it brings on average; a roll brings 1."}</p>
                <fieldset class="field"><legend>{"Dice already out"}</legend><div class="chips">{each(Camel::ALL.map(die))}</div></fieldset>
                {field("Track, with each stack from the bottom", 0)}
                {field("Tiles, like +7,-9", 2)}
            </div>
        </>
    }
}
