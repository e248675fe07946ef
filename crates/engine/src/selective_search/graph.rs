//! The positions that a search has met, each kept once, and the moves between them.

use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use ur_rules::{Outcome, Position, Rules, Side};

use crate::{Evaluator, seen_by};

/// A move can lead back to an earlier node, so one sweep over the graph is not enough.
const SWEEPS: usize = 3;
/// No estimate is trusted more than this.
const LEAST_ERROR: f32 = 1e-5;
/// A reply that is behind the best by so many times the error has a quarter of its share.
const REPLY_TOLERANCE: f32 = 2.5;

/// The number of a position.
pub type Node = usize;

pub struct Graph<E> {
    evaluator: E,
    rules: Rules,
    outcomes: Vec<Outcome>,
    /// Every chance is this side's.
    side: Side,
    positions: IndexSet<Position, FxBuildHasher>,
    /// For each node, the best estimate so far.
    chances: Vec<f32>,
    /// For each leaf, how much expanding changed the chances on the way to it, with the latest
    /// counting most. It is 0 for other nodes.
    errors: Vec<f32>,
    /// In the order in which they were expanded.
    branches: Vec<Branch>,
    edges: Vec<Edge>,
}

/// A node that has been expanded.
struct Branch {
    node: u32,
    /// The moves of each outcome in turn.
    edges: Range<u32>,
    /// 1 if the side to throw wants a high chance, and -1 if it wants a low one.
    sign: f32,
    /// That of the leaves that it added.
    error: f32,
}

/// A move.
struct Edge {
    to: u32,
    /// How many more moves the same throw gives.
    following: u32,
    /// How likely the move is to be played, with the chance of its throw.
    share: f32,
}

/// Nodes that could be expanded, each with the error that it may bring to a sum of chances.
pub struct Leaves(Vec<(u32, f32)>);

impl<E: Evaluator> Graph<E> {
    pub fn new(evaluator: E) -> Graph<E> {
        Graph {
            evaluator,
            rules: Rules::default(),
            outcomes: Vec::new(),
            side: Side::Light,
            positions: IndexSet::default(),
            chances: Vec::new(),
            errors: Vec::new(),
            branches: Vec::new(),
            edges: Vec::new(),
        }
    }

    /// Empties the graph, for a decision by `side`.
    pub fn reset(&mut self, rules: &Rules, side: Side) {
        self.rules = *rules;
        self.outcomes = rules.any_dice().outcomes().collect();
        self.side = side;
        // A table that one hard decision made large would slow all the easy ones.
        self.positions = IndexSet::default();
        self.chances.clear();
        self.errors.clear();
        self.branches.clear();
        self.edges.clear();
    }

    /// How many positions it has.
    pub fn len(&self) -> usize {
        self.positions.len()
    }

    /// How many of them have been expanded.
    pub fn expanded(&self) -> usize {
        self.branches.len()
    }

    pub fn chance(&self, node: Node) -> f32 {
        self.chances[node]
    }

    /// The node of a position, which is evaluated if it is new.
    pub fn node(&mut self, position: &Position) -> Node {
        let (node, is_new) = self.positions.insert_full(*position);
        if is_new {
            let (chance, error) = match position.winner() {
                Some(_) => (1.0, 0.0),
                None => (self.evaluator.chance(&self.rules, position), LEAST_ERROR),
            };
            self.chances.push(seen_by(self.side, position, chance));
            self.errors.push(error);
        }
        node
    }

    /// Adds the moves of these leaves while it has fewer than `most_positions`, and then renews
    /// every chance.
    pub fn expand(&mut self, leaves: impl IntoIterator<Item = Node>, most_positions: usize) {
        for leaf in leaves {
            if self.is_leaf(leaf) && self.len() < most_positions {
                self.expand_leaf(leaf);
            }
        }
        for _ in 0..SWEEPS {
            for branch in self.branches.iter().rev() {
                let edges = &self.edges[branch.edges()];
                self.chances[branch.node as usize] = self.expected_chance(edges, branch.sign);
            }
        }
    }

    /// Whether it has neither been expanded nor ends the game.
    fn is_leaf(&self, node: Node) -> bool {
        self.errors[node] > 0.0
    }

    fn expand_leaf(&mut self, leaf: Node) {
        let (rules, position) = (self.rules, self.positions[leaf]);
        let (first_edge, first_new_node) = (self.edges.len(), self.len());
        for outcome in 0..self.outcomes.len() {
            let first = self.edges.len();
            let Outcome { throw, chance, .. } = self.outcomes[outcome];
            rules.for_each_move(&position, throw, |_, after| {
                let to = self.node(after) as u32;
                self.edges.push(Edge {
                    to,
                    following: 0,
                    share: chance,
                });
            });
            self.edges[first].following = (self.edges.len() - first - 1) as u32;
        }

        let sign = if position.turn() == self.side {
            1.0
        } else {
            -1.0
        };
        let own = self.expected_chance(&self.edges[first_edge..], sign) - self.chances[leaf];
        let earlier = std::mem::take(&mut self.errors[leaf]);
        let error = ((own * own + earlier * earlier) / 2.0)
            .sqrt()
            .max(LEAST_ERROR);
        for node in first_new_node..self.len() {
            if self.is_leaf(node) {
                self.errors[node] = error;
            }
        }
        self.branches.push(Branch {
            node: leaf as u32,
            edges: first_edge as u32..self.edges.len() as u32,
            sign,
            error,
        });
    }

    /// The chance after the thrower's best move, over all the throws of a branch.
    fn expected_chance(&self, mut edges: &[Edge], sign: f32) -> f32 {
        let mut sum = 0.0;
        for outcome in &self.outcomes {
            let moves;
            (moves, edges) = edges.split_at(1 + edges[0].following as usize);
            sum += outcome.chance * highest(moves, &self.chances, sign);
        }
        sign * sum
    }

    /// The leaves on which a weighted sum of chances depends. Where the lines from two nodes meet
    /// again, their weights cancel out.
    pub fn leaves(&mut self, sum: &[(Node, f32)]) -> Leaves {
        self.share_out_throws();
        let mut weights = vec![0.0; self.len()];
        for &(node, weight) in sum {
            weights[node] += weight;
        }
        for _ in 0..SWEEPS {
            for branch in &self.branches {
                let weight = std::mem::take(&mut weights[branch.node as usize]);
                if weight != 0.0 {
                    for edge in &self.edges[branch.edges()] {
                        weights[edge.to as usize] += weight * edge.share;
                    }
                }
            }
        }
        let errors = weights.iter().zip(&self.errors);
        let errors = errors.map(|(weight, error)| weight.abs() * error);
        Leaves(
            (0..)
                .zip(errors)
                .filter(|&(_, error)| error > 0.0)
                .collect(),
        )
    }

    /// Divides the chance of each throw among its moves. Those near the best get some, as they may
    /// prove better.
    fn share_out_throws(&mut self) {
        for branch in &self.branches {
            let mut edges = &mut self.edges[branch.edges()];
            let scale = 1.0 / (REPLY_TOLERANCE * branch.error);
            for outcome in &self.outcomes {
                let moves;
                (moves, edges) = edges.split_at_mut(1 + edges[0].following as usize);
                if moves.len() == 1 {
                    continue;
                }
                let best = highest(moves, &self.chances, branch.sign);
                let mut sum = 0.0;
                for edge in &mut *moves {
                    let behind = scale * (best - branch.sign * self.chances[edge.to as usize]);
                    let nearness = 1.0 / (1.0 + behind * behind);
                    edge.share = nearness * nearness;
                    sum += edge.share;
                }
                for edge in moves {
                    edge.share *= outcome.chance / sum;
                }
            }
        }
    }
}

/// The most that `sign` times the chance can be made by one of the moves.
fn highest(moves: &[Edge], chances: &[f32], sign: f32) -> f32 {
    let chances = moves.iter().map(|edge| sign * chances[edge.to as usize]);
    chances.fold(
        -1.0,
        |best, chance| if chance > best { chance } else { best },
    )
}

impl Branch {
    fn edges(&self) -> Range<usize> {
        self.edges.start as usize..self.edges.end as usize
    }
}

impl Leaves {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// That of all of them together.
    pub fn error(&self) -> f32 {
        self.0.iter().map(|&(_, error)| error).sum()
    }

    /// The `count` with the largest errors, oldest first.
    pub fn most_doubtful(mut self, count: usize) -> impl Iterator<Item = Node> {
        if count < self.0.len() {
            // Ties go by age, so that every machine picks the same.
            self.0
                .select_nth_unstable_by(count, |a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
            self.0.truncate(count);
            self.0.sort_unstable_by_key(|&(node, _)| node);
        }
        self.0.into_iter().map(|(node, _)| node as Node)
    }
}
