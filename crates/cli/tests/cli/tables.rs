use std::fs;

use serde_json::Value;

use crate::{assert_refused, empty_folder, json, ur};

#[test]
fn a_table_is_solved_written_and_played_from() {
    let folder = empty_folder("solve");
    let path = folder.join("two.urtable");
    let file = path.to_str().unwrap();
    let rules = "finkel,pieces=2";
    let solved = json(&[
        "solve",
        "--rules",
        rules,
        "--out",
        file,
        "--threads",
        "2",
        "--json",
    ]);
    assert!((solved["start"].as_f64().unwrap() - 0.518_572_907).abs() < 1e-5);
    assert!(fs::metadata(file).unwrap().len() < 2 * solved["positions"].as_u64().unwrap() + 64);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    let passed = json(&[
        "analyse",
        "--rules",
        rules,
        "--bot",
        "perfect",
        "--table",
        file,
        "--json",
        "0:14:1/0:14:1 D",
        "2",
    ]);
    assert!((passed["moves"][0]["chance"].as_f64().unwrap() - 3.0 / 7.0).abs() < 3e-5);
    assert!(
        ur(
            &[
                "play", "--rules", rules, "--light", "perfect", "--table", file
            ],
            ""
        )
        .contains("Game over")
    );

    assert_refused(
        &["analyse", "--bot", "perfect", "--table", file],
        "",
        "solved for finkel,pieces=2, not for finkel",
    );
    fs::write(file, &fs::read(file).unwrap()[..500]).unwrap();
    assert_refused(
        &["analyse", "--rules", rules, "--table", file],
        "",
        "it is cut off",
    );
}

#[test]
fn what_cannot_be_done_is_refused_before_any_solving() {
    let folder = empty_folder("refusals");
    assert_refused(
        &["solve", "--rules", "masters", "--memory", "100"],
        "",
        "with 3 pieces a side it would fit",
    );
    assert_refused(
        &["solve", "--rules", "split,path=murray"],
        "",
        "too big to solve",
    );
    assert_refused(
        &["solve", "--out", folder.join("missing/t").to_str().unwrap()],
        "",
        "cannot write",
    );
    assert_refused(
        &["solve", "--out", folder.to_str().unwrap()],
        "",
        "not a plain file",
    );
    assert_refused(&["solve", "--threads", "0"], "", "--threads");
    assert_refused(&["analyse", "--bot", "perfect"], "", "needs a table");
}

#[test]
fn any_bot_ranks_every_move_with_its_choice_first() {
    let ranked = |bot| {
        json(&[
            "analyse",
            "--rules",
            "finkel,pieces=2",
            "--bot",
            bot,
            "--json",
            "1:9:0/0:11:1 L",
            "2",
        ])["moves"]
            .clone()
    };
    for bot in ["greedy", "search:2", "perfect"] {
        let moves = ranked(bot);
        assert_eq!(
            [&moves[0]["move"], &moves[1]["move"], &moves[2]],
            [&Value::from("B5B7x"), &"A@A3".into(), &Value::Null]
        );
        assert_eq!(
            moves[0]["chance"].as_f64() > moves[1]["chance"].as_f64(),
            bot != "greedy"
        );
    }
}
