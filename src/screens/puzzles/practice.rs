//! A series of puzzles, by difficulty or by theme.

use ur_i18n::{Localize, t};
use ur_messages::FindPuzzle;
use ur_session::puzzles::{PuzzleKind, PuzzleProgress, Series};
use yew::prelude::*;

use super::attempt::PuzzleBoard;
use super::{next_button, use_puzzle, when_fetched};
use crate::app::{PuzzlePlace, Route, use_address, use_stored};
use crate::ui::hooks::{CallbackExt, setter};
use crate::ui::widgets::{Dialog, each, icon, keyed};

#[derive(Properties, PartialEq)]
pub struct PracticeProps {
    pub series: Series,
    /// The puzzle to show, if not the next one that the player has not tried.
    pub number: Option<usize>,
}

#[component]
pub fn Practice(&PracticeProps { series, number }: &PracticeProps) -> Html {
    let progress = use_stored::<PuzzleProgress>();
    let is_choosing = use_state(|| false);
    let score = progress.score(series);
    let shown = use_state(|| number.map_or(score.tried, |number| number as u32));
    let number = *shown;
    let place = PuzzlePlace {
        number: Some(number as usize),
        puzzle: None,
    };
    use_address(Route::Puzzles {
        kind: PuzzleKind::Practice(series),
        place,
    });
    let fetched = use_puzzle(match series {
        Series::Level(difficulty) => FindPuzzle::Numbered(difficulty, number),
        Series::Theme(theme) => FindPuzzle::Themed(theme, number),
    });

    let title = html! {
        <h1 tabindex="-1">
            <button
                class="series"
                type="button"
                aria-haspopup="dialog"
                onclick={setter(&is_choosing).with(true)}
            >
                { series.localize() }
                { icon("up") }
            </button>
            { " " }
            <small>{ t!("puzzle-your-rating", rating = progress.rating) }</small>
        </h1>
    };
    let screen = when_fetched(fetched, title, |title, puzzle| {
        let rating = puzzle.rating.unwrap_or_default();
        let on_try = Callback::from({
            let progress = progress.clone();
            move |attempt| {
                progress
                    .change(|progress| progress.record_numbered(series, number, rating, attempt))
            }
        });
        let next = next_button(setter(&shown).with(score.tried));
        keyed(
            number,
            html! { <PuzzleBoard {title} {puzzle} progress={progress.clone()} {next} {on_try} /> },
        )
    });
    html! {
        <>
            { screen }
            if *is_choosing {
                <Dialog title={t!("puzzle-choose")} on_close={setter(&is_choosing).with(false)}>
                    { group(t!("puzzle-by-difficulty"), &progress, |series| matches!(series, Series::Level(_))) }
                    { group(t!("puzzle-by-theme"), &progress, |series| matches!(series, Series::Theme(_))) }
                </Dialog>
            }
        </>
    }
}

fn group(title: String, progress: &PuzzleProgress, is_in_group: fn(&Series) -> bool) -> Html {
    let links = Series::all().filter(is_in_group).map(|series| {
        let score = progress.score(series);
        html! {
            <a href={Route::puzzles(PuzzleKind::Practice(series)).to_string()}>
                <span>{ series.localize() }</span>
                if score.tried > 0 {
                    <small>
                        { t!("puzzle-score", solved = score.solved, tried = score.tried) }
                    </small>
                }
            </a>
        }
    });
    html! {
        <section>
            <h3>{ title }</h3>
            <div class="menu-list">{ each(links) }</div>
        </section>
    }
}
