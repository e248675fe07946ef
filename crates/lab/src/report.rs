//! What an experiment has found, for people and for programs.

use std::fmt::{self, Write};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    /// A fraction, shown as a percentage.
    Share,
    /// Shown with so many decimals.
    Number(usize),
}

impl Unit {
    pub fn cells(self, values: impl IntoIterator<Item = f64>) -> Vec<Cell> {
        values.into_iter().map(|value| Cell(value, self)).collect()
    }

    pub fn show(self, value: f64) -> String {
        match self {
            _ if !value.is_finite() => "–".to_owned(),
            Unit::Share => format!("{:.1}%", 100.0 * value),
            Unit::Number(decimals) => format!("{value:.decimals$}"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Table {
    pub title: String,
    /// What the rows are.
    pub corner: String,
    pub columns: Vec<String>,
    pub rows: Vec<(String, Vec<Cell>)>,
}

/// A figure, or not a number where there is none.
#[derive(Clone, Copy, Debug)]
pub struct Cell(pub f64, pub Unit);

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.1.show(self.0))
    }
}

/// A table, and the chart of it if it has one.
#[derive(Clone, Debug)]
pub struct Figure {
    pub table: Table,
    pub svg: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Report {
    /// The answer, in a few sentences.
    pub summary: Vec<String>,
    pub figures: Vec<Figure>,
    pub json: serde_json::Value,
}

impl Figure {
    pub fn file_name(&self) -> String {
        let words: Vec<_> = self
            .table
            .title
            .split(|c: char| !c.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        words.join("-").to_lowercase() + ".svg"
    }
}

impl Report {
    /// One line for each cell of each table.
    pub fn csv(&self) -> String {
        let mut csv = "table,row,column,value\r\n".to_owned();
        for Figure { table, .. } in &self.figures {
            for (row, cells) in &table.rows {
                for (column, Cell(value, _)) in table
                    .columns
                    .iter()
                    .zip(cells)
                    .filter(|(_, cell)| cell.0.is_finite())
                {
                    let _ = write!(
                        csv,
                        "{},{},{},{value}\r\n",
                        csv_text(&table.title),
                        csv_text(row),
                        csv_text(column)
                    );
                }
            }
        }
        csv
    }
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
fn csv_text(text: &str) -> String {
    let guard =
        if text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']) {
            "'"
        } else {
            ""
        };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

/// In aligned columns, for a terminal.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let head = [&self.corner]
            .into_iter()
            .chain(&self.columns)
            .cloned()
            .collect();
        let body = self.rows.iter().map(|(row, cells)| {
            [row.clone()]
                .into_iter()
                .chain(cells.iter().map(Cell::to_string))
                .collect()
        });
        let lines: Vec<Vec<String>> = [head].into_iter().chain(body).collect();
        let width = |column: usize| {
            lines
                .iter()
                .filter_map(|line| Some(line.get(column)?.chars().count()))
                .max()
                .unwrap_or(0)
        };
        writeln!(f, "{}", self.title)?;
        for line in &lines {
            write!(f, "  {:<1$}", line[0], width(0))?;
            (1..line.len())
                .try_for_each(|column| write!(f, "  {:>1$}", line[column], width(column)))?;
            writeln!(f)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Estimate;
    use crate::charts::{Axis, intervals};

    #[test]
    fn a_name_stays_text_in_every_export() {
        let rows = ["=1+2", " @x", "<b>\"A,B\" & \u{1}"].map(|name| {
            (
                name.to_owned(),
                Estimate {
                    value: -1.0,
                    low: f64::NAN,
                    high: f64::NAN,
                },
            )
        });
        let figure = intervals(
            "Wins",
            "Bot",
            Axis::new("Score", Unit::Number(0)),
            rows.into(),
        );
        assert!(
            figure
                .svg
                .as_ref()
                .unwrap()
                .contains("&lt;b&gt;&quot;A,B&quot; &amp; \u{fffd}")
        );
        let csv = Report {
            summary: Vec::new(),
            figures: vec![figure],
            json: ().into(),
        }
        .csv();
        let lines: Vec<_> = csv.lines().skip(1).collect();
        assert_eq!(
            lines,
            [
                r#""Wins","'=1+2","Score",-1"#,
                r#""Wins","' @x","Score",-1"#,
                "\"Wins\",\"<b>\"\"A,B\"\" & \u{1}\",\"Score\",-1"
            ]
        );
    }
}
