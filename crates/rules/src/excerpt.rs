use core::fmt;

use arrayvec::ArrayString;

/// The start of some bad input, kept without allocation so that an error can quote it on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Excerpt {
    text: ArrayString<32>,
    cut_short: bool,
}

impl Excerpt {
    /// The part of the input that was kept, without quotation marks.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the input went on after [`Excerpt::text`].
    pub fn is_cut_short(&self) -> bool {
        self.cut_short
    }
}

impl From<&str> for Excerpt {
    fn from(input: &str) -> Excerpt {
        let mut text = ArrayString::new();
        let mut cut_short = false;
        for character in input.chars() {
            let printable = if character.is_control() {
                char::REPLACEMENT_CHARACTER
            } else {
                character
            };
            if text.try_push(printable).is_err() {
                cut_short = true;
                break;
            }
        }
        Excerpt { text, cut_short }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ellipsis = if self.cut_short { "…" } else { "" };
        write!(f, "\"{}{ellipsis}\"", self.text)
    }
}
