//! A side's *formations* are the ways in which its pieces can stand, whatever the opponent's do.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;
use ur_rules::{Pieces, Rules, Steps};

use super::lanes::LANES;
use super::moves::for_each_free_move;

/// The formations with one count of unfinished pieces, numbered from 0. Stored endgames rest on
/// this order.
#[derive(Clone)]
pub struct Formations {
    pub all: Vec<Pieces>,
    /// Runs of at most [`LANES`] formations. Every move leads into an earlier run, or finishes a piece.
    pub groups: Vec<Range<usize>>,
    numbers: FxHashMap<Steps, u32>,
}

impl Formations {
    pub fn new(rules: &Rules, unfinished: u8) -> Formations {
        let mut furthest_first = list(rules, unfinished);
        furthest_first.sort_by_key(|pieces| Reverse(pieces.steps_travelled()));
        let mut formations = Formations {
            all: Vec::new(),
            groups: Vec::new(),
            numbers: FxHashMap::default(),
        };
        for group in grouped(rules, furthest_first) {
            let start = formations.all.len();
            formations.groups.push(start..start + group.len());
            formations.all.extend(group);
        }
        let on_board = formations.all.iter().map(Pieces::on_board);
        formations.numbers = on_board.zip(0..).collect();
        formations
    }

    pub fn number(&self, on_board: Steps) -> usize {
        self.numbers[&on_board] as usize
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }
}

fn list(rules: &Rules, unfinished: u8) -> Vec<Pieces> {
    let mut fillings = vec![Steps::NONE];
    for step in 1..rules.goal() {
        let has_room = |&steps: &Steps| {
            steps.len() < unfinished.into() && !rules.blocked(steps, Steps::NONE).contains(step)
        };
        let with_room: Vec<_> = fillings.iter().copied().filter(has_room).collect();
        fillings.extend(with_room.into_iter().map(|steps| steps | Steps::only(step)));
    }
    let finished = rules.options().pieces - unfinished;
    let pieces = |steps: Steps| Pieces::new(unfinished - steps.len() as u8, steps, finished);
    fillings.into_iter().map(pieces).collect()
}

/// Puts each formation in the first group that has room, after those that its moves lead to.
fn grouped(rules: &Rules, furthest_first: Vec<Pieces>) -> Vec<Vec<Pieces>> {
    let mut groups: Vec<Vec<Pieces>> = Vec::new();
    let mut group_of = FxHashMap::default();
    for pieces in furthest_first {
        let mut group = 0;
        for outcome in rules.any_dice().outcomes() {
            for_each_free_move(rules, pieces, outcome.throw, |_, after, _| {
                if let Some(&earlier) = group_of.get(&after) {
                    group = group.max(earlier + 1);
                }
            });
        }
        while groups.get(group).is_some_and(|group| group.len() == LANES) {
            group += 1;
        }
        if group == groups.len() {
            groups.push(Vec::new());
        }
        groups[group].push(pieces);
        group_of.insert(pieces, group);
    }
    groups
}
