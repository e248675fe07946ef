//! The race in words.

use ur_camels::{Event, Leg, Pile};
use ur_words::capitalised;

use crate::session::Session;

/// For the players when they are bots, in the order of their seats.
const NAMES: [&str; 8] = [
    "Adad", "Bau", "Dumuzi", "Ea", "Gula", "Inanna", "Kubaba", "Lugal",
];

pub fn name(session: &Session, seat: usize) -> String {
    let seats = &session.saved().seats;
    match (
        seats[seat],
        seats.iter().filter(|seat| seat.is_none()).count(),
    ) {
        (Some(_), _) => NAMES[seat].to_owned(),
        (None, 1) => "You".to_owned(),
        (None, _) => format!("Player {}", seat + 1),
    }
}

pub fn pile_name(pile: Pile) -> &'static str {
    if pile == Pile::Winner {
        "winner"
    } else {
        "loser"
    }
}

pub fn told(session: &Session, events: &[Event]) -> String {
    let who = |seat| name(session, seat);
    let sentence = |&event: &Event| {
        Some(match event {
            Event::Rolled {
                seat,
                die,
                space: 17..,
            } => {
                format!(
                    "{} rolled {} {}, over the line.",
                    who(seat),
                    die.camel.name(),
                    die.pips
                )
            }
            Event::Rolled { seat, die, space } => {
                format!(
                    "{} rolled {} {}, to space {space}.",
                    who(seat),
                    die.camel.name(),
                    die.pips
                )
            }
            Event::TookSlip { seat, camel, value } => {
                format!("{} took the {} {value} slip.", who(seat), camel.name())
            }
            Event::PlacedTile { seat, tile } => format!(
                "{} put a {} tile on space {}.",
                who(seat),
                if tile.is_forward { "forward" } else { "back" },
                tile.space
            ),
            Event::TilePaid { seat } => format!("{} earned a coin from the tile.", who(seat)),
            Event::Bet { seat, pile } => {
                format!("{} bet on the race's {}.", who(seat), pile_name(pile))
            }
            Event::LegEnded { order } => format!(
                "{} leads the leg, and {} is second.",
                capitalised(order[0].name()),
                order[1].name()
            ),
            Event::RaceEnded { order } => format!(
                "{} wins the race, and {} is last.",
                capitalised(order[0].name()),
                order[4].name()
            ),
            Event::Scored { change: 0, .. } => return None,
            Event::Scored { seat, change } => {
                format!("{}\u{a0}{change:+}.", who(seat)).replace('-', "−")
            }
        })
    };
    events
        .iter()
        .filter_map(sentence)
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn verdict(session: &Session) -> String {
    let table = session.race().table();
    let (names, coins) = (
        table
            .richest()
            .map(|seat| name(session, seat))
            .collect::<Vec<_>>(),
        table.richest().map(|seat| table.players[seat].coins).max(),
    );
    let verb = if names.len() > 1 {
        "share the win"
    } else if names == ["You"] {
        "win"
    } else {
        "wins"
    };
    format!(
        "{} {verb}, with {} coins.",
        names.join(" and "),
        coins.unwrap_or(0)
    )
}

/// For someone who cannot see the track.
pub fn standing(leg: &Leg) -> String {
    let track = leg.track();
    let camels = track
        .order()
        .map(|camel| format!("{} on {}", camel.name(), track.space(camel)));
    let tiles: String = leg
        .tiles()
        .map(|tile| {
            format!(
                " A {} tile is on {}.",
                if tile.is_forward { "forward" } else { "back" },
                tile.space
            )
        })
        .collect();
    format!(
        "From the leader back: {}.{tiles} Dice still to roll: {}.",
        camels.join(", "),
        leg.unrolled()
            .map(|camel| camel.name())
            .collect::<Vec<_>>()
            .join(", ")
    )
}
