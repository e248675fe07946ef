//! Each player's name, score and purse.

use std::rc::Rc;

use ur_record::{BestOf, Seat};
use ur_rules::{Event, Side};
use ur_words::{counted, level};
use yew::prelude::*;

use crate::browser::animation::{self, Keyframe};
use crate::browser::focus;
use crate::session::timeline::Timeline;
use crate::session::{Phase, Session, library};
use crate::view::widgets::{each, emblem, piece_emblem, seal};

fn class_of(side: Side) -> &'static str {
    if side == Side::Light { "light" } else { "dark" }
}

pub fn player_name(session: &Session, side: Side) -> String {
    let terms = session.contest().terms();
    library::player_name(terms.seats, &terms.names.0, side)
}

pub fn plate(session: &Session, side: Side) -> Html {
    let (contest, terms) = (session.contest(), session.contest().terms());
    let active = session.active_side() == side && session.phase() != Phase::Over;
    let role = match terms.seats[side] {
        Seat::Bot(bot) if level(bot).is_some() => format!("{side}, {bot}"),
        Seat::Bot(_) => format!("{side}, computer"),
        Seat::Human if terms.lone_human().is_some() || terms.names[side].is_some() => {
            side.to_string()
        }
        Seat::Human => format!("Player {}", side as u8 + 1),
    };
    let (wins, needed) = (contest.wins(side), terms.best_of.wins_needed());
    html! {
        <section class={classes!("plate", class_of(side), active.then_some("active"))} aria-label={side.to_string()}
            aria-current={active.then_some("true")}>
            {match terms.seats[side] {
                seat @ Seat::Bot(bot) if level(bot).is_some() => seal(seat, side),
                _ => piece_emblem(side),
            }}
            <div class="who">
                <strong><bdi>{player_name(session, side)}</bdi></strong>
                <span class="standing">
                    if terms.best_of != BestOf::ONE {
                        <span class="score" role="img" aria-label={format!("{} of {needed}", counted(wins, "win"))}>
                            {each((0..needed).map(|game| html! { <i class={(game < wins).then_some("won")} /> }))}
                        </span>
                    } else if contest.purses().is_none() {
                        <small>{role}</small>
                    }
                    {each(contest.purses().map(|purses| tokens("purse", "Purse", purses.held[side])))}
                </span>
            </div>
        </section>
    }
}

pub fn pool(session: &Session) -> Html {
    session
        .contest()
        .purses()
        .map(|purses| tokens("pool", "Pool", purses.pool))
        .unwrap_or_default()
}

fn tokens(class: &'static str, label: &str, count: u16) -> Html {
    html! { <span class={classes!("tokens", class)}>
        <small class={(class == "purse").then_some("unseen")}>{label}</small><span>{emblem("token")}{count}</span>
    </span> }
}

#[derive(Properties, PartialEq)]
pub struct FineProps {
    pub timeline: Rc<Timeline>,
}

/// A token that crosses from the payer's purse to the other. At rest it has no size.
#[component]
pub fn FineInFlight(FineProps { timeline }: &FineProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), timeline.clone()), |(node, timeline)| {
        let playing = node
            .cast()
            .zip(fine_flight(timeline))
            .and_then(|(token, frames)| animation::play(&token, &frames));
        move || drop(playing)
    });
    html! { <span ref={node} class="fine" aria-hidden="true">{emblem("token")}{format!("+{}", timeline.fine)}</span> }
}

fn fine_flight(timeline: &Timeline) -> Option<[Keyframe; 4]> {
    let (beat, payer) = timeline
        .beats
        .iter()
        .filter(|_| timeline.fine > 0)
        .find_map(|beat| match beat.event {
            Event::Fined { payer } => Some((beat, payer)),
            _ => None,
        })?;
    let at_purse = |side, percent_time: u32, percent_size| {
        let purse = focus::find(&format!(".plate.{} .purse .emblem", class_of(side)))?
            .get_bounding_client_rect();
        Some(Keyframe {
            at: beat.start + beat.length * percent_time / 100,
            x: purse.x() as i32,
            y: purse.y() as i32,
            percent_size,
        })
    };
    let lander = payer.other();
    Some([
        at_purse(payer, 0, 0)?,
        at_purse(payer, 15, 130)?,
        at_purse(lander, 75, 130)?,
        at_purse(lander, 100, 100)?,
    ])
}
