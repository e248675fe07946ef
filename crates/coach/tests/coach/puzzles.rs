use ur_coach::Judge;
use ur_coach::puzzle::{CLEAR_LEAD, Difficulty, Puzzle};
use ur_engine::{BotResources, BotRng, Decision, Greedy, Strategy};
use ur_rules::Rules;

/// Gives `check` a judge that knows Finkel's rules from the net.
fn with_judge(check: impl FnOnce(&mut Judge)) {
    let rules = Rules::default();
    let net = ur_nets::net_for(&rules);
    let resources = BotResources {
        table: None,
        net: net.as_deref(),
    };
    check(&mut Judge::quick(&rules, resources));
}

/// One answer is clearly ahead, `judge` agrees with it, and greed misses it.
fn assert_sound(judge: &mut Judge, puzzle: &Puzzle) {
    let decision = Decision {
        rules: judge.rules(),
        position: &puzzle.position,
        throw: puzzle.throw,
    };
    assert_eq!(puzzle.moves.len(), decision.moves().len(), "{puzzle}");

    let (answer, chance) = puzzle.moves[0];
    let (_, second_chance) = puzzle.moves[1];
    assert!(chance - second_chance > CLEAR_LEAD - 2e-4, "{puzzle}");

    let (judged_best, _) = judge.rank(&puzzle.position, puzzle.throw)[0];
    assert_eq!(judged_best, answer, "{puzzle}");
    let greedy_choice = Greedy.choose(&decision, &mut BotRng::new(0));
    assert_ne!(greedy_choice, answer, "{puzzle}");
}

#[test]
fn every_shipped_line_is_read_and_written_back_unchanged() {
    let written: Vec<String> = Puzzle::shipped().map(|puzzle| puzzle.to_string()).collect();
    let lines: Vec<&str> = include_str!("../../puzzles.txt").lines().collect();
    assert_eq!(written, lines);
}

#[test]
fn every_shipped_puzzle_is_sound() {
    with_judge(|judge| {
        for puzzle in Puzzle::shipped() {
            assert_sound(judge, &puzzle);
        }
    });
}

#[test]
fn a_sound_puzzle_is_found_at_each_difficulty() {
    with_judge(|judge| {
        for difficulty in Difficulty::ALL {
            let puzzle = Puzzle::find(judge, difficulty, 9);
            assert_eq!(puzzle.difficulty, difficulty);
            assert_sound(judge, &puzzle);
        }
    });
}

#[test]
fn the_daily_puzzle_changes_each_day_and_comes_round_after_366() {
    let today = Puzzle::daily(20_000).unwrap();
    assert_ne!(Puzzle::daily(20_001).unwrap(), today);
    assert_eq!(Puzzle::daily(20_366).unwrap(), today);
}

#[test]
fn each_difficulty_has_two_hundred_numbered_puzzles() {
    for difficulty in Difficulty::ALL {
        let last = Puzzle::numbered(difficulty, 199).unwrap();
        assert_eq!(last.difficulty, difficulty);
        assert_eq!(Puzzle::numbered(difficulty, 200), None);
    }
}
