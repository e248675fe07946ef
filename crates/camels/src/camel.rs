use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Camel {
    Blue,
    Green,
    Orange,
    White,
    Yellow,
}

impl Camel {
    pub const ALL: [Camel; 5] = [
        Camel::Blue,
        Camel::Green,
        Camel::Orange,
        Camel::White,
        Camel::Yellow,
    ];

    pub fn name(self) -> &'static str {
        ["blue", "green", "orange", "white", "yellow"][self as usize]
    }
}
