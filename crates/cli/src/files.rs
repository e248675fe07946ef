//! `ur show`, `ur convert` and `ur verify`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use serde_json::json;
use ur_files::{LARGEST_FILE, Opened, ReadError, RulesFrom, Transcript};
use ur_rules::Rules;
use ur_words::counted;

use crate::new_file::NewFile;
use crate::text_board;

#[derive(clap::Args)]
pub struct Source {
    /// A game in RGN or in RoyalUr-Java's JSON; "-" reads standard input
    file: PathBuf,
    /// The rules, for a file that names none [default: those that fit its moves]
    #[arg(long)]
    rules: Option<Rules>,
}

#[derive(clap::Args)]
pub struct ReadArgs {
    #[command(flatten)]
    pub source: Source,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct ConvertArgs {
    #[command(flatten)]
    source: Source,
    /// The file to write [default: standard output]
    out: Option<PathBuf>,
    /// The format to write [default: by the name of OUT, else rgn]
    #[arg(long)]
    to: Option<Format>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Rgn,
    Json,
}

impl Source {
    pub fn open(&self) -> Result<Transcript> {
        let Opened {
            transcript,
            rules_from,
        } = self
            .read()
            .with_context(|| format!("cannot read {}", self.file.display()))?;
        if rules_from == RulesFrom::Moves {
            eprintln!(
                "The file names no rules; its moves fit {}.",
                transcript.rules()
            );
        }
        Ok(transcript)
    }

    fn read(&self) -> Result<Opened> {
        let source: Box<dyn Read> = if self.file == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(&self.file)?)
        };
        let mut bytes = Vec::new();
        source
            .take(LARGEST_FILE as u64 + 1)
            .read_to_end(&mut bytes)?;
        ur_files::read(&bytes, self.rules).map_err(|error| match error {
            ReadError::SeveralFit(_) => anyhow!("{error}; choose with --rules"),
            _ => error.into(),
        })
    }
}

pub fn show(args: &ReadArgs) -> Result<()> {
    let transcript = args.source.open()?;
    let (rules, position, throws) = (
        transcript.rules(),
        transcript.position(),
        transcript.turns().len(),
    );
    let report = if args.json {
        let (winner, tags) = (
            transcript.winner().map(|side| side.letter()),
            transcript
                .tags
                .iter()
                .cloned()
                .collect::<std::collections::BTreeMap<_, _>>(),
        );
        json!({ "rules": rules.to_string(), "position": position.to_string(), "throws": throws, "winner": winner, "tags": tags }).to_string()
    } else {
        // A file's text must not be able to send commands to the terminal.
        let tags: String = transcript
            .tags
            .iter()
            .map(|(name, value)| {
                format!("{name}: {value}").replace(char::is_control, "\u{fffd}") + "\n"
            })
            .collect();
        let standing = match (transcript.resigned(), position.winner()) {
            (Some(side), _) => format!("{side} resigned"),
            (_, Some(winner)) => format!("{winner} won"),
            _ => format!("{} is to play", position.turn()),
        };
        let board = text_board::draw(rules, position, None);
        format!(
            "Rules: {rules}\n{tags}\n{board}\n{standing} after {}: {position}",
            counted(throws as u64, "throw")
        )
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

pub fn convert(args: &ConvertArgs) -> Result<()> {
    let transcript = args.source.open()?;
    let is_named_json = args
        .out
        .as_ref()
        .and_then(|out| out.extension())
        .is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
    let text = match args.to.unwrap_or(if is_named_json {
        Format::Json
    } else {
        Format::Rgn
    }) {
        Format::Rgn => ur_files::write_rgn(&transcript),
        Format::Json => ur_files::write_json(&transcript)?,
    };
    match &args.out {
        Some(out) => NewFile::prepare(out)?.write(|file| file.write_all(text.as_bytes())),
        None => Ok(io::stdout().write_all(text.as_bytes())?),
    }
}

pub fn verify(args: &ReadArgs) -> Result<()> {
    let (seed, throws) = match ur_files::audit(&args.source.open()?) {
        Ok(checked) => checked,
        Err(error) => bail!(
            "the dice of {} do not check out: {error}",
            args.source.file.display()
        ),
    };
    let report = if args.json {
        json!({ "throws": throws, "seed": seed.to_string(), "fingerprint": seed.fingerprint() })
            .to_string()
    } else {
        format!(
            "All {throws} throws follow from the seed. Compare its fingerprint with the one shown at the start:\n{}",
            seed.fingerprint()
        )
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}
