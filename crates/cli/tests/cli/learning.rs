//! House rules that are too big to solve on the spot.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use ur_engine::LearnedNet;
use ur_rules::Rules;

use super::{empty_folder, json};

const RULES: &str = "finkel,pieces=3,dice=d4,safe=no";

#[test]
fn rules_are_learned_once_and_then_played_near_perfectly() {
    let rules: Rules = RULES.parse().unwrap();
    let cache = empty_folder("royal-ur");
    let kept = cache.join(LearnedNet::file_name(&rules));
    let table = empty_folder("learning").join("table");
    let table = table.to_str().unwrap();
    json(&["solve", "--rules", RULES, "--out", table, "--json"]);
    let lost = |options: &[&str]| {
        let common = [
            "measure",
            "--rules",
            RULES,
            "--table",
            table,
            "--games=6",
            "--json",
        ];
        json(&[&common, options].concat())["lost"].as_f64().unwrap()
    };
    assert_eq!(lost(&["--bot=master"]), 0.0);
    assert!(!kept.exists());

    let older = |age: u64| cache.join(format!("{age}.urlearned"));
    for age in 1..=40 {
        let modified = SystemTime::now() - Duration::from_secs(age);
        let file = File::create(older(age)).unwrap();
        file.set_modified(modified).unwrap();
    }
    let other = File::create(cache.join("other")).unwrap();
    other.set_modified(SystemTime::UNIX_EPOCH).unwrap();

    fs::write(&kept, "damaged").unwrap();
    assert!(lost(&["--bot=master", "--hide-table"]) < 0.003);
    assert!(LearnedNet::from_bytes(&fs::read(&kept).unwrap(), &rules).is_some());
    assert!(older(31).exists() && !older(32).exists() && cache.join("other").exists());

    // A net that has hardly learned shows that the kept file is the one in use.
    let usual = lost(&["--bot=expert"]);
    let untrained = LearnedNet::learn_within(0, &rules, &mut |_| ());
    fs::write(&kept, untrained.to_bytes()).unwrap();
    assert_ne!(lost(&["--bot=expert"]), usual);
}
