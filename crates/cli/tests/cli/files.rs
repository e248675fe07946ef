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
