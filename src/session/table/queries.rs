//! What the view may ask of a session.

use std::rc::Rc;

use ur_protocol::Ticket;
use ur_record::{Game, Match, Opening, Roll, Seat};
use ur_rules::{Event, Move, MoveBuilder, Part, Position, Side};
use ur_words::Narrator;

use super::{Phase, Session};
use crate::session::settings::Settings;
use crate::session::timeline::Timeline;

impl Session {
    pub fn contest(&self) -> &Match {
        &self.contest
    }

    pub fn game(&self) -> &Game {
        self.contest.game()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn ticket(&self) -> Ticket {
        self.ticket
    }

    pub fn selection(&self) -> &[Part] {
        &self.selection
    }

    pub fn timeline(&self) -> Option<&Rc<Timeline>> {
        self.timeline.as_ref()
    }

    /// The latest things said, each with a number of its own so that a repeat is still news.
    pub fn announcements(&self) -> impl Iterator<Item = &(u32, String)> {
        self.announcements.iter()
    }

    pub fn bot_trouble(&self) -> Option<&str> {
        self.bot_trouble.as_deref()
    }

    /// A bot for which a weaker one is standing in, and why.
    pub fn handicap(&self) -> Option<(Seat, &str)> {
        Side::BOTH.into_iter().find_map(|side| {
            Some((
                self.contest.terms().seats[side],
                self.handicaps[side].as_deref()?,
            ))
        })
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn narrator(&self) -> Narrator<'_> {
        Narrator::new(self.game().rules())
    }

    pub fn draft(&self) -> Option<MoveBuilder<'_>> {
        self.replay_parts().map(|(draft, _)| draft)
    }

    /// The position to draw: the record's, with any parts picked so far.
    pub fn shown(&self) -> Position {
        self.draft()
            .map_or(*self.game().position(), |draft| *draft.position())
    }

    /// Whose turn is on show. The record is already past a move that is still being animated.
    pub fn active_side(&self) -> Side {
        match self
            .timeline
            .as_ref()
            .and_then(|timeline| timeline.beats.first())
            .map(|beat| beat.event)
        {
            Some(Event::Moved { side, .. } | Event::Passed { side }) => side,
            _ => self.game().position().turn(),
        }
    }

    /// The dice on the table: the throw being played or shown, if there is one.
    pub fn shown_roll(&self) -> Option<Roll> {
        let just_played = self
            .game()
            .turns()
            .last()
            .filter(|_| self.phase == Phase::Moving);
        self.game().roll().or(just_played.map(|turn| turn.roll))
    }

    /// The move to mark on the board.
    pub fn last_move(&self) -> Option<(Side, Move)> {
        let picked = Some((self.active_side(), self.parts));
        let played = self
            .game()
            .turns()
            .iter()
            .rev()
            .map(|turn| (turn.side(), turn.played));
        picked
            .into_iter()
            .chain(played)
            .find(|(_, played)| !played.is_pass())
    }

    pub fn human_to_act(&self) -> bool {
        self.contest.terms().is_human(self.game().position().turn())
    }

    pub fn may_throw(&self) -> bool {
        self.phase == Phase::Throwing && self.human_to_act() && !self.awaits_own_dice()
    }

    pub fn awaits_own_dice(&self) -> bool {
        self.phase == Phase::Throwing
            && self.contest.terms().own_dice[self.game().position().turn()]
    }

    pub fn is_picking(&self) -> bool {
        self.phase == Phase::Choosing && self.human_to_act()
    }

    /// Whether a click may cut the present wait short.
    pub fn may_skip(&self) -> bool {
        matches!(self.phase, Phase::Passing | Phase::Called) && !self.paused
    }

    /// Whether a free entry is on offer, and so may be turned down.
    pub fn may_decline(&self) -> bool {
        self.is_picking() && self.draft().is_some_and(|draft| draft.is_spent())
    }

    pub fn is_forced(&self) -> bool {
        let game = self.game();
        game.roll()
            .is_some_and(|roll| game.rules().moves(game.position(), roll.throw()).len() == 1)
    }

    pub fn has_parts(&self) -> bool {
        !self.parts.is_pass()
    }

    pub fn can_undo(&self) -> bool {
        self.has_parts() || self.held.is_some() || self.contest.can_undo()
    }

    /// Who would resign: the one person playing, or else the person whose turn it is.
    pub fn resigner(&self) -> Option<Side> {
        let under_way = self.game().winner().is_none() && self.contest.opening() != Opening::ToCall;
        let to_act = self.human_to_act().then(|| self.game().position().turn());
        self.contest
            .terms()
            .lone_human()
            .or(to_act)
            .filter(|_| under_way)
    }
}
