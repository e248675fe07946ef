use ur_rules::{Preset, Rules, Side};
use ur_words::{about, rules_title};
use yew::prelude::*;

use crate::session::house_rules::HouseRules;
use crate::session::setup::Form;
use crate::view::board::diagram;
use crate::view::widgets::{each, edit, radio};

/// The named rule sets and the player's own, with the source of the one that is chosen.
pub fn rule_sets(form: &UseStateHandle<Form>, house_rules: &HouseRules) -> Html {
    let card = |rules: Rules, name: &str, title: &str, difference: &str| {
        let (options, name) = (*rules.options(), name.to_owned());
        let checked = form.options_in_force() == options && form.name.trim() == name;
        let on_choose = edit(form, move |form, ()| {
            (form.options, form.name) = (options, name.clone())
        });
        let content = html! { <>{diagram(&rules, Side::Light)}<strong><bdi>{title}</bdi></strong><span>{difference}</span></> };
        radio("rule-set", "Rule set", checked, on_choose, content)
    };
    let presets = Preset::ALL.map(|preset| {
        card(
            preset.into(),
            "",
            about(preset).title,
            about(preset).difference,
        )
    });
    let kept = house_rules.kept.iter().map(|kept| {
        card(
            kept.rules,
            &kept.name,
            &kept.name,
            &rules_title(&kept.rules),
        )
    });
    let chosen = about(form.options.nearest_preset());
    html! {
        <>
            <div class="rule-sets" role="radiogroup" aria-label="Rule set">{each(presets.into_iter().chain(kept))}</div>
            <dl class="rulebook provenance" aria-live="polite">
                <dt>{format!("Source of {}", chosen.title)}</dt><dd>{chosen.source}</dd>
                if let Some(reading) = chosen.reading { <dt>{"Our reading"}</dt><dd>{reading}</dd> }
            </dl>
        </>
    }
}
