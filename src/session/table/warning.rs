//! The coach's part in a turn: what it is asked, and the warning before a serious error.

use ur_protocol::{Analyse, Analysis, Grade, Source};
use ur_rules::Move;
use ur_words::points;

use super::{Phase, Session};

impl Session {
    /// Asks about the moment on show. Dice that are still tumbling are not given away.
    pub fn inquiry(&self, with_moves: bool) -> Analyse {
        let game = self.game();
        let throw = game
            .roll()
            .filter(|_| self.phase != Phase::Tumbling)
            .map(|roll| roll.throw());
        Analyse {
            rules: *game.rules(),
            position: game.position().to_string(),
            throw,
            with_moves,
        }
    }

    /// The move that the coach has warned of.
    pub fn doubted(&self) -> Option<Move> {
        self.held.filter(|_| self.phase == Phase::Warned)
    }

    pub(super) fn note_aids(&mut self) {
        let is_playing =
            self.contest.terms().humans().next().is_some() && self.game().winner().is_none();
        if is_playing && self.settings.coach.any() {
            self.contest.game_mut().is_assisted = true;
        }
    }

    /// Plays a person's move, by way of the coach if warnings are on.
    pub(super) fn submit(&mut self, chosen: Move) {
        if self.settings.coach.warnings && !self.is_forced() {
            self.enter(Phase::Checking);
            self.held = Some(chosen);
        } else {
            self.commit(chosen);
        }
    }

    pub(super) fn heed(&mut self, analysis: Option<Analysis>) {
        let Some(warning) = analysis.and_then(|analysis| self.warning(&analysis)) else {
            return self.play_held();
        };
        let held = self.held;
        self.enter(Phase::Warned);
        self.announce(warning.clone());
        (self.held, self.remark) = (held, Some(warning));
    }

    pub(super) fn play_held(&mut self) {
        if let Some(held) = self.held {
            self.commit(held);
        }
    }

    fn warning(&self, analysis: &Analysis) -> Option<String> {
        let ranking = analysis.rankings.first()?;
        let candidate = ranking.find(self.game().rules(), self.game().position(), self.held?)?;
        let lost = ranking.lost_by(candidate);
        Grade::of(lost).is_serious().then(|| {
            format!(
                "Another move is {}{} points better. This one: {}.",
                if analysis.source == Source::Table {
                    ""
                } else {
                    "about "
                },
                points(lost),
                candidate.reasons
            )
        })
    }
}
