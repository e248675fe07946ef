use ur_files::{DiceCheck, LARGEST_FILE, Transcript, audit, open_text, write_json};
use ur_i18n::Localize;
use ur_messages::InexpressibleOption;
use ur_record::{Game, Roll, Seed};
use ur_rules::{Dice, Rules, Side};

use crate::wording;

const JSON: &str = include_str!("../../../files/tests/games/finkel-3.json");

fn new_game(rules: &str) -> Game {
    let rules: Rules = rules.parse().unwrap();
    Game::new(rules, rules.start(Side::Light), Seed::from_phrase("lapis"))
}

/// A game that Dark resigns after so many turns.
fn resigned_game(turns: usize) -> Game {
    let mut game = new_game("finkel");
    for _ in 0..turns {
        let throw = game.throw().unwrap().throw();
        let moves = game.rules().moves(game.position(), throw);
        game.play(moves[0]).unwrap();
    }
    game.resign(Side::Dark).unwrap();
    game
}

#[test]
fn bad_rgn_is_refused_with_the_place_and_the_cause() {
    let cases = [
        ("Dear diary", "There is no game in it."),
        (
            r#"[Rules "blitz"]"#,
            "The game was played under the rules “blitz”, not “finkel”.",
        ),
        (
            r#"[Rules "finkel,split=yes"]"#,
            "There is a problem on line 1. Split throws need stacks, because two pieces may end \
             on the same square.",
        ),
        (
            r#"[Position "6:5:0/6:5:0 L"]"#,
            "There is a problem on line 1. Both sides have a piece on B1.",
        ),
        (
            "[Event]",
            "There is a problem on line 1. A tag must be written like [Event \"Club final\"].",
        ),
        (
            "1. A@A4\n{so far\n",
            "There is a problem on line 2. A comment is never closed.",
        ),
        (
            "1. oops",
            "There is a problem on line 1. The text “oops” is not a move.",
        ),
        (
            "1. A@A4 / 7",
            "There is a problem on line 1. The number “7” is neither a move number, like “3.”, \
             nor a pass, like “0 --”.",
        ),
        (
            "1. A@A4 * A@A3",
            "There is a problem on line 1, at move 1. It is Dark’s turn, not Light’s.",
        ),
        (
            "1. B1B2",
            "There is a problem on line 1, at move 1. No throw lets Light play “B1B2” in the \
             position 7::0/7::0 L.",
        ),
        (
            "1. 1 -- / C@C4",
            "There is a problem on line 1, at move 1. A move is possible, so the player cannot \
             pass.",
        ),
        (
            r#"[Throw "9"]"#,
            "There is a problem on line 1. These dice cannot throw 9. They can throw 0, 1, 2, 3, \
             or 4.",
        ),
        (
            "[Throw 1]\n[Throw 2]",
            "There is a problem on line 2. The tag “Throw” is given twice, with different values.",
        ),
        ("1. A@A4\n1. A@A3", "The file holds 2 games, not one."),
        (
            r#"[Throw "two"]"#,
            "There is a problem on line 1. The Throw tag must be a number.",
        ),
        (
            r#"[Resigned "Ann"]"#,
            "There is a problem on line 1. The Resigned tag must be “Light” or “Dark”.",
        ),
    ];
    for (rgn, expected) in cases {
        assert_eq!(wording(open_text(rgn, Some(Rules::default()))), expected);
    }
}

#[test]
fn bad_json_is_refused_with_the_place_and_the_cause() {
    let cases = [
        (
            ":2,",
            ":two,",
            "The data is not valid JSON at line 1, column 22.",
        ),
        (
            ":2,",
            ":3,",
            "There is a problem in the file’s “notation_version”. The file is in version 3 of \
             the notation, but only versions 1 to 2 can be read.",
        ),
        (
            "four_binary",
            "d6",
            "There is a problem in the file’s “settings”. There are no dice called “d6”.",
        ),
        (
            r#""D":"#,
            r#""X":"#,
            "There is a problem in the file’s “initial_state”. Dark is missing from the \
             players.",
        ),
        (
            "{}",
            r#"{"A1":20}"#,
            "There is a problem in the file’s “initial_state”. One of Light’s pieces is not on \
             Light’s path.",
        ),
        (
            r#""turn":"L""#,
            r#""turn":"X""#,
            "There is a problem in the file’s “initial_state”. A side must be given as L or D.",
        ),
        (
            r#""roll":{"value":1},"#,
            "",
            "There is a problem at move 1. The throw is missing.",
        ),
        (
            r#","move":{"dest":1}"#,
            "",
            "There is a problem at move 1. The move is missing.",
        ),
        (
            r#""move""#,
            r#""jump""#,
            "There is a problem at move 1. There is no type of game state called “jump”.",
        ),
        (
            r#""dest":1"#,
            r#""dest":2"#,
            "There is a problem at move 1. A throw of 1 does not let Light move from step 0 to \
             step 2 in the position 7::0/7::0 L.",
        ),
    ];
    for (from, to, expected) in cases {
        let damaged = JSON.replacen(from, to, 1);
        assert_eq!(wording(open_text(&damaged, None)), expected);
    }
}

#[test]
fn a_bad_royalur_log_is_refused_with_the_place_and_the_cause() {
    let cases = [
        (
            "Board: \"?\"\nX: 1 e",
            "There is a problem on line 1. The text “?” is not the code of a board.",
        ),
        (
            "X: wins\nO: wins",
            "There is a problem on line 2. Light has won, not Dark.",
        ),
    ];
    for (log, expected) in cases {
        assert_eq!(wording(open_text(log, None)), expected);
    }
}

#[test]
fn an_unclear_date_is_quoted() {
    let opened = open_text("[Rules finkel] [Date 03/04/2021]", None).unwrap();
    assert_eq!(
        wording(opened.transcript.date()),
        "The date “03/04/2021” is not clear. A date should be written like 2021-03-24."
    );
}

#[test]
fn a_file_with_too_many_games_is_refused_with_the_limit() {
    assert_eq!(
        wording(open_text(&"1. A@A4\n".repeat(5001), None)),
        "The file holds more than 5,000 games, which is too many to open at once."
    );
}

#[test]
fn a_file_that_is_too_large_is_refused_with_the_limit() {
    let text = " ".repeat(LARGEST_FILE + 1);
    assert_eq!(
        wording(open_text(&text, None)),
        "The file is larger than 4 MB, which is too large to be a game."
    );
}

#[test]
fn the_rule_sets_that_fit_are_listed() {
    let text = wording(open_text("1. A@A3 / C@C2", None));
    let start = "The file does not name its rules, and its moves could be played under finkel, ";
    assert!(text.starts_with(start), "{text}");
}

#[test]
fn when_no_rule_set_fits_the_closest_is_named_with_its_failure() {
    assert_eq!(
        wording(open_text("1. B1B2", None)),
        "The file does not name its rules, and no rule set fits its moves. The closest is \
             “finkel”. There is a problem on line 1, at move 1. No throw lets Light play “B1B2” \
             in the position 7::0/7::0 L."
    );
}

#[test]
fn the_rule_that_json_cannot_hold_is_named() {
    let transcript = Transcript::from(&new_game("finkel,dice=three"));
    assert_eq!(
        wording(write_json(&transcript).map_err(InexpressibleOption::from)),
        "The JSON format cannot hold the rule “dice=three”. Save the game as RGN instead."
    );
}

#[test]
fn a_missing_or_bad_seed_fails_the_audit() {
    let cases = [
        (
            "Event",
            "Final",
            "The game has no Seed tag. A game’s seed is shown only when it ends.",
        ),
        (
            "Seed",
            "12",
            "The Seed tag must be 64 characters long, using only 0 to 9 and a to f.",
        ),
    ];
    for (name, value, expected) in cases {
        let mut transcript = Transcript::from(&new_game("finkel"));
        transcript.tags.push((name.to_owned(), value.to_owned()));
        assert_eq!(wording(audit(&transcript)), expected);
    }
}

#[test]
fn another_games_seed_fails_the_audit() {
    let mut transcript = Transcript::from(&new_game("finkel"));
    transcript.tags.push(("Seed".to_owned(), "0".repeat(64)));
    assert_eq!(
        wording(audit(&transcript)),
        "The seed does not match its fingerprint."
    );
}

#[test]
fn a_changed_throw_fails_the_audit() {
    // This seed gives Light two marks at first.
    let mut transcript = Transcript::from(&new_game("finkel"));
    transcript.tags = vec![("Seed".to_owned(), "0".repeat(64))];
    transcript.throw(3).unwrap();
    assert_eq!(
        wording(audit(&transcript)),
        "Light threw 3 at throw 1, but the seed gives 2."
    );
}

#[test]
fn an_unfinished_games_dice_are_fixed_but_not_yet_checked() {
    assert_eq!(
        DiceCheck::of(&new_game("finkel")).localize(),
        "Every throw is already fixed by a seed with this fingerprint. The seed is shown \
             when the game ends."
    );
}

#[test]
fn real_dice_cannot_be_checked() {
    let mut game = new_game("finkel");
    game.give(Roll::given(Dice::Four, 0).unwrap()).unwrap();
    assert_eq!(
        DiceCheck::of(&game).localize(),
        "This game has throws from real dice, a file or a link to an unfinished game. Those \
             throws cannot be checked."
    );
}

#[test]
fn a_finished_games_throws_are_counted() {
    let cases = [
        (0, "The game ended before any throw. If this"),
        (
            1,
            "Checked: 1 throw was made, and it follows from the seed. If this",
        ),
        (5, "Checked: all 5 throws follow from the seed. If this"),
    ];
    for (turns, start) in cases {
        let text = DiceCheck::of(&resigned_game(turns)).localize();
        assert!(text.starts_with(start), "{text}");
    }
}
