//! Sorts RGN's tokens into games.

use std::collections::BTreeSet;
use std::mem;

use ur_rules::Side;

use super::scan::{Action, Scanner, Tag, Token};
use super::{POSITION, RESIGNED, RULES, THROW};
use crate::date::START_TAG;
use crate::{MOST_GAMES, OpenError, Problem};

/// The tags that are written above a game, and never below it.
const OPENING_TAGS: [&str; 4] = [RULES, POSITION, START_TAG, "Event"];

#[derive(Clone, Debug)]
pub struct Turn {
    pub action: Action,
    /// Whose turn the marks before it say that it is.
    pub side: Option<Side>,
    pub line: usize,
    /// The last move number before it.
    pub number: Option<u32>,
}

/// One game's tags and turns, not yet checked against any rules.
#[derive(Clone, Debug, Default)]
pub struct Document {
    pub(super) tags: Vec<Tag>,
    /// In lower case.
    tag_names: BTreeSet<String>,
    pub(super) turns: Vec<Turn>,
    pub(super) has_end_mark: bool,
    /// The first text that could not be read.
    pub(super) error: Option<OpenError>,
}

impl Document {
    /// Whether it has turns, or a tag such as only a game has.
    pub fn is_surely_a_game(&self) -> bool {
        !self.turns.is_empty() || OPENING_TAGS.iter().any(|name| self.has_tag(name))
    }

    pub(super) fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.is_named(name))
    }

    fn has_tag(&self, name: &str) -> bool {
        self.tag_names.contains(&name.to_ascii_lowercase())
    }

    fn add_tag(&mut self, tag: Tag) {
        self.tag_names.insert(tag.name.to_ascii_lowercase());
        self.tags.push(tag);
    }

    fn is_empty(&self) -> bool {
        self.tags.is_empty() && self.turns.is_empty() && self.error.is_none()
    }

    fn fail(&mut self, error: Option<OpenError>) {
        if self.error.is_none() {
            self.error = error;
        }
    }

    fn repeats_a_tag_of(&self, other: &Document) -> bool {
        self.tags.iter().any(|tag| other.has_tag(&tag.name))
    }

    /// Whether these tags, with no turns of their own, can only be another game's than `above`.
    fn is_header_after(&self, above: &Document) -> bool {
        let has_opening_tag = OPENING_TAGS.iter().any(|name| self.has_tag(name));
        self.repeats_a_tag_of(above) || (has_opening_tag && !above.tags.is_empty())
    }
}

/// What has been read so far.
#[derive(Default)]
struct Splitter {
    games: Vec<Document>,
    current: Document,
    /// The latest run of tags, and any fault in it. What follows it shows whose it is.
    pending: Document,
    /// The fault that a title is, should the game go on after it.
    title: Option<OpenError>,
    /// The move number, if one has come since the last turn.
    number: Option<u32>,
    /// Whose turn the marks since the last turn say that it is.
    side: Option<Side>,
}

/// Each game in the text. It stops soon after [`MOST_GAMES`].
pub fn split(text: &str, first_line: usize) -> Vec<Document> {
    let mut scanner = Scanner::new(text, first_line);
    let mut splitter = Splitter::default();
    while splitter.games.len() <= MOST_GAMES {
        let line = scanner.line;
        let follows_empty_line = scanner.line_ends > 1;
        match scanner.next_token() {
            Some(Ok(Token::Tag(tag))) => splitter.add_tag(tag, follows_empty_line),
            Some(Ok(token)) => splitter.add_to_turns(token, line),
            Some(Err(error)) => splitter.add_fault(error, line),
            None => break,
        }
    }
    splitter.finish()
}

impl Splitter {
    fn add_tag(&mut self, tag: Tag, follows_empty_line: bool) {
        let follows_turns = !self.current.turns.is_empty() && self.pending.is_empty();
        let tells_the_end = tag.is_named(THROW) || tag.is_named(RESIGNED);
        if follows_turns && tells_the_end && !self.current.has_tag(&tag.name) {
            self.current.add_tag(tag);
            return;
        }
        if follows_empty_line || self.restarts_header(&tag) {
            self.place_header();
        }
        self.pending.add_tag(tag);
    }

    /// Whether the run of tags is starting over, as it does after a game with no turns.
    fn restarts_header(&self, tag: &Tag) -> bool {
        let is_opening_tag = OPENING_TAGS.iter().any(|name| tag.is_named(name));
        match &self.pending.tags[..] {
            [first, .., last] => {
                is_opening_tag && first.is_named(&tag.name) && !last.is_named(&tag.name)
            }
            _ => false,
        }
    }

    /// Puts the pending tags at the head of a game: a new one, unless the current one has room.
    fn place_header(&mut self) {
        if self.pending.is_empty() {
            return;
        }
        if !self.current.turns.is_empty() || self.pending.repeats_a_tag_of(&self.current) {
            self.start_game();
        }
        self.take_pending();
    }

    fn take_pending(&mut self) {
        let pending = mem::take(&mut self.pending);
        self.current.fail(pending.error);
        for tag in pending.tags {
            self.current.add_tag(tag);
        }
    }

    fn start_game(&mut self) {
        self.games.push(mem::take(&mut self.current));
        self.title = None;
    }

    fn add_to_turns(&mut self, token: Token, line: usize) {
        match token {
            Token::MoveNumber(number) => {
                self.number = number;
                self.side = Some(Side::Light);
            }
            Token::DarkToPlay => self.side = Some(Side::Dark),
            Token::SameSideAgain => {
                self.side = self.current.turns.last().and_then(|last| last.side);
            }
            Token::Action(action) => self.add_turn(action, line),
            Token::End => self.current.has_end_mark = true,
            Token::Title(error) if !self.pending.is_empty() => self.pending.fail(Some(error)),
            Token::Title(error) => _ = self.title.get_or_insert(error),
            Token::Tag(_) | Token::Comment => (),
        }
    }

    fn add_fault(&mut self, error: OpenError, line: usize) {
        let is_in_tag = matches!(
            error,
            OpenError::At {
                problem: Problem::MalformedTag,
                ..
            }
        );
        if is_in_tag {
            self.pending.fail(Some(error));
        } else {
            // It takes a turn's place, so that the next game is still seen to follow some turns.
            self.add_turn(Action::Move(String::new()), line);
            self.current.fail(Some(error));
        }
    }

    fn add_turn(&mut self, action: Action, line: usize) {
        if self.current.turns.is_empty() {
            self.place_header();
        } else if self.turn_starts_game() {
            self.start_game();
        }
        self.take_pending();
        self.current.fail(self.title.take());
        let last_number = self.current.turns.last().and_then(|last| last.number);
        self.current.turns.push(Turn {
            action,
            side: self.side.take(),
            line,
            number: self.number.take().or(last_number),
        });
    }

    fn turn_starts_game(&self) -> bool {
        let Some(last) = self.current.turns.last() else {
            return false;
        };
        if !self.pending.is_empty() {
            let next_number = last.number.and_then(|number| number.checked_add(1));
            let goes_on = next_number.is_some() && self.number == next_number;
            return !goes_on || self.pending.is_header_after(&self.current);
        }
        // As in chess, Dark's half of a move may have the number again.
        let is_darks_half = self.side == Some(Side::Dark) && last.side != Some(Side::Dark);
        match (last.number, self.number) {
            (Some(1), Some(1)) => !is_darks_half,
            (Some(_), Some(1)) => true,
            (_, None | Some(1)) => self.current.has_end_mark,
            _ => false,
        }
    }

    fn finish(mut self) -> Vec<Document> {
        if self.current.turns.is_empty() || self.pending.is_header_after(&self.current) {
            self.place_header();
        }
        self.take_pending();
        // Words below an unfinished game may be a mistyped move.
        if !self.current.has_end_mark {
            self.current.fail(self.title);
        }
        if !self.current.is_empty() {
            self.games.push(self.current);
        }
        self.games
    }
}
