//! What a session can be told.

use std::rc::Rc;

use ur_coach::Evaluation;
use ur_messages::{ChosenMove, WorkerError};
use ur_protocol::Ticket;
use ur_record::Seed;
use ur_rules::Side;

use super::DistantView;
use crate::move_picker::Pick;
use crate::settings::Settings;

/// Something that has happened to a session.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// An input, which is ignored unless the ticket is the session's current one.
    At(Ticket, Input),
    /// The game has come on screen.
    Show,
    /// Another screen has opened, so the game waits.
    Hide,
    /// Takes back the last thing that a person did.
    Undo,
    /// This side gives up the game.
    Resign(Side),
    /// Pauses a game between bots, or resumes it.
    TogglePause,
    /// Gives the worker another try after it has failed.
    RetryBot,
    /// Announces where every piece is.
    ReadPosition,
    /// A player has looked at the chances.
    MarkAssisted,
    /// The settings have changed.
    ChangeSettings(Settings),
    /// A distant game now stands like this.
    Follow(Rc<DistantView>),
}

/// Something that makes sense only at the moment for which it was meant.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A person calls the toss.
    Call {
        /// Whether they call the scoring face.
        marked: bool,
    },
    /// A person throws the page's dice.
    Throw,
    /// A person types in what their own dice gave.
    OwnThrow(u8),
    /// A person picks something on the board.
    Pick(Pick),
    /// A wait is over, by the clock or by a click.
    Proceed,
    /// The coach's answer to [`Job::CheckMove`](super::Job::CheckMove). With none, the move goes unchecked.
    MoveChecked(Option<Evaluation>),
    /// Plays the move that the coach warned of.
    PlayAnyway,
    /// The worker's answer to [`Job::ChooseMove`](super::Job::ChooseMove).
    BotAnswered(Result<ChosenMove, WorkerError>),
    /// Starts the next game of the match, with these dice.
    NextGame(Seed),
}
