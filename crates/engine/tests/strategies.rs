use ur_engine::{Aids, Decision, Strategy, Whim};
use ur_protocol::Bot;
use ur_rules::{Preset, Rules, Side};

fn strategy(bot: Bot) -> Box<dyn Strategy> {
    ur_engine::strategy(bot, Aids::default()).unwrap()
}

/// The share of games that the first bot wins, with the starter alternating. Every move is checked.
fn share_of_wins(rules: &Rules, bots: [Bot; 2], games: usize) -> f64 {
    let (mut dice, mut whim, mut players) = (Whim::new(1), Whim::new(2), bots.map(strategy));
    let won = (0..games).filter(|game| {
        let mut position = rules.start(Side::BOTH[game % 2]);
        while position.winner().is_none() {
            let throw =
                rules.dice().throw_for(dice.below(1 << rules.dice().count()).count_ones() as u8);
            let decision = Decision { rules, position: &position, throw };
            let chosen = players[position.turn() as usize].choose(&decision, &mut whim);
            position = rules.try_play(&position, throw, chosen, |_| ()).unwrap();
        }
        position.winner() == Some(Side::Light)
    });
    won.count() as f64 / games as f64
}

fn choice(bot: Bot, rules: &str, position: &str, throw: u8) -> String {
    let rules: Rules = rules.parse().unwrap();
    let position = rules.parse_position(position).unwrap();
    let chosen = strategy(bot)
        .choose(&Decision { rules: &rules, position: &position, throw }, &mut Whim::new(0));
    rules.notation(&position, chosen).to_string()
}

#[test]
fn greedy_takes_a_capture_then_a_rosette_then_the_furthest_piece() {
    assert_eq!(choice(Bot::Greedy, "finkel", "4:2,5,10:0/6:7:0 L", 2), "B1B3x");
    assert_eq!(choice(Bot::Greedy, "finkel", "4:2,5,10:0/7::0 L", 2), "A3A1");
    assert_eq!(choice(Bot::Greedy, "finkel", "4:1,5,10:0/7::0 L", 2), "B6B8");
}

#[test]
fn greedy_beats_random_as_often_as_the_reference_says() {
    let share = share_of_wins(&Rules::default(), [Bot::Greedy, Bot::Random], 4000);
    assert!((share - 0.947).abs() < 0.012, "{share}");
}

#[test]
fn search_beats_greedy() {
    let share = share_of_wins(&Rules::default(), [Bot::Search(2), Bot::Greedy], 600);
    assert!(share > 0.56, "{share}");
}

#[test]
fn search_beats_random_under_every_rule_set() {
    for preset in Preset::ALL {
        let share = share_of_wins(&preset.into(), [Bot::Search(1), Bot::Random], 60);
        assert!(share > 0.6, "{preset:?}: {share}");
    }
}

#[test]
fn deep_search_finds_the_known_chance_of_the_last_race() {
    // With both last pieces on step 14, the side to throw wins 4/7. Passing hands that to the opponent.
    let rules = Rules::default();
    let position = rules.parse_position("0:14:6/0:14:6 D").unwrap();
    let ranked = strategy(Bot::Search(9))
        .rank(&Decision { rules: &rules, position: &position, throw: 2 }, &mut Whim::new(0));
    assert!((ranked[0].chance.unwrap() - 3.0 / 7.0).abs() < 0.005, "{ranked:?}");
}

#[test]
fn the_deepest_search_ends_on_the_widest_throw() {
    assert!(
        !choice(Bot::Search(9), "split", "0:1,2,3,5,7,9,10:0/1:1,2,4,6,11,13:0 L", 4).is_empty()
    );
}
