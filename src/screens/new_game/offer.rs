//! Says which rules came in a link, and how they differ from the nearest named set.

use ur_i18n::{Localize, t};
use ur_rules::OptionKey;
use ur_session::house_rules::{HouseRules, NamedRules};
use yew::prelude::*;

use super::options::{legend, value_label};
use super::{Form, saving};
use crate::app::{AppContext, StoredHandle};
use crate::ui::widgets::definitions;

pub fn card(
    app: &AppContext,
    form: &Form,
    house_rules: &StoredHandle<HouseRules>,
    offered: &NamedRules,
) -> Html {
    let options = offered.rules.options();
    let preset = options.nearest_preset();
    let mut differences = Vec::new();
    for key in OptionKey::ALL {
        let value = options.get(key).to_string();
        let usual = preset.options().get(key).to_string();
        if value != usual {
            let text = t!(
                "offer-instead",
                value = value_label(key, &value),
                usual = value_label(key, &usual)
            );
            differences.push((legend(key).into(), text.into()));
        }
    }
    let title = if offered.name.is_empty() {
        t!("offer-unnamed")
    } else {
        t!("offer-named", name = &offered.name)
    };
    html! {
        <section class="offer">
            <h2>{ title }</h2>
            <p class="aside">
                { t!("offer-differences", preset = preset.localize(), count = differences.len()) }
            </p>
            if !differences.is_empty() {
                { definitions("differences", differences) }
            }
            { saving::buttons(app, form, house_rules) }
        </section>
    }
}
