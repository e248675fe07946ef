//! A game or a position in an address.

use ur_record::{Game, Match, MatchConfig, Seat, Seed};
use ur_rules::{BySide, Excerpt, Position, Rules, Side};

use super::house_rules::LONGEST_NAME;
use super::query::{Query, encoded};

const VERSION: &str = "1";
/// Far above any real game, and as much as browsers allow.
const LONGEST: usize = 100_000;

pub fn position_link(rules: &Rules, position: &Position) -> String {
    let usual = *position == rules.start(Side::Light);
    let position = if usual {
        String::new()
    } else {
        format!("&position={}", position.to_string().replace(' ', "+"))
    };
    format!("#/game?v={VERSION}&rules={rules}{position}")
}

/// The seed goes in only once the game is over, as it would give away the throws to come.
pub fn game_link(terms: &MatchConfig, game: &Game) -> String {
    let seed = game.revealed_seed();
    let mut fields = vec![
        ("turns", Some(game.pack(seed.is_some()))),
        ("seed", seed.map(Seed::to_string)),
    ];
    fields.push((
        "resigned",
        game.resigned().map(|side| side.letter().to_owned()),
    ));
    fields.push(("assisted", game.is_assisted.then(|| "yes".to_owned())));
    for (side, [seat_key, name_key]) in Side::BOTH.into_iter().zip(SIDE_KEYS) {
        fields.push((
            seat_key,
            (!terms.is_human(side)).then(|| terms.seats[side].to_string()),
        ));
        fields.push((
            name_key,
            terms.names[side]
                .as_ref()
                .map(|name| name.chars().take(LONGEST_NAME).collect()),
        ));
    }
    let fields = fields
        .into_iter()
        .filter_map(|(key, value)| Some(format!("&{key}={}", encoded(&value?))));
    position_link(game.rules(), game.start()) + &fields.collect::<String>()
}

const SIDE_KEYS: [[&str; 2]; 2] = [["light", "light_name"], ["dark", "dark_name"]];

/// Opens a link's game, with `fresh_seed` for any throws to come.
pub fn open(query: &Query, fresh_seed: Seed) -> Result<Match, String> {
    match query.text("v") {
        Some(VERSION) => (),
        Some(other) => {
            return Err(format!(
                "it is a link of version {}, and this page reads version {VERSION}",
                Excerpt::from(other)
            ));
        }
        None => return Err("it is cut off before its version".to_owned()),
    }
    let turns =
        Some(query.text("turns").unwrap_or_default()).filter(|turns| turns.len() <= LONGEST);
    let rules: Rules = query.parsed("rules")?.ok_or("it names no rules")?;
    let seed: Option<Seed> = query.parsed("seed")?;
    let mut game = Game::new(rules, query.start(&rules)?, seed.unwrap_or(fresh_seed));
    game.unpack(turns.ok_or("it is longer than any game")?, seed.is_some())
        .map_err(|error| error.to_string())?;
    if let Some(letter) = query.text("resigned") {
        Side::from_letter(letter)
            .and_then(|side| game.resign(side).ok())
            .ok_or("its resignation makes no sense")?;
    }
    game.is_assisted = query.text("assisted").is_some();
    let mut terms = MatchConfig::single_game(rules, BySide([Seat::Human; 2]));
    for (side, [seat_key, name_key]) in Side::BOTH.into_iter().zip(SIDE_KEYS) {
        terms.seats[side] = query.parsed(seat_key)?.unwrap_or(Seat::Human);
        terms.names[side] = query.name(name_key)?;
    }
    Ok(Match::of_game(terms, game))
}
