#![cfg(not(target_arch = "wasm32"))]

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use ur_camels::Camel::{Blue, Green, Orange, White, Yellow};
use ur_camels::{
    Action, Bot, Camel, Die, Event, Leg, Pile, Pyramid, Race, Rules, Simulation, Tile,
};
use ur_lab::{Batch, Experiment, Tally};

fn race(track: &str, players: usize) -> Race {
    Race::new(Rules::Full, players, track.parse().unwrap(), 0).unwrap()
}

fn act(race: &mut Race, actions: &[Action]) {
    actions
        .iter()
        .for_each(|&action| race.act(action, |_| unreachable!(), |_| ()).unwrap());
}

fn roll(race: &mut Race, camel: Camel, pips: u8) -> String {
    race.act(Action::Roll, |_| Die { camel, pips }, |_| ())
        .unwrap();
    race.table().leg.track().to_string()
}

fn coins(race: &Race) -> Vec<u16> {
    race.table()
        .players
        .iter()
        .map(|player| player.coins)
        .collect()
}

fn tile(text: &str) -> Action {
    Action::Tile(text.parse().unwrap())
}

#[test]
fn the_odds_match_the_reference() {
    for (track, rolled, tiles, expected) in [
        (
            "3:blue,green 4:white 6:orange,yellow",
            "",
            "",
            "0.078258 0.194102 0.208436 0.089472 0.429733",
        ),
        (
            "12:white 13:blue,green 15:orange,yellow",
            "white,yellow",
            "-14",
            "0.111111 0.314815 0.000000 0.000000 0.574074",
        ),
    ] {
        assert_eq!(
            Leg::parse(track, rolled, tiles)
                .unwrap()
                .odds()
                .placings
                .first
                .map(|chance| format!("{chance:.6}"))
                .join(" "),
            expected
        );
    }
}

#[test]
fn each_die_left_makes_one_landing() {
    let odds = Leg::parse(
        "1:blue 5:green 9:orange,white,yellow",
        "orange,white,yellow",
        "",
    )
    .unwrap()
    .odds();
    assert_eq!(
        odds.landings[..9]
            .iter()
            .map(|landings| 3.0 * landings)
            .collect::<Vec<_>>(),
        [0., 0., 1., 1., 1., 0., 1., 1., 1.]
    );
}

#[test]
fn a_bad_track_is_refused_in_words() {
    let good = "1:blue,green 2:white 9:orange,yellow";
    for (track, rolled, tiles, cause) in [
        (
            "1:blue,green 2:white,blue 9:orange,yellow",
            "",
            "",
            "the blue camel is given twice",
        ),
        (
            "1:blue,green 9:orange,yellow",
            "",
            "",
            "the white camel is missing",
        ),
        (
            "1:blue,green 1:white 9:orange,yellow",
            "",
            "",
            "space 1 is given twice",
        ),
        ("17:blue", "", "", "\"17\" is not a space"),
        ("blue", "", "", "not a stack"),
        ("1:red", "", "", "no camel is called \"red\""),
        (good, "white,white", "", "twice"),
        (good, "", "+6,-5", "side by side, as on spaces 5 and 6"),
        (good, "", "+9", "both a camel and a tile"),
        (good, "", "-1", "space 1"),
        (good, "", "7", "not a tile"),
        (good, "", "+7,-7", "two tiles"),
    ] {
        let refusal = Leg::parse(track, rolled, tiles).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn stacks_are_carried_and_tiles_put_them_on_top_or_underneath() {
    let mut race = race("1:blue,green,white 4:orange 6:yellow", 3);
    act(&mut race, &[tile("-2"), tile("+5")]);
    assert_eq!(
        roll(&mut race, Green, 1),
        "1:green,white,blue 4:orange 6:yellow"
    );
    assert_eq!(
        roll(&mut race, White, 3),
        "1:green 4:orange,white,blue 6:yellow"
    );
    assert_eq!(
        roll(&mut race, Orange, 1),
        "1:green 6:yellow,orange,white,blue"
    );
    assert_eq!(coins(&race), [4, 4, 3]);
}

#[test]
fn the_leg_is_scored_and_then_the_race() {
    let mut race = race("1:blue 2:green 3:white 15:orange 16:yellow", 3);
    act(
        &mut race,
        &[
            Action::Slip(Yellow),
            Action::Slip(Yellow),
            Action::Slip(Blue),
            Action::Slip(Orange),
            Action::Bet(Pile::Winner, Orange),
            Action::Slip(Blue),
        ],
    );
    act(
        &mut race,
        &[
            Action::Bet(Pile::Winner, Yellow),
            Action::Bet(Pile::Winner, Yellow),
            Action::Slip(Blue),
            Action::Bet(Pile::Loser, Blue),
            Action::Slip(Green),
            Action::Slip(Green),
        ],
    );
    act(
        &mut race,
        &[
            Action::Slip(White),
            Action::Slip(White),
            Action::Bet(Pile::Loser, White),
        ],
    );
    assert!(race.revealed_bets().is_empty());
    roll(&mut race, Yellow, 1);
    assert_eq!(
        coins(&race),
        [3 + (5 + 1 - 1 + 1) + (8 + 8), 3 + (3 - 1 - 1) + (5 - 1), 0]
    );
}

#[test]
fn no_strategy_can_tell_what_another_has_bet_on() {
    for bot in Bot::ALL {
        let choices = Camel::ALL.map(|hidden| {
            let mut race = race("1:blue 2:green 3:white 9:orange 16:yellow", 2);
            act(&mut race, &[Action::Bet(Pile::Winner, hidden)]);
            bot.strategy().choose(race.view())
        });
        assert_eq!(choices, [choices[0]; 5]);
    }
}

#[test]
fn best_odds_takes_what_is_worth_most() {
    let mut sure = race("1:blue 2:green 3:white 9:orange 16:yellow", 2);
    assert_eq!(
        Bot::BestOdds.strategy().choose(sure.view()),
        Action::Bet(Pile::Winner, Yellow)
    );
    act(
        &mut sure,
        &[
            Action::Bet(Pile::Winner, Blue),
            Action::Bet(Pile::Winner, Yellow),
            Action::Bet(Pile::Winner, Green),
        ],
    );
    assert_eq!(
        Bot::BestOdds.strategy().choose(sure.view()),
        Action::Slip(Yellow)
    );
}

#[test]
fn shared_wins_add_up_and_batches_change_nothing() {
    let simulation = Simulation {
        rules: Rules::Full,
        players: Bot::ALL.into(),
        games: 12,
        seed: 5,
        rotates: true,
    };
    let play = |games| simulation.play(&Batch { arm: 0, games }).unwrap();
    let mut pieced = play(4..12);
    pieced.absorb(&play(0..4));
    assert_eq!(pieced, play(0..12));
    let json = simulation.report(&[pieced]).json;
    assert_eq!(
        json["wins"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|wins| wins.as_f64())
            .sum::<f64>(),
        12.0
    );
    assert!(json["mean_coins"][2].as_f64() > json["mean_coins"][0].as_f64());
}

fn any_action() -> impl Strategy<Value = Action> {
    let camel = || prop::sample::select(&Camel::ALL[..]);
    prop_oneof![
        3 => Just(Action::Roll),
        2 => camel().prop_map(Action::Slip),
        2 => (0..20_u8, any::<bool>()).prop_map(|(space, is_forward)| Action::Tile(Tile { space, is_forward })),
        1 => (prop::sample::select(&[Pile::Winner, Pile::Loser][..]), camel()).prop_map(|(pile, camel)| Action::Bet(pile, camel)),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(2500), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_race_keeps_its_invariants_and_ends(rules in prop::sample::select(&Rules::ALL[..]), players in 2..=8_usize, seed: u64, actions in prop::collection::vec(any_action(), 150)) {
        let mut pyramid = Pyramid::new(seed, 0);
        let mut race = Race::new(rules, players, pyramid.start(), seed).unwrap();
        let (mut purses, mut dice_out) = (vec![3; players], Vec::new());
        for action in actions.into_iter().chain([Action::Roll; 90]) {
            let before = race.clone();
            let acted = race.act(action, |leg| pyramid.draw(leg), |event| match event {
                Event::TilePaid { seat } => purses[seat] += 1,
                Event::Scored { seat, change } => purses[seat] += change,
                Event::Rolled { die, .. } => {
                    assert!(!dice_out.contains(&die.camel) && (1..=3).contains(&die.pips));
                    dice_out.push(die.camel);
                }
                Event::LegEnded { .. } => dice_out.clear(),
                _ => (),
            });
            let table = race.table();
            prop_assert_eq!(acted.is_err(), race == before);
            prop_assert!(acted.is_err() || table.turn == (before.table().turn + 1) % players);
            prop_assert!(rules == Rules::Full || table.leg.tiles().count() == 0);
            prop_assert_eq!(coins(&race).into_iter().map(i32::from).collect::<Vec<_>>(), purses.clone());
            prop_assert_eq!(table.leg.tiles().count(), table.players.iter().filter(|player| player.tile.is_some()).count());
            if !table.is_over() {
                // Reading it back checks every rule of stacks and tiles.
                let [track, rolled, tiles] = table.leg.texts();
                prop_assert_eq!(Leg::parse(&track, &rolled, &tiles), Ok(table.leg));
            }
            if dice_out.len() == 2 {
                let odds = table.leg.odds().placings;
                prop_assert!([odds.first, odds.second].iter().all(|chances| (chances.iter().sum::<f64>() - 1.0).abs() < 1e-12));
            }
        }
        prop_assert!(race.table().is_over());
    }

    #[test]
    fn any_text_is_read_or_refused(track in "([0-9]{1,3}:|blue|green|white|orange|yellow|[, é]){0,14}", tiles in "[-+,0-9−]{0,9}") {
        if let Ok(leg) = Leg::parse(&track, "", &tiles).or_else(|_| Leg::parse("1:blue,green,white,orange,yellow", "", &tiles)) {
            prop_assert!(leg.tiles().all(|tile| (2..=16).contains(&tile.space)));
        }
    }
}
