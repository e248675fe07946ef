//! Lessons on the real board, and the game's history.

mod courses;
mod history;

pub use courses::Course;
pub use history::history;
use ur_page::view::ask::use_answer;
use ur_page::view::board::{Geometry, path_line};
use ur_page::view::coaching::Ranked;
use ur_page::view::dice::dice;
use ur_page::view::widgets::{button, each, link_button, setter, tabs, use_upright};
use ur_protocol::Analyse;
use ur_rules::{Move, Rules, Side};
use ur_words::source_note;
use yew::prelude::*;

use self::courses::Picture;
use crate::desk::{desk, thrown};
use crate::mover::{Mover, keep_focus};

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    ToThrow,
    ToMove { has_erred: bool },
    Done(Move),
}

#[derive(Properties, PartialEq)]
pub struct LessonProps {
    pub course: Course,
}

#[component]
pub fn Lesson(&LessonProps { course }: &LessonProps) -> Html {
    let place = use_state(|| (0, Stage::ToThrow));
    let ((number, stage), go) = (*place, setter(&place));
    let (tasks, rules) = (course.tasks(), Rules::default());
    let (task, geometry) = (&tasks[number], Geometry::new(rules, use_upright()));
    let before = rules
        .parse_position(task.position)
        .unwrap_or(rules.start(Side::Light));
    let inquiry = Analyse {
        rules,
        position: task.position.to_owned(),
        throw: Some(task.throw),
        with_moves: true,
    };
    let analysis = use_answer((course == Course::Strategy).then_some(inquiry)).and_then(Result::ok);
    use_effect(keep_focus);

    let answer = task.answer;
    let on_move = go.reform(move |played: Move| {
        match answer.is_none_or(|from| played.parts().any(|part| part.from == from)) {
            true => (number, Stage::Done(played)),
            false => (number, Stage::ToMove { has_erred: true }),
        }
    });
    let next = |label| match (tasks.get(number + 1), course) {
        (Some(_), _) => button(
            "primary",
            label,
            go.reform(move |()| (number + 1, Stage::ToThrow)),
        ),
        (None, Course::Rules) => {
            html! { <>{link_button("primary", "Play a game", "#/play")}{link_button("", "Strategy", "#/learn/strategy")}</> }
        }
        (None, Course::Strategy) => {
            html! { <>{link_button("primary", "Play a game", "#/play")}{link_button("", "Puzzles", "#/puzzles")}</> }
        }
    };
    // Never coins, as the lessons speak of dice.
    let thrown = thrown(rules.dice(), task.throw, false);
    let (said, controls) = match stage {
        Stage::ToThrow => (
            "Throw the dice.".to_owned(),
            html! {
                <button class="tray ready" type="button" data-action="throw" onclick={go.reform(move |_| (number, Stage::ToMove { has_erred: false }))}>
                    {dice([true, false, true, false].into_iter(), false)}<span class="call-to-throw">{"Throw"}</span>
                </button>
            },
        ),
        Stage::ToMove { .. } if rules.moves(&before, task.throw)[..] == [Move::PASS] => (
            format!("{} {}", task.ask, task.moral),
            html! { <>{thrown}{next("Pass")}</> },
        ),
        Stage::ToMove { has_erred } => (
            format!(
                "{}{}",
                if has_erred { "Not that one. " } else { "" },
                task.ask
            ),
            thrown,
        ),
        Stage::Done(_) => (task.moral.to_owned(), next("Next")),
    };
    let played = if let Stage::Done(played) = stage {
        Some(played)
    } else {
        None
    };
    let evidence = played.and(analysis.as_ref()).and_then(|analysis| {
        let ranked = Ranked { rules: &rules, position: &before, ranking: analysis.rankings.first()?, source: analysis.source };
        Some(html! { <div class="evidence">{ranked.list(2, None)}<p class="aside">{source_note(analysis.source)}</p></div> })
    });
    let brief = html! {
        <>
            <h1 tabindex="-1">{task.title}{" "}<small>{format!("{} of {}", number + 1, tasks.len())}</small></h1>
            <p aria-live="polite">{task.brief}</p>
            if task.picture == Picture::Odds && played.is_none() { {odds(&rules)} }
        </>
    };
    let board = html! {
        <Mover {geometry} position={played.map_or(before, |played| rules.play(&before, task.throw, played))} {on_move}
            throw={matches!(stage, Stage::ToMove { .. }).then_some(task.throw)} arrival={played.map(|played| (before, task.throw, played))}>
            if task.picture == Picture::Path && stage == Stage::ToThrow { {path_line(&geometry, Side::Light)} }
        </Mover>
    };
    let reply = html! {
        <>
            <p class="status" role="status">{said}</p>
            {each(evidence)}
            {each([html! { <div key={format!("{number}{}", played.is_some())} class="dock-row">{controls}</div> }])}
        </>
    };
    desk(learn_tabs(Some(course)), brief, board, reply)
}

/// With no course, the history is on show.
fn learn_tabs(shown: Option<Course>) -> Html {
    let parts = [
        ("Rules", "", Some(Course::Rules)),
        ("Strategy", "/strategy", Some(Course::Strategy)),
        ("History", "/history", None),
    ];
    tabs(
        "Lessons",
        parts.map(|(label, path, course)| (label, format!("#/learn{path}"), course == shown)),
    )
}

fn odds(rules: &Rules) -> Html {
    let column = |outcome: ur_rules::Outcome| {
        let sixteenths = (outcome.chance * 16.0) as u8;
        html! { <li><small>{format!("{sixteenths} in 16")}</small>{each((0..sixteenths).map(|_| html! { <i /> }))}<b>{outcome.throw}</b></li> }
    };
    html! { <ul class="odds" aria-label="The chance of each throw">{each(rules.dice().outcomes().map(column))}</ul> }
}
