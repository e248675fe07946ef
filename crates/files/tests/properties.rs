#![cfg(not(target_arch = "wasm32"))]

mod any_game;

use any_game::any_game;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use ur_files::{AuditError, Transcript, audit, read, write_json, write_rgn};
use ur_record::Seed;

proptest! {
    #![proptest_config(Config { cases: 128, rng_seed: RngSeed::Fixed(2500), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_game_round_trips_with_any_name(game in any_game(), name in "\\PC{0,12}|[\"\\\\\\]\\[“”{} ]{0,6}") {
        let mut transcript = Transcript::from(&game);
        transcript.tags.insert(1, ("Light".to_owned(), name));
        prop_assert_eq!(&read(write_rgn(&transcript).as_bytes(), None).unwrap().transcript, &transcript);
        match write_json(&transcript) {
            Ok(json) => prop_assert_eq!(read(json.as_bytes(), None).unwrap().transcript, transcript),
            Err(error) => prop_assert!(game.rules().options().stacks || game.rules().dice().earns_another(1), "{}", error),
        }
    }

    #[test]
    fn a_transcript_becomes_the_same_game_and_keeps_only_a_revealed_seed(game in any_game()) {
        let contest = Transcript::from(&game).to_match(Seed([9; 32]));
        let (again, original) = (Transcript::from(contest.game()), Transcript::from(&game));
        prop_assert_eq!((again.turns(), again.unplayed_throw(), again.winner()), (original.turns(), original.unplayed_throw(), original.winner()));
        prop_assert_eq!(contest.game().seed() == game.seed(), game.winner().is_some());
    }

    #[test]
    fn only_a_finished_game_reveals_its_seed_and_then_its_throws_check_out(game in any_game()) {
        let transcript = Transcript::from(&game);
        let throws = game.turns().len() + usize::from(game.roll().is_some());
        prop_assert_eq!(audit(&transcript), game.winner().map(|_| (*game.seed(), throws)).ok_or(AuditError::NoSeed));
        prop_assert_eq!(write_rgn(&transcript).contains(&game.seed().to_string()), game.winner().is_some());
    }

    #[test]
    fn a_mangled_file_is_refused_in_one_line_or_read_as_a_legal_game(game in any_game(), edits: [(prop::sample::Index, u8); 2]) {
        let transcript = Transcript::from(&game);
        for file in [write_rgn(&transcript)].into_iter().chain(write_json(&transcript)) {
            let mut file = file.into_bytes();
            edits.iter().for_each(|(place, byte)| *place.get_mut(&mut file) = *byte % 128);
            match read(&file, None) {
                Ok(opened) => {
                    let again = read(write_rgn(&opened.transcript).as_bytes(), None).unwrap().transcript;
                    prop_assert_eq!(again.turns(), opened.transcript.turns());
                }
                Err(error) => prop_assert_eq!(error.to_string().lines().count(), 1),
            }
        }
    }
}
