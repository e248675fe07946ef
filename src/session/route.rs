//! The screen that the address after the `#` asks for.

use ur_protocol::Bot;
use ur_record::{BestOf, MatchConfig, Seat, Seed};
use ur_rules::{BySide, Excerpt, Rules};

use super::house_rules::NamedRules;
use super::plan::Plan;
use super::query::{Query, encoded, split_address};
use super::settings::Speed;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Annex(Annex),
    SetUp(Option<Box<NamedRules>>),
    /// Without a plan, the game in progress is resumed.
    Play {
        plan: Option<Box<Plan>>,
        speed: Option<Speed>,
    },
    /// A link that cannot be followed, and why.
    Broken(String),
}

/// Screens that are a download of their own, so that the first board does not wait for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Annex {
    Study,
    Camels,
}

/// The first part of a path, its title, and the annex that has it.
type Section = (&'static str, &'static str, Option<Annex>);

const SECTIONS: [Section; 9] = [
    ("new", "New game", None),
    ("play", "Play", None),
    ("learn", "Learn", Some(Annex::Study)),
    ("puzzles", "Puzzles", Some(Annex::Study)),
    ("analysis", "Analysis", Some(Annex::Study)),
    ("games", "My games", Some(Annex::Study)),
    ("game", "A shared game", Some(Annex::Study)),
    ("lab", "The Lab", Some(Annex::Study)),
    ("camels", "Camel Race", Some(Annex::Camels)),
];

fn section(path: &str) -> Option<&'static Section> {
    SECTIONS
        .iter()
        .find(|section| path.split('/').next() == Some(section.0))
}

/// What the tab, the history and a screen reader call an address.
pub fn title(hash: &str) -> String {
    let section = section(split_address(hash).0).map(|section| format!("{} · ", section.1));
    section.unwrap_or_default() + "The Royal Game of Ur"
}

impl Route {
    pub fn parse(hash: &str) -> Route {
        let (path, query) = split_address(hash);
        let route = match path {
            "" => Ok(Route::Home),
            "new" => set_up(&query),
            "play" => play(&query),
            _ => section(path)
                .and_then(|section| section.2)
                .map(Route::Annex)
                .ok_or_else(|| no_such_page(path)),
        };
        route.unwrap_or_else(Route::Broken)
    }
}

pub fn no_such_page(path: &str) -> String {
    format!("there is no page called {}", Excerpt::from(path))
}

/// The address that resumes the game in progress.
pub fn resume_link(speed: Option<Speed>) -> String {
    speed.map_or_else(
        || "#/play".to_owned(),
        |speed| format!("#/play?speed={}", speed.name()),
    )
}

/// The address that opens the set-up screen with these rules.
pub fn rules_link(rules: &Rules, name: Option<&str>) -> String {
    let name = name.map(|name| format!("&name={}", encoded(name)));
    format!("#/new?rules={rules}{}", name.unwrap_or_default())
}

fn set_up(query: &Query) -> Result<Route, String> {
    let name = query.name("name")?.unwrap_or_default();
    Ok(Route::SetUp(
        query
            .parsed("rules")?
            .map(|rules| Box::new(NamedRules { name, rules })),
    ))
}

fn play(query: &Query) -> Result<Route, String> {
    let speed = query.text("speed").map(|text| {
        let known = Speed::ALL
            .into_iter()
            .find(|speed| speed.name().eq_ignore_ascii_case(text));
        known.ok_or_else(|| {
            format!(
                "speed cannot be {}; choose slow, normal, fast or instant",
                Excerpt::from(text)
            )
        })
    });
    let starts_game = ["rules", "light", "dark", "position", "seed", "best_of"]
        .iter()
        .any(|key| query.text(key).is_some());
    Ok(Route::Play {
        plan: starts_game.then(|| plan(query).map(Box::new)).transpose()?,
        speed: speed.transpose()?,
    })
}

fn plan(query: &Query) -> Result<Plan, String> {
    let rules: Rules = query.parsed("rules")?.unwrap_or_default();
    let (light, dark) = (Seat::Human, Seat::Bot(Bot::Novice));
    let seats = BySide([
        query.parsed("light")?.unwrap_or(light),
        query.parsed("dark")?.unwrap_or(dark),
    ]);
    let (rules_name, best_of) = (
        query.name("name")?,
        query.parsed("best_of")?.unwrap_or(BestOf::ONE),
    );
    let names = BySide([query.name("light_name")?, query.name("dark_name")?]);
    let terms = MatchConfig {
        rules_name,
        best_of,
        names,
        ..MatchConfig::single_game(rules, seats)
    };
    Ok(Plan {
        terms,
        start: Some(query.start(&rules)?),
        seed: query.text("seed").map(Seed::from_phrase),
    })
}
