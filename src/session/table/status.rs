//! The line that says what is going on.

use ur_record::{BestOf, Opening};
use ur_rules::{Dice, Side};
use ur_words::{roll_meaning, sentence};

use super::{Phase, Session};
use crate::session::picking::{Handle, choices};

impl Session {
    pub fn status(&self) -> String {
        if let Some(remark) = &self.remark {
            return remark.clone();
        }
        let side = self.active_side();
        match self.phase {
            Phase::Over => self.verdict() + ".",
            _ if self.paused => "Paused.".to_owned(),
            Phase::Calling => format!("{} to see who starts.", self.does(side, "call")),
            Phase::Called => self.call_outcome(),
            Phase::Throwing if self.awaits_own_dice() => {
                format!("Throw your own dice for {side}. How many steps?")
            }
            Phase::Throwing => self.prompt_to_throw(side),
            Phase::Tumbling => format!("{}…", self.does(side, "throw")),
            Phase::Checking | Phase::Warned => "Checking the move…".to_owned(),
            Phase::Passing => self.pass_explained(),
            Phase::Choosing if self.human_to_act() => self.prompt_to_pick(),
            Phase::Reading | Phase::Choosing => self
                .odd_scoring()
                .unwrap_or_else(|| format!("{side} is thinking…")),
            Phase::Moving => self.move_summary(side),
        }
    }

    /// Who won, and what.
    pub fn verdict(&self) -> String {
        let Some(winner) = self.game().winner() else {
            return String::new();
        };
        let prize = match self.contest.terms().best_of {
            BestOf::ONE => String::new(),
            _ if self.contest.winner().is_some() => " the match".to_owned(),
            _ => format!(" game {}", self.contest.games().count()),
        };
        self.does(winner, "win") + &prize
    }

    /// What the two faces of a die or coin are called, the scoring one first.
    pub fn face_names(&self) -> [&'static str; 2] {
        if self.settings.coins {
            ["Heads", "Tails"]
        } else {
            ["Marked", "Plain"]
        }
    }

    /// "You throw" for the one person playing, and otherwise "Dark throws".
    pub fn does(&self, side: Side, verb: &str) -> String {
        if self.contest.terms().lone_human() == Some(side) {
            format!("You {verb}")
        } else {
            format!(
                "{side} {verb}{}",
                if verb.ends_with(['s', 'h']) {
                    "es"
                } else {
                    "s"
                }
            )
        }
    }

    fn call_outcome(&self) -> String {
        let name = |marked: bool| self.face_names()[usize::from(!marked)];
        let called = name(self.contest.opening() == Opening::CalledMarked);
        let fell = name(self.game().seed().toss()).to_lowercase();
        format!(
            "{called} was called, and it is {fell}. {}.",
            self.does(self.game().start().turn(), "start")
        )
    }

    fn prompt_to_throw(&self, side: Side) -> String {
        if self
            .game()
            .turns()
            .last()
            .is_some_and(|turn| turn.side() == side)
        {
            format!("{} again.", self.does(side, "throw"))
        } else if self.contest.terms().lone_human() == Some(side) {
            "Your turn.".to_owned()
        } else {
            format!("{side}'s turn.")
        }
    }

    fn pass_explained(&self) -> String {
        let (position, throw) = (
            self.game().position(),
            self.game().roll().map_or(0, |roll| roll.throw()),
        );
        let reason = self.narrator().pass_reason(position, throw);
        match self.odd_scoring() {
            Some(scoring) if throw == 0 => {
                format!("{scoring} {}.", self.does(position.turn(), "pass"))
            }
            Some(scoring) => format!("{scoring} But {reason}."),
            None => format!("{}: {reason}.", self.does(position.turn(), "pass")),
        }
    }

    fn prompt_to_pick(&self) -> String {
        let Some(draft) = self.draft() else {
            return String::new();
        };
        let left = draft.left();
        match choices(&draft.offers(), &self.selection)
            .first()
            .map(|choice| choice.handle)
        {
            Some(Handle::Count(_)) => "Move one piece, or the whole stack?".to_owned(),
            Some(Handle::Landing(_)) => format!("How far? You have {left} to spend."),
            _ if draft.is_spent() => "A rosette: enter a piece for free?".to_owned(),
            _ if self.has_parts() => format!("{left} left to spend. Pick another piece."),
            _ if self.game().rules().options().split => {
                format!("Pick a piece. You have {left} to spend.")
            }
            _ => self
                .odd_scoring()
                .unwrap_or_else(|| format!("Pick a piece to move {left}.")),
        }
    }

    /// For dice whose marks are not simply counted.
    fn odd_scoring(&self) -> Option<String> {
        let roll = self
            .shown_roll()
            .filter(|roll| matches!(roll.dice(), Dice::Bell | Dice::Masters))?;
        Some(sentence(roll_meaning(roll, self.settings.mark())))
    }

    fn move_summary(&self, side: Side) -> String {
        use ur_rules::Event::{Captured, Fined, Finished, Passed};
        let mut events = self
            .timeline
            .iter()
            .flat_map(|timeline| &timeline.beats)
            .map(|beat| beat.event);
        let notable = events.find_map(|event| match event {
            Captured { .. } => Some(format!("{}!", self.does(side, "capture"))),
            Finished { count: 1, .. } => Some(format!("{} a piece.", self.does(side, "finish"))),
            Finished { count, .. } => {
                Some(format!("{} {count} pieces.", self.does(side, "finish")))
            }
            Fined { payer } => Some(format!("{} a fine.", self.does(payer, "owe"))),
            Passed { .. } => Some(format!("{}.", self.does(side, "pass"))),
            _ => None,
        });
        notable.unwrap_or_else(|| format!("{}.", self.does(side, "move")))
    }
}
