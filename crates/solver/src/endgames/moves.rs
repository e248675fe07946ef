//! What can happen to each formation of one side: its moves, and its captures.
//!
//! A *place* counts through the side's formations, and then through those with one more piece
//! finished, which start at a multiple of [`LANES`].

use ur_rules::{BySide, Outcome, Part, Pieces, Rosette, Rules, Side, Step, Steps};

use super::formations::Formations;
use super::lanes::LANES;

/// A move, if the opponent allows it.
#[derive(Clone, Copy)]
pub struct Link {
    pub place: u32,
    pub from: Step,
    pub to: Step,
    /// Whether it earns another throw even without a capture.
    pub is_again: bool,
}

/// A landing by the opponent on a piece. With a free entry, it can land on two.
#[derive(Clone, Copy)]
pub struct Capture {
    /// The same step twice, for one piece.
    pub steps: [Step; 2],
    /// The formation that is left, or none if the landing is not allowed.
    pub place: Option<u32>,
}

/// Lists that are kept end to end.
struct Lists<T> {
    items: Vec<T>,
    starts: Vec<u32>,
}

impl<T> Lists<T> {
    fn new() -> Self {
        Lists {
            items: Vec::new(),
            starts: vec![0],
        }
    }

    fn end_list(&mut self) {
        self.starts.push(self.items.len() as u32);
    }

    #[inline(always)]
    fn get(&self, list: usize) -> &[T] {
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}

pub struct Moves {
    outcomes: usize,
    links: Lists<Link>,
    captures: Lists<Capture>,
    /// The place of the first formation with one more piece finished.
    pub first_exit: usize,
    /// A multiple of [`LANES`].
    pub places: usize,
}

impl Moves {
    /// `exits` have one more piece finished than `formations`.
    pub fn new(rules: &Rules, formations: &Formations, exits: &Formations) -> Moves {
        let first_exit = formations.len().next_multiple_of(LANES);
        let mut moves = Moves {
            outcomes: moving_outcomes(rules).count(),
            links: Lists::new(),
            captures: Lists::new(),
            first_exit,
            places: first_exit + exits.len().next_multiple_of(LANES),
        };
        for &pieces in &formations.all {
            for outcome in moving_outcomes(rules) {
                for_each_free_move(rules, pieces, outcome.throw, |part, after, is_again| {
                    let place = if part.to == rules.goal() {
                        first_exit + exits.number(after.on_board())
                    } else {
                        formations.number(after.on_board())
                    };
                    moves.links.items.push(Link {
                        place: place as u32,
                        from: part.from,
                        to: part.to,
                        is_again,
                    });
                });
                moves.links.end_list();
            }
            moves.add_captures(rules, formations, pieces.on_board());
        }
        moves
    }

    fn add_captures(&mut self, rules: &Rules, formations: &Formations, on_board: Steps) {
        let mut add = |steps: [Step; 2]| {
            let hit = Steps::from_iter(steps);
            let is_allowed = (hit & rules.safe()).is_empty();
            let place = is_allowed.then(|| formations.number(on_board & !hit) as u32);
            self.captures.items.push(Capture { steps, place });
        };
        let exposed = on_board & rules.shared();
        for step in exposed {
            add([step, step]);
        }
        if rules.options().rosette == Rosette::Enter {
            for entry in exposed & rules.facing(Steps::only(Part::FREE_ENTRY.to)) {
                for step in exposed & !Steps::only(entry) {
                    add([step, entry]);
                }
            }
        }
        self.captures.end_list();
    }

    /// The moves with one of the [`moving_outcomes`], by its number.
    #[inline(always)]
    pub fn links(&self, formation: usize, outcome: usize) -> &[Link] {
        self.links.get(formation * self.outcomes + outcome)
    }

    /// Those of two pieces come last.
    #[inline(always)]
    pub fn captures(&self, formation: usize) -> &[Capture] {
        self.captures.get(formation)
    }
}

/// The throws other than 0.
pub fn moving_outcomes(rules: &Rules) -> impl Iterator<Item = Outcome> {
    let outcomes = rules.any_dice().outcomes();
    outcomes.filter(|outcome| outcome.throw > 0)
}

/// Visits each move that no opposing piece is in the way of: its first part, the pieces after it,
/// and whether they throw again.
pub fn for_each_free_move(
    rules: &Rules,
    pieces: Pieces,
    throw: u8,
    mut visit: impl FnMut(Part, Pieces, bool),
) {
    let waiting = *rules.start(Side::Dark).mover();
    let position = rules.position(BySide([pieces, waiting]), Side::Light);
    let position = position.expect("a formation is legal");
    rules.for_each_move(&position, throw, |played, after| {
        if let Some(part) = played.parts().next() {
            visit(
                part,
                *after.pieces(Side::Light),
                after.turn() == Side::Light,
            );
        }
    });
}
