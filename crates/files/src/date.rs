//! When a game was played, from its tags.

use chrono::format::{Parsed, StrftimeItems, parse};
use chrono::{DateTime, NaiveTime};
use ur_rules::Excerpt;

use crate::Transcript;

pub(crate) const START_TAG: &str = "StartTime";

/// The tags that may date a game, best first.
const DATE_TAGS: [&str; 5] = [START_TAG, "UTCDate", "Date", "DateTime", "EndTime"];

const DAY_FORMATS: [&str; 9] = [
    "%Y-%m-%d",
    "%Y.%m.%d",
    "%Y/%m/%d",
    "%d.%m.%Y",
    "%d/%m/%Y",
    "%m/%d/%Y",
    "%d %B %Y",
    "%B %d, %Y",
    "%B %d %Y",
];
const TIME_FORMATS: [&str; 6] = [
    "",
    "T%H:%M:%S%.f",
    "T%H:%M",
    " %H:%M:%S%.f",
    " %H:%M",
    " %I:%M %p",
];
const ZONE_FORMATS: [&str; 4] = ["", " %#z", " UTC", " UTC%#z"];

/// A day with no time stands for its noon, which is furthest from the days on either side.
const NOON: NaiveTime = NaiveTime::from_hms_opt(12, 0, 0).unwrap();

/// When a game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameDate {
    /// Seconds since 1970.
    pub seconds: u64,
    /// Whether the file gives a day or a time with no zone, which `seconds` then takes as UTC.
    pub is_local: bool,
}

/// This text is not a date since 1970, or could be either of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde-errors", derive(serde::Serialize, serde::Deserialize))]
#[error("the date {0} is not clear; write it like 2021-03-24")]
pub struct UnclearDate(pub Excerpt);

impl Transcript {
    /// When the game was played, by the first of its tags `StartTime`, `UTCDate`, `Date`, `DateTime`
    /// and `EndTime` that is clear. None if it has no such tag.
    ///
    /// # Errors
    ///
    /// If it has such tags, and none is clear.
    pub fn date(&self) -> Result<Option<GameDate>, UnclearDate> {
        let mut first_unclear = None;
        for name in DATE_TAGS {
            let Some(text) = self.trimmed_tag(name) else {
                continue;
            };
            // Chess's notation, which RGN follows, writes an unknown date with question marks.
            if text.starts_with('?') {
                continue;
            }
            let with_time = self.time_of_day(name).map(|time| format!("{text} {time}"));
            let date = with_time.as_deref().and_then(parse_date);
            if let Some(date) = date.or_else(|| parse_date(&text)) {
                return Ok(Some(date));
            }
            first_unclear.get_or_insert(UnclearDate(text.as_str().into()));
        }
        first_unclear.map_or(Ok(None), Err)
    }

    /// Dates the game with a `StartTime` tag, in place of any that it has.
    /// `seconds` count from 1970, and 0 stands for an unknown date.
    pub fn set_date(&mut self, seconds: u64) {
        self.tags
            .retain(|(name, _)| !name.eq_ignore_ascii_case(START_TAG));
        if let Ok(seconds @ 1..) = i64::try_from(seconds)
            && let Some(time) = DateTime::from_timestamp(seconds, 0)
        {
            self.add_tag(
                START_TAG,
                format!("{}T{}.000Z", time.date_naive(), time.time()),
            );
        }
    }

    /// The time and zone that other tags give to a tag that holds only a day.
    fn time_of_day(&self, day_tag: &str) -> Option<String> {
        match day_tag {
            "UTCDate" => Some(self.trimmed_tag("UTCTime")? + "Z"),
            "Date" => {
                let zone = self.trimmed_tag("TimeZone").unwrap_or_default();
                Some(format!("{} {zone}", self.trimmed_tag("Time")?))
            }
            _ => None,
        }
    }
}

/// None unless every format that fits gives the same moment.
fn parse_date(text: &str) -> Option<GameDate> {
    // Java follows an offset with the zone's name in square brackets.
    let text = text.split('[').next()?.trim();
    if let Ok(number) = text.parse() {
        return from_number(number);
    }
    let mut readings = Vec::new();
    for day in DAY_FORMATS {
        for time in TIME_FORMATS {
            for zone in ZONE_FORMATS {
                readings.extend(parse_as(text, &[day, time, zone].concat()));
            }
        }
    }
    let first = *readings.first()?;
    readings
        .iter()
        .all(|&other| other == first)
        .then_some(first)
}

/// A count from 1970. Its size tells seconds from milliseconds, for any time from 2001 to 2286.
fn from_number(number: u64) -> Option<GameDate> {
    let seconds = match number.checked_ilog10()? + 1 {
        10 => number,
        13 => number / 1000,
        _ => return None,
    };
    Some(GameDate {
        seconds,
        is_local: false,
    })
}

fn parse_as(text: &str, format: &str) -> Option<GameDate> {
    let mut parsed = Parsed::new();
    parse(&mut parsed, text, StrftimeItems::new(format)).ok()?;
    let day = parsed.to_naive_date().ok()?;
    let time = parsed.to_naive_time().ok();
    let offset = match time {
        None => None,
        Some(_) if format.ends_with("UTC") => Some(0),
        Some(_) => parsed.offset(),
    };
    let as_if_utc = day.and_time(time.unwrap_or(NOON)).and_utc().timestamp();
    let seconds = as_if_utc - i64::from(offset.unwrap_or(0));
    Some(GameDate {
        seconds: seconds.try_into().ok()?,
        is_local: offset.is_none(),
    })
}
