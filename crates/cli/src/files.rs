//! `ur show`, `ur convert` and `ur verify`

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use serde_json::{Value, json};
use ur_files::{LARGEST_FILE, OpenError, Opened, RulesFrom, Transcript};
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
        ur_files::open(&bytes, self.rules).map_err(|error| match error {
            OpenError::SeveralFit(_) => anyhow!("{error}; choose with --rules"),
            _ => error.into(),
        })
    }
}

pub fn show(args: &ReadArgs) -> Result<()> {
    let transcript = args.source.open()?;
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", summary_json(&transcript))?;
    } else {
        write_summary(&mut out, &transcript)?;
    }
    Ok(())
}

fn summary_json(transcript: &Transcript) -> Value {
    let tags: BTreeMap<_, _> = transcript.tags.iter().cloned().collect();
    json!({
        "rules": transcript.rules().to_string(),
        "position": transcript.position().to_string(),
        "throws": transcript.turns().len(),
        "winner": transcript.winner().map(|side| side.letter()),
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
        (Some(side), _) => format!("{side} resigned"),
        (_, Some(winner)) => format!("{winner} won"),
        _ => format!("{} is to play", position.turn()),
    };
    let throws = counted(transcript.turns().len() as u64, "throw");
    writeln!(out, "{status} after {throws}: {position}")
}

pub fn convert(args: &ConvertArgs) -> Result<()> {
    let transcript = args.source.open()?;
    let text = match args.format() {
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
