use ur_engine::BotResources;
use ur_experiments::{Kind, Plan, Score};
use ur_lab::{Batch, Experiment, Tally};

fn plan(kind: Kind, rules: &[&str], bots: &[&str]) -> Plan {
    let (rules, bots) = (
        rules.iter().map(|rules| rules.parse().unwrap()).collect(),
        bots.iter().map(|bot| bot.parse().unwrap()).collect(),
    );
    Plan {
        kind,
        rules,
        bots,
        seed: 3,
        is_detailed: true,
        ..Plan::default()
    }
    .checked()
    .unwrap()
}

fn scores(plan: &Plan, games: u64) -> Vec<Score> {
    (0..plan.arms())
        .map(|arm| {
            plan.play(
                &Batch {
                    arm,
                    games: 0..games,
                },
                BotResources::default(),
            )
        })
        .collect()
}

#[test]
fn neither_batches_nor_details_change_a_result() {
    for rules in ["finkel", "split,pieces=3", "jewels,pieces=3"] {
        let paired = Plan {
            is_paired: true,
            ..plan(Kind::Duel, &[rules], &["random", "random"])
        };
        let mut pieced = Score::default();
        [30..50, 0..2, 2..30].into_iter().for_each(|games| {
            pieced.absorb(&paired.play(&Batch { arm: 0, games }, BotResources::default()))
        });
        assert_eq!(pieced, scores(&paired, 50)[0]);
        let plain = &scores(
            &Plan {
                is_detailed: false,
                ..paired
            },
            50,
        )[0];
        assert_eq!(
            (&plain.lengths, plain.wins, plain.choices),
            (&pieced.lengths, pieced.wins, 0)
        );
    }
}

#[test]
fn the_measures_of_a_one_piece_game_follow_from_its_dice() {
    let compared = plan(
        Kind::Compare,
        &["finkel,pieces=1", "bell,pieces=2"],
        &["greedy", "random"],
    );
    let scores = scores(&compared, 3000);
    let (json, own) = (compared.report(&scores).json, &scores[0]);
    let figure = |set: usize, key: &str| json["rule_sets"][set][key].as_f64().unwrap();
    // With one piece a throw gives one move or a pass, so skill counts for nothing.
    assert_eq!(own.choices + own.passes.sum, own.lengths.sample.sum);
    assert!((figure(0, "stronger_wins") - 0.5).abs() < 0.035);
    // Every other pass is a 0, one throw in 16, or is at the safe rosette.
    let other_passes = (own.passes.sum - own.wasted.sum) as f64 / own.lengths.sample.sum as f64;
    assert!(
        (0.058..0.08).contains(&other_passes) && own.wasted.sum > 0,
        "{other_passes}"
    );
    assert_eq!(own.captured_on.iter().sum::<u64>(), own.captures.sum);
    assert!(figure(0, "fines") == 0.0 && figure(1, "fines") >= 2.0);
    assert!((0.1..0.5).contains(&figure(0, "comeback_share")));
    assert!(figure(1, "stronger_wins_best_of_five") > figure(1, "stronger_wins"));
}

#[test]
fn a_tournament_ranks_its_bots_and_a_recipe_plays_as_it_reads() {
    let league = plan(
        Kind::Tournament,
        &["finkel"],
        &[
            "random",
            "leader",
            "prefer:advance@Racer",
            "weigh:capture=5/rosette=3/safety=2/middle=3",
        ],
    );
    let json = league
        .report(&scores(
            &Plan {
                is_paired: true,
                ..league.clone()
            },
            200,
        ))
        .json;
    assert_eq!(
        (&json["wins"][1][2], &json["wins"][2][1]),
        (&100.into(), &100.into())
    );
    let elo = |bot: usize| json["elo"][bot].as_f64().unwrap();
    assert!(elo(0) < elo(1) && elo(1) < elo(3));
}

#[test]
fn a_report_of_no_games_has_no_stray_numbers() {
    for kind in [Kind::Duel, Kind::Tournament, Kind::Compare] {
        let unplayed = plan(kind, &["aseb"], &["greedy", "random"]);
        for games in [0, 1] {
            let report = unplayed.report(&scores(&unplayed, games));
            let text = report
                .figures
                .iter()
                .flat_map(|figure| {
                    [
                        figure.table.to_string(),
                        figure.svg.clone().unwrap_or_default(),
                    ]
                })
                .collect::<String>();
            assert!(
                !(text + &report.csv() + &report.summary.concat()).contains("NaN"),
                "{kind:?}"
            );
        }
    }
}
