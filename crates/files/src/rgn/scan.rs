//! Cuts RGN into tokens, however it has been typed or saved.

use crate::lines::{count_line_ends, is_blank};
use crate::{Location, OpenError, Problem};

#[derive(Clone, Debug)]
pub struct Tag {
    pub name: String,
    pub value: String,
    pub line: usize,
}

impl Tag {
    pub fn is_named(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    Move(String),
    /// With the throw that could not be played.
    Pass(u8),
}

pub enum Token {
    Tag(Tag),
    /// None for a number too large to hold.
    MoveNumber(Option<u32>),
    DarkToPlay,
    SameSideAgain,
    Action(Action),
    /// The mark after a game's last turn.
    End,
    Comment,
    /// A line with no move on it. It is a fault unless it stands between games.
    Title(OpenError),
}

pub fn is_tag_letter(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-' | '.')
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„')
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r')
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
    let unnumbered = after_move_number(text).unwrap_or(text);
    let unmarked = unnumbered.trim_start_matches([' ', '\t', '\u{a0}', '.', '…', '/']);
    starts_like_move(unmarked) || starts_like_pass(unmarked)
}

fn after_move_number(text: &str) -> Option<&str> {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    after_digits.strip_prefix('.')
}

/// Whether a line that comes after some turns is plainly no part of them.
fn is_title(line: &str) -> bool {
    let has_only_marks = line.chars().all(|c| is_blank(c) || "/*#".contains(c));
    let has_turn = line
        .split(|c| is_blank(c) || "/*#".contains(c))
        .any(|word| starts_like_move(word) || word == "--");
    let is_numbered = after_move_number(line).is_some();
    !(has_only_marks || has_turn || is_numbered || starts_like_game(line))
}

pub struct Scanner<'a> {
    rest: &'a str,
    pub line: usize,
    /// How many lines have ended since the last token.
    pub line_ends: usize,
}

impl<'a> Scanner<'a> {
    /// Starts after any title.
    pub fn new(text: &'a str, first_line: usize) -> Scanner<'a> {
        let mut scanner = Scanner {
            rest: text,
            line: first_line,
            line_ends: 0,
        };
        scanner.take_while(is_blank);
        while !scanner.rest.is_empty() && !starts_like_game(scanner.rest) {
            scanner.take_while(|c| !is_line_end(c));
            scanner.take_while(is_blank);
        }
        scanner
    }

    /// None at the end of the text. After a fault, scanning goes on from the next line.
    pub fn next_token(&mut self) -> Option<Result<Token, OpenError>> {
        if self.rest.is_empty() {
            return None;
        }
        let token = self.token();
        if token.is_err() {
            self.take_while(|c| !is_line_end(c));
        }
        self.line_ends = count_line_ends(self.take_while(is_blank));
        Some(token)
    }

    fn take_while(&mut self, wanted: impl FnMut(char) -> bool) -> &'a str {
        let after = self.rest.trim_start_matches(wanted);
        let taken = &self.rest[..self.rest.len() - after.len()];
        self.rest = after;
        self.line += count_line_ends(taken);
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

    fn title(&mut self) -> Option<Token> {
        let line = self.rest.split(is_line_end).next()?;
        if !is_title(line) {
            return None;
        }
        self.rest = &self.rest[line.len()..];
        // A ruled line or a code fence cannot be a mistyped move.
        if !line.contains(char::is_alphanumeric) {
            return Some(Token::Comment);
        }
        let problem = Problem::NotAMove(line.trim_end().into());
        Some(Token::Title(self.error(problem)))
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
        let name = if self.rest.starts_with(is_quote) {
            self.quoted()?
        } else {
            self.unquoted(is_tag_letter)?
        };
        self.take_while(is_blank);
        let value = if self.rest.starts_with(is_quote) {
            self.quoted()?
        } else {
            self.unquoted(|c| !is_quote(c) && !is_line_end(c) && !"[]".contains(c))?
        };
        self.take_while(is_blank);
        self.take(|c| c == ']')?;
        Some(Tag { name, value, line })
    }

    fn unquoted(&mut self, wanted: impl FnMut(char) -> bool) -> Option<String> {
        match self.take_while(wanted).trim_end() {
            "" => None,
            text => Some(text.to_owned()),
        }
    }

    /// None unless a quotation opens here and closes on the same line.
    fn quoted(&mut self) -> Option<String> {
        let opening = self.take(is_quote)?;
        // Curly quotes close a value only if one opened it, so that a name may hold them.
        let closes = |c| c == '"' || (opening != '"' && is_quote(c));
        let mut value = String::new();
        loop {
            value += self.take_while(|c| !closes(c) && !matches!(c, '\\' | '\n' | '\r'));
            if self.take(|c| c == '\\').is_none() {
                break;
            }
            value.push(match self.take(|c| matches!(c, '\\' | '"' | 'n' | 'r')) {
                Some('n') => '\n',
                Some('r') => '\r',
                Some(escaped) => escaped,
                // A backslash that escapes nothing stands for itself.
                None => '\\',
            });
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
            text += self.take_while(|c| !is_blank(c) && !matches!(c, '/' | '*' | '#' | '{' | '['));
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
        if self.line_ends > 0
            && let Some(title) = self.title()
        {
            return Ok(title);
        }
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
                Ok(Token::Comment)
            }
            // Dots stand for Light's turn where Dark starts.
            Some('/' | '.' | '…') => Ok(Token::DarkToPlay),
            Some('*') => Ok(Token::SameSideAgain),
            Some(_) => Ok(Token::End),
            None => Ok(Token::Action(self.written_move()?)),
        }
    }
}
