use ur_rules::{
    Capture, Move, OptionKey, Options, Path, Position, Preset, Rosette, Rules, Side, Step, Steps,
};

use super::{Board, DICE, File, FirstState, Hop, Player, Roll, Settings, State, VERSION};
use crate::Transcript;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("RoyalUr-Java's JSON cannot express {0}; RGN can")]
pub struct Inexpressible(String);

pub fn write(transcript: &Transcript) -> Result<String, Inexpressible> {
    let (rules, start, end) = (
        transcript.rules(),
        transcript.start(),
        transcript.position(),
    );
    let settings = settings(rules.options())?;
    let mut states: Vec<_> = transcript
        .turns()
        .iter()
        .map(|turn| match hop(rules, &turn.before, turn.chosen) {
            Some(hop) => State {
                chosen: Some(hop),
                ..under_way("move", &turn.before, Some(turn.throw))
            },
            None => with_moves("roll", rules, &turn.before, turn.throw),
        })
        .collect();
    // A roll with no moves would read as a pass already made.
    if let Some(throw) = transcript.unplayed_throw() {
        let rolled = Some(with_moves("roll", rules, end, throw))
            .filter(|state| state.moves.as_ref().is_some_and(|moves| !moves.is_empty()));
        states.extend(
            rolled
                .into_iter()
                .chain([with_moves("wait4move", rules, end, throw)]),
        );
    }
    states.extend(transcript.resigned().map(|side| State {
        kind: "resigned".to_owned(),
        player: letter(side),
        ..State::default()
    }));
    match transcript.winner() {
        Some(winner) => states.push(won(winner)),
        None if transcript.unplayed_throw().is_none() && !states.is_empty() => {
            states.push(under_way("wait4roll", end, None))
        }
        None => (),
    }
    let metadata = transcript
        .tags
        .iter()
        .map(|(name, value)| (name.clone(), value.as_str().into()))
        .collect();
    let file = File {
        notation_version: VERSION,
        metadata,
        settings,
        initial_state: first_state(rules, start),
        states,
    };
    Ok(serde_json::to_string(&file).expect("the file is plain data") + "\n")
}

fn settings(options: &Options) -> Result<Settings, Inexpressible> {
    let beyond = |key: OptionKey| Inexpressible(format!("{}={}", key.name(), options.get(key)));
    let fixed = [
        OptionKey::Entry,
        OptionKey::Finish,
        OptionKey::Stacks,
        OptionKey::Split,
    ];
    if let Some(key) = options
        .changes_from(Preset::Finkel)
        .find(|key| fixed.contains(key))
    {
        return Err(beyond(key));
    }
    if !matches!(options.rosette, Rosette::Again | Rosette::None) {
        return Err(beyond(OptionKey::Rosette));
    }
    Ok(Settings {
        board_shape: if options.path == Path::Aseb {
            "aseb"
        } else {
            "standard"
        }
        .to_owned(),
        paths: options.get(OptionKey::Path).to_string(),
        dice: DICE
            .iter()
            .find(|(dice, _)| *dice == options.dice)
            .ok_or_else(|| beyond(OptionKey::Dice))?
            .1
            .to_owned(),
        start_pieces: options.pieces,
        safe_rosettes: options.safe,
        rosettes_grant_rolls: options.rosette == Rosette::Again,
        captures_grant_rolls: options.capture == Capture::Again,
    })
}

fn letter(side: Side) -> Option<String> {
    Some(side.letter().to_owned())
}

fn piece(side: Side, step: Step) -> i8 {
    if side == Side::Light {
        step as i8
    } else {
        -(step as i8)
    }
}

fn first_state(rules: &Rules, start: &Position) -> FirstState {
    let on_board = |side| {
        start.pieces(side).on_board().filter_map(move |step| {
            Some((rules.square(side, step)?.to_string(), piece(side, step)))
        })
    };
    let player = |side: Side| {
        (
            side.letter().to_owned(),
            Player {
                pieces: start.pieces(side).waiting(),
                score: start.pieces(side).finished(),
            },
        )
    };
    FirstState {
        board: Board {
            pieces: Side::BOTH.into_iter().flat_map(on_board).collect(),
        },
        players: Side::BOTH.map(player).into(),
        state: start
            .winner()
            .map_or_else(|| under_way("wait4roll", start, None), won),
    }
}

fn won(winner: Side) -> State {
    State {
        kind: "win".to_owned(),
        winner: letter(winner),
        ..State::default()
    }
}

fn under_way(kind: &str, position: &Position, throw: Option<u8>) -> State {
    State {
        kind: kind.to_owned(),
        turn: letter(position.turn()),
        roll: throw.map(|value| Roll { value }),
        ..State::default()
    }
}

fn with_moves(kind: &str, rules: &Rules, position: &Position, throw: u8) -> State {
    let moves = rules
        .moves(position, throw)
        .into_iter()
        .filter_map(|legal| hop(rules, position, legal))
        .collect();
    State {
        moves: Some(moves),
        ..under_way(kind, position, Some(throw))
    }
}

/// None for a pass.
fn hop(rules: &Rules, position: &Position, chosen: Move) -> Option<Hop> {
    let (side, part) = (position.turn(), chosen.parts().next()?);
    let on_board = |step| rules.square(side, step).map(|_| piece(side, step));
    let captured = (rules.facing(Steps::only(part.to)) & position.opponent().on_board()).next();
    Some(Hop {
        src: on_board(part.from),
        dest: on_board(part.to),
        captured: captured.map(|step| piece(side.other(), step)),
    })
}
