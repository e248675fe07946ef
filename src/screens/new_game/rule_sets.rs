//! The named rule sets and the player's own, with the source of the one that is chosen.

use ur_i18n::rule_sets::{interpretation, source, summary};
use ur_i18n::{Localize, t};
use ur_rules::Preset;
use ur_session::house_rules::{HouseRules, NamedRules};
use yew::prelude::*;

use super::Form;
use crate::screens::common::scene::geometry;
use crate::ui::board::diagram;
use crate::ui::hooks::edit;
use crate::ui::widgets::{each, radio};

pub fn picker(form: &Form, house_rules: &HouseRules) -> Html {
    let presets = Preset::ALL.map(|preset| {
        let unnamed = NamedRules {
            name: String::new(),
            rules: preset.into(),
        };
        card(form, unnamed, preset.localize(), summary(preset))
    });
    let saved = house_rules.saved.iter().map(|saved| {
        card(
            form,
            saved.clone(),
            saved.name.clone(),
            saved.rules.localize(),
        )
    });
    let preset = form.options.nearest_preset();
    html! {
        <>
            <div class="rule-sets" role="radiogroup" aria-label={t!("rule-set")}>
                { each(presets) }
                { each(saved) }
            </div>
            <dl class="rulebook provenance" aria-live="polite">
                <dt>{ t!("rule-set-source", preset = preset.localize()) }</dt>
                <dd>{ source(preset) }</dd>
                if let Some(text) = interpretation(preset) {
                    <dt>{ t!("rule-set-interpretation") }</dt>
                    <dd>{ text }</dd>
                }
            </dl>
        </>
    }
}

fn card(form: &Form, named: NamedRules, title: String, description: String) -> Html {
    let is_chosen =
        form.rules() == Ok(named.rules) && form.name_in_force().unwrap_or_default() == named.name;
    let content = html! {
        <>
            { diagram(geometry(&named.rules, false)) }
            <strong>
                <bdi>{ title }</bdi>
            </strong>
            <span>{ description }</span>
        </>
    };
    let choose = edit(form, move |form, ()| form.choose_rules(named.clone()));
    radio("rule-set", "rule-set", is_chosen, choose, content)
}
