use serde_json::Value;
use ur_record::JsonError;
use ur_rules::{
    BySide, Capture, Dice, Move, MoveBuilder, OptionKey, Options, Part, Pieces, Position, Preset,
    Rosette, Rules, RulesError, Side, Steps, WAITING,
};

use super::{DICE_NAMES, File, FirstState, PieceMove, Settings, State, VERSION};
use crate::{Location, OpenError, Opened, Problem, RulesFrom, Transcript};

/// The JSON in `text`, if that is what it holds, without any title or code fence round it.
pub fn extract(text: &str) -> Option<String> {
    let (before, json) = text.split_at(text.find('{')?);
    // A brace may also open a comment in RGN, or stand in a tag.
    let starts_like_json = before.trim().is_empty() && json[1..].trim_start().starts_with('"');
    if !starts_like_json && !json.contains("\"notation_version\":") {
        return None;
    }
    // Blank lines take the title's place, so that an error gives the line as the file has it.
    let blank_lines = "\n".repeat(before.matches('\n').count());
    Some(blank_lines + json.trim_end().trim_end_matches('`'))
}

pub fn read(text: &str) -> Result<Opened, OpenError> {
    let file: File =
        serde_json::from_str(text).map_err(|error| OpenError::Json(JsonError::from(&error)))?;
    let at_key = |key, problem| OpenError::at(Location::JsonKey(key), problem);
    if file.notation_version != VERSION {
        let problem = Problem::NotationVersion {
            found: file.notation_version,
            known: VERSION,
        };
        return Err(at_key("notation_version", problem));
    }
    let rules = read_rules(&file.settings).map_err(|problem| at_key("settings", problem))?;
    let start = read_start(&rules, &file.initial_state)
        .map_err(|problem| at_key("initial_state", problem))?;

    let mut transcript = Transcript::new(rules, start);
    for state in [&file.initial_state.state].into_iter().chain(&file.states) {
        let location = Location::JsonMove(transcript.turns().len() + 1);
        apply_state(&mut transcript, state).map_err(|problem| OpenError::at(location, problem))?;
    }
    for (name, value) in file.metadata {
        let text = match value {
            Value::String(text) => text,
            other => other.to_string(),
        };
        transcript.tags.push((name, text));
    }
    Ok(Opened {
        transcript,
        rules_from: RulesFrom::File,
    })
}

fn read_rules(settings: &Settings) -> Result<Rules, Problem> {
    let mut options = Options {
        dice: read_dice(&settings.dice)?,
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
    options.set(OptionKey::Path, &settings.paths)?;
    Ok(Rules::new(options).map_err(RulesError::from)?)
}

fn read_dice(written: &str) -> Result<Dice, Problem> {
    for (dice, name) in DICE_NAMES {
        if name.eq_ignore_ascii_case(written) {
            return Ok(dice);
        }
    }
    Err(Problem::UnknownDice(written.into()))
}

fn read_side(letter: Option<&str>) -> Result<Side, Problem> {
    letter.and_then(Side::from_letter).ok_or(Problem::BadSide)
}

fn read_start(rules: &Rules, first: &FirstState) -> Result<Position, Problem> {
    let light = read_pieces(rules, first, Side::Light)?;
    let dark = read_pieces(rules, first, Side::Dark)?;
    // A finished game has a winner in place of a turn.
    let turn = first.state.turn.as_deref();
    let turn = read_side(turn.or(first.state.winner.as_deref()))?;
    Ok(rules.position(BySide([light, dark]), turn)?)
}

fn read_pieces(rules: &Rules, first: &FirstState, side: Side) -> Result<Pieces, Problem> {
    let Some(player) = first.players.get(side.letter()) else {
        return Err(Problem::MissingPlayer(side));
    };
    let mut steps = Steps::NONE;
    for &piece in first.board.pieces.values() {
        let owner = if piece < 0 { Side::Dark } else { Side::Light };
        if owner != side {
            continue;
        }
        let step = piece.unsigned_abs();
        if rules.square(side, step).is_none() {
            return Err(Problem::PieceOffPath(side));
        }
        steps = steps | Steps::only(step);
    }
    Ok(Pieces::new(player.pieces, steps, player.score))
}

fn apply_state(transcript: &mut Transcript, state: &State) -> Result<(), Problem> {
    check_turn(transcript.position(), state)?;
    let throw = match state.roll {
        Some(roll) => Ok(roll.value),
        None => Err(Problem::MissingThrow),
    };
    let has_no_moves = state.moves.as_ref().is_none_or(Vec::is_empty);
    match state.kind.as_str() {
        "move" => {
            let written = state.chosen.as_ref().ok_or(Problem::MissingMove)?;
            let throw = throw?;
            let chosen = read_move(transcript, throw, written)?;
            transcript.play(throw, chosen)?;
        }
        "roll" if has_no_moves => transcript.play(throw?, Move::PASS)?,
        "roll" | "wait4move" => transcript.throw(throw?)?,
        "resigned" => transcript.resign(read_side(state.player.as_deref())?)?,
        "wait4roll" | "abandoned" | "win" => (),
        other => return Err(Problem::UnknownState(other.into())),
    }
    Ok(())
}

fn check_turn(position: &Position, state: &State) -> Result<(), Problem> {
    if state.turn.is_none() || position.winner().is_some() {
        return Ok(());
    }
    let to_play = position.turn();
    if read_side(state.turn.as_deref())? != to_play {
        return Err(Problem::OutOfTurn { to_play });
    }
    Ok(())
}

fn read_move(transcript: &Transcript, throw: u8, written: &PieceMove) -> Result<Move, Problem> {
    let rules = transcript.rules();
    let position = *transcript.position();
    let from = written.src.map_or(WAITING, i8::unsigned_abs);
    let to = written.dest.map_or(rules.goal(), i8::unsigned_abs);
    let mut builder = MoveBuilder::new(rules, &position, throw);
    match builder.push(Part { from, to, count: 1 }, |_| ()) {
        Ok(()) => Ok(builder.so_far()),
        Err(_) => Err(Problem::ThrowForbids {
            throw,
            from,
            to,
            position,
        }),
    }
}
