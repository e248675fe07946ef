#![cfg(not(target_arch = "wasm32"))]

use ur_files::{Transcript, open_text, write_json};
use ur_record::Seed;

/// 24 March 2021, at noon in UTC.
const NOON: u64 = 1_616_587_200;

fn with_tags(tags: &str) -> Transcript {
    let opened = open_text(&format!("[Rules finkel] {tags}"), None);
    opened.unwrap().transcript
}

fn assert_noon(tags: &str, is_local: bool) {
    let date = with_tags(tags).date().expect(tags).expect(tags);
    assert_eq!((date.seconds, date.is_local), (NOON, is_local), "{tags}");
}

#[test]
fn a_match_starts_at_its_files_start_time() {
    let transcript = with_tags(r#"[StartTime "2021-03-04T12:00:00.000Z"]"#);
    assert_eq!(transcript.to_match(Seed([0; 32])).started, 1_614_859_200);
    let json = write_json(&transcript).unwrap();
    let from_json = open_text(&json, None).unwrap().transcript;
    assert_eq!(from_json.to_match(Seed([0; 32])).started, 1_614_859_200);
}

#[test]
fn a_time_with_a_zone_is_that_moment() {
    for time in [
        "2021-03-24T12:00:00Z",
        "2021-03-24T12:00:00.123456789Z",
        "2021-03-24T12:00Z",
        "2021-03-24T17:30:00+05:30",
        "2021-03-24T07:00:00-0500",
        "2021-03-24T22:00:00.5+10:00[Australia/Brisbane]",
        "2021-03-24 12:00:00 UTC",
        "1616587200",
        "1616587200000",
    ] {
        assert_noon(&format!("[StartTime \"{time}\"]"), false);
    }
}

#[test]
fn a_day_or_a_time_with_no_zone_is_local() {
    for day in [
        "2021-03-24",
        "2021-03-24+10:00",
        "2021-03-24Z",
        "2021-03-24T12:00:00",
        "2021-03-24 12:00",
        "2021.03.24",
        "2021/3/24",
        "24.03.2021",
        "24/03/2021",
        "3/24/2021 12:00 PM",
        "24 March 2021",
        "Mar 24, 2021",
    ] {
        assert_noon(&format!("[date \"{day}\"]"), true);
    }
}

#[test]
fn a_time_and_a_zone_may_have_tags_of_their_own() {
    assert_noon("[Date 2021.03.24] [Time 14:00:00] [TimeZone +02:00]", false);
    assert_noon("[UTCDate 2021.03.24] [UTCTime 12:00:00]", false);
    assert_noon("[Date 2021.03.24] [Time after lunch]", true);
}

#[test]
fn the_start_is_preferred_to_the_end_if_it_is_clear() {
    assert_noon("[EndTime 2022-01-01] [StartTime 2021-03-24]", true);
    assert_noon("[StartTime soon] [EndTime 2021-03-24]", true);
}

#[test]
fn a_date_that_could_be_misread_is_not_guessed() {
    for day in [
        "03/04/2021",
        "24/03/21",
        "2021-02-30",
        "1969-07-20",
        "2021",
        "Monday",
    ] {
        let transcript = with_tags(&format!("[Date {day}]"));
        assert_eq!(transcript.date().expect_err(day).0.text(), day);
        assert_eq!(transcript.to_match(Seed([0; 32])).started, 0);
    }
}

#[test]
fn a_game_may_have_no_date() {
    for tags in ["", "[Date ????.??.??]", "[Date \"\"]"] {
        assert_eq!(with_tags(tags).date(), Ok(None));
    }
}

#[test]
fn a_date_is_written_as_royalur_java_writes_it() {
    let mut transcript = with_tags("[starttime 1999-01-01]");
    transcript.set_date(NOON);
    let tag = (
        "StartTime".to_owned(),
        "2021-03-24T12:00:00.000Z".to_owned(),
    );
    assert_eq!(transcript.tags, [tag]);
}
