use ur_i18n::t;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::icon_button;
use crate::ui::hooks::CallbackExt;

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// A modal dialog, open for as long as it is rendered.
#[component]
pub fn Dialog(
    DialogProps {
        title,
        on_close,
        children,
    }: &DialogProps,
) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            let _ = dialog.show_modal();
        }
    });

    // Closing it the browser's way returns the focus to where it was.
    let close = Callback::from({
        let node = node.clone();
        move |()| {
            if let Some(dialog) = node.cast::<HtmlDialogElement>() {
                dialog.close();
            }
        }
    });
    let close_from_backdrop = close.when(|event: MouseEvent| {
        let is_on_backdrop = event.target_dyn_into::<HtmlDialogElement>().is_some();
        is_on_backdrop.then_some(())
    });
    html! {
        <dialog
            ref={node}
            aria-label={title}
            onclose={on_close.with(())}
            onclick={close_from_backdrop}
        >
            <header>
                <h2>{ title }</h2>
                { icon_button("close", t!("dialog-close"), close) }
            </header>
            <div class="dialog-body" tabindex="0">{ children.clone() }</div>
        </dialog>
    }
}
