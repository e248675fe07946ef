//! Nets that learn their rules on the spot, here with a small part of the usual work.

use ur_engine::playout::{GameRng, chance_lost};
use ur_engine::{Basis, BotResources, LearnedNet, Resources};
use ur_protocol::Bot;
use ur_rules::{Preset, RuleSet, Rules, Side};

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn learn(rules: &Rules, work: u64) -> LearnedNet {
    LearnedNet::learn_within(work, rules, &mut |_| ())
}

fn resources(net: &LearnedNet) -> Resources<'_> {
    BotResources::default().with_learned(Some(net))
}

fn assert_close_to_perfect(rules: &Rules, net: &LearnedNet) {
    let table = ur_solver::solve(rules, &mut |_| ()).unwrap();
    assert!((net.chance(&rules.start(Side::Light)) - table.start()).abs() < 0.01);

    let mut master = resources(net).strategy(Bot::Master, rules);
    let lost =
        (0..6).map(|game| chance_lost(rules, &table, &mut *master, GameRng::new(1, game), false).0);
    let mean = lost.sum::<f64>() / 6.0;
    assert!(mean < 0.003, "{mean}");
}

#[test]
fn the_master_is_close_to_perfect_where_a_net_has_learned_the_whole_game() {
    let rules = rules("finkel,pieces=3,dice=three,safe=no,capture=swap");
    let net = learn(&rules, 3_000_000);
    assert!(!net.is_solved(&rules.parse_position("0:14:2/0:14:2 L").unwrap()));
    assert_close_to_perfect(&rules, &net);
}

#[test]
fn the_master_is_close_to_perfect_where_a_net_has_learned_all_but_the_endgames() {
    let rules = rules("finkel,pieces=4,dice=three,capture=again,rosette=again-outer");
    let net = learn(&rules, 1_000_000);
    assert!(net.is_solved(&rules.parse_position("3::1/3::1 L").unwrap()));
    assert!(!net.is_solved(&rules.start(Side::Light)));
    assert_close_to_perfect(&rules, &net);
}

#[test]
fn a_small_game_is_solved_whole() {
    let rules = rules("blitz,path=murray,dice=three,pieces=2");
    let net = LearnedNet::learn(&rules, &mut |_| ());
    assert!(net.is_solved(&rules.start(Side::Light)));
    assert_close_to_perfect(&rules, &net);
}

#[test]
fn the_oddest_rules_can_be_learned_and_searched() {
    for text in [
        "finkel,dice=1",
        "finkel,dice=0:99/1",
        "finkel,pieces=9,path=murray,dice=d12,exact=no,stacks=yes",
        "finkel,pieces=9,path=murray,dice=d12,rosettes=A1/A2/A3/A4/A7/A8/B1/B2/B3/B5/B6/B8,safe=no",
        "jewels,capture=swap-again,blockades=yes,backward=yes",
        "split,path=skiriuk",
        "bell,pieces=9,path=aseb",
    ] {
        let rules = rules(text);
        let mut shares = Vec::new();
        let net = LearnedNet::learn_within(150_000, &rules, &mut |share| shares.push(share));
        assert!(shares.is_sorted() && shares.last() == Some(&1.0), "{text}");

        let resources = resources(&net);
        let mut player = resources.quick_strategy();
        let mut position = rules.start(Side::Light);
        let mut rng = ur_engine::BotRng::new(1);
        for turn in 0..40 {
            let throw = rng.throw(rules.any_dice());
            let decision = ur_engine::Decision {
                rules: &rules,
                position: &position,
                throw,
            };
            if turn % 10 == 9 {
                let ranked = resources
                    .strategy(Bot::Master, &rules)
                    .rank(&decision, &mut rng);
                assert_eq!(ranked.len(), decision.moves().len(), "{text}");
                let is_chance = |chance| (0.0..=1.0).contains(&chance);
                assert!(
                    ranked.iter().all(|it| it.chance.is_some_and(is_chance)),
                    "{text}"
                );
            }
            position = rules.play(&position, throw, player.choose(&decision, &mut rng));
        }
    }
}

#[test]
fn a_file_opens_only_whole_and_for_its_own_rules() {
    let own = rules("bell,dice=d6");
    let net = learn(&own, 10_000);
    let bytes = net.to_bytes();
    assert!(bytes.starts_with(b"URLEARNED 1\nbell,dice=d6\n"));
    let with_other_stakes = rules("bell,dice=d6,fine=3");
    assert_eq!(
        LearnedNet::file_name(&with_other_stakes),
        LearnedNet::file_name(&own)
    );
    assert_eq!(
        LearnedNet::from_bytes(&bytes, &with_other_stakes)
            .unwrap()
            .to_bytes(),
        bytes
    );

    assert!(LearnedNet::from_bytes(&bytes, &rules("bell,dice=d5")).is_none());
    for place in (0..bytes.len()).step_by(997) {
        let mut damaged = bytes.clone();
        damaged[place] ^= 1;
        assert!(LearnedNet::from_bytes(&damaged, &own).is_none());
        assert!(LearnedNet::from_bytes(&bytes[..place], &own).is_none());
    }
}

/// If this fails, raise the file's version, or kept nets would differ from new ones.
#[test]
fn learning_gives_the_sample_of_this_version() {
    let bytes = learn(&rules("finkel,dice=d6,pieces=4"), 100_000).to_bytes();
    assert!(bytes == include_bytes!("samples/v1.urlearned"));
}

#[test]
fn rules_are_learned_only_where_nothing_better_is_at_hand() {
    let basis = |bot, text| Basis::of(bot, &rules(text));
    let net_of = |preset| Some(Basis::Net(RuleSet::Preset(preset)));
    assert_eq!(basis(Bot::Master, "finkel"), net_of(Preset::Finkel));
    assert_eq!(
        basis(Bot::Casual, "bell,pieces=6,fine=2"),
        net_of(Preset::Bell)
    );
    assert_eq!(
        basis(Bot::Master, "finkel,pieces=4,safe=no"),
        Some(Basis::Table)
    );
    assert_eq!(basis(Bot::Master, "finkel,safe=no"), Some(Basis::Learned));
    assert_eq!(basis(Bot::EXPERT, "blitz,pieces=6"), Some(Basis::Learned));
    assert_eq!(basis(Bot::Novice, "finkel,pieces=6"), None);
    assert_eq!(basis(Bot::Novice, "finkel,dice=d6"), Some(Basis::Learned));
}
