//! Buttons and fields.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::{When, each, icon};

/// It stays focusable when it is not `enabled`, so that the keyboard does not lose its place.
pub fn icon_button(
    name: &'static str,
    label: &'static str,
    enabled: bool,
    on_press: Callback<()>,
) -> Html {
    html! {
        <button class={classes!("icon-button", name)} type="button" aria-label={label} title={label}
            aria-disabled={(!enabled).then_some("true")} onclick={on_press.when(move |_| enabled.then_some(()))}>
            {icon(name)}
        </button>
    }
}

pub fn button(class: &'static str, label: &str, on_press: Callback<()>) -> Html {
    html! { <button class={classes!("button", class)} type="button" onclick={on_press.reform(|_| ())}>{label}</button> }
}

pub fn link_button(class: &'static str, label: &str, href: &str) -> Html {
    html! { <a class={classes!("button", class)} href={href.to_owned()}>{label}</a> }
}

/// A row of radio buttons.
pub fn segmented<T: Clone + PartialEq + 'static>(
    legend: &str,
    options: impl IntoIterator<Item = (T, impl AsRef<str>)>,
    chosen: &T,
    on_choose: &Callback<T>,
) -> Html {
    let radio = |(value, label): (T, _)| {
        let (checked, label) = (value == *chosen, AsRef::<str>::as_ref(&label));
        radio(
            "",
            legend,
            checked,
            on_choose.reform(move |()| value.clone()),
            html! { <span>{label}</span> },
        )
    };
    radio_row(legend, options.into_iter().map(radio).collect())
}

fn radio_row(legend: &str, radios: Html) -> Html {
    html! { <fieldset class="field"><legend>{legend}</legend><div class="segmented">{radios}</div></fieldset> }
}

pub fn radio(
    class: &'static str,
    group: &str,
    checked: bool,
    on_choose: Callback<()>,
    content: Html,
) -> Html {
    html! {
        <label {class}>
            <input type="radio" name={group.to_owned()} {checked} onchange={on_choose.reform(|_| ())} />
            {content}
        </label>
    }
}

/// A check box, for a row of the class `chips`.
pub fn chip(label: &str, checked: bool, on_toggle: Callback<bool>) -> Html {
    html! { <label><input type="checkbox" {checked} onchange={on_toggle.reform(move |_| !checked)} /><bdi>{label}</bdi></label> }
}

/// A drop-down list.
pub fn select<T: Clone + PartialEq + 'static>(
    label: &str,
    options: impl IntoIterator<Item = (T, String)>,
    chosen: &T,
    on_choose: &Callback<T>,
) -> Html {
    let (values, texts): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let place = values.iter().position(|value| value == chosen);
    // An option that the person has touched no longer follows its attribute, so each choice brings new ones.
    let option = |(index, text)| html! { <option key={format!("{place:?}{index}")} selected={Some(index) == place}>{text}</option> };
    let onchange = on_choose.when(move |event: Event| {
        values
            .get(
                event
                    .target_unchecked_into::<HtmlSelectElement>()
                    .selected_index() as usize,
            )
            .cloned()
    });
    html! { <label class="field"><span>{label}</span><select {onchange}>{each(texts.into_iter().enumerate().map(option))}</select></label> }
}

pub fn switch(label: &str, checked: bool, on_switch: Callback<bool>) -> Html {
    html! {
        <label class="switch">
            <span>{label}</span>
            <input type="checkbox" role="switch" {checked} onchange={on_switch.reform(move |_| !checked)} />
        </label>
    }
}

pub fn typed_text(event: InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}
