//! `ur play`: a game in the terminal.

mod prompt;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use ur_engine::{BotRng, Decision};
use ur_files::Transcript;
use ur_record::{BestOf, Match, MatchConfig, Roll, Seat, Seed};
use ur_rules::{BySide, Move, Rules, Side};
use ur_words::{Narrator, roll_meaning, rules_title};

use self::prompt::Answer;
use crate::equipment::{Equipment, TableArg};
use crate::new_file::NewFile;
use crate::text_board;

#[derive(clap::Args)]
pub struct Args {
    /// A rule set and any changes, such as "finkel,pieces=3"
    #[arg(long, default_value = "finkel")]
    rules: Rules,
    /// Who plays O: "human" or a bot
    #[arg(long, default_value = "human")]
    light: Seat,
    /// Who plays X: "human" or a bot
    #[arg(long, default_value = "novice")]
    dark: Seat,
    /// Start from this position, such as "7::0/7::0 D"
    #[arg(long)]
    position: Option<String>,
    /// Play a match of 1, 3, 5 or 7 games
    #[arg(long, default_value = "1")]
    best_of: BestOf,
    /// Any text; the same seed gives the same throws
    #[arg(long)]
    seed: Option<String>,
    /// Toss coins in place of dice
    #[arg(long)]
    coins: bool,
    /// Write the game here as RGN when it ends or you leave; of a match, the last game
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    table: TableArg,
}

pub fn run(args: Args) -> Result<()> {
    let rules = args.rules;
    let start = args
        .position
        .as_ref()
        .map_or(Ok(rules.start(Side::Light)), |text| {
            rules.parse_position(text)
        })?;
    let terms = MatchConfig {
        best_of: args.best_of,
        ..MatchConfig::single_game(rules, BySide([args.light, args.dark]))
    };
    let equipment = args
        .table
        .equip(&rules, &terms.bots().collect::<Vec<_>>())?;
    let mut contest = Match::new(terms, start, args.seed_for_game(0)?);
    let file = args.save.as_deref().map(NewFile::prepare).transpose()?;
    let played = play_match(&mut contest, &args, &equipment, &mut io::stdout().lock());
    if let Some(file) = file {
        let transcript = Transcript::of_players(contest.terms(), contest.game());
        file.write(|file| file.write_all(ur_files::write_rgn(&transcript).as_bytes()))?;
    }
    played
}

fn play_match(
    contest: &mut Match,
    args: &Args,
    equipment: &Equipment,
    out: &mut impl Write,
) -> Result<()> {
    writeln!(
        out,
        "The Royal Game of Ur: {}. Type help for the rules.",
        rules_title(&args.rules)
    )?;
    loop {
        writeln!(
            out,
            "Dice fingerprint: {}",
            contest.game().seed().fingerprint()
        )?;
        let winner = loop {
            if let Some(winner) = contest.game().winner() {
                break winner;
            }
            match take_turn(contest, equipment, args.coins, out)? {
                Answer::Play(chosen) => play(contest, chosen, out)?,
                Answer::Undo => contest.undo(),
                Answer::Quit => return Ok(writeln!(out, "Goodbye.")?),
            }
        };
        let board = text_board::draw(&args.rules, contest.game().position(), contest.purses());
        writeln!(
            out,
            "\n{board}\nDice seed: {}\nGame over: {winner} wins.",
            contest.game().seed()
        )?;
        if args.best_of != BestOf::ONE {
            writeln!(
                out,
                "Match: Light {}, Dark {}.",
                contest.wins(Side::Light),
                contest.wins(Side::Dark)
            )?;
        }
        if contest.winner().is_some() {
            return Ok(());
        }
        contest.next_game(args.seed_for_game(contest.games().count())?);
    }
}

impl Args {
    fn seed_for_game(&self, index: usize) -> Result<Seed> {
        let mut bytes = [0; 32];
        match (&self.seed, index) {
            (Some(phrase), 0) => Ok(Seed::from_phrase(phrase)),
            (Some(phrase), _) => Ok(Seed::from_phrase(&format!("{phrase} {index}"))),
            (None, _) => getrandom::fill(&mut bytes)
                .map(|()| Seed(bytes))
                .map_err(|error| anyhow!("no randomness: {error}")),
        }
    }
}

fn narrator(rules: &Rules) -> Narrator<'_> {
    Narrator {
        rules,
        square_name: |rules, square| text_board::letter(rules.path(), square).to_string(),
    }
}

fn take_turn(
    contest: &mut Match,
    equipment: &Equipment,
    coins: bool,
    out: &mut impl Write,
) -> Result<Answer> {
    let roll = contest.game_mut().throw()?;
    let game = contest.game();
    let (rules, position, throw) = (game.rules(), game.position(), roll.throw());
    let (side, seat) = (position.turn(), contest.terms().seats[position.turn()]);
    let must_pass = rules.moves(position, throw)[..] == [Move::PASS];
    if !must_pass && (seat == Seat::Human || contest.terms().humans().next().is_none()) {
        writeln!(
            out,
            "\n{}",
            text_board::draw(rules, position, contest.purses())
        )?;
    }
    writeln!(
        out,
        "{side} ({}) throws {}",
        text_board::glyph(side),
        show_roll(roll, coins)
    )?;
    if must_pass {
        writeln!(
            out,
            "No move: {}.",
            narrator(rules).pass_reason(position, throw)
        )?;
        return Ok(Answer::Play(Move::PASS));
    }
    Ok(match seat {
        Seat::Human => prompt::ask_for_move(contest, throw, &mut io::stdin().lock(), out)?,
        Seat::Bot(bot) => {
            let mut whim = BotRng::new(game.seed().whim(game.turns().len()));
            Answer::Play(equipment.player(bot, rules).choose(
                &Decision {
                    rules,
                    position,
                    throw,
                },
                &mut whim,
            ))
        }
    })
}

fn play(contest: &mut Match, chosen: Move, out: &mut impl Write) -> Result<()> {
    let fine = contest.fine_due(contest.game().position().turn().other());
    let events = contest.game_mut().play(chosen)?.events.clone();
    Ok(writeln!(
        out,
        "{}",
        narrator(&contest.terms().rules).events(&events, fine)
    )?)
}

fn show_roll(roll: Roll, coins: bool) -> String {
    let (marked, plain, between, mark) = if coins {
        ("H", "T", "-", "head")
    } else {
        ("/*\\", "/_\\", " ", "mark")
    };
    let faces: Vec<_> = roll
        .faces()
        .map(|face| if face { marked } else { plain })
        .collect();
    format!("{}  {}", faces.join(between), roll_meaning(roll, mark))
}
