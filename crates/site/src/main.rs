//! Trunk's last step, which it runs from the top of the checkout.
//!
//! All that the page fetches goes into a folder named for its contents, so that a page only ever meets the files that
//! were built with it.

mod languages;
mod minify;
mod page;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// In order: where two rules weigh the same, the later one wins.
const STYLE_SHEETS: &[&str] = &[
    "base",
    "controls",
    "shell",
    "board",
    "play",
    "play-parts",
    "result",
    "moments",
    "face-to-face",
    "home",
    "pages",
    "new-game",
    "solving",
    "sharing",
    "distant",
    "coach",
    "tables",
    "lessons",
    "review",
    "games",
    "progress",
    "lab",
    "birds",
    "camels",
    "history",
    "teach",
    "print",
    "right-to-left",
];
/// It overrides all the others.
const LAST_STYLE_SHEET: &str = "forced-colours";
/// The drawings that every board, die and icon refers to.
const ARTWORK: [&str; 4] = ["inlay", "pieces", "icons", "levels"];

fn main() -> Result<()> {
    let staging = PathBuf::from(env::var("TRUNK_STAGING_DIR").context("this is run by Trunk")?);
    let is_served = Path::new(&env::var("TRUNK_DIST_DIR")?).ends_with("target/serve");

    let build = staging.join("build");
    gather(&staging, &build, is_served)?;
    for file in ["manifest.json", "relays.txt"] {
        fs::copy(Path::new("static").join(file), staging.join(file))?;
    }
    let template = fs::read_to_string(staging.join("index.html"))?;
    let template = page::trimmed(&template.replace("__ARTWORK__", &artwork()?), is_served);
    let index = languages::write(&template, &build)?;
    let service_worker = fs::read_to_string("static/service-worker.js")?;
    fs::write(staging.join("index.html"), &index)?;
    fs::write(staging.join("service-worker.js"), &service_worker)?;

    let name = format!("v{}", checksum(&staging)?);
    let mut files = files_in(&build)?;
    files.retain(|file| !file.ends_with(".txt"));
    fs::write(
        staging.join("service-worker.js"),
        service_worker.replace("__FILES__", &files.join(" ")),
    )?;
    let pages = files.iter().filter(|file| file.ends_with(".html"));
    let entry_points = ["index.html", "service-worker.js"].map(|file| staging.join(file));
    for path in pages.map(|file| build.join(file)).chain(entry_points) {
        let text = fs::read_to_string(&path)?;
        fs::write(path, text.replace("__BUILD__", &name))?;
    }
    fs::rename(build, staging.join(name))?;
    Ok(())
}

/// Fills `build` with Trunk's output, the scripts and the styles.
fn gather(staging: &Path, build: &Path, is_served: bool) -> Result<()> {
    fs::create_dir_all(build)?;
    for entry in fs::read_dir(staging)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.starts_with("ur-") || ["fonts", "nets", "pictures"].contains(&name.as_str()) {
            fs::rename(staging.join(&name), build.join(&name))?;
        }
    }

    for script in ["boot.js", "language.js", "translated-text.js"] {
        fs::copy(Path::new("static").join(script), build.join(script))?;
    }
    if is_served {
        // A cache would hide each change.
        fs::write(build.join("offline.js"), "export {};")?;
    } else {
        fs::copy("static/offline.js", build.join("offline.js"))?;
        for script in ["boot.js", "language.js", "offline.js", "ur-page.js"] {
            minify::script_file(&build.join(script))?;
        }
    }

    let mut styles = String::new();
    for sheet in STYLE_SHEETS.iter().copied().chain([LAST_STYLE_SHEET]) {
        styles += &fs::read_to_string(format!("static/styles/{sheet}.css")).context(sheet)?;
    }
    fs::write(build.join("page.css"), minify::styles(&styles))?;
    Ok(())
}

fn artwork() -> Result<String> {
    let read = |name| fs::read_to_string(format!("static/art/{name}.svg")).context(name);
    ARTWORK.into_iter().map(read).collect()
}

/// The path of each file below a folder, from that folder, in order.
fn files_in(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(folder)?;
            files.push(path.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(files)
}

fn checksum(folder: &Path) -> Result<u32> {
    let mut hasher = crc32fast::Hasher::new();
    for file in files_in(folder)? {
        hasher.update(&fs::read(folder.join(file))?);
    }
    Ok(hasher.finalize())
}
