//! What the page has to tell the player, whichever screen is open.

use yew::prelude::*;

use crate::view::widgets::{each, icon_button};

#[derive(Clone, PartialEq)]
pub enum Notice {
    Text(String),
    /// The link back to a game that could not be saved and has since been left.
    Unsaved(String),
}

#[derive(Default)]
pub struct Notices {
    shown: Vec<Notice>,
    dismissed: Vec<Notice>,
}

impl Notices {
    pub fn show(&mut self, notice: Notice) {
        if !self.shown.contains(&notice) {
            self.shown.push(notice);
        }
    }

    /// For what may happen at every move: once it is dismissed, it is not said again.
    pub fn mention(&mut self, text: String) {
        let notice = Notice::Text(text);
        if !self.dismissed.contains(&notice) {
            self.show(notice);
        }
    }

    pub fn report<T>(&mut self, result: Result<T, String>) -> Option<T> {
        result.map_err(|text| self.mention(text)).ok()
    }

    pub fn dismiss(&mut self, notice: Notice) {
        self.shown.retain(|shown| *shown != notice);
        self.dismissed.push(notice);
    }

    pub fn draw(&self, on_dismiss: &Callback<Notice>) -> Html {
        let draw = |notice: &Notice| {
            let words = match notice {
                Notice::Text(text) => text.into(),
                Notice::Unsaved(link) => html! {
                    <>{"The game before this one could not be saved. "}<a href={link.clone()}>{"This link holds it."}</a></>
                },
            };
            let notice = notice.clone();
            html! { <div class="notice"><p>{words}</p>{icon_button("close", "Dismiss", true, on_dismiss.reform(move |()| notice.clone()))}</div> }
        };
        html! { <div class="notices" role="alert">{each(self.shown.iter().map(draw))}</div> }
    }
}
