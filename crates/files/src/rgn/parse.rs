//! Cuts RGN into tags and turns, however it has been typed or saved.

use ur_rules::Side;

use crate::{Location, OpenError, Problem};

pub struct Tag {
    pub name: String,
    pub value: String,
    pub line: usize,
}

pub enum Action {
    Move(String),
    /// With the throw that could not be played.
    Pass(u8),
}

pub struct Turn {
    pub action: Action,
    /// Whose turn the marks before it say that it is.
    pub side: Option<Side>,
    pub line: usize,
    /// The last move number before it.
    pub number: Option<u32>,
}

/// A file's tags and turns, not yet checked against any rules.
#[derive(Default)]
pub struct Document {
    pub tags: Vec<Tag>,
    pub turns: Vec<Turn>,
}

enum Token {
    Tag(Tag),
    /// None for a number too large to hold.
    MoveNumber(Option<u32>),
    DarkToPlay,
    SameSideAgain,
    Action(Action),
    /// A comment, or the mark of a win.
    Ignored,
}

pub fn is_tag_letter(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-')
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„')
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// A square, or a row's letter with `@`.
fn starts_like_move(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'A'..=b'C' | b'a'..=b'c', b'@' | b'0'..=b'9', ..]
    )
}

/// A digit and a dash.
fn starts_like_pass(text: &str) -> bool {
    match text.strip_prefix(|c: char| c.is_ascii_digit()) {
        Some(rest) => rest
            .trim_start_matches([' ', '\t', '\u{a0}'])
            .starts_with(is_dash),
        None => false,
    }
}

/// Whether a tag, a comment, a move or a pass comes first, after any move number.
fn starts_like_game(text: &str) -> bool {
    // A game's first line must not pass for a title just because its first move is mistyped.
    if text.starts_with(['[', '{']) || text.starts_with("1. ") {
        return true;
    }
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let unnumbered = match after_digits.strip_prefix('.') {
        Some(rest) => rest.trim_start_matches([' ', '\t', '\u{a0}', '.', '…', '/']),
        None => text,
    };
    starts_like_move(unnumbered) || starts_like_pass(unnumbered)
}

struct Scanner<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Scanner<'a> {
    fn take_while(&mut self, wanted: impl FnMut(char) -> bool) -> &'a str {
        let after = self.rest.trim_start_matches(wanted);
        let taken = &self.rest[..self.rest.len() - after.len()];
        self.rest = after;
        // An old Mac ends a line with a carriage return alone.
        self.line += taken.matches(['\n', '\r']).count() - taken.matches("\r\n").count();
        taken
    }

    fn take(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let first = self.rest.chars().next().filter(|&c| wanted(c))?;
        self.rest = &self.rest[first.len_utf8()..];
        Some(first)
    }

    fn error(&self, problem: Problem) -> OpenError {
        OpenError::at(Location::Line(self.line), problem)
    }

    /// Skips any lines before the game.
    fn skip_title(&mut self) {
        self.take_while(is_blank);
        while !self.rest.is_empty() && !starts_like_game(self.rest) {
            self.take_while(|c| !matches!(c, '\n' | '\r'));
            self.take_while(is_blank);
        }
    }

    /// After the opening brace.
    fn skip_comment(&mut self) -> Result<(), OpenError> {
        let unclosed = self.error(Problem::UnclosedComment);
        self.take_while(|c| c != '}');
        match self.take(|c| c == '}') {
            Some(_) => Ok(()),
            None => Err(unclosed),
        }
    }

    /// After the opening bracket. None if the tag is malformed.
    fn tag(&mut self) -> Option<Tag> {
        let line = self.line;
        self.take_while(is_blank);
        let name = self.take_while(is_tag_letter).to_owned();
        self.take_while(is_blank);
        if name.is_empty() {
            return None;
        }
        let value = self.quoted_value()?;
        self.take_while(is_blank);
        self.take(|c| c == ']')?;
        Some(Tag { name, value, line })
    }

    /// None unless a quotation opens here and closes on the same line.
    fn quoted_value(&mut self) -> Option<String> {
        let opening = self.take(is_quote)?;
        // Curly quotes close a value only if one opened it, so that a name may hold them.
        let closes = |c| c == '"' || (opening != '"' && is_quote(c));
        let mut value = String::new();
        loop {
            value += self.take_while(|c| !closes(c) && !matches!(c, '\\' | '\n' | '\r'));
            if self.take(|c| c == '\\').is_none() {
                break;
            }
            // A backslash that escapes nothing stands for itself.
            let escaped = self.take(|c| matches!(c, '\\' | '"'));
            value.push(escaped.unwrap_or('\\'));
        }
        self.take(closes)?;
        Some(value)
    }

    fn move_number_or_pass(&mut self) -> Result<Token, OpenError> {
        let digits = self.take_while(|c| c.is_ascii_digit());
        self.take_while(is_blank);
        if self.take(|c| c == '.').is_some() {
            return Ok(Token::MoveNumber(digits.parse().ok()));
        }
        let dashes = self.take_while(is_dash);
        match digits.parse() {
            Ok(throw) if !dashes.is_empty() => Ok(Token::Action(Action::Pass(throw))),
            _ => Err(self.error(Problem::StrayNumber(digits.into()))),
        }
    }

    fn written_move(&mut self) -> Result<Action, OpenError> {
        let mut text = String::new();
        loop {
            text += self.take_while(|c| !is_blank(c) && !matches!(c, '/' | '*' | '#' | '{'));
            // A move of several parts may have a space after each comma.
            if !text.ends_with(',') || self.take_while(is_blank).is_empty() {
                break;
            }
        }
        if starts_like_move(&text) {
            Ok(Action::Move(text))
        } else {
            Err(self.error(Problem::NotAMove(text.as_str().into())))
        }
    }

    fn token(&mut self) -> Result<Token, OpenError> {
        if self.rest.starts_with(|c: char| c.is_ascii_digit()) {
            return self.move_number_or_pass();
        }
        match self.take(|c| "[{/*#.…".contains(c)) {
            Some('[') => match self.tag() {
                Some(tag) => Ok(Token::Tag(tag)),
                None => Err(self.error(Problem::MalformedTag)),
            },
            Some('{') => {
                self.skip_comment()?;
                Ok(Token::Ignored)
            }
            // Dots stand for Light's turn where Dark starts.
            Some('/' | '.' | '…') => Ok(Token::DarkToPlay),
            Some('*') => Ok(Token::SameSideAgain),
            Some(_) => Ok(Token::Ignored),
            None => Ok(Token::Action(self.written_move()?)),
        }
    }
}

pub fn parse(text: &str) -> Result<Document, OpenError> {
    let mut scanner = Scanner {
        rest: text,
        line: 1,
    };
    scanner.skip_title();

    let mut document = Document::default();
    let mut number = None;
    let mut next_side = None;
    while !scanner.rest.is_empty() {
        let line = scanner.line;
        match scanner.token()? {
            Token::Tag(tag) => document.tags.push(tag),
            Token::MoveNumber(written) => {
                number = written;
                next_side = Some(Side::Light);
            }
            Token::DarkToPlay => next_side = Some(Side::Dark),
            Token::SameSideAgain => next_side = document.turns.last().and_then(|last| last.side),
            Token::Action(action) => document.turns.push(Turn {
                action,
                side: next_side.take(),
                line,
                number,
            }),
            Token::Ignored => (),
        }
        scanner.take_while(is_blank);
    }
    Ok(document)
}
