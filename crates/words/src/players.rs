use ur_protocol::Bot;
use ur_record::Seat;

use crate::{capitalised, counted};

/// One of the named opponents. `docs/opponents.md` has the measurements behind `strength`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Level {
    /// The bot that plays at this level.
    pub bot: Bot,
    /// The opponent's name, such as "Enkidu".
    pub name: &'static str,
    /// Who the opponent is and how it plays, in two sentences.
    pub character: &'static str,
    /// How it does against perfect play under Finkel's rules, in a sentence.
    pub strength: &'static str,
}

/// The named opponents but for [`EXPERT`], weakest first. The length is part of its released type.
pub const LEVELS: [Level; 5] = [
    Level {
        bot: Bot::Novice,
        name: "Enkidu",
        character: "The wild man, new to town. He races ahead and never looks behind him.",
        strength: "Wins about 1 game in 10 against perfect play.",
    },
    Level {
        bot: Bot::Casual,
        name: "Ninkasi",
        character: "The goddess of beer. She cannot resist a capture, whatever it costs.",
        strength: "Wins about 1 game in 4 against perfect play.",
    },
    Level {
        bot: Bot::Strong,
        name: "Puabi",
        character: "A queen of Ur. She judges well, but is a little greedy and makes light of risk.",
        strength: "Wins about 1 game in 3 against perfect play.",
    },
    Level {
        bot: Bot::Master,
        name: "Shulgi",
        character: "The king of Ur who boasted of his arithmetic. He looks several throws ahead.",
        strength: "Wins all but exactly half his games against perfect play.",
    },
    Level {
        bot: Bot::Perfect,
        name: "Nisaba",
        character: "The goddess of writing and accounts. She has every position written down.",
        strength: "Makes no mistakes, once the game is solved on this device.",
    },
];

/// The opponent between `strong` and `master`.
pub const EXPERT: Level = Level {
    bot: Bot::EXPERT,
    name: "Gudea",
    character: "A prince who built temples to a plan. He judges very well, but is too careful.",
    strength: "Wins about 3 games in 7 against perfect play.",
};

/// Every named opponent, weakest first.
pub const ALL_LEVELS: &[Level] = &[
    LEVELS[0], LEVELS[1], LEVELS[2], EXPERT, LEVELS[3], LEVELS[4],
];

/// The level at which this bot plays; none for a bot outside [`ALL_LEVELS`].
pub fn level(bot: Bot) -> Option<&'static Level> {
    ALL_LEVELS.iter().find(|level| level.bot == bot)
}

/// The next stronger level; none for the strongest, or for a bot outside [`ALL_LEVELS`].
pub fn level_above(bot: Bot) -> Option<&'static Level> {
    ALL_LEVELS
        .iter()
        .skip_while(|level| level.bot != bot)
        .nth(1)
}

/// What to call a bot: its level's name if it has one, such as "Enkidu", else "Greedy" and the
/// like.
pub fn bot_title(bot: Bot) -> String {
    match (bot, level(bot)) {
        (_, Some(level)) => level.name.to_owned(),
        (Bot::Custom(_), _) => "Home-made".to_owned(),
        _ => capitalised(bot),
    }
}

/// What to call a player: "Person", or the [`bot_title`].
pub fn seat_title(seat: Seat) -> String {
    match seat {
        Seat::Human => "Person".to_owned(),
        Seat::Bot(bot) => bot_title(bot),
    }
}

/// How a seat plays, in a sentence or two.
pub fn seat_description(seat: Seat) -> String {
    match seat {
        Seat::Human => "Someone at this device.".to_owned(),
        Seat::Bot(Bot::Random) => "Plays any legal move.".to_owned(),
        Seat::Bot(Bot::Leader) => "Always moves its furthest piece.".to_owned(),
        Seat::Bot(Bot::Greedy) => {
            "Takes a capture, else a rosette, else moves its furthest piece.".to_owned()
        }
        Seat::Bot(Bot::Cautious) => {
            "Runs the least risk of capture, and sits two behind the opponent.".to_owned()
        }
        Seat::Bot(bot @ Bot::Search(depth)) if bot != Bot::EXPERT => {
            format!("Counts the steps left, {} ahead.", counted(depth, "throw"))
        }
        Seat::Bot(Bot::Custom(recipe)) => format!("A strategy from the Lab: {recipe}"),
        Seat::Bot(bot) => match level(bot) {
            Some(level) => format!("{} {}", level.character, level.strength),
            None => String::new(),
        },
    }
}
