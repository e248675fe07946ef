use ur_rules::{Event, IllegalMove, Move, Position, Rules, Side};

use crate::{Roll, Seed};

/// One throw and what was done with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub before: Position,
    pub roll: Roll,
    pub played: Move,
    pub events: Vec<Event>,
}

impl Turn {
    pub fn side(&self) -> Side {
        self.before.turn()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    #[error("the dice have not been thrown")]
    NotThrown,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

/// A game, finished or not. Every move in it has been checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    rules: Rules,
    seed: Seed,
    turns: Vec<Turn>,
    position: Position,
    roll: Option<Roll>,
    resigned: Option<Side>,
}

impl Game {
    pub fn new(rules: Rules, start: Position, seed: Seed) -> Game {
        Game { rules, seed, turns: Vec::new(), position: start, roll: None, resigned: None }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    pub fn start(&self) -> &Position {
        self.turns.first().map_or(&self.position, |first| &first.before)
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The throw that is waiting to be played.
    pub fn roll(&self) -> Option<Roll> {
        self.roll
    }

    pub fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    pub fn winner(&self) -> Option<Side> {
        self.resigned.map(Side::other).or(self.position.winner())
    }

    /// Throws for the side to move. Throwing again before playing changes nothing.
    pub fn throw(&mut self) -> Result<Roll, PlayError> {
        self.check_unfinished()?;
        let side = self.position.turn();
        let earlier = self.turns.iter().filter(|turn| turn.side() == side).count();
        Ok(*self.roll.insert(self.seed.roll(self.rules.dice(), side, earlier)))
    }

    pub fn play(&mut self, played: Move) -> Result<&Turn, PlayError> {
        self.check_unfinished()?;
        let (before, roll) = (self.position, self.roll.ok_or(PlayError::NotThrown)?);
        let mut events = Vec::new();
        self.position =
            self.rules.try_play(&before, roll.throw(), played, |event| events.push(event))?;
        self.roll = None;
        Ok(self.turns.push_mut(Turn { before, roll, played, events }))
    }

    pub fn play_written(&mut self, notation: &str) -> Result<&Turn, PlayError> {
        let roll = self.roll.ok_or(PlayError::NotThrown)?;
        self.play(self.rules.parse_move(&self.position, roll.throw(), notation)?)
    }

    pub fn resign(&mut self, side: Side) -> Result<(), PlayError> {
        self.check_unfinished()?;
        self.resigned = Some(side);
        Ok(())
    }

    pub fn withdraw_resignation(&mut self) {
        self.resigned = None;
    }

    /// Goes back to turn `index`, with its throw made and its move not yet chosen.
    pub fn rewind(&mut self, index: usize) {
        if let Some(turn) = self.turns.get(index) {
            (self.position, self.roll, self.resigned) = (turn.before, Some(turn.roll), None);
            self.turns.truncate(index);
        }
    }

    fn check_unfinished(&self) -> Result<(), IllegalMove> {
        if self.winner().is_some() { Err(IllegalMove::GameOver) } else { Ok(()) }
    }
}
