use ur_rules::{Excerpt, IllegalMove, Move, Preset, Rules, Side};

use super::tokens::{Deed, Sheet, Tag, Turn, scan};
use super::{POSITION, RESIGNED, RULES, THROW, is_reserved};
use crate::{Opened, ReadError, RulesFrom, Transcript};

pub fn read(text: &str, given: Option<Rules>) -> Result<Opened, ReadError> {
    let sheet = scan(text)?;
    if sheet.tags.is_empty() && sheet.turns.is_empty() {
        return Err(ReadError::NoGame);
    }
    let named = sheet
        .tag(RULES)
        .map(|tag| tag.value.parse::<Rules>().map_err(|error| tag.error(error)))
        .transpose()?;
    let (mut transcript, rules_from) = match (named, given) {
        (Some(rules), _) => (
            sheet.replay(rules).map_err(|(_, error)| error)?,
            RulesFrom::File,
        ),
        (None, Some(rules)) => (
            sheet.replay(rules).map_err(|(_, error)| error)?,
            RulesFrom::Caller,
        ),
        (None, None) => (sheet.fit()?, RulesFrom::Moves),
    };
    transcript.tags = sheet
        .tags
        .into_iter()
        .filter(|tag| !is_reserved(&tag.name))
        .map(|tag| (tag.name, tag.value))
        .collect();
    Ok(Opened {
        transcript,
        rules_from,
    })
}

impl Tag {
    fn error(&self, cause: impl ToString) -> ReadError {
        ReadError::at(format!("line {}", self.line), cause)
    }
}

impl Sheet {
    fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags
            .iter()
            .find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// The game under the first rule set that fits, if all that fit end in the same position.
    fn fit(&self) -> Result<Transcript, ReadError> {
        let long_paths = ["finkel,path=skiriuk", "finkel,path=murray"]
            .map(str::parse)
            .into_iter()
            .flatten();
        let (mut fitting, mut closest) =
            (Vec::<Transcript>::new(), None::<(usize, Rules, ReadError)>);
        for rules in Preset::ALL.map(Rules::from).into_iter().chain(long_paths) {
            match self.replay(rules) {
                // The long paths are rare, and any game by Finkel's rules fits them at first.
                Ok(_) if rules.path().doubles_back() && !fitting.is_empty() => (),
                Ok(transcript) => fitting.push(transcript),
                Err((reached, error))
                    if closest
                        .as_ref()
                        .is_none_or(|(furthest, ..)| reached > *furthest) =>
                {
                    closest = Some((reached, rules, error));
                }
                Err(_) => (),
            }
        }
        if fitting
            .iter()
            .any(|other| other.position() != fitting[0].position())
        {
            return Err(ReadError::SeveralFit(
                fitting
                    .iter()
                    .map(|transcript| transcript.rules().to_string())
                    .collect(),
            ));
        }
        let none_fit = |(_, rules, cause): (usize, Rules, _)| ReadError::NoneFit {
            closest: rules.to_string(),
            cause: Box::new(cause),
        };
        fitting
            .into_iter()
            .next()
            .ok_or_else(|| closest.map_or(ReadError::NoGame, none_fit))
    }

    /// An error comes with the number of turns that were legal.
    fn replay(&self, rules: Rules) -> Result<Transcript, (usize, ReadError)> {
        let start = match self.tag(POSITION) {
            Some(tag) => rules
                .parse_position(&tag.value)
                .map_err(|error| (0, tag.error(error)))?,
            None => rules.start(
                self.turns
                    .first()
                    .and_then(Turn::starter)
                    .unwrap_or(Side::Light),
            ),
        };
        let mut transcript = Transcript::new(rules, start);
        for (reached, turn) in self.turns.iter().enumerate() {
            turn.play(&mut transcript, reached + 1 == self.turns.len())
                .map_err(|cause| (reached, ReadError::at(turn.place(), cause)))?;
        }
        self.conclude(&mut transcript)
            .map_err(|error| (self.turns.len(), error))?;
        Ok(transcript)
    }

    fn conclude(&self, transcript: &mut Transcript) -> Result<(), ReadError> {
        if let Some(tag) = self.tag(THROW) {
            let throw = tag
                .value
                .trim()
                .parse()
                .map_err(|_| tag.error("a throw is a number"))?;
            transcript.throw(throw).map_err(|error| tag.error(error))?;
        }
        if let Some(tag) = self.tag(RESIGNED) {
            let side = Side::BOTH
                .into_iter()
                .find(|side| side.to_string().eq_ignore_ascii_case(tag.value.trim()));
            transcript
                .resign(side.ok_or_else(|| tag.error("only Light or Dark can resign"))?)
                .map_err(|error| tag.error(error))?;
        }
        Ok(())
    }
}

impl Turn {
    fn place(&self) -> String {
        format!(
            "line {}{}",
            self.line,
            self.number
                .map(|number| format!(", move {number}"))
                .unwrap_or_default()
        )
    }

    /// Who starts, if this is the first turn of a game.
    fn starter(&self) -> Option<Side> {
        let enters_on_darks_row =
            matches!(&self.deed, Deed::Move(text) if text.starts_with(['C', 'c']));
        self.side.or(enters_on_darks_row.then_some(Side::Dark))
    }

    fn play(&self, transcript: &mut Transcript, is_last: bool) -> Result<(), String> {
        let (rules, position) = (transcript.rules(), transcript.position());
        let mover = position.turn();
        if position.winner().is_some() {
            return Err(IllegalMove::GameOver.to_string());
        }
        if self.side.is_some_and(|side| side != mover) {
            return Err(format!("it is {mover}'s turn, not {}'s", mover.other()));
        }
        let (throw, chosen) = match &self.deed {
            // RoyalUr-Java writes a last throw that is still to be played as if it were a pass.
            &Deed::Pass(throw) if is_last && rules.moves(position, throw)[..] != [Move::PASS] => {
                return transcript.throw(throw).map_err(|error| error.to_string());
            }
            Deed::Pass(throw) => (*throw, Move::PASS),
            // RGN leaves the throw out, as only one can give the move.
            Deed::Move(text) => {
                let mut throws = rules.dice().outcomes().map(|outcome| outcome.throw);
                let legal = throws
                    .find_map(|throw| Some((throw, rules.parse_move(position, throw, text).ok()?)));
                legal.ok_or_else(|| {
                    format!(
                        "no throw lets {mover} play {} in {position}",
                        Excerpt::from(text.as_str())
                    )
                })?
            }
        };
        transcript
            .play(throw, chosen)
            .map_err(|error| error.to_string())
    }
}
