//! The game in sum: the verdict, the ledger and the moments that decided it.

use ur_coach::review::{Account, Ledger, matching_level};
use ur_page::session::library::player_name;
use ur_page::view::widgets::{each, piece_emblem};
use ur_record::{Game, MatchConfig};
use ur_rules::Side;
use ur_words::{Narrator, bot_title, points};
use yew::prelude::*;

pub fn verdict(terms: &MatchConfig, ledger: &Ledger) -> String {
    match terms.lone_human() {
        Some(side) => ledger.verdict(side, &player_name(terms.seats, &terms.names.0, side)),
        None => ledger.verdict(Side::Light, "Light"),
    }
}

/// In tenths of a point, rounded so that the lines as shown add up to the last as shown.
fn rounded(lines: &[f64]) -> Vec<i64> {
    let mut tenths: Vec<_> = lines
        .iter()
        .map(|line| (line * 1e3).round() as i64)
        .collect();
    let excess = tenths.iter().sum::<i64>() - (lines.iter().sum::<f64>() * 1e3).round() as i64;
    // Luck is the least exact figure in a reader's mind, so it takes up the rounding.
    tenths[1] -= excess;
    tenths
}

pub fn ledger_table(game: &Game, ledger: &Ledger) -> Html {
    let [light, dark] = ledger.accounts.0;
    let mut lines = vec![
        ("Light's chance at the start", ledger.start),
        ("Light's luck", light.luck),
        ("Dark's luck, reversed", -dark.luck),
        ("Light's errors", -light.lost),
        ("Dark's errors", dark.lost),
    ];
    lines.extend(
        game.resigned()
            .map(|_| ("Given up by resigning", dark.resigned - light.resigned)),
    );
    let tenths = rounded(&lines.iter().map(|line| line.1).collect::<Vec<_>>());
    let row = |title: &str, tenths: i64, is_signed: bool| {
        let sign = if tenths < 0 {
            "−"
        } else if is_signed && tenths > 0 {
            "+"
        } else {
            ""
        };
        html! { <tr><th scope="row">{title}</th><td>{format!("{sign}{}.{}", tenths.abs() / 10, tenths.abs() % 10)}</td></tr> }
    };
    let result = game
        .winner()
        .map_or("Light's chance now".to_owned(), |winner| {
            format!("Result: {winner} wins")
        });
    html! {
        <table class="sums ledger">
            <caption>{"In points of Light's chance"}</caption>
            <tbody>{each(lines.iter().zip(&tenths).enumerate().map(|(place, (line, &tenths))| row(line.0, tenths, place > 0)))}</tbody>
            <tfoot>{row(&result, tenths.iter().sum(), false)}</tfoot>
        </table>
    }
}

pub fn hundredths(chance: f64) -> String {
    format!("{:.2}", 100.0 * chance)
}

pub fn accuracy(terms: &MatchConfig, ledger: &Ledger) -> Html {
    let row = |title: &str, figure: &dyn Fn(&Account) -> Option<String>| {
        let cell = |account| html! { <td>{figure(account).unwrap_or_else(|| "–".to_owned())}</td> };
        html! { <tr><th scope="row">{title}</th>{each(ledger.accounts.0.iter().map(cell))}</tr> }
    };
    let heading = |side| html! { <th scope="col"><bdi>{player_name(terms.seats, &terms.names.0, side)}</bdi></th> };
    html! {
        <table class="sums">
            <thead><tr><td />{each(Side::BOTH.map(heading))}</tr></thead>
            <tbody>
                {row("Decisions", &|account| Some(account.decisions.to_string()))}
                {row("Points lost in each", &|account| account.lost_per_decision().map(hundredths))}
                {row("Played like", &|account| account.lost_per_decision().map(|lost| bot_title(matching_level(lost))))}
            </tbody>
        </table>
    }
}

pub fn moments(game: &Game, ledger: &Ledger, go: &Callback<usize>) -> Html {
    let moment = |index: usize| {
        let (turn, entry) = (&game.turns()[index], ledger.entries[index]);
        let (text, swing) = match entry.luck {
            luck if entry.lost > luck.abs() / 2.0 => (
                format!(
                    "errs: {}",
                    Narrator::new(game.rules()).brief(entry.side, turn.played)
                ),
                -entry.lost,
            ),
            luck => (
                format!(
                    "throws {} {}",
                    if luck > 0.0 { "a lucky" } else { "an unlucky" },
                    turn.roll.throw()
                ),
                luck,
            ),
        };
        html! {
            <li><button type="button" onclick={go.reform(move |_| index)}>
                {piece_emblem(entry.side)}<span>{format!("{} {text} ", entry.side)}<small>{format!("turn {}", index + 1)}</small></span>
                <b>{if swing > 0.0 { " +" } else { " −" }}{points(swing as f32)}</b>
            </button></li>
        }
    };
    let moments = ledger.moments();
    html! { if !moments.is_empty() { <section><h2>{"Deciding moments"}</h2><ul class="turns">{each(moments.into_iter().map(moment))}</ul></section> } }
}

#[cfg(test)]
mod tests {
    #[test]
    fn rounded_lines_still_add_up() {
        assert_eq!(
            super::rounded(&[0.51544, 0.30044, 0.10044, 0.08368]),
            [515, 301, 100, 84]
        );
    }
}
