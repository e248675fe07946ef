//! Takes games or a backup by picker, drop or paste.

use gloo::events::{EventListener, EventListenerOptions};
use ur_files::{FoundGame, OpenError, Opened, RulesFrom};
use ur_i18n::{Localize, format, t};
use ur_rules::Rules;
use ur_session::backup::{Backup, LARGEST_BACKUP};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ClipboardEvent, DataTransfer, File, HtmlInputElement};
use yew::prelude::*;

use crate::app::{Route, with_cause};
use crate::platform::{BrowserError, backup, files, focus, fresh_seed, library};
use crate::ui::hooks::CallbackExt;
use crate::ui::widgets::{button, each, link_button, typed_text};

/// How many of a file's faults are spelt out.
const MOST_WARNINGS: usize = 5;

#[derive(Properties, PartialEq)]
pub struct ImportProps {
    pub on_changed: Callback<()>,
    /// More buttons for the row.
    pub children: Html,
}

pub struct Import {
    outcome: Option<Outcome>,
    /// What is in the box for pasting, while that is open.
    typed: Option<String>,
    _listeners: [EventListener; 3],
}

enum Outcome {
    Restored(String),
    Refused(String),
    Games(Games),
}

/// What has become of the games in one file.
#[derive(Default)]
struct Games {
    count: usize,
    added: Vec<AddedGame>,
    /// Those that name no rules, and that several fit.
    undecided: Vec<UndecidedGame>,
    warnings: Vec<String>,
}

struct AddedGame {
    id: String,
    rules: Rules,
    rules_from: RulesFrom,
}

struct UndecidedGame {
    /// Which game of the file it is, from 1.
    number: usize,
    game: FoundGame,
    fitting: Vec<Rules>,
}

#[derive(Clone)]
pub enum Message {
    File(File),
    Text(String),
    /// The rules that the player says the undecided games were played by.
    Rules(Box<Rules>),
    /// With the cause, in words.
    Unreadable(String),
    Typed(Option<String>),
}

impl Component for Import {
    type Message = Message;
    type Properties = ImportProps;

    fn create(context: &Context<Self>) -> Import {
        let send = context.link().callback(|message| message);
        let _listeners = [
            listen(
                "dragover",
                Callback::from(|event: Event| event.prevent_default()),
            ),
            listen("drop", send.when(dropped)),
            listen("paste", send.when(pasted)),
        ];
        Import {
            outcome: None,
            typed: None,
            _listeners,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::File(file) => context.link().send_future(read(file)),
            Message::Typed(typed) => self.typed = typed,
            Message::Unreadable(cause) => self.outcome = Some(refused(cause)),
            Message::Text(text) => {
                self.outcome = Some(if Backup::is_backup(&text) {
                    restore_backup(&text)
                } else {
                    import_games(&text)
                });
                self.after_import(context);
            }
            Message::Rules(rules) => {
                if let Some(Outcome::Games(games)) = &mut self.outcome {
                    games.decide(*rules);
                }
                self.after_import(context);
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = context.link().callback(|message| message);
        let toggle_box = send.with(Message::Typed(self.typed.is_none().then(String::new)));
        html! {
            <section>
                <div class="button-row">
                    <label class="button file-picker">
                        { t!("import-file") }
                        <input type="file" onchange={send.when(picked)} />
                    </label>
                    { button("", t!("import-paste"), toggle_box) }
                    { context.props().children.clone() }
                </div>
                { each(self.typed.as_ref().map(|typed| paste_box(typed, &send))) }
                <div class="button-row import-report" role="status">{ self.report(&send) }</div>
            </section>
        }
    }
}

impl Import {
    /// The pasted text stays until all of it is in, so that a fault in it can be mended.
    fn after_import(&mut self, context: &Context<Self>) {
        match &self.outcome {
            Some(Outcome::Restored(_)) => self.typed = None,
            Some(Outcome::Games(games)) if games.added.len() == games.count => self.typed = None,
            _ => (),
        }
        context.props().on_changed.emit(());
    }

    fn report(&self, send: &Callback<Message>) -> Html {
        match &self.outcome {
            None => html! { <p class="aside">{ t!("import-help") }</p> },
            Some(Outcome::Refused(text)) => warning(text),
            Some(Outcome::Restored(text)) => html! { <p>{ text }</p> },
            Some(Outcome::Games(games)) => {
                html! {
                    <>{ games.added_report() }{ games.warnings_report() }{ games.question(send) }</>
                }
            }
        }
    }
}

fn warning(text: &str) -> Html {
    html! { <p class="warning">{ text }</p> }
}

fn paste_box(typed: &str, send: &Callback<Message>) -> Html {
    let oninput = send.reform(|event| Message::Typed(Some(typed_text(event))));
    let open = send.with(Message::Text(typed.to_owned()));
    html! {
        <>
            <textarea aria-label={t!("import-text")} rows="5" value={typed.to_owned()} {oninput} />
            <div class="button-row">{ button("primary", t!("import-open"), open) }</div>
        </>
    }
}

fn listen(event_name: &'static str, on_event: Callback<Event>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(
        &gloo::utils::document(),
        event_name,
        options,
        move |event| on_event.emit(event.clone()),
    )
}

fn picked(event: Event) -> Option<Message> {
    let picker: HtmlInputElement = event.target_unchecked_into();
    let file = picker.files()?.get(0);
    // So that picking the same file again is a change too.
    picker.set_value("");
    file.map(Message::File)
}

fn dropped(event: Event) -> Option<Message> {
    event.prevent_default();
    Some(transferred(&event.dyn_ref::<DragEvent>()?.data_transfer()?))
}

fn pasted(event: Event) -> Option<Message> {
    if focus::is_within("input[type=text], textarea") {
        return None;
    }
    event.prevent_default();
    Some(transferred(
        &event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?,
    ))
}

fn transferred(transfer: &DataTransfer) -> Message {
    match transfer.files().and_then(|files| files.get(0)) {
        Some(file) => Message::File(file),
        None => Message::Text(transfer.get_data("text/plain").unwrap_or_default()),
    }
}

async fn read(file: File) -> Message {
    if file.size() > LARGEST_BACKUP as f64 {
        return Message::Unreadable(t!(
            "import-too-large",
            limit = format::bytes(LARGEST_BACKUP)
        ));
    }
    match files::read_text(&file).await {
        Ok(text) => Message::Text(text),
        Err(error) => Message::Unreadable(error.localize()),
    }
}

fn refused(cause: String) -> Outcome {
    Outcome::Refused(format::sentences([t!("import-refused"), cause]))
}

fn restore_backup(text: &str) -> Outcome {
    let restored = match Backup::from_json(text) {
        Ok(backup) => backup::restore(&backup),
        Err(error) => return refused(error.localize()),
    };
    match restored {
        Ok(count) => Outcome::Restored(t!("backup-restored", count = count)),
        Err(failure) => {
            let summary = t!("backup-stopped", count = failure.games_added);
            Outcome::Refused(with_cause(summary, &failure.cause))
        }
    }
}

fn import_games(text: &str) -> Outcome {
    let found = match ur_files::find_games_in_text(text) {
        Ok(found) => found,
        Err(error) => return refused(error.localize()),
    };
    let mut games = Games {
        count: found.len(),
        ..Games::default()
    };
    for (number, game) in (1..).zip(found) {
        match game.open(None) {
            Ok(opened) => games.add(number, &opened),
            Err(OpenError::SeveralFit(fitting)) => games.undecided.push(UndecidedGame {
                number,
                game,
                fitting,
            }),
            Err(error) => games.refuse(number, error.localize()),
        }
    }
    Outcome::Games(games)
}

impl Games {
    /// Adds each undecided game that these rules fit.
    fn decide(&mut self, rules: Rules) {
        for undecided in std::mem::take(&mut self.undecided) {
            match undecided.game.open(Some(rules)) {
                Ok(opened) => self.add(undecided.number, &opened),
                Err(_) => self.undecided.push(undecided),
            }
        }
    }

    fn add(&mut self, number: usize, opened: &Opened) {
        let id = match save(opened) {
            Ok(id) => id,
            Err(error) => return self.refuse(number, error.localize()),
        };
        self.added.push(AddedGame {
            id,
            rules: *opened.transcript.rules(),
            rules_from: opened.rules_from,
        });
        if let Err(error) = opened.transcript.date() {
            let summary = if self.count == 1 {
                t!("import-dated-today")
            } else {
                t!("import-game-dated-today", number = number)
            };
            self.warnings.push(with_cause(summary, &error));
        }
    }

    fn refuse(&mut self, number: usize, cause: String) {
        let summary = if self.count == 1 {
            t!("import-refused")
        } else {
            t!("import-game-refused", number = number)
        };
        self.warnings.push(format::sentences([summary, cause]));
    }

    fn added_report(&self) -> Html {
        match &self.added[..] {
            [] => Html::default(),
            [only] if self.count == 1 => {
                let text = format::sentences([t!("import-added"), only.about_rules()]);
                html! {
                    <>
                        <p>{ text }</p>
                        { link_button("", t!("import-review"), Route::saved_game(&only.id)) }
                    </>
                }
            }
            added => {
                let mut sentences = vec![t!(
                    "import-added-games",
                    count = added.len(),
                    total = self.count
                )];
                let guessed = added
                    .iter()
                    .filter(|game| game.rules_from == RulesFrom::Moves)
                    .count();
                if guessed > 0 {
                    sentences.push(t!("import-games-guessed", count = guessed));
                }
                html! { <p>{ format::sentences(sentences) }</p> }
            }
        }
    }

    fn warnings_report(&self) -> Html {
        let shown = self
            .warnings
            .iter()
            .take(MOST_WARNINGS)
            .map(|text| warning(text));
        let left_out = self.warnings.len().saturating_sub(MOST_WARNINGS);
        let more = (left_out > 0).then(|| warning(&t!("import-more-problems", count = left_out)));
        each(shown.chain(more))
    }

    fn question(&self, send: &Callback<Message>) -> Html {
        let Some(first) = self.undecided.first() else {
            return Html::default();
        };
        let question = if self.count == 1 {
            t!("import-which-rules")
        } else {
            t!(
                "import-which-rules-game",
                number = first.number,
                others = self.undecided.len() - 1
            )
        };
        let buttons = first.fitting.iter().map(|rules| {
            button(
                "",
                rules.localize(),
                send.with(Message::Rules(Box::new(*rules))),
            )
        });
        html! {
            <>
                <p>{ question }</p>
                { each(buttons) }
            </>
        }
    }
}

impl AddedGame {
    fn about_rules(&self) -> String {
        let rules = self.rules.localize();
        match self.rules_from {
            RulesFrom::Moves => t!("import-rules-guessed", rules = rules),
            RulesFrom::File | RulesFrom::Caller => t!("rules-are", rules = rules),
        }
    }
}

/// Gives the game's id.
fn save(opened: &Opened) -> Result<String, BrowserError> {
    let mut record = opened.transcript.to_match(fresh_seed()?);
    if let Ok(Some(date)) = opened.transcript.date()
        && date.is_local
    {
        record.started = from_local_time(date.seconds);
    }
    library::add(record)
}

/// The moment at which the player's clock showed what UTC shows at `seconds`.
fn from_local_time(seconds: u64) -> u64 {
    let date = js_sys::Date::new(&JsValue::from(seconds as f64 * 1000.0));
    seconds.saturating_add_signed(date.get_timezone_offset() as i64 * 60)
}
