//! A race to play or to watch.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use ur_camels::{Action, LAST_SPACE, Tile};
use ur_page::browser::annex::{Hail, report};
use ur_page::browser::focus::{self, Device};
use ur_page::browser::storage;
use ur_page::view::widgets::{Dialog, When, button, each, fold, setter, switch};
use ur_words::sentence;
use yew::prelude::*;

use crate::actions::{Begun, Controls};
use crate::course::{Targets, course};
use crate::keeping::{begin, kept_or_first, use_kept_race};
use crate::players::players;
use crate::seating::NewRace;
use crate::session::Session;
use crate::story::{name, pile_name, told, verdict};

/// Milliseconds at normal speed.
const BOT_PAUSE: u32 = 1100;
const TURNS_TOLD: usize = 4;

const RULES: [&str; 5] = [
    "On your turn, roll or take a slip. A roll moves one camel, with all that it carries, and earns a coin.",
    "A leg ends when all five dice are out. A slip pays its value if its camel then leads, 1 if it is second, and otherwise costs 1. On one space, higher is ahead.",
    "The full rules add a tile, which pays you a coin for each stack that lands on it and sends that stack one forward, or one back and underneath.",
    "They also add secret bets on the race's winner and loser, one card for each camel. Right ones pay 8, 5, 3, 2, then 1, in the order placed; wrong ones cost 1.",
    "The race ends when a camel passes space 16. Most coins wins.",
];

#[derive(Properties, PartialEq)]
pub struct RaceProps {
    pub hail: Callback<Hail>,
}

#[component]
pub fn RaceTable(RaceProps { hail }: &RaceProps) -> Html {
    let first = use_memo((), |()| kept_or_first(hail));
    match &*first {
        Ok(session) => html! { <Racing first={Rc::new(session.clone())} {hail} /> },
        Err(cause) => html! { <p role="alert">{sentence(cause)}</p> },
    }
}

#[derive(Properties, PartialEq)]
struct RacingProps {
    first: Rc<Session>,
    hail: Callback<Hail>,
}

#[component]
fn Racing(RacingProps { first, hail }: &RacingProps) -> Html {
    let ((session, keep), begun) = (
        use_kept_race(first.clone(), hail),
        use_state_eq(|| None::<Begun>),
    );
    let (shows_odds, is_paused, is_seating) = (
        use_state(|| false),
        use_state(|| false),
        use_state(|| false),
    );
    let on_act = keep.when({
        let session = session.clone();
        move |action: Action| {
            let mut changed = Session::clone(&session);
            changed.act(action).ok().map(|()| changed)
        }
    });
    use_effect_with(session.clone(), {
        let begun = begun.setter();
        move |_| begun.set(None)
    });
    use_effect_with((Rc::clone(&session), *is_paused || *is_seating), {
        let on_act = on_act.clone();
        move |(session, is_held)| {
            let (bot, session) = (session.bot_to_act().filter(|_| !is_held), session.clone());
            let timer = bot.map(|bot| {
                Timeout::new(storage::settings().speed.scale(BOT_PAUSE), move || {
                    on_act.emit(bot.strategy().choose(session.race().view()))
                })
            });
            move || drop(timer)
        }
    });
    use_effect_with((*begun, session.events().len()), |(begun, _)| {
        keep_focus(*begun)
    });

    let (table, view) = (session.race().table(), session.race().view());
    let odds = use_memo((table.leg, *shows_odds), |(leg, is_wanted)| {
        is_wanted.then(|| leg.odds().placings)
    });
    let is_mine = session.bot_to_act().is_none() && !table.is_over();
    let targets = if let Some(Begun::Tile { is_forward }) = *begun {
        let free =
            (1..=LAST_SPACE).filter(|&space| table.with_tile(Tile { space, is_forward }).is_ok());
        let on_pick = on_act.reform(move |space| Action::Tile(Tile { space, is_forward }));
        Some(Targets {
            spaces: free
                .map(|space| (space, format!("Put the tile on space {space}")))
                .collect(),
            on_pick,
        })
    } else {
        None
    };
    let status = match (*begun, name(&session, table.turn)) {
        _ if table.is_over() => verdict(&session),
        (Some(Begun::Tile { .. }), _) => "Pick a space for your tile.".to_owned(),
        (Some(Begun::Bet(pile)), _) => format!("Which camel will be the {}?", pile_name(pile)),
        (_, name) if name == "You" => "Your turn: roll, or take a slip.".to_owned(),
        (_, name) => format!("{name}'s turn."),
    };
    let first_told = session
        .events()
        .len()
        .saturating_sub(TURNS_TOLD.max(table.players.len()));
    let story = session
        .events()
        .iter()
        .enumerate()
        .skip(first_told)
        .map(|(key, events)| html! { <p {key}>{told(&session, events)}</p> });
    let on_start = Callback::from({
        let (is_seating, is_paused, hail) = (is_seating.setter(), is_paused.setter(), hail.clone());
        move |(rules, seats)| {
            report(
                &hail,
                begin(rules, seats)
                    .map(|fresh| keep.emit(fresh))
                    .map_err(sentence),
            );
            is_paused.set(false);
            is_seating.set(false);
        }
    });
    let (has_people, paused) = (session.saved().seats.contains(&None), *is_paused);
    html! {
        <>
            {course(&table.leg, table.pips, targets)}
            <div class="camel-side">
                <p class="camel-status" role="status" tabindex="-1" data-result={table.is_over().then_some("")}>{status}</p>
                if !table.is_over() && has_people {
                    {Controls { view, is_mine, begun: *begun, odds: Option::as_ref(&odds), on_begin: setter(&begun), on_act }.draw()}
                }
                {players(&session)}
                <div class="camel-log" role="log" aria-label="What has happened">{each(story)}</div>
                <div class="button-row">
                    {button(if table.is_over() { "primary" } else { "" }, "New race", setter(&is_seating).reform(|()| true))}
                    if !table.is_over() && !has_people { {button("", if paused { "Go on" } else { "Pause" }, setter(&is_paused).reform(move |()| !paused))} }
                </div>
                <div>
                    if has_people { {switch("Show what each slip is worth", *shows_odds, setter(&shows_odds))} }
                    {fold("How to play", each(RULES.map(|rule| html! { <p class="aside">{rule}</p> })))}
                </div>
            </div>
            if *is_seating {
                <Dialog title="New race" on_close={setter(&is_seating).reform(|()| false)}><NewRace last={session.saved().clone()} {on_start} /></Dialog>
            }
        </>
    }
}

/// Takes a keyboard player to the next thing to pick.
fn keep_focus(begun: Option<Begun>) {
    let wanted: &[&str] = match begun {
        Some(Begun::Tile { .. }) => &[".course [data-choice]"],
        Some(Begun::Bet(_)) => &[".cards [data-choice]"],
        None if focus::is_loose() => &[".actions .primary", ".camel-status"],
        None => &[],
    };
    if focus::last_device() == Some(Device::Keyboard) {
        wanted
            .iter()
            .find_map(|selector| focus::find(selector))
            .inspect(focus::give);
    }
}
