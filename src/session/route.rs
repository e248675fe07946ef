//! The address after the `#`.

use std::fmt::Display;
use std::str::FromStr;

use ur_protocol::Bot;
use ur_record::{BestOf, Seat, Seed, Terms};
use ur_rules::{BySide, Excerpt, Position, Rules, Side};

use super::house_rules::{LONGEST_NAME, NamedRules};
use super::link::Shared;
use super::settings::Speed;
use super::setup::Plan;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Learn,
    Games,
    /// A kept game, by its id.
    Kept(String),
    Shared(Shared),
    SetUp(Option<Box<NamedRules>>),
    /// Without a plan, the game in progress is resumed.
    Play {
        plan: Option<Box<Plan>>,
        speed: Option<Speed>,
    },
    /// A link that cannot be followed, and why.
    Broken(String),
}

impl Route {
    pub fn parse(hash: &str) -> Route {
        let address = hash.trim_start_matches('#');
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let query = Query(form_urlencoded::parse(query.as_bytes()).into_owned().collect());
        let route = match path.trim_matches('/') {
            "" => Ok(Route::Home),
            "learn" => Ok(Route::Learn),
            "games" => Ok(Route::Games),
            kept if kept.starts_with("games/") => {
                Ok(Route::Kept(kept["games/".len()..].to_owned()))
            }
            "game" => Shared::new(query).map(Route::Shared),
            "new" => query.set_up(),
            "play" => query.play(),
            other => Err(format!("there is no page called {}", Excerpt::from(other))),
        };
        route.unwrap_or_else(Route::Broken)
    }
}

/// The address that resumes the game in progress.
pub fn resume_link(speed: Option<Speed>) -> String {
    speed.map_or_else(|| "#/play".to_owned(), |speed| format!("#/play?speed={}", speed.name()))
}

/// The address that opens the set-up screen with these rules.
pub fn rules_link(rules: &Rules, name: Option<&str>) -> String {
    let name = name.map(|name| format!("&name={}", encoded(name)));
    format!("#/new?rules={rules}{}", name.unwrap_or_default())
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Query(Vec<(String, String)>);

impl Query {
    pub fn text(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    pub fn parsed<T: FromStr<Err: Display>>(&self, key: &str) -> Result<Option<T>, String> {
        self.text(key)
            .map(|text| text.parse().map_err(|error: T::Err| error.to_string()))
            .transpose()
    }

    pub fn name(&self, key: &str) -> Result<Option<String>, String> {
        match self.text(key).map(str::trim) {
            Some(name) if name.chars().count() > LONGEST_NAME => {
                Err(format!("a name has at most {LONGEST_NAME} characters"))
            }
            name => Ok(name.filter(|name| !name.is_empty()).map(str::to_owned)),
        }
    }

    fn set_up(&self) -> Result<Route, String> {
        let name = self.name("name")?.unwrap_or_default();
        Ok(Route::SetUp(self.parsed("rules")?.map(|rules| Box::new(NamedRules { name, rules }))))
    }

    fn play(&self) -> Result<Route, String> {
        let speed = self.text("speed").map(|text| {
            let known =
                Speed::ALL.into_iter().find(|speed| speed.name().eq_ignore_ascii_case(text));
            known.ok_or_else(|| {
                format!(
                    "speed cannot be {}; choose slow, normal, fast or instant",
                    Excerpt::from(text)
                )
            })
        });
        let starts_game = ["rules", "light", "dark", "position", "seed", "best_of"]
            .iter()
            .any(|key| self.text(key).is_some());
        Ok(Route::Play {
            plan: starts_game.then(|| self.plan().map(Box::new)).transpose()?,
            speed: speed.transpose()?,
        })
    }

    fn plan(&self) -> Result<Plan, String> {
        let rules: Rules = self.parsed("rules")?.unwrap_or_default();
        let (light, dark) = (Seat::Human, Seat::Bot(Bot::Novice));
        let seats =
            BySide([self.parsed("light")?.unwrap_or(light), self.parsed("dark")?.unwrap_or(dark)]);
        let (rules_name, best_of) =
            (self.name("name")?, self.parsed("best_of")?.unwrap_or(BestOf::ONE));
        let terms = Terms { rules_name, best_of, ..Terms::single_game(rules, seats) };
        Ok(Plan {
            terms,
            start: Some(self.start(&rules)?),
            seed: self.text("seed").map(Seed::from_phrase),
        })
    }

    pub fn start(&self, rules: &Rules) -> Result<Position, String> {
        self.text("position")
            .map_or(Ok(rules.start(Side::Light)), |text| rules.parse_position(text))
            .map_err(|error| error.to_string())
    }
}

pub(super) fn encoded(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}
