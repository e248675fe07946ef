//! Everything in storage, out to one file and back.

use ur_record::Seed;

use super::describe;
use super::library::{PREFIX, read, short_id, write};
use super::place::CURRENT;
use super::storage::{self, HOUSE_RULES, STRATEGIES};
use crate::session::backup::Backup;
use crate::session::house_rules::HouseRules;
use crate::session::strategies::Strategies;

pub fn back_up() -> Result<String, String> {
    Ok(Backup {
        royal_ur_backup: storage::items()?
            .into_iter()
            .filter(|(key, _)| key != CURRENT)
            .collect(),
    }
    .to_json())
}

/// Adds what the backup has and this device lacks, and replaces nothing. Gives the number of games added.
pub fn restore(backup: Backup) -> Result<u64, String> {
    let (local, mut added) = (storage::local()?, 0);
    for (key, text) in backup.royal_ur_backup {
        if let Some(id) = key.strip_prefix(PREFIX) {
            // A game that differs from the one of its id gets an id from its content, so a second import adds nothing.
            let id = if read(id).is_none_or(|kept| kept == text) {
                id.to_owned()
            } else {
                short_id(&Seed::from_phrase(&text))
            };
            if read(&id).is_none() {
                write(&id, &text)
                    .map_err(|cause| format!("it stopped after {added} games ({cause})"))?;
                added += 1;
            }
        } else if let (true, Ok(offered)) = (key == HOUSE_RULES.key, HouseRules::from_json(&text)) {
            let mut kept = HOUSE_RULES.load(HouseRules::from_json)?.unwrap_or_default();
            kept.add_missing(offered);
            HOUSE_RULES.save(&kept.to_json())?;
        } else if let (true, Ok(offered)) = (key == STRATEGIES.key, Strategies::from_json(&text)) {
            let mut kept = STRATEGIES.load(Strategies::from_json)?.unwrap_or_default();
            offered
                .kept
                .into_iter()
                .for_each(|strategy| kept.add(strategy));
            STRATEGIES.save(&kept.to_json())?;
        } else if key.starts_with("ur.") && key != CURRENT && local.get_item(&key) == Ok(None) {
            local
                .set_item(&key, &text)
                .map_err(|error| describe(&error))?;
        }
    }
    Ok(added)
}
