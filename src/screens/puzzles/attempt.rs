//! One puzzle on the board, and the player's tries at it.

use std::rc::Rc;

use ur_i18n::{Localize, Narrator, format, t};
use ur_protocol::Grade;
use ur_rules::{Move, Rules};
use ur_session::analysis::Line;
use yew::prelude::*;

use super::RatedPuzzle;
use crate::app::{Route, use_app};
use crate::screens::common::coaching::{RankedMoves, reasons, source_note};
use crate::screens::common::lesson_layout::{LessonLayout, thrown_dice};
use crate::screens::common::move_board::{MoveBoard, PlayedMove, restore_focus};
use crate::screens::common::scene::scene;
use crate::ui::board::arrows;
use crate::ui::hooks::{CallbackExt, use_upright};
use crate::ui::widgets::{button, each, link_button};

const MOVES_IN_ANSWER: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Attempt {
    None,
    Wrong(Move),
    Right(Move),
    GivenUp,
}

#[derive(Properties, PartialEq)]
pub(super) struct PuzzleBoardProps {
    pub title: Html,
    pub puzzle: Rc<RatedPuzzle>,
    /// The control that goes on from the answer.
    pub next: Html,
    /// Is told whether each try was right.
    pub on_try: Callback<bool>,
}

#[component]
pub(super) fn PuzzleBoard(
    PuzzleBoardProps {
        title,
        puzzle,
        next,
        on_try,
    }: &PuzzleBoardProps,
) -> Html {
    let settings = use_app().settings;
    let is_upright = use_upright();
    let attempt = use_state(|| Attempt::None);
    use_effect(restore_focus);

    let RatedPuzzle {
        rules,
        position,
        ref ranking,
        source,
    } = **puzzle;
    let throw = ranking.throw;
    let narrator = Narrator::of_sides(rules);
    let ranked = RankedMoves {
        narrator: &narrator,
        position: &position,
        ranking,
        source,
    };
    let is_open = matches!(*attempt, Attempt::None | Attempt::Wrong(_));

    let on_attempt = Callback::from({
        let on_try = on_try.clone();
        let set_attempt = attempt.setter();
        move |attempt| {
            on_try.emit(matches!(attempt, Attempt::Right(_)));
            set_attempt.set(attempt);
        }
    });
    let on_move = on_attempt.reform({
        let puzzle = puzzle.clone();
        move |played| judge(&puzzle, played)
    });

    let arrival = match *attempt {
        Attempt::Right(played) => Some(PlayedMove {
            before: position,
            throw,
            played,
        }),
        _ => None,
    };
    let shown = arrival.map_or(position, |arrival| {
        rules.play(&position, throw, arrival.played)
    });
    let answer = ranked.best().filter(|_| *attempt == Attempt::GivenUp);
    let answer_arrows = answer.map(|best| {
        arrows(
            "better",
            &scene(&rules, &position, is_upright),
            position.turn(),
            best.parts(),
        )
    });

    let brief = html! {
        <>
            { title.clone() }
            <p>{ question(puzzle) }</p>
        </>
    };
    let analysis = Route::Analysis(Box::new(Line::new(rules, position, Some(throw))));
    let reply = html! {
        <>
            <p class="status" role="status">{ feedback(*attempt, ranked) }</p>
            if is_open {
                <div class="dice-row">
                    { thrown_dice(rules.dice(), throw, settings.coins) }
                    { button("quiet", t!("puzzle-show"), on_attempt.with(Attempt::GivenUp)) }
                </div>
            } else {
                <section class="evidence" aria-label={t!("puzzle-answer-label")}>
                    { ranked.list(MOVES_IN_ANSWER, None) }
                    { source_note(source) }
                </section>
                <div class="button-row centred">
                    { next.clone() }
                    { link_button("", t!("analyse"), analysis) }
                </div>
            }
        </>
    };
    html! {
        <LessonLayout {brief} {reply}>
            <MoveBoard
                {rules}
                position={shown}
                throw={is_open.then_some(throw)}
                {arrival}
                {is_upright}
                speed={settings.speed}
                {on_move}
            >
                { each(answer_arrows) }
            </MoveBoard>
        </LessonLayout>
    }
}

/// A position from a game may have a second move as good as the first.
fn judge(puzzle: &RatedPuzzle, played: Move) -> Attempt {
    match puzzle.ranking.find(&puzzle.rules, &puzzle.position, played) {
        Some(rated) if Grade::of(puzzle.ranking.lost_by(rated)) <= Grade::Good => {
            Attempt::Right(played)
        }
        _ => Attempt::Wrong(played),
    }
}

fn question(puzzle: &RatedPuzzle) -> String {
    let mut sentences = vec![t!(
        "puzzle-question",
        side = puzzle.position.turn().localize(),
        throw = puzzle.ranking.throw
    )];
    if puzzle.rules != Rules::default() {
        sentences.push(t!("rules-are", rules = puzzle.rules.localize()));
    }
    format::sentences(sentences)
}

fn feedback(attempt: Attempt, ranked: RankedMoves) -> String {
    match attempt {
        Attempt::None => String::new(),
        Attempt::Right(_) => t!("puzzle-right"),
        Attempt::GivenUp => t!("puzzle-answer"),
        Attempt::Wrong(played) => {
            let mut sentences = Vec::new();
            if let Some(tried) = ranked.find(played) {
                let points = format::points(ranked.ranking.lost_by(tried));
                sentences.push(t!(
                    "puzzle-wrong",
                    tried = ranked.name_of(tried),
                    points = points
                ));
                sentences.push(reasons(tried));
            }
            sentences.push(t!("puzzle-try-again"));
            format::sentences(sentences)
        }
    }
}
