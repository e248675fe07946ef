//! Finds each object in a file, whether in an array, on a line of its own or under a title.

use serde::de::{DeserializeOwned, IgnoredAny};
use ur_record::JsonError;

use crate::lines::{count_line_ends, is_blank};
use crate::{MOST_GAMES, OpenError};

/// The text of one JSON object, and where in its file it starts.
#[derive(Clone, Debug)]
pub struct Object {
    text: String,
    start: Place,
}

/// A stretch of a file that has JSON in it.
pub enum Segment<'a> {
    Object(Object),
    Text { text: &'a str, first_line: usize },
}

#[derive(Clone, Copy, Debug)]
struct Place {
    line: usize,
    /// How many bytes of the line come before.
    column: usize,
}

impl Place {
    fn advance(&mut self, text: &str) {
        self.line += count_line_ends(text);
        self.column = match text.rfind(['\n', '\r']) {
            Some(line_end) => text.len() - line_end - 1,
            None => self.column + text.len(),
        };
    }

    /// An error in JSON that starts here, with its line and column as the file has them.
    fn locate(self, error: &serde_json::Error) -> OpenError {
        let mut error = JsonError::from(error);
        if error.line <= 1 {
            error.column += self.column;
        }
        error.line = self.line + error.line.saturating_sub(1);
        OpenError::Json(error)
    }
}

impl Object {
    pub(super) fn parse<T: DeserializeOwned>(&self) -> Result<T, OpenError> {
        serde_json::from_str(&self.text).map_err(|error| self.start.locate(&error))
    }
}

/// A brace alone does not tell, as it may open a comment in RGN or stand in a tag.
pub fn is_json(text: &str) -> bool {
    let has_version = text
        .split("\"notation_version\"")
        .skip(1)
        .any(|after| after.trim_start().starts_with(':'));
    has_version || starts_like_object(text.trim_start_matches(may_precede_object))
}

/// Cuts the text into its objects and whatever is round them.
pub fn segments(text: &str) -> Result<Vec<Segment<'_>>, OpenError> {
    let mut segments = Vec::new();
    let mut object_count = 0;
    let mut place = Place { line: 1, column: 0 };
    let mut rest = text;
    while let Some(start) = find_object(rest) {
        object_count += 1;
        if object_count > MOST_GAMES {
            return Err(OpenError::TooManyGames);
        }
        let (before, json) = rest.split_at(start);
        segments.push(Segment::Text {
            text: before.trim_end_matches(may_precede_object),
            first_line: place.line,
        });
        place.advance(before);

        let length = value_length(json).map_err(|error| place.locate(&error))?;
        let (object, after) = json.split_at(length);
        segments.push(Segment::Object(Object {
            text: object.to_owned(),
            start: place,
        }));
        place.advance(object);
        rest = after;
    }
    segments.push(Segment::Text {
        text: rest,
        first_line: place.line,
    });
    Ok(segments)
}

fn may_precede_object(c: char) -> bool {
    is_blank(c) || c == '['
}

fn starts_like_object(text: &str) -> bool {
    match text.strip_prefix('{') {
        Some(inside) => inside.trim_start().starts_with('"'),
        None => false,
    }
}

fn find_object(text: &str) -> Option<usize> {
    text.match_indices('{')
        .map(|(index, _)| index)
        .find(|&index| starts_like_object(&text[index..]))
}

fn value_length(json: &str) -> serde_json::Result<usize> {
    let mut values = serde_json::Deserializer::from_str(json).into_iter::<IgnoredAny>();
    values.next().transpose()?;
    Ok(values.byte_offset())
}
