use serde::Deserialize;
use serde_json::Value;
use ur_rules::{
    BySide, Capture, Dice, Move, OptionKey, Options, Pieces, Position, Preset, Rosette, Rules,
    RulesError, Side, Steps, WAITING,
};

use super::{File, FirstState, Object, Settings, State, UNPLAYED_KEY, VERSION};
use crate::replay::must_pass;
use crate::transcript::ABANDONED_TAG;
use crate::{Location, OpenError, Problem, Transcript};

/// Every name that the dice have had, in lower case and without spaces or underscores.
const DICE_ALIASES: [(&str, Dice); 4] = [
    ("fourbinary", Dice::Four),
    ("threebinary0eq4", Dice::Masters),
    ("threebinary0equals4", Dice::Masters),
    ("threebinary0max", Dice::Masters),
];

/// Read first, since another version may have another shape.
#[derive(Deserialize)]
struct Version {
    notation_version: u32,
}

pub fn read(object: &Object) -> Result<Transcript, OpenError> {
    let at_key = |key: &str, problem| OpenError::at(Location::JsonKey(key.into()), problem);
    let found = object.parse::<Version>()?.notation_version;
    if !(1..=VERSION).contains(&found) {
        let problem = Problem::NotationVersion {
            found,
            known: VERSION,
        };
        return Err(at_key("notation_version", problem));
    }
    let file: File = object.parse()?;
    let rules = read_rules(&file.settings).map_err(|problem| at_key("settings", problem))?;
    let start = read_start(&rules, &file.initial_state)
        .map_err(|problem| at_key("initial_state", problem))?;

    let mut transcript = Transcript::new(rules, start);
    for (name, value) in file.metadata {
        match value {
            Value::String(text) => transcript.add_tag(name, text),
            Value::Null => (),
            other => transcript.add_tag(name, other),
        }
    }
    let mut states = file.states;
    states.insert(0, file.initial_state.state);
    let last_throw = states.iter().rposition(|state| state.roll.is_some());
    for (index, state) in states.iter().enumerate() {
        let location = Location::JsonMove(transcript.turns().len() + 1);
        apply_state(&mut transcript, state, Some(index) == last_throw)
            .map_err(|problem| OpenError::at(location, problem))?;
    }
    Ok(transcript)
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
    let letters = written.replace(['_', ' '], "");
    for (name, dice) in DICE_ALIASES {
        if name.eq_ignore_ascii_case(&letters) {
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
    for piece in first.board.pieces.values() {
        if piece.side != side {
            continue;
        }
        if rules.square(side, piece.step).is_none() {
            return Err(Problem::PieceOffPath(side));
        }
        steps = steps | Steps::only(piece.step);
    }
    Ok(Pieces::new(player.pieces, steps, player.score))
}

fn apply_state(
    transcript: &mut Transcript,
    state: &State,
    has_last_throw: bool,
) -> Result<(), Problem> {
    check_turn(transcript, state)?;
    // The longer names are those that version 1 had at first.
    match state.kind.as_str() {
        "move" | "moved" => apply_move(transcript, state)?,
        "roll" | "rolled" => apply_roll(transcript, state, has_last_throw)?,
        "wait4move" | "waiting_for_move" => transcript.throw(read_throw(transcript, state)?)?,
        "wait4roll" | "waiting_for_roll" => (),
        "resigned" => transcript.resign(read_side(state.player.as_deref())?)?,
        "abandoned" => {
            transcript.add_tag(ABANDONED_TAG, state.reason.as_deref().unwrap_or("yes"));
            if state.player.is_some() {
                transcript.resign(read_side(state.player.as_deref())?)?;
            }
        }
        "win" => {
            // A game that was broken off from outside ends with no winner.
            if state.winner.is_some() {
                transcript.declare_winner(read_side(state.winner.as_deref())?)?;
            }
        }
        other => return Err(Problem::UnknownState(other.into())),
    }
    Ok(())
}

fn check_turn(transcript: &Transcript, state: &State) -> Result<(), Problem> {
    let position = transcript.position();
    if state.turn.is_none() || position.winner().is_some() {
        return Ok(());
    }
    let side = read_side(state.turn.as_deref())?;
    // The state after an unplayed pass already waits for the other side.
    if state.kind == "wait4roll"
        && let Some(throw) = transcript.unplayed_throw()
        && must_pass(transcript.rules(), position, throw)
    {
        return Ok(());
    }
    transcript.check_turn(side)
}

fn read_throw(transcript: &Transcript, state: &State) -> Result<u8, Problem> {
    let throw = state.roll.ok_or(Problem::MissingThrow)?.value;
    match transcript.unplayed_throw() {
        Some(earlier) if earlier != throw => Err(Problem::MissingMove),
        _ => Ok(throw),
    }
}

fn apply_move(transcript: &mut Transcript, state: &State) -> Result<(), Problem> {
    let written = state.chosen.as_ref().ok_or(Problem::MissingMove)?;
    let throw = read_throw(transcript, state)?;
    let goal = transcript.rules().goal();
    let from = written.src.map_or(WAITING, |piece| piece.step);
    let to = written.dest.map_or(goal, |piece| piece.step);
    transcript.move_piece(throw, from, to)
}

fn apply_roll(transcript: &mut Transcript, state: &State, is_last: bool) -> Result<(), Problem> {
    let throw = read_throw(transcript, state)?;
    transcript.throw(throw)?;
    let metadata = state.metadata.as_ref();
    let is_unplayed = is_last && metadata.is_some_and(|keys| keys.contains_key(UNPLAYED_KEY));
    if !is_unplayed && must_pass(transcript.rules(), transcript.position(), throw) {
        transcript.play(throw, Move::PASS)?;
    }
    Ok(())
}
