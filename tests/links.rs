//! Games in links, and the library.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../crates/files/tests/any_game/mod.rs"]
mod any_game;

use any_game::any_game;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use ur_page::session::backup::Backup;
use ur_page::session::library::{Library, Tally};
use ur_page::session::link::{self, game_link, position_link};
use ur_page::session::query::split_address;
use ur_record::{Match, MatchConfig, Seat, Seed};
use ur_rules::{BySide, Preset, Side};

fn follow(link: &str) -> Match {
    link::open(&split_address(link).1, Seed([9; 32])).unwrap()
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(2500), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_game_round_trips_and_only_a_finished_one_brings_its_dice(game in any_game(), name in "[^\\s\\p{C}]{1,20}") {
        let seats = BySide([Seat::Human, "strong".parse().unwrap()]);
        let terms = MatchConfig { names: BySide([Some(name), None]), ..MatchConfig::single_game(*game.rules(), seats) };
        let opened = follow(&game_link(&terms, &game));
        prop_assert_eq!(opened.terms(), &terms);
        prop_assert_eq!((opened.game().pack(false), opened.game().position(), opened.game().winner()), (game.pack(false), game.position(), game.winner()));
        prop_assert_eq!(opened.game().seed() == game.seed(), game.winner().is_some());
        prop_assert_eq!(Match::from_json(&opened.to_json()).unwrap(), opened);
        prop_assert_eq!(*follow(&position_link(game.rules(), game.position())).game().position(), *game.position());
    }

    #[test]
    fn any_turns_are_opened_or_refused(preset in prop::sample::select(&Preset::ALL[..]), turns in "[A-Za-z0-9_-]{0,12}") {
        let (_, query) = split_address(&format!("#/game?v=1&rules={}&turns={turns}", preset.name()));
        match link::open(&query, Seed([0; 32])) {
            Ok(opened) => prop_assert_eq!(Match::from_json(&opened.to_json()).unwrap(), opened),
            Err(cause) => prop_assert!(cause.contains(' ')),
        }
    }
}

#[test]
fn version_1_of_a_link_opens() {
    let opened = follow(
        "#/game?v=1&rules=split&position=5:3,3:0/7::0+L&turns=fQJDBSAB&dark=master&light_name=Ann",
    );
    assert_eq!(opened.game().position().to_string(), "4:1,5,5:0/7::0 D");
    assert_eq!(opened.terms().names[Side::Light].as_deref(), Some("Ann"));
}

#[test]
fn version_1_of_a_backup_opens_and_its_results_are_tallied() {
    let json = include_str!("samples/backup-v1.json").trim();
    let backup = Backup::from_json(json).unwrap();
    assert!(Backup::is_one(json) && backup.to_json() == json);
    let game = &backup.royal_ur_backup["ur.game.0123456789ab"];
    let library = Library::new(
        [("a", game.as_str()), ("b", game), ("c", "{")]
            .map(|(id, json)| (id.to_owned(), json.to_owned())),
    );
    assert_eq!(
        library.results()[&("Greedy".to_owned(), "finkel")],
        Tally {
            won: 0,
            lost: 2,
            assisted: 2
        }
    );
    assert_eq!((library.entries.len(), library.damaged.len()), (2, 1));
}
