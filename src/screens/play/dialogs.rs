//! The dialogs that open over a game.

use std::rc::Rc;

use ur_i18n::{Localize, t, t_for};
use ur_rules::{BySide, Side};
use ur_session::play::Action;
use yew::prelude::*;

use super::coach::Chances;
use super::menu::menu;
use super::move_list::MoveList;
use super::{PlayContext, PlayProps, distant};
use crate::screens::common::dice_check::DiceReport;
use crate::screens::common::rules_text::topics;
use crate::screens::common::scene::{geometry, use_orientation};
use crate::screens::common::settings_form::coach_settings;
use crate::screens::common::sharing::Sharing;
use crate::screens::common::solve_panel::SolvePanel;
use crate::ui::board::diagram;
use crate::ui::hooks::CallbackExt;
use crate::ui::widgets::{Dialog, button, each};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PlayDialog {
    Menu,
    Rules,
    Moves,
    Resign,
    Coach,
    Chances,
    Solve,
    Dice,
    Share,
    Say,
    Connection,
    Abandon,
}

impl PlayDialog {
    pub(super) fn view(self, play: &PlayContext) -> Html {
        html! {
            <Dialog
                key={self as u8}
                title={self.title(play)}
                on_close={play.set_dialog.with(None)}
            >
                { self.content(play) }
            </Dialog>
        }
    }

    fn title(self, play: &PlayContext) -> String {
        match self {
            PlayDialog::Menu => t!("menu"),
            PlayDialog::Rules => play.session.config().rules.localize(),
            PlayDialog::Moves => t!("moves"),
            PlayDialog::Resign => t!("resign-title"),
            PlayDialog::Coach => t!("coach"),
            PlayDialog::Chances => t!("chances"),
            PlayDialog::Solve => t!("solve-this-game"),
            PlayDialog::Dice => t!("dice-title"),
            PlayDialog::Share => t!("share"),
            PlayDialog::Say => t!("say-title"),
            PlayDialog::Connection => t!("connection"),
            PlayDialog::Abandon => t!("distant-end-title"),
        }
    }

    fn content(self, play: &PlayContext) -> Html {
        let config = play.session.config();
        let game = play.session.game();
        match self {
            PlayDialog::Menu => menu(play),
            PlayDialog::Rules => html! { <Rulebook play={play.clone()} /> },
            PlayDialog::Moves => html! { <MoveList play={play.clone()} /> },
            PlayDialog::Resign => resign(play),
            PlayDialog::Coach => coach(play),
            PlayDialog::Chances => html! { <Chances play={play.clone()} /> },
            PlayDialog::Solve => html! { <SolvePanel rules={config.rules} /> },
            PlayDialog::Dice => {
                let series = play.distant().and_then(|open| open.game.series());
                html! {
                    <DiceReport
                        record={Rc::new(play.session.record().clone())}
                        game={Rc::new(game.clone())}
                        proofs={series.map(|series| BySide::from_fn(|side| series.dice_proof(side)))}
                    />
                }
            }
            PlayDialog::Say => each(
                play.distant()
                    .map(|open| distant::say_dialog(play, &open.game)),
            ),
            PlayDialog::Connection => each(
                play.distant()
                    .map(|open| distant::connection_dialog(play, open)),
            ),
            PlayDialog::Abandon => distant::abandon_dialog(play),
            PlayDialog::Share => {
                html! {
                    <Sharing
                        config={config.clone()}
                        game={Rc::new(game.clone())}
                        started={play.session.record().started}
                        position={*game.position()}
                    />
                }
            }
        }
    }
}

/// Closes the dialog, and sends an action to the session.
pub(super) fn close_and_act(play: &PlayContext, action: Action) -> Callback<()> {
    let set_dialog = play.set_dialog.clone();
    play.act(action).reform(move |()| set_dialog.emit(None))
}

fn coach(play: &PlayContext) -> Html {
    html! {
        <>
            { coach_settings(&play.app) }
            if play.session.game().winner().is_none() {
                <div class="button-row">
                    { button("", t!("coach-one-hint"), play.open(PlayDialog::Chances)) }
                </div>
            }
        </>
    }
}

#[component]
fn Rulebook(PlayProps { play }: &PlayProps) -> Html {
    let orientation = use_orientation();
    let orientation = play.seen_from_own_side(orientation);
    let side = play.own_side();
    let rules = play.session.game().rules();
    html! {
        <>
            <figure>
                { diagram(geometry(rules, orientation), side) }
                <figcaption>{ t!("rules-diagram", light = side == Side::Light) }</figcaption>
            </figure>
            { topics(rules) }
        </>
    }
}

/// With two people, each has a button of their own.
fn resign(play: &PlayContext) -> Html {
    let players = &play.narrator.players;
    let sides: Vec<Side> = Side::BOTH
        .into_iter()
        .filter(|&side| play.session.may_resign(side))
        .collect();
    let outcome = match sides[..] {
        [side] => t_for!(players[side.other()], "resign-outcome"),
        _ => t!("resign-who"),
    };
    let buttons = sides.iter().map(|&side| {
        let label = if sides.len() == 1 {
            t!("resign")
        } else {
            t_for!(players[side], "resign-named")
        };
        button("primary", label, close_and_act(play, Action::Resign(side)))
    });
    html! {
        <>
            <p>{ outcome }</p>
            <div class="button-row">
                { each(buttons) }
                { button("", t!("resign-cancel"), play.set_dialog.with(None)) }
            </div>
        </>
    }
}
