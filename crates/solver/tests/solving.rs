#![cfg(not(target_arch = "wasm32"))]

use serde_json::Value;
use ur_rules::{OptionKey, Options, Preset, Rules};
use ur_solver::{Index, Size, Table, solve, solve_plainly};

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn solved(rules: &Rules) -> Table {
    solve(rules, &mut |_| ()).unwrap()
}

#[test]
fn start_chances_with_one_and_two_pieces_match_the_reference() {
    let figures: serde_json::Map<String, Value> =
        serde_json::from_str(include_str!("../../rules/tests/data/figures.json")).unwrap();
    let mut checked = 0;
    for (name, figure) in figures {
        for (pieces, key) in [(1, "start_chance_1_piece"), (2, "start_chance_2_pieces")] {
            let Some(expected) = figure[key].as_f64() else {
                continue;
            };
            let options = Options {
                pieces,
                ..*rules(&name).options()
            };
            let start = solved(&Rules::new(options).unwrap()).start();
            assert!(
                (f64::from(start) - expected).abs() < 1e-5,
                "{name}, {pieces}: {start}"
            );
            checked += 1;
        }
    }
    assert_eq!(checked, 21);
}

#[test]
fn positions_are_counted_as_published() {
    for (name, positions) in [
        ("finkel", 137_870_097),
        ("blitz", 41_243_781),
        ("masters", 500_929_993),
        ("aseb", 41_243_781),
        ("bell", 50_009_331),
        ("jewels", 137_870_097),
    ] {
        assert_eq!(Index::new(&rules(name)).positions(), positions, "{name}");
    }
}

#[test]
fn the_index_numbers_each_position_once() {
    for name in [
        "finkel",
        "masters,finish=last",
        "split",
        "stacks,path=murray",
        "jewels,path=skiriuk",
    ] {
        let index = Index::new(&rules(name));
        let spread_out = (0..2000).map(|n| (index.positions() - 1) / 1999 * n);
        for number in spread_out.chain(0..2000) {
            assert_eq!(index.number(&index.position(number)), number, "{name}");
        }
    }
}

fn assert_both_ways_agree(rules: &Rules) {
    let tuned = solved(rules);
    let plain = solve_plainly(rules, &mut |_| ()).unwrap();
    let gap = |number| (tuned.chance_at(number) - plain.chance_at(number)).abs();
    // Each is rounded to 1/65,535, so they may fall a step apart.
    assert!(
        (0..tuned.index().positions()).all(|number| gap(number) < 2e-5),
        "{rules}"
    );
}

#[test]
fn the_tuned_solver_agrees_with_the_plain_one_on_every_position() {
    let keys = [
        OptionKey::Path,
        OptionKey::Dice,
        OptionKey::Entry,
        OptionKey::Finish,
        OptionKey::Safe,
        OptionKey::Rosette,
        OptionKey::Capture,
    ];
    let mut every = vec![Options {
        pieces: 2,
        ..Preset::Finkel.options()
    }];
    for key in keys {
        let mut varied = Vec::new();
        for mut options in every {
            for word in key.words() {
                options.set(key, word).unwrap();
                varied.push(options);
            }
        }
        every = varied;
    }
    let suited = every
        .into_iter()
        .filter_map(|options| Rules::new(options).ok())
        .filter(|rules| !rules.path().doubles_back());
    // 13 shares no factor with the number of values of any option, so every value comes up.
    for rules in suited.step_by(13) {
        assert_both_ways_agree(&rules);
    }
    // Three pieces nearly fill a row.
    for name in ["finkel,pieces=3,rosette=enter", "bell,pieces=3,entry=any"] {
        assert_both_ways_agree(&rules(name));
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let file = |threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        let mut file = Vec::new();
        pool.install(|| solved(&rules("finkel,pieces=3")))
            .write(&mut file)
            .unwrap();
        file
    };
    assert!(file(1) == file(3));
}

#[test]
fn progress_rises_to_the_end() {
    for name in ["finkel,pieces=2", "stacks,pieces=2"] {
        let mut shares = Vec::new();
        solve(&rules(name), &mut |share| shares.push(share)).unwrap();
        assert!(
            shares.is_sorted() && shares[0] < 0.1 && shares.last() == Some(&1.0),
            "{name}"
        );
    }
}

#[test]
fn what_will_not_fit_is_refused_with_a_piece_count_that_will() {
    const GIGABYTE: u64 = 1_000_000_000;
    assert!(Size::within(&rules("finkel"), GIGABYTE).is_ok());
    for name in ["masters", "split", "stacks,path=murray"] {
        let fewer = Size::within(&rules(name), GIGABYTE)
            .unwrap_err()
            .pieces_that_fit
            .unwrap();
        let fits =
            |pieces| Size::within(&rules(&format!("{name},pieces={pieces}")), GIGABYTE).is_ok();
        assert!(fits(fewer) && !fits(fewer + 1), "{name}");
    }
    assert_eq!(
        Size::within(&rules("finkel"), 1)
            .unwrap_err()
            .pieces_that_fit,
        None
    );
}

#[test]
fn the_presets_with_twelve_contested_squares_fit_a_browser_tab() {
    for (name, megabytes) in [("masters", 1600), ("blitz", 400), ("aseb", 400)] {
        let size = Size::of(&rules(name));
        assert!(size.memory <= megabytes * 1_000_000, "{name}: {size:?}");
    }
}

/// Each position's chance is the average, over the throws, of its best move's.
fn assert_is_solved(table: &Table, step: usize) {
    let index = table.index();
    let rules = index.rules();
    for number in (0..index.positions()).step_by(step) {
        let position = index.position(number);
        let mut expected = 0.0;
        for outcome in rules.any_dice().outcomes() {
            let mut best = 0.0_f32;
            rules.for_each_move(&position, outcome.throw, |_, after| {
                let chance = table.chance(after);
                best = best.max(if after.turn() == position.turn() {
                    chance
                } else {
                    1.0 - chance
                });
            });
            expected += outcome.chance * best;
        }
        assert!(
            (table.chance(&position) - expected).abs() < 1e-4,
            "{rules} {position}"
        );
    }
}

#[test]
fn a_designers_options_are_solved() {
    for text in [
        "tournament",
        "finkel,exact=no",
        "bell,exact=no",
        "finkel,capture=swap",
        "finkel,dice=d6",
        "finkel,dice=2d6,exact=no",
        "finkel,rosettes=A2/A3/A4/B1/A8",
        "jewels,rosettes=A2/A3/A4/B1",
        "stacks,blockades=yes",
        "finkel,backward=yes",
    ] {
        assert_is_solved(&solved(&rules(text).with_pieces(2).unwrap()), 7);
    }
}

/// The plain solver is too slow to be the check on so many pieces.
#[test]
fn a_game_with_enough_pieces_to_fill_the_first_four_squares_is_solved() {
    assert_is_solved(&solved(&rules("finkel,pieces=4")), 31);
}

#[test]
fn the_largest_games_are_sized_and_refused() {
    for text in [
        "finkel,pieces=9",
        "stacks,path=murray,pieces=9,dice=d12",
        "tournament,pieces=9",
    ] {
        let too_big = Size::within(&rules(text), 200_000_000).unwrap_err();
        assert!(too_big.pieces_that_fit.is_some(), "{text}");
    }
}

#[test]
fn a_solve_ends_even_where_rounding_keeps_the_chances_circling() {
    let rules = rules("blitz,dice=d12,pieces=1,entry=five,finish=last,rosettes=A4/B2/B3,exact=no");
    assert_is_solved(&solved(&rules), 1);
}
