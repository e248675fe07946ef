use ur_record::{BestOf, Game, Match, Seed};
use ur_rules::{Move, Rules, Side};

use crate::wording;

const SAVED: &str = include_str!("../../../record/tests/samples/match-v1.json");

#[test]
fn a_damaged_match_is_refused_with_the_cause() {
    let cases = [
        (
            r#""version":1"#,
            r#""version":2"#,
            "The data is from a newer version of the game (format 2), and is left as it is. Reload to get that version.",
        ),
        (
            r#""finkel""#,
            r#""finkel,safe=no,safe=no""#,
            "The option “safe” is set twice.",
        ),
        (
            "greedy",
            "prefer:enter/enter",
            "The preference “enter” is given twice.",
        ),
        (
            r#""best_of":3"#,
            r#""best_of":2"#,
            "A match must be the best of 1, 3, 5, or 7 games.",
        ),
        (
            "af2b",
            "",
            "A dice seed must be 64 characters long, using only 0 to 9 and a to f.",
        ),
        ("0 L", "0 X", "The turn must be L or D, not “X”."),
        (
            "IEBB",
            "IUBB",
            "Turn 1 breaks the rules. That piece cannot move there with this throw.",
        ),
        (
            "IEBB",
            "QEBB",
            "The throw at turn 1 is not the one that the dice gave.",
        ),
        ("IEBB", "IEB!", "The moves are cut off or damaged."),
        (
            r#""games":"#,
            r#""games":[],"other":"#,
            "The match has no games.",
        ),
        (
            r#""best_of":3"#,
            r#""best_of":1"#,
            "The match has a game that should not have been started.",
        ),
        (
            "chosen",
            "to_call",
            "The game has moves from before it was decided who starts.",
        ),
        (
            r#""winner":"D""#,
            r#""winner":"X""#,
            "The recorded winner does not match the moves.",
        ),
    ];
    for (from, to, expected) in cases {
        let damaged = SAVED.replacen(from, to, 1);
        assert_eq!(wording(Match::restore(&damaged)), expected);
    }
}

#[test]
fn damaged_json_is_refused_with_its_line_and_column() {
    let cases = [
        ("{\n\n", "The data is cut off at line 3, column 0."),
        ("hello", "The data is not valid JSON at line 1, column 1."),
        (
            r#"{"version":1}"#,
            "The data is missing “rules” at line 1, column 13.",
        ),
        (
            r#"{"version":1,"version":1}"#,
            "The data repeats “version” at line 1, column 22.",
        ),
        (
            r#"{"version":"one"}"#,
            "The data has an unexpected value at line 1, column 16.",
        ),
    ];
    for (json, expected) in cases {
        assert_eq!(wording(Match::restore(json)), expected);
    }
}

#[test]
#[allow(deprecated)]
fn the_deprecated_error_is_worded_without_its_english() {
    let damaged = SAVED.replacen("chosen", "to_call", 1);
    assert_eq!(
        wording(Match::from_json(&damaged)),
        "The game’s record is damaged."
    );
}

#[test]
fn a_move_needs_a_throw_first() {
    let rules = Rules::default();
    let mut game = Game::new(rules, rules.start(Side::Light), Seed([0; 32]));
    assert_eq!(
        wording(game.play(Move::PASS)),
        "The dice have not been thrown yet."
    );
}

#[test]
fn a_match_length_that_is_no_number_is_refused_with_the_choices() {
    assert_eq!(
        wording(BestOf::parse("three")),
        "A match must be the best of 1, 3, 5, or 7 games."
    );
}
