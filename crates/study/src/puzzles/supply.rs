//! Where puzzles come from: the shipped file, the worker, or the player's own games.

use ur_coach::explained;
use ur_coach::puzzle::{FindPuzzle, Puzzle};
use ur_engine::Decision;
use ur_page::view::ask::use_answer;
use ur_protocol::{Analyse, Ranking, Source};
use ur_rules::{Position, Rules};
use yew::prelude::*;

use super::Kind;
use super::progress::{Credit, Progress};
use crate::past_games::{PastGames, use_past_games};

#[derive(Clone, PartialEq)]
pub struct Posed {
    pub rules: Rules,
    pub position: Position,
    pub ranking: Ranking,
    pub source: Source,
    pub credit: Credit,
}

pub enum Supply {
    Ready(Box<Posed>),
    /// With what to say meanwhile, or instead.
    Lacking(String),
}

pub fn today() -> u32 {
    (js_sys::Date::now() / 86_400_000.0) as u32
}

/// The next puzzle of a kind for someone with this `progress`, passing over `skipped` mistakes.
#[hook]
pub fn use_supply(kind: Kind, progress: &Progress, skipped: &[Credit]) -> Supply {
    let day = *use_state(today);
    let (credit, shipped, order) = match kind {
        Kind::Daily => (Some(Credit::Day(day)), Puzzle::daily(day), None),
        Kind::Level(difficulty) => {
            let number = progress.levels[difficulty as usize].tried;
            let shipped = Puzzle::numbered(difficulty, number);
            let order = shipped.is_none().then_some(FindPuzzle {
                difficulty,
                seed: number,
            });
            (
                Some(Credit::Level {
                    level: difficulty as usize,
                    number,
                }),
                shipped,
                order,
            )
        }
        Kind::Mistakes => (None, None, None),
    };
    let found = use_answer(order);
    let past = use_past_games(kind == Kind::Mistakes);
    let mistake = mistakes(&past).find(|(_, key)| {
        !progress.mended.contains(key) && !skipped.contains(&Credit::Mistake(key.clone()))
    });
    let analysis = use_answer(mistake.as_ref().map(|(inquiry, _)| inquiry.clone()));

    let puzzle = shipped.map(|puzzle| (puzzle, Source::Table));
    let puzzle = puzzle.or_else(|| {
        found
            .clone()?
            .ok()
            .and_then(|(line, source)| Some((Puzzle::from_line(&line)?, source)))
    });
    let set = puzzle.zip(credit).map(
        |(
            (
                Puzzle {
                    position,
                    throw,
                    moves,
                    ..
                },
                source,
            ),
            credit,
        )| {
            let rules = Rules::default();
            Posed {
                rules,
                position,
                ranking: explained(
                    &Decision {
                        rules: &rules,
                        position: &position,
                        throw,
                    },
                    &moves,
                ),
                source,
                credit,
            }
        },
    );
    let retry = mistake
        .clone()
        .zip(analysis.clone().and_then(Result::ok))
        .and_then(
            |(
                (
                    Analyse {
                        rules, position, ..
                    },
                    key,
                ),
                mut analysis,
            )| {
                let (position, ranking) = (
                    rules.parse_position(&position).ok()?,
                    analysis.rankings.pop()?,
                );
                Some(Posed {
                    rules,
                    position,
                    ranking,
                    source: analysis.source,
                    credit: Credit::Mistake(key),
                })
            },
        );
    let failure = found
        .and_then(Result::err)
        .or(analysis.and_then(Result::err))
        .or(past.ended.clone().and_then(Result::err));
    match (set.or(retry), failure) {
        (Some(posed), _) => Supply::Ready(Box::new(posed)),
        (_, Some(cause)) => Supply::Lacking(format!("No puzzle could be set: {cause}.")),
        _ if past.ended.is_some() && mistake.is_none() => Supply::Lacking(
            "No mistakes to retry. Serious errors from your latest finished games turn up here."
                .to_owned(),
        ),
        _ => Supply::Lacking("Looking for a puzzle…".to_owned()),
    }
}

/// Each serious error by a person, with a key to know it by.
fn mistakes(past: &PastGames) -> impl Iterator<Item = (Analyse, String)> {
    past.games.iter().flat_map(|past| {
        let turns = past.game.turns().iter().zip(&past.appraised.turns);
        let errors = turns.filter(|(turn, appraisal)| {
            past.terms.is_human(turn.side())
                && appraisal.grade().is_some_and(|grade| grade.is_serious())
        });
        errors.map(|(turn, _)| {
            let (rules, position, throw) =
                (past.terms.rules, turn.before.to_string(), turn.roll.throw());
            let key = format!("{rules} {position} {throw}");
            (
                Analyse {
                    rules,
                    position,
                    throw: Some(throw),
                    with_moves: true,
                },
                key,
            )
        })
    })
}
