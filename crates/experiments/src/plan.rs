use serde::{Deserialize, Serialize};
use ur_engine::{BotResources, Random, strategy};
use ur_lab::{Batch, Experiment, MOST_GAMES, Report};
use ur_protocol::{Bot, Entrant, text};
use ur_rules::Rules;

use crate::{Score, Series, compare, duel, tournament};

pub const MOST_BOTS: usize = 12;
pub const MOST_RULE_SETS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    #[default]
    Duel,
    Tournament,
    /// The first bot plays itself, and then the second, under each rule set.
    Compare,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub kind: Kind,
    #[serde(with = "text::list")]
    pub rules: Vec<Rules>,
    #[serde(with = "text::list")]
    pub bots: Vec<Entrant>,
    /// For each pairing and rule set.
    pub games: u64,
    pub seed: u64,
    /// Whether each set of dice is played twice, with the bots changing places.
    pub is_paired: bool,
    /// Whether a duel counts captures, passes and the like, which slows it.
    pub is_detailed: bool,
}

/// One pairing under one rule set.
#[derive(Clone, Copy)]
pub struct Arm {
    /// Its place in [`Plan::rules`].
    pub rule_set: usize,
    pub series: Series,
    pub bots: [Bot; 2],
}

impl Plan {
    /// The plan, or why it cannot be run.
    pub fn checked(self) -> Result<Plan, String> {
        let (bots, rule_sets) = (self.bots.len(), self.rules.len());
        let fault = match self.kind {
            Kind::Tournament if !(2..=MOST_BOTS).contains(&bots) => {
                format!("a tournament takes 2 to {MOST_BOTS} bots")
            }
            Kind::Duel | Kind::Compare if bots != 2 => {
                "this takes two bots, such as greedy,random".to_owned()
            }
            Kind::Compare if !(1..=MOST_RULE_SETS).contains(&rule_sets) => {
                format!("a comparison takes 1 to {MOST_RULE_SETS} rule sets")
            }
            Kind::Duel | Kind::Tournament if rule_sets != 1 => "this takes one rule set".to_owned(),
            _ if self.games > MOST_GAMES => {
                format!(
                    "there can be at most {} games",
                    ur_words::grouped(MOST_GAMES)
                )
            }
            _ if self.is_paired && self.games % 2 == 1 => {
                "pairing needs an even number of games".to_owned()
            }
            _ => return Ok(self),
        };
        Err(fault)
    }

    pub(crate) fn pairings(&self) -> impl Iterator<Item = [usize; 2]> {
        (0..self.bots.len()).flat_map(|a| (a + 1..self.bots.len()).map(move |b| [a, b]))
    }

    pub fn arm(&self, number: usize) -> Arm {
        let rule_set = if self.kind == Kind::Compare {
            number / 2
        } else {
            0
        };
        let series = |is_paired, is_detailed| Series {
            rules: self.rules[rule_set],
            seed: self.seed,
            is_paired,
            is_detailed,
        };
        let (series, seats) = match self.kind {
            Kind::Duel => (series(self.is_paired, self.is_detailed), [0, 1]),
            Kind::Tournament => (
                series(self.is_paired, false),
                self.pairings().nth(number).unwrap_or_default(),
            ),
            // A bot paired with itself would only play each game twice.
            Kind::Compare if number.is_multiple_of(2) => (series(false, true), [0, 0]),
            Kind::Compare => (series(self.is_paired, false), [0, 1]),
        };
        Arm {
            rule_set,
            series,
            bots: seats.map(|seat| self.bots[seat].bot),
        }
    }

    /// `aids` are for the rules of the batch's arm.
    pub fn play(&self, batch: &Batch, aids: BotResources) -> Score {
        let Arm { series, bots, .. } = self.arm(batch.arm);
        if bots == [Bot::Random; 2] {
            // Known to the compiler, the strategy is inlined; here the call would cost more than the choice.
            return series.play([&mut Random, &mut Random], batch.games.clone());
        }
        let [mut a, mut b] = bots.map(|bot| strategy(bot, &series.rules, aids));
        series.play([&mut *a, &mut *b], batch.games.clone())
    }
}

impl Experiment for Plan {
    type Tally = Score;

    fn arms(&self) -> usize {
        match self.kind {
            Kind::Duel => 1,
            Kind::Tournament => self.pairings().count(),
            Kind::Compare => 2 * self.rules.len(),
        }
    }

    fn games(&self) -> u64 {
        self.games
    }

    fn report(&self, scores: &[Score]) -> Report {
        let mut report = match self.kind {
            Kind::Duel => duel::report(self, &scores[0]),
            Kind::Tournament => tournament::report(self, scores),
            Kind::Compare => compare::report(self, scores),
        };
        report.json["bots"] = self.bots.iter().map(Entrant::to_string).collect();
        report.json["seed"] = self.seed.into();
        report.json["paired"] = self.is_paired.into();
        report
    }
}
