//! The frame of the lessons and the puzzles: a brief, a board that fills the room, and a reply.

use ur_page::view::dice::dice;
use ur_page::view::widgets::{bar, each};
use ur_record::Roll;
use ur_rules::Dice;
use yew::prelude::*;

pub fn desk(tabs: Html, brief: Html, board: Html, reply: Html) -> Html {
    html! {
        <div class="desk">
            {bar(tabs)}
            <main><header class="brief">{brief}</header>{board}<div class="reply">{reply}</div></main>
        </div>
    }
}

/// Dice or coins at rest that show `throw`.
pub fn thrown(kind: Dice, throw: u8, coins: bool) -> Html {
    html! {
        <div class="tray tumbling" role="img" aria-label={format!("Thrown: {throw}")}>
            {each(Roll::given(kind, throw).map(|roll| dice(roll.faces(), coins)))}<span class="total">{throw}</span>
        </div>
    }
}
