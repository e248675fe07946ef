//! Tables of numbers with headings.

use std::fmt;

use crate::{English, Wording};

/// How a value is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    /// A fraction, shown as a percentage.
    Share,
    /// A number, shown with so many decimals.
    Number(usize),
}

impl Unit {
    /// A cell in this unit for each value.
    pub fn cells(self, values: impl IntoIterator<Item = f64>) -> Vec<Cell> {
        values.into_iter().map(|value| Cell(value, self)).collect()
    }

    /// The value in [`English`], or a dash if it is not finite.
    pub fn show(self, value: f64) -> String {
        English.value(value, self)
    }
}

/// One value in a [`Table`]. It displays in [`English`].
#[derive(Clone, Copy, Debug)]
pub struct Cell(
    /// The value, or NaN where there is none.
    pub f64,
    /// How the value is shown.
    pub Unit,
);

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Cell(value, unit) = *self;
        f.write_str(&unit.show(value))
    }
}

/// Numbers in rows and columns. It displays in aligned columns, for a terminal.
#[derive(Clone, Debug)]
pub struct Table {
    /// What the table shows.
    pub title: String,
    /// The heading in the top left corner, which says what the rows are.
    pub corner: String,
    /// The heading of each column of cells.
    pub columns: Vec<String>,
    /// Each row's heading, and its cell in each column.
    pub rows: Vec<(String, Vec<Cell>)>,
}

impl Table {
    /// The texts in each line, starting with the headings.
    fn lines(&self) -> Vec<Vec<String>> {
        let mut headings = vec![self.corner.clone()];
        headings.extend_from_slice(&self.columns);

        let mut lines = vec![headings];
        for (heading, cells) in &self.rows {
            let mut line = vec![heading.clone()];
            line.extend(cells.iter().map(Cell::to_string));
            lines.push(line);
        }
        lines
    }
}

fn column_width(lines: &[Vec<String>], column: usize) -> usize {
    let texts = lines.iter().filter_map(|line| line.get(column));
    texts.map(|text| text.chars().count()).max().unwrap_or(0)
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.title)?;
        let lines = self.lines();
        for line in &lines {
            for (column, text) in line.iter().enumerate() {
                let width = column_width(&lines, column);
                if column == 0 {
                    write!(f, "  {text:<width$}")?;
                } else {
                    write!(f, "  {text:>width$}")?;
                }
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_align_left_and_numbers_right() {
        let table = Table {
            title: "Wins".to_owned(),
            corner: "Bot".to_owned(),
            columns: vec!["Won".to_owned()],
            rows: vec![
                ("greedy".to_owned(), Unit::Share.cells([0.925])),
                ("new".to_owned(), Unit::Share.cells([f64::NAN])),
            ],
        };
        assert_eq!(
            table.to_string(),
            "Wins\n  Bot       Won\n  greedy  92.5%\n  new         –\n"
        );
    }
}
