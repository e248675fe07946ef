use serde::{Deserialize, Serialize};

use crate::almanac;
use crate::race::bet_prize;
use crate::{Action, Camel, LAST_SPACE, Leg, Odds, Pile, Rules, Tile, View};

/// A way to play. All that it is shown is a [`View`].
pub trait Strategy {
    /// A legal action, in a race that is not over.
    fn choose(&mut self, view: View) -> Action;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bot {
    AlwaysRoll,
    LeaderSlip,
    BestOdds,
}

impl Bot {
    pub const ALL: [Bot; 3] = [Bot::AlwaysRoll, Bot::LeaderSlip, Bot::BestOdds];

    pub fn name(self) -> &'static str {
        ["always-roll", "leader-slip", "best-odds"][self as usize]
    }

    /// It may play any number of seats and races, in any order.
    pub fn strategy(self) -> Box<dyn Strategy> {
        match self {
            Bot::AlwaysRoll => Box::new(AlwaysRoll),
            Bot::LeaderSlip => Box::new(LeaderSlip),
            Bot::BestOdds => Box::new(BestOdds::default()),
        }
    }
}

struct AlwaysRoll;

impl Strategy for AlwaysRoll {
    fn choose(&mut self, _: View) -> Action {
        Action::Roll
    }
}

struct LeaderSlip;

impl Strategy for LeaderSlip {
    fn choose(&mut self, view: View) -> Action {
        let leader = view.table().leg.track().order()[0];
        view.table()
            .top_slip(leader)
            .map_or(Action::Roll, |_| Action::Slip(leader))
    }
}

/// Takes the action of highest expected coins. A roll is worth 1, and wins a tie.
#[derive(Default)]
struct BestOdds {
    /// The legs last worked out, as most turns leave the camels where they were.
    known: Vec<(Leg, Odds)>,
}

const LEGS_KNOWN: usize = 8;
const TIE: f64 = 1e-9;

impl BestOdds {
    fn odds(&mut self, leg: Leg) -> Odds {
        self.known
            .iter()
            .find(|known| known.0 == leg)
            .map(|known| known.1)
            .unwrap_or_else(|| {
                self.known.truncate(LEGS_KNOWN - 1);
                self.known.insert(0, (leg, leg.odds()));
                self.known[0].1
            })
    }

    /// The free space where most stacks will land, with the tile either way up. A tile that is down stays there,
    /// so that two players cannot shift theirs for ever.
    fn tiles(&mut self, view: View, odds: &Odds) -> Vec<(Action, f64)> {
        let table = view.table();
        let free = (2..=LAST_SPACE).filter(|&space| {
            table.players[table.turn].tile.is_none()
                && table
                    .with_tile(Tile {
                        space,
                        is_forward: true,
                    })
                    .is_ok()
        });
        let landings = |space: u8| odds.landings[usize::from(space)];
        let busiest = free.max_by(|&a, &b| landings(a).total_cmp(&landings(b)));
        let tiles = busiest
            .into_iter()
            .flat_map(|space| [true, false].map(|is_forward| Tile { space, is_forward }));
        tiles
            .filter_map(|tile| {
                Some((
                    Action::Tile(tile),
                    self.odds(table.with_tile(tile).ok()?).landings[usize::from(tile.space)],
                ))
            })
            .collect()
    }
}

/// The least that each bet can be worth: the race must end in this leg, and every hidden card is taken to be right.
fn bets(view: View, odds: Odds) -> impl Iterator<Item = (Action, f64)> {
    Camel::ALL
        .into_iter()
        .filter(move |&camel| view.has_card(camel))
        .flat_map(move |camel| {
            [(Pile::Winner, odds.wins_now), (Pile::Loser, odds.loses_now)].map(|(pile, chances)| {
                let (chance, prize) = (
                    chances[camel as usize],
                    f64::from(bet_prize(view.others_cards(pile))),
                );
                (Action::Bet(pile, camel), chance * prize - (1.0 - chance))
            })
        })
}

impl Strategy for BestOdds {
    fn choose(&mut self, view: View) -> Action {
        let table = view.table();
        let odds = (table.rules == Rules::Full).then(|| self.odds(table.leg));
        let placings = odds.map_or_else(|| almanac::placings(&table.leg), |odds| odds.placings);
        let slips = Camel::ALL.into_iter().filter_map(|camel| {
            Some((
                Action::Slip(camel),
                placings.slip_worth(camel, table.top_slip(camel)?),
            ))
        });
        let others = odds.map(|odds| bets(view, odds).chain(self.tiles(view, &odds)));
        slips
            .chain(others.into_iter().flatten())
            .fold((Action::Roll, 1.0), |best, next| {
                if next.1 > best.1 + TIE { next } else { best }
            })
            .0
    }
}
