//! Turns the scores of a plan into a report, in any wording.

mod charts;
mod compare;
mod duel;
mod english;
mod measures;
mod tournament;
mod wording;

use ur_lab::Report;
use ur_protocol::Entrant;

use crate::{Kind, Plan, Score};

pub use measures::Measure;
pub use wording::{Heading, Phrase, PlanWording, Quantity};

impl Plan {
    /// The results in the given wording, from one score for each arm.
    ///
    /// # Panics
    ///
    /// It may panic if the plan does not pass [`Plan::validate`], or if there are fewer scores than arms.
    pub fn report_in(&self, wording: &dyn PlanWording, scores: &[Score]) -> Report {
        let mut report = match self.kind {
            Kind::Duel => duel::report(self, &scores[0], wording),
            Kind::Tournament => tournament::report(self, scores, wording),
            Kind::Compare => compare::report(self, scores, wording),
        };
        report.json["bots"] = self.bots.iter().map(Entrant::to_string).collect();
        report.json["seed"] = self.seed.into();
        report.json["paired"] = self.is_paired.into();
        report
    }
}
