use ur_record::Roll;
use ur_rules::{
    AgainFor, Dice, Event, Gain, Move, MoveBuilder, Obstacle, Part, PassReason, Position, Rules,
    Side, Square, Step, WAITING,
};

use crate::counted;

/// What a roll is worth: "2 marks: move 1, throw again". `mark` is "mark" for dice and "head" for coins.
pub fn roll_meaning(roll: Roll, mark: &str) -> String {
    let worth = match roll.throw() {
        0 => "no move".to_owned(),
        throw if roll.dice().earns_another(throw) => format!("move {throw}, throw again"),
        throw => format!("move {throw}"),
    };
    format!("{}: {worth}", counted(roll.marks(), mark))
}

/// Tells what happens in a game.
#[derive(Clone, Copy)]
pub struct Narrator<'r> {
    pub rules: &'r Rules,
    /// The terminal has its own names for the squares.
    pub square_name: fn(&Rules, Square) -> String,
}

impl<'r> Narrator<'r> {
    pub fn new(rules: &'r Rules) -> Narrator<'r> {
        Narrator {
            rules,
            square_name: |_, square| square.to_string(),
        }
    }

    pub fn roll(&self, side: Side, roll: Roll, mark: &str) -> String {
        match roll.dice() {
            Dice::Four | Dice::Three => format!("{side} throws {}.", roll.throw()),
            Dice::Masters | Dice::Bell => format!("{side} throws {}.", roll_meaning(roll, mark)),
        }
    }

    /// `fine` is what a fine among the events came to: a low purse pays less.
    pub fn events(&self, events: &[Event], fine: u16) -> String {
        let sentences: Vec<_> = events
            .iter()
            .filter_map(|&event| self.event(event, fine))
            .collect();
        sentences.join(" ")
    }

    fn event(&self, event: Event, fine: u16) -> Option<String> {
        Some(match event {
            Event::Moved { side, part } => format!("{side} {}.", self.part(side, part, "s")),
            Event::Captured {
                owner, count: 1, ..
            } => format!("{owner}'s piece is captured."),
            Event::Captured { owner, count, .. } => {
                format!("{owner}'s stack of {count} is captured.")
            }
            Event::Finished { .. } => return None,
            Event::Fined { payer } if fine == 0 => format!("{payer} pays no fine."),
            Event::Fined { payer } => format!("{payer} pays a fine of {}.", counted(fine, "token")),
            Event::Passed { side } => format!("{side} passes."),
            Event::ThrowsAgain {
                side,
                reason: AgainFor::Rosette,
            } => {
                format!("A rosette: {side} throws again.")
            }
            Event::ThrowsAgain { side, .. } => format!("{side} throws again."),
            Event::Won { side } => format!("{side} wins."),
        })
    }

    /// "move A4 to A2", with `ending` after the verb.
    pub fn part(&self, side: Side, part: Part, ending: &str) -> String {
        let pieces = if part.count == 1 {
            "a piece".to_owned()
        } else {
            format!("a stack of {}", part.count)
        };
        let (from, to) = (self.place(side, part.from), self.place(side, part.to));
        if part.from == WAITING {
            format!("enter{ending} {pieces} on {to}")
        } else if part.to == self.rules.goal() {
            format!("take{ending} {pieces} from {from} to the goal")
        } else {
            format!("move{ending} {pieces} from {from} to {to}")
        }
    }

    /// A whole move in a few words: "Enter A2", "B3 to B5, A8 off".
    pub fn brief(&self, side: Side, played: Move) -> String {
        let brief = |part: Part| {
            let (from, to) = (self.place(side, part.from), self.place(side, part.to));
            let stack = if part.count > 1 {
                format!(" ×{}", part.count)
            } else {
                String::new()
            };
            match part {
                _ if part.from == WAITING => format!("Enter {to}"),
                _ if part.to == self.rules.goal() => format!("{from} off{stack}"),
                _ => format!("{from} to {to}{stack}"),
            }
        };
        if played.is_pass() {
            "Pass".to_owned()
        } else {
            played.parts().map(brief).collect::<Vec<_>>().join(", ")
        }
    }

    pub fn place(&self, side: Side, step: Step) -> String {
        match self.rules.square(side, step) {
            Some(square) => (self.square_name)(self.rules, square),
            None if step == WAITING => "home".to_owned(),
            None => "the goal".to_owned(),
        }
    }

    /// What playing an offered part would bring, in a word or two each.
    pub fn gains(&self, builder: &MoveBuilder, part: Part) -> Vec<&'static str> {
        builder.gains(part).into_iter().map(gain_words).collect()
    }

    /// Why a piece cannot move, as a clause.
    pub fn obstacle(&self, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::NothingToSpend => "nothing is left to spend".to_owned(),
            Obstacle::NeedsFive => "a piece enters only on a 5".to_owned(),
            Obstacle::Overshoots { needs } => format!("it takes exactly {needs} to finish"),
            Obstacle::OwnPiece => "a piece of the same side is in the way".to_owned(),
            Obstacle::SafeRosette => "that rosette is safe".to_owned(),
            Obstacle::AlreadyMoved => "no piece moves twice in a throw".to_owned(),
            Obstacle::RestUnspendable => "the rest of the throw could not be spent".to_owned(),
        }
    }

    /// Why no piece can move, as a clause.
    pub fn pass_reason(&self, position: &Position, throw: u8) -> String {
        match self.rules.pass_reason(position, throw) {
            PassReason::ZeroThrow => "a throw of 0 moves nothing".to_owned(),
            PassReason::Blocked(obstacle) => self.obstacle(obstacle),
            PassReason::NoPieceFits { throw } => format!("no piece can move {throw}"),
        }
    }

    /// Every piece's place, for someone who cannot see the board.
    pub fn position(&self, position: &Position) -> String {
        let sides = Side::BOTH.map(|side| {
            let pieces = position.pieces(side);
            let on_board: String = pieces
                .on_board()
                .map(|step| {
                    let rosette = if self.rules.rosettes().contains(step) {
                        ", a rosette"
                    } else {
                        ""
                    };
                    format!(
                        "{} on {} (step {step}{rosette}), ",
                        pieces.count(step),
                        self.place(side, step)
                    )
                })
                .collect();
            format!(
                "{side}: {} waiting, {on_board}{} finished.",
                pieces.waiting(),
                pieces.finished()
            )
        });
        sides.join(" ")
    }
}

fn gain_words(gain: Gain) -> &'static str {
    match gain {
        Gain::Capture => "capture",
        Gain::Finish => "finish",
        Gain::Fine => "win a fine",
        Gain::ThrowAgain => "throw again",
        Gain::FreeEntry => "free entry",
        Gain::Safe => "safe",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odd_dice_spell_out_their_scoring() {
        assert_eq!(
            roll_meaning(Roll::from_bits(Dice::Bell, 0b101), "mark"),
            "2 marks: move 1, throw again"
        );
        assert_eq!(
            roll_meaning(Roll::from_bits(Dice::Bell, 0b100), "head"),
            "1 head: no move"
        );
        assert_eq!(
            roll_meaning(Roll::from_bits(Dice::Masters, 0), "mark"),
            "0 marks: move 4"
        );
    }

    #[test]
    fn a_move_is_told_from_its_events() {
        let rules: Rules = "blitz".parse().unwrap();
        let position = rules.parse_position("4:6:0/4:8:0 L").unwrap();
        let (narrator, capture) = (
            Narrator::new(&rules),
            rules.parse_move(&position, 2, "B2B4").unwrap(),
        );
        let mut events = Vec::new();
        rules
            .try_play(&position, 2, capture, |event| events.push(event))
            .unwrap();
        assert_eq!(
            narrator.events(&events, 0),
            "Light moves a piece from B2 to B4. Dark's piece is captured. A rosette: Light throws again."
        );
        let part = capture.parts().next().unwrap();
        assert_eq!(
            narrator.gains(&MoveBuilder::new(&rules, &position, 2), part),
            ["capture", "throw again"]
        );
    }

    #[test]
    fn a_pass_has_a_reason() {
        let rules = Rules::default();
        for (position, throw, reason) in [
            ("7::0/7::0 L", 0, "a throw of 0 moves nothing"),
            ("0:6:6/6:8:0 L", 2, "that rosette is safe"),
            ("0:14:6/7::0 L", 2, "it takes exactly 1 to finish"),
            ("0:6,14:5/6:8:0 L", 2, "no piece can move 2"),
        ] {
            assert_eq!(
                Narrator::new(&rules).pass_reason(&rules.parse_position(position).unwrap(), throw),
                reason
            );
        }
    }
}
