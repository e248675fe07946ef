use ur_rules::{OptionKey, Rosette, Side, Stakes};
use ur_words::capitalised;
use yew::prelude::*;

use crate::session::setup::Form;
use crate::view::board::diagram;
use crate::view::widgets::{each, edit, segmented, typed_text};

/// A control for every option of the rules.
pub fn editor(form: &UseStateHandle<Form>) -> Html {
    let field = |key: OptionKey| {
        let value = form.options.get(key).to_string();
        if key.words().is_empty() {
            return if form.options.rosette == Rosette::Fine {
                amount(form, key, value)
            } else {
                Html::default()
            };
        }
        let options = key
            .words()
            .iter()
            .map(|&word| (word.to_owned(), label(key, word)));
        segmented(
            legend(key),
            options,
            &value,
            &edit(form, move |form, word: String| {
                _ = form.options.set(key, &word)
            }),
        )
    };
    html! {
        <div class="fields">
            {each(OptionKey::ALL.map(field))}
            {each(form.rules().ok().map(|rules| html! { <figure>{diagram(&rules, Side::Light)}</figure> }))}
        </div>
    }
}

/// Takes digits only, and no more of them than the largest amount has.
fn amount(form: &UseStateHandle<Form>, key: OptionKey, value: String) -> Html {
    let on_type = edit(form, move |form, text: String| {
        let digits: String = "0"
            .chars()
            .chain(text.chars().filter(char::is_ascii_digit))
            .collect();
        let _ = form.options.set(key, &digits);
    });
    html! {
        <label class="field">
            <span>{format!("{} (0 to {} tokens)", legend(key), Stakes::MOST)}</span>
            <input type="text" inputmode="numeric" {value} oninput={on_type.reform(typed_text)} />
        </label>
    }
}

fn legend(key: OptionKey) -> &'static str {
    match key {
        OptionKey::Path => "Path",
        OptionKey::Dice => "Dice",
        OptionKey::Pieces => "Pieces a side",
        OptionKey::Entry => "A piece enters",
        OptionKey::Finish => "A piece finishes",
        OptionKey::Safe => "Rosettes are safe",
        OptionKey::Rosette => "A rosette earns",
        OptionKey::Capture => "A capture earns",
        OptionKey::Stacks => "Pieces may stack",
        OptionKey::Split => "A throw may be split",
        OptionKey::Purse => "Purse",
        OptionKey::Stake => "Stake",
        OptionKey::Fine => "Fine",
    }
}

fn label(key: OptionKey, word: &str) -> String {
    capitalised(match (key, word) {
        (OptionKey::Dice, "masters") => "three, none is 4",
        (OptionKey::Dice, "bell") => "Bell's three",
        (_, "any") => "on any throw",
        (_, "five") => "only on a 5",
        (_, "off") => "past the last square",
        (_, "last") => "on the last square",
        (_, "again") => "a throw",
        (_, "again-outer") => "a throw, outer rows only",
        (_, "fine") => "a fine",
        (_, "enter") => "a free entry",
        (_, "none") => "nothing",
        _ => word,
    })
}
