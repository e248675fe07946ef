use ur_coach::puzzle::{CLEAR_LEAD, Difficulty, Puzzle};
use ur_coach::review::{Appraisal, Ledger, matching_level};
use ur_coach::{Judge, reasons, risks};
use ur_engine::{BotResources, BotRng, Decision, Greedy, Random, Strategy, seen_by, strategy};
use ur_protocol::Bot;
use ur_rules::{Move, Position, Rules, Side, Step};

/// Each turn of a seeded game: the position, the throw and the move.
fn game(rules: &Rules, player: &mut dyn Strategy, seed: u64) -> Vec<(Position, u8, Move)> {
    let (mut whim, mut position, mut turns) = (
        BotRng::new(seed),
        rules.start(Side::BOTH[seed as usize % 2]),
        Vec::new(),
    );
    while position.winner().is_none() {
        let throw = whim.throw(rules.dice());
        let played = player.choose(
            &Decision {
                rules,
                position: &position,
                throw,
            },
            &mut whim,
        );
        turns.push((position, throw, played));
        position = rules.play(&position, throw, played);
    }
    turns
}

fn review(judge: &mut Judge, turns: &[(Position, u8, Move)], resigned: Option<Side>) -> Ledger {
    let appraisals: Vec<Appraisal> = turns
        .iter()
        .map(|(position, throw, played)| judge.appraise(position, *throw, *played))
        .collect();
    Ledger::new(
        judge.light_chance(&turns[0].0),
        turns.iter().map(|turn| turn.0.turn()).zip(&appraisals),
        resigned,
    )
}

fn assert_adds_up(ledger: &Ledger) {
    let [light, dark] = ledger.accounts.0;
    let sum = ledger.start + light.luck - dark.luck - (light.lost + light.resigned)
        + (dark.lost + dark.resigned);
    assert!((sum - ledger.end).abs() < 1e-12, "{ledger:?}");
}

/// Every way that the next so many throws can fall, with no memory and no short cuts.
fn enumerated(rules: &Rules, position: &Position, prey: Step, throws: u8) -> f32 {
    let hunter = position.turn();
    let worth = |after: Position| match after.pieces(hunter.other()).count(prey) {
        0 => 1.0,
        _ if throws > 1 && after.turn() == hunter && after.winner().is_none() => {
            enumerated(rules, &after, prey, throws - 1)
        }
        _ => 0.0,
    };
    let best = |throw| {
        rules
            .moves(position, throw)
            .iter()
            .map(|&played| worth(rules.play(position, throw, played)))
            .fold(0.0, f32::max)
    };
    rules
        .dice()
        .outcomes()
        .map(|outcome| outcome.chance * best(outcome.throw))
        .sum()
}

#[test]
fn capture_odds_equal_plain_enumeration() {
    // Bell's dice can go on for ever, so there the enumeration leaves out what (5/8)^8 bounds.
    for (rules, throws, tolerance) in [
        ("finkel,pieces=3", 12, 1e-6),
        ("blitz,pieces=3", 14, 1e-6),
        ("stacks,pieces=3", 12, 1e-6),
        ("split,pieces=2", 8, 1e-6),
        ("finkel,path=murray,pieces=2", 16, 1e-6),
        ("aseb,rosette=enter,pieces=3", 2, 1e-6),
        ("bell,pieces=2", 8, 0.024),
    ] {
        let (rules, mut at_risk): (Rules, _) = (rules.parse().unwrap(), 0);
        for (position, ..) in game(&rules, &mut Random, 3).into_iter().step_by(3).take(60) {
            let (side, found) = (
                position.turn().other(),
                risks(&rules, &position, position.turn().other()),
            );
            for step in position.pieces(side).on_board() {
                let chance = found
                    .iter()
                    .find(|risk| risk.step == step)
                    .map_or(0.0, |risk| risk.chance);
                let excess = chance - enumerated(&rules, &position, step, throws);
                assert!(
                    (-1e-6..tolerance).contains(&excess),
                    "{rules} {position} step {step}: {excess}"
                );
            }
            at_risk += found.len();
        }
        assert!(at_risk > 0, "{rules}");
    }
}

#[test]
fn an_extra_throw_counts() {
    // A 2 hits at once; a 1 reaches the rosette, and then a 1 hits.
    let rules = Rules::default();
    let position = rules.parse_position("0:9:6/0:7:6 L").unwrap();
    assert_eq!(
        risks(&rules, &position, Side::Light)[0].chance,
        6.0 / 16.0 + 4.0 / 16.0 * 4.0 / 16.0
    );
}

#[test]
fn a_turn_too_long_to_follow_gives_a_floor() {
    let rules: Rules = "bell,path=murray,stacks=yes".parse().unwrap();
    let far = rules.parse_position("6:15:0/0:1,1,2,2,3,3,4:0 D").unwrap();
    assert!(
        risks(&rules, &far, Side::Light)
            .iter()
            .any(|risk| risk.is_floor && risk.chance > 0.0)
    );
}

#[test]
fn the_ledger_equals_plain_enumeration_of_the_table() {
    for rules in ["finkel,pieces=2", "bell,pieces=2", "split,pieces=2"] {
        let rules: Rules = rules.parse().unwrap();
        let table = ur_solver::solve(&rules, &mut |_| ()).unwrap();
        let turns = game(&rules, &mut Random, 5);
        let ledger = review(
            &mut Judge::new(
                &rules,
                BotResources {
                    table: Some(&table),
                    net: None,
                },
            ),
            &turns,
            None,
        );
        for ((position, throw, played), entry) in turns.iter().zip(&ledger.entries) {
            let worth = |played| {
                let after = rules.play(position, *throw, played);
                f64::from(seen_by(position.turn(), &after, table.chance(&after)))
            };
            let best = rules
                .moves(position, *throw)
                .into_iter()
                .map(worth)
                .fold(0.0, f64::max);
            assert!(
                (entry.luck - (best - f64::from(table.chance(position)))).abs() < 5e-5,
                "{rules} {position}"
            );
            assert!(
                (entry.lost - (best - worth(*played))).abs() < 1e-6,
                "{rules} {position}"
            );
        }
        assert_adds_up(&ledger);
        assert_eq!(
            ledger.end,
            f64::from(turns.last().unwrap().0.turn() == Side::Light)
        );
        assert!(ledger.accounts.0.iter().all(|account| account.lost > 0.0));
    }
}

#[test]
fn the_ledger_adds_up_with_estimates_and_with_a_resignation() {
    for rules in ["finkel", "finkel,path=skiriuk,pieces=3"] {
        let rules: Rules = rules.parse().unwrap();
        let (net, turns) = (ur_nets::net_for(&rules), game(&rules, &mut Greedy, 2));
        let mut judge = Judge::quick(
            &rules,
            BotResources {
                table: None,
                net: net.as_deref(),
            },
        );
        assert_adds_up(&review(&mut judge, &turns, None));
        let resigned = review(&mut judge, &turns[..30], Some(Side::Dark));
        assert_adds_up(&resigned);
        assert_eq!(resigned.end, 1.0);
    }
}

#[test]
fn a_perfect_game_has_no_errors() {
    let rules: Rules = "finkel,pieces=3".parse().unwrap();
    let table = ur_solver::solve(&rules, &mut |_| ()).unwrap();
    let aids = BotResources {
        table: Some(&table),
        net: None,
    };
    for seed in 0..5 {
        let ledger = review(
            &mut Judge::new(&rules, aids),
            &game(&rules, &mut *strategy(Bot::Perfect, &rules, aids), seed),
            None,
        );
        assert!(
            ledger
                .accounts
                .0
                .iter()
                .all(|account| account.lost == 0.0 && account.decisions > 0)
        );
        let dice = if ledger.end == 1.0 { "better" } else { "worse" };
        assert_eq!(
            ledger.verdict(Side::Light, "You"),
            format!("You played about as well and had {dice} dice.")
        );
    }
    assert_eq!(
        [0.0, 0.001, 0.004, 0.03].map(matching_level),
        [Bot::Master, Bot::Strong, Bot::Casual, Bot::Novice]
    );
}

#[test]
fn reasons_are_plain_words_and_numbers() {
    let rules = Rules::default();
    for (position, throw, played, expected) in [
        (
            "0:8:6/0:9:6 L",
            3,
            "B4B7",
            "leaves the safe rosette; 38% to be hit",
        ),
        ("0:6:6/0:8:6 L", 2, "--", "nothing can move"),
        (
            "0:6:6/1::6 L",
            2,
            "B2B4",
            "throws again; takes the safe rosette",
        ),
        ("0:7:6/0:9:6 L", 2, "B3B5", "captures, costing Dark 9 steps"),
        (
            "0:11:6/0:9:6 L",
            2,
            "B7A8",
            "is out of reach for good; runs from a 38% risk",
        ),
        (
            "0:3,11:5/0:9:6 L",
            4,
            "A2B3",
            "leaves B7 open (38%); threatens B5 (56%)",
        ),
    ] {
        let position = &rules.parse_position(position).unwrap();
        assert_eq!(
            reasons(
                &Decision {
                    rules: &rules,
                    position,
                    throw
                },
                rules.parse_move(position, throw, played).unwrap()
            ),
            expected
        );
    }
}

#[test]
fn every_shipped_puzzle_has_one_clear_answer_that_the_net_shares_and_greed_misses() {
    let (rules, puzzles) = (Rules::default(), Puzzle::shipped().collect::<Vec<_>>());
    let net = ur_nets::net_for(&rules);
    let mut judge = Judge::quick(
        &rules,
        BotResources {
            table: None,
            net: net.as_deref(),
        },
    );
    assert_eq!(
        puzzles.len(),
        include_str!("../puzzles.txt").lines().count()
    );
    let found = Difficulty::ALL.map(|difficulty| Puzzle::find(&mut judge, difficulty, 9));
    for Puzzle {
        position,
        throw,
        moves,
        ..
    } in puzzles.iter().chain(&found)
    {
        let decision = Decision {
            rules: &rules,
            position,
            throw: *throw,
        };
        assert!(
            moves[0].1 - moves[1].1 > CLEAR_LEAD - 2e-4 && moves.len() == decision.moves().len(),
            "{position}"
        );
        assert_ne!(
            Greedy.choose(&decision, &mut BotRng::new(0)),
            moves[0].0,
            "{position}"
        );
        assert_eq!(judge.rank(position, *throw)[0].0, moves[0].0, "{position}");
    }
    assert!(Puzzle::daily(20_000).is_some() && Puzzle::daily(20_000) != Puzzle::daily(20_001));
    assert!(
        Puzzle::numbered(Difficulty::Hard, 199).is_some()
            && Puzzle::numbered(Difficulty::Hard, 200).is_none()
    );
}
