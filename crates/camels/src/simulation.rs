//! Many races, for the Lab.

use serde::{Deserialize, Serialize};
use ur_lab::{Batch, Experiment, Histogram, Report, Sample, Tally};

use crate::report::report;
use crate::{Action, BadInput, Bot, Camel, PLAYERS, Pyramid, Race, Rules, Track};

/// A win in parts, so that any number of players up to eight can share it evenly.
pub(crate) const WHOLE_WIN: u64 = 840;
pub(crate) const STARTS: [&str; 5] = [
    "Alone",
    "On top of a stack",
    "Carrying one",
    "Carrying two",
    "Carrying three or four",
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Simulation {
    pub rules: Rules,
    /// By seat.
    pub players: Vec<Bot>,
    pub games: u64,
    pub seed: u64,
    /// Whether the first turn goes round the table from race to race, rather than always to the first seat.
    pub rotates: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub rolls: Histogram,
    /// By seat, then by [`Bot`] with all its seats taken together.
    pub(crate) wins: Vec<Sample>,
    pub(crate) coins: Vec<Sample>,
    /// Whether a camel won, by its place at the start.
    pub(crate) starts: Vec<Sample>,
}

impl Tally for Results {
    fn absorb(&mut self, other: &Results) {
        self.rolls.absorb(&other.rolls);
        self.wins.absorb(&other.wins);
        self.coins.absorb(&other.coins);
        self.starts.absorb(&other.starts);
    }
}

impl Simulation {
    pub fn checked(self) -> Result<Simulation, BadInput> {
        if PLAYERS.contains(&self.players.len()) {
            Ok(self)
        } else {
            Err(BadInput::Players(self.players.len()))
        }
    }

    pub fn play(&self, batch: &Batch) -> Result<Results, String> {
        let (seats, mut strategies) = (self.players.len(), Bot::ALL.map(Bot::strategy));
        let rows = vec![Sample::default(); seats + Bot::ALL.len()];
        let mut results = Results {
            wins: rows.clone(),
            coins: rows,
            starts: vec![Sample::default(); STARTS.len()],
            ..Results::default()
        };
        for number in batch.games.clone() {
            let mut pyramid = Pyramid::new(self.seed, number);
            let (start, mut rolls) = (pyramid.start(), 0);
            let mut race = Race::new(
                self.rules,
                seats,
                start,
                if self.rotates { number } else { 0 },
            )
            .map_err(|error| error.to_string())?;
            while !race.table().is_over() {
                let action =
                    strategies[self.players[race.table().turn] as usize].choose(race.view());
                rolls += u64::from(action == Action::Roll);
                race.act(action, |leg| pyramid.draw(leg), |_| ())
                    .map_err(|error| error.to_string())?;
            }
            results.rolls.add(rolls);
            self.count(&race, &start, &mut results);
        }
        Ok(results)
    }

    fn count(&self, race: &Race, start: &Track, results: &mut Results) {
        let (table, mut by_bot) = (race.table(), [(0, 0); Bot::ALL.len()]);
        let share = WHOLE_WIN / table.richest().count() as u64;
        for (seat, player) in table.players.iter().enumerate() {
            let (won, coins) = (
                if table.richest().any(|rich| rich == seat) {
                    share
                } else {
                    0
                },
                u64::from(player.coins),
            );
            results.wins[seat].add(won);
            results.coins[seat].add(coins);
            let totals = &mut by_bot[self.players[seat] as usize];
            *totals = (totals.0 + won, totals.1 + coins);
        }
        for (row, (won, coins)) in (self.players.len()..).zip(by_bot) {
            results.wins[row].add(won);
            results.coins[row].add(coins);
        }
        let winner = table.leg.track().order()[0];
        for camel in Camel::ALL {
            let stack = start.count(start.space(camel));
            let place = if stack == 1 {
                0
            } else {
                (stack - start.height(camel)).min(4)
            };
            results.starts[usize::from(place)].add(u64::from(camel == winner));
        }
    }
}

impl Experiment for Simulation {
    type Tally = Results;

    fn arms(&self) -> usize {
        1
    }

    fn games(&self) -> u64 {
        self.games
    }

    fn report(&self, tallies: &[Results]) -> Report {
        report(self, &tallies[0])
    }
}
