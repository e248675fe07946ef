use ur_protocol::Bot;
use ur_record::Seat;

/// The bots that the page offers, weakest first.
pub const LEVELS: [(Bot, &str); 4] = [
    (Bot::Random, "Easy"),
    (Bot::Greedy, "Medium"),
    (Bot::Search(3), "Hard"),
    (Bot::Perfect, "Perfect"),
];

pub fn bot_title(bot: Bot) -> String {
    LEVELS
        .iter()
        .find(|(level, _)| *level == bot)
        .map_or_else(|| bot.to_string(), |(_, title)| title.to_string())
}

pub fn seat_title(seat: Seat) -> String {
    match seat {
        Seat::Human => "Person".to_owned(),
        Seat::Bot(bot) => bot_title(bot),
    }
}
