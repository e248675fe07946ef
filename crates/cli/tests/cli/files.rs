use std::fs;

use crate::{assert_refused, empty_folder, json, ur};

const SAMPLE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../files/tests/games/blitz-3.rgn"
);

#[test]
fn a_game_is_shown_and_converted_both_ways() {
    let shown = json(&["show", SAMPLE, "--json"]);
    assert_eq!(
        [&shown["rules"], &shown["position"]],
        ["blitz", "3:3:1/2:2,4,13:0 D"]
    );
    assert!(ur(&["show", SAMPLE], "").contains("X Dark    home 2   goal 0"));

    let converted = empty_folder("convert").join("game.JSON");
    ur(&["convert", SAMPLE, converted.to_str().unwrap()], "");
    assert!(
        fs::read_to_string(&converted)
            .unwrap()
            .starts_with("{\"notation_version\":2")
    );
    assert_eq!(
        ur(&["convert", "-"], fs::read(&converted).unwrap()),
        ur(&["convert", SAMPLE], "")
    );
}

#[test]
fn a_file_cannot_steer_the_terminal() {
    assert!(!ur(&["show", "-"], "[Rules \"finkel\"] [Light \"\x1b[2J\"]").contains('\x1b'));
}

#[test]
fn what_cannot_be_read_or_written_is_refused() {
    assert_refused(
        &["show", "no-such-game.rgn"],
        "",
        "cannot read no-such-game.rgn",
    );
    assert_refused(&["show", "-"], "1. A@A3 / C@C2", "choose with --rules");
    assert_refused(
        &["convert", "-", "--to", "json"],
        "[Rules \"bell\"]",
        "cannot express entry=five",
    );
}

#[test]
fn a_saved_game_is_verified_against_the_fingerprint_shown_at_its_start() {
    let path = empty_folder("verify").join("game.rgn");
    let file = path.to_str().unwrap();
    let shown = ur(
        &[
            "play",
            "--rules",
            "split,pieces=3",
            "--light",
            "greedy",
            "--save",
            file,
        ],
        "",
    );
    let verified = json(&["verify", file, "--json"]);
    assert!(
        shown
            .lines()
            .nth(1)
            .unwrap()
            .ends_with(verified["fingerprint"].as_str().unwrap())
    );
    assert_eq!(verified["throws"], shown.matches(") throws ").count());

    let forged = fs::read_to_string(file)
        .unwrap()
        .replace(verified["seed"].as_str().unwrap(), &"0".repeat(64));
    assert_refused(&["verify", "-"], &forged, "does not match its fingerprint");
    assert_refused(
        &["verify", "-"],
        &forged.replace("[Fingerprint", "[Was"),
        "but the seed gives",
    );

    ur(&["play", "--save", file], "quit\n");
    assert_refused(&["verify", file], "", "revealed only at its end");
}

const TWO_GAMES: &str = "[Rules blitz]\n1. A@A3 / C@C2\n[Date 2021-03-24]\n1. A@A4 / C@C3";

fn shown_lines(args: &[&str], input: &str) -> Vec<serde_json::Value> {
    let output = ur(args, input);
    output.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn each_game_of_a_file_is_shown_on_a_line_under_its_own_rules() {
    let games = shown_lines(&["show", "-", "--json", "--rules", "finkel"], TWO_GAMES);
    assert_eq!(games.len(), 2);
    assert_eq!(games[0]["position"], "4:2:0/4:3:0 L");
    assert_eq!(games[1]["position"], "6:1:0/6:2:0 L");
    assert_eq!(games[1]["started"], 1_616_587_200);
}

#[test]
fn each_game_of_a_file_is_converted_and_reviewed() {
    let as_json = ur(
        &["convert", "-", "--to", "json", "--rules", "finkel"],
        TWO_GAMES,
    );
    let as_rgn = ur(&["convert", "-"], &as_json);
    assert_eq!(
        as_rgn,
        ur(&["convert", "-", "--rules", "finkel"], TWO_GAMES)
    );
    assert_eq!(shown_lines(&["review", "-", "--json"], &as_rgn).len(), 2);
}

#[test]
fn one_game_can_be_picked_from_a_file_with_a_bad_one() {
    assert_refused(&["show", "-"], TWO_GAMES, "game 2 of 2: it names no rules");
    let games = shown_lines(&["show", "-", "--json", "--game", "1"], TWO_GAMES);
    assert_eq!(games.len(), 1);
    assert_eq!(games[0]["rules"], "blitz");
    assert_refused(
        &["show", "-", "--game", "2"],
        "X: 1 e",
        "it holds 1 game, so",
    );
}

#[test]
fn a_saved_game_has_its_date() {
    let path = empty_folder("dated").join("game.rgn");
    let file = path.to_str().unwrap();
    ur(&["play", "--save", file], "quit\n");
    assert!(json(&["show", file, "--json"])["started"].as_u64().unwrap() > 1_600_000_000);
}

#[test]
fn a_game_with_no_throws_is_not_said_to_have_had_them_checked() {
    let rgn = format!("[Rules finkel] [Resigned Light] [Seed {}]", "0".repeat(64));
    assert!(ur(&["verify", "-"], rgn).starts_with("The game ended before any throw."));
}
