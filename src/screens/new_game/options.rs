//! A control for every option of the rules.

use ur_rules::{OptionKey, Rosette, Side, Stakes};
use ur_session::number::whole_number;
use yew::prelude::*;

use super::Form;
use crate::screens::common::rules_text::{legend, value_label};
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
