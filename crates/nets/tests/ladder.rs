//! The levels, each against the one below.

use ur_engine::playout::{GameRng, play_within, throw_limit};
use ur_engine::{Basis, BotResources, Exact, LearnedNet, Resources, Strategy};
use ur_protocol::Bot;
use ur_rules::{BySide, RuleSet, Rules, Side};

const LEVELS: [Bot; 4] = [Bot::Novice, Bot::Casual, Bot::Strong, Bot::EXPERT];

fn with_resources(rules: &Rules, check: impl Fn(Resources)) {
    let basis = Basis::of(Bot::Master, rules);
    let table =
        (basis == Some(Basis::Table)).then(|| ur_solver::solve(rules, &mut |_| ()).unwrap());
    let learned = (basis == Some(Basis::Learned)).then(|| LearnedNet::learn(rules, &mut |_| ()));
    let net = ur_nets::net_for(rules);
    let resources = BotResources {
        table: table.as_ref().map(|table| table as &dyn Exact),
        net: net.as_deref(),
    };
    check(resources.with_learned(learned.as_ref()));
}

/// The first bot's share of wins, and the mean number of throws.
fn duel(rules: &Rules, resources: Resources, bots: [Bot; 2], games: u32) -> (f64, u32) {
    let [mut first, mut second] = bots.map(|bot| resources.strategy(bot, rules));
    let (mut wins, mut throws) = (0, 0);
    for game in 0..games {
        let side = Side::BOTH[game as usize % 2];
        let mut players: [&mut dyn Strategy; 2] = [&mut *first, &mut *second];
        players.rotate_left(side as usize);
        let rng = GameRng::new(1, (game / 2).into());
        let (end, length) = play_within(throw_limit(rules), rules, BySide(players), rng, |_, _| ());
        wins += u32::from(end.winner() == Some(side));
        throws += length;
    }
    (f64::from(wins) / f64::from(games), throws / games)
}

/// The bar allows for the luck of so few games. `scripts/bench-ladder.js` plays more.
fn assert_is_ladder(rules: &Rules, resources: Resources) {
    for (&weaker, &stronger) in LEVELS.iter().zip(&LEVELS[1..]) {
        let (share, _) = duel(rules, resources, [stronger, weaker], 3000);
        assert!(share > 0.53, "{stronger} wins {share} under {rules}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for text in [
        "bell",
        "museum",
        "finkel,pieces=3,safe=no",
        "masters,path=murray,pieces=2",
    ] {
        let rules: Rules = text.parse().unwrap();
        with_resources(&rules, |resources| assert_is_ladder(&rules, resources));
    }
}

#[test]
fn each_level_beats_the_one_below_on_a_rough_net() {
    let rules: Rules = "finkel,path=murray,pieces=4".parse().unwrap();
    let net = LearnedNet::learn_within(2_000_000, &rules, &mut |_| ());
    let resources = BotResources::default().with_learned(Some(&net));
    let mut reports = 0;
    resources.prepare(Bot::Novice, &rules, &mut || reports += 1);
    assert!(reports >= LEVELS.len());
    assert_is_ladder(&rules, resources);
}

#[test]
fn no_level_stalls_against_itself() {
    for rules in RuleSet::all().map(Rules::from) {
        with_resources(&rules, |resources| {
            for level in LEVELS {
                let (_, throws) = duel(&rules, resources, [level; 2], 20);
                assert!(throws < 400, "{level} takes {throws} throws under {rules}");
            }
        });
    }
}

#[test]
fn no_level_stalls_on_a_path_that_doubles_back() {
    let rules: Rules = "finkel,path=murray,pieces=2".parse().unwrap();
    with_resources(&rules, |resources| {
        for level in LEVELS {
            let (_, throws) = duel(&rules, resources, [level; 2], 100);
            assert!(throws < 150, "{level} takes {throws} throws");
        }
    });
}
