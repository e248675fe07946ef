use yew::prelude::*;
use yew::virtual_dom::Key;

/// Any number of nodes as one. Use it in place of `html!`'s `for`, which spills them among their
/// siblings: Yew pairs siblings from the end, so a change in the count rebuilds all that come before.
pub fn each(nodes: impl IntoIterator<Item: Into<Html>>) -> Html {
    nodes.into_iter().collect()
}

/// Content that is built afresh, with new state, whenever its key changes.
pub fn keyed(key: impl Into<Key>, content: Html) -> Html {
    each([html! { <key={key.into()}>{ content }</> }])
}

/// A screen that scrolls, under its title.
pub fn page(class: &'static str, title: String, content: Html) -> Html {
    html! {
        <main class={classes!("page", class)}>
            <h1 tabindex="-1">{ title }</h1>
            { content }
        </main>
    }
}

/// A section that is folded away until its summary is pressed.
pub fn fold(summary: String, content: Html) -> Html {
    html! {
        <details class="fold">
            <summary>{ summary }</summary>
            <div>{ content }</div>
        </details>
    }
}

/// What a screen with nothing on it says, with the buttons for what to do next.
pub fn empty_state(icon_name: &str, text: String, buttons: Html) -> Html {
    html! {
        <div class="empty-state">
            { super::icon(icon_name) }
            <p role="status">{ text }</p>
            <div class="button-row centred">{ buttons }</div>
        </div>
    }
}

/// A message about something that has gone wrong.
pub fn alert(text: String) -> Html {
    html! { <p class="warning" role="alert">{ text }</p> }
}

/// A list of terms, each with its description.
pub fn definitions(class: &'static str, entries: impl IntoIterator<Item = (Html, Html)>) -> Html {
    let entries = entries.into_iter().map(|(term, description)| {
        html! {
            <>
                <dt>{ term }</dt>
                <dd>{ description }</dd>
            </>
        }
    });
    html! { <dl {class}>{ each(entries) }</dl> }
}

/// A bar that is filled to a share from 0 to 1.
pub fn progress_bar(label: String, share: f64) -> Html {
    html! { <progress aria-label={label} max="1000" value={(share * 1000.0).round().to_string()} /> }
}
