//! What a person may do on their turn.

use ur_camels::{Action, Camel, Pile, Placings, Rules, View};
use ur_page::view::widgets::{When, each};
use ur_words::capitalised;
use yew::prelude::*;

use crate::course::camel_icon;
use crate::story::pile_name;

/// An action that has been begun, and needs a space or a camel.
#[derive(Clone, Copy, PartialEq)]
pub enum Begun {
    Tile { is_forward: bool },
    Bet(Pile),
}

pub struct Controls<'a> {
    pub view: View<'a>,
    pub is_mine: bool,
    pub begun: Option<Begun>,
    pub odds: Option<&'a Placings>,
    pub on_begin: Callback<Option<Begun>>,
    pub on_act: Callback<Action>,
}

impl Controls<'_> {
    /// The buttons stay in place between turns, so that the focus does too.
    pub fn draw(&self) -> Html {
        let (table, is_mine) = (self.view.table(), self.is_mine);
        let begin = |label: &str, begun: Begun| {
            let is_begun = self.begun == Some(begun);
            html! {
                <button class="button" type="button" aria-pressed={is_begun.to_string()} aria-disabled={(!is_mine).then_some("true")}
                    onclick={self.on_begin.when(move |_| is_mine.then_some((!is_begun).then_some(begun)))}>{label}</button>
            }
        };
        html! {
            <div class="actions">
                <div class="cards">{each(Camel::ALL.map(|camel| self.card(camel)))}</div>
                <button class="button primary large" type="button" data-action={is_mine.then_some("roll")} aria-disabled={(!is_mine).then_some("true")}
                    onclick={self.on_act.when(move |_| is_mine.then_some(Action::Roll))}>{"Roll"}</button>
                if table.rules == Rules::Full {
                    <div class="extras">
                        {begin("Tile +1", Begun::Tile { is_forward: true })}{begin("Tile −1", Begun::Tile { is_forward: false })}
                        {begin("Bet on the winner", Begun::Bet(Pile::Winner))}{begin("Bet on the loser", Begun::Bet(Pile::Loser))}
                    </div>
                }
            </div>
        }
    }

    /// A camel's top slip, or its card while a bet is being made.
    fn card(&self, camel: Camel) -> Html {
        let (slip, name) = (self.view.table().top_slip(camel), camel.name());
        let worth = self
            .odds
            .zip(slip)
            .filter(|_| self.begun.is_none())
            .map(|(odds, value)| {
                format!("{:+.1}", odds.slip_worth(camel, value)).replace('-', "−")
            });
        let (action, face, label) = match (self.begun, slip) {
            (Some(Begun::Bet(pile)), _) => (
                self.view
                    .has_card(camel)
                    .then_some(Action::Bet(pile, camel)),
                "Bet".to_owned(),
                format!("Bet on {name} as the {}", pile_name(pile)),
            ),
            (_, Some(value)) => (
                Some(Action::Slip(camel)),
                value.to_string(),
                format!(
                    "Take the {name} {value} slip{}",
                    worth
                        .as_ref()
                        .map(|worth| format!(", worth {worth}"))
                        .unwrap_or_default()
                ),
            ),
            (_, None) => (None, "–".to_owned(), format!("No {name} slip is left")),
        };
        let action = action.filter(|_| self.is_mine);
        html! {
            <button type="button" aria-disabled={action.is_none().then_some("true")} data-choice={action.map(|_| name)} onclick={self.on_act.when(move |_| action)}>
                <span class="unseen">{label}</span>{camel_icon(camel)}
                <b aria-hidden="true">{face}</b><small aria-hidden="true">{worth.unwrap_or_else(|| capitalised(name))}</small>
            </button>
        }
    }
}
