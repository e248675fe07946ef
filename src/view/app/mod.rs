mod annex_host;
mod notices;

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use ur_record::Match;
use ur_words::sentence;
use yew::prelude::*;

use self::annex_host::AnnexHost;
use self::notices::{Notice, Notices};
use super::board::Artwork;
use super::home::Home;
use super::play::Table;
use super::setup::SetUp;
use super::solving::Solver;
use crate::browser::annex::Hail;
use crate::browser::place::Place;
use crate::browser::{address, focus, fresh_seed, library, storage};
use crate::session::house_rules::HouseRules;
use crate::session::link::game_link;
use crate::session::plan::Plan;
use crate::session::route::{Route, resume_link, title};
use crate::session::settings::Settings;
use crate::view::widgets::{broken_link, each};

/// Follows the address, and holds and saves what outlives a screen.
pub struct App {
    route: Route,
    /// Rises with each navigation, so that a screen starts afresh.
    visit: u32,
    focused_visit: u32,
    /// The match at this tab's table, and where it is kept.
    contest: Option<Rc<Match>>,
    place: Place,
    is_unsaved: bool,
    settings: Settings,
    house_rules: Rc<HouseRules>,
    notices: Notices,
    _listeners: Vec<EventListener>,
}

pub enum Message {
    AddressChanged,
    SettingsSavedElsewhere(Settings),
    RulesSavedElsewhere(HouseRules),
    Start(Box<Plan>),
    Branch(Box<Match>),
    Hailed(Hail),
    Played(Rc<Match>),
    Configure(Settings),
    KeepRules(HouseRules),
    Notify(String),
    Dismiss(Notice),
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> App {
        let link = context.link();
        let on_address = link.callback(|()| Message::AddressChanged);
        let listeners = [
            EventListener::new(&window(), "hashchange", move |_| on_address.emit(())),
            storage::SETTINGS.watch(
                Settings::from_json,
                link.callback(Message::SettingsSavedElsewhere),
            ),
            storage::HOUSE_RULES.watch(
                HouseRules::from_json,
                link.callback(Message::RulesSavedElsewhere),
            ),
        ];
        let mut app = App {
            route: Route::Home,
            visit: 0,
            focused_visit: 1,
            contest: None,
            place: Place::default(),
            is_unsaved: false,
            settings: Settings::default(),
            house_rules: Rc::default(),
            notices: Notices::default(),
            _listeners: focus::watch_devices()
                .into_iter()
                .chain(listeners)
                .collect(),
        };
        app.load();
        app.go(Route::parse(&address::hash()));
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::AddressChanged => self.go(Route::parse(&address::hash())),
            Message::SettingsSavedElsewhere(settings) => self.adopt(settings),
            Message::RulesSavedElsewhere(house_rules) => self.house_rules = Rc::new(house_rules),
            Message::Start(plan) => {
                if let Some(level) = plan.level().filter(|&level| level != self.settings.level) {
                    self.configure(Settings {
                        level,
                        ..self.settings_in_force()
                    });
                }
                if let Some(seed) = self.notices.report(fresh_seed().map_err(sentence)) {
                    self.sit_down(plan.begin(seed));
                    self.show_table();
                }
            }
            Message::Branch(contest) => {
                self.sit_down(*contest);
                self.show_table();
            }
            Message::Hailed(Hail::Branch(json)) => {
                if let Some(contest) = self
                    .notices
                    .report(Match::from_json(&json).map_err(sentence))
                {
                    self.sit_down(contest);
                    self.show_table();
                }
            }
            Message::Hailed(Hail::Resume(id)) => {
                if self.take_up(&id) {
                    self.show_table();
                }
            }
            Message::Hailed(Hail::StorageChanged) => self.load(),
            Message::Played(contest) => self.keep_match(contest),
            Message::Configure(settings) => self.configure(settings),
            Message::KeepRules(house_rules) => {
                self.notices
                    .report(storage::HOUSE_RULES.save(&house_rules.to_json()));
                self.house_rules = Rc::new(house_rules);
            }
            Message::Notify(text) | Message::Hailed(Hail::Notice(text)) => {
                self.notices.show(Notice::Text(text))
            }
            Message::Dismiss(notice) => self.notices.dismiss(notice),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        html! {
            <>
                <Artwork />
                <Solver on_notice={context.link().callback(Message::Notify)}>
                    <div class="screen">{each([html! { <key={self.visit}>{self.screen(context)}</> }])}</div>
                </Solver>
                {self.notices.draw(&context.link().callback(Message::Dismiss))}
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::replace(&mut self.focused_visit, self.visit) != self.visit {
            focus::announce_screen();
        }
    }
}

impl App {
    fn go(&mut self, route: Route) {
        self.visit += 1;
        self.route = match route {
            Route::Play { plan, speed } => {
                let first_game = || {
                    self.contest
                        .is_none()
                        .then(|| Box::new(Plan::against(self.settings.level)))
                };
                match plan
                    .or_else(first_game)
                    .map_or(Ok(()), |plan| self.begin(*plan))
                {
                    Ok(()) => {
                        // From here on a reload resumes the game.
                        address::set_hash(&resume_link(speed), true);
                        Route::Play { plan: None, speed }
                    }
                    Err(cause) => Route::Broken(cause),
                }
            }
            other => other,
        };
        document().set_title(&title(&address::hash()));
    }

    fn load(&mut self) {
        // A game that could not be saved lives only here, and must not give way to an older stored one.
        if !self.is_unsaved {
            (self.place, self.contest) = Default::default();
            Place::current_id().inspect(|id| _ = self.take_up(id));
        }
        let stored = self
            .notices
            .report(storage::SETTINGS.load(Settings::from_json))
            .flatten();
        self.adopt(stored.unwrap_or(self.settings));
        if let Some(house_rules) = self
            .notices
            .report(storage::HOUSE_RULES.load(HouseRules::from_json))
            .flatten()
        {
            self.house_rules = Rc::new(house_rules);
        }
    }

    fn take_up(&mut self, id: &str) -> bool {
        if self.is_unsaved && self.place.id() == Some(id) {
            return true;
        }
        let taken = self.notices.report(Place::take_up(id).map_err(|cause| {
            sentence(cause) + " A backup from My games includes it as it stands."
        }));
        taken
            .map(|(place, contest)| {
                (self.place, self.contest, self.is_unsaved) = (place, Some(Rc::new(contest)), false)
            })
            .is_some()
    }

    fn begin(&mut self, plan: Plan) -> Result<(), String> {
        self.sit_down(plan.begin(fresh_seed()?));
        Ok(())
    }

    fn sit_down(&mut self, mut contest: Match) {
        contest.started = library::now();
        if let Some(left) = self
            .contest
            .clone()
            .filter(|left| self.is_unsaved && !left.is_untouched())
        {
            self.notices
                .show(Notice::Unsaved(game_link(left.terms(), left.game())));
        }
        self.place.vacate(
            self.contest
                .as_ref()
                .is_some_and(|contest| contest.is_untouched()),
        );
        self.keep_match(Rc::new(contest));
    }

    fn show_table(&mut self) {
        let speed = if let Route::Play { speed, .. } = self.route {
            Some(speed)
        } else {
            None
        };
        address::set_hash(&resume_link(speed.flatten()), speed.is_some());
        self.go(Route::Play {
            plan: None,
            speed: speed.flatten(),
        });
    }

    fn keep_match(&mut self, contest: Rc<Match>) {
        let saved = self.place.save(&contest);
        self.is_unsaved = saved.is_err();
        match saved {
            Ok(false) => (),
            Ok(true) => self.notices.mention("This game was also played in another tab. Both are kept, as separate games.".to_owned()),
            Err(cause) => self.notices.mention(format!("Your game could not be saved ({cause}). You can play on, and save it as a file from Share in the menu.")),
        }
        self.contest = Some(contest);
    }

    /// A link's speed lasts only until the player picks one.
    fn settings_in_force(&self) -> Settings {
        match self.route {
            Route::Play {
                speed: Some(speed), ..
            } => Settings {
                speed,
                ..self.settings
            },
            _ => self.settings,
        }
    }

    fn configure(&mut self, mut settings: Settings) {
        if settings.speed == self.settings_in_force().speed {
            settings.speed = self.settings.speed;
        } else if let Route::Play { speed, .. } = &mut self.route {
            *speed = None;
            address::set_hash(&resume_link(None), true);
        }
        self.adopt(settings);
        self.notices
            .report(storage::SETTINGS.save(&settings.to_json()));
    }

    fn adopt(&mut self, settings: Settings) {
        self.settings = settings;
        let theme = ["system", "light", "dark"][settings.theme as usize];
        let _ = document_element().set_attribute("data-theme", theme);
    }

    fn screen(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let on_start = link.callback(|plan| Message::Start(Box::new(plan)));
        let on_branch = link.callback(|contest| Message::Branch(Box::new(contest)));
        let (settings, on_settings) = (self.settings_in_force(), link.callback(Message::Configure));
        let last_terms = self.contest.as_ref().map(|contest| contest.terms().clone());
        let unfinished = self
            .contest
            .as_ref()
            .is_some_and(|contest| contest.winner().is_none());
        match (&self.route, &self.contest) {
            (Route::Play { .. }, Some(contest)) => html! {
                <Table contest={contest.clone()} kept_as={self.place.id().filter(|_| !self.is_unsaved).map(str::to_owned)} {settings} {on_settings} {on_start} {on_branch}
                    on_played={link.callback(Message::Played)} on_notice={link.callback(Message::Notify)} />
            },
            (Route::Home | Route::Play { .. }, _) => {
                html! { <Home {unfinished} {on_start} {settings} {on_settings} /> }
            }
            (Route::Annex(annex), _) => {
                html! { <AnnexHost annex={*annex} on_hail={link.callback(Message::Hailed)} /> }
            }
            (Route::SetUp(offered), _) => html! {
                <SetUp offered={offered.clone()} {last_terms} house_rules={self.house_rules.clone()} {settings}
                    {on_settings} {on_start} on_keep={link.callback(Message::KeepRules)} />
            },
            (Route::Broken(cause), _) => broken_link(cause),
        }
    }
}
