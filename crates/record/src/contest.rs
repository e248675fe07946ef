use serde::{Deserialize, Serialize};
use ur_rules::{Position, Side};

use crate::{Game, MatchConfig, Purses, Seed};

/// How the first game's starter is settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    Chosen,
    /// A die is still to be called.
    ToCall,
    CalledMarked,
    CalledPlain,
}

/// One game or several between the same players.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub(crate) terms: MatchConfig,
    pub(crate) opening: Opening,
    pub(crate) earlier: Vec<Game>,
    pub(crate) game: Game,
    pub title: Option<String>,
    /// In seconds since 1970.
    pub started: u64,
}

impl Match {
    pub fn new(terms: MatchConfig, start: Position, seed: Seed) -> Match {
        let game = Game::new(terms.rules, start, seed);
        Match::of_game(terms, game)
    }

    /// A match whose first game, by the same rules, may already be under way.
    pub fn of_game(terms: MatchConfig, game: Game) -> Match {
        Match {
            terms,
            game,
            opening: Opening::Chosen,
            earlier: Vec::new(),
            title: None,
            started: 0,
        }
    }

    /// A finished game again, with each player taking the other's side and so the other's throws.
    pub fn swapped(terms: &MatchConfig, game: &Game) -> Option<Match> {
        let mut terms = terms.for_one_game();
        terms.seats.0.reverse();
        terms.names.0.reverse();
        let mut swapped = Match::new(terms, *game.start(), *game.revealed_seed()?);
        swapped.game.is_assisted = true;
        Some(swapped)
    }

    pub fn is_untouched(&self) -> bool {
        self.earlier.is_empty()
            && self.game.turns().is_empty()
            && self.game.winner().is_none()
            && self.title.is_none()
    }

    /// A match that waits for [`Match::call`].
    pub fn with_call(terms: MatchConfig, seed: Seed) -> Match {
        let start = terms.rules.start(terms.caller());
        Match {
            opening: Opening::ToCall,
            ..Match::new(terms, start, seed)
        }
    }

    pub fn terms(&self) -> &MatchConfig {
        &self.terms
    }

    pub fn opening(&self) -> Opening {
        self.opening
    }

    /// The game being played, or the last one.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.earlier.iter().chain([&self.game])
    }

    /// The caller starts if the die falls as called.
    pub fn call(&mut self, marked: bool) {
        if self.opening == Opening::ToCall {
            let (rules, seed, caller) = (self.terms.rules, *self.game.seed(), self.terms.caller());
            let starter = if marked == seed.toss() {
                caller
            } else {
                caller.other()
            };
            self.game = Game::new(rules, rules.start(starter), seed);
            self.opening = if marked {
                Opening::CalledMarked
            } else {
                Opening::CalledPlain
            };
        }
    }

    pub fn wins(&self, side: Side) -> u8 {
        self.games()
            .filter(|game| game.winner() == Some(side))
            .count() as u8
    }

    pub fn winner(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.wins(side) >= self.terms.best_of.wins_needed())
    }

    pub fn purses(&self) -> Option<Purses> {
        self.terms
            .rules
            .stakes()
            .map(|stakes| Purses::after(stakes, self.games()))
    }

    /// What `payer` would hand over if fined now.
    pub fn fine_due(&self, payer: Side) -> u16 {
        self.purses().map_or(0, |purses| {
            purses.held[payer].min(self.terms.rules.options().stakes.fine)
        })
    }

    pub fn awaits_next_game(&self) -> bool {
        self.game.winner().is_some() && self.winner().is_none()
    }

    /// Starts the next game if one is due, with the other side to throw first.
    pub fn next_game(&mut self, seed: Seed) {
        if self.awaits_next_game() {
            let next = Game::new(self.terms.rules, self.alternate_start(), seed);
            self.earlier.push(std::mem::replace(&mut self.game, next));
        }
    }

    /// The same terms afresh, with the other side to throw first.
    pub fn rematch(&self, seed: Seed) -> Match {
        Match::new(self.terms.clone(), self.alternate_start(), seed)
    }

    pub fn can_undo(&self) -> bool {
        self.game.resigned().is_some() || self.has_typed_throw() || self.last_human_move().is_some()
    }

    /// Takes back a resignation, or a throw just typed in, or else everything since a person last moved a piece.
    pub fn undo(&mut self) {
        if self.game.resigned().is_some() {
            self.game.withdraw_resignation();
        } else if self.has_typed_throw() {
            self.game.withdraw_given();
        } else if let Some(index) = self.last_human_move() {
            self.game.rewind(index);
            self.game.is_assisted = true;
        }
    }

    fn has_typed_throw(&self) -> bool {
        self.terms.own_dice[self.game.position().turn()] && self.game.roll().is_some()
    }

    fn last_human_move(&self) -> Option<usize> {
        self.game
            .turns()
            .iter()
            .rposition(|turn| self.terms.is_human(turn.side()) && !turn.played.is_pass())
    }

    fn alternate_start(&self) -> Position {
        self.terms.rules.start(self.game.start().turn().other())
    }
}
