//! The shipped nets against `sample.jsonl`, which `scripts/sample-exact.js` writes.

use serde_json::Value;
use ur_engine::net::{Net, NetError, nearest_net};
use ur_engine::playout::{GameRng, chance_lost, play_out};
use ur_engine::{BotResources, BotRng, Decision, seen_by, strategy};
use ur_nets::{file, net_for};
use ur_protocol::Bot;
use ur_rules::{BySide, Preset, Rules, Side};

fn sample(preset: Preset) -> Vec<Value> {
    let cases = include_str!("sample.jsonl")
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let cases: Vec<_> = cases
        .filter(|case| case["rules"] == preset.name())
        .collect();
    assert_eq!(cases.len(), 40);
    cases
}

#[test]
fn each_rule_set_has_its_own_net_of_at_most_300_kilobytes() {
    for preset in Preset::ALL {
        assert_eq!(nearest_net(&preset.into()), Some(preset));
        assert!(
            file(preset).len() <= 300_000 && Net::from_bytes(file(preset)).is_ok(),
            "{preset:?}"
        );
    }
}

#[test]
fn a_damaged_net_is_refused() {
    let (sound, refusal) = (file(Preset::Bell), |bytes: &[u8]| {
        Net::from_bytes(bytes).err()
    });
    assert_eq!(refusal(b"<!doctype html>"), Some(NetError::NotANet));
    assert_eq!(refusal(b"URNET\n\x02\x00"), Some(NetError::Version(2)));
    for place in (6..sound.len()).step_by(9973) {
        let mut damaged = sound.to_vec();
        damaged[place] ^= 1;
        assert!(refusal(&sound[..place]).is_some() && refusal(&damaged).is_some());
    }
}

#[test]
fn the_fitted_nets_are_close_to_the_exact_chances() {
    for preset in Preset::ALL
        .into_iter()
        .filter(|preset| !preset.options().stacks)
    {
        let (rules, net, mut errors) = (
            Rules::from(preset),
            net_for(&preset.into()).unwrap(),
            Vec::new(),
        );
        for case in sample(preset) {
            let (position, throw) = (
                rules
                    .parse_position(case["position"].as_str().unwrap())
                    .unwrap(),
                case["throw"].as_u64().unwrap() as u8,
            );
            let exact = case["exact"].as_object().unwrap();
            for (notation, chance) in exact {
                let after = rules.play(
                    &position,
                    throw,
                    rules.parse_move(&position, throw, notation).unwrap(),
                );
                errors.push(
                    (f64::from(seen_by(position.turn(), &after, net.chance(&after)))
                        - chance.as_f64().unwrap())
                    .abs(),
                );
            }
            let best = exact.values().filter_map(Value::as_f64).fold(0.0, f64::max);
            assert!(
                best - exact[case["master"].as_str().unwrap()].as_f64().unwrap() < 0.001,
                "{case}"
            );
        }
        let mean = errors.iter().sum::<f64>() / errors.len() as f64;
        assert!(mean < 0.003, "{preset:?} is out by {mean}");
    }
}

/// `tests/browser/worker.rs` holds the wasm build to the same sample.
#[test]
fn master_chooses_as_the_sample_says_to_the_last_bit() {
    for preset in Preset::ALL {
        let (rules, net) = (Rules::from(preset), net_for(&preset.into()));
        let mut master = strategy(
            Bot::Master,
            &rules,
            BotResources {
                net: net.as_deref(),
                table: None,
            },
        );
        for case in sample(preset) {
            let position = rules
                .parse_position(case["position"].as_str().unwrap())
                .unwrap();
            let decision = Decision {
                rules: &rules,
                position: &position,
                throw: case["throw"].as_u64().unwrap() as u8,
            };
            let best = master.rank(&decision, &mut BotRng::new(0))[0];
            assert_eq!(
                rules.notation(&position, best.played).to_string(),
                case["master"]
            );
            assert_eq!(
                best.chance,
                case["estimate"].as_f64().map(|chance| chance as f32)
            );
        }
    }
}

#[test]
fn each_level_loses_less_than_the_one_below() {
    let rules: Rules = "finkel,pieces=3".parse().unwrap();
    let (table, net) = (
        ur_solver::solve(&rules, &mut |_| ()).unwrap(),
        net_for(&rules),
    );
    let lost = [
        Bot::Novice,
        Bot::Casual,
        Bot::Strong,
        Bot::Master,
        Bot::Perfect,
    ]
    .map(|bot| {
        let aids = BotResources {
            net: net.as_deref(),
            table: (bot == Bot::Perfect).then_some(&table),
        };
        let mut player = strategy(bot, &rules, aids);
        (0..40)
            .map(|game| chance_lost(&rules, &table, &mut *player, GameRng::new(1, game), false).0)
            .sum::<f64>()
            / 40.0
    });
    assert!(
        lost.is_sorted_by(|a, b| a > b) && lost[3] < 0.001 && lost[4] == 0.0,
        "{lost:?}"
    );
}

#[test]
fn master_beats_greedy_under_house_rules_with_a_borrowed_net_or_none() {
    for (name, borrowed) in [
        (
            "finkel,pieces=4,safe=no,capture=again",
            Some(Preset::Finkel),
        ),
        ("aseb,stacks=yes", None),
    ] {
        let rules: Rules = name.parse().unwrap();
        assert_eq!(nearest_net(&rules), borrowed);
        let net = net_for(&rules);
        let [mut master, mut greedy] = [Bot::Master, Bot::Greedy].map(|bot| {
            strategy(
                bot,
                &rules,
                BotResources {
                    net: net.as_deref(),
                    table: None,
                },
            )
        });
        let wins = (0..40).filter(|&game| {
            play_out(
                &rules,
                BySide([&mut *greedy, &mut *master]),
                GameRng::new(1, game),
                |_, _| (),
            )
            .0 == Side::Dark
        });
        assert!(wins.count() >= 25, "{name}");
    }
}
