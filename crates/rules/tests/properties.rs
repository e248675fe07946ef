//! What holds in every legal combination of options.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use ur_rules::{Event, MoveBuilder, OptionKey, Position, Preset, Rules, Side};

fn any_rules() -> impl Strategy<Value = Rules> {
    any::<[u8; 10]>().prop_filter_map("options in conflict", |picks| {
        let mut options = Preset::Finkel.options();
        for (key, pick) in OptionKey::ALL.into_iter().zip(picks) {
            options
                .set(key, key.words()[usize::from(pick) % key.words().len()])
                .unwrap();
        }
        Rules::new(options).ok()
    })
}

/// Plays at random, showing each position and throw to `inspect`, and gives the last position.
fn random_game(rules: &Rules, mut seed: u64, mut inspect: impl FnMut(&Position, u8)) -> Position {
    let mut position = rules.start(Side::Light);
    for _ in 0..200_000 {
        if position.winner().is_some() {
            break;
        }
        seed = seed
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        let marks = (seed >> (64 - rules.dice().count())).count_ones() as u8;
        let throw = rules.dice().throw_for(marks);
        inspect(&position, throw);
        let moves = rules.moves(&position, throw);
        let index = (seed >> 32) as u16 as usize % moves.len();
        position = rules.play(&position, throw, moves[index]);
    }
    position
}

/// Every position that a person can reach by picking offered parts.
fn reach_by_parts(builder: MoveBuilder, reached: &mut HashSet<Position>) {
    let offers = builder.offers();
    match builder.finish(|_| ()) {
        Ok(position) => _ = reached.insert(position),
        Err(_) => assert!(!offers.is_empty(), "an offered part led nowhere"),
    }
    for part in offers {
        let mut next = builder;
        next.push(part, |_| ()).unwrap();
        reach_by_parts(next, reached);
    }
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(2500), failure_persistence: None, ..Config::default() })]

    #[test]
    fn rules_strings_round_trip(rules in any_rules()) {
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
    }

    #[test]
    fn games_end_and_keep_every_piece(rules in any_rules(), seed: u64) {
        let end = random_game(&rules, seed, |position, _| {
            for side in Side::BOTH {
                let pieces = position.pieces(side);
                let on_board = pieces.steps().count() as u8;
                let total = pieces.waiting() + on_board + pieces.finished();
                assert_eq!(total, rules.options().pieces);
            }
            assert_eq!(rules.parse_position(&position.to_string()), Ok(*position));
        });
        prop_assert_eq!(end.mover().finished(), rules.options().pieces);
        prop_assert_eq!(rules.parse_position(&end.to_string()), Ok(end));
        prop_assert!(rules.moves(&end, 1).is_empty());
    }

    #[test]
    fn the_quick_ways_agree_with_the_list_of_moves(rules in any_rules(), seed: u64) {
        prop_assert!(rules.as_classic().is_none_or(|classic| classic == rules));
        prop_assert!(Rules::default().as_classic().is_some());
        random_game(&rules, seed, |position, throw| {
            let moves = rules.moves(position, throw);
            let place = seed as usize % moves.len();
            let pick = |count: usize| {
                assert_eq!(count.max(1), moves.len());
                place
            };
            assert_eq!(rules.pick_move(position, throw, pick), moves[place]);
        });
    }

    #[test]
    fn moves_round_trip_and_events_tell_what_happened(rules in any_rules(), seed: u64) {
        random_game(&rules, seed, |position, throw| {
            let legal = *rules.moves(position, throw).last().unwrap();
            let text = rules.notation(position, legal).to_string();
            assert_eq!(rules.parse_move(position, throw, &text), Ok(legal), "{text}");

            let side = position.turn();
            let mut captured = 0;
            let mut finished = 0;
            let mut keeps_turn = false;
            let after = rules.try_play(position, throw, legal, |event| match event {
                Event::Captured { count, .. } => captured += count,
                Event::Finished { count, .. } => finished += count,
                Event::ThrowsAgain { .. } | Event::Won { .. } => keeps_turn = true,
                _ => (),
            }).unwrap();
            assert_eq!(after, rules.play(position, throw, legal));
            assert_eq!(after.pieces(side.other()).waiting(), position.opponent().waiting() + captured);
            assert_eq!(after.pieces(side).finished(), position.mover().finished() + finished);
            assert_eq!(after.turn() == side, keeps_turn);
            assert_eq!(text.contains('x'), captured > 0);
        });
    }

    #[test]
    fn offered_parts_reach_the_listed_moves_and_no_others(rules in any_rules(), seed: u64) {
        random_game(&rules, seed, |position, throw| {
            let moves = rules.moves(position, throw);
            let listed: HashSet<_> = moves.iter().map(|&legal| rules.play(position, throw, legal)).collect();
            assert_eq!(listed.len(), moves.len(), "a move is listed twice");
            let mut reached = HashSet::new();
            reach_by_parts(MoveBuilder::new(&rules, position, throw), &mut reached);
            assert_eq!(reached, listed, "{rules} {position} {throw}");
        });
    }

    #[test]
    fn any_text_is_read_or_refused_in_one_line(
        rules in any_rules(),
        text in "\\PC{0,40}|[0-9]{1,3}:([0-9]{1,2},){0,9}[0-9]?:[0-9]/[0-9]:[0-9,]{0,6}:[0-9] [LD\n]|split(,[a-z]{3,6}=[a-z0-9\n]{1,4}){0,3}",
    ) {
        let errors = [
            text.parse::<Rules>().err().map(|error| error.to_string()),
            rules.parse_position(&text).err().map(|error| error.to_string()),
            rules.parse_move(&rules.start(Side::Dark), 1, &text).err().map(|error| error.to_string()),
        ];
        prop_assert!(errors.iter().flatten().all(|error| error.lines().count() == 1));
    }
}
