use std::rc::Rc;

use yew::prelude::*;

use super::edit;
use crate::browser::address;
use crate::session::house_rules::{HouseRules, LONGEST_NAME, NamedRules};
use crate::session::route::rules_link;
use crate::session::setup::Form;
use crate::view::widgets::{button, each, typed_text};

#[derive(Properties, PartialEq)]
pub struct KeepingProps {
    pub form: UseStateHandle<Form>,
    pub house_rules: Rc<HouseRules>,
    pub on_keep: Callback<HouseRules>,
}

/// Names, keeps and shares the rules in the form.
#[component]
pub fn Keeping(KeepingProps { form, house_rules, on_keep }: &KeepingProps) -> Html {
    let copied = use_state(|| None::<(String, bool)>);
    let (name, rules) = (form.rules_name(), form.rules().ok());
    let change_kept = |label, change: &dyn Fn(&mut HouseRules)| {
        let mut changed = HouseRules::clone(house_rules);
        change(&mut changed);
        button("", label, on_keep.reform(move |()| changed.clone()))
    };
    let keep = name.clone().zip(rules).map(|(name, rules)| {
        let keep = |kept: &mut HouseRules| kept.keep(NamedRules { name: name.clone(), rules });
        match house_rules.find(&name) {
            Some(kept) if kept.rules == rules => {
                change_kept("Forget these rules", &|kept| kept.forget(&name))
            }
            Some(_) => change_kept("Replace the rules of this name", &keep),
            None => change_kept("Keep these rules", &keep),
        }
    });
    let link = rules.map(|rules| address::full_link(&rules_link(&rules, name.as_deref())));
    let copy = link.clone().map(|link| {
        let copied = copied.setter();
        let on_copy = move |()| {
            let (link, copied) = (link.clone(), copied.clone());
            yew::platform::spawn_local(async move {
                copied.set(Some((link.clone(), address::copy(&link).await)))
            });
        };
        button("", "Copy link", on_copy.into())
    });
    let outcome =
        copied.as_ref().filter(|(copied, _)| Some(copied) == link.as_ref()).map(|&(_, worked)| {
            if worked {
                "Copied."
            } else {
                "This browser would not copy it. Select the link and copy it yourself."
            }
        });
    html! {
        <>
            <div class="fields keeping">
                <label class="field">
                    <span>{"Name, to keep them by"}</span>
                    <input type="text" maxlength={LONGEST_NAME.to_string()} value={form.name.clone()}
                        oninput={edit(form, |form, name| form.name = name).reform(typed_text)} />
                </label>
                <label class="field">
                    <span>{"Link to share"}</span>
                    <input type="text" readonly=true value={link.unwrap_or_default()} />
                </label>
            </div>
            <div class="button-row">{each(keep)}{each(copy)}<p role="status">{each(outcome)}</p></div>
        </>
    }
}
