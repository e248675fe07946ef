use crate::{assert_refused, json, ur};

#[test]
fn a_review_adds_up_to_the_result() {
    let review = json(&[
        "review",
        "../files/tests/games/blitz-0.rgn",
        "--rules",
        "blitz",
        "--json",
    ]);
    let figure = |path: &str| review.pointer(path).unwrap().as_f64().unwrap();
    let sum =
        figure("/start") + figure("/light/luck") - figure("/dark/luck") - figure("/light/lost")
            + figure("/dark/lost");
    assert!(
        (sum - figure("/end")).abs() < 1e-9 && figure("/end").fract() == 0.0,
        "{sum}"
    );
    assert!((figure("/start") - 0.504).abs() < 0.003 && figure("/light/lost") > 0.0);
}

#[test]
fn a_review_names_an_error_and_says_where_its_figures_come_from() {
    let report = ur(
        &[
            "review",
            "../files/tests/games/finkel-3.rgn",
            "--rules",
            "finkel",
        ],
        "",
    );
    assert!(
        report.contains("Better is") && report.contains("Estimates, from the master."),
        "{report}"
    );
    assert_refused(&["review", "no-such-file"], "", "cannot read no-such-file");
}

#[test]
fn puzzles_follow_from_the_seed() {
    let puzzles = ur(&["puzzles", "--seed", "4"], "");
    assert_eq!(
        puzzles
            .lines()
            .map(|line| line.split('\t').next().unwrap())
            .collect::<Vec<_>>(),
        ["easy", "medium", "hard"]
    );
    assert_eq!(puzzles, ur(&["puzzles", "--seed", "4"], ""));
}
