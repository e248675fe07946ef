use gloo::events::{EventListener, EventListenerOptions};
use ur_files::{ReadError, RulesFrom};
use ur_page::browser::{backup, files, focus, fresh_seed, library};
use ur_page::session::backup::{Backup, LARGEST_BACKUP};
use ur_page::view::widgets::{button, each, link_button, typed_text};
use ur_rules::Rules;
use ur_words::{counted, in_bytes, rules_title};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, File, HtmlInputElement};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ImportProps {
    pub on_restored: Callback<()>,
    /// More buttons for the row.
    pub children: Html,
}

/// Takes a game or a backup by picker, drop or paste.
pub struct Import {
    report: Report,
    /// What is in the box for pasting, while that is open.
    typed: Option<String>,
    _listeners: [EventListener; 3],
}

enum Report {
    None,
    /// With the id of the game added, if it was one game.
    Done(String, Option<String>),
    Refused(String),
    /// The file's text, and the rule sets that fit it.
    WhichRules(String, Vec<String>),
}

#[derive(Clone)]
pub enum Message {
    File(File),
    Text(Result<String, String>, Option<Box<Rules>>),
    Typed(Option<String>),
}

impl Component for Import {
    type Message = Message;
    type Properties = ImportProps;

    fn create(context: &Context<Self>) -> Import {
        let listen = |name, carried: fn(&Event) -> Option<DataTransfer>| {
            let link = context.link().clone();
            EventListener::new_with_options(
                &gloo::utils::document(),
                name,
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    if name == "paste" && focus::is_within("input[type=text], textarea") {
                        return;
                    }
                    event.prevent_default();
                    let Some(carried) = carried(event) else {
                        return;
                    };
                    let text = || {
                        Message::Text(Ok(carried.get_data("text/plain").unwrap_or_default()), None)
                    };
                    link.send_message(
                        carried
                            .files()
                            .and_then(|files| files.get(0))
                            .map_or_else(text, Message::File),
                    );
                },
            )
        };
        let _listeners = [
            listen("dragover", |_| None),
            listen("drop", |event| {
                event.dyn_ref::<DragEvent>()?.data_transfer()
            }),
            listen("paste", |event| {
                event.dyn_ref::<ClipboardEvent>()?.clipboard_data()
            }),
        ];
        Import {
            report: Report::None,
            typed: None,
            _listeners,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::File(file) if file.size() > LARGEST_BACKUP as f64 => {
                self.report = Report::Refused(format!(
                    "it is larger than {}",
                    in_bytes(LARGEST_BACKUP as u64)
                ));
            }
            Message::File(file) => context
                .link()
                .send_future(async move { Message::Text(files::read_text(&file).await, None) }),
            Message::Typed(typed) => self.typed = typed,
            Message::Text(text, rules) => {
                self.report = text
                    .and_then(|text| take_in(text, rules.map(|rules| *rules)))
                    .unwrap_or_else(Report::Refused);
                self.typed
                    .take_if(|_| matches!(self.report, Report::Done(..)));
                context.props().on_restored.emit(());
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let on = |message: Message| link.callback(move |()| message.clone());
        let onchange = link.batch_callback(|event: Event| {
            let picker: HtmlInputElement = event.target_unchecked_into();
            let file = picker.files()?.get(0);
            // So that picking the same file again is a change too.
            picker.set_value("");
            file.map(Message::File)
        });
        let report = match &self.report {
            Report::None => {
                html! { <p class="aside">{"A game in RGN or JSON, or a backup, can also be dropped or pasted here."}</p> }
            }
            Report::Done(text, id) => {
                html! { <><p>{text}</p>{each(id.as_ref().map(|id| link_button("", "Review it", &format!("#/games/{id}"))))}</> }
            }
            Report::Refused(cause) => {
                html! { <p class="warning">{format!("That could not be opened: {cause}.")}</p> }
            }
            Report::WhichRules(text, fitting) => {
                let choice = |rules: Rules| {
                    button(
                        "",
                        &rules_title(&rules),
                        on(Message::Text(Ok(text.clone()), Some(Box::new(rules)))),
                    )
                };
                html! { <><p>{"The file names no rules, and several fit. Which were played?"}</p>{each(fitting.iter().flat_map(|name| name.parse()).map(choice))}</> }
            }
        };
        html! {
            <section>
                <div class="button-row">
                    <label class="button file-picker">{"Open a file"}<input type="file" {onchange} /></label>
                    {button("", "Paste a game", on(Message::Typed(self.typed.is_none().then(String::new))))}
                    {context.props().children.clone()}
                </div>
                if let Some(typed) = &self.typed {
                    <textarea aria-label="The game's text" rows="5" value={typed.clone()} oninput={link.callback(|event| Message::Typed(Some(typed_text(event))))} />
                    <div class="button-row">{button("primary", "Open it", on(Message::Text(Ok(typed.clone()), None)))}</div>
                }
                <div class="button-row import-report" role="status">{report}</div>
            </section>
        }
    }
}

fn take_in(text: String, rules: Option<Rules>) -> Result<Report, String> {
    if Backup::is_one(&text) {
        let added = backup::restore(Backup::from_json(&text).map_err(|error| error.to_string())?)?;
        return Ok(Report::Done(
            format!("The backup added {}.", counted(added, "game")),
            None,
        ));
    }
    let opened = match ur_files::read_text(&text, rules) {
        Err(ReadError::SeveralFit(fitting)) => return Ok(Report::WhichRules(text, fitting)),
        opened => opened.map_err(|error| error.to_string())?,
    };
    let title = rules_title(opened.transcript.rules());
    let how = if opened.rules_from == RulesFrom::Moves {
        "It names no rules; its moves fit"
    } else {
        "Its rules are"
    };
    let id = library::add(opened.transcript.to_match(fresh_seed()?))?;
    Ok(Report::Done(
        format!("The game is added. {how} {title}."),
        Some(id),
    ))
}
