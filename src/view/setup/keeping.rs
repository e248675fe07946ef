use std::rc::Rc;

use yew::prelude::*;

use crate::browser::address;
use crate::session::house_rules::{HouseRules, LONGEST_NAME, NamedRules};
use crate::session::route::rules_link;
use crate::session::setup::Form;
use crate::view::widgets::{CopyLink, button, each, edit, typed_text};

#[derive(Properties, PartialEq)]
pub struct KeepingProps {
    pub form: UseStateHandle<Form>,
    pub house_rules: Rc<HouseRules>,
    pub on_keep: Callback<HouseRules>,
}

/// Names, keeps and shares the rules in the form.
#[component]
pub fn Keeping(
    KeepingProps {
        form,
        house_rules,
        on_keep,
    }: &KeepingProps,
) -> Html {
    let (name, rules) = (form.rules_name(), form.rules().ok());
    let change_kept = |label, change: &dyn Fn(&mut HouseRules)| {
        let mut changed = HouseRules::clone(house_rules);
        change(&mut changed);
        button("", label, on_keep.reform(move |()| changed.clone()))
    };
    let keep = name.clone().zip(rules).map(|(name, rules)| {
        let keep = |kept: &mut HouseRules| {
            kept.keep(NamedRules {
                name: name.clone(),
                rules,
            })
        };
        match house_rules.find(&name) {
            Some(kept) if kept.rules == rules => {
                change_kept("Forget these rules", &|kept| kept.forget(&name))
            }
            Some(_) => change_kept("Replace the rules of this name", &keep),
            None => change_kept("Keep these rules", &keep),
        }
    });
    let link = rules.map(|rules| address::full_link(&rules_link(&rules, name.as_deref())));
    html! {
        <>
            <div class="fields keeping">
                <label class="field">
                    <span>{"Name, to keep them by"}</span>
                    <input type="text" maxlength={LONGEST_NAME.to_string()} value={form.name.clone()}
                        oninput={edit(form, |form, name| form.name = name).reform(typed_text)} />
                </label>
                <CopyLink label="Link to share" link={link.unwrap_or_default()} />
            </div>
            <div class="button-row">{each(keep)}</div>
        </>
    }
}
