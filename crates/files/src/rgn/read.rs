//! Plays the tags and turns of an RGN file, and finds its rules if it names none.

use std::cmp::Reverse;

use ur_rules::{IllegalMove, Move, Position, Preset, Rules, Side};

use super::parse::{Action, Document, Tag, Turn, parse};
use super::{POSITION, RESIGNED, RULES, THROW, is_reserved};
use crate::{Location, OpenError, Opened, Problem, RulesFrom, Transcript, TurnError};

/// Tried after the presets, none of which has these paths.
const LONG_PATHS: [&str; 2] = ["finkel,path=skiriuk", "finkel,path=murray"];

pub fn read(text: &str, given: Option<Rules>) -> Result<Opened, OpenError> {
    let document = parse(text)?;
    if document.tags.is_empty() && document.turns.is_empty() {
        return Err(OpenError::NoGame);
    }
    let (mut transcript, rules_from) = match (document.named_rules()?, given) {
        (Some(rules), _) => (document.replay(rules)?, RulesFrom::File),
        (None, Some(rules)) => (document.replay(rules)?, RulesFrom::Caller),
        (None, None) => (document.replay_with_guessed_rules()?, RulesFrom::Moves),
    };
    for tag in document.tags {
        if !is_reserved(&tag.name) {
            transcript.tags.push((tag.name, tag.value));
        }
    }
    Ok(Opened {
        transcript,
        rules_from,
    })
}

fn rules_to_try() -> Vec<Rules> {
    let presets = Preset::ALL.into_iter().map(Rules::from);
    let long_paths = LONG_PATHS.into_iter().filter_map(|text| text.parse().ok());
    presets.chain(long_paths).collect()
}

/// Why a file is not a game under some rules, and how close it came.
struct Mismatch {
    legal_turns: usize,
    location: Location,
    problem: Problem,
}

impl From<Mismatch> for OpenError {
    fn from(mismatch: Mismatch) -> OpenError {
        OpenError::at(mismatch.location, mismatch.problem)
    }
}

impl Tag {
    fn mismatch(&self, legal_turns: usize, problem: Problem) -> Mismatch {
        Mismatch {
            legal_turns,
            location: Location::Line(self.line),
            problem,
        }
    }
}

impl Document {
    fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags
            .iter()
            .find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    fn named_rules(&self) -> Result<Option<Rules>, OpenError> {
        let Some(tag) = self.tag(RULES) else {
            return Ok(None);
        };
        match tag.value.parse::<Rules>() {
            Ok(rules) => Ok(Some(rules)),
            Err(error) => Err(OpenError::at(Location::Line(tag.line), error)),
        }
    }

    /// The game under the first rule set that fits, if all that fit end in the same position.
    fn replay_with_guessed_rules(&self) -> Result<Transcript, OpenError> {
        let mut fitting: Vec<Transcript> = Vec::new();
        let mut mismatches = Vec::new();
        for rules in rules_to_try() {
            match self.replay(rules) {
                // The long paths are rare, and any game by Finkel's rules fits them at first.
                Ok(_) if rules.path().doubles_back() && !fitting.is_empty() => (),
                Ok(transcript) => fitting.push(transcript),
                Err(mismatch) => mismatches.push((rules, mismatch)),
            }
        }
        let Some(first) = fitting.first() else {
            return Err(none_fit(mismatches));
        };
        if fitting
            .iter()
            .any(|other| other.position() != first.position())
        {
            let rule_sets = fitting.iter().map(|game| *game.rules()).collect();
            return Err(OpenError::SeveralFit(rule_sets));
        }
        Ok(fitting.swap_remove(0))
    }

    fn replay(&self, rules: Rules) -> Result<Transcript, Mismatch> {
        let mut transcript = Transcript::new(rules, self.start(&rules)?);
        let turn_count = self.turns.len();
        for (index, turn) in self.turns.iter().enumerate() {
            let is_last = index + 1 == turn_count;
            turn.play(&mut transcript, is_last)
                .map_err(|problem| Mismatch {
                    legal_turns: index,
                    location: turn.location(),
                    problem,
                })?;
        }
        if let Some(tag) = self.tag(THROW) {
            apply_throw_tag(&mut transcript, &tag.value)
                .map_err(|problem| tag.mismatch(turn_count, problem))?;
        }
        if let Some(tag) = self.tag(RESIGNED) {
            apply_resigned_tag(&mut transcript, &tag.value)
                .map_err(|problem| tag.mismatch(turn_count, problem))?;
        }
        Ok(transcript)
    }

    fn start(&self, rules: &Rules) -> Result<Position, Mismatch> {
        if let Some(tag) = self.tag(POSITION) {
            return rules
                .parse_position(&tag.value)
                .map_err(|error| tag.mismatch(0, error.into()));
        }
        let starter = self.turns.first().map_or(Side::Light, Turn::starter);
        Ok(rules.start(starter))
    }
}

/// Blames the first of the rule sets that fit the most turns.
fn none_fit(mismatches: Vec<(Rules, Mismatch)>) -> OpenError {
    let closest = mismatches
        .into_iter()
        .min_by_key(|(_, mismatch)| Reverse(mismatch.legal_turns));
    match closest {
        Some((rules, mismatch)) => OpenError::NoneFit {
            closest: Box::new(rules),
            cause: Box::new(mismatch.into()),
        },
        None => OpenError::NoGame,
    }
}

fn apply_throw_tag(transcript: &mut Transcript, value: &str) -> Result<(), Problem> {
    let throw = value.trim().parse().map_err(|_| Problem::BadThrowTag)?;
    Ok(transcript.throw(throw)?)
}

fn apply_resigned_tag(transcript: &mut Transcript, value: &str) -> Result<(), Problem> {
    let side = Side::BOTH
        .into_iter()
        .find(|side| side.to_string().eq_ignore_ascii_case(value.trim()))
        .ok_or(Problem::BadResignedTag)?;
    Ok(transcript.resign(side)?)
}

impl Turn {
    fn location(&self) -> Location {
        match self.number {
            Some(number) => Location::NumberedMove {
                line: self.line,
                number,
            },
            None => Location::Line(self.line),
        }
    }

    /// Who starts, if this is the first turn of a game.
    fn starter(&self) -> Side {
        match (self.side, &self.action) {
            (Some(side), _) => side,
            // Row C is Dark's.
            (None, Action::Move(written)) if written.starts_with(['C', 'c']) => Side::Dark,
            (None, _) => Side::Light,
        }
    }

    fn play(&self, transcript: &mut Transcript, is_last: bool) -> Result<(), Problem> {
        let rules = transcript.rules();
        let position = transcript.position();
        if position.winner().is_some() {
            return Err(TurnError::Move(IllegalMove::GameOver).into());
        }
        let to_play = position.turn();
        if self.side == Some(to_play.other()) {
            return Err(Problem::OutOfTurn { to_play });
        }
        match &self.action {
            &Action::Pass(throw) => {
                // Moves can be listed only for a throw that the dice can give.
                rules.dice().check(throw).map_err(TurnError::from)?;
                // RoyalUr-Java writes a last throw that is still to be played as if it were a pass.
                if is_last && rules.moves(position, throw)[..] != [Move::PASS] {
                    transcript.throw(throw)?;
                } else {
                    transcript.play(throw, Move::PASS)?;
                }
            }
            Action::Move(written) => {
                let (throw, chosen) = find_move(rules, position, written)?;
                transcript.play(throw, chosen)?;
            }
        }
        Ok(())
    }
}

/// The move and its throw, which RGN leaves out because only one throw can give the move.
fn find_move(rules: &Rules, position: &Position, written: &str) -> Result<(u8, Move), Problem> {
    for outcome in rules.dice().outcomes() {
        if let Ok(chosen) = rules.parse_move(position, outcome.throw, written) {
            return Ok((outcome.throw, chosen));
        }
    }
    Err(Problem::NoThrowAllows {
        written: written.into(),
        position: *position,
    })
}
