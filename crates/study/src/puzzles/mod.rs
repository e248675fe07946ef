//! Find the best move.

mod progress;
mod supply;

use std::str::FromStr;

use ur_coach::puzzle::Difficulty;
use ur_page::browser::annex::{Hail, report};
use ur_page::browser::storage::{self, Item};
use ur_page::view::board::{Geometry, arrows};
use ur_page::view::coaching::Ranked;
use ur_page::view::widgets::{bar, button, each, link_button, setter, tabs, use_upright};
use ur_protocol::Grade;
use ur_rules::{Excerpt, Move, Rules};
use ur_words::{capitalised, counted, points, rules_title, source_note};
use yew::prelude::*;

use self::progress::{Credit, Progress};
use self::supply::{Posed, Supply, today, use_supply};
use crate::analysis::Line;
use crate::desk::{desk, thrown};
use crate::mover::{Mover, keep_focus};

const PROGRESS: Item = Item {
    key: "ur.puzzles",
    name: "puzzle progress",
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Daily,
    Level(Difficulty),
    Mistakes,
}

impl Kind {
    fn all() -> impl Iterator<Item = Kind> {
        [Kind::Daily]
            .into_iter()
            .chain(Difficulty::ALL.map(Kind::Level))
            .chain([Kind::Mistakes])
    }

    fn name(self) -> &'static str {
        match self {
            Kind::Daily => "daily",
            Kind::Level(difficulty) => difficulty.name(),
            Kind::Mistakes => "mistakes",
        }
    }
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(text: &str) -> Result<Kind, String> {
        Kind::all().find(|kind| kind.name() == text).ok_or_else(|| {
            format!(
                "there are no puzzles called {}; choose daily, easy, medium, hard or mistakes",
                Excerpt::from(text)
            )
        })
    }
}

#[derive(Properties, PartialEq)]
pub struct PuzzlesProps {
    pub kind: Kind,
    pub hail: Callback<Hail>,
}

#[derive(Clone, Copy, PartialEq)]
enum Attempt {
    None,
    Wrong(Move),
    Right(Move),
    GivenUp,
}

#[component]
pub fn Puzzles(PuzzlesProps { kind, hail }: &PuzzlesProps) -> Html {
    let load = {
        let hail = hail.clone();
        move || report(&hail, PROGRESS.load(Progress::from_json)).flatten()
    };
    let progress = use_state(|| load().unwrap_or_default());
    // The puzzle on show follows from the progress as it stood when the last one was left.
    let basis = use_state(|| (Progress::clone(&progress), Vec::new()));
    let (attempt, upright) = (use_state(|| Attempt::None), use_upright());
    let supply = use_supply(*kind, &basis.0, &basis.1);
    use_effect(keep_focus);

    let labels: Vec<_> = Kind::all()
        .map(|kind| (capitalised(kind.name()), kind))
        .collect();
    let tabs = tabs(
        "Puzzles",
        labels.iter().map(|(label, other)| {
            (
                label.as_str(),
                format!("#/puzzles?kind={}", other.name()),
                other == kind,
            )
        }),
    );
    let heading = heading(*kind, &progress);
    let posed = match supply {
        Supply::Ready(posed) => posed,
        Supply::Lacking(why) => {
            return html! { <>{bar(tabs)}<main class="page narrow brief">{heading}<p role="status">{why}</p></main></> };
        }
    };
    let on_attempt = Callback::from({
        let (progress, attempt, credit, hail) = (
            progress.clone(),
            attempt.setter(),
            posed.credit.clone(),
            hail.clone(),
        );
        move |made| {
            // Another tab may have got further meanwhile.
            let mut changed = load().unwrap_or_else(|| Progress::clone(&progress));
            changed.record(&credit, matches!(made, Attempt::Right(_)));
            report(&hail, PROGRESS.save(&changed.to_json()));
            progress.set(changed);
            attempt.set(made);
        }
    });
    let next = if *kind == Kind::Daily {
        link_button("primary", "More puzzles", "#/puzzles?kind=easy")
    } else {
        let passed: Vec<Credit> = basis.1.iter().chain([&posed.credit]).cloned().collect();
        let (fresh, basis) = ((Progress::clone(&progress), passed), basis.setter());
        button(
            "primary",
            "Next puzzle",
            setter(&attempt).reform(move |()| {
                basis.set(fresh.clone());
                Attempt::None
            }),
        )
    };
    let rules = if posed.rules == Rules::default() {
        String::new()
    } else {
        format!(" ({})", rules_title(&posed.rules))
    };
    let brief = html! { <>{heading}<p>{format!("{} has thrown {}. Find the best move{rules}.", posed.position.turn(), posed.ranking.throw)}</p></> };
    desk(
        tabs,
        brief,
        board(&posed, *attempt, upright, &on_attempt),
        reply(&posed, *attempt, &on_attempt, next),
    )
}

fn heading(kind: Kind, progress: &Progress) -> Html {
    let (title, score) = match kind {
        Kind::Daily => (
            "Today's puzzle".to_owned(),
            format!("{} running", counted(progress.streak_on(today()), "day")),
        ),
        Kind::Level(difficulty) => {
            let score = progress.levels[difficulty as usize];
            (
                format!("{} puzzles", capitalised(difficulty.name())),
                format!("{} of {} solved", score.solved, score.tried),
            )
        }
        Kind::Mistakes => (
            "Retry my mistakes".to_owned(),
            format!("{} put right", progress.mended.len()),
        ),
    };
    html! { <h1 tabindex="-1">{title}{" "}<small>{score}</small></h1> }
}

fn ranked(posed: &Posed) -> Ranked<'_> {
    Ranked {
        rules: &posed.rules,
        position: &posed.position,
        ranking: &posed.ranking,
        source: posed.source,
    }
}

fn board(posed: &Posed, attempt: Attempt, upright: bool, on_attempt: &Callback<Attempt>) -> Html {
    let Posed {
        rules,
        position,
        ranking,
        ..
    } = posed.clone();
    let (geometry, throw) = (Geometry::new(rules, upright), ranking.throw);
    let on_move = on_attempt.reform(move |played| {
        // A position from a game may have a second move as good as the first.
        let is_right = ranking
            .find(&rules, &position, played)
            .is_some_and(|found| Grade::of(ranking.lost_by(found)) <= Grade::Good);
        if is_right {
            Attempt::Right(played)
        } else {
            Attempt::Wrong(played)
        }
    });
    let solution = if let Attempt::Right(played) = attempt {
        Some(played)
    } else {
        None
    };
    html! {
        <Mover {geometry} position={solution.map_or(position, |played| rules.play(&position, throw, played))} {on_move}
            throw={matches!(attempt, Attempt::None | Attempt::Wrong(_)).then_some(throw)} arrival={solution.map(|played| (position, throw, played))}>
            {each(ranked(posed).best().filter(|_| attempt == Attempt::GivenUp).map(|best| arrows("better", &geometry, &position, best)))}
        </Mover>
    }
}

fn reply(posed: &Posed, attempt: Attempt, on_attempt: &Callback<Attempt>, next: Html) -> Html {
    let (
        ranked,
        Posed {
            rules,
            position,
            ranking,
            source,
            ..
        },
    ) = (ranked(posed), posed);
    let said = match attempt {
        Attempt::None => String::new(),
        Attempt::Wrong(played) => {
            ranking
                .find(rules, position, played)
                .map_or_else(String::new, |tried| {
                    format!(
                        "{} loses {} points: {}. Try again.",
                        ranked.words(tried),
                        points(ranking.lost_by(tried)),
                        tried.reasons
                    )
                })
        }
        Attempt::Right(_) => "Right.".to_owned(),
        Attempt::GivenUp => "The answer:".to_owned(),
    };
    html! {
        <>
            <p class="status" role="status">{said}</p>
            if matches!(attempt, Attempt::None | Attempt::Wrong(_)) {
                <div class="dock-row">{thrown(rules.dice(), ranking.throw, storage::settings().coins)}{button("quiet", "Show me", on_attempt.reform(|()| Attempt::GivenUp))}</div>
            } else {
                <section class="evidence" aria-label="The answer">{ranked.list(3, None)}<p class="aside">{source_note(*source)}</p></section>
                <div class="button-row centred">{next}{link_button("", "Analyse", &Line::new(*rules, *position, Some(ranking.throw)).link())}</div>
            }
        </>
    }
}
