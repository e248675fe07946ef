use yew::prelude::*;

use super::icon;
use crate::ui::hooks::CallbackExt;

/// A button with words on it. `class` is empty, or has any of `primary`, `quiet` and `large`.
pub fn button(class: &'static str, label: String, on_press: Callback<()>) -> Html {
    html! {
        <button class={classes!("button", class)} type="button" onclick={on_press.with(())}>
            { label }
        </button>
    }
}

/// A link that looks like a [`button`].
pub fn link_button(class: &'static str, label: String, href: impl ToString) -> Html {
    html! { <a class={classes!("button", class)} href={href.to_string()}>{ label }</a> }
}

/// A button that shows an [`icon`]. With no callback it is disabled, but stays focusable, so that the keyboard does not
/// lose its place.
pub fn icon_button(
    name: &'static str,
    label: String,
    on_press: impl Into<Option<Callback<()>>>,
) -> Html {
    let onclick = on_press.into().map(|on_press| on_press.with(()));
    html! {
        <button
            class={classes!("icon-button", name)}
            type="button"
            aria-label={label.clone()}
            title={label}
            aria-disabled={onclick.is_none().then_some("true")}
            {onclick}
        >
            { icon(name) }
        </button>
    }
}
