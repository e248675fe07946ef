//! Takes a game or a backup by picker, drop or paste.

use gloo::events::{EventListener, EventListenerOptions};
use ur_files::{OpenError, Opened, RulesFrom};
use ur_i18n::{Localize, format, t};
use ur_rules::Rules;
use ur_session::backup::{Backup, LARGEST_BACKUP};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, File, HtmlInputElement};
use yew::prelude::*;

use crate::app::{Route, with_cause};
use crate::platform::{BrowserError, backup, files, focus, fresh_seed, library};
use crate::ui::hooks::CallbackExt;
use crate::ui::widgets::{button, each, link_button, typed_text};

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
    /// With the id of the game, if it was one game.
    Added {
        text: String,
        id: Option<String>,
    },
    Refused(String),
    /// The file names no rules, and several fit.
    WhichRules {
        file: String,
        fitting: Vec<Rules>,
    },
}

#[derive(Clone)]
pub enum Message {
    File(File),
    /// With the rules that the player has said it was played by.
    Text(String, Option<Box<Rules>>),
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
            Message::Text(text, rules) => {
                let outcome = if Backup::is_backup(&text) {
                    restore_backup(&text)
                } else {
                    import_game(text, rules.map(|rules| *rules))
                };
                if matches!(outcome, Outcome::Added { .. }) {
                    self.typed = None;
                }
                self.outcome = Some(outcome);
                context.props().on_changed.emit(());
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
    fn report(&self, send: &Callback<Message>) -> Html {
        match &self.outcome {
            None => html! { <p class="aside">{ t!("import-help") }</p> },
            Some(Outcome::Refused(text)) => html! { <p class="warning">{ text }</p> },
            Some(Outcome::Added { text, id }) => {
                let review = id
                    .as_ref()
                    .map(|id| link_button("", t!("import-review"), Route::saved_game(id)));
                html! {
                    <>
                        <p>{ text }</p>
                        { each(review) }
                    </>
                }
            }
            Some(Outcome::WhichRules { file, fitting }) => {
                let buttons = fitting.iter().map(|rules| {
                    button(
                        "",
                        rules.localize(),
                        send.with(Message::Text(file.clone(), Some(Box::new(*rules)))),
                    )
                });
                html! {
                    <>
                        <p>{ t!("import-which-rules") }</p>
                        { each(buttons) }
                    </>
                }
            }
        }
    }
}

fn paste_box(typed: &str, send: &Callback<Message>) -> Html {
    let oninput = send.reform(|event| Message::Typed(Some(typed_text(event))));
    let open = send.with(Message::Text(typed.to_owned(), None));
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
        None => Message::Text(transfer.get_data("text/plain").unwrap_or_default(), None),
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
        Ok(text) => Message::Text(text, None),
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
        Ok(count) => Outcome::Added {
            text: t!("backup-restored", count = count),
            id: None,
        },
        Err(failure) => {
            let summary = t!("backup-stopped", count = failure.games_added);
            Outcome::Refused(with_cause(summary, &failure.cause))
        }
    }
}

fn import_game(file: String, rules: Option<Rules>) -> Outcome {
    match ur_files::open_text(&file, rules) {
        Ok(opened) => add_game(&opened).unwrap_or_else(|error| refused(error.localize())),
        Err(OpenError::SeveralFit(fitting)) => Outcome::WhichRules { file, fitting },
        Err(error) => refused(error.localize()),
    }
}

fn add_game(opened: &Opened) -> Result<Outcome, BrowserError> {
    let id = library::add(opened.transcript.to_match(fresh_seed()?))?;
    let rules = opened.transcript.rules().localize();
    let about_rules = match opened.rules_from {
        RulesFrom::Moves => t!("import-rules-guessed", rules = rules),
        RulesFrom::File | RulesFrom::Caller => t!("rules-are", rules = rules),
    };
    Ok(Outcome::Added {
        text: format::sentences([t!("import-added"), about_rules]),
        id: Some(id),
    })
}
