//! A session that shows a distant game. Its record follows the game's, one throw at a time.

use std::rc::Rc;

use ur_distant::{Bookmark, DistantGame, Series};
use ur_record::{Game, Match, Roll, Turn};
use ur_rules::Move;

use super::{Phase, Session};
use crate::settings::{CoachSettings, Settings};

/// More unseen moves than this are not played out one by one.
const MOST_MOVES_REPLAYED: usize = 12;

/// A distant game as it really stands, which may be ahead of what is on show.
#[derive(Clone, Debug, PartialEq)]
pub struct DistantView {
    record: Match,
    game_number: usize,
    next_roll: Option<Roll>,
    is_left: bool,
}

impl DistantView {
    /// The view of this game.
    pub fn of(game: &DistantGame) -> DistantView {
        DistantView {
            record: game.current(),
            game_number: game.series().map_or(0, Series::game_number),
            next_roll: game.next_roll(),
            is_left: game.series().and_then(Series::left_by).is_some(),
        }
    }

    fn turns(&self) -> &[Turn] {
        self.record.game().turns()
    }

    /// The match as far as a player has seen it, or as it stands if they have missed too much.
    fn record_at(&self, bookmark: Bookmark) -> Match {
        let is_same_game = bookmark.game == self.game_number;
        let seen = if is_same_game { bookmark.moves } else { 0 };
        let missed = self.turns().len().saturating_sub(seen);
        let mut record = self.record.clone();
        let game = record.game_mut();
        if (1..=MOST_MOVES_REPLAYED).contains(&missed) {
            *game = Game::new(*game.rules(), *game.start(), *game.seed());
            for turn in &self.turns()[..seen] {
                let _ = game.give(turn.roll);
                let _ = game.play(turn.played);
            }
        } else if is_same_game && bookmark.has_thrown && seen == self.turns().len() {
            let _ = self.next_roll.map(|roll| game.give(roll));
        }
        record
    }
}

impl Session {
    /// A session for a distant game, from where the player last saw it. It waits for [`Action::Show`](super::Action::Show).
    pub fn of_distant(view: DistantView, bookmark: Bookmark, settings: Settings) -> Session {
        let mut session = Session::new(view.record_at(bookmark), settings);
        session.distant = Some(Rc::new(view));
        session.use_settings(settings);
        session.follow_record();
        session
    }

    /// Whether the game is against another device, or watched from one.
    pub fn is_distant(&self) -> bool {
        self.distant.is_some()
    }

    /// How far a distant game has been shown.
    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            game: self.distant.as_ref().map_or(0, |view| view.game_number),
            moves: self.game().turns().len(),
            has_thrown: self.game().roll().is_some() && self.is_persons_turn(),
        }
    }

    /// The move that was just played here, if `game` stands just before it.
    pub fn move_for(&self, game: &DistantGame) -> Option<Move> {
        let view = DistantView::of(game);
        let (last, earlier) = self.game().turns().split_last()?;
        (view.game_number == self.bookmark().game && view.turns() == earlier).then_some(last.played)
    }

    /// Whether a player has ended the game with no winner, and all its moves have been shown.
    pub fn is_abandoned(&self) -> bool {
        let is_left = self.distant.as_ref().is_some_and(|view| view.is_left);
        is_left && self.phase == Phase::Throwing && self.turn_to_replay().is_none()
    }

    /// There is no coach in a distant game.
    pub(super) fn use_settings(&mut self, settings: Settings) {
        self.settings = settings;
        if self.is_distant() {
            self.settings.coach = CoachSettings::default();
        }
    }

    /// The next turn that has been played elsewhere, and not yet shown here.
    pub(super) fn turn_to_replay(&self) -> Option<&Turn> {
        self.distant
            .as_ref()?
            .turns()
            .get(self.game().turns().len())
    }

    /// The throw that this device's player is to play, once all earlier ones have been shown.
    pub(super) fn own_distant_roll(&self) -> Option<Roll> {
        let view = self.distant.as_ref()?;
        let is_level = view.turns().len() == self.game().turns().len();
        view.next_roll.filter(|_| is_level)
    }

    /// The next throw of a distant game, if it is known.
    pub(super) fn distant_roll(&self) -> Option<Roll> {
        let replayed = self.turn_to_replay().map(|turn| turn.roll);
        replayed.or(self.own_distant_roll())
    }

    pub(super) fn follow_distant(&mut self, view: Rc<DistantView>) {
        let Some(old) = self.distant.clone().filter(|old| *old != view) else {
            return;
        };
        let bookmark = self.bookmark();
        let shown = self.game().turns();
        let missed = view.turns().len().saturating_sub(shown.len());
        let is_continued = old.game_number == view.game_number
            && old.record.config() == view.record.config()
            && old.record.distant_side == view.record.distant_side
            && view.turns().starts_with(shown)
            && missed <= MOST_MOVES_REPLAYED
            && (self.game().winner().is_none() || self.record == view.record);
        self.distant = Some(view.clone());
        // A game that ends in the middle of a turn leaves a throw that will never be played.
        let is_roll_stale =
            (self.game().roll()).is_some_and(|roll| Some(roll) != self.distant_roll());
        if !is_continued || is_roll_stale {
            self.record = view.record_at(bookmark);
        } else if !matches!(self.phase, Phase::Throwing | Phase::Choosing)
            && !self.is_move_under_way()
        {
            // What is on show ends by looking at the view again.
            return;
        }
        self.picker = None;
        self.follow_record();
    }

    /// A resignation is shown after the last move.
    pub(super) fn take_distant_resignation(&mut self) {
        if let Some(view) = &self.distant
            && let Some(side) = view.record.game().resigned()
            && self.turn_to_replay().is_none()
        {
            let _ = self.record.game_mut().resign(side);
        }
    }
}
