//! The quick solver of endgames, held against the exact ones.
#![cfg(not(target_arch = "wasm32"))]

use std::time::Duration;

use ur_rules::{Rules, Side};
use ur_solver::{Endgames, solve};

const AMPLE: Duration = Duration::from_secs(60);

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn endgames(rules: &Rules, time: Duration) -> Endgames {
    Endgames::solve(rules, time, &mut |_| ()).0
}

fn written(endgames: &Endgames) -> Vec<u8> {
    let mut bytes = Vec::new();
    endgames.write(&mut bytes);
    bytes
}

#[test]
fn they_agree_with_the_table_on_every_position() {
    for text in [
        "finkel,pieces=3",
        "finkel,pieces=2,dice=1/2",
        "bell,pieces=2",
        "blitz,pieces=2,safe=yes,finish=last",
        "aseb,pieces=2,dice=d12,exact=no,rosette=again-outer",
        "masters,pieces=2,dice=0:5/1/3,rosette=none",
        "finkel,pieces=3,dice=d4,blockades=yes,capture=again",
        "finkel,pieces=2,path=skiriuk,finish=last,rosette=enter",
        // On this path a free entry can capture, or be barred by a safe rosette.
        "jewels,pieces=2,path=murray,capture=again",
        "finkel,pieces=2,path=murray,rosette=enter,rosettes=A4/B2/B3",
    ] {
        let rules = rules(text);
        let endgames = endgames(&rules, AMPLE);
        let table = solve(&rules, &mut |_| ()).unwrap();
        for number in 0..table.index().positions() {
            let position = table.index().position(number);
            let gap = endgames.chance(&position).unwrap() - table.chance_at(number);
            assert!(gap.abs() < 0.001, "{text}: {position}: {gap}");
        }
    }
}

#[test]
fn a_large_game_is_solved_from_its_end_for_as_long_as_the_time_allows() {
    let rules = rules("masters,safe=yes");
    let time = Duration::from_millis(200);
    let mut times = Vec::new();
    let (endgames, spent) = Endgames::solve(&rules, time, &mut |spent| times.push(spent));
    assert!(time / 2 < spent && spent <= time.mul_f32(1.4), "{spent:?}");
    assert!(times.is_sorted() && times.last() <= Some(&spent));

    let start = rules.start(Side::Light);
    assert!(!endgames.contains(&start) && endgames.chance(&start).is_none());

    let smaller = rules.with_pieces(3).unwrap();
    let table = solve(&smaller, &mut |_| ()).unwrap();
    for (large, small) in [
        ("1:4,8:4/1:5:5 L", "1:4,8:0/1:5:1 L"),
        ("1:4,8:4/1:5:5 D", "1:4,8:0/1:5:1 D"),
        ("0:9:6/2:12:4 L", "0:9:2/2:12:0 L"),
    ] {
        let position = rules.parse_position(large).unwrap();
        let exact = table.chance(&smaller.parse_position(small).unwrap());
        assert!(endgames.contains(&position));
        assert!((endgames.chance(&position).unwrap() - exact).abs() < 0.001);
    }
}

#[test]
fn nothing_is_solved_under_rules_that_do_not_suit() {
    for text in [
        "stacks,pieces=1",
        "finkel,pieces=1,capture=swap",
        "finkel,pieces=1,backward=yes",
        "finkel,pieces=1,dice=0:99/1",
    ] {
        let rules = rules(text);
        let (endgames, spent) = Endgames::solve(&rules, AMPLE, &mut |_| ());
        assert!(!endgames.contains(&rules.start(Side::Light)), "{text}");
        assert_eq!(spent, Duration::ZERO);
    }
}

#[test]
fn they_are_read_as_they_were_written() {
    let rules = rules("finkel,pieces=2,dice=d6");
    let solved = endgames(&rules, AMPLE);
    let bytes = written(&solved);
    let followed = [&bytes[..], b"more"].concat();
    let mut rest = &followed[..];
    let read = Endgames::read(&mut rest, &rules).unwrap();
    assert_eq!(rest, b"more");
    assert!(written(&read) == bytes);
    let position = rules.parse_position("0:3,9:0/0:6:1 D").unwrap();
    assert_eq!(read.chance(&position), solved.chance(&position));

    for length in (0..bytes.len()).step_by(499) {
        assert!(Endgames::read(&mut &bytes[..length], &rules).is_none());
    }
    for counts in [[0, 0], [1, 2], [3, 1], [255, 255]] {
        let damaged = [&[1], &counts[..], &bytes[3..]].concat();
        assert!(Endgames::read(&mut &damaged[..], &rules).is_none());
    }
}
