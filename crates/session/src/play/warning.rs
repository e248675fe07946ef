//! The coach's part in a turn: what it is asked, and its warning before a serious mistake.

use ur_coach::{Evaluation, Fault};
use ur_messages::Evaluate;
use ur_protocol::{Grade, Source};
use ur_rules::Move;

use super::{Phase, Session};

/// What the coach has against a move that a person is about to play.
#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    /// The chance of winning that the move gives up.
    pub lost: f32,
    /// Whether that figure comes from a solved table.
    pub is_exact: bool,
    /// What the move gets wrong.
    pub faults: Vec<Fault>,
}

impl Session {
    /// Asks about the moment on show. Dice that are still tumbling are not given away.
    pub fn evaluation_request(&self, with_moves: bool) -> Evaluate {
        let game = self.game();
        let roll = if self.phase == Phase::Tumbling {
            None
        } else {
            game.roll()
        };
        Evaluate {
            rules: *game.rules(),
            position: game.position().to_string(),
            throw: roll.map(|roll| roll.throw()),
            with_moves,
        }
    }

    /// The move that the coach has warned of.
    pub fn warned_move(&self) -> Option<Move> {
        if self.phase == Phase::Warned {
            self.pending_move
        } else {
            None
        }
    }

    /// Plays a person's move, by way of the coach if warnings are on.
    pub(super) fn check_or_play(&mut self, chosen: Move) {
        if self.settings.coach.warnings && !self.is_forced() {
            self.enter(Phase::Checking);
            self.pending_move = Some(chosen);
        } else {
            self.play(chosen);
        }
    }

    pub(super) fn warn_or_play(&mut self, evaluation: Option<Evaluation>) {
        let Some(warning) = evaluation.and_then(|evaluation| self.warning_from(&evaluation)) else {
            return self.play_pending_move();
        };
        let pending_move = self.pending_move;
        self.enter(Phase::Warned);
        self.pending_move = pending_move;
        self.warning = Some(warning);
        self.announce_status();
    }

    pub(super) fn play_pending_move(&mut self) {
        if let Some(pending_move) = self.pending_move {
            self.play(pending_move);
        }
    }

    fn warning_from(&self, evaluation: &Evaluation) -> Option<Warning> {
        let game = self.game();
        let ranking = evaluation.rankings.first()?;
        let rated = ranking.find(game.rules(), game.position(), self.pending_move?)?;
        let lost = ranking.lost_by(rated);
        Grade::of(lost).is_serious().then(|| Warning {
            lost,
            is_exact: evaluation.source == Source::Table,
            faults: ranking.faults_of(rated),
        })
    }
}
