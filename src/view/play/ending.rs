use ur_record::{BestOf, Game};
use ur_rules::{Event, Side};
use ur_words::counted;
use yew::prelude::*;

use super::panels::Panel;
use super::plates::player_name;
use super::{Message, Seen};
use crate::session::plan::Plan;
use crate::view::widgets::{button, each, emblem, link_button};

pub(super) fn ending(seen: &Seen) -> Html {
    let (session, contest, game) = (&seen.session, seen.session.contest(), seen.session.game());
    let Some(winner) = game.winner() else {
        return Html::default();
    };
    let margin = match game.resigned() {
        Some(side) => format!("{}.", session.does(side, "resign")),
        None => {
            let unfinished =
                game.rules().options().pieces - game.position().pieces(winner.other()).finished();
            format!(
                "By {}, after {}.",
                counted(unfinished, "piece"),
                counted(game.turns().len() as u64, "throw")
            )
        }
    };
    let row = |title: &str, figure: &dyn Fn(Side) -> String| {
        html! { <tr><th scope="row">{title}</th>{each(Side::BOTH.map(|side| html! { <td>{figure(side)}</td> }))}</tr> }
    };
    let heading = |side| html! { <th scope="col">{player_name(session, side)}</th> };
    let moving_up = Plan::moving_up(contest);
    let next = if contest.awaits_next_game() {
        "Next game"
    } else {
        "Rematch"
    };
    html! {
        <section class="ending" aria-label="Result" data-result={winner.to_string().to_lowercase()}>
            <div class="medal">{emblem("rosette-flower")}</div>
            <h2 tabindex="-1">{session.verdict()}</h2>
            <p>{margin}{if game.is_assisted { " Assisted." } else { "" }}</p>
            <table>
                <thead><tr><td />{each(Side::BOTH.map(heading))}</tr></thead>
                <tbody>
                    if contest.terms().best_of != BestOf::ONE { {row("Games won", &|side| contest.wins(side).to_string())} }
                    {each(contest.purses().map(|purses| row("Tokens", &|side| purses.held[side].to_string())))}
                    {row("Captures", &|side| captures(game, side).to_string())}
                    {row("Average throw", &|side| average_throw(game, side))}
                </tbody>
            </table>
            {each(moving_up.clone().map(|(plan, level)| html! {
                <div class="move-up">
                    <p>{"Ready for a stronger opponent?"}</p>
                    {button("primary", &format!("Play {}", level.name), seen.on(Message::Start(Box::new(plan))))}
                </div>
            }))}
            <div class="button-row centred">
                {button(if moving_up.is_some() { "" } else { "primary" }, next, seen.on(Message::NextGame(session.ticket())))}
                {link_button("", "New game", "#/new")}
            </div>
            <div class="button-row centred afterwards">
                {link_button("quiet", "Review the game", &seen.review_link())}
                {button("quiet", "Check the dice", seen.on(Message::Open(Some(Panel::Dice))))}
            </div>
        </section>
    }
}

fn captures(game: &Game, side: Side) -> u32 {
    let taken = |event: &Event| match *event {
        Event::Captured { owner, count, .. } if owner != side => u32::from(count),
        _ => 0,
    };
    game.turns()
        .iter()
        .flat_map(|turn| &turn.events)
        .map(taken)
        .sum()
}

fn average_throw(game: &Game, side: Side) -> String {
    let throws: Vec<_> = game.throws_of(side).map(usize::from).collect();
    let tenths = (throws.iter().sum::<usize>() * 10 + throws.len() / 2).checked_div(throws.len());
    tenths.map_or_else(
        || "–".to_owned(),
        |tenths| format!("{}.{}", tenths / 10, tenths % 10),
    )
}
