//! The fields of an address, read and written.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use ur_rules::{Excerpt, Position, Rules, Side};

use super::house_rules::LONGEST_NAME;

pub fn split_address(hash: &str) -> (&str, Query) {
    let address = hash.trim_start_matches('#');
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    (
        path.trim_matches('/'),
        Query(
            form_urlencoded::parse(query.as_bytes())
                .into_owned()
                .collect(),
        ),
    )
}

#[derive(Clone, Debug, PartialEq)]
pub struct Query(Vec<(String, String)>);

impl Query {
    pub fn text(&self, key: &str) -> Option<&str> {
        self.all(key).next()
    }

    fn all<'q>(&'q self, key: &str) -> impl Iterator<Item = &'q str> {
        self.0
            .iter()
            .filter(move |(name, _)| name == key)
            .map(|(_, value)| value.as_str())
    }

    pub fn parsed<T: FromStr<Err: Display>>(&self, key: &str) -> Result<Option<T>, String> {
        self.text(key)
            .map(|text| text.parse().map_err(|error: T::Err| error.to_string()))
            .transpose()
    }

    /// Every value of a repeated key, or else of `usual`, which has spaces between its values.
    pub fn list<T: FromStr<Err: Display>>(&self, key: &str, usual: &str) -> Result<Vec<T>, String> {
        let texts: Vec<_> = if self.text(key).is_some() {
            self.all(key).collect()
        } else {
            usual.split_whitespace().collect()
        };
        texts
            .into_iter()
            .map(|text| text.parse().map_err(|error: T::Err| error.to_string()))
            .collect()
    }

    pub fn flag(&self, key: &str) -> Result<bool, String> {
        match self.text(key) {
            Some("yes") => Ok(true),
            Some("no") | None => Ok(false),
            Some(other) => Err(format!(
                "{key} must be yes or no, not {}",
                Excerpt::from(other)
            )),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn number(&self, key: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, String> {
        self.text(key)
            .map(|text| whole_number(key, text, range))
            .transpose()
    }

    pub fn name(&self, key: &str) -> Result<Option<String>, String> {
        match self.text(key).map(str::trim) {
            Some(name) if name.chars().count() > LONGEST_NAME => {
                Err(format!("a name has at most {LONGEST_NAME} characters"))
            }
            name => Ok(name.filter(|name| !name.is_empty()).map(str::to_owned)),
        }
    }

    pub fn start(&self, rules: &Rules) -> Result<Position, String> {
        self.text("position")
            .map_or(Ok(rules.start(Side::Light)), |text| {
                rules.parse_position(text)
            })
            .map_err(|error| error.to_string())
    }
}

pub fn whole_number(name: &str, text: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    text.trim()
        .parse()
        .ok()
        .filter(|number| range.contains(number))
        .ok_or_else(|| {
            let [least, most] = [*range.start(), *range.end()].map(ur_words::grouped);
            format!(
                "{name} must be a whole number from {least} to {most}, not {}",
                Excerpt::from(text)
            )
        })
}

pub fn encoded(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}
