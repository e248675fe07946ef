use ur_protocol::Bot;
use ur_record::Seat;
use ur_rules::Side;
use ur_words::{LEVELS, capitalised, seat_description, seat_title};
use yew::prelude::*;

use crate::session::house_rules::LONGEST_NAME;
use crate::session::setup::Form;
use crate::view::widgets::{each, edit, radio, seal, segmented, typed_text};

const PLAIN: [Bot; 5] = [
    Bot::Random,
    Bot::Leader,
    Bot::Greedy,
    Bot::Cautious,
    Bot::Search(3),
];

/// Who plays one side: a person, a level, or a plain strategy.
pub fn seat_picker(form: &UseStateHandle<Form>, side: Side) -> Html {
    let (chosen, on_choose) = (
        form.seats[side],
        edit(form, move |form, seat| form.seats[side] = seat),
    );
    let card = |seat: Seat| {
        let rank = if seat == Seat::Human {
            String::new()
        } else {
            capitalised(seat)
        };
        let content = html! { <>{seal(seat, side)}<strong>{seat_title(seat)}</strong><small>{rank}</small></> };
        radio(
            "seat",
            &side.to_string(),
            seat == chosen,
            on_choose.reform(move |()| seat),
            content,
        )
    };
    let seats = [Seat::Human]
        .into_iter()
        .chain(LEVELS.map(|level| Seat::Bot(level.bot)));
    let plain = PLAIN.map(|bot| (Seat::Bot(bot), capitalised(bot)));
    html! {
        <fieldset class="field">
            <legend>{side.to_string()}</legend>
            <div class="seats">{each(seats.map(card))}</div>
            <details class="plain-strategies">
                <summary>{"Plain strategies"}</summary>
                {segmented(&format!("Strategy for {side}"), plain, &chosen, &on_choose)}
            </details>
            <p class="aside" aria-live="polite">{seat_description(chosen)}</p>
            if chosen == Seat::Human {
                <input type="text" aria-label={format!("{side}'s name")} placeholder="Name (optional)" maxlength={LONGEST_NAME.to_string()}
                    value={form.names[side].clone()} oninput={edit(form, move |form, name| form.names[side] = name).reform(typed_text)} />
            }
        </fieldset>
    }
}
