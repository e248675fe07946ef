//! Stored JSON of earlier and later versions.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ur_record::versioned::{Format, FormatError};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Pause {
    millis: u64,
}

fn minutes_to_seconds(text: &str) -> Result<String, serde_json::Error> {
    let old: Value = serde_json::from_str(text)?;
    let minutes = u64::deserialize(&old["minutes"])?;
    Ok(json!({ "seconds": minutes * 60 }).to_string())
}

fn seconds_to_millis(text: &str) -> Result<String, serde_json::Error> {
    let old: Value = serde_json::from_str(text)?;
    let seconds = u64::deserialize(&old["seconds"])?;
    Ok(json!({ "millis": seconds * 1000 }).to_string())
}

const FORMAT: Format = Format::new(&[minutes_to_seconds, seconds_to_millis]);

#[test]
fn each_version_goes_through_the_migrations_that_came_after_it() {
    for json in [
        r#"{"version":1,"minutes":2}"#,
        r#"{"version":2,"seconds":120}"#,
        r#"{"version":3,"millis":120000}"#,
    ] {
        let pause: Pause = FORMAT.read(json).unwrap();
        assert_eq!(FORMAT.write(&pause), r#"{"version":3,"millis":120000}"#);
    }
}

#[test]
fn a_later_version_is_told_from_one_that_never_was() {
    let error_of = |json| FORMAT.read::<Pause>(json).unwrap_err();
    assert!(error_of(r#"{"version":4,"millis":1}"#).is_from_newer_version());
    assert!(!error_of(r#"{"version":0,"millis":1}"#).is_from_newer_version());
}

#[test]
fn damage_that_a_migration_meets_is_reported() {
    let error = FORMAT.read::<Pause>(r#"{"version":1,"minutes":"two"}"#);
    assert!(matches!(error, Err(FormatError::Damaged(_))));
}
