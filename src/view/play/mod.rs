//! The screen on which a match is played.

mod coach;
mod dock;
mod ending;
mod keys;
mod layout;
mod move_list;
mod panels;
mod plates;

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use ur_protocol::Ticket;
use ur_record::Match;
use ur_words::sentence;
use yew::prelude::*;

use self::layout::Layout;
use self::panels::Panel;
use crate::browser::thinker::Thinker;
use crate::browser::{fresh_seed, sound};
use crate::session::link::game_link;
use crate::session::plan::Plan;
use crate::session::settings::{Settings, Speed};
use crate::session::{Action, Input, Job, Phase, Session};
use crate::view::widgets::each;

#[derive(Properties, PartialEq)]
pub struct TableProps {
    /// The match to take up. From then on the table keeps it, and reports each change.
    pub contest: Rc<Match>,
    /// Its id in the library, if it could be saved.
    #[prop_or_default]
    pub kept_as: Option<String>,
    pub settings: Settings,
    pub on_played: Callback<Rc<Match>>,
    pub on_settings: Callback<Settings>,
    pub on_start: Callback<Plan>,
    /// Starts another match that grows out of this one.
    pub on_branch: Callback<Match>,
    pub on_notice: Callback<String>,
    /// Another worker than the site's own.
    #[prop_or_default]
    pub worker_url: Option<AttrValue>,
}

/// Runs a session: it feeds it actions, and does the job that it asks for.
pub struct Table {
    session: Rc<Session>,
    panel: Option<Panel>,
    thinker: Thinker,
    timer: Option<Timeout>,
    focused_ticket: Option<Ticket>,
    _keys: EventListener,
    _audio: Option<EventListener>,
}

#[derive(Clone, PartialEq)]
pub enum Message {
    Act(Action),
    /// An input meant for whatever moment it arrives in, as a shortcut's is.
    Now(Input),
    NextGame(Ticket),
    Open(Option<Panel>),
    Configure(Settings),
    ToggleSound,
    Start(Box<Plan>),
    Branch(Box<Match>),
}

/// What each part of the screen needs: the session to draw, and the way to answer.
#[derive(Clone, PartialEq)]
struct Seen {
    session: Rc<Session>,
    kept_as: Option<String>,
    send: Callback<Message>,
}

impl Seen {
    fn review_link(&self) -> String {
        let unsaved = || game_link(self.session.contest().terms(), self.session.game());
        self.kept_as
            .as_ref()
            .map_or_else(unsaved, |id| format!("#/games/{id}"))
    }

    fn on<T: 'static>(&self, message: Message) -> Callback<T> {
        self.send.reform(move |_| message.clone())
    }

    /// The input counts only at the moment that is on show.
    fn input<T: 'static>(&self, input: impl Fn(T) -> Input + 'static) -> Callback<T> {
        let ticket = self.session.ticket();
        self.send
            .reform(move |value| Message::Act(Action::At(ticket, input(value))))
    }
}

impl Component for Table {
    type Message = Message;
    type Properties = TableProps;

    fn create(context: &Context<Self>) -> Table {
        let (props, link) = (context.props(), context.link());
        let mut table = Table {
            session: Rc::new(Session::new(Match::clone(&props.contest), props.settings)),
            panel: None,
            thinker: props
                .worker_url
                .as_deref()
                .map_or_else(Thinker::default, Thinker::new),
            timer: None,
            focused_ticket: None,
            _keys: keys::listen(link.clone()),
            _audio: props.settings.sound.then(sound::warm_up).flatten(),
        };
        table.start_job(context);
        table
    }

    fn changed(&mut self, context: &Context<Self>, old: &TableProps) -> bool {
        let is_new = context.props().settings != old.settings;
        if is_new {
            self.act(context, Action::Configure(context.props().settings));
        }
        is_new || context.props().kept_as != old.kept_as
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Act(action) => self.act(context, action),
            Message::Now(input) => self.act(context, Action::At(self.session.ticket(), input)),
            Message::NextGame(ticket) => match fresh_seed() {
                Ok(seed) if self.session.contest().winner().is_some() => {
                    props.on_branch.emit(self.session.contest().rematch(seed))
                }
                Ok(seed) => self.act(context, Action::At(ticket, Input::NextGame(seed))),
                Err(cause) => props.on_notice.emit(sentence(cause)),
            },
            Message::Start(plan) => props.on_start.emit(*plan),
            Message::Branch(contest) => props.on_branch.emit(*contest),
            Message::Open(panel) => {
                self.panel = panel;
                if panel == Some(Panel::Chances)
                    && self.session.contest().terms().humans().next().is_some()
                {
                    self.act(context, Action::Assist);
                }
            }
            Message::Configure(settings) => props.on_settings.emit(settings),
            Message::ToggleSound => props.on_settings.emit(Settings {
                sound: !props.settings.sound,
                ..props.settings
            }),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let seen = Seen {
            session: self.session.clone(),
            kept_as: context.props().kept_as.clone(),
            send: context.link().callback(|message| message),
        };
        html! { <><Layout seen={seen.clone()} />{each(self.panel.map(|panel| panels::open(panel, &seen)))}</> }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if self.panel.is_none()
            && self.focused_ticket.replace(self.session.ticket()) != Some(self.session.ticket())
        {
            keys::follow_the_turn();
        }
    }
}

impl Table {
    fn act(&mut self, context: &Context<Self>, action: Action) {
        let before = self.session.clone();
        if matches!(action, Action::Resign | Action::ReadPosition) {
            (self.panel, self.focused_ticket) = (None, None);
        }
        Rc::make_mut(&mut self.session).apply(action);
        if self.session.contest() != before.contest() {
            context
                .props()
                .on_played
                .emit(Rc::new(self.session.contest().clone()));
        }
        if self.session.ticket() != before.ticket() {
            self.start_job(context);
        }
        if self.session.phase() != before.phase() {
            // Not before the first throw, so that the worker's download does not hold up the board's.
            if self.session.contest().terms().bots().next().is_some() {
                self.thinker.warm_up();
            }
            self.make_sound();
        }
    }

    fn start_job(&mut self, context: &Context<Self>) {
        let ticket = self.session.ticket();
        let on_input = context
            .link()
            .callback(move |input| Message::Act(Action::At(ticket, input)));
        self.timer = None;
        match self.session.job() {
            Some(Job::Wait(millis)) => {
                self.timer = Some(Timeout::new(millis, move || on_input.emit(Input::Proceed)));
            }
            Some(Job::Think(choose)) => {
                let input =
                    |answer: Result<_, _>| answer.map_or_else(Input::BotFailed, Input::BotChose);
                self.thinker.ask(&*choose, on_input.reform(input));
            }
            Some(Job::Check(analyse)) => {
                self.thinker.ask(
                    &*analyse,
                    on_input.reform(|answer: Result<_, _>| Input::Checked(answer.ok())),
                );
            }
            None => (),
        }
    }

    fn make_sound(&self) {
        let settings = self.session.settings();
        // With no pauses, the computer's turns would be one blare.
        let too_quick = settings.speed == Speed::Instant
            && !self
                .session
                .contest()
                .terms()
                .is_human(self.session.active_side());
        match (self.session.phase(), self.session.timeline()) {
            _ if !settings.sound || too_quick => (),
            (Phase::Tumbling | Phase::Called, _) => sound::rattle(settings.coins),
            (_, Some(timeline)) => sound::accompany(timeline),
            _ => (),
        }
    }
}
