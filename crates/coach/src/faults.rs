//! What a move gets wrong, found by setting its reasons beside the best move's.

use serde::{Deserialize, Serialize};
use ur_protocol::Risk;

use crate::{MoveRanking, RatedMove, Reason};

/// A move gets no more faults than this.
const MOST_FAULTS: usize = 2;

// Faults are put in order by roughly how many steps each costs.
/// A difference below this is not worth a mention.
const NOTABLE_STEPS: f32 = 0.25;
const SAFE_ROSETTE_STEPS: f32 = 4.0;
const EXTRA_THROW_STEPS: f32 = 2.0;

/// One thing that a move does worse than the best move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Fault {
    /// The best move wins the game.
    MissesWin,
    /// It leaves a piece in more danger than the best move leaves any.
    Exposes {
        /// The name of that piece's square, such as "B2".
        square: String,
        /// The risk to that piece.
        risk: Risk,
    },
    /// It gives up a safe rosette that the best move keeps.
    LeavesSafeRosette,
    /// The best move captures more.
    MissesCapture,
    /// The best move takes a safe rosette.
    MissesSafeRosette,
    /// The best move earns another throw.
    MissesThrow,
    /// The best move threatens more.
    MissesThreat,
    /// It captures, where the best move does not, and has no other fault.
    NeedlessCapture,
    /// None of those explains the difference.
    Placing,
}

/// The kinds that faults are counted by, which are also the themes of puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    /// Keeping pieces out of danger.
    Safety,
    /// Keeping the safe rosette.
    Holding,
    /// Capturing.
    Capture,
    /// Landing on rosettes, and earning throws.
    Rosette,
    /// Threatening a capture.
    Threat,
    /// Passing up a capture.
    Restraint,
    /// Which piece to bring on, when nothing else is at issue.
    Placing,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Theme; 7] = [
        Theme::Safety,
        Theme::Holding,
        Theme::Capture,
        Theme::Rosette,
        Theme::Threat,
        Theme::Restraint,
        Theme::Placing,
    ];

    /// Its name in lower case, as links have it.
    pub fn name(self) -> &'static str {
        match self {
            Theme::Safety => "safety",
            Theme::Holding => "holding",
            Theme::Capture => "capture",
            Theme::Rosette => "rosette",
            Theme::Threat => "threat",
            Theme::Restraint => "restraint",
            Theme::Placing => "placing",
        }
    }
}

impl Fault {
    /// The kind that it is counted as.
    pub fn theme(&self) -> Theme {
        match self {
            Fault::Exposes { .. } => Theme::Safety,
            Fault::LeavesSafeRosette => Theme::Holding,
            Fault::MissesCapture => Theme::Capture,
            Fault::MissesSafeRosette | Fault::MissesThrow => Theme::Rosette,
            Fault::MissesThreat => Theme::Threat,
            Fault::NeedlessCapture => Theme::Restraint,
            Fault::MissesWin | Fault::Placing => Theme::Placing,
        }
    }
}

impl MoveRanking {
    /// What a move does worse than the best one, the worst first. The best move has none, and any other has one or two.
    pub fn faults_of(&self, rated: &RatedMove) -> Vec<Fault> {
        match self.moves.first() {
            Some(best) if best != rated => compare(&rated.reasons, &best.reasons),
            _ => Vec::new(),
        }
    }

    /// What the best move is about: the first fault of the next best. A forced move has none.
    pub fn theme(&self) -> Option<Theme> {
        self.faults_of(self.moves.get(1)?).first().map(Fault::theme)
    }
}

fn compare(played: &[Reason], best: &[Reason]) -> Vec<Fault> {
    let only_best = |reason| best.contains(&reason) && !played.contains(&reason);
    let only_played = |reason| played.contains(&reason) && !best.contains(&reason);
    if only_best(Reason::Wins) {
        return vec![Fault::MissesWin];
    }

    let mut weighed = vec![
        (Fault::MissesCapture, captured(best) - captured(played)),
        (Fault::MissesThreat, threatened(best) - threatened(played)),
    ];
    if let Some((square, risk)) = worst_exposure(played) {
        let square = square.to_owned();
        weighed.push((
            Fault::Exposes { square, risk },
            exposed(played) - exposed(best),
        ));
    }
    if only_played(Reason::LeavesSafeRosette) {
        weighed.push((Fault::LeavesSafeRosette, SAFE_ROSETTE_STEPS));
    }
    if only_best(Reason::TakesSafeRosette) {
        weighed.push((Fault::MissesSafeRosette, SAFE_ROSETTE_STEPS));
    } else if only_best(Reason::ThrowsAgain) {
        weighed.push((Fault::MissesThrow, EXTRA_THROW_STEPS));
    }
    weighed.retain(|&(_, steps)| steps >= NOTABLE_STEPS);

    let mut faults = Vec::new();
    while faults.len() < MOST_FAULTS
        && let Some(worst) =
            (0..weighed.len()).max_by(|&a, &b| weighed[a].1.total_cmp(&weighed[b].1))
    {
        faults.push(weighed.remove(worst).0);
    }
    if faults.is_empty() {
        let is_needless = captured(played) > 0.0 && captured(best) == 0.0;
        faults.push(if is_needless {
            Fault::NeedlessCapture
        } else {
            Fault::Placing
        });
    }
    faults
}

/// The steps that a piece is expected to lose.
fn expected_loss(risk: &Risk) -> f32 {
    risk.chance * f32::from(risk.step)
}

fn captured(reasons: &[Reason]) -> f32 {
    let steps = reasons.iter().map(|reason| match reason {
        Reason::Captures { steps } => *steps as f32,
        _ => 0.0,
    });
    steps.sum()
}

fn threatened(reasons: &[Reason]) -> f32 {
    let steps = reasons.iter().map(|reason| match reason {
        Reason::Threatens { risk, .. } => expected_loss(risk),
        _ => 0.0,
    });
    steps.sum()
}

fn exposures(reasons: &[Reason]) -> impl Iterator<Item = (&str, Risk)> {
    reasons.iter().filter_map(|reason| match reason {
        Reason::RisksCapture { square, risk } | Reason::LeavesExposed { square, risk } => {
            Some((square.as_str(), *risk))
        }
        _ => None,
    })
}

fn exposed(reasons: &[Reason]) -> f32 {
    exposures(reasons)
        .map(|(_, risk)| expected_loss(&risk))
        .sum()
}

fn worst_exposure(reasons: &[Reason]) -> Option<(&str, Risk)> {
    exposures(reasons).max_by(|(_, a), (_, b)| expected_loss(a).total_cmp(&expected_loss(b)))
}
