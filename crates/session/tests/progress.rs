//! Which games count, what they add up to, and what a game says along the way.

use ur_engine::{BotRng, Decision, Greedy, Strategy};
use ur_messages::GameSummary;
use ur_protocol::{Bot, Source};
use ur_record::{Match, Seed};
use ur_rules::{Event, Side};
use ur_session::first_game::current_tip;
use ur_session::library::Library;
use ur_session::link::{Linked, Query};
use ur_session::new_game::NewGame;
use ur_session::progress::{AssessedGame, Progress, misses, summary_from_json, summary_to_json};
use ur_session::remarks::{Occasion, Remark};
use ur_session::tips::{SeenTips, Tip};

const SAMPLE: &str = include_str!("samples/summary-v1.json");

fn start(query: &str) -> Match {
    let (_, query) = Query::split_address(&format!("?{query}"));
    NewGame::from_query(&query).unwrap().start(Seed([7; 32]))
}

fn play_turn(record: &mut Match) {
    let game = record.game_mut();
    let throw = game.throw().unwrap().throw();
    let decision = Decision {
        rules: game.rules(),
        position: game.position(),
        throw,
    };
    let played = Greedy.choose(&decision, &mut BotRng::new(0));
    game.play(played).unwrap();
}

fn assessed(record: &Match, source: Source) -> AssessedGame {
    let summary = GameSummary {
        source,
        ..summary_from_json(SAMPLE).unwrap()
    };
    AssessedGame::new("id", record, record.game(), summary)
}

#[test]
fn format_1_of_a_summary_opens() {
    let summary = summary_from_json(SAMPLE).unwrap();
    assert_eq!(summary_to_json(&summary), SAMPLE.trim());
    let games = [assessed(&start("rules=finkel"), Source::Table)];
    assert_eq!(
        Progress::new(&games)
            .quality()
            .rating()
            .unwrap()
            .value
            .round(),
        1400.0
    );
    assert_eq!(misses(&games)[0].puzzle, "finkel 6:5:0/6:7:0 L 2");
}

#[test]
fn only_an_unassisted_game_from_the_start_that_is_judged_well_counts() {
    let counts = |record: &Match, source| assessed(record, source).rated_side.is_some();
    assert!(counts(&start("rules=finkel"), Source::Master));
    assert!(counts(&start("rules=finkel,pieces=3"), Source::Table));
    assert!(!counts(&start("rules=finkel,pieces=5"), Source::Master));
    assert!(!counts(&start("position=0:14:6/7::0 L"), Source::Table));
    assert!(!counts(&start("dark=human"), Source::Table));
    let mut assisted = start("rules=finkel");
    assisted.game_mut().is_assisted = true;
    assert!(!counts(&assisted, Source::Table));
}

#[test]
fn a_win_from_a_set_up_position_or_with_help_beats_nobody() {
    let has_beaten = |query: &str, is_assisted| {
        let mut record = start(query);
        record.game_mut().is_assisted = is_assisted;
        record.game_mut().resign(Side::Dark).unwrap();
        Library::new([("id".to_owned(), record.to_json())]).has_beaten(Bot::Perfect)
    };
    assert!(has_beaten("dark=perfect", false));
    assert!(!has_beaten("dark=perfect", true));
    assert!(!has_beaten("dark=perfect&position=0:14:6/7::0 L", false));
    assert!(!has_beaten("dark=perfect&rules=finkel,pieces=1", false));
}

/// Each tip that a whole game shows, in order.
fn tips_shown(query: &str, seen: &SeenTips) -> Vec<Tip> {
    let mut record = start(query);
    let mut tips = Vec::new();
    while record.winner().is_none() {
        tips.extend(current_tip(record.config(), record.game(), seen));
        play_turn(&mut record);
    }
    tips.dedup();
    tips
}

#[test]
fn a_first_game_shows_each_tip_once_and_the_goal_first() {
    let tips = tips_shown("rules=finkel", &SeenTips::default());
    assert_eq!(tips[0], Tip::Goal);
    assert_eq!(tips.len(), Tip::OF_FIRST_GAME.len());
    assert!(Tip::OF_FIRST_GAME.iter().all(|tip| tips.contains(tip)));
}

#[test]
fn no_tip_is_repeated_or_given_under_rules_that_it_is_not_true_of() {
    let mut seen = SeenTips::default();
    assert_eq!(tips_shown("rules=blitz", &seen), []);
    seen.insert(Tip::Capture);
    assert!(!tips_shown("rules=finkel", &seen).contains(&Tip::Capture));
}

#[test]
fn an_opponent_greets_speaks_of_some_captures_and_has_a_last_word() {
    let mut record = start("dark=casual");
    let occasion =
        |record: &Match| Remark::of(record.config(), record.game()).map(|remark| remark.occasion);
    assert_eq!(occasion(&record), Some(Occasion::Start));
    let mut remarks = 0;
    while record.winner().is_none() {
        play_turn(&mut record);
        remarks += usize::from(matches!(
            occasion(&record),
            Some(Occasion::Captures | Occasion::IsCaptured)
        ));
    }
    let events = record.game().turns().iter().flat_map(|turn| &turn.events);
    let captures = events
        .filter(|event| matches!(event, Event::Captured { .. }))
        .count();
    assert!((1..captures).contains(&remarks), "{remarks} of {captures}");
    let has_won = record.winner() == Some(Side::Dark);
    assert_eq!(
        occasion(&record),
        Some(if has_won {
            Occasion::Wins
        } else {
            Occasion::Loses
        })
    );
}
