//! `ur review`

use std::io::{self, Write};

use anyhow::Result;
use serde_json::json;
use ur_coach::review::{Account, Ledger, matching_level};
use ur_coach::{Judge, reasons};
use ur_engine::Decision;
use ur_protocol::Source;
use ur_rules::Side;
use ur_words::{counted, source_note};

use crate::equipment::TableArg;
use crate::files::ReadArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    table: TableArg,
}

pub fn run(args: &Args) -> Result<()> {
    let transcript = args.read.source.open()?;
    let (rules, turns) = (transcript.rules(), transcript.turns());
    let equipment = args.table.equip_judge(rules)?;
    let mut judge = Judge::new(rules, equipment.aids());
    let start = judge.light_chance(
        turns
            .first()
            .map_or(transcript.position(), |turn| &turn.before),
    );
    let appraisals: Vec<_> = turns
        .iter()
        .map(|turn| judge.appraise(&turn.before, turn.throw, turn.chosen))
        .collect();
    let ledger = Ledger::new(
        start,
        turns.iter().map(|turn| turn.before.turn()).zip(&appraisals),
        transcript.resigned(),
    );
    let (mut out, rows) = (
        io::stdout().lock(),
        turns.iter().zip(&appraisals).zip(&ledger.entries),
    );

    if args.read.json {
        let account = |account: Account| json!({ "luck": account.luck, "lost": account.lost + account.resigned, "decisions": account.decisions, "lost_per_decision": account.lost_per_decision() });
        let rows = rows.map(|((turn, appraisal), entry)| {
            json!({
                "side": entry.side.letter(), "throw": turn.throw, "move": rules.notation(&turn.before, turn.chosen).to_string(), "best": appraisal.best_move,
                "grade": appraisal.grade().map(|grade| grade.name()), "luck": entry.luck, "lost": entry.lost, "chance": entry.chance,
            })
        });
        let [light, dark] = ledger.accounts.0.map(account);
        let report = json!({ "start": ledger.start, "end": ledger.end, "light": light, "dark": dark, "exact": judge.source == Source::Table, "turns": rows.collect::<Vec<_>>() });
        return Ok(writeln!(out, "{report}")?);
    }
    for (number, ((turn, appraisal), entry)) in (1..).zip(rows) {
        if let Some(grade) = appraisal.grade().filter(|grade| grade.is_serious()) {
            let best = rules.parse_move(&turn.before, turn.throw, &appraisal.best_move)?;
            let why = reasons(
                &Decision {
                    rules,
                    position: &turn.before,
                    throw: turn.throw,
                },
                best,
            );
            let played = rules.notation(&turn.before, turn.chosen);
            writeln!(
                out,
                "Turn {number}: {}'s {played} is a {} ({:.1} points). Better is {}: {why}.",
                entry.side,
                grade.name(),
                100.0 * entry.lost,
                appraisal.best_move
            )?;
        }
    }
    write_ledger(&mut out, &ledger)?;
    Ok(writeln!(
        out,
        "{} {}",
        ledger.verdict(Side::Light, "Light"),
        source_note(judge.source)
    )?)
}

fn write_ledger(out: &mut impl Write, ledger: &Ledger) -> io::Result<()> {
    let [light, dark] = ledger.accounts.0;
    writeln!(out)?;
    for (title, chance) in [
        ("  Light's chance at the start", ledger.start),
        ("+ Light's luck", light.luck),
        ("- Dark's luck", dark.luck),
        ("- Light's errors", light.lost + light.resigned),
        ("+ Dark's errors", dark.lost + dark.resigned),
        ("= Light's chance at the end", ledger.end),
    ] {
        writeln!(out, "{title:<30}{:>8.2}", 100.0 * chance)?;
    }
    writeln!(out)?;
    for (side, account) in Side::BOTH.into_iter().zip([light, dark]) {
        if let Some(lost) = account.lost_per_decision() {
            writeln!(
                out,
                "{side} lost {:.2} points a decision over {}, like {}.",
                100.0 * lost,
                counted(account.decisions, "decision"),
                matching_level(lost)
            )?;
        }
    }
    Ok(())
}
