//! What must hold in any race, and for any text.
#![cfg(not(target_arch = "wasm32"))]

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use ur_camels::{Action, Camel, Event, Leg, Pile, Pyramid, Race, RaceState, Rules, Tile};

fn any_action() -> impl Strategy<Value = Action> {
    let camel = || select(&Camel::ALL[..]);
    let pile = select(&[Pile::Winner, Pile::Loser][..]);
    let tile = (0..20_u8, any::<bool>()).prop_map(|(space, is_forward)| Tile { space, is_forward });
    prop_oneof![
        3 => Just(Action::Roll),
        2 => camel().prop_map(Action::Slip),
        2 => tile.prop_map(Action::Tile),
        1 => (pile, camel()).prop_map(|(pile, camel)| Action::Bet(pile, camel)),
    ]
}

/// What a spectator knows from the events alone.
struct Spectator {
    coins: Vec<i32>,
    dice_out: Vec<Camel>,
}

impl Spectator {
    fn see(&mut self, event: Event) {
        match event {
            Event::TilePaid { seat } => self.coins[seat] += 1,
            Event::Scored { seat, change } => self.coins[seat] += change,
            Event::Rolled { die, .. } => {
                assert!(!self.dice_out.contains(&die.camel));
                assert!((1..=3).contains(&die.pips));
                self.dice_out.push(die.camel);
            }
            Event::LegEnded { .. } => self.dice_out.clear(),
            _ => (),
        }
    }
}

fn check_state(state: &RaceState, spectator: &Spectator) {
    let coins: Vec<i32> = state
        .players
        .iter()
        .map(|player| player.coins.into())
        .collect();
    assert_eq!(coins, spectator.coins);

    let tiles = state.leg.tiles().count();
    let owners = state.players.iter().filter(|player| player.tile.is_some());
    assert_eq!(tiles, owners.count());
    if state.rules == Rules::Basic {
        assert_eq!(tiles, 0);
    }
    if !state.is_over() {
        // Reading it back checks every rule of stacks and tiles.
        let [track, rolled, tiles] = state.leg.texts();
        assert_eq!(Leg::parse(&track, &rolled, &tiles), Ok(state.leg));
    }
    if spectator.dice_out.len() == 2 {
        let placings = state.leg.odds().placings;
        for chances in [placings.first, placings.second] {
            assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-12);
        }
    }
}

fn check_race(rules: Rules, players: usize, seed: u64, actions: Vec<Action>) {
    let mut pyramid = Pyramid::new(seed, 0);
    let mut race = Race::new(rules, players, pyramid.start(), seed).unwrap();
    let mut spectator = Spectator {
        coins: vec![3; players],
        dice_out: Vec::new(),
    };
    for action in actions.into_iter().chain([Action::Roll; 90]) {
        let before = race.clone();
        let result = race.act(
            action,
            |leg| pyramid.draw(leg),
            |event| spectator.see(event),
        );
        match result {
            Ok(()) => assert_eq!(race.state().turn, (before.state().turn + 1) % players),
            Err(_) => assert_eq!(race, before),
        }
        check_state(race.state(), &spectator);
    }
    assert!(race.state().is_over());
}

proptest! {
    #![proptest_config(Config {
        cases: 64,
        rng_seed: RngSeed::Fixed(2500),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_race_keeps_its_invariants_and_ends(
        rules in select(&Rules::ALL[..]),
        players in 2..=8_usize,
        seed: u64,
        actions in prop::collection::vec(any_action(), 150),
    ) {
        check_race(rules, players, seed, actions);
    }

    #[test]
    fn any_text_is_read_or_refused(
        track in "([0-9]{1,3}:|blue|green|white|orange|yellow|[, é]){0,14}",
        tiles in "[-+,0-9−]{0,9}",
    ) {
        for track in [track.as_str(), "1:blue,green,white,orange,yellow"] {
            if let Ok(leg) = Leg::parse(track, "", &tiles) {
                prop_assert!(leg.tiles().all(|tile| (2..=16).contains(&tile.space)));
            }
        }
    }
}
