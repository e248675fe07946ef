use std::fmt::Display;

use ur_words::sentence;
use yew::prelude::*;

use super::{each, typed_text};
use crate::browser::focus;

#[derive(Properties, PartialEq)]
pub struct TextFieldProps {
    pub label: AttrValue,
    /// The value in force.
    pub value: AttrValue,
    /// Takes what has been typed, or says why not.
    pub on_type: Callback<String, Result<(), String>>,
}

/// A field for text that must parse. What is typed stays, with the reason, until it does.
pub struct TextField {
    typed: Option<(String, Result<(), String>)>,
    has_focus: bool,
}

pub enum Message {
    Typed(String),
    Left,
}

impl TextField {
    pub fn parsing<T: 'static, E: Display>(
        on_value: &Callback<T>,
        parse: impl Fn(&str) -> Result<T, E> + 'static,
    ) -> Callback<String, Result<(), String>> {
        let on_value = on_value.clone();
        Callback::from(move |text: String| {
            parse(&text)
                .map(|value| on_value.emit(value))
                .map_err(sentence)
        })
    }
}

/// Stops a form's own submission. None if a field holds text that was refused, which then gets the focus.
pub fn unless_invalid(event: &SubmitEvent) -> Option<()> {
    event.prevent_default();
    focus::find("[aria-invalid]")
        .inspect(focus::give)
        .is_none()
        .then_some(())
}

impl Component for TextField {
    type Message = Message;
    type Properties = TextFieldProps;

    fn create(_: &Context<Self>) -> TextField {
        TextField {
            typed: None,
            has_focus: false,
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &TextFieldProps) -> bool {
        self.typed
            .take_if(|_| context.props().value != old.value && !self.has_focus);
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.has_focus = matches!(message, Message::Typed(_));
        match message {
            Message::Typed(text) => {
                self.typed = Some((text.clone(), context.props().on_type.emit(text)))
            }
            Message::Left => _ = self.typed.take_if(|(_, taken)| taken.is_ok()),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let refusal = self
            .typed
            .as_ref()
            .and_then(|(_, taken)| taken.as_ref().err());
        html! {
            <div class="text-field">
                <label class="field">
                    <span>{&props.label}</span>
                    <input type="text" autocapitalize="off" autocomplete="off" spellcheck="false" aria-invalid={refusal.map(|_| "true")}
                        value={self.typed.as_ref().map_or(props.value.to_string(), |(text, _)| text.clone())}
                        oninput={link.callback(|event| Message::Typed(typed_text(event)))} onfocusout={link.callback(|_| Message::Left)} />
                </label>
                <p class="aside warning" role="status">{each(refusal)}</p>
            </div>
        }
    }
}
