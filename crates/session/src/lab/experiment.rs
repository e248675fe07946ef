//! An experiment on any of the three games.

use serde::{Deserialize, Serialize};
use ur_engine::Basis;
use ur_experiments::{Plan, Score};
use ur_lab::{Experiment, Tally};

/// What the Lab can run.
#[derive(Clone, Debug, PartialEq, derive_more::From)]
pub enum AnyExperiment {
    /// A duel, a tournament or a comparison.
    Ur(Plan),
    /// Camel races.
    Camels(ur_camels::AnySimulation),
    /// Games of the five birds.
    Birds(ur_birds_engine::Simulation),
}

impl AnyExperiment {
    /// How many games it plays in each arm.
    pub fn counts(&self) -> Vec<u64> {
        match self {
            AnyExperiment::Ur(plan) => vec![plan.games; plan.arms()],
            AnyExperiment::Camels(simulation) => vec![simulation.games],
            AnyExperiment::Birds(simulation) => vec![simulation.games],
        }
    }

    /// Whether it has one rule set, which a bot of its first game has to learn.
    pub fn starts_by_learning(&self) -> bool {
        let AnyExperiment::Ur(plan) = self else {
            return false;
        };
        let [rules] = &plan.rules[..] else {
            return false;
        };
        let bots = plan.arm(0).bots;
        bots.into_iter()
            .any(|bot| Basis::of(bot, rules) == Some(Basis::Learned))
    }

    /// Whether each set of dice is played twice.
    pub fn is_paired(&self) -> bool {
        match self {
            AnyExperiment::Ur(plan) => plan.is_paired,
            AnyExperiment::Camels(_) => false,
            AnyExperiment::Birds(simulation) => simulation.is_paired,
        }
    }

    /// The same with so many games in each arm.
    pub fn with_games(mut self, games: u64) -> AnyExperiment {
        *self.games_and_seed().0 = games;
        self
    }

    /// Whether the two differ only in their number of games and their seed.
    pub fn has_design_of(&self, other: &AnyExperiment) -> bool {
        let design = |experiment: &AnyExperiment| {
            let mut design = experiment.clone().with_games(0);
            *design.games_and_seed().1 = 0;
            design
        };
        design(self) == design(other)
    }

    fn games_and_seed(&mut self) -> (&mut u64, &mut u64) {
        match self {
            AnyExperiment::Ur(plan) => (&mut plan.games, &mut plan.seed),
            AnyExperiment::Camels(simulation) => (&mut simulation.games, &mut simulation.seed),
            AnyExperiment::Birds(simulation) => (&mut simulation.games, &mut simulation.seed),
        }
    }
}

/// What has been counted in one arm of an [`AnyExperiment`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AnyTally {
    /// No game has been played yet.
    #[default]
    Empty,
    /// Games of Ur.
    Ur(Box<Score>),
    /// Camel races.
    Camels(Box<ur_camels::Results>),
    /// Games of the five birds.
    Birds(Box<ur_birds_engine::Results>),
}

impl AnyTally {
    /// Its games of Ur, of which there may be none.
    pub fn score(&self) -> Score {
        match self {
            AnyTally::Ur(score) => Score::clone(score),
            _ => Score::default(),
        }
    }

    /// Its camel races.
    pub fn races(&self) -> ur_camels::Results {
        match self {
            AnyTally::Camels(results) => *results.clone(),
            _ => ur_camels::Results::default(),
        }
    }

    /// Its games of the five birds.
    pub fn bird_games(&self) -> ur_birds_engine::Results {
        match self {
            AnyTally::Birds(results) => *results.clone(),
            _ => ur_birds_engine::Results::default(),
        }
    }

    /// How many games it counts.
    pub fn games(&self) -> u64 {
        match self {
            AnyTally::Empty => 0,
            AnyTally::Ur(score) => score.games(),
            AnyTally::Camels(results) => results.rolls.sample.count,
            AnyTally::Birds(results) => results.games(),
        }
    }
}

impl Tally for AnyTally {
    fn absorb(&mut self, other: &AnyTally) {
        match (self, other) {
            (AnyTally::Ur(own), AnyTally::Ur(other)) => own.absorb(other),
            (AnyTally::Camels(own), AnyTally::Camels(other)) => own.absorb(other),
            (AnyTally::Birds(own), AnyTally::Birds(other)) => own.absorb(other),
            (own @ AnyTally::Empty, other) => own.clone_from(other),
            _ => (),
        }
    }
}
