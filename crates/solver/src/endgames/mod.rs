//! Solves as much of a game as a few seconds allow, from its end back. `docs/solver.md` has the
//! method.
//!
//! A *layer* is the positions in which the sides have so many pieces unfinished.

mod file;
mod formations;
mod lanes;
mod layer;
mod matrix;
mod moves;
mod solving;
mod turn;

use std::collections::BTreeMap;
use std::time::Duration;

use ur_rules::{Position, Rules};

use self::formations::Formations;
use self::lanes::chance_of;
use self::layer::Layer;
use crate::index::Counts;
use crate::same_game;

/// The chances in the positions with few pieces left, to about 0.001. In a small game, that is
/// every position.
///
/// # Examples
///
/// ```
/// use std::time::Duration;
///
/// use ur_rules::{Rules, Side};
/// use ur_solver::Endgames;
///
/// let rules: Rules = "finkel,path=murray".parse()?;
/// let (endgames, _) = Endgames::solve(&rules, Duration::from_millis(50), &mut |_| ());
/// let last_race = rules.parse_position("0:27:6/0:27:6 L")?;
/// assert!(endgames.chance(&last_race).is_some_and(|chance| chance > 0.57));
/// assert_eq!(endgames.chance(&rules.start(Side::Light)), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Endgames {
    rules: Rules,
    /// By the count of unfinished pieces, as far as any layer needs.
    formations: Vec<Formations>,
    /// By their counts, with the larger first. That side has the rows.
    layers: BTreeMap<Counts, Layer>,
}

impl Endgames {
    /// Solves the smallest layers that a browser can in about `time`, and gives the time that they
    /// take. Times are worked out rather than measured, so every machine solves the same layers.
    /// `on_progress` is told the time so far.
    ///
    /// Nothing is solved under rules with stacks, swaps or backward moves, or with a throw that is
    /// very rare.
    pub fn solve(
        rules: &Rules,
        time: Duration,
        on_progress: &mut dyn FnMut(Duration),
    ) -> (Endgames, Duration) {
        solving::solve(Endgames::empty(rules), time, on_progress)
    }

    /// The chance of the side to throw, if the game is unfinished and the position has been solved.
    pub fn chance(&self, position: &Position) -> Option<f32> {
        let counts = self.counts(position);
        let layer = self.layer(counts)?;
        let thrower = usize::from(counts[0] < counts[1]);
        let sides = [position.mover(), position.opponent()];
        let [row, column] = [thrower, 1 - thrower]
            .map(|side| self.formations(counts[side]).number(sides[side].on_board()));
        Some(chance_of(
            layer.advantages[thrower][layer.place(row, column)],
        ))
    }

    /// Whether [`Endgames::chance`] has this position. If so, it has all that can follow.
    pub fn contains(&self, position: &Position) -> bool {
        self.layer(self.counts(position)).is_some()
    }

    fn empty(rules: &Rules) -> Endgames {
        Endgames {
            rules: same_game(rules),
            formations: Vec::new(),
            layers: BTreeMap::new(),
        }
    }

    fn counts(&self, position: &Position) -> Counts {
        [position.mover(), position.opponent()]
            .map(|pieces| self.rules.options().pieces - pieces.finished())
    }

    fn layer(&self, [a, b]: Counts) -> Option<&Layer> {
        self.layers.get(&[a.max(b), a.min(b)])
    }

    fn formations(&self, unfinished: u8) -> &Formations {
        &self.formations[usize::from(unfinished)]
    }

    /// A layer with no advantages yet. Lists the formations that it needs.
    fn new_layer(&mut self, [more, fewer]: Counts) -> Layer {
        for unfinished in self.formations.len() as u8..=more {
            let formations = Formations::new(&self.rules, unfinished);
            self.formations.push(formations);
        }
        Layer::new(&self.rules, self.formations(more), self.formations(fewer))
    }
}
