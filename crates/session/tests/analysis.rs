//! The analysis board's state.

use ur_rules::Rules;
use ur_session::analysis::Line;

fn line(rules: &str, position: &str) -> Line {
    let rules: Rules = rules.parse().unwrap();
    Line::new(rules, rules.parse_position(position).unwrap(), None)
}

fn under(rules: &str, mut line: Line) -> String {
    line.set_rules(rules.parse().unwrap());
    line.position().to_string()
}

#[test]
fn another_count_of_pieces_changes_only_those_that_wait() {
    let line = line("finkel", "3:2,7,10:1/4:3,9:1 D");
    assert_eq!(under("finkel,pieces=5", line), "1:2,7,10:1/2:3,9:1 D");
}

#[test]
fn with_too_few_pieces_the_furthest_stay() {
    let line = line("finkel", "3:2,7,10:1/4:3,9:1 D");
    assert_eq!(under("finkel,pieces=2", line), "0:7,10:0/0:3,9:0 D");
}

#[test]
fn a_stack_that_other_rules_forbid_leaves_one_piece() {
    let line = line("stacks", "4:6,6,6:0/6:3:0 L");
    assert_eq!(under("finkel", line), "6:6:0/6:3:0 L");
}

#[test]
fn clearing_the_board_loses_work_and_moving_one_piece_does_not() {
    let before = line("finkel", "5:2,7:0/6:3:0 L");
    assert!(line("finkel", "7::0/7::0 L").has_lost_work_of(&before));
    assert!(!line("finkel", "6:7:0/6:3:0 L").has_lost_work_of(&before));
}
