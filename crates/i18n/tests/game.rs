//! The English that a game's facts become.
#![cfg(not(target_arch = "wasm32"))]

use ur_i18n::Narrator;
use ur_record::{MatchConfig, Roll, Seat};
use ur_rules::{BySide, Dice, PassReason, Rules, Side};
use ur_session::play::{MoveSummary, Status, Win};

fn config(light: &str, dark: &str) -> MatchConfig {
    let seats = BySide([light, dark].map(|seat| seat.parse::<Seat>().unwrap()));
    MatchConfig::single_game("blitz".parse().unwrap(), seats)
}

fn winners(config: &MatchConfig) -> [String; 2] {
    Side::BOTH.map(|side| Narrator::of_match(config).winner(side, Win::Game))
}

#[test]
fn players_are_called_by_their_names() {
    assert_eq!(
        winners(&config("human", "novice")),
        ["You win", "Enkidu wins"]
    );
    assert_eq!(
        winners(&config("human", "human")),
        ["Light wins", "Dark wins"]
    );
    let mut named = config("human", "human");
    named.names[Side::Dark] = Some("Ann".to_owned());
    assert_eq!(winners(&named), ["Light wins", "Ann wins"]);
}

#[test]
fn players_of_the_same_name_are_told_apart() {
    assert_eq!(
        winners(&config("master", "master")),
        ["Shulgi (Light) wins", "Shulgi (Dark) wins"]
    );
}

#[test]
fn a_move_is_told_from_its_events() {
    let narrator = Narrator::of_match(&config("novice", "human"));
    let rules = narrator.rules;
    let position = rules.parse_position("4:6:0/4:8:0 L").unwrap();
    let capture = rules.parse_move(&position, 2, "B2B4").unwrap();
    let mut events = Vec::new();
    rules
        .try_play(&position, 2, capture, |event| events.push(event))
        .unwrap();
    assert_eq!(
        narrator.events(&events, 0),
        "Enkidu moves a piece from B2 to B4. Your piece is captured. A rosette: Enkidu throws again."
    );
}

#[test]
fn an_empty_purse_pays_no_fine() {
    let narrator = Narrator::of_match(&config("human", "novice"));
    let status = |tokens| narrator.status(&Status::Moving(Side::Light, MoveSummary::Fine(tokens)));
    assert_eq!(
        [0, 1].map(status),
        ["Enkidu pays no fine.", "Enkidu pays a fine of 1 token."]
    );
}

#[test]
fn a_throw_that_earns_another_is_not_called_a_pass() {
    let narrator = Narrator::of_sides(Rules::default());
    let status = |dice| {
        let roll = Roll::given(dice, 1).unwrap();
        narrator.status(&Status::Passing(
            Side::Dark,
            roll,
            PassReason::NoPieceFits { throw: 1 },
        ))
    };
    assert_eq!(status(Dice::Four), "No piece can move 1. Dark passes.");
    assert_eq!(
        status(Dice::Bell),
        "2 marks: move 1, throw again. No piece can move 1."
    );
}

#[test]
fn a_position_is_read_piece_by_piece() {
    let narrator = Narrator::of_match(&config("human", "novice"));
    let position = narrator.rules.parse_position("3:4:1/4:6:0 L").unwrap();
    assert_eq!(
        narrator.position(&position),
        "You have 3 waiting and 1 finished. One is on the rosette A1, step 4. \
         Enkidu has 4 waiting and 0 finished. One is on B2, step 6."
    );
}
