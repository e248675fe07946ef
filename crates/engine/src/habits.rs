use ur_rules::{Move, Position, WAITING};

use crate::danger::steps_at_risk;
use crate::net::Net;
use crate::plain::best_by;
use crate::{BotRng, Decision, Strategy, seen_by};

/// A player who goes by likes and dislikes, never by chance. Each weight is worth so many steps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Habits {
    /// For any capture.
    pub capture: f32,
    /// For each step that a capture costs the opponent.
    pub harm: f32,
    pub rosette: f32,
    /// For each of its own steps that it keeps out of the next throw's reach, on average.
    pub safety: f32,
    /// For each step that the moved piece has already come.
    pub advance: f32,
    pub enter: f32,
    pub finish: f32,
    /// For standing on a safe rosette in the opponent's way.
    pub hold_the_middle: f32,
}

const NONE: Habits = Habits {
    capture: 0.0,
    harm: 0.0,
    rosette: 0.0,
    safety: 0.0,
    advance: 0.0,
    enter: 0.0,
    finish: 0.0,
    hold_the_middle: 0.0,
};

impl Habits {
    /// Races its front piece home, loves a rosette, hardly notices a capture and never a risk.
    pub const NOVICE: Habits = Habits {
        capture: 3.0,
        rosette: 20.0,
        advance: 1.0,
        enter: 8.0,
        finish: 20.0,
        ..NONE
    };
    /// Takes every capture, whatever it costs, and gives up the middle rosette too cheaply.
    pub const CASUAL: Habits = Habits {
        capture: 12.0,
        harm: 1.0,
        rosette: 4.0,
        safety: 1.0,
        enter: 1.0,
        finish: 1.0,
        hold_the_middle: 3.0,
        ..NONE
    };
    /// As well as habit alone can play.
    pub const CAREFUL: Habits = Habits {
        harm: 1.0,
        rosette: 4.0,
        safety: 1.0,
        advance: -0.1,
        enter: 1.0,
        finish: 2.0,
        hold_the_middle: 5.0,
        ..NONE
    };
    /// A good player's weaknesses: greed, and making light of risk and of the middle rosette.
    pub const TEMPTATIONS: Habits = Habits {
        capture: 3.0,
        rosette: 1.0,
        safety: -0.28,
        hold_the_middle: -1.9,
        ..NONE
    };

    fn liking(
        &self,
        &Decision {
            rules, position, ..
        }: &Decision,
        played: Move,
        after: &Position,
    ) -> f32 {
        let (side, opponent) = (position.turn(), position.turn().other());
        let harm = position.opponent().steps_travelled() - after.pieces(opponent).steps_travelled();
        let middle = rules.safe() & rules.shared();
        let when = |holds: bool, weight: f32| if holds { weight } else { 0.0 };
        // With another throw in hand, a piece in danger can still move on.
        let exposure = when(
            after.turn() == opponent && self.safety != 0.0,
            steps_at_risk(rules, after, side),
        );
        when(harm > 0, self.capture)
            + self.harm * harm as f32
            + when(
                played
                    .parts()
                    .any(|part| rules.rosettes().contains(part.to)),
                self.rosette,
            )
            - self.safety * exposure
            + self.advance
                * f32::from(
                    played
                        .parts()
                        .map(|part| part.from)
                        .max()
                        .unwrap_or(WAITING),
                )
            + self.enter * f32::from(position.mover().waiting() - after.pieces(side).waiting())
            + self.finish * f32::from(after.pieces(side).finished() - position.mover().finished())
            + self.hold_the_middle * (after.pieces(side).on_board() & middle).len() as f32
    }
}

impl Strategy for Habits {
    fn choose(&mut self, decision: &Decision, _: &mut BotRng) -> Move {
        // Stacks and free entries make some moves longer than others.
        let steps = |played: Move| {
            played
                .parts()
                .map(|part| f32::from((part.to - part.from) * part.count))
                .sum::<f32>()
        };
        best_by(decision, |played, after| {
            self.liking(decision, played, after) + steps(played)
        })
    }
}

/// A player who judges a position well but looks no further, and lets habit sway it.
#[derive(Clone, Copy)]
pub struct BiasedPlayer<'a> {
    pub net: &'a Net,
    /// Here each weight is worth so many points of the chance of winning.
    pub by: Habits,
}

impl Strategy for BiasedPlayer<'_> {
    fn choose(&mut self, decision: &Decision, _: &mut BotRng) -> Move {
        best_by(decision, |played, after| {
            100.0 * seen_by(decision.position.turn(), after, self.net.chance(after))
                + self.by.liking(decision, played, after)
        })
    }
}
