//! Positions and throws, from the arguments or from lines of standard input.

use std::io::{self, BufRead, Write};

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use ur_engine::Decision;
use ur_rules::Rules;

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
        let mut respond = |query: Query, between_rows: &str| -> Result<()> {
            let position = self.rules.parse_position(&query.position)?;
            self.rules.dice().check(query.throw)?;
            let Answer { json, rows } = answer(&Decision {
                rules: &self.rules,
                position: &position,
                throw: query.throw,
            });
            let text = match position.winner() {
                _ if self.json => json.to_string(),
                Some(winner) => format!("No moves: {winner} has won."),
                None => rows.join(between_rows),
            };
            Ok(writeln!(io::stdout(), "{text}")?)
        };
        if let (Some(position), Some(throw)) = (self.position.clone(), self.throw) {
            return respond(Query { position, throw }, "\n");
        }
        for (number, line) in (1..).zip(io::stdin().lock().lines()) {
            let mut answer_line =
                |line: io::Result<String>| match line?.trim_start_matches('\u{feff}').trim() {
                    "" => Ok(()),
                    line => match serde_json::from_str(line) {
                        Ok(query) => respond(query, "; "),
                        Err(error) => {
                            bail!(r#"expected {{"position": "7::0/7::0 L", "throw": 2}}: {error}"#)
                        }
                    },
                };
            answer_line(line).with_context(|| format!("input line {number}"))?;
        }
        Ok(())
    }
}
