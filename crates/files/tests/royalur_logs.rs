#![cfg(not(target_arch = "wasm32"))]

use ur_files::{Transcript, find_games_in_text, open_text};
use ur_rules::{Preset, Side};

const OPENING: &str = "\
Board: \"MoX5A\"
X is Ann Lee, O is Santa
# MoX5A
O: 4 E
O: 2 D
X: 0
O: 1 e
X: 4 e
X: 2 d
";
const OPENING_END: &str = "6:6:0/6:1:0 D";

fn read(log: &str) -> Transcript {
    open_text(log, None).unwrap().transcript
}

fn ends(log: &str) -> Vec<String> {
    let mut ends = Vec::new();
    for game in find_games_in_text(log).unwrap() {
        ends.push(game.open(None).unwrap().transcript.position().to_string());
    }
    ends
}

/// X takes each piece round by way of y and z, while O throws nothing but 0.
fn won_game() -> String {
    let round = "X: 4 e\nX: 4 d\nX: 4 4\nO: 0\nX: 1 8\nO: 0\nX: 1 y\nX: 1 z\n";
    [round; 7].join("O: 0\n") + "X: wins\n"
}

#[test]
fn a_log_gives_finkels_rules_the_names_and_the_moves() {
    let game = read(OPENING);
    assert_eq!(*game.rules(), Preset::Finkel.into());
    assert_eq!(
        [game.tag("Light"), game.tag("Dark")],
        [Some("Ann Lee"), Some("Santa")]
    );
    assert_eq!(game.start().turn(), Side::Dark);
    assert_eq!(game.position().to_string(), OPENING_END);
}

#[test]
fn a_whole_game_is_won_on_the_board() {
    assert_eq!(read(&won_game()).position().winner(), Some(Side::Light));
}

#[test]
fn a_log_as_it_is_saved_or_typed_gives_the_same_game() {
    for log in [
        OPENING.replace('\n', " \r\n\r\n"),
        OPENING.replace('\n', "\r"),
        OPENING.replace(": ", ":"),
        OPENING.replace(' ', "\u{a0}"),
        OPENING.replace(" e\n", "\ne\n").replace(" D\n", "\nD\n"),
        format!("\u{feff}Our game\n{OPENING}"),
    ] {
        assert_eq!(read(&log), read(OPENING), "{log}");
    }
}

#[test]
fn a_log_may_start_from_any_board() {
    for (code, position) in [
        ("MoX5A", "7::0/7::0 L"),
        ("xX[kv", "6:4:0/7::0 L"),
        ("M:0.q", "5:3,4:0/5:2,4:0 L"),
        ("-9&3r", "5:2,6:0/4:1,2,7:0 L"),
    ] {
        let game = read(&format!("Board: \"{code}\"\nX is Ann, O is Bob"));
        assert_eq!(game.position().to_string(), position, "{code}");
    }
}

#[test]
fn a_last_throw_may_be_unplayed() {
    assert_eq!(read(&format!("{OPENING}O: 3")).unplayed_throw(), Some(3));
}

#[test]
fn each_game_added_to_a_log_is_its_own() {
    let won = won_game();
    let log = format!("{OPENING}{OPENING}O: 3{OPENING}X: wins\n{won}{won}");
    let won_end = read(&won).position().to_string();
    assert_eq!(
        ends(&log),
        [OPENING_END, OPENING_END, OPENING_END, &won_end, &won_end]
    );
}

#[test]
fn a_bad_log_is_refused_with_its_line_and_the_reason() {
    for (log, refusal) in [
        ("X: 1 e\nX: 1 a", "line 2: it is Dark's turn, not Light's"),
        ("X: 255 z", "line 1: 255 is not a throw"),
        (
            "X: 2 c",
            "line 1: a 2 does not let Light go from step 3 to step 5",
        ),
        ("X: 2\nO: 1 e", "line 1: its move is missing"),
        ("X: 2 q\nO: 1 e", "line 1: \"X: 2 q\" is not a move"),
        (
            "Board: \"#####\"\nX: 0",
            "line 1: \"#####\" is not the code",
        ),
        ("X: wins\nO: wins", "line 2: Light has won, not Dark"),
    ] {
        let error = open_text(log, None).unwrap_err().to_string();
        assert!(error.starts_with(refusal), "{error}");
    }
}
