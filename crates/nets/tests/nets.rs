//! The shipped nets against `sample.jsonl`, which `scripts/sample-exact.js` writes.

use std::collections::BTreeMap;

use serde_json::Value;
use ur_engine::net::{Net, NetError, nearest_net};
use ur_engine::playout::{GameRng, chance_lost, play_out};
use ur_engine::{BotResources, BotRng, Decision, Ranked, Strategy, seen_by, strategy};
use ur_nets::{file, net_for};
use ur_protocol::Bot;
use ur_rules::{BySide, Position, Preset, Rules, Side};

/// A position and a throw of the sample.
struct Case {
    rules: Rules,
    position: Position,
    throw: u8,
    /// The whole line, with the exact chances and the choice that were recorded.
    recorded: Value,
}

impl Case {
    fn best_move(&self, player: &mut dyn Strategy) -> Ranked {
        let decision = Decision {
            rules: &self.rules,
            position: &self.position,
            throw: self.throw,
        };
        player.rank(&decision, &mut BotRng::new(0))[0]
    }

    fn notation(&self, ranked: Ranked) -> String {
        self.rules
            .notation(&self.position, ranked.played)
            .to_string()
    }

    /// The mover's chance after each move, from the solved table.
    fn exact_chances(&self) -> BTreeMap<String, f64> {
        serde_json::from_value(self.recorded["exact"].clone()).unwrap()
    }
}

fn sample(preset: Preset) -> Vec<Case> {
    let rules = Rules::from(preset);
    let mut cases = Vec::new();
    for line in include_str!("sample.jsonl").lines() {
        let recorded: Value = serde_json::from_str(line).unwrap();
        if recorded["rules"] == preset.name() {
            let position = recorded["position"].as_str().unwrap();
            cases.push(Case {
                rules,
                position: rules.parse_position(position).unwrap(),
                throw: recorded["throw"].as_u64().unwrap() as u8,
                recorded,
            });
        }
    }
    assert_eq!(cases.len(), 40);
    cases
}

/// The rule sets that are small enough to solve, for which the sample has exact chances.
fn solved_presets() -> impl Iterator<Item = Preset> {
    Preset::ALL
        .into_iter()
        .filter(|preset| !preset.options().stacks)
}

fn master<'a>(rules: &Rules, net: Option<&'a Net>) -> Box<dyn Strategy + 'a> {
    strategy(Bot::Master, rules, BotResources { net, table: None })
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
    let sound = file(Preset::Bell);
    let refusal = |bytes: &[u8]| Net::from_bytes(bytes).err();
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
    for preset in solved_presets() {
        let rules = Rules::from(preset);
        let net = net_for(&rules).unwrap();
        let mut errors = Vec::new();
        for case in sample(preset) {
            for (notation, exact) in case.exact_chances() {
                let played = rules
                    .parse_move(&case.position, case.throw, &notation)
                    .unwrap();
                let after = rules.play(&case.position, case.throw, played);
                let estimate = seen_by(case.position.turn(), &after, net.chance(&after));
                errors.push((f64::from(estimate) - exact).abs());
            }
        }
        let mean = errors.iter().sum::<f64>() / errors.len() as f64;
        assert!(mean < 0.003, "{preset:?} is out by {mean}");
    }
}

#[test]
fn master_chooses_within_a_tenth_of_a_point_of_the_best_move() {
    for preset in solved_presets() {
        let rules = Rules::from(preset);
        let net = net_for(&rules);
        let mut master = master(&rules, net.as_deref());
        for case in sample(preset) {
            let chosen = case.notation(case.best_move(&mut *master));
            let exact = case.exact_chances();
            let best = exact.values().copied().fold(0.0, f64::max);
            let lost = best - exact[&chosen];
            assert!(lost < 0.001, "{chosen} loses {lost} in {}", case.recorded);
        }
    }
}

/// `tests/browser/worker.rs` holds the wasm build to the same sample.
#[test]
fn master_chooses_as_the_sample_says_to_the_last_bit() {
    for preset in Preset::ALL {
        let rules = Rules::from(preset);
        let net = net_for(&rules);
        let mut master = master(&rules, net.as_deref());
        for case in sample(preset) {
            let best = case.best_move(&mut *master);
            let estimate = case.recorded["estimate"].as_f64().unwrap() as f32;
            assert_eq!(case.notation(best), case.recorded["master"]);
            assert_eq!(best.chance, Some(estimate));
        }
    }
}

#[test]
fn each_level_loses_less_than_the_one_below() {
    let rules: Rules = "finkel,pieces=3".parse().unwrap();
    let table = ur_solver::solve(&rules, &mut |_| ()).unwrap();
    let net = net_for(&rules);
    let lost = [
        Bot::Novice,
        Bot::Casual,
        Bot::Strong,
        Bot::EXPERT,
        Bot::Master,
        Bot::Perfect,
    ]
    .map(|bot| {
        let resources = BotResources {
            net: net.as_deref(),
            table: (bot == Bot::Perfect).then_some(&table),
        };
        let mut player = strategy(bot, &rules, resources);
        let mut total = 0.0;
        for game in 0..40 {
            let (lost, _) = chance_lost(&rules, &table, &mut *player, GameRng::new(1, game), false);
            total += lost;
        }
        total / 40.0
    });
    assert!(
        lost[..5].is_sorted_by(|a, b| a > b) && lost[4] < 0.001 && lost[5] == 0.0,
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
        let mut master = master(&rules, net.as_deref());
        let mut greedy = strategy(Bot::Greedy, &rules, BotResources::default());
        let mut wins = 0;
        for game in 0..40 {
            let players = BySide([&mut *greedy, &mut *master]);
            let (winner, _) = play_out(&rules, players, GameRng::new(1, game), |_, _| ());
            if winner == Side::Dark {
                wins += 1;
            }
        }
        assert!(wins >= 25, "{name}: {wins}");
    }
}
