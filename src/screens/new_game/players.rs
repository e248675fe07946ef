//! Who plays one side: a person, a level, or a simple strategy.

use ur_i18n::players::{level_name, seat_description};
use ur_i18n::{Localize, t};
use ur_protocol::Bot;
use ur_record::Seat;
use ur_rules::Side;
use ur_session::LONGEST_NAME;
use ur_session::levels::LEVELS;
use yew::prelude::*;

use super::Form;
use crate::ui::hooks::{CallbackExt, edit};
use crate::ui::widgets::{avatar, each, radio, segmented, typed_text};

const SIMPLE_BOTS: [Bot; 5] = [
    Bot::Random,
    Bot::Leader,
    Bot::Greedy,
    Bot::Cautious,
    Bot::Search(3),
];

pub fn seat_picker(form: &Form, side: Side) -> Html {
    let chosen = form.seats[side];
    let choose = edit(form, move |form, seat| form.seats[side] = seat);
    let seats = [Seat::Human].into_iter().chain(LEVELS.map(Seat::Bot));
    let cards = seats.map(|seat| {
        radio(
            "seat",
            side.letter(),
            seat == chosen,
            choose.with(seat),
            card(seat, side),
        )
    });
    let legend = match side {
        Side::Light => t!("new-game-light"),
        Side::Dark => t!("new-game-dark"),
    };
    html! {
        <fieldset class="field seat-picker">
            <legend>{ legend }</legend>
            <div class="seats">{ each(cards) }</div>
            <p class="aside" aria-live="polite">{ seat_description(chosen) }</p>
            if chosen == Seat::Human {
                { name_field(form, side) }
            }
        </fieldset>
    }
}

pub fn simple_bot_picker(form: &Form, side: Side) -> Html {
    let choose = edit(form, move |form, seat| form.seats[side] = seat);
    let bots = SIMPLE_BOTS.map(|bot| (Seat::Bot(bot), bot.localize()));
    segmented(
        t!("simple-bot-for", side = side.localize()),
        bots,
        &form.seats[side],
        &choose,
    )
}

fn card(seat: Seat, side: Side) -> Html {
    let level = match seat {
        Seat::Bot(bot) => level_name(bot),
        Seat::Human => None,
    };
    html! {
        <>
            { avatar(&seat, side) }
            <strong>{ seat.localize() }</strong>
            <small>{ each(level) }</small>
        </>
    }
}

fn name_field(form: &Form, side: Side) -> Html {
    let oninput = edit(form, move |form, event| {
        form.names[side] = typed_text(event)
    });
    let label = t!("player-name-label", side = side.localize());
    html! {
        <input
            type="text"
            aria-label={label}
            placeholder={t!("player-name-placeholder")}
            maxlength={LONGEST_NAME.to_string()}
            value={form.names[side].clone()}
            {oninput}
        />
    }
}
