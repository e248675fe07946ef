use ur_protocol::Bot;
use ur_record::{BestOf, Seat};
use ur_rules::{Path, Side};
use ur_words::{rules_title, seat_title};
use yew::prelude::*;

use super::coach::{advice, marks, use_coach};
use super::dock::dock;
use super::ending::ending;
use super::move_list::MoveList;
use super::panels::Panel;
use super::plates::{FineInFlight, plate, pool};
use super::{Message, Seen};
use crate::session::{Action, Input, Phase};
use crate::view::board::{Board, Geometry, Picker};
use crate::view::widgets::{bar, button, each, icon, icon_button, use_upright};

#[derive(Properties, PartialEq)]
pub(super) struct LayoutProps {
    pub seen: Seen,
}

#[component]
pub(super) fn Layout(LayoutProps { seen }: &LayoutProps) -> Html {
    let (session, rules) = (&seen.session, *seen.session.game().rules());
    let geometry = Geometry::new(rules, use_upright());
    let class = classes!(
        "table",
        session.settings().speed.name(),
        (rules.path() == Path::Aseb).then_some("long-board")
    );
    let coach = use_coach(session);
    let announcement = |(number, text): &(u32, String)| html! { <p key={*number}>{text}</p> };
    html! {
        <div {class}>
            {bar(tools(seen))}
            <main>
                <h1 class="unseen">{"The Royal Game of Ur"}</h1>
                {each(Side::BOTH.into_iter().map(|side| plate(session, side)))}
                {pool(session)}
                {advice(seen, &coach)}
                {stage(seen, geometry, marks(session, &geometry, &coach))}
                {dock(seen)}
                {each(session.timeline().map(|timeline| html! { <FineInFlight timeline={timeline.clone()} /> }))}
                if session.phase() == Phase::Over { {ending(seen)} }
                <section class="record" aria-label="Moves"><h2>{"Moves"}</h2><MoveList session={session.clone()} />
                    if !session.game().has_given_throws() {
                        {button("quiet fingerprint", &format!("Dice fingerprint {}…", &session.game().seed().fingerprint()[..12]), seen.on(Message::Open(Some(Panel::Dice))))}
                    }
                </section>
                {stand_in_notice(seen)}
                <div class="unseen" role="log" aria-label="What has happened">{each(session.announcements().map(announcement))}</div>
            </main>
        </div>
    }
}

fn stage(seen: &Seen, geometry: Geometry, marks: Html) -> Html {
    let (session, game) = (&seen.session, seen.session.game());
    let picker = session.draft().zip(game.roll()).filter(|_| session.is_picking()).map(|(draft, roll)| {
        html! {
            <Picker key={session.ticket().number()} {geometry} turn={(*game.position(), roll.throw(), draft.so_far())}
                selection={session.selection().to_vec()} on_pick={seen.input(Input::Pick)} on_ask={seen.input(Input::Ask)} />
        }
    });
    html! {
        <section class="stage" aria-label="Board" data-position={game.position().to_string()}
            onclick={session.may_skip().then(|| seen.input(|_| Input::Proceed))}>
            <p class="unseen">{session.narrator().position(&session.shown())}</p>
            <Board {geometry} position={session.shown()} last_move={session.last_move()} timeline={session.timeline().cloned()}>
                {each(picker)}
                {marks}
            </Board>
        </section>
    }
}

fn tools(seen: &Seen) -> Html {
    let (session, terms) = (&seen.session, seen.session.contest().terms());
    let open = |panel| seen.on(Message::Open(Some(panel)));
    let title = terms
        .rules_name
        .clone()
        .unwrap_or_else(|| rules_title(&terms.rules));
    let (sound_icon, sound_label) = if session.settings().sound {
        ("sound", "Mute")
    } else {
        ("muted", "Unmute")
    };
    let (pause_icon, pause_label) = if session.is_paused() {
        ("resume", "Resume")
    } else {
        ("pause", "Pause")
    };
    html! {
        <>
            <button class="rules-button" type="button" title="The rules in force" onclick={open(Panel::Rules).reform(|_| ())}>
                <span>
                    <span class="unseen">{"Rules: "}</span><bdi>{title}</bdi>
                    if terms.best_of != BestOf::ONE {
                        <small>{format!("Best of {}", terms.best_of.games())}</small>
                    }
                </span>
                {icon("info")}
            </button>
            if terms.humans().next().is_some() {
                {icon_button("undo", "Undo", session.can_undo(), seen.on(Message::Act(Action::Undo)))}
            } else {
                {icon_button(pause_icon, pause_label, true, seen.on(Message::Act(Action::TogglePause)))}
            }
            {icon_button("coach", "Coach", true, open(Panel::Coach))}
            {icon_button("moves", "Moves", true, open(Panel::Moves))}
            {icon_button(sound_icon, sound_label, true, seen.on(Message::ToggleSound))}
            {icon_button("menu", "Menu", true, open(Panel::Menu))}
        </>
    }
}

fn stand_in_notice(seen: &Seen) -> Html {
    let (text, remedy) = match (seen.session.bot_trouble(), seen.session.handicap()) {
        (Some(cause), _) => (
            format!("The computer player stopped working ({cause}). A simpler one is standing in."),
            Some(button("", "Retry", seen.on(Message::Act(Action::RetryBot)))),
        ),
        (None, Some((seat, cause))) => (
            format!(
                "A weaker player is standing in for {}: {cause}.",
                seat_title(seat)
            ),
            (seat == Seat::Bot(Bot::Perfect))
                .then(|| button("", "Solve it", seen.on(Message::Open(Some(Panel::Solve))))),
        ),
        (None, None) => return Html::default(),
    };
    html! { <div class="notice stand-in" role="alert" data-fallback=""><p>{text}</p>{each(remedy)}</div> }
}
