//! What goes round a screen or a part of one.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{When, each, emblem, icon_button, link_button};

/// The strip at the top of a screen, with the way home first.
pub fn bar(content: Html) -> Html {
    html! {
        <header class="bar">
            <a class="brand" href="#/" aria-label="Ur: first screen">{emblem("rosette-flower")}<span>{"Ur"}</span></a>
            {content}
        </header>
    }
}

/// Links as `(label, address, whether it is the one on show)`.
pub fn tabs<'a>(
    name: &'static str,
    links: impl IntoIterator<Item = (&'a str, String, bool)>,
) -> Html {
    let tab = |(label, href, is_current): (&str, String, bool)| html! { <a {href} aria-current={is_current.then_some("page")}>{label}</a> };
    html! { <nav class="tabs" aria-label={name}>{each(links.into_iter().map(tab))}</nav> }
}

/// A screen that scrolls, under its title.
pub fn page(class: &'static str, title: &str, content: Html) -> Html {
    html! {
        <>
            {bar(Html::default())}
            <main class={classes!("page", class)}><h1 tabindex="-1">{title}</h1>{content}</main>
        </>
    }
}

/// A folded section.
pub fn fold(summary: &str, content: Html) -> Html {
    html! { <details class="fold"><summary>{summary}</summary><div>{content}</div></details> }
}

pub fn broken_link(cause: &str) -> Html {
    let content = html! {
        <>
            <p role="alert">{ur_words::sentence(cause)}</p>
            <div class="button-row">
                {link_button("primary", "To the board", "#/play")}
                {link_button("", "First screen", "#/")}
            </div>
        </>
    };
    page("narrow", "This link does not work", content)
}

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// A modal dialog, open for as long as it is rendered.
#[component]
pub fn Dialog(
    DialogProps {
        title,
        on_close,
        children,
    }: &DialogProps,
) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let _ = node
            .cast::<HtmlDialogElement>()
            .map(|dialog| dialog.show_modal());
    });
    // Closing it the browser's way returns the focus to where it was.
    let close = Callback::from({
        let node = node.clone();
        move |()| {
            node.cast::<HtmlDialogElement>()
                .iter()
                .for_each(HtmlDialogElement::close)
        }
    });
    let on_backdrop =
        close.when(|event: MouseEvent| event.target_dyn_into::<HtmlDialogElement>().map(|_| ()));
    html! {
        <dialog ref={node} aria-label={title} onclose={on_close.reform(|_| ())} onclick={on_backdrop}>
            <header><h2>{title}</h2>{icon_button("close", "Close", true, close)}</header>
            <div class="dialog-body" tabindex="0">{children}</div>
        </dialog>
    }
}
