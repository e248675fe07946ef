use ur_i18n::t;
use yew::prelude::*;

use crate::ui::widgets::{each, page};

#[component]
pub fn HistoryScreen() -> Html {
    let chapters = [
        (t!("history-tombs-title"), t!("history-tombs")),
        (t!("history-excavation-title"), t!("history-excavation")),
        (t!("history-tablet-title"), t!("history-tablet")),
        (t!("history-rules-title"), t!("history-rules")),
    ];
    let sources = [
        t!("history-source-woolley"),
        t!("history-source-finkel"),
        t!("history-source-museum"),
    ];
    let chapters = chapters.map(|(title, text)| {
        html! {
            <section>
                <h2>{ title }</h2>
                <p>{ text }</p>
            </section>
        }
    });
    let sources = sources.map(|source| html! { <p class="aside">{ source }</p> });
    let content = html! {
        <>
            { each(chapters) }
            <section>
                <h2>{ t!("history-sources") }</h2>
                { each(sources) }
            </section>
        </>
    };
    page("narrow", t!("history-title"), content)
}
