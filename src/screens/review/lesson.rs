//! The turn on show as a lesson: what was played, what was better and why, and another try at it.

use std::rc::Rc;

use ur_coach::Evaluation;
use ur_i18n::{format, t, t_for};
use ur_protocol::Grade;
use ur_record::Turn;
use ur_rules::Move;
use ur_session::play::{Status, Win};
use ur_session::puzzles::{PuzzlePosition, PuzzleProgress};
use ur_session::review::ranking_request;
use yew::prelude::*;

use super::game_review::ReviewContext;
use super::turns::{appraisal, grade_chip};
use crate::app::{AppContext, StoredHandle, use_response, use_stored};
use crate::screens::common::coaching::{RankedMoves, merits};
use crate::screens::common::move_board::{MoveBoard, PlayedMove};
use crate::screens::common::scene::{flat, scene, spoken_position};
use crate::screens::common::star::star_button;
use crate::ui::board::{Board, arrows};
use crate::ui::hooks::{CallbackExt, setter};
use crate::ui::widgets::{button, each, fold};

const MOVES_COMPARED: usize = 4;

/// Another try at the turn on show.
#[derive(Clone, Copy, PartialEq)]
enum Retry {
    Open,
    Tried(Move),
}

pub struct Lesson {
    /// The turns to learn from, worst first.
    mistakes: Vec<usize>,
    evaluation: Option<Evaluation>,
    retry: Option<Retry>,
    set_retry: Callback<Option<Retry>>,
    puzzles: StoredHandle<PuzzleProgress>,
}

#[hook]
pub fn use_lesson(context: &ReviewContext, mistakes: Vec<usize>) -> Lesson {
    let puzzles = use_stored::<PuzzleProgress>();
    let retry = use_state_eq(|| None);
    let set_retry = retry.setter();
    use_effect_with(context.turn, move |_| set_retry.set(None));

    let had_choice = appraisal(context, context.turn).is_some_and(|appraisal| !appraisal.is_forced);
    let turn = context
        .game
        .turns()
        .get(context.turn)
        .filter(|_| had_choice);
    let response = use_response(turn.map(|turn| ranking_request(*context.game.rules(), turn)));
    Lesson {
        mistakes,
        evaluation: response.and_then(Result::ok),
        retry: *retry,
        set_retry: setter(&retry),
        puzzles,
    }
}

impl Lesson {
    fn ranked<'a>(&'a self, context: &'a ReviewContext) -> Option<(&'a Turn, RankedMoves<'a>)> {
        let turn = context.game.turns().get(context.turn)?;
        let ranked = RankedMoves::for_throw(
            &context.narrator,
            &turn.before,
            self.evaluation.as_ref()?,
            turn.roll.throw(),
        )?;
        Some((turn, ranked))
    }

    pub fn board(&self, app: &AppContext, context: &ReviewContext) -> Html {
        if let (Some(retry), Some((turn, ranked))) = (self.retry, self.ranked(context)) {
            return self.retry_board(app, turn, ranked, retry);
        }
        let position = context.position();
        let side = position.turn();
        let scene = Rc::new(scene(context.game.rules(), &position, flat(&app.settings)));
        let played = match self.ranked(context) {
            Some((turn, ranked)) if was_error(context) => {
                Some(ranked.mistake_marks(&scene, turn.played))
            }
            _ => context
                .game
                .turns()
                .get(context.turn)
                .map(|turn| arrows("played", &scene, side, turn.played.parts())),
        };
        let better = context
            .better_move()
            .map(|better| arrows("better", &scene, side, better.parts()));
        html! {
            <div class="figure" data-position={position.to_string()}>
                { spoken_position(&context.narrator, &position) }
                <Board {scene}>{ each(better) }{ each(played) }</Board>
            </div>
        }
    }

    fn retry_board(
        &self,
        app: &AppContext,
        turn: &Turn,
        ranked: RankedMoves,
        retry: Retry,
    ) -> Html {
        let rules = ranked.narrator.rules;
        let orientation = flat(&app.settings);
        let before = turn.before;
        let throw = turn.roll.throw();
        let mut arrival = None;
        let mut marks = Html::default();
        match retry {
            Retry::Tried(played) if ranked.is_right(played) => {
                arrival = Some(PlayedMove {
                    before,
                    throw,
                    played,
                })
            }
            Retry::Tried(played) => {
                marks = ranked.mistake_marks(&scene(&rules, &before, orientation), played)
            }
            Retry::Open => (),
        }
        let position = arrival.map_or(before, |arrival| rules.play(&before, throw, arrival.played));
        let on_move = self.set_retry.reform(|played| Some(Retry::Tried(played)));
        html! {
            <MoveBoard
                {rules}
                {position}
                throw={arrival.is_none().then_some(throw)}
                {arrival}
                {orientation}
                speed={app.settings.speed}
                {on_move}
            >
                { marks }
            </MoveBoard>
        }
    }

    pub fn card(&self, context: &ReviewContext) -> Html {
        let turn = context.game.turns().get(context.turn);
        let star = turn.map(|turn| {
            let puzzle = PuzzlePosition {
                rules: *context.game.rules(),
                position: turn.before,
                throw: turn.roll.throw(),
            };
            star_button(&self.puzzles, puzzle)
        });
        let (words, first_button) = match (self.retry, self.ranked(context)) {
            (Some(retry), Some((turn, ranked))) => (
                html! { <p class="story">{ retry_text(turn, ranked, retry) }</p> },
                Some(button(
                    "",
                    t!("review-show-answer"),
                    self.set_retry.with(None),
                )),
            ),
            (_, ranked) => (
                self.words(context),
                ranked.filter(|_| was_error(context)).map(|_| {
                    button(
                        "primary",
                        t!("review-try-again"),
                        self.set_retry.with(Some(Retry::Open)),
                    )
                }),
            ),
        };
        let alternatives = self.ranked(context).filter(|_| self.retry.is_none());
        html! {
            <section class="turn-story" aria-label={t!("review-lesson")}>
                <div role="status">{ words }</div>
                <div class="button-row">
                    { each(first_button) }
                    { each(self.next_button(context)) }
                </div>
                { each(star) }
                if let Some((turn, ranked)) = alternatives {
                    { fold(t!("hint-all-moves"), ranked.list(MOVES_COMPARED, ranked.find(turn.played))) }
                }
            </section>
        }
    }

    fn words(&self, context: &ReviewContext) -> Html {
        let turn = context.game.turns().get(context.turn);
        let rank = self
            .mistakes
            .iter()
            .position(|&mistake| mistake == context.turn);
        let lesson = self.ranked(context).filter(|_| was_error(context));
        html! {
            <>
                if let Some(rank) = rank {
                    <h2>
                        { t!("review-mistake-number", number = rank + 1, count = self.mistakes.len()) }
                    </h2>
                }
                <p
                    class="story"
                >
                    { turn.map_or_else(|| ending(context), |turn| story(context, turn)) }
                    { " " }
                    { each(appraisal(context, context.turn).and_then(grade_chip)) }
                </p>
                if let Some((turn, ranked)) = lesson {
                    <p class="fault">{ ranked.fault_text(turn.played) }</p>
                    { each(better_move(ranked)) }
                }
            </>
        }
    }

    /// It goes from the worst to the least bad, and then round again.
    fn next_button(&self, context: &ReviewContext) -> Option<Html> {
        let shown = self
            .mistakes
            .iter()
            .position(|&mistake| mistake == context.turn);
        let next = shown
            .and_then(|index| self.mistakes.get(index + 1))
            .or(self.mistakes.first())?;
        (*next != context.turn)
            .then(|| button("", t!("review-next-mistake"), context.go_to.with(*next)))
    }
}

fn was_error(context: &ReviewContext) -> bool {
    appraisal(context, context.turn).is_some_and(|appraisal| appraisal.grade() > Some(Grade::Good))
}

fn better_move(ranked: RankedMoves) -> Option<Html> {
    let best = ranked.ranking.moves.first()?;
    let text = format::sentences([
        t!("review-better", best = ranked.name_of(best)),
        merits(best),
    ]);
    Some(html! { <p class="better">{ text }</p> })
}

fn retry_text(turn: &Turn, ranked: RankedMoves, retry: Retry) -> String {
    match retry {
        Retry::Open => t!("review-find-better", throw = turn.roll.throw()),
        Retry::Tried(played) if ranked.is_right(played) => format::sentences(
            [t!("puzzle-right")]
                .into_iter()
                .chain(ranked.find(played).map(merits)),
        ),
        Retry::Tried(played) => ranked.wrong_try_text(played),
    }
}

fn story(context: &ReviewContext, turn: &Turn) -> String {
    let narrator = &context.narrator;
    let side = turn.side();
    let throw = turn.roll.throw();
    let entry = context
        .review
        .as_ref()
        .and_then(|review| review.ledger.entries.get(context.turn));
    // Beside a mistake, luck would only distract.
    let thrown = match entry.filter(|_| !was_error(context)) {
        Some(entry) => t_for!(
            narrator.players[side],
            "story-throw",
            throw = throw,
            luck = format::signed(100.0 * entry.luck, 1)
        ),
        None => narrator.throw(side, throw),
    };
    format::sentences([
        thrown,
        t!(
            "story-move",
            played = narrator.short_move(side, turn.played)
        ),
    ])
}

fn ending(context: &ReviewContext) -> String {
    let game = &context.game;
    match (game.resigned(), game.winner()) {
        (Some(side), _) => context.narrator.resignation(side),
        (None, Some(winner)) => context.narrator.winner(winner, Win::Game),
        (None, None) => context
            .narrator
            .status(&Status::ToThrow(game.position().turn())),
    }
}
