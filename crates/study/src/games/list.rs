use std::rc::Rc;

use gloo::events::EventListener;
use ur_page::browser::annex::Hail;
use ur_page::browser::{backup, files, library};
use ur_page::session::house_rules::LONGEST_NAME;
use ur_page::session::library::{Entry, Library, pairing, player_name};
use ur_page::view::widgets::{button, each, link_button, page, typed_text};
use ur_record::{BestOf, SavedMatch};
use ur_rules::Side;
use ur_words::{counted, rules_title, sentence};
use yew::prelude::*;

use super::import::Import;

const ROWS_AT_A_TIME: usize = 30;

#[derive(Properties, PartialEq)]
pub struct GamesProps {
    pub hail: Callback<Hail>,
}

pub struct Games {
    library: Rc<Result<Library, String>>,
    shown: usize,
    /// The id and the title so far.
    renaming: Option<(String, String)>,
    /// The id and JSON of each game deleted on this visit, the latest last.
    deleted: Vec<(String, String)>,
    _other_tabs: EventListener,
}

#[derive(Clone)]
pub enum Message {
    Refresh,
    ShowMore,
    Renaming(Option<(String, String)>),
    Rename,
    Delete(String),
    Undelete,
    BackUp,
}

impl Component for Games {
    type Message = Message;
    type Properties = GamesProps;

    fn create(context: &Context<Self>) -> Games {
        // On coming back to this tab, rather than at each of another's moves.
        let link = context.link().clone();
        let _other_tabs = EventListener::new(&gloo::utils::window(), "focus", move |_| {
            link.send_message(Message::Refresh)
        });
        Games {
            library: Rc::new(library::list()),
            shown: ROWS_AT_A_TIME,
            renaming: None,
            deleted: Vec::new(),
            _other_tabs,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let changed = match message {
            Message::ShowMore => {
                self.shown += ROWS_AT_A_TIME;
                return true;
            }
            Message::Renaming(renaming) => {
                self.renaming = renaming;
                return true;
            }
            Message::BackUp => backup::back_up()
                .and_then(|backup| files::download("royal-ur-backup.json", &backup)),
            Message::Refresh => Ok(()),
            Message::Rename => self.renaming.take().map_or(Ok(()), |(id, title)| {
                library::rename(
                    &id,
                    Some(title.trim().to_owned()).filter(|title| !title.is_empty()),
                )
            }),
            Message::Delete(id) => {
                self.deleted
                    .extend(library::read(&id).map(|json| (id.clone(), json)));
                library::remove(&id);
                Ok(())
            }
            Message::Undelete => self
                .deleted
                .last()
                .map_or(Ok(()), |(id, json)| library::write(id, json))
                .map(|()| _ = self.deleted.pop()),
        };
        changed.unwrap_or_else(|cause| {
            context
                .props()
                .hail
                .emit(Hail::Notice(format!("That could not be done ({cause}).")))
        });
        self.library = Rc::new(library::list());
        context.props().hail.emit(Hail::StorageChanged);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let on = |message: Message| context.link().callback(move |()| message.clone());
        let body = match &*self.library {
            Err(cause) => {
                html! { <p class="warning" role="alert">{format!("No games can be kept, as {cause}. You can still play.")}</p> }
            }
            Ok(library) => html! {
                <>
                    if let Some(cause) = library.damaged.first() {
                        <p class="warning" role="alert">
                            {format!("{} could not be read. {} A backup includes every game as it stands.", counted(library.damaged.len() as u64, "game"), sentence(cause))}
                        </p>
                    }
                    {results(library)}
                    <section>
                        <h2>{if library.entries.is_empty() { "No games yet".to_owned() } else { counted(library.entries.len() as u64, "game") }}</h2>
                        <ul class="game-list">{each(library.entries.iter().take(self.shown).map(|entry| self.row(context, entry)))}</ul>
                        if library.entries.len() > self.shown { <div class="button-row centred">{button("", "Show more", on(Message::ShowMore))}</div> }
                    </section>
                </>
            },
        };
        let content = html! {
            <>
                <Import on_restored={on(Message::Refresh)}>{button("", "Save a backup", on(Message::BackUp))}</Import>
                {body}
                <div class="undelete" role="status">
                    if !self.deleted.is_empty() { <div class="notice"><p>{"Game deleted."}</p>{button("", "Undo", on(Message::Undelete))}</div> }
                </div>
            </>
        };
        page("games", "My games", content)
    }
}

impl Games {
    fn row(&self, context: &Context<Self>, Entry { id, saved }: &Entry) -> Html {
        let (link, owned_id) = (context.link(), id.clone());
        let on = |message: Message| link.callback(move |()| message.clone());
        let title = saved
            .title
            .clone()
            .unwrap_or_else(|| pairing(saved.seats(), &saved.names));
        if let Some((_, typed)) = self.renaming.as_ref().filter(|(renamed, _)| renamed == id) {
            let onsubmit = on(Message::Rename).reform(|event: SubmitEvent| event.prevent_default());
            return html! {
                <li key={&**id}>
                    <form class="button-row" {onsubmit}>
                        <input type="text" aria-label="Title" autofocus=true maxlength={LONGEST_NAME.to_string()} value={typed.clone()}
                            oninput={link.callback(move |event| Message::Renaming(Some((owned_id.clone(), typed_text(event)))))} />
                        <button class="button primary" type="submit">{"Save"}</button>
                        {button("", "Cancel", on(Message::Renaming(None)))}
                    </form>
                </li>
            };
        }
        html! {
            <li key={&**id}>
                <div class="about"><h3><bdi>{&title}</bdi></h3><p class="aside">{details(saved)}</p></div>
                <div class="button-row">
                    if saved.winner().is_none() { {button("", "Resume", context.props().hail.reform(move |()| Hail::Resume(owned_id.clone())))} }
                    {link_button("", "Review", &format!("#/games/{id}"))}
                    {button("quiet", "Rename", on(Message::Renaming(Some((id.clone(), title)))))}
                    {button("quiet", "Delete", on(Message::Delete(id.clone())))}
                </div>
            </li>
        }
    }
}

fn rules_label(rules: &str) -> String {
    rules
        .parse()
        .ok()
        .filter(|_| !rules.contains(','))
        .map_or_else(|| rules.to_owned(), |rules| rules_title(&rules))
}

fn details(saved: &SavedMatch) -> String {
    let date = js_sys::Date::new(&(saved.started as f64 * 1000.0).into())
        .to_locale_date_string("default", &wasm_bindgen::JsValue::UNDEFINED);
    let standing = saved.winner().map_or_else(
        || "Unfinished".to_owned(),
        |side| format!("{} won", player_name(saved.seats(), &saved.names, side)),
    );
    let score = (saved.best_of != BestOf::ONE).then(|| {
        format!(
            "{}–{}, best of {}",
            saved.wins(Side::Light),
            saved.wins(Side::Dark),
            saved.best_of.games()
        )
    });
    let players = saved
        .title
        .as_ref()
        .map(|_| pairing(saved.seats(), &saved.names));
    let rules = saved
        .rules_name
        .clone()
        .unwrap_or_else(|| rules_label(&saved.rules));
    let details = [
        players,
        Some(standing),
        score,
        saved.is_assisted().then(|| "Assisted".to_owned()),
        Some(rules),
        Some(date.into()),
    ];
    details
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
}

fn results(library: &Library) -> Html {
    let results = library.results();
    let rows = results.iter().map(|((opponent, rules), tally)| {
        html! { <tr><th scope="row">{opponent}</th><td>{rules_label(rules)}</td><td>{tally.won}</td><td>{tally.lost}</td><td>{tally.assisted}</td></tr> }
    });
    html! {
        if !results.is_empty() {
            <section>
                <h2>{"Results"}</h2>
                <table class="results">
                    <thead><tr>{each(["Against", "Rules", "Won", "Lost", "Assisted"].map(|title| html! { <th scope="col">{title}</th> }))}</tr></thead>
                    <tbody>{each(rows)}</tbody>
                </table>
            </section>
        }
    }
}
