use std::fmt;
use std::str::FromStr;

use ur_protocol::{Bot, UnknownBot};

/// Who plays a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// A person.
    Human,
    /// A computer player.
    Bot(Bot),
}

impl FromStr for Seat {
    type Err = UnknownBot;

    fn from_str(text: &str) -> Result<Seat, UnknownBot> {
        if text.trim().eq_ignore_ascii_case("human") {
            Ok(Seat::Human)
        } else {
            text.parse().map(Seat::Bot)
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Seat::Human => f.write_str("human"),
            Seat::Bot(bot) => bot.fmt(f),
        }
    }
}
