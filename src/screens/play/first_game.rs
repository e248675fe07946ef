//! The tips that teach a newcomer's first game.

use ur_i18n::t;
use ur_session::first_game::current_tip;
use ur_session::library::Entry;
use ur_session::play::Phase;
use ur_session::tips::{SeenTips, Tip};
use yew::prelude::*;

use super::{PlayContext, distant};
use crate::app::use_stored;
use crate::platform::library;
use crate::ui::board::{Scene, path_line};
use crate::ui::widgets::{icon, icon_button, keyed};

pub(super) struct Teaching {
    tip: Option<Tip>,
    pieces: u8,
    /// Whether the player is picking their first move, for which they must read the dice.
    is_first_pick: bool,
    uses_coins: bool,
    on_dismiss: Callback<()>,
}

#[hook]
pub(super) fn use_teaching(play: &PlayContext) -> Teaching {
    let session = &play.session;
    let stored = use_stored::<SeenTips>();
    // A tip counts as seen once it is shown, so this game goes by what had been seen before it came on screen.
    let seen_before = use_state(|| to_pass_over(&stored));
    let has_notice = match play.distant() {
        Some(open) => distant::notice(play, open).is_some() || session.is_abandoned(),
        None => session.fallback().is_some() || play.app.saved_id.is_none(),
    };
    let has_room = !session.settings().coach.any() && !has_notice && session.phase() != Phase::Over;
    let tip = current_tip(session.config(), session.game(), &seen_before).filter(|_| has_room);
    use_effect_with(tip, {
        let stored = stored.clone();
        move |&tip| {
            if let Some(tip) = tip {
                stored.change_quietly(|seen| seen.insert(tip));
            }
        }
    });
    let on_dismiss = Callback::from(move |()| {
        stored.change_quietly(insert_all);
        seen_before.set(with_all(SeenTips::default()));
    });
    let mut turns = session.game().turns().iter();
    let has_moved = turns.any(|turn| turn.side() == play.own_side() && !turn.played.is_pass());
    Teaching {
        tip,
        pieces: session.game().rules().options().pieces,
        is_first_pick: session.is_picking() && !has_moved,
        uses_coins: session.settings().coins,
        on_dismiss,
    }
}

/// Someone who has finished a game needs none of the tips.
fn to_pass_over(seen: &SeenTips) -> SeenTips {
    let has_unseen = Tip::OF_FIRST_GAME.iter().any(|&tip| !seen.contains(tip));
    if has_unseen
        && library::list().is_ok_and(|library| library.entries.iter().any(Entry::has_finished_game))
    {
        with_all(seen.clone())
    } else {
        seen.clone()
    }
}

fn insert_all(seen: &mut SeenTips) {
    Tip::OF_FIRST_GAME
        .into_iter()
        .for_each(|tip| seen.insert(tip));
}

fn with_all(mut seen: SeenTips) -> SeenTips {
    insert_all(&mut seen);
    seen
}

impl Teaching {
    pub(super) fn tip(&self) -> Html {
        let text = match self.tip {
            Some(Tip::Goal) if self.is_first_pick => t!("tip-dice", coins = self.uses_coins),
            Some(Tip::Goal) => t!("tip-goal", pieces = self.pieces),
            Some(Tip::Rosette) => t!("tip-rosette"),
            Some(Tip::Capture) => t!("tip-capture"),
            Some(Tip::SafeSquare) => t!("tip-safe-square"),
            Some(Tip::ExactFinish) => t!("tip-exact-finish"),
            Some(Tip::Backup) | None => return Html::default(),
        };
        html! {
            <section class="tip" aria-label={t!("tip")}>
                { icon("learn") }
                <p role="status">{ keyed(text.clone(), html! { <span>{ text }</span> }) }</p>
                { icon_button("close", t!("tip-dismiss"), self.on_dismiss.clone()) }
            </section>
        }
    }

    /// The player's path, for as long as the tip speaks of it.
    pub(super) fn path(&self, play: &PlayContext, scene: &Scene) -> Html {
        let session = &play.session;
        let side = play.own_side();
        html! {
            if self.tip == Some(Tip::Goal) {
                <g
                    class={classes!("first-path", (!session.may_throw()).then_some("faint"))}
                    aria-hidden="true"
                >
                    { path_line(&scene.geometry, side) }
                </g>
            }
        }
    }
}
