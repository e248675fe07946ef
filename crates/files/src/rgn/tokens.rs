//! Cuts RGN into tags and turns, however it has been typed or saved.

use ur_rules::{Excerpt, Side};

use crate::ReadError;

pub struct Tag {
    pub name: String,
    pub value: String,
    pub line: usize,
}

pub enum Deed {
    Move(String),
    /// With the throw that could not be played.
    Pass(u8),
}

pub struct Turn {
    pub deed: Deed,
    /// Whose turn the marks before it say that it is.
    pub side: Option<Side>,
    pub line: usize,
    pub number: Option<u32>,
}

#[derive(Default)]
pub struct Sheet {
    pub tags: Vec<Tag>,
    pub turns: Vec<Turn>,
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

struct Scanner<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Scanner<'a> {
    fn take_while(&mut self, wanted: impl FnMut(char) -> bool) -> &'a str {
        let taken = &self.rest[..self.rest.len() - self.rest.trim_start_matches(wanted).len()];
        self.rest = &self.rest[taken.len()..];
        // An old Mac ends a line with a carriage return alone.
        self.line += taken.matches(['\n', '\r']).count() - taken.matches("\r\n").count();
        taken
    }

    fn take(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let first = self.rest.chars().next().filter(|&c| wanted(c))?;
        self.rest = &self.rest[first.len_utf8()..];
        Some(first)
    }

    fn error(&self, cause: impl ToString) -> ReadError {
        ReadError::at(format!("line {}", self.line), cause)
    }

    /// Whether a tag, a move or a pass comes next, after any move number. Anything else is a title.
    fn is_at_game(&self) -> bool {
        let unnumbered = self
            .rest
            .trim_start_matches(|c: char| c.is_ascii_digit())
            .strip_prefix('.');
        let first = unnumbered.map_or(self.rest, |rest| {
            rest.trim_start_matches([' ', '\t', '\u{a0}', '.', '…', '/'])
        });
        let after_throw = first
            .strip_prefix(|c: char| c.is_ascii_digit())
            .map(|rest| rest.trim_start_matches([' ', '\t', '\u{a0}']));
        // A game's first line must not pass for a title just because its first move is mistyped.
        self.rest.starts_with(['[', '{'])
            || self.rest.starts_with("1. ")
            || starts_like_move(first)
            || after_throw.is_some_and(|rest| rest.starts_with(is_dash))
    }

    /// After the opening bracket.
    fn tag(&mut self) -> Result<Tag, ReadError> {
        const SHAPE: &str = "a tag is written like [Event \"Club final\"]";
        let line = self.line;
        self.take_while(is_blank);
        let name = self.take_while(is_tag_letter).to_owned();
        self.take_while(is_blank);
        // Curly quotes close a value only if one opened it, so that a name may hold them.
        let opening = self
            .take(is_quote)
            .filter(|_| !name.is_empty())
            .ok_or_else(|| self.error(SHAPE))?;
        let closes = |c| c == '"' || opening != '"' && is_quote(c);
        let mut value = String::new();
        loop {
            value += self.take_while(|c| !closes(c) && !matches!(c, '\\' | '\n' | '\r'));
            if self.take(|c| c == '\\').is_none() {
                break;
            }
            value.push(self.take(|c| matches!(c, '\\' | '"')).unwrap_or('\\'));
        }
        self.take(closes).ok_or_else(|| self.error(SHAPE))?;
        self.take_while(is_blank);
        self.take(|c| c == ']')
            .map(|_| Tag { name, value, line })
            .ok_or_else(|| self.error(SHAPE))
    }

    fn written_move(&mut self) -> Result<Deed, ReadError> {
        let mut text = String::new();
        loop {
            text += self.take_while(|c| !is_blank(c) && !matches!(c, '/' | '*' | '#' | '{'));
            if !text.ends_with(',') || self.take_while(is_blank).is_empty() {
                break;
            }
        }
        if starts_like_move(&text) {
            Ok(Deed::Move(text))
        } else {
            Err(self.error(format!("{} is not a move", Excerpt::from(&*text))))
        }
    }
}

pub fn is_tag_letter(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-')
}

pub fn scan(text: &str) -> Result<Sheet, ReadError> {
    let (mut scanner, mut sheet) = (
        Scanner {
            rest: text,
            line: 1,
        },
        Sheet::default(),
    );
    scanner.take_while(is_blank);
    while !scanner.rest.is_empty() && !scanner.is_at_game() {
        scanner.take_while(|c| !matches!(c, '\n' | '\r'));
        scanner.take_while(is_blank);
    }
    let (mut side, mut number, mut last_side) = (None, None, None);
    while let Some(next) = scanner.rest.chars().next() {
        let line = scanner.line;
        let mut deed = None;
        if next.is_ascii_digit() {
            let digits = scanner.take_while(|c| c.is_ascii_digit());
            scanner.take_while(is_blank);
            if scanner.take(|c| c == '.').is_some() {
                (number, side) = (digits.parse().ok(), Some(Side::Light));
            } else {
                let throw = digits
                    .parse()
                    .ok()
                    .filter(|_| !scanner.take_while(is_dash).is_empty());
                let cause = || {
                    scanner.error(format!(
                        "{} is neither a move number, like 3., nor a pass, like 0 --",
                        Excerpt::from(digits)
                    ))
                };
                deed = Some(Deed::Pass(throw.ok_or_else(cause)?));
            }
        } else {
            match scanner.take(|c| "[{/*#.…".contains(c)) {
                Some('[') => sheet.tags.push(scanner.tag()?),
                Some('{') => {
                    scanner.take_while(|c| c != '}');
                    scanner.take(|c| c == '}').ok_or_else(|| {
                        ReadError::at(format!("line {line}"), "a comment is not closed")
                    })?;
                }
                // Dots stand for Light's turn where Dark starts.
                Some('/' | '.' | '…') => side = Some(Side::Dark),
                Some('*') => side = last_side,
                Some(_) => (),
                None => deed = Some(scanner.written_move()?),
            }
        }
        if let Some(deed) = deed {
            last_side = side;
            sheet.turns.push(Turn {
                deed,
                side: side.take(),
                line,
                number,
            });
        }
        scanner.take_while(is_blank);
    }
    Ok(sheet)
}
