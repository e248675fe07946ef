//! A position, the moves tried from it, and the place among them that is on show.

use ur_page::session::query::{Query, encoded};
use ur_record::{Game, Roll, Seed};
use ur_rules::{BySide, Move, Pieces, Position, PositionError, Rules, Side, Step, Steps};

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// Every throw in it is given, so its seed plays no part.
    game: Game,
    /// How many of its turns have been played on the board.
    pub at: usize,
    pub throw: u8,
}

impl Line {
    pub fn new(rules: Rules, start: Position, throw: Option<u8>) -> Line {
        let likeliest = rules
            .dice()
            .outcomes()
            .max_by(|a, b| a.chance.total_cmp(&b.chance))
            .map_or(0, |outcome| outcome.throw);
        Line {
            game: Game::new(rules, start, Seed([0; 32])),
            at: 0,
            throw: throw.unwrap_or(likeliest),
        }
    }

    pub fn from_link(query: &Query) -> Result<Line, String> {
        let rules: Rules = query.parsed("rules")?.unwrap_or_default();
        let throw = query.number("throw", 0..=5)?.map(|throw| throw as u8);
        throw
            .map(|throw| rules.dice().check(throw))
            .transpose()
            .map_err(|error| error.to_string())?;
        let mut line = Line::new(rules, query.start(&rules)?, throw);
        line.game
            .unpack(query.text("turns").unwrap_or_default(), false)
            .map_err(|error| error.to_string())?;
        line.at = query
            .number("at", 0..=line.game.turns().len() as u64)?
            .unwrap_or(0) as usize;
        Ok(line)
    }

    pub fn link(&self) -> String {
        let (game, start) = (&self.game, encoded(&self.game.start().to_string()));
        let turns = if game.turns().is_empty() {
            String::new()
        } else {
            format!("&turns={}&at={}", game.pack(false), self.at)
        };
        format!(
            "#/analysis?rules={}&position={start}&throw={}{turns}",
            game.rules(),
            self.throw
        )
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> Position {
        self.game
            .turns()
            .get(self.at)
            .map_or(*self.game.position(), |turn| turn.before)
    }

    pub fn go_to(&mut self, at: usize) {
        self.at = at.min(self.game.turns().len());
        self.throw = self
            .game
            .turns()
            .get(self.at)
            .map_or(self.throw, |turn| turn.roll.throw());
    }

    /// Another move than the one that comes next replaces the rest of the line.
    pub fn play(&mut self, throw: u8, played: Move) {
        if self
            .game
            .turns()
            .get(self.at)
            .is_none_or(|next| (next.roll.throw(), next.played) != (throw, played))
        {
            let (mut game, roll) = (
                self.game.clone(),
                Roll::given(self.game.rules().dice(), throw),
            );
            game.rewind(self.at);
            if roll.is_none_or(|roll| game.give(roll).is_err()) || game.play(played).is_err() {
                return;
            }
            self.game = game;
        }
        self.go_to(self.at + 1);
    }

    pub fn set_up(&mut self, position: Position) {
        *self = Line::new(*self.game.rules(), position, Some(self.throw));
    }
}

/// The position with one of `side`'s pieces put on another step, which may be the waiting row or the goal.
pub fn relocated(
    rules: &Rules,
    position: &Position,
    side: Side,
    from: Step,
    to: Step,
) -> Result<Position, PositionError> {
    let mut sides = BySide::from_fn(|side| *position.pieces(side));
    let count =
        |step| rules.count(position, side, step) + u8::from(step == to) - u8::from(step == from);
    sides[side] = Pieces::new(0, Steps::NONE, count(rules.goal()));
    (0..rules.goal()).for_each(|step| sides[side].add(step, count(step)));
    rules.position(
        sides,
        if sides[side].all_finished() {
            side
        } else {
            position.turn()
        },
    )
}

#[cfg(test)]
mod tests {
    use ur_page::session::query::split_address;

    use super::*;

    #[test]
    fn a_line_branches_and_survives_its_link() {
        let rules = Rules::default();
        let mut line = Line::new(rules, rules.start(Side::Light), None);
        let play =
            |line: &mut Line, throw| line.play(throw, rules.moves(&line.position(), throw)[0]);
        [2, 3, 1]
            .into_iter()
            .for_each(|throw| play(&mut line, throw));
        line.go_to(1);
        play(&mut line, 3);
        assert_eq!((line.at, line.game().turns().len()), (2, 3));
        assert_eq!(
            Line::from_link(&split_address(&line.link()).1).unwrap(),
            line
        );
        play(&mut line, 4);
        assert_eq!(line.position().to_string(), "5:2,4:0/6:3:0 L");
    }

    #[test]
    fn a_piece_goes_anywhere_that_the_rules_allow() {
        let rules = Rules::default();
        let position = rules.parse_position("5:3,7:0/6:9:0 D").unwrap();
        let put = |from, to| {
            relocated(&rules, &position, Side::Light, from, to)
                .map(|position| position.to_string())
                .map_err(|error| error.to_string())
        };
        assert_eq!(put(7, 15).unwrap(), "5:3:1/6:9:0 D");
        assert_eq!(put(3, 0).unwrap(), "6:7:0/6:9:0 D");
        assert_eq!(put(0, 9).unwrap_err(), "both sides are on B5");
        assert!(put(0, 3).unwrap_err().contains("no stacks"));
    }
}
