//! When a named opponent has something to say.

use ur_protocol::Bot;
use ur_record::{Game, MatchConfig, Turn};
use ur_rules::{Event, Side};

use crate::levels::is_level;

/// An opponent speaks of the first capture by each side, and then of one in so many.
const CAPTURES_FOR_EACH_REMARK: usize = 4;

/// What an opponent is remarking on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// The game is about to begin.
    Start,
    /// They have captured a piece.
    Captures,
    /// Their piece has been captured.
    IsCaptured,
    /// They have won.
    Wins,
    /// They have lost.
    Loses,
}

/// A line from an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    /// The side that speaks.
    pub side: Side,
    /// The level that plays it.
    pub level: Bot,
    /// What about.
    pub occasion: Occasion,
}

impl Remark {
    /// What a person's opponent says at this point of the game, if anything.
    pub fn of(config: &MatchConfig, game: &Game) -> Option<Remark> {
        let side = config.lone_human()?.other();
        let level = config.bots().find(|&bot| is_level(bot))?;
        let occasion = occasion(game, side)?;
        Some(Remark {
            side,
            level,
            occasion,
        })
    }
}

fn occasion(game: &Game, speaker: Side) -> Option<Occasion> {
    if let Some(winner) = game.winner() {
        return Some(if winner == speaker {
            Occasion::Wins
        } else {
            Occasion::Loses
        });
    }
    let has_thrown = game.roll().is_some();
    let Some(last) = game.turns().last() else {
        return (!has_thrown).then_some(Occasion::Start);
    };
    // The person's own throw ends a remark, as they then need the board.
    if !is_capture(last) || (has_thrown && game.position().turn() != speaker) {
        return None;
    }
    let is_like_last = |turn: &&Turn| turn.side() == last.side() && is_capture(turn);
    if game.turns().iter().filter(is_like_last).count() % CAPTURES_FOR_EACH_REMARK != 1 {
        return None;
    }
    Some(if last.side() == speaker {
        Occasion::Captures
    } else {
        Occasion::IsCaptured
    })
}

fn is_capture(turn: &Turn) -> bool {
    turn.events
        .iter()
        .any(|event| matches!(event, Event::Captured { .. }))
}
