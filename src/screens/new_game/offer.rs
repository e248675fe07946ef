//! Says which rules came in a link, and how they differ from the nearest named set.

use ur_i18n::t;
use ur_session::house_rules::{HouseRules, NamedRules};
use yew::prelude::*;

use super::{Form, saving};
use crate::app::{AppContext, StoredHandle};
use crate::screens::common::rules_text::differences;

pub fn card(
    app: &AppContext,
    form: &Form,
    house_rules: &StoredHandle<HouseRules>,
    offered: &NamedRules,
) -> Html {
    let title = if offered.name.is_empty() {
        t!("offer-unnamed")
    } else {
        t!("offer-named", name = &offered.name)
    };
    html! {
        <section class="offer">
            <h2>{ title }</h2>
            { differences(&offered.rules) }
            { saving::buttons(app, form, house_rules) }
        </section>
    }
}
