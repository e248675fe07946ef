use std::cell::Cell;

use ur_engine::playout::{GameRng, play_out};
use ur_engine::{
    BotResources, BotRng, Decision, Effort, Evaluator, RaceEvaluator, Ranked, Search, Strategy,
};
use ur_protocol::Bot;
use ur_rules::{BySide, Position, Preset, Rules, Side};

fn strategy(bot: Bot, rules: &Rules) -> Box<dyn Strategy> {
    ur_engine::strategy(bot, rules, BotResources::default())
}

/// The share of games that the first bot wins, although the second always starts.
fn share_of_wins(rules: &Rules, bots: [Bot; 2], games: u64) -> f64 {
    let [mut first, mut second] = bots.map(|bot| strategy(bot, rules));
    let mut won = 0;
    for game in 0..games {
        let players = BySide([&mut *second, &mut *first]);
        let (winner, _) = play_out(rules, players, GameRng::new(1, game), |_, _| ());
        if winner == Side::Dark {
            won += 1;
        }
    }
    f64::from(won) / games as f64
}

fn choice(bot: Bot, rules: &str, position: &str, throw: u8) -> String {
    let rules: Rules = rules.parse().unwrap();
    let position = rules.parse_position(position).unwrap();
    let decision = Decision {
        rules: &rules,
        position: &position,
        throw,
    };
    let chosen = strategy(bot, &rules).choose(&decision, &mut BotRng::new(0));
    rules.notation(&position, chosen).to_string()
}

#[test]
fn greedy_takes_a_capture_then_a_rosette_then_the_furthest_piece() {
    assert_eq!(
        choice(Bot::Greedy, "finkel", "4:2,5,10:0/6:7:0 L", 2),
        "B1B3x"
    );
    assert_eq!(
        choice(Bot::Greedy, "finkel", "4:2,5,10:0/7::0 L", 2),
        "A3A1"
    );
    assert_eq!(
        choice(Bot::Greedy, "finkel", "4:1,5,10:0/7::0 L", 2),
        "B6B8"
    );
}

#[test]
fn leader_moves_its_furthest_piece() {
    assert_eq!(
        choice(Bot::Leader, "finkel", "4:2,5,10:0/6:7:0 L", 2),
        "B6B8"
    );
}

#[test]
fn cautious_runs_the_least_risk_and_then_sits_two_behind() {
    assert_eq!(
        choice(Bot::Cautious, "finkel", "5:4,9:0/6:3:0 L", 1),
        "B5B6"
    );
    assert_eq!(
        choice(Bot::Cautious, "finkel", "5:6,13:0/0:9:6 L", 1),
        "B2B3"
    );
}

#[test]
fn the_low_levels_err_as_people_do() {
    // Both leave the safe rosette: one to race, the other for a capture that is hardly worth it.
    assert_eq!(
        choice(Bot::Novice, "finkel", "0:1,8:5/5:5,7:0 L", 1),
        "B4B5"
    );
    assert_eq!(
        choice(Bot::Casual, "finkel", "5:1,8:0/4:5,7,9:0 L", 1),
        "B4B5x"
    );
}

#[test]
fn search_beats_greedy() {
    let share = share_of_wins(&Rules::default(), [Bot::Search(2), Bot::Greedy], 600);
    assert!(share > 0.56, "{share}");
}

#[test]
fn search_beats_random_under_every_rule_set() {
    for preset in Preset::ALL {
        let share = share_of_wins(&preset.into(), [Bot::Search(1), Bot::Random], 300);
        assert!(share > 0.56, "{preset:?}: {share}");
    }
}

#[test]
fn deep_search_finds_the_known_chance_of_the_last_race() {
    // With both last pieces on step 14, the side to throw wins 4/7. Passing hands that to the
    // opponent.
    let rules = Rules::default();
    let position = rules.parse_position("0:14:6/0:14:6 D").unwrap();
    let decision = Decision {
        rules: &rules,
        position: &position,
        throw: 2,
    };
    let ranked = strategy(Bot::Search(9), &rules).rank(&decision, &mut BotRng::new(0));
    assert!(
        (ranked[0].chance.unwrap() - 3.0 / 7.0).abs() < 0.005,
        "{ranked:?}"
    );
}

/// Counts the positions that it is asked about, and fails as soon as there are too many.
struct CountingEvaluator<'a> {
    count: &'a Cell<u32>,
    most: u32,
}

impl Evaluator for CountingEvaluator<'_> {
    fn chance(&mut self, rules: &Rules, position: &Position) -> f32 {
        self.count.set(self.count.get() + 1);
        assert!(
            self.count.get() <= self.most,
            "the search overran its budget"
        );
        RaceEvaluator.chance(rules, position)
    }
}

/// Ranks a throw with over a hundred moves, and gives the number of positions evaluated too.
fn search_the_widest_throw(effort: Effort) -> (Vec<Ranked>, u32) {
    let rules = Rules::from(Preset::Split);
    let position = rules
        .parse_position("0:1,2,3,5,7,9,10:0/1:1,2,4,6,11,13:0 L")
        .unwrap();
    let decision = Decision {
        rules: &rules,
        position: &position,
        throw: 4,
    };
    let count = Cell::new(0);
    // The budget is checked between positions, so the replies to the last one may go beyond it.
    let evaluator = CountingEvaluator {
        count: &count,
        most: effort.budget + 1000,
    };
    let ranked = Search::new(evaluator, effort).rank(&decision, &mut BotRng::new(0));
    assert_eq!(ranked.len(), decision.moves().len());
    (ranked, count.get())
}

#[test]
fn the_deepest_search_spends_its_budget_on_the_widest_throw_and_stops() {
    let effort = Effort::full_width(9);
    let (_, evaluated) = search_the_widest_throw(effort);
    assert!(evaluated.abs_diff(effort.budget) <= 1000, "{evaluated}");
}

#[test]
fn a_search_that_runs_out_of_budget_ranks_by_the_last_depth_that_it_finished() {
    let (one_deep, _) = search_the_widest_throw(Effort::full_width(1));
    let (two_deep, cost) = search_the_widest_throw(Effort::full_width(2));
    let (cut_short, _) = search_the_widest_throw(Effort {
        budget: 2 * cost,
        ..Effort::full_width(9)
    });
    assert_ne!(two_deep, one_deep);
    assert_eq!(cut_short, two_deep);
}
