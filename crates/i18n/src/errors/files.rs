use ur_files::{
    AuditError, DiceCheck, LARGEST_FILE, Location, MOST_GAMES, OpenError, Problem, TurnError,
    UnclearDate,
};
use ur_messages::InexpressibleOption;

use super::{choices, quoted, side_variant};
use crate::{Localize, format, t};

impl Localize for OpenError {
    fn localize(&self) -> String {
        match self {
            OpenError::TooLarge => {
                t!(
                    "error-file-too-large",
                    size = format::bytes(LARGEST_FILE as u64)
                )
            }
            OpenError::TooManyGames => t!("error-file-too-many-games", most = MOST_GAMES),
            OpenError::SeveralGames(count) => t!("error-file-several-games", count = *count),
            OpenError::NoGame => t!("error-file-no-game"),
            OpenError::Json(cause) => cause.localize(),
            OpenError::At { location, problem } => {
                format::sentences([location.localize(), problem.localize()])
            }
            OpenError::SeveralFit(fitting) => {
                t!("error-file-several-fit", choices = choices(fitting))
            }
            OpenError::NoneFit { closest, cause } => format::sentences([
                t!("error-file-none-fit", rules = closest.to_string()),
                cause.localize(),
            ]),
            OpenError::OtherRules { named, given } => t!(
                "error-file-other-rules",
                named = named.to_string(),
                given = given.to_string(),
            ),
            _ => t!("error-file-other"),
        }
    }
}

impl Localize for Location {
    fn localize(&self) -> String {
        match *self {
            Location::Line(line) => t!("error-at-line", line = line),
            Location::NumberedMove { line, number } => {
                t!("error-at-line-and-move", line = line, number = number)
            }
            Location::JsonKey(key) => t!("error-at-key", key = key.text()),
            Location::JsonMove(number) => t!("error-at-move", number = number),
            _ => t!("error-at-other"),
        }
    }
}

impl Localize for Problem {
    fn localize(&self) -> String {
        match *self {
            Problem::Rules(cause) => cause.localize(),
            Problem::Start(cause) => cause.localize(),
            Problem::Turn(cause) => cause.localize(),
            Problem::OutOfTurn { to_play } => {
                t!("error-file-out-of-turn", side = side_variant(to_play))
            }
            Problem::WrongWinner { winner } => {
                t!("error-file-wrong-winner", side = side_variant(winner))
            }
            Problem::RepeatedTag(name) => t!("error-file-repeated-tag", text = quoted(&name)),
            Problem::BadBoardCode(code) => t!("error-file-bad-board-code", text = quoted(&code)),
            Problem::MalformedTag => t!("error-file-malformed-tag"),
            Problem::UnclosedComment => t!("error-file-unclosed-comment"),
            Problem::NotAMove(text) => t!("error-file-not-a-move", text = quoted(&text)),
            Problem::StrayNumber(text) => t!("error-file-stray-number", text = quoted(&text)),
            Problem::NoThrowAllows { written, position } => t!(
                "error-file-no-throw-allows",
                side = side_variant(position.turn()),
                text = quoted(&written),
                position = position.to_string(),
            ),
            Problem::BadThrowTag => t!("error-file-bad-throw-tag"),
            Problem::BadResignedTag => t!("error-file-bad-resigned-tag"),
            Problem::NotationVersion { found, known } => {
                t!("error-file-notation-version", found = found, known = known)
            }
            Problem::UnknownDice(name) => t!("error-file-unknown-dice", text = quoted(&name)),
            Problem::BadSide => t!("error-file-bad-side"),
            Problem::MissingPlayer(side) => {
                t!("error-file-missing-player", side = side_variant(side))
            }
            Problem::PieceOffPath(side) => {
                t!("error-file-piece-off-path", side = side_variant(side))
            }
            Problem::MissingThrow => t!("error-file-missing-throw"),
            Problem::MissingMove => t!("error-file-missing-move"),
            Problem::UnknownState(name) => t!("error-file-unknown-state", text = quoted(&name)),
            Problem::ThrowForbids {
                throw,
                from,
                to,
                position,
            } => t!(
                "error-file-throw-forbids",
                side = side_variant(position.turn()),
                throw = throw,
                from = from,
                to = to,
                position = position.to_string(),
            ),
            _ => t!("error-file-other"),
        }
    }
}

impl Localize for UnclearDate {
    fn localize(&self) -> String {
        t!("error-file-unclear-date", text = quoted(&self.0))
    }
}

impl Localize for TurnError {
    fn localize(&self) -> String {
        match self {
            TurnError::Throw(cause) => cause.localize(),
            TurnError::Move(cause) => cause.localize(),
        }
    }
}

impl Localize for InexpressibleOption {
    fn localize(&self) -> String {
        t!(
            "error-file-inexpressible",
            option = &self.name,
            value = &self.value,
        )
    }
}

impl Localize for AuditError {
    fn localize(&self) -> String {
        match *self {
            AuditError::NoSeed => t!("error-audit-no-seed"),
            AuditError::BadSeed => t!("error-audit-bad-seed"),
            AuditError::Fingerprint => t!("error-audit-fingerprint"),
            AuditError::Throw {
                number,
                side,
                found,
                expected,
            } => t!(
                "error-audit-throw",
                side = side_variant(side),
                number = number,
                found = found,
                expected = expected,
            ),
            _ => t!("error-audit-other"),
        }
    }
}

impl Localize for DiceCheck {
    fn localize(&self) -> String {
        match *self {
            DiceCheck::GivenThrows => t!("error-audit-given-throws"),
            DiceCheck::Unfinished => t!("error-audit-unfinished"),
            DiceCheck::Passed { throws } => format::sentences([
                t!("error-audit-passed", count = throws),
                t!("error-audit-meaning"),
            ]),
            DiceCheck::Failed(cause) => cause.localize(),
        }
    }
}
