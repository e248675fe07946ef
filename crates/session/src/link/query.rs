use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use ur_rules::{Position, Rules, Side};

use super::LinkError;
use crate::number::whole_number;
use crate::{LONGEST_NAME, typed_name};

/// The fields of an address, in order. A key may repeat.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query(Vec<(String, String)>);

impl Query {
    /// Splits an address such as `#/play?speed=fast` into its path, `play`, and its query.
    pub fn split_address(hash: &str) -> (&str, Query) {
        let address = hash.trim_start_matches('#');
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let fields = form_urlencoded::parse(query.as_bytes()).into_owned();
        (path.trim_matches('/'), Query(fields.collect()))
    }

    /// Adds a field.
    pub fn add(&mut self, key: &str, value: impl ToString) {
        self.0.push((key.to_owned(), value.to_string()));
    }

    /// Adds a field if it has a value.
    pub fn add_some(&mut self, key: &str, value: Option<impl ToString>) {
        if let Some(value) = value {
            self.add(key, value);
        }
    }

    /// Adds `key=yes` if the flag is set.
    pub fn add_flag(&mut self, key: &str, is_set: bool) {
        self.add_some(key, is_set.then_some("yes"));
    }

    /// Whether it has no fields.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The first value of a key.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.values(key).next()
    }

    fn values<'q>(&'q self, key: &str) -> impl Iterator<Item = &'q str> {
        let fields = self.0.iter().filter(move |(name, _)| name == key);
        fields.map(|(_, value)| value.as_str())
    }

    /// The first value of a key, parsed.
    ///
    /// # Errors
    ///
    /// If it does not parse.
    pub fn parsed<T: FromStr>(&self, key: &str) -> Result<Option<T>, T::Err> {
        self.text(key).map(str::parse).transpose()
    }

    /// Every value of a repeated key, parsed, or else every one of `defaults`.
    ///
    /// # Errors
    ///
    /// If one does not parse.
    pub fn list<T: FromStr>(&self, key: &str, defaults: &[&str]) -> Result<Vec<T>, T::Err> {
        let mut values: Vec<&str> = self.values(key).collect();
        if values.is_empty() {
            values.extend(defaults);
        }
        values.into_iter().map(str::parse).collect()
    }

    /// The one of `choices` that a key names, in any letter case.
    ///
    /// # Errors
    ///
    /// If it names none of them.
    pub fn choice<T: Copy, N: ToString>(
        &self,
        key: &'static str,
        choices: &[T],
        name_of: impl Fn(T) -> N,
    ) -> Result<Option<T>, LinkError> {
        let Some(text) = self.text(key) else {
            return Ok(None);
        };
        let names: Vec<String> = choices
            .iter()
            .map(|&choice| name_of(choice).to_string())
            .collect();
        match names
            .iter()
            .position(|name| name.eq_ignore_ascii_case(text.trim()))
        {
            Some(index) => Ok(Some(choices[index])),
            None => Err(LinkError::Choice {
                key,
                text: text.into(),
                choices: names,
            }),
        }
    }

    /// Whether a key is `yes`.
    ///
    /// # Errors
    ///
    /// If it is there, and neither `yes` nor `no`.
    pub fn flag(&self, key: &'static str) -> Result<bool, LinkError> {
        let chosen = self.choice(key, &["yes", "no"], |name| name)?;
        Ok(chosen == Some("yes"))
    }

    /// The whole number that a key holds.
    ///
    /// # Errors
    ///
    /// If it holds anything else, or the number is out of range.
    pub fn number(
        &self,
        key: &'static str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, LinkError> {
        let Some(text) = self.text(key) else {
            return Ok(None);
        };
        match whole_number(text, range) {
            Ok(number) => Ok(Some(number)),
            Err(error) => Err(LinkError::Number { key, error }),
        }
    }

    /// The name that a key holds.
    ///
    /// # Errors
    ///
    /// If it is too long.
    pub fn name(&self, key: &str) -> Result<Option<String>, LinkError> {
        match self.text(key).and_then(typed_name) {
            Some(name) if name.chars().count() > LONGEST_NAME => Err(LinkError::NameTooLong),
            name => Ok(name),
        }
    }

    /// The `position` field, or else the start of a game.
    pub(super) fn position(&self, rules: &Rules) -> Result<Position, LinkError> {
        match self.text("position") {
            Some(text) => Ok(rules.parse_position(text)?),
            None => Ok(rules.start(Side::Light)),
        }
    }

    /// Adds the `position` field, unless it is the start of a game.
    pub(super) fn add_position(&mut self, rules: &Rules, position: &Position) {
        if *position != rules.start(Side::Light) {
            self.add("position", position);
        }
    }
}

/// `?a=1&b=2`, or nothing.
impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (key, value)) in self.0.iter().enumerate() {
            write!(f, "{}{key}=", if index == 0 { '?' } else { '&' })?;
            for piece in form_urlencoded::byte_serialize(value.as_bytes()) {
                // Rules and positions are full of these, and read better unescaped.
                f.write_str(match piece {
                    "%2C" => ",",
                    "%2F" => "/",
                    "%3A" => ":",
                    "%3D" => "=",
                    other => other,
                })?;
            }
        }
        Ok(())
    }
}
