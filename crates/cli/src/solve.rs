//! `ur solve`

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, anyhow};
use serde_json::json;
use ur_rules::Rules;
use ur_solver::{Size, TooBig};
use ur_words::{grouped, in_bytes, percent, too_big};

use crate::machine::{Threads, free_memory, progress_bar};
use crate::new_file::NewFile;
use crate::number;

const STEPS_OF_BAR: u64 = 10_000;

#[derive(clap::Args)]
pub struct Args {
    /// A rule set and any changes, such as "finkel,pieces=3"
    #[arg(long, default_value = "finkel")]
    rules: Rules,
    /// Write the table here
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    /// Use at most this many megabytes [default: what is free]
    #[arg(long, value_name = "MB", value_parser = number::within::<u32>(0..=u32::MAX.into()))]
    memory: Option<u32>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<()> {
    args.threads.start()?;
    let limit = match args.memory {
        Some(megabytes) => u64::from(megabytes) * 1_000_000,
        None => free_memory(),
    };
    let size = Size::within(&args.rules, limit).map_err(too_big_error)?;
    let file = args.out.as_deref().map(NewFile::prepare).transpose()?;
    eprintln!(
        "{} has {} positions and needs about {} of memory.",
        args.rules,
        grouped(size.positions),
        in_bytes(size.memory)
    );

    let bar = progress_bar(STEPS_OF_BAR);
    let clock = Instant::now();
    let table = ur_solver::solve(&args.rules, &mut |share| {
        bar.set_position((share * STEPS_OF_BAR as f32) as u64)
    })?;
    bar.finish_and_clear();
    if let Some(file) = file {
        file.write(|out| table.write(out))?;
    }
    let seconds = clock.elapsed().as_secs_f64();
    let report = if args.json {
        let report = json!({
            "rules": args.rules.to_string(),
            "positions": size.positions,
            "start": table.start(),
            "seconds": seconds,
        });
        report.to_string()
    } else {
        format!(
            "Solved in {seconds:.1} s. With perfect play the starter wins {} ({:.6}).",
            percent(table.start(), true),
            table.start()
        )
    };
    writeln!(io::stdout(), "{report}").context("cannot print the result")
}

fn too_big_error(refusal: TooBig) -> anyhow::Error {
    let TooBig {
        size,
        limit,
        pieces_that_fit,
    } = refusal;
    anyhow!(too_big(size.positions, size.memory, limit, pieces_that_fit))
}
