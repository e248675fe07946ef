//! The master's search.
//!
//! It keeps every position that it meets, so one that is reached in several ways is judged once. It
//! follows a line for as long as the line is likely, rather than for a set number of throws.

use rustc_hash::FxHashMap;
use ur_rules::{Move, Outcome, Pieces, Position, Rules, Side};

use crate::candidates::{Candidate, count_within, evaluated, only_move, ranking, sort_best_first};
use crate::search::OutOfBudget;
use crate::{BotRng, Decision, Evaluator, Ranked, Strategy};

/// How hard a [`SelectiveSearch`] tries.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// About the most positions to evaluate for one decision. Counting these rather than time gives
    /// every machine the same answer.
    pub positions: u32,
    /// A move whose chance is further than this behind the best is not followed. It narrows with
    /// each pass.
    pub margin: f32,
    /// The same for the replies further down.
    pub reply_margin: f32,
}

const PASSES: usize = 24;
/// Each pass follows lines that are this much less likely than the last pass's. A pass that runs out of
/// budget is wasted, so the steps are small.
const DEEPENING: f32 = 1.7;
/// A pass costs at least about this much more than the last, for each move that it follows.
const LEAST_GROWTH: f32 = 1.35;
const NARROWING: f32 = 0.85;
/// A reply that seems second best counts as this much less likely.
const RUNNER_UP_SHARE: f32 = 0.3;
/// Even a throw that is certain shortens the line, which bounds the recursion.
const GREATEST_SHARE: f32 = 0.6;
/// A position is searched again only with this much more effort.
const WORTH_REPEATING: f32 = 1.25;
/// Evaluating a position takes about as long as this many visits to one.
const VISITS_PER_EVALUATION: u32 = 8;

/// Expectimax over a graph of positions, deeper with each pass until one move is left or the budget
/// is spent.
pub struct SelectiveSearch<E> {
    evaluator: E,
    limits: Limits,
    outcomes: Vec<Outcome>,
    /// Colours do not matter, so the key is the pieces of the side to throw and then the others.
    numbers: FxHashMap<(Pieces, Pieces), u32>,
    positions: Vec<Position>,
    nodes: Vec<Node>,
    /// For each expanded node, the moves of each outcome in turn.
    edges: Vec<Edge>,
    visits_left: u32,
}

#[derive(Clone, Copy)]
struct Node {
    /// The best estimate so far, for the side to throw.
    chance: f32,
    /// The most effort with which it has been searched.
    effort: f32,
    first_edge: Option<u32>,
}

/// A move.
#[derive(Clone, Copy)]
struct Edge {
    to: u32,
    passes_turn: bool,
    /// How many more moves the same throw gives.
    following: u8,
}

impl<E: Evaluator> SelectiveSearch<E> {
    pub fn new(evaluator: E, limits: Limits) -> SelectiveSearch<E> {
        SelectiveSearch {
            evaluator,
            limits,
            outcomes: Vec::new(),
            numbers: FxHashMap::default(),
            positions: Vec::new(),
            nodes: Vec::new(),
            edges: Vec::new(),
            visits_left: 0,
        }
    }

    /// Nothing is kept between decisions, so that a position always gets the same move.
    fn reset(&mut self, rules: &Rules) {
        self.outcomes = rules.any_dice().outcomes().collect();
        self.numbers.clear();
        self.numbers.reserve(self.limits.positions as usize);
        self.positions.clear();
        self.nodes.clear();
        self.edges.clear();
        self.visits_left = self.limits.positions * VISITS_PER_EVALUATION;
    }

    /// The move by `mover` that leads to `after`, which is evaluated if it is new.
    fn edge_to(&mut self, rules: &Rules, mover: Side, after: &Position) -> Edge {
        let unused = self.nodes.len() as u32;
        let key = (*after.mover(), *after.opponent());
        let to = *self.numbers.entry(key).or_insert(unused);
        if to == unused {
            let (chance, effort) = match after.winner() {
                Some(_) => (1.0, f32::INFINITY),
                None => (self.evaluator.chance(rules, after), 0.0),
            };
            self.visits_left = self.visits_left.saturating_sub(VISITS_PER_EVALUATION);
            self.positions.push(*after);
            self.nodes.push(Node {
                chance,
                effort,
                first_edge: None,
            });
        }
        Edge {
            to,
            passes_turn: after.turn() != mover,
            following: 0,
        }
    }

    /// The mover's chance after a move.
    fn chance_after(&self, edge: Edge) -> f32 {
        let chance = self.nodes[edge.to as usize].chance;
        if edge.passes_turn {
            1.0 - chance
        } else {
            chance
        }
    }

    /// Lists a node's moves, unless that has been done, and gives the place of the first.
    fn expand(&mut self, rules: &Rules, node: usize) -> usize {
        if let Some(first) = self.nodes[node].first_edge {
            return first as usize;
        }
        let position = self.positions[node];
        let first = self.edges.len();
        for outcome in 0..self.outcomes.len() {
            let start = self.edges.len();
            rules.for_each_move(&position, self.outcomes[outcome].throw, |_, after| {
                let edge = self.edge_to(rules, position.turn(), after);
                self.edges.push(edge);
            });
            self.edges[start].following = (self.edges.len() - start - 1) as u8;
        }
        self.nodes[node].first_edge = Some(first as u32);
        first
    }

    /// Improves a node's chance. Each throw takes its share of `effort`, and a line ends below 1.
    fn search(&mut self, rules: &Rules, node: usize, effort: f32) -> Result<(), OutOfBudget> {
        if effort < 1.0 || effort < WORTH_REPEATING * self.nodes[node].effort {
            return Ok(());
        }
        self.visits_left = self.visits_left.checked_sub(1).ok_or(OutOfBudget)?;
        // Set first, so that a line which comes back here stops.
        self.nodes[node].effort = effort;
        let mut start = self.expand(rules, node);
        let mut chance = 0.0;
        for outcome in 0..self.outcomes.len() {
            let share = self.outcomes[outcome].chance;
            let end = start + 1 + usize::from(self.edges[start].following);
            let effort = effort * share.min(GREATEST_SHARE);
            chance += share * self.best_reply(rules, start..end, effort)?;
            start = end;
        }
        self.nodes[node].chance = chance;
        Ok(())
    }

    /// The mover's chance after the best of one throw's moves.
    fn best_reply(
        &mut self,
        rules: &Rules,
        edges: std::ops::Range<usize>,
        effort: f32,
    ) -> Result<f32, OutOfBudget> {
        let chances = self.edges[edges.clone()]
            .iter()
            .map(|&edge| self.chance_after(edge));
        let seeming_best = chances.fold(0.0, f32::max);
        if effort < 1.0 {
            return Ok(seeming_best);
        }
        let mut best = None;
        for place in edges {
            let edge = self.edges[place];
            let behind = seeming_best - self.chance_after(edge);
            if behind <= self.limits.reply_margin {
                let share = if behind > 0.0 { RUNNER_UP_SHARE } else { 1.0 };
                self.search(rules, edge.to as usize, share * effort)?;
                best = Some(self.chance_after(edge).max(best.unwrap_or(0.0)));
            }
        }
        Ok(best.unwrap_or(seeming_best))
    }

    /// Searches each candidate, and then renews their chances and their order.
    fn deepen(
        &mut self,
        decision: &Decision,
        candidates: &mut [Candidate],
        effort: f32,
    ) -> Result<(), OutOfBudget> {
        let mover = decision.position.turn();
        let mut edges = Vec::new();
        for candidate in &*candidates {
            let edge = self.edge_to(decision.rules, mover, &candidate.after);
            self.search(decision.rules, edge.to as usize, effort)?;
            edges.push(edge);
        }
        for (candidate, edge) in candidates.iter_mut().zip(edges) {
            candidate.chance = self.chance_after(edge);
        }
        sort_best_first(candidates);
        Ok(())
    }
}

impl<E: Evaluator> Strategy for SelectiveSearch<E> {
    fn choose(&mut self, decision: &Decision, rng: &mut BotRng) -> Move {
        only_move(decision).unwrap_or_else(|| self.rank(decision, rng)[0].played)
    }

    fn rank(&mut self, decision: &Decision, _: &mut BotRng) -> Vec<Ranked> {
        self.reset(decision.rules);
        let mut candidates = evaluated(decision, |after| {
            let edge = self.edge_to(decision.rules, decision.position.turn(), after);
            self.chance_after(edge)
        });
        let mut width = candidates.len();
        let mut margin = self.limits.margin;
        let mut effort = 1.0;
        let mut visits_for_each = 0.0;
        for _ in 0..PASSES {
            width = count_within(&candidates[..width], margin);
            let visits_left = self.visits_left;
            let could_finish = LEAST_GROWTH * visits_for_each * width as f32 <= visits_left as f32;
            let contenders = &mut candidates[..width];
            if width < 2 || !could_finish || self.deepen(decision, contenders, effort).is_err() {
                break;
            }
            visits_for_each = (visits_left - self.visits_left) as f32 / width as f32;
            margin *= NARROWING;
            effort *= DEEPENING;
        }
        ranking(&candidates)
    }
}
