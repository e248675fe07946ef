use ur_rules::{BySide, Event, IllegalMove, Move, Position, Rules, Side};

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
    thrown: BySide<usize>,
    /// Whether a player has had undo, hints or a sight of the dice.
    pub is_assisted: bool,
}

impl Game {
    pub fn new(rules: Rules, start: Position, seed: Seed) -> Game {
        Game {
            rules,
            seed,
            turns: Vec::new(),
            position: start,
            roll: None,
            resigned: None,
            thrown: BySide::default(),
            is_assisted: false,
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    pub fn start(&self) -> &Position {
        self.turns
            .first()
            .map_or(&self.position, |first| &first.before)
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The throws that `side` has played, in order.
    pub fn throws_of(&self, side: Side) -> impl Iterator<Item = u8> {
        self.turns
            .iter()
            .filter(move |turn| turn.side() == side)
            .map(|turn| turn.roll.throw())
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
        Ok(*self
            .roll
            .get_or_insert_with(|| self.seed.roll(self.rules.dice(), side, self.thrown[side])))
    }

    /// Takes a throw from elsewhere in place of the seed's.
    pub fn give(&mut self, roll: Roll) -> Result<Roll, PlayError> {
        self.check_unfinished()?;
        Ok(*self.roll.insert(roll))
    }

    /// Takes back a given throw that is still to be played.
    pub(crate) fn withdraw_given(&mut self) {
        self.roll.take_if(|roll| roll.is_given());
    }

    pub fn has_given_throws(&self) -> bool {
        self.turns
            .iter()
            .map(|turn| turn.roll)
            .chain(self.roll)
            .any(Roll::is_given)
    }

    /// The seed, once it can give nothing away, if every throw came from it.
    pub fn revealed_seed(&self) -> Option<&Seed> {
        (self.winner().is_some() && !self.has_given_throws()).then_some(&self.seed)
    }

    pub fn play(&mut self, played: Move) -> Result<&Turn, PlayError> {
        self.check_unfinished()?;
        let (before, roll) = (self.position, self.roll.ok_or(PlayError::NotThrown)?);
        let mut events = Vec::new();
        self.position = self
            .rules
            .try_play(&before, roll.throw(), played, |event| events.push(event))?;
        self.roll = None;
        self.thrown[before.turn()] += 1;
        Ok(self.turns.push_mut(Turn {
            before,
            roll,
            played,
            events,
        }))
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
            self.turns
                .drain(index..)
                .for_each(|turn| self.thrown[turn.side()] -= 1);
        }
    }

    fn check_unfinished(&self) -> Result<(), IllegalMove> {
        if self.winner().is_some() {
            Err(IllegalMove::GameOver)
        } else {
            Ok(())
        }
    }
}
