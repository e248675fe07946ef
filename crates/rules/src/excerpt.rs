use core::fmt;

use arrayvec::ArrayString;

/// The start of some bad input, kept without allocation so that an error can quote it on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        let mut printable = input
            .chars()
            .map(|c| if c.is_control() { '\u{fffd}' } else { c });
        let cut_short = printable.any(|c| text.try_push(c).is_err());
        Excerpt { text, cut_short }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "\"{}{}\"",
            self.text,
            if self.cut_short { "…" } else { "" }
        )
    }
}
