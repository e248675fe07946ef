//! Learns house rules, and keeps the latest nets in the user's cache folder for next time.

use std::cmp::Reverse;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use etcetera::{BaseStrategy, choose_base_strategy};
use ur_engine::LearnedNet;
use ur_rules::Rules;

use crate::machine::progress_bar;
use crate::new_file::NewFile;

const PROGRESS_STEPS: u64 = 1000;
/// Each takes up to 60 MB.
const MOST_KEPT: usize = 32;

/// A net that cannot be kept is still used, after a warning.
pub fn net_for(rules: &Rules) -> LearnedNet {
    let path = kept_path(rules);
    let kept = path.as_ref().ok().and_then(|path| fs::read(path).ok());
    if let Some(net) = kept.and_then(|bytes| LearnedNet::from_bytes(&bytes, rules)) {
        return net;
    }
    let net = learn(rules);
    if let Err(error) = path.and_then(|path| keep(&net, &path)) {
        eprintln!("warning: these rules will have to be learned again: {error:#}");
    }
    net
}

fn kept_path(rules: &Rules) -> Result<PathBuf> {
    let folder = choose_base_strategy()?.cache_dir().join("royal-ur");
    Ok(folder.join(LearnedNet::file_name(rules)))
}

fn learn(rules: &Rules) -> LearnedNet {
    let bar = progress_bar(PROGRESS_STEPS);
    bar.println(format!("Learning {rules}. This is needed only once."));
    LearnedNet::learn(rules, &mut |share| {
        bar.set_position((share * PROGRESS_STEPS as f32) as u64)
    })
}

fn keep(net: &LearnedNet, path: &Path) -> Result<()> {
    if let Some(folder) = path.parent() {
        // If this fails, so does the next step, with the file's name.
        let _ = fs::create_dir_all(folder);
        make_room(folder, path);
    }
    NewFile::prepare(path)?.write(|file| file.write_all(&net.to_bytes()))
}

/// Deletes the oldest nets, so that the `new` one will not be one too many.
fn make_room(folder: &Path, new: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut nets: Vec<_> = entries.map(|entry| entry.path()).collect();
    nets.retain(|path| path.extension() == new.extension() && path != new);
    nets.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|it| it.modified()).ok()));
    for outdated in nets.into_iter().skip(MOST_KEPT - 1) {
        // One that stays costs only space.
        let _ = fs::remove_file(outdated);
    }
}
