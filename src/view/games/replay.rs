use std::rc::Rc;

use ur_record::{Match, Terms};
use ur_rules::Position;
use ur_words::{Narrator, rules_title};
use yew::prelude::*;

use super::Sharing;
use crate::browser::fresh_seed;
use crate::session::library::pairing;
use crate::view::board::{Board, Geometry};
use crate::view::dice_check::DiceCheck;
use crate::view::widgets::{When, button, icon_button, link_button, page, segmented, typed_text};

#[derive(Properties, PartialEq)]
pub struct ReplayProps {
    pub contest: Rc<Match>,
    /// What to call the button that takes this match up or keeps it, and what it does.
    pub main_action: Option<(&'static str, Callback<()>)>,
    /// Starts another match that grows out of this one.
    pub on_branch: Callback<Match>,
}

#[component]
pub fn Replay(ReplayProps { contest, main_action, on_branch }: &ReplayProps) -> Html {
    // The game of the match, and the turns played of it.
    let place = use_state(|| (contest.games().count() - 1, usize::MAX));
    let (terms, game) =
        (contest.terms(), Rc::new(contest.games().nth(place.0).unwrap_or(contest.game()).clone()));
    let (length, narrator) = (game.turns().len(), Narrator::new(game.rules()));
    let played = place.1.min(length);
    let position = game.turns().get(played).map_or(*game.position(), |turn| turn.before);
    let last = played.checked_sub(1).map(|index| &game.turns()[index]);
    let mut story = last.map_or_else(
        || format!("{} to throw.", position.turn()),
        |turn| {
            format!(
                "{} {}",
                narrator.roll(turn.side(), turn.roll, "mark"),
                narrator.events(&turn.events, game.rules().options().stakes.fine)
            )
        },
    );
    story.extend(
        game.resigned().filter(|_| played == length).map(|side| format!(" {side} resigns.")),
    );

    let go = Callback::from({
        let place = place.clone();
        move |played| place.set((place.0, played))
    });
    let step =
        |name, label, to: usize| icon_button(name, label, to != played, go.reform(move |()| to));
    let pick_game = Callback::from({
        let place = place.setter();
        move |index| place.set((index, usize::MAX))
    });
    let games = (0..contest.games().count()).map(|index| (index, format!("Game {}", index + 1)));
    let content = html! {
        <>
            <section class="replay-board" aria-label="Replay">
                <p class="aside">
                    <bdi>{terms.rules_name.clone().unwrap_or_else(|| rules_title(&terms.rules))}</bdi>{if game.is_assisted { " · Assisted" } else { "" }}
                </p>
                if contest.games().count() > 1 { {segmented("Game of the match", games, &place.0, &pick_game)} }
                <div class="figure" data-position={position.to_string()}>
                    <p class="unseen">{narrator.position(&position)}</p>
                    <Board geometry={Geometry::new(terms.rules, false)} {position} last_move={last.map(|turn| (turn.side(), turn.played))} />
                </div>
                <div class="stepper">
                    {step("back", "Previous turn", played.saturating_sub(1))}
                    <input type="range" aria-label="Turn" min="0" max={length.to_string()} value={played.to_string()}
                        oninput={go.reform(|event| typed_text(event).parse().unwrap_or(0))} />
                    {step("forward", "Next turn", length.min(played + 1))}
                    <small>{format!("{played} of {length}")}</small>
                </div>
                <p class="story" role="status">{story}</p>
                <div class="button-row centred">
                    if let Some((label, on_press)) = main_action { {button("primary", label, on_press.clone())} }
                    if position.winner().is_none() { {button("", "Play on from here", branch(on_branch, terms, position))} }
                    {link_button("quiet", "My games", "#/games")}
                </div>
            </section>
            <div class="replay-side">
                <section><h2>{"Share"}</h2><Sharing terms={terms.clone()} game={game.clone()} {position} /></section>
                <section><h2>{"Dice"}</h2><DiceCheck terms={terms.clone()} game={game.clone()} {on_branch} /></section>
            </div>
        </>
    };
    page(
        "replay",
        &contest.title.clone().unwrap_or_else(|| pairing(terms.seats, &terms.names.0)),
        content,
    )
}

/// A new game from `position`, with new dice.
fn branch(on_branch: &Callback<Match>, terms: &Terms, position: Position) -> Callback<()> {
    let terms = terms.for_one_game();
    on_branch.when(move |()| Some(Match::new(terms.clone(), position, fresh_seed().ok()?)))
}
