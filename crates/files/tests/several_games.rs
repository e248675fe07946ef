#![cfg(not(target_arch = "wasm32"))]

use ur_files::{MOST_GAMES, OpenError, find_games_in_text, open_text};
use ur_rules::Rules;

const FINKEL_RGN: &str = include_str!("games/finkel-3.rgn");
const FINKEL_JSON: &str = include_str!("games/finkel-3.json");
const BLITZ_JSON: &str = include_str!("games/blitz-3.json");
const FINKEL_END: &str = "4:3,4:1/4:3,14:1 D";
const BLITZ_END: &str = "3:3:1/2:2,4,13:0 D";

const FIRST_END: &str = "6:2:0/6:3:0 L";
const SECOND_END: &str = "6:1:0/6:2:0 L";

/// Each game's last position, or why it is refused.
fn ends_under(text: &str, given: Option<Rules>) -> Vec<String> {
    let mut ends = Vec::new();
    for game in find_games_in_text(text).unwrap() {
        ends.push(match game.open(given) {
            Ok(opened) => opened.transcript.position().to_string(),
            Err(error) => error.to_string(),
        });
    }
    ends
}

fn ends(text: &str) -> Vec<String> {
    ends_under(text, Some(Rules::default()))
}

fn tags(text: &str, name: &str) -> Vec<String> {
    let mut values = Vec::new();
    for game in find_games_in_text(text).unwrap() {
        let transcript = game.open(Some(Rules::default())).unwrap().transcript;
        values.push(transcript.tag(name).unwrap_or_default().to_owned());
    }
    values
}

#[test]
fn two_games_are_never_merged_whatever_stands_between_them() {
    let headers = ["", "[Light Ann]\n", "[Dark Bob]\n\n", "[Rules finkel] "];
    let gaps = [
        "\n",
        "\n\n",
        " ",
        "\r\n\r\n\u{feff}",
        "\n\nGame 2\n\n",
        "\n# The return match\n",
        "\n-----\n",
        "\n```\n\n```\n",
        "\n{the next day}\n",
    ];
    for first in headers {
        for gap in gaps {
            for second in headers {
                let text = format!("{first}1. A@A3 / C@C2{gap}{second}1. A@A4 / C@C3");
                assert_eq!(ends(&text), [FIRST_END, SECOND_END], "{text}");
            }
        }
    }
}

#[test]
fn each_game_has_only_its_own_tags() {
    let text = "[Light Ann]\n[Dark Bob]\n1. A@A3 / C@C2[Light Cy]\n\n1. A@A4\n1. A@A2";
    assert_eq!(tags(text, "Light"), ["Ann", "Cy", ""]);
    assert_eq!(tags(text, "Dark"), ["Bob", "", ""]);
}

#[test]
fn a_game_with_no_moves_is_a_game() {
    let start = "7::0/7::0 L";
    let text = "[Rules finkel]\n[Throw 2]\n[Rules finkel]\n1. A@A3 / C@C2\n[Rules finkel]";
    assert_eq!(ends(text), [start, FIRST_END, start]);
    let text = "[Light Ann]\n\n[Dark Bob]\n[Light Cy]\n\n1. A@A3 / C@C2";
    assert_eq!(tags(text, "Light"), ["Ann", "Cy"]);
}

#[test]
fn dark_may_start_the_next_game() {
    for second in ["1. ... / C@C3", "[Light Ann]\n/ C@C3"] {
        let text = format!("1. A@A3 / C@C2\n{second}");
        assert_eq!(ends(&text), [FIRST_END, "7::0/6:2:0 L"], "{text}");
    }
}

#[test]
fn games_without_move_numbers_are_told_apart_by_their_tags() {
    let text = "[Light Ann] A@A3 C@C2 [Light Bob] A@A4 C@C3";
    assert_eq!(ends(text), [FIRST_END, SECOND_END]);
}

#[test]
fn one_game_is_not_cut_in_two() {
    for text in [
        "1. A@A3 1... C@C2",
        "1. A@A3 / C@C2\n[Light Ann]",
        "[Light Ann]\n\n[Dark Bob]\n\n1. A@A3\n\n/ C@C2",
        "[Note a]\n[Light Ann]\n[Note b]\n1. A@A3 / C@C2",
        "1. 0 -- / 0 --\n[Note lunch]\n2. A@A3 / C@C2",
        "```\n1. A@A3 / C@C2\n```",
    ] {
        assert_eq!(ends(text), [FIRST_END], "{text}");
    }
}

#[test]
fn a_resignation_below_a_game_is_that_games() {
    let text = "1. A@A3 / C@C2\n[Resigned Light]\n\n[Light Ann]\n1. A@A4 / C@C3";
    let games = find_games_in_text(text).unwrap();
    let has_resigned = |index: usize| {
        let opened = games[index].open(Some(Rules::default())).unwrap();
        opened.transcript.resigned().is_some()
    };
    assert_eq!([has_resigned(0), has_resigned(1)], [true, false]);
}

#[test]
fn a_bad_game_is_refused_at_its_line_in_the_file_and_spoils_no_other() {
    for (bad, refusal) in [
        ("1. oops / C@C2", "line 2: \"oops\" is not a move"),
        ("1. A@A3\nhello\n2. A@A4", "line 3: \"hello\" is not a move"),
        ("[Light \"Ann]\n1. A@A3", "line 2: a tag is written like"),
        ("1. B1B2", "line 2, move 1: no throw lets Light play"),
    ] {
        let ends = ends(&format!("1. A@A3 / C@C2\n{bad}\n1. A@A4 / C@C3"));
        assert_eq!([&ends[0], &ends[2]], [FIRST_END, SECOND_END]);
        assert!(ends[1].starts_with(refusal), "{ends:?}");
    }
}

#[test]
fn json_games_may_be_in_an_array_or_one_after_another() {
    for text in [
        format!("[{FINKEL_JSON},{BLITZ_JSON}]"),
        format!("[\n  {FINKEL_JSON},\n  {BLITZ_JSON}\n]\n"),
        format!("{FINKEL_JSON}\r\n{BLITZ_JSON}\r\n"),
        format!("{FINKEL_JSON}{BLITZ_JSON}"),
        format!("One:\n```json\n{FINKEL_JSON}\n```\nTwo:\n```json\n{BLITZ_JSON}\n```"),
        format!("{FINKEL_RGN}\n{BLITZ_JSON}"),
    ] {
        assert_eq!(ends_under(&text, None), [FINKEL_END, BLITZ_END]);
    }
}

#[test]
fn a_bad_json_game_is_refused_at_its_place_in_the_file() {
    let ends = ends(&format!("[{FINKEL_JSON},\n  {{\"a\":1}}]"));
    let refusal = "line 2, column 9: missing field `notation_version`";
    assert_eq!(ends, [FINKEL_END, refusal]);
}

#[test]
fn the_reader_of_one_game_refuses_several() {
    let text = "1. A@A3\n1. A@A4";
    assert_eq!(open_text(text, None), Err(OpenError::SeveralGames(2)));
}

#[test]
fn the_number_of_games_is_limited() {
    for game in ["1. A@A4\n", "{\"a\":1}\n", "X: 1 e\nX: wins\n"] {
        let found = find_games_in_text(&game.repeat(MOST_GAMES)).unwrap();
        assert_eq!(found.len(), MOST_GAMES);
        let refusal = find_games_in_text(&game.repeat(MOST_GAMES + 1)).unwrap_err();
        assert_eq!(refusal, OpenError::TooManyGames);
    }
}
