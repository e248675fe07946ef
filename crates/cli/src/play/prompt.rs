//! Asks a person for a move, a part at a time.

use std::io::{BufRead, Write};

use anyhow::Result;
use ur_record::Match;
use ur_rules::{Move, MoveBuilder, Part, Rules};
use ur_words::{Narrator, rulebook};

use super::narrator;
use crate::text_board;

pub enum Answer {
    Play(Move),
    Undo,
    Quit,
}

const HELP: &str = "\
Type the letter of the square that your piece is on, or home to enter a waiting piece.
Where a piece has several moves, add the rest as the list shows, or you will be asked.
undo takes back your last move, help shows this, and quit leaves.
On the board, * is a rosette and the arrows show the way.";

struct Choice {
    /// What to type: the piece, then "all" and the distance where those tell moves apart.
    words: Vec<String>,
    /// None declines a free entry.
    part: Option<Part>,
    meaning: String,
}

pub fn ask_for_move(
    contest: &Match,
    throw: u8,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> Result<Answer> {
    let rules = &contest.terms().rules;
    let mut drafts = vec![MoveBuilder::new(rules, contest.game().position(), throw)];
    while let Some(&draft) = drafts.last() {
        if draft.offers().is_empty() {
            return Ok(Answer::Play(draft.so_far()));
        }
        if drafts.len() > 1 {
            let status = if draft.is_spent() {
                "You may enter a piece for free".into()
            } else {
                format!("{} left to spend", draft.left())
            };
            writeln!(
                out,
                "\n{}\n{status}.",
                text_board::draw(rules, draft.position(), contest.purses())
            )?;
        }
        match ask_for_part(
            rules,
            &draft,
            drafts.len() > 1 || contest.can_undo(),
            input,
            out,
        )? {
            Pick::Part(part) => drafts.push_mut(draft).push(part, |_| ())?,
            Pick::Skip => return Ok(Answer::Play(draft.so_far())),
            Pick::Undo => _ = drafts.pop(),
            Pick::Quit => return Ok(Answer::Quit),
        }
    }
    Ok(Answer::Undo)
}

enum Pick {
    Part(Part),
    Skip,
    Undo,
    Quit,
}

fn ask_for_part(
    rules: &Rules,
    draft: &MoveBuilder,
    can_undo: bool,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> Result<Pick> {
    let choices = choices(&narrator(rules), draft);
    let mut so_far = Vec::new();
    loop {
        for choice in choices
            .iter()
            .filter(|choice| choice.words.starts_with(&so_far))
        {
            writeln!(out, "  {:<9} {}", choice.words.join(" "), choice.meaning)?;
        }
        let Some(typed) = read_words(input, out)? else {
            return Ok(Pick::Quit);
        };
        let starting_with = |words: &[String]| -> Vec<&Choice> {
            choices
                .iter()
                .filter(|choice| !typed.is_empty() && choice.words.starts_with(words))
                .collect()
        };
        let mut words = [&so_far[..], &typed].concat();
        if starting_with(&words).is_empty() {
            words.clone_from(&typed);
        }
        let narrowed = starting_with(&words);
        match (typed.join(" ").as_str(), &narrowed[..]) {
            (_, [only]) => return Ok(only.part.map_or(Pick::Skip, Pick::Part)),
            ("quit", _) => return Ok(Pick::Quit),
            ("undo", _) if can_undo => return Ok(Pick::Undo),
            ("undo", _) => writeln!(out, "There is nothing to undo.")?,
            ("help", _) => {
                rulebook(rules)
                    .iter()
                    .try_for_each(|rule| writeln!(out, "{}: {}", rule.topic, rule.text))?;
                writeln!(out, "{HELP}")?;
            }
            (word, []) => writeln!(out, "{}", refusal(&narrator(rules), draft, word))?,
            _ => writeln!(out, "Which of these?")?,
        }
        so_far = if narrowed.is_empty() {
            Vec::new()
        } else {
            words
        };
    }
}

/// The words of the next line in lower case; none when input has ended.
fn read_words(input: &mut impl BufRead, out: &mut impl Write) -> Result<Option<Vec<String>>> {
    write!(out, "> ")?;
    out.flush()?;
    let mut line = Vec::new();
    if input.read_until(b'\n', &mut line)? == 0 {
        writeln!(out)?;
        return Ok(None);
    }
    Ok(Some(
        String::from_utf8_lossy(&line)
            .split_whitespace()
            .map(str::to_lowercase)
            .collect(),
    ))
}

fn choices(narrator: &Narrator, draft: &MoveBuilder) -> Vec<Choice> {
    let (side, mut offers) = (draft.position().turn(), draft.offers());
    offers.sort_by_key(|part| (part.from, part.count, part.to));
    let choice = |&part: &Part| {
        let siblings = || offers.iter().filter(|other| other.from == part.from);
        let mut words = vec![narrator.place(side, part.from)];
        if siblings().any(|other| other.count != part.count) {
            words.push(if part.count == 1 { "one" } else { "all" }.to_owned());
        }
        if siblings().any(|other| other.to != part.to) {
            words.push((part.to - part.from).to_string());
        }
        let gains = narrator.gains(draft, part);
        let gains = if gains.is_empty() {
            String::new()
        } else {
            format!(" ({})", gains.join(", "))
        };
        Choice {
            words,
            part: Some(part),
            meaning: narrator.part(side, part, "") + &gains,
        }
    };
    let skip = || Choice {
        words: vec!["skip".to_owned()],
        part: None,
        meaning: "leave it waiting".to_owned(),
    };
    offers
        .iter()
        .map(choice)
        .chain(draft.is_spent().then(skip))
        .collect()
}

fn refusal(narrator: &Narrator, draft: &MoveBuilder, typed: &str) -> String {
    let position = draft.position();
    let named = position
        .mover()
        .origins()
        .find(|&step| narrator.place(position.turn(), step) == typed);
    match named.and_then(|step| draft.obstacle(step)) {
        Some(obstacle) => format!("That piece cannot move: {}.", narrator.obstacle(obstacle)),
        None => "That is not a choice. Type one of these, or undo, help or quit.".to_owned(),
    }
}
