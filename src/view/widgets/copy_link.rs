use yew::prelude::*;

use super::{button, each};
use crate::browser::address;

#[derive(Properties, PartialEq)]
pub struct CopyLinkProps {
    pub label: AttrValue,
    pub link: AttrValue,
}

#[component]
pub fn CopyLink(CopyLinkProps { label, link }: &CopyLinkProps) -> Html {
    let copied = use_state(|| None::<(AttrValue, bool)>);
    let on_copy = Callback::from({
        let (link, copied) = (link.clone(), copied.setter());
        move |()| {
            let (link, copied) = (link.clone(), copied.clone());
            yew::platform::spawn_local(async move {
                copied.set(Some((link.clone(), address::copy(&link).await)))
            });
        }
    });
    let outcome = copied
        .as_ref()
        .filter(|(copied, _)| copied == link)
        .map(|&(_, worked)| {
            if worked {
                "Copied."
            } else {
                "This browser would not copy it. Select the link and copy it yourself."
            }
        });
    html! {
        <div class="copy-link">
            <label class="field"><span>{label}</span><input type="text" readonly=true value={link} /></label>
            {button("", "Copy", on_copy)}
            <p class="aside" role="status">{each(outcome)}</p>
        </div>
    }
}
