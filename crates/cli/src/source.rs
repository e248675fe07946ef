//! The games of the file that a command reads.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use ur_files::{FoundGame, LARGEST_FILE, MOST_GAMES, OpenError, Opened, RulesFrom, Transcript};
use ur_rules::Rules;

use crate::number;

#[derive(clap::Args)]
pub struct Source {
    /// Games in RGN, in RoyalUr-Java's JSON or in a royalur log; "-" reads standard input
    pub file: PathBuf,
    /// The rules, for a game that names none [default: those that fit its moves]
    #[arg(long)]
    rules: Option<Rules>,
    /// Read only this game of the file, counting from 1 [default: every game]
    #[arg(long, value_name = "N", value_parser = number::within::<usize>(1..=MOST_GAMES as u64))]
    game: Option<usize>,
}

pub struct FileGame {
    pub transcript: Transcript,
    /// Which game of the file it is, from 1. None if it is the only one.
    pub number: Option<usize>,
    is_guessed: bool,
}

impl FileGame {
    /// Sets the game apart from the others of its file.
    pub fn write_heading(&self, out: &mut impl Write) -> io::Result<()> {
        match self.number {
            Some(1) => writeln!(out, "Game 1"),
            Some(number) => writeln!(out, "\nGame {number}"),
            None => Ok(()),
        }
    }

    /// The error, with the game's number if its file has others.
    pub fn blame(&self, error: impl Into<anyhow::Error>) -> anyhow::Error {
        match self.number {
            Some(number) => error.into().context(format!("game {number}")),
            None => error.into(),
        }
    }

    fn report_guess(&self) {
        let rules = self.transcript.rules();
        match self.number {
            Some(number) => eprintln!("Game {number} names no rules; its moves fit {rules}."),
            None => eprintln!("The file names no rules; its moves fit {rules}."),
        }
    }
}

impl Source {
    /// Every game that was asked for. It fails if any of them cannot be read.
    pub fn open(&self) -> Result<Vec<FileGame>> {
        let games = self
            .read()
            .with_context(|| format!("cannot read {}", self.file.display()))?;
        for game in games.iter().filter(|game| game.is_guessed) {
            game.report_guess();
        }
        Ok(games)
    }

    fn read(&self) -> Result<Vec<FileGame>> {
        let found = ur_files::find_games(&self.bytes()?)?;
        let count = found.len();
        if let Some(wanted) = self.game.filter(|&wanted| wanted > count) {
            let held = number::games(count as u64);
            return Err(anyhow!("it holds {held}, so there is no game {wanted}"));
        }
        let mut games = Vec::new();
        for (number, game) in (1..).zip(&found) {
            if self.game.is_some_and(|wanted| wanted != number) {
                continue;
            }
            let opened = match count {
                1 => game.open(self.rules).map_err(with_advice)?,
                _ => self
                    .open_one_of_several(game)
                    .map_err(with_advice)
                    .with_context(|| format!("game {number} of {count}"))?,
            };
            games.push(FileGame {
                transcript: opened.transcript,
                number: (count > 1).then_some(number),
                is_guessed: opened.rules_from == RulesFrom::Moves,
            });
        }
        Ok(games)
    }

    /// `--rules` may be meant for another game of the file, so this one keeps any that it names.
    fn open_one_of_several(&self, game: &FoundGame) -> Result<Opened, OpenError> {
        match game.open(self.rules) {
            Err(OpenError::OtherRules { .. }) if self.game.is_none() => game.open(None),
            opened => opened,
        }
    }

    fn bytes(&self) -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = if self.file == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(&self.file)?)
        };
        let mut bytes = Vec::new();
        source
            .take(LARGEST_FILE as u64 + 1)
            .read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

fn with_advice(error: OpenError) -> anyhow::Error {
    match error {
        OpenError::SeveralFit(_) => anyhow!("{error}; choose with --rules"),
        _ => error.into(),
    }
}
