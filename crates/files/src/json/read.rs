use serde_json::Value;
use ur_rules::{
    BySide, Capture, Excerpt, Move, MoveBuilder, OptionKey, Options, Part, Pieces, Position,
    Preset, Rosette, Rules, Side, Steps, WAITING,
};

use super::{DICE, File, FirstState, Settings, State, VERSION};
use crate::{Opened, ReadError, RulesFrom, Transcript};

pub fn read(text: &str) -> Result<Opened, ReadError> {
    let file: File = serde_json::from_str(text).map_err(|error| {
        let (message, place) = (
            error.to_string(),
            format!("line {}, column {}", error.line(), error.column()),
        );
        let cause = message
            .rsplit_once(" at line ")
            .map_or(&*message, |(cause, _)| cause);
        ReadError::at(
            place,
            if error.is_eof() {
                "the JSON is cut off"
            } else {
                cause
            },
        )
    })?;
    if file.notation_version != VERSION {
        return Err(ReadError::at(
            "notation_version",
            format!(
                "only version {VERSION} is read, not {}",
                file.notation_version
            ),
        ));
    }
    let rules = rules(&file.settings).map_err(|cause| ReadError::at("settings", cause))?;
    let start = start(&rules, &file.initial_state)
        .map_err(|cause| ReadError::at("initial_state", cause))?;
    let mut transcript = Transcript::new(rules, start);
    for state in [&file.initial_state.state].into_iter().chain(&file.states) {
        follow(&mut transcript, state).map_err(|cause| {
            ReadError::at(format!("move {}", transcript.turns().len() + 1), cause)
        })?;
    }
    let as_text = |value: Value| {
        value
            .as_str()
            .map_or_else(|| value.to_string(), str::to_owned)
    };
    transcript.tags = file
        .metadata
        .into_iter()
        .map(|(name, value)| (name, as_text(value)))
        .collect();
    Ok(Opened {
        transcript,
        rules_from: RulesFrom::File,
    })
}

fn rules(settings: &Settings) -> Result<Rules, String> {
    let dice = DICE
        .iter()
        .find(|(_, name)| name.eq_ignore_ascii_case(&settings.dice));
    let mut options = Options {
        dice: dice
            .ok_or_else(|| format!("no dice are called {}", Excerpt::from(&*settings.dice)))?
            .0,
        pieces: settings.start_pieces,
        safe: settings.safe_rosettes,
        rosette: if settings.rosettes_grant_rolls {
            Rosette::Again
        } else {
            Rosette::None
        },
        capture: if settings.captures_grant_rolls {
            Capture::Again
        } else {
            Capture::None
        },
        ..Preset::Finkel.options()
    };
    options
        .set(OptionKey::Path, &settings.paths)
        .map_err(|error| error.to_string())?;
    Rules::new(options).map_err(|error| error.to_string())
}

fn side(letter: Option<&String>) -> Result<Side, String> {
    letter
        .and_then(|letter| Side::from_letter(letter))
        .ok_or_else(|| "a side must be given as L or D".to_owned())
}

fn start(rules: &Rules, first: &FirstState) -> Result<Position, String> {
    let mut sides = BySide([Pieces::default(); 2]);
    for side in Side::BOTH {
        let player = first
            .players
            .get(side.letter())
            .ok_or_else(|| format!("{side} is missing from its players"))?;
        let own = first
            .board
            .pieces
            .values()
            .filter(|&&piece| (piece < 0) == (side == Side::Dark))
            .map(|piece| piece.unsigned_abs());
        let steps: Option<Steps> = own
            .map(|step| rules.square(side, step).map(|_| step))
            .collect();
        sides[side] = Pieces::new(
            player.pieces,
            steps.ok_or_else(|| format!("a piece of {side}'s is off its path"))?,
            player.score,
        );
    }
    rules
        .position(
            sides,
            side(first.state.turn.as_ref().or(first.state.winner.as_ref()))?,
        )
        .map_err(|error| error.to_string())
}

fn follow(transcript: &mut Transcript, state: &State) -> Result<(), String> {
    let (rules, position) = (*transcript.rules(), *transcript.position());
    if state.turn.is_some()
        && position.winner().is_none()
        && side(state.turn.as_ref())? != position.turn()
    {
        return Err(format!(
            "it is {}'s turn, not {}'s",
            position.turn(),
            position.turn().other()
        ));
    }
    let throw = || {
        state
            .roll
            .map(|roll| roll.value)
            .ok_or("its roll is missing")
    };
    let followed = match (state.kind.as_str(), &state.chosen) {
        ("move", Some(hop)) => {
            let (from, to) = (
                hop.src.map_or(WAITING, i8::unsigned_abs),
                hop.dest.map_or(rules.goal(), i8::unsigned_abs),
            );
            let (throw, part) = (throw()?, Part { from, to, count: 1 });
            let mut draft = MoveBuilder::new(&rules, &position, throw);
            let illegal = |_| {
                format!(
                    "a {throw} does not let {} go from step {from} to step {to} in {position}",
                    position.turn()
                )
            };
            draft.push(part, |_| ()).map_err(illegal)?;
            transcript.play(throw, draft.so_far())
        }
        ("roll", _) if state.moves.as_ref().is_none_or(Vec::is_empty) => {
            transcript.play(throw()?, Move::PASS)
        }
        ("roll" | "wait4move", _) => transcript.throw(throw()?),
        ("resigned", _) => transcript.resign(side(state.player.as_ref())?),
        ("wait4roll" | "abandoned" | "win", _) => Ok(()),
        ("move", None) => return Err("its move is missing".to_owned()),
        (other, _) => return Err(format!("no state is of type {}", Excerpt::from(other))),
    };
    followed.map_err(|error| error.to_string())
}

/// The JSON in `text`, if that is what it holds, without any title or code fence but on its own lines.
pub fn within(text: &str) -> Option<String> {
    let (before, json) = text.split_at(text.find('{')?);
    // A brace may also open a comment in RGN, or stand in a tag.
    let is_json = before.trim().is_empty() && json[1..].trim_start().starts_with('"')
        || json.contains("\"notation_version\":");
    is_json
        .then(|| "\n".repeat(before.matches('\n').count()) + json.trim_end().trim_end_matches('`'))
}
