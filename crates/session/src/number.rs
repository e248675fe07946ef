//! Whole numbers as people type them.

use std::ops::RangeInclusive;

use ur_rules::Excerpt;

/// What may stand between groups of three digits. A full stop may be a decimal point, so it is not one.
const GROUP_SEPARATORS: [char; 7] = [',', ' ', '\u{a0}', '\u{202f}', '\'', '’', '٬'];
/// The zero of each script whose keyboards type digits of their own.
const ZEROS: [char; 5] = ['0', '٠', '۰', '०', '０'];

/// Text that is not a whole number within a range.
#[derive(Clone, Debug, PartialEq)]
pub struct NumberError {
    /// What was given.
    pub text: Excerpt,
    /// What would have been accepted.
    pub range: RangeInclusive<u64>,
}

/// Reads "10000", "10,000" or "10 000".
///
/// # Errors
///
/// If the text is anything else, such as "2.5" or "1,5", or the number is out of range.
pub fn whole_number(text: &str, range: RangeInclusive<u64>) -> Result<u64, NumberError> {
    match read(text.trim()) {
        Some(number) if range.contains(&number) => Ok(number),
        _ => Err(NumberError {
            text: text.into(),
            range,
        }),
    }
}

fn read(text: &str) -> Option<u64> {
    let groups: Vec<&str> = text.split(GROUP_SEPARATORS).collect();
    let (first, rest) = groups.split_first()?;
    let starts_well = rest.is_empty() || (1..=3).contains(&first.chars().count());
    if !starts_well || rest.iter().any(|group| group.chars().count() != 3) {
        return None;
    }
    let digits: String = groups.concat().chars().map(ascii_digit).collect();
    digits.parse().ok()
}

fn ascii_digit(character: char) -> char {
    let value_from = |zero| u32::from(character).checked_sub(u32::from(zero));
    let mut values = ZEROS.into_iter().filter_map(value_from);
    values
        .find_map(|value| char::from_digit(value, 10))
        .unwrap_or(character)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_may_be_grouped_or_of_another_script() {
        for text in [
            "10000",
            " 10,000 ",
            "10 000",
            "10\u{202f}000",
            "10'000",
            "١٠٬٠٠٠",
            "１００００",
        ] {
            assert_eq!(whole_number(text, 0..=10_000), Ok(10_000), "{text}");
        }
    }

    #[test]
    fn no_other_number_is_made_of_what_was_typed() {
        for text in [
            "", "2.5", "2,5", "1.000", "1,00", "1000,000", ",100", "-1", "1e3", "10001",
        ] {
            assert!(whole_number(text, 0..=10_000).is_err(), "{text}");
        }
    }
}
