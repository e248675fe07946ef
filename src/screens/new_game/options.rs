//! A control for every option of the rules.

use ur_i18n::{format, t};
use ur_rules::{OptionKey, Rosette, Side, Stakes};
use ur_session::number::whole_number;
use yew::prelude::*;

use super::Form;
use crate::screens::common::scene::geometry;
use crate::ui::board::{Orientation, diagram};
use crate::ui::hooks::edit;
use crate::ui::widgets::{TextField, each, segmented};

pub fn editor(form: &Form, orientation: Orientation) -> Html {
    let picture = form.rules().ok().map(
        |rules| html! { <figure>{ diagram(geometry(&rules, orientation), Side::Light) }</figure> },
    );
    html! {
        <div class="fields">
            { each(OptionKey::ALL.map(|key| field(form, key))) }
            { each(picture) }
        </div>
    }
}

fn field(form: &Form, key: OptionKey) -> Html {
    let value = form.options.get(key).to_string();
    // Each value on offer is one that the option can take.
    let set_value = edit(form, move |form, value: String| {
        _ = form.options.set(key, &value)
    });
    if !key.words().is_empty() {
        let options = key
            .words()
            .iter()
            .map(|&word| (word.to_owned(), value_label(key, word)));
        return segmented(legend(key), options, &value, &set_value);
    }
    if form.options.rosette != Rosette::Fine {
        return Html::default();
    }
    let set_amount = set_value.reform(|amount: u64| amount.to_string());
    let on_type = TextField::parsing(&set_amount, |text| {
        whole_number(text, 0..=Stakes::MOST.into())
    });
    html! { <TextField label={legend(key)} {value} {on_type} is_numeric=true /> }
}

pub fn legend(key: OptionKey) -> String {
    match key {
        OptionKey::Path => t!("option-path"),
        OptionKey::Dice => t!("option-dice"),
        OptionKey::Pieces => t!("option-pieces"),
        OptionKey::Entry => t!("option-entry"),
        OptionKey::Finish => t!("option-finish"),
        OptionKey::Safe => t!("option-safe"),
        OptionKey::Rosette => t!("option-rosette"),
        OptionKey::Capture => t!("option-capture"),
        OptionKey::Stacks => t!("option-stacks"),
        OptionKey::Split => t!("option-split"),
        OptionKey::Purse => t!("option-purse"),
        OptionKey::Stake => t!("option-stake"),
        OptionKey::Fine => t!("option-fine"),
    }
}

/// The label of a value, from its word in a rules string.
pub fn value_label(key: OptionKey, word: &str) -> String {
    match (key, word) {
        (OptionKey::Path, "bell") => t!("value-path-bell"),
        (OptionKey::Path, "masters") => t!("value-path-masters"),
        (OptionKey::Path, "murray") => t!("value-path-murray"),
        (OptionKey::Path, "skiriuk") => t!("value-path-skiriuk"),
        (OptionKey::Path, "aseb") => t!("value-path-aseb"),
        (OptionKey::Dice, "four") => t!("value-dice-four"),
        (OptionKey::Dice, "three") => t!("value-dice-three"),
        (OptionKey::Dice, "masters") => t!("value-dice-masters"),
        (OptionKey::Dice, "bell") => t!("value-dice-bell"),
        (_, "any") => t!("value-entry-any"),
        (_, "five") => t!("value-entry-five"),
        (_, "off") => t!("value-finish-off"),
        (_, "last") => t!("value-finish-last"),
        (_, "again") => t!("value-again"),
        (_, "again-outer") => t!("value-again-outer"),
        (_, "fine") => t!("value-fine"),
        (_, "enter") => t!("value-enter"),
        (_, "none") => t!("value-none"),
        (_, "yes") => t!("value-yes"),
        (_, "no") => t!("value-no"),
        _ => word.parse().map_or_else(|_| word.to_owned(), format::count),
    }
}
