//! Whole numbers as people type them, and counts as people read them.

use std::ops::RangeInclusive;

use ur_words::grouped;

/// The marks that may set thousands apart. A full stop is not one, since it may be a decimal point.
const SEPARATORS: [char; 6] = [',', '_', '\'', ' ', '\u{a0}', '\u{202f}'];

/// A parser for an argument that is a whole number in `range`, such as `10000` or `10,000`.
pub fn within<T: TryFrom<u64>>(
    range: RangeInclusive<u64>,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| {
        let digits = digits(text).ok_or("it must be a whole number, such as 500 or 10,000")?;
        let number = digits.parse().ok().filter(|number| range.contains(number));
        number
            .and_then(|number| T::try_from(number).ok())
            .ok_or_else(|| {
                let least = grouped(*range.start());
                format!("it must be from {least} to {}", grouped(*range.end()))
            })
    }
}

/// A parser for a seed, which may be any whole number of 64 bits.
pub fn seed(text: &str) -> Result<u64, String> {
    within(0..=u64::MAX)(text)
}

/// "1 game" or "10,000 games".
pub fn games(count: u64) -> String {
    match count {
        1 => "1 game".to_owned(),
        _ => format!("{} games", grouped(count)),
    }
}

/// None unless any separators stand between thousands, so that "2,5" is not taken for 25.
fn digits(text: &str) -> Option<String> {
    let text = text.trim();
    let unsigned = text.strip_prefix('+').unwrap_or(text);
    let groups: Vec<&str> = unsigned.split(SEPARATORS).collect();
    let is_well_grouped = match groups.split_first()? {
        (only, []) => !only.is_empty(),
        (first, rest) => {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && rest.iter().all(|group| group.len() == 3)
        }
    };
    let digits = groups.concat();
    (is_well_grouped && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<u32, String> {
        within(1..=1_000_000)(text)
    }

    #[test]
    fn thousands_may_be_set_apart() {
        for text in [
            "10000", "10,000", "10_000", "10 000", "10'000", "+10000", " 10000 ",
        ] {
            assert_eq!(parse(text), Ok(10_000), "{text}");
        }
    }

    #[test]
    fn what_might_be_a_fraction_is_refused() {
        for text in [
            "2.5", "2,5", "10.000", "0,500", "1,0000", "1,", ",100", "-1", "ten", "",
        ] {
            let refusal = parse(text).unwrap_err();
            assert_eq!(refusal, "it must be a whole number, such as 500 or 10,000");
        }
    }

    #[test]
    fn a_number_out_of_range_is_refused_with_the_range() {
        for text in ["0", "1,000,001", "99999999999999999999999"] {
            assert_eq!(parse(text).unwrap_err(), "it must be from 1 to 1,000,000");
        }
    }
}
