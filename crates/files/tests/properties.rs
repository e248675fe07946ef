#![cfg(not(target_arch = "wasm32"))]

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use ur_files::{AuditError, Transcript, audit, read, write_json, write_rgn};
use ur_record::{Game, Seed};
use ur_rules::{Preset, Rules, Side};

/// A game by a named rule set on any path, from the start or from some way in, stopped anywhere.
fn any_game() -> impl Strategy<Value = Game> {
    let path = prop::option::of(prop::sample::select(
        &["bell", "masters", "skiriuk", "murray", "aseb"][..],
    ));
    (prop::sample::select(&Preset::ALL[..]), path, 1..=7, any::<[u8; 32]>(), 0..300).prop_map(
        |(preset, path, pieces, seed, length)| {
            let path = path.map(|path| format!(",path={path}")).unwrap_or_default();
            let rules: Rules = format!("{},pieces={pieces}{path}", preset.name()).parse().unwrap();
            let play = |start, turns: usize| {
                let mut game = Game::new(rules, start, Seed(seed));
                for turn in 0..turns {
                    let Ok(roll) = game.throw() else { break };
                    let moves = rules.moves(game.position(), roll.throw());
                    game.play(moves[usize::from(seed[turn % 32]) % moves.len()]).unwrap();
                }
                game
            };
            let mut game = play(
                *play(
                    rules.start(Side::BOTH[usize::from(seed[0] % 2)]),
                    usize::from(seed[1] % 3) * 9,
                )
                .position(),
                length as usize,
            );
            if seed[2] % 2 == 0 {
                let _ = game.throw();
            }
            if seed[3] % 4 == 0 {
                let _ = game.resign(Side::Dark);
            }
            game
        },
    )
}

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
