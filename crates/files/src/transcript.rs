use ur_rules::{IllegalMove, ImpossibleThrow, Move, Position, Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub before: Position,
    pub throw: u8,
    pub chosen: Move,
}

/// A game as a file has it: checked throws and moves, with no dice to throw more.
#[derive(Clone, Debug, PartialEq)]
pub struct Transcript {
    rules: Rules,
    turns: Vec<Played>,
    position: Position,
    unplayed_throw: Option<u8>,
    resigned: Option<Side>,
    /// Whatever else the file says, such as who played and when.
    pub tags: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TurnError {
    #[error(transparent)]
    Throw(#[from] ImpossibleThrow),
    #[error(transparent)]
    Move(#[from] IllegalMove),
}

impl Transcript {
    pub fn new(rules: Rules, start: Position) -> Transcript {
        Transcript {
            rules,
            turns: Vec::new(),
            position: start,
            unplayed_throw: None,
            resigned: None,
            tags: Vec::new(),
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn start(&self) -> &Position {
        self.turns
            .first()
            .map_or(&self.position, |first| &first.before)
    }

    pub fn turns(&self) -> &[Played] {
        &self.turns
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn unplayed_throw(&self) -> Option<u8> {
        self.unplayed_throw
    }

    pub fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    pub fn winner(&self) -> Option<Side> {
        self.resigned.map(Side::other).or(self.position.winner())
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags
            .iter()
            .find(|(key, _)| key.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    pub fn throw(&mut self, throw: u8) -> Result<(), TurnError> {
        self.check_throw(throw)?;
        self.unplayed_throw = Some(throw);
        Ok(())
    }

    pub fn play(&mut self, throw: u8, chosen: Move) -> Result<(), TurnError> {
        self.check_throw(throw)?;
        let before = self.position;
        self.position = self.rules.try_play(&before, throw, chosen, |_| ())?;
        self.turns.push(Played {
            before,
            throw,
            chosen,
        });
        self.unplayed_throw = None;
        Ok(())
    }

    pub fn resign(&mut self, side: Side) -> Result<(), TurnError> {
        self.check_unfinished()?;
        self.resigned = Some(side);
        Ok(())
    }

    fn check_throw(&self, throw: u8) -> Result<(), TurnError> {
        self.check_unfinished()?;
        Ok(self.rules.dice().check(throw)?)
    }

    fn check_unfinished(&self) -> Result<(), IllegalMove> {
        if self.winner().is_some() {
            Err(IllegalMove::GameOver)
        } else {
            Ok(())
        }
    }
}
