//! The master's search.
//!
//! It looks further wherever a wrong estimate would most change the choice of move, and stops when
//! looking further is unlikely to pay.

mod graph;

use ur_rules::Move;

use self::graph::{Graph, Node};
use crate::strategy::first_ranked;
use crate::{BotRng, Decision, Evaluator, Ranked, Strategy};

/// How hard a [`SelectiveSearch`] tries. Counting positions rather than time gives every machine
/// the same answer.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// About the most positions to evaluate for one decision.
    pub positions: usize,
    /// The chance of winning that the search must expect to gain for each position.
    pub least_gain: f32,
}

/// Before so many passes, too little is known of the errors to stop.
const FEWEST_PASSES: usize = 3;
/// Each pass makes the graph about this much larger.
const GROWTH: f32 = 0.5;
/// A pass sweeps the whole graph, which is not worth it for less.
const LEAST_GROWTH: f32 = 0.07;
/// Turns the errors that are seen over one throw into the error in a lead. It was fitted on games
/// whose exact chances are known.
const ERROR_SCALE: f32 = 3.5;

/// Best-first expectimax over a graph of positions.
pub struct SelectiveSearch<E> {
    graph: Graph<E>,
    limits: Limits,
}

/// One of the decision's moves.
struct Contender {
    played: Move,
    node: Node,
    /// For the side that is deciding.
    chance: f32,
}

impl<E: Evaluator> SelectiveSearch<E> {
    pub fn new(evaluator: E, limits: Limits) -> SelectiveSearch<E> {
        SelectiveSearch {
            graph: Graph::new(evaluator),
            limits,
        }
    }

    /// Gives the contenders their latest chances, and puts the best first.
    fn sort(&self, contenders: &mut [Contender]) {
        for contender in &mut *contenders {
            contender.chance = self.graph.chance(contender.node);
        }
        contenders.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    }

    /// Grows the graph until the choice among two or more contenders is settled.
    fn search(&mut self, contenders: &mut [Contender]) {
        let most_positions = self.limits.positions;
        self.sort(contenders);
        let nodes = contenders.iter().map(|contender| contender.node);
        self.graph.expand(nodes, most_positions);
        self.sort(contenders);
        let mut error = contenders[0].chance - contenders[1].chance;
        for pass in 1.. {
            let positions = self.graph.len();
            let room = most_positions.saturating_sub(positions) as f32 / positions as f32;
            if room < LEAST_GROWTH {
                return;
            }
            let leaves = self.graph.leaves(&lead_over_rivals(contenders, error));
            // The errors of many leaves partly cancel out.
            error = ERROR_SCALE * leaves.error() / (positions as f32).sqrt().sqrt();
            let lead = contenders[0].chance - contenders[1].chance;
            let gain = error * chance_of_overturning(lead, error);
            let pays = gain >= self.limits.least_gain * positions as f32;
            if leaves.is_empty() || (pass >= FEWEST_PASSES && !pays) {
                return;
            }
            let count = (GROWTH.min(room) * self.graph.expanded() as f32) as usize;
            self.graph
                .expand(leaves.most_doubtful(count.max(2)), most_positions);
            self.sort(contenders);
        }
    }
}

/// The weights of the best move's chance and the others' in its lead. A rival counts by how likely
/// it is to prove better.
fn lead_over_rivals(contenders: &[Contender], error: f32) -> Vec<(Node, f32)> {
    let (best, rivals) = (&contenders[0], &contenders[1..]);
    let threat = |rival: &Contender| chance_of_overturning(best.chance - rival.chance, error);
    let all_threats: f32 = rivals.iter().map(threat).sum();
    let weights = rivals
        .iter()
        .map(|rival| (rival.node, -threat(rival) / all_threats));
    weights.chain([(best.node, 1.0)]).collect()
}

/// Roughly, and as a share of the chance when there is no lead. It falls slowly, as a net's errors
/// are now and then many times their usual size.
fn chance_of_overturning(lead: f32, error: f32) -> f32 {
    let share = 1.0 / (1.0 + lead / error.max(f32::EPSILON));
    share * share * share
}

impl<E: Evaluator> Strategy for SelectiveSearch<E> {
    fn choose(&mut self, decision: &Decision, rng: &mut BotRng) -> Move {
        first_ranked(self, decision, rng)
    }

    fn rank(&mut self, decision: &Decision, _: &mut BotRng) -> Vec<Ranked> {
        // Nothing is kept between decisions, so that a position always gets the same move.
        self.graph.reset(decision.rules, decision.position.turn());
        let mut contenders = Vec::new();
        let rules = decision.rules;
        rules.for_each_move(decision.position, decision.throw, |played, after| {
            let node = self.graph.node(after);
            contenders.push(Contender {
                played,
                node,
                chance: self.graph.chance(node),
            });
        });
        if contenders.len() > 1 {
            self.search(&mut contenders);
        }
        let ranked = contenders.iter().map(|contender| Ranked {
            played: contender.played,
            chance: Some(contender.chance),
        });
        ranked.collect()
    }
}

#[cfg(test)]
mod tests {
    use ur_rules::{Position, Rules};

    use super::*;
    use crate::playout::{GameRng, chance_lost};
    use crate::{Exact, RaceEvaluator};

    fn limits(positions: usize, least_gain: f32) -> Limits {
        Limits {
            positions,
            least_gain,
        }
    }

    /// The best move's chance, and how many positions the search evaluated.
    fn search(rules: &str, position: &str, throw: u8, limits: Limits) -> (f32, usize) {
        let rules: &Rules = &rules.parse().unwrap();
        let decision = Decision {
            rules,
            position: &rules.parse_position(position).unwrap(),
            throw,
        };
        let mut search = SelectiveSearch::new(RaceEvaluator, limits);
        let best = search.rank(&decision, &mut BotRng::new(0))[0];
        (best.chance.unwrap(), search.graph.len())
    }

    #[test]
    fn it_finds_the_exact_chance_in_a_small_game() {
        let (rules, position) = ("finkel,pieces=2", "0:9,12:0/0:5,10:0 L");
        let (chance, _) = search(rules, position, 1, limits(100_000, 0.0));

        let rules: Rules = rules.parse().unwrap();
        let table = ur_solver::solve(&rules, &mut |_| ()).unwrap();
        let mut exact = 0.0_f32;
        rules.for_each_move(&rules.parse_position(position).unwrap(), 1, |_, after| {
            exact = exact.max(1.0 - table.chance(after));
        });
        assert!((chance - exact).abs() < 0.001, "{chance} is not {exact}");
    }

    #[test]
    fn it_keeps_to_its_limit_where_a_throw_gives_many_moves() {
        let position = "2:1,2,3,5,6:0/2:1,2,3,9,11:0 L";
        let (_, positions) = search("split", position, 4, limits(2000, 0.0));
        assert!((1800..2400).contains(&positions), "{positions}");
    }

    #[test]
    fn it_spends_less_on_a_clear_choice_than_on_a_close_one() {
        let spent = |position| search("finkel", position, 2, limits(100_000, 1e-7)).1;
        let capture = spent("5:1,10:0/6:12:0 L");
        let quiet = spent("6:1:0/6:1:0 L");
        assert!(4 * capture < quiet, "{capture} and {quiet}");
    }

    /// Up to two points out, in the same way each time.
    struct Rough<'a>(&'a dyn Exact);

    impl Evaluator for Rough<'_> {
        fn chance(&mut self, _: &Rules, position: &Position) -> f32 {
            let exact = self.0.chance(position);
            exact + 0.04 * (BotRng::new(exact.to_bits().into()).fraction() - 0.5)
        }
    }

    #[test]
    fn it_mends_most_of_what_a_rough_evaluator_loses() {
        let rules: Rules = "finkel,pieces=3".parse().unwrap();
        let table = ur_solver::solve(&rules, &mut |_| ()).unwrap();
        let lost_within = |positions| {
            let mut search = SelectiveSearch::new(Rough(&table), limits(positions, 0.0));
            let lost =
                |game| chance_lost(&rules, &table, &mut search, GameRng::new(1, game), false).0;
            (0..10).map(lost).sum::<f64>()
        };
        assert!(lost_within(2000) < lost_within(0) / 10.0);
    }
}
