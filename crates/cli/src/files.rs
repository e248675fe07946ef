//! `ur show`, `ur convert` and `ur verify`

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use ur_files::Transcript;
use ur_record::Seed;
use ur_words::counted;

use crate::new_file::NewFile;
use crate::source::{FileGame, Source};
use crate::text_board;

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

impl ConvertArgs {
    fn format(&self) -> Format {
        if let Some(format) = self.to {
            return format;
        }
        match self.out.as_deref().and_then(Path::extension) {
            Some(extension) if extension.eq_ignore_ascii_case("json") => Format::Json,
            _ => Format::Rgn,
        }
    }
}

pub fn show(args: &ReadArgs) -> Result<()> {
    let mut out = io::stdout().lock();
    for game in args.source.open()? {
        if args.json {
            writeln!(out, "{}", summary_json(&game.transcript))?;
        } else {
            game.write_heading(&mut out)?;
            write_summary(&mut out, &game.transcript)?;
        }
    }
    Ok(())
}

fn summary_json(transcript: &Transcript) -> Value {
    // Of tags with one name, the first is the one that counts.
    let tags: BTreeMap<_, _> = transcript.tags.iter().rev().cloned().collect();
    let date = transcript.date().ok().flatten();
    json!({
        "rules": transcript.rules().to_string(),
        "position": transcript.position().to_string(),
        "throws": transcript.turns().len(),
        "winner": transcript.winner().map(|side| side.letter()),
        "started": date.map(|date| date.seconds),
        "tags": tags,
    })
}

fn write_summary(out: &mut impl Write, transcript: &Transcript) -> io::Result<()> {
    let rules = transcript.rules();
    let position = transcript.position();
    writeln!(out, "Rules: {rules}")?;
    for (name, value) in &transcript.tags {
        // A file's text must not be able to send commands to the terminal.
        let line = format!("{name}: {value}").replace(char::is_control, "\u{fffd}");
        writeln!(out, "{line}")?;
    }
    writeln!(out, "\n{}", text_board::draw(rules, position, None))?;
    let status = match (transcript.resigned(), position.winner()) {
        (Some(side), _) if transcript.is_abandoned() => format!("{side} left the game"),
        (Some(side), _) => format!("{side} resigned"),
        (_, Some(winner)) => format!("{winner} won"),
        _ if transcript.is_abandoned() => "The game was abandoned".to_owned(),
        _ => format!("{} is to play", position.turn()),
    };
    let throws = counted(transcript.turns().len() as u64, "throw");
    writeln!(out, "{status} after {throws}: {position}")
}

pub fn convert(args: &ConvertArgs) -> Result<()> {
    let mut written = Vec::new();
    for game in args.source.open()? {
        written.push(match args.format() {
            Format::Rgn => ur_files::write_rgn(&game.transcript),
            Format::Json => {
                ur_files::write_json(&game.transcript).map_err(|error| game.blame(error))?
            }
        });
    }
    let text = match args.format() {
        Format::Rgn => written.join("\n"),
        Format::Json => written.concat(),
    };
    match &args.out {
        Some(out) => NewFile::prepare(out)?.write(|file| file.write_all(text.as_bytes())),
        None => Ok(io::stdout().write_all(text.as_bytes())?),
    }
}

pub fn verify(args: &ReadArgs) -> Result<()> {
    let mut out = io::stdout().lock();
    for game in args.source.open()? {
        let (seed, throws) = audit(&game, &args.source.file)?;
        let fingerprint = seed.fingerprint();
        if args.json {
            let report =
                json!({ "throws": throws, "seed": seed.to_string(), "fingerprint": fingerprint });
            writeln!(out, "{report}")?;
            continue;
        }
        let finding = match throws {
            0 => "The game ended before any throw. Compare its seed's".to_owned(),
            1 => "The 1 throw follows from the seed. Compare its".to_owned(),
            _ => format!("All {throws} throws follow from the seed. Compare its"),
        };
        game.write_heading(&mut out)?;
        writeln!(
            out,
            "{finding} fingerprint with the one shown at the start:\n{fingerprint}"
        )?;
    }
    Ok(())
}

fn audit(game: &FileGame, file: &Path) -> Result<(Seed, usize)> {
    ur_files::audit(&game.transcript)
        .map_err(|error| game.blame(error))
        .with_context(|| format!("the dice of {} do not check out", file.display()))
}
