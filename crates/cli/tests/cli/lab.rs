use crate::{assert_refused, empty_folder, json, ur};

#[test]
fn plain_duels_match_the_reference_on_any_number_of_threads() {
    for (bots, expected) in [
        ("leader,random", 0.893),
        ("greedy,random", 0.947),
        ("greedy,leader", 0.636),
    ] {
        let duel = |threads| {
            json(&[
                "simulate",
                "--bots",
                bots,
                "--games",
                "5000",
                "--seed",
                "1",
                "--threads",
                threads,
                "--json",
            ])
        };
        let result = duel("1");
        assert_eq!(result, duel("3"));
        let share = result["wins"][0].as_f64().unwrap() / 5000.0;
        assert!(
            (share - expected).abs() < 3.5 * result["standard_error"].as_f64().unwrap(),
            "{bots}: {share}"
        );
    }
    let random = json(&[
        "simulate",
        "--bots",
        "random,random",
        "--games",
        "5000",
        "--json",
    ]);
    assert!(
        (random["mean_throws"].as_f64().unwrap() - 156.5).abs() < 1.0,
        "{random}"
    );
}

#[test]
fn a_pair_of_games_shares_its_dice() {
    let mirror = json(&[
        "simulate",
        "--bots",
        "cautious,cautious",
        "--games",
        "200",
        "--paired",
        "--json",
    ]);
    assert_eq!(mirror["wins"], serde_json::json!([100, 100]));
    assert_eq!(mirror["standard_error"], 0.0);
    assert_refused(&["simulate", "--bots", "greedy"], "", "two bots");
    assert_refused(
        &[
            "simulate",
            "--bots",
            "greedy,random",
            "--games",
            "3",
            "--paired",
        ],
        "",
        "even number",
    );
}

#[test]
fn a_loss_is_measured_with_its_standard_error() {
    let measure = |bot| {
        json(&[
            "measure",
            "--rules",
            "finkel,pieces=2",
            "--bot",
            bot,
            "--games",
            "200",
            "--json",
        ])
    };
    let [lost, error] =
        ["lost", "standard_error"].map(|key| measure("random")[key].as_f64().unwrap());
    assert!(
        lost > 0.05 && (0.001..lost / 10.0).contains(&error),
        "{lost} {error}"
    );
    assert_eq!(measure("perfect")["lost"], 0.0);
    assert_eq!(measure("perfect")["estimate_error"], 0.0);
    assert!(measure("random")["estimate_error"].is_null());
    assert_refused(&["measure", "--bot", "master"], "", "needs a table");
}

#[test]
fn a_tournament_and_a_comparison_give_json_csv_and_charts() {
    let league = json(&[
        "tournament",
        "--bots",
        "random,greedy,prefer:capture@=Mine",
        "--games",
        "50",
        "--json",
    ]);
    let wins = |winner: usize, loser: usize| league["wins"][winner][loser].as_u64().unwrap();
    assert_eq!(league["games"], 150);
    assert_eq!(wins(0, 1) + wins(1, 0), 50);
    let folder = empty_folder("charts");
    let csv = ur(
        &[
            "tournament",
            "--bots",
            "random,prefer:capture@=Mine",
            "--games",
            "50",
            "--csv",
            "--svg",
            folder.to_str().unwrap(),
        ],
        "",
    );
    assert!(
        csv.starts_with("table,row,column,value\r\n\"Ratings\",\"'=Mine\",\"Elo\","),
        "{csv}"
    );
    assert!(
        std::fs::read_to_string(folder.join("who-beats-whom.svg"))
            .unwrap()
            .starts_with("<svg xmlns")
    );

    let compare = |threads| {
        json(&[
            "compare",
            "--rules",
            "blitz",
            "finkel,pieces=2",
            "--bots",
            "casual,random",
            "--games",
            "200",
            "--threads",
            threads,
            "--json",
        ])
    };
    let compared = compare("1");
    assert_eq!(compared, compare("3"));
    assert_eq!(compared["rule_sets"][1]["rules"], "finkel,pieces=2");
    assert_refused(&["tournament", "--bots", "greedy"], "", "2 to 12 bots");
    assert_refused(
        &["compare", "--rules", "finkel", "--bots", "perfect,greedy"],
        "",
        "needs a table",
    );
}

#[test]
fn one_game_is_counted_in_the_singular() {
    for command in [
        "simulate --bots greedy,random",
        "tournament --bots greedy,random",
        "measure --bot greedy --rules finkel,pieces=1",
    ] {
        let args: Vec<_> = command.split(' ').chain(["--games", "1"]).collect();
        let report = ur(&args, "");
        assert!(report.contains(" 1 game"), "{report}");
        assert!(
            !report.contains("1 games") && !report.contains("NaN"),
            "{report}"
        );
    }
}

#[test]
fn a_number_may_have_its_thousands_set_apart() {
    let simulate = |games| {
        [
            "simulate",
            "--bots",
            "random,random",
            "--json",
            "--games",
            games,
        ]
    };
    assert_eq!(json(&simulate("1,000"))["games"], 1000);
    assert_refused(&simulate("2,5"), "", "it must be a whole number");
}

#[test]
fn bots_that_win_as_often_as_each_other_have_no_clear_difference() {
    let args = [
        "tournament",
        "--bots",
        "greedy@A,greedy@B",
        "--paired",
        "--games",
        "2",
    ];
    assert!(ur(&args, "").contains("There is no clear difference between"));
}

#[test]
fn a_game_that_will_not_end_is_stopped_and_counted_as_such() {
    let args = [
        "simulate",
        "--rules",
        "aseb,backward=yes,dice=d1",
        "--bots",
        "random,random",
        "--games",
        "10",
    ];
    let result = json(&[&args[..], &["--json"]].concat());
    let count = |value: &serde_json::Value| value.as_u64().unwrap();
    let stopped = count(&result["stopped"]);
    assert!(stopped > 0);
    assert_eq!(
        count(&result["wins"][0]) + count(&result["wins"][1]) + stopped,
        10
    );
    assert!(ur(&args, "").contains("reached the limit of 5,000 throws"));
}
