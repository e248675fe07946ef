//! What a part gains, and why a player passes.

use ur_rules::{Gain, MoveBuilder, Obstacle, Part, PassReason, Rules, Step};

fn gains(rules: &str, position: &str, throw: u8, from: Step) -> Vec<Gain> {
    let rules: Rules = rules.parse().unwrap();
    let position = rules.parse_position(position).unwrap();
    let builder = MoveBuilder::new(&rules, &position, throw);
    let part = Part {
        from,
        to: rules.landing(from, throw),
        count: 1,
    };
    assert!(builder.offers().contains(&part));
    builder.gains(part).to_vec()
}

fn pass_reason(position: &str, throw: u8) -> PassReason {
    let rules = Rules::default();
    let position = rules.parse_position(position).unwrap();
    rules.pass_reason(&position, throw)
}

#[test]
fn an_ordinary_part_gains_nothing() {
    assert_eq!(gains("finkel", "7::0/7::0 L", 2, 0), []);
}

#[test]
fn landing_on_an_opposing_piece_gains_a_capture() {
    assert_eq!(gains("finkel", "6:4:0/6:6:0 L", 2, 4), [Gain::Capture]);
}

#[test]
fn reaching_the_goal_gains_a_finish() {
    assert_eq!(gains("finkel", "6:13:0/7::0 L", 2, 13), [Gain::Finish]);
}

#[test]
fn only_a_shared_rosette_counts_as_safe() {
    assert_eq!(gains("finkel", "7::0/7::0 L", 4, 0), [Gain::ThrowAgain]);
    assert_eq!(
        gains("finkel", "6:6:0/7::0 L", 2, 6),
        [Gain::ThrowAgain, Gain::Safe]
    );
}

#[test]
fn a_rosette_gains_what_the_rules_give_for_it() {
    assert_eq!(gains("bell", "6:3:0/7::0 L", 1, 3), [Gain::Fine]);
    assert_eq!(gains("jewels", "6:3:0/7::0 L", 1, 3), [Gain::FreeEntry]);
}

#[test]
fn a_throw_that_the_dice_give_anyway_is_no_gain() {
    assert_eq!(gains("bell", "6:1:0/7::0 L", 1, 1), []);
}

#[test]
fn a_throw_of_zero_is_its_own_reason_to_pass() {
    assert_eq!(pass_reason("7::0/7::0 L", 0), PassReason::ZeroThrow);
}

#[test]
fn an_obstacle_that_stops_every_piece_is_the_reason_to_pass() {
    assert_eq!(
        pass_reason("0:6:6/6:8:0 L", 2),
        PassReason::Blocked(Obstacle::SafeRosette)
    );
}

#[test]
fn different_obstacles_give_a_general_reason_to_pass() {
    assert_eq!(
        pass_reason("0:6,14:5/6:8:0 L", 2),
        PassReason::NoPieceFits { throw: 2 }
    );
}
