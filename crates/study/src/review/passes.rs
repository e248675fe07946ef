//! Has a game appraised: quickly first, then again as thoroughly as the master plays.

use std::rc::Rc;

use ur_coach::review::{Appraised, Ledger};
use ur_page::browser::thinker::Thinker;
use ur_page::view::ask::use_task;
use ur_protocol::Source;
use ur_record::Game;
use yew::prelude::*;

use crate::past_games::{appraisal_of, ledger_of};

const QUICK_TURNS_AT_A_TIME: usize = 64;
const THOROUGH_TURNS_AT_A_TIME: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Pass {
    First,
    Refining,
    Done,
    Failed(String),
}

#[derive(PartialEq)]
pub struct Findings {
    pub appraised: Appraised,
    pub ledger: Ledger,
}

#[hook]
pub fn use_findings(game: Rc<Game>) -> (Pass, Option<Rc<Findings>>) {
    let state = use_state(|| (Pass::First, None));
    let state_setter = state.setter();
    use_task((), move |()| async move {
        let mut known = None;
        let show = |pass, known: &Option<Appraised>| {
            let findings = known.clone().map(|appraised| {
                Rc::new(Findings {
                    ledger: ledger_of(&game, &appraised),
                    appraised,
                })
            });
            state_setter.set((pass, findings));
        };
        let ended = appraise(&game, &mut known, &show).await;
        show(ended.map_or_else(Pass::Failed, |()| Pass::Done), &known);
    });
    (*state).clone()
}

async fn appraise(
    game: &Game,
    known: &mut Option<Appraised>,
    show: &impl Fn(Pass, &Option<Appraised>),
) -> Result<(), String> {
    let (thinker, length) = (Thinker::default(), game.turns().len());
    let stretches = |size| {
        (0..length.max(1))
            .step_by(size)
            .map(move |first| first..length.min(first + size))
    };
    for turns in stretches(QUICK_TURNS_AT_A_TIME) {
        let found = thinker
            .answer(&appraisal_of(game, turns.clone(), true))
            .await?;
        known
            .get_or_insert(Appraised {
                turns: Vec::new(),
                ..found
            })
            .turns
            .extend(found.turns);
        show(
            if turns.end < length {
                Pass::First
            } else {
                Pass::Refining
            },
            known,
        );
    }
    for turns in stretches(THOROUGH_TURNS_AT_A_TIME) {
        let Some(appraised) = known.as_mut().filter(|known| known.source != Source::Table) else {
            break;
        };
        let found = thinker
            .answer(&appraisal_of(game, turns.clone(), false))
            .await?;
        appraised.turns.splice(turns, found.turns);
        show(Pass::Refining, known);
    }
    Ok(())
}
