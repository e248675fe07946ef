use ur_coach::{Judge, Reason, rate_moves, reasons};
use ur_engine::{BotResources, Decision};
use ur_protocol::Risk;
use ur_rules::Rules;

#[test]
fn reasons_in_english_are_plain_words_and_numbers() {
    let rules = &Rules::default();
    for (position, throw, played, expected) in [
        (
            "0:8:6/0:9:6 L",
            3,
            "B4B7",
            "leaves the safe rosette; 38% to be hit",
        ),
        ("0:6:6/0:8:6 L", 2, "--", "nothing can move"),
        (
            "0:6:6/1::6 L",
            2,
            "B2B4",
            "throws again; takes the safe rosette",
        ),
        ("0:7:6/0:9:6 L", 2, "B3B5", "captures, costing Dark 9 steps"),
        (
            "0:9:6/0:7:6 D",
            2,
            "B3B5",
            "captures, costing Light 9 steps",
        ),
        (
            "0:11:6/0:9:6 L",
            2,
            "B7A8",
            "is out of reach for good; runs from a 38% risk",
        ),
        (
            "0:3,11:5/0:9:6 L",
            4,
            "A2B3",
            "leaves B7 open (38%); threatens B5 (56%)",
        ),
        ("0:14:6/0:13:6 L", 1, "A7A+", "finishes a piece; wins"),
        ("1::6/0:13:6 L", 1, "A@A4", "brings a piece on"),
        ("0:1:6/0:13:6 L", 1, "A4A3", "a quiet move"),
    ] {
        let position = &rules.parse_position(position).unwrap();
        let played = rules.parse_move(position, throw, played).unwrap();
        let decision = Decision {
            rules,
            position,
            throw,
        };
        assert_eq!(reasons(&decision, played), expected);
    }
}

#[test]
fn a_reason_carries_its_square_and_its_risk() {
    let rules = &Rules::default();
    let position = &rules.parse_position("0:3,11:5/0:9:6 L").unwrap();
    let throw = 4;
    let played = rules.parse_move(position, throw, "A2B3").unwrap();
    let ranking = rate_moves(
        &Decision {
            rules,
            position,
            throw,
        },
        &[(played, 0.5)],
    );
    let exposed = Reason::LeavesExposed {
        square: "B7".to_owned(),
        risk: Risk {
            step: 11,
            chance: 6.0 / 16.0,
            is_floor: false,
        },
    };
    assert_eq!(ranking.moves[0].reasons[0], exposed);
}

#[test]
fn a_move_is_found_in_its_ranking_with_what_it_gives_up() {
    let rules = &Rules::default();
    let position = &rules.parse_position("0:2,7:5/0:9:6 L").unwrap();
    let throw = 2;
    let best = rules.parse_move(position, throw, "B3B5").unwrap();
    let worse = rules.parse_move(position, throw, "A3A1").unwrap();
    let ranking = rate_moves(
        &Decision {
            rules,
            position,
            throw,
        },
        &[(best, 0.75), (worse, 0.5)],
    );
    let found = ranking.find(rules, position, worse).unwrap();
    assert_eq!(found.notation, "A3A1");
    assert_eq!(ranking.lost_by(found), 0.25);
}

#[test]
fn before_the_dice_are_thrown_every_throw_is_ranked() {
    let rules = Rules::default();
    let position = rules.parse_position("0:2,7:5/0:9:6 L").unwrap();
    let evaluation = Judge::quick(&rules, BotResources::default()).evaluate(&position, None, true);
    let throws: Vec<u8> = evaluation
        .rankings
        .iter()
        .map(|ranking| ranking.throw)
        .collect();
    assert_eq!(throws, [0, 1, 2, 3, 4]);
}

#[test]
fn the_english_analysis_names_the_side_that_is_captured() {
    let rules = Rules::default();
    let position = rules.parse_position("0:9:6/0:7:6 D").unwrap();
    let analysis = Judge::quick(&rules, BotResources::default()).analyse(&position, Some(2), true);
    assert_eq!(
        analysis.rankings[0].moves[0].reasons,
        "captures, costing Light 9 steps"
    );
}
