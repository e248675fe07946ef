//! What a screen may ask of a session.

use std::rc::Rc;

use ur_messages::WorkerError;
use ur_protocol::Ticket;
use ur_record::{Game, Match, MatchConfig, Opening, Roll};
use ur_rules::{Event, Move, Position, Side};

use super::{Announcement, BotFailure, Phase, Session};
use crate::move_picker::MovePicker;
use crate::settings::Settings;
use crate::timeline::Timeline;

impl Session {
    /// The match, which is all that needs to be saved.
    pub fn record(&self) -> &Match {
        &self.record
    }

    /// The rules, the players and the length of the match.
    pub fn config(&self) -> &MatchConfig {
        self.record.config()
    }

    /// The game being played, or the last one.
    pub fn game(&self) -> &Game {
        self.record.game()
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The moment of the turn that is on show.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The ticket that an input must carry to count.
    pub fn ticket(&self) -> Ticket {
        self.ticket
    }

    /// The move being put together.
    pub fn picker(&self) -> Option<&MovePicker> {
        self.picker.as_ref()
    }

    /// The move being animated.
    pub fn timeline(&self) -> Option<&Rc<Timeline>> {
        self.timeline.as_ref()
    }

    /// The latest things to tell a screen reader, each with a number of its own so that a repeat is still news.
    pub fn announcements(&self) -> impl Iterator<Item = &(u32, Announcement)> {
        self.announcements.iter()
    }

    /// Why a simple bot in the page is playing in place of the worker.
    pub fn bot_failure(&self) -> Option<&BotFailure> {
        self.bot_failure.as_ref()
    }

    /// A side that the worker is playing with a weaker bot than the one chosen, and why.
    pub fn fallback(&self) -> Option<(Side, &WorkerError)> {
        Side::BOTH
            .into_iter()
            .find_map(|side| Some((side, self.fallbacks[side].as_ref()?)))
    }

    /// Whether a game between bots is paused.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// The position to draw: the record's, with any parts played so far.
    pub fn shown_position(&self) -> Position {
        match &self.picker {
            Some(picker) if picker.is_under_way() => *picker.builder().position(),
            _ => *self.game().position(),
        }
    }

    /// Whose turn is on show. The record is already past a move that is still being animated.
    pub fn active_side(&self) -> Side {
        let first = self
            .timeline
            .as_ref()
            .and_then(|timeline| timeline.events.first());
        match first.map(|timed| timed.event) {
            Some(Event::Moved { side, .. } | Event::Passed { side }) => side,
            _ => self.game().position().turn(),
        }
    }

    /// The throw that is being played or animated.
    pub fn shown_roll(&self) -> Option<Roll> {
        match self.game().roll() {
            None if self.phase == Phase::Moving => self.game().turns().last().map(|turn| turn.roll),
            roll => roll,
        }
    }

    /// The move to mark on the board, and whose it is.
    pub fn last_move(&self) -> Option<(Side, Move)> {
        if let Some(picker) = &self.picker
            && picker.is_under_way()
        {
            return Some((self.active_side(), picker.played()));
        }
        let turn = self
            .game()
            .turns()
            .iter()
            .rfind(|turn| !turn.played.is_pass())?;
        Some((turn.side(), turn.played))
    }

    /// Whether anyone plays, rather than watches.
    pub fn has_people(&self) -> bool {
        self.config().humans().next().is_some()
    }

    /// Whether the one person who plays on this device has lost the game.
    pub fn has_person_lost(&self) -> bool {
        let person = self.record.own_side();
        person.is_some_and(|side| self.game().winner() == Some(side.other()))
    }

    /// Whether a person on this device is to play.
    pub fn is_persons_turn(&self) -> bool {
        if self.is_distant() {
            return self.own_distant_roll().is_some();
        }
        self.config().is_human(self.game().position().turn())
    }

    /// Whether a person may throw the page's dice now.
    pub fn may_throw(&self) -> bool {
        self.phase == Phase::Throwing && self.is_persons_turn() && !self.awaits_own_dice()
    }

    /// Whether a throw of real dice is to be typed in now.
    pub fn awaits_own_dice(&self) -> bool {
        self.phase == Phase::Throwing && self.config().own_dice[self.game().position().turn()]
    }

    /// Whether a person may pick something on the board now.
    pub fn is_picking(&self) -> bool {
        self.phase == Phase::Choosing && self.is_persons_turn()
    }

    /// Whether a click may cut the present wait short.
    pub fn may_skip(&self) -> bool {
        matches!(self.phase, Phase::Passing | Phase::Called) && !self.is_paused
    }

    /// Whether the throw allows only one move.
    pub fn is_forced(&self) -> bool {
        let game = self.game();
        game.roll()
            .is_some_and(|roll| game.rules().moves(game.position(), roll.throw()).len() == 1)
    }

    /// Whether some parts of a move have been played, and more are to come.
    pub fn is_move_under_way(&self) -> bool {
        self.picker.as_ref().is_some_and(MovePicker::is_under_way)
    }

    /// Whether there is anything to take back.
    pub fn can_undo(&self) -> bool {
        let can_undo_move = self.record.can_undo() && !self.is_distant();
        self.is_move_under_way() || self.pending_move.is_some() || can_undo_move
    }

    /// Whether this side is played by a person on this device, in a game that is under way.
    pub fn may_resign(&self, side: Side) -> bool {
        let has_started = self.record.opening() != Opening::ToCall;
        let is_own = if self.is_distant() {
            self.record.distant_side == Some(side) && !self.is_abandoned()
        } else {
            self.config().is_human(side)
        };
        has_started && self.game().winner().is_none() && is_own
    }
}
