//! Where the games that a net learns from begin: with every unfinished piece waiting.

use itertools::iproduct;
use ur_rules::{BySide, Pieces, Position, Rules, Side, Steps};
use ur_solver::Endgames;

/// With fewer pieces, play is too unlike that of the whole game.
const FEWEST_PIECES_IN_SOLVED_GAME: u8 = 3;

/// The solved starts in which one more piece would be too many.
pub fn largest_solved(rules: &Rules, endgames: &Endgames) -> Vec<Position> {
    let solved = |counts| start(rules, counts).filter(|start| endgames.contains(start));
    let counts = FEWEST_PIECES_IN_SOLVED_GAME..=rules.options().pieces;
    iproduct!(counts.clone(), counts)
        .filter(|&(a, b)| solved([a + 1, b]).or(solved([a, b + 1])).is_none())
        .filter_map(|(a, b)| solved([a, b]))
        .collect()
}

/// The starts that are not solved, with the fewest pieces first.
pub fn unsolved(rules: &Rules, endgames: &Endgames) -> Vec<Position> {
    let counts = 1..=rules.options().pieces;
    let mut pairs: Vec<_> = iproduct!(counts.clone(), counts).collect();
    pairs.sort_by_key(|(a, b)| a + b);
    pairs
        .into_iter()
        .filter_map(|(a, b)| start(rules, [a, b]))
        .filter(|start| !endgames.contains(start))
        .collect()
}

/// Gives none if a side would have more pieces than the rules allow.
fn start(rules: &Rules, unfinished: [u8; 2]) -> Option<Position> {
    let side = |count| {
        let finished = rules.options().pieces.checked_sub(count)?;
        Some(Pieces::new(count, Steps::NONE, finished))
    };
    let sides = BySide([side(unfinished[0])?, side(unfinished[1])?]);
    rules.position(sides, Side::Light).ok()
}
