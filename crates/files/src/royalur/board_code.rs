//! A board as five characters: the digits of a number in base 85, lowest first.
//!
//! From its highest bit, the number has 9 bits for X, 9 for O and 13 for the middle row.

use ur_rules::{BySide, Pieces, Position, Rules, Side, Step, Steps};

use crate::Problem;

const DIGITS: &str =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&<>()[]{}@%$#";
const CODE_LENGTH: usize = 5;
const SIDE_BITS: u32 = 9;
const MIDDLE_BITS: u32 = 13;

/// A side's bits, from the lowest. The three above these count its waiting pieces.
const OWN_STEPS: [Step; 6] = [14, 13, 4, 3, 2, 1];

/// The middle row's digits in base 3, from the lowest: 0 is O's piece, 1 is empty and 2 is X's.
const MIDDLE_STEPS: [Step; 8] = [12, 11, 10, 9, 8, 7, 6, 5];

pub fn position(rules: &Rules, code: &str, starter: Side) -> Result<Position, Problem> {
    let pieces = decode(code, rules.options().pieces).ok_or(Problem::BadBoardCode(code.into()))?;
    Ok(rules.position(pieces, starter)?)
}

fn decode(code: &str, piece_count: u8) -> Option<BySide<Pieces>> {
    if code.len() != CODE_LENGTH {
        return None;
    }
    let mut number = 0;
    for digit in code.chars().rev() {
        number = number * DIGITS.len() as u64 + DIGITS.find(digit)? as u64;
    }
    let middle = middle_row(number % (1 << MIDDLE_BITS))?;
    let sides = number >> MIDDLE_BITS;
    let light = side_pieces(sides >> SIDE_BITS, middle[Side::Light], piece_count)?;
    let dark = side_pieces(sides % (1 << SIDE_BITS), middle[Side::Dark], piece_count)?;
    Some(BySide([light, dark]))
}

fn middle_row(mut digits: u64) -> Option<BySide<Steps>> {
    let mut row = BySide([Steps::NONE; 2]);
    for step in MIDDLE_STEPS {
        match digits % 3 {
            0 => row[Side::Dark] = row[Side::Dark] | Steps::only(step),
            2 => row[Side::Light] = row[Side::Light] | Steps::only(step),
            _ => (),
        }
        digits /= 3;
    }
    (digits == 0).then_some(row)
}

fn side_pieces(mut bits: u64, middle: Steps, piece_count: u8) -> Option<Pieces> {
    let mut on_board = middle;
    for step in OWN_STEPS {
        if bits % 2 == 1 {
            on_board = on_board | Steps::only(step);
        }
        bits /= 2;
    }
    let waiting = u8::try_from(bits).ok()?;
    let finished = piece_count.checked_sub(waiting + on_board.count() as u8)?;
    Some(Pieces::new(waiting, on_board, finished))
}
