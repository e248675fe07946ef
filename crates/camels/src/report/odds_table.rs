//! A leg's odds as a table.

use ur_lab::{English, Table, Unit};

use super::{Heading, Phrase, RaceWording};
use crate::{Camel, Placings, SLIPS};

impl Placings {
    /// Each camel's chances and the worth of its slips, in English, with the likeliest leader first.
    pub fn table(&self) -> Table {
        self.table_in(&English)
    }

    /// [`Placings::table`] in the given wording.
    pub fn table_in(&self, wording: &dyn RaceWording) -> Table {
        let mut columns = vec![
            wording.heading(Heading::First),
            wording.heading(Heading::Second),
        ];
        columns.extend(SLIPS.map(|value| wording.phrase(Phrase::Slip(value))));

        let mut camels = Camel::ALL;
        camels.sort_by(|a, b| self.first[b.index()].total_cmp(&self.first[a.index()]));
        let mut rows = Vec::new();
        for camel in camels {
            let chances = [self.first[camel.index()], self.second[camel.index()]];
            let worths = SLIPS.map(|value| self.slip_worth(camel, value));
            let mut cells = Unit::Share.cells(chances);
            cells.extend(Unit::Number(2).cells(worths));
            rows.push((wording.phrase(Phrase::Camel(camel)), cells));
        }
        Table {
            title: wording.heading(Heading::LegOdds),
            corner: wording.heading(Heading::Camel),
            columns,
            rows,
        }
    }
}
