use yew::prelude::*;

use crate::browser::annex::{self, Hail};
use crate::session::route::Annex;
use crate::view::ask::use_task;
use crate::view::widgets::{bar, button, link_button, page};

#[derive(Properties, PartialEq)]
pub struct AnnexHostProps {
    pub annex: Annex,
    pub on_hail: Callback<Hail>,
}

/// Keeps an annex on show for as long as it is rendered itself, and stands in for it until then.
#[component]
pub fn AnnexHost(props: &AnnexHostProps) -> Html {
    let loaded = use_state(|| None::<Result<(), String>>);
    let (annex, on_hail, outcome) = (props.annex, props.on_hail.clone(), loaded.setter());
    use_task((), move |()| async move {
        let mounted = annex::open(annex, on_hail).await;
        outcome.set(Some(mounted.as_ref().map(|_| ()).map_err(String::clone)));
        std::future::pending().await
    });
    match &*loaded {
        None => {
            html! { <>{bar(Html::default())}<p class="loading" role="status">{"Loading…"}</p></> }
        }
        Some(Ok(())) => Html::default(),
        Some(Err(cause)) => {
            // A browser remembers a failed import until the page is loaded again.
            let reload = Callback::from(|()| _ = gloo::utils::window().location().reload());
            let content = html! {
                <>
                    <p role="alert">{"This part of the game could not be fetched. It needs the network the first time."}</p>
                    <p class="aside">{cause}</p>
                    <div class="button-row">{button("primary", "Try again", reload)}{link_button("", "First screen", "#/")}</div>
                </>
            };
            page("narrow", "Not loaded", content)
        }
    }
}
