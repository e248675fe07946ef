//! The counters and the dice. Lengths are in millimetres.

use std::f32::consts::TAU;

use js_sys::Math;
use ur_i18n::{format, t};
use ur_rules::{AnyDice, Die, Rules};
use yew::prelude::*;

use super::board::square_millimetres;
use crate::ui::widgets::{each, symbol_at};

const WIDTH: i32 = 186;
/// A counter covers this much of its square.
const COUNTER_PERCENT: i32 = 68;
const SPINNER_RADIUS: f32 = 62.0;

pub fn draw(rules: &Rules) -> Html {
    let (help, dice) = match rules.any_dice() {
        AnyDice::Marked(dice) => (
            t!("print-dice-help", count = dice.count()),
            nets(dice.count()),
        ),
        AnyDice::Numbered(die) => (t!("print-spinner-help"), spinner(die)),
    };
    html! {
        <>
            <p>{ t!("print-counters-help") }</p>
            { counters(rules) }
            <p>{ help }</p>
            { dice }
        </>
    }
}

/// A row for each side.
fn counters(rules: &Rules) -> Html {
    let pieces = i32::from(rules.options().pieces);
    let size = (square_millimetres(rules) * COUNTER_PERCENT / 100).min(WIDTH / pieces - 1);
    let pitch = (size + 4).min(WIDTH / pieces);
    let mut counters = Vec::new();
    for (row, drawing) in (0..).zip(["#print-light", "#print-dark"]) {
        for column in 0..pieces {
            let x = pitch * column + pitch / 2;
            let y = pitch * row + pitch / 2;
            counters.push(symbol_at(
                drawing,
                format!("translate({x} {y}) scale({size}e-2)"),
            ));
        }
    }
    html! {
        <svg viewBox={format!("0 0 {WIDTH} {}", 2 * pitch)} aria-hidden="true">
            { each(counters) }
        </svg>
    }
}

/// Tetrahedra, unfolded.
fn nets(count: u8) -> Html {
    let nets = (0..i32::from(count)).map(|index| {
        let x = 46 + 93 * (index % 2);
        let y = 4 + 73 * (index / 2);
        symbol_at("#print-die", format!("translate({x} {y})"))
    });
    html! { <svg viewBox={format!("0 0 {WIDTH} 148")} aria-hidden="true">{ each(nets) }</svg> }
}

/// A disc with a sector for each throw, as wide as its chance.
fn spinner(die: Die) -> Html {
    let point = |ways: f32, radius: f32| {
        let angle = f64::from(TAU * ways / die.total() as f32);
        // The browser's sine costs no download.
        [Math::sin(angle), -Math::cos(angle)].map(|part| (10.0 * radius * part as f32) as i32)
    };
    let mut ways_before = 0.0;
    let sectors = die.throws().map(|throw| {
        let weight = f32::from(die.weight(throw));
        let [edge_x, edge_y] = point(ways_before, SPINNER_RADIUS);
        let [x, y] =
            point(ways_before + weight / 2.0, SPINNER_RADIUS + 5.0).map(|part| part.to_string());
        ways_before += weight;
        html! {
            <>
                <path d={format!("M0 0L{edge_x} {edge_y}")} />
                <text {x} {y}>{ format::number(throw, 0) }</text>
            </>
        }
    });
    html! {
        <svg class="spinner" viewBox="-930 -740 1860 1480" aria-hidden="true">
            <circle r={(10 * SPINNER_RADIUS as i32).to_string()} />
            { each(sectors) }
            <circle class="hub" r="12" />
        </svg>
    }
}
