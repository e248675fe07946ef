//! Positions and throws, from the arguments or from lines of standard input.

use std::io::{self, BufRead, Write};

use anyhow::{Context, Result, anyhow};
use serde::Deserialize;
use ur_engine::Decision;
use ur_rules::Rules;

const BYTE_ORDER_MARK: char = '\u{feff}';
const EXAMPLE_LINE: &str = r#"{"position": "7::0/7::0 L", "throw": 2}"#;

#[derive(clap::Args)]
#[group(id = "query")]
pub struct Args {
    /// A rule set and any changes, such as "finkel,pieces=3"
    #[arg(long, default_value = "finkel")]
    pub rules: Rules,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Such as "7::0/7::0 L". Without it, each line of standard input is read as
    /// {"position": "7::0/7::0 L", "throw": 2} and answered on a line
    #[arg(requires = "throw")]
    position: Option<String>,
    /// The number of steps thrown
    throw: Option<u8>,
}

#[derive(Deserialize)]
struct Query {
    position: String,
    throw: u8,
}

/// An answer in both of its forms.
pub struct Answer {
    pub json: serde_json::Value,
    pub rows: Vec<String>,
}

impl Args {
    pub fn answer_each(&self, mut answer: impl FnMut(&Decision) -> Answer) -> Result<()> {
        if let Some(position) = self.position.clone()
            && let Some(throw) = self.throw
        {
            return self.respond(&Query { position, throw }, "\n", &mut answer);
        }
        for (number, line) in (1..).zip(io::stdin().lock().lines()) {
            self.respond_to_line(line, &mut answer)
                .with_context(|| format!("input line {number}"))?;
        }
        Ok(())
    }

    fn respond_to_line(
        &self,
        line: io::Result<String>,
        answer: impl FnOnce(&Decision) -> Answer,
    ) -> Result<()> {
        let line = line?;
        let line = line.trim_start_matches(BYTE_ORDER_MARK).trim();
        if line.is_empty() {
            return Ok(());
        }
        let query = serde_json::from_str(line)
            .map_err(|error| anyhow!("expected {EXAMPLE_LINE}: {error}"))?;
        self.respond(&query, "; ", answer)
    }

    fn respond(
        &self,
        query: &Query,
        between_rows: &str,
        answer: impl FnOnce(&Decision) -> Answer,
    ) -> Result<()> {
        let position = self.rules.parse_position(&query.position)?;
        self.rules.dice().check(query.throw)?;
        let Answer { json, rows } = answer(&Decision {
            rules: &self.rules,
            position: &position,
            throw: query.throw,
        });
        let text = if self.json {
            json.to_string()
        } else if let Some(winner) = position.winner() {
            format!("No moves: {winner} has won.")
        } else {
            rows.join(between_rows)
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}
