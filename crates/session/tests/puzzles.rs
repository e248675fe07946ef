//! A player's progress through the puzzles.

use ur_coach::puzzle::Difficulty;
use ur_session::puzzles::{
    DailyState, Miss, PuzzlePosition, PuzzleProgress, Repeats, Score, Series, Try,
};
use ur_session::stored::Stored;

const HARD: Series = Series::Level(Difficulty::Hard);

fn miss(puzzle: &str, lost: f32) -> Miss {
    Miss {
        puzzle: puzzle.to_owned(),
        lost,
    }
}

#[test]
fn format_1_is_migrated_to_format_2() {
    let migrated = PuzzleProgress::from_json(include_str!("samples/puzzles-v1.json")).unwrap();
    let sample = include_str!("samples/puzzles-v2.json").trim();
    assert_eq!(migrated.to_json(), sample);
    assert_eq!(PuzzleProgress::from_json(sample).unwrap(), migrated);
    assert_eq!(
        migrated.score(HARD),
        Score {
            tried: 2,
            solved: 1
        }
    );
    assert_eq!(migrated.daily.on(9).streak, 2);
}

#[test]
fn only_the_first_try_counts_and_moves_the_rating() {
    let mut progress = PuzzleProgress::default();
    progress.record_numbered(HARD, 0, 1200, Try::Wrong);
    progress.record_numbered(HARD, 0, 1200, Try::Right);
    assert_eq!(progress.rating, 1184);
    progress.record_numbered(HARD, 1, 1584, Try::Right);
    assert_eq!(progress.rating, 1213);
    assert_eq!(
        progress.score(HARD),
        Score {
            tried: 2,
            solved: 1
        }
    );
}

#[test]
fn a_solved_daily_puzzle_stays_solved_and_a_missed_day_ends_the_streak() {
    let mut progress = PuzzleProgress::default();
    for (day, attempt) in [(7, Try::Right), (8, Try::Right), (8, Try::Wrong)] {
        progress.record_daily(day, 1200, attempt);
    }
    assert_eq!(progress.daily.on(8).state, DailyState::Solved);
    assert_eq!(progress.daily.on(9).state, DailyState::Open);
    assert_eq!(
        [8, 9, 10].map(|day| progress.daily.on(day).streak),
        [2, 2, 0]
    );
}

#[test]
fn a_second_try_solves_the_daily_puzzle_but_ends_the_streak() {
    let mut progress = PuzzleProgress::default();
    for (day, attempt) in [(7, Try::Right), (8, Try::Wrong), (8, Try::Right)] {
        progress.record_daily(day, 1200, attempt);
    }
    let daily = progress.daily;
    assert_eq!(
        (daily.state, daily.tries, daily.streak),
        (DailyState::Solved, 2, 0)
    );
}

#[test]
fn a_clock_that_was_far_ahead_does_not_lock_the_daily_puzzle() {
    let mut progress = PuzzleProgress::default();
    progress.record_daily(9000, 1200, Try::Right);
    progress.record_daily(20, 1200, Try::Right);
    assert_eq!(progress.daily.on(20).state, DailyState::Solved);
}

#[test]
fn mistakes_are_due_worst_first_and_each_only_once() {
    let recent = vec![
        miss("a", 0.04),
        miss("b", 0.09),
        miss("a", 0.04),
        miss("c", 0.05),
    ];
    let due = Repeats::default().due(recent, 0);
    assert_eq!(due, [miss("b", 0.09), miss("c", 0.05), miss("a", 0.04)]);
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_learnt() {
    let mut repeats = Repeats::default();
    let mut days_due = Vec::new();
    for day in 0..400 {
        for due in repeats.due(vec![miss("a", 0.04)], day) {
            days_due.push(day);
            repeats.record(&due, Try::Right, day);
        }
    }
    assert_eq!(days_due, [0, 1, 4, 11, 27, 62]);
}

#[test]
fn a_wrong_answer_keeps_a_mistake_due_and_starts_it_again() {
    let mut repeats = Repeats::default();
    let mistake = miss("a", 0.04);
    repeats.record(&mistake, Try::Right, 0);
    repeats.record(&mistake, Try::GivenUp, 1);
    assert_eq!(repeats.due(Vec::new(), 1).len(), 1);
    repeats.record(&mistake, Try::Right, 1);
    assert_eq!(repeats.days_to_next(1), Some(1));
}

#[test]
fn a_position_is_read_only_if_it_has_a_choice_of_move() {
    let text = "finkel 6:5:0/6:7:0 L 2";
    assert_eq!(PuzzlePosition::parse(text).unwrap().to_string(), text);
    for bad in [
        "finkel 7::0/7::0 L 2",
        "finkel 6:5:0/6:7:0 L 9",
        "finkel",
        "",
    ] {
        assert_eq!(PuzzlePosition::parse(bad), None, "{bad}");
    }
}

#[test]
fn a_backup_adds_its_stars_and_replaces_none() {
    let mut own = PuzzleProgress::default();
    let mut backup = PuzzleProgress::default();
    own.toggle_star("a");
    backup.toggle_star("a");
    backup.toggle_star("b");
    own.merge(backup);
    assert_eq!(own.starred, ["a", "b"]);
}
