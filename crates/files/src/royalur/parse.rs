//! Cuts a log into games, and each game into entries.

use ur_rules::{BySide, Excerpt, Side, Step};

use crate::MOST_GAMES;
use crate::lines::trimmed_lines;

const BOARD_LABEL: &str = "Board:";

/// The name of each step in turn, from that of a waiting piece.
const STEP_NAMES: &str = "eabcd12345678yz";

#[derive(Clone, Debug)]
pub enum Entry {
    /// The code of the board that the game starts from.
    Board(String),
    Names(BySide<String>),
    Throw {
        side: Side,
        throw: u8,
        /// None for a pass, or for a last throw that is still to be played.
        from: Option<Step>,
    },
    Win(Side),
    Unknown(Excerpt),
}

/// One game's entries, each with its line.
#[derive(Clone, Debug, Default)]
pub struct Log {
    pub(super) entries: Vec<(usize, Entry)>,
    has_throws: bool,
    has_board: bool,
}

impl Log {
    fn is_won(&self) -> bool {
        matches!(self.entries.last(), Some((_, Entry::Win(_))))
    }

    fn is_ended_by(&self, entry: &Entry) -> bool {
        match entry {
            Entry::Board(_) => self.has_throws || self.has_board,
            Entry::Names(_) => self.has_throws,
            Entry::Throw { .. } => self.is_won(),
            Entry::Win(_) | Entry::Unknown(_) => false,
        }
    }

    fn add(&mut self, line: usize, entry: Entry) {
        // A mistyped first throw must not pass for a title.
        let is_outside_game = self.entries.is_empty() || self.is_won();
        match entry {
            Entry::Unknown(text) if is_outside_game && !starts_like_turn(text.text()) => return,
            Entry::Board(_) => self.has_board = true,
            Entry::Throw { .. } => self.has_throws = true,
            _ => (),
        }
        self.entries.push((line, entry));
    }

    /// Some versions put a move on the line after its throw. Gives whether this line was one.
    fn add_move(&mut self, text: &str) -> bool {
        if let Some((
            _,
            Entry::Throw {
                from: from @ None, ..
            },
        )) = self.entries.last_mut()
        {
            *from = parse_step(text);
            return from.is_some();
        }
        false
    }
}

/// Whether the text has a throw, or else a board and the names, which is all that a new game has.
pub fn is_log(text: &str) -> bool {
    let has_throw = trimmed_lines(text).any(|line| parse_turn(line).is_some());
    let has_names = trimmed_lines(text).any(|line| parse_names(line).is_some());
    has_throw || (has_names && text.contains(BOARD_LABEL))
}

/// Each game in the text. It stops soon after [`MOST_GAMES`].
pub fn split(text: &str, first_line: usize) -> Vec<Log> {
    let mut games = Vec::new();
    let mut current = Log::default();
    for (number, line) in (first_line..).zip(trimmed_lines(text)) {
        if games.len() > MOST_GAMES {
            break;
        }
        if line.starts_with('#') || current.add_move(line) {
            continue;
        }
        // A game that was left before its move has the next game's board on its last line.
        let (before, board) = line.split_at(line.find(BOARD_LABEL).unwrap_or(line.len()));
        for part in [before.trim_end(), board] {
            if part.is_empty() {
                continue;
            }
            let entry = parse_entry(part);
            if current.is_ended_by(&entry) {
                games.push(std::mem::take(&mut current));
            }
            current.add(number, entry);
        }
    }
    games.push(current);
    games
}

fn starts_like_turn(text: &str) -> bool {
    matches!(text.as_bytes(), [_, b':', ..])
}

fn parse_entry(text: &str) -> Entry {
    if let Some(code) = text.strip_prefix(BOARD_LABEL) {
        return Entry::Board(code.trim().trim_matches(['"', '“', '”']).to_owned());
    }
    parse_turn(text)
        .or_else(|| parse_names(text))
        .unwrap_or(Entry::Unknown(text.into()))
}

fn parse_names(text: &str) -> Option<Entry> {
    let text = text.replace(char::is_whitespace, " ");
    let (light, dark) = text.strip_prefix("X is ")?.rsplit_once(", O is ")?;
    Some(Entry::Names(BySide([light.to_owned(), dark.to_owned()])))
}

fn parse_turn(text: &str) -> Option<Entry> {
    let (player, action) = text.split_once(':')?;
    let side = match player.trim_end() {
        "X" | "x" => Side::Light,
        "O" | "o" => Side::Dark,
        _ => return None,
    };
    let words: Vec<&str> = action.split_whitespace().collect();
    let from = match words[..] {
        [word] if word.eq_ignore_ascii_case("wins") => return Some(Entry::Win(side)),
        [_] => None,
        [_, square] => Some(parse_step(square)?),
        _ => return None,
    };
    let throw = words[0].parse().ok()?;
    Some(Entry::Throw { side, throw, from })
}

fn parse_step(text: &str) -> Option<Step> {
    let name = text.parse::<char>().ok()?.to_ascii_lowercase();
    STEP_NAMES.find(name)?.try_into().ok()
}
