//! The card that shows how a game ended, and what may come next.

use ur_i18n::{Localize, format, t};
use ur_record::{BestOf, Game};
use ur_rules::{Event, Side};
use ur_session::new_game::NewGame;
use ur_session::play::Input;
use ur_session::remarks::Remark;
use yew::prelude::*;

use super::{PlayContext, PlayDialog, distant};
use crate::app::{Command, Route};
use crate::platform::fresh_seed;
use crate::ui::hooks::CallbackExt;
use crate::ui::widgets::{avatar, button, each, emblem, link_button, piece_emblem, side_class};

pub(super) fn card(play: &PlayContext) -> Html {
    let session = &play.session;
    let Some(winner) = session.game().winner() else {
        return Html::default();
    };
    let next_level = NewGame::against_next_level(session.record())
        .and_then(|new_game| next_level_offer(play, new_game));
    let again_class = if next_level.is_some() { "" } else { "primary" };
    let remark = Remark::of(session.config(), session.game());
    let class = classes!(
        "result",
        if session.has_person_lost() {
            "lost"
        } else {
            "won"
        }
    );
    let medal = match remark {
        _ if !session.has_person_lost() => emblem("#rosette-flower"),
        Some(remark) => avatar(&remark.level, winner),
        None => piece_emblem(winner),
    };
    html! {
        <section {class} aria-label={t!("result")} data-result={side_class(winner)}>
            <div class="medal">{ medal }</div>
            <h2 tabindex="-1">{ play.narrator.winner(winner, session.win()) }</h2>
            <p>{ margin(play, winner) }</p>
            { each(remark.map(|remark| last_word(play, remark))) }
            { each(play.distant().map(|open| distant::afterword(play, &open.game))) }
            { statistics(play) }
            { each(next_level) }
            <div class="button-row centred">
                { play_again_button(play, again_class) }
                { link_button("", t!("review-game"), play.review_route()) }
            </div>
            <div class="button-row centred afterwards">
                { link_button("quiet", t!("new-game"), Route::NewGame(None)) }
                { button("quiet", t!("check-dice"), play.open(PlayDialog::Dice)) }
            </div>
        </section>
    }
}

fn last_word(play: &PlayContext, remark: Remark) -> Html {
    html! {
        <p class="last-word">
            { t!("remark", name = play.name_of(remark.side), line = remark.localize()) }
        </p>
    }
}

fn margin(play: &PlayContext, winner: Side) -> String {
    let game = play.session.game();
    let unfinished =
        game.rules().options().pieces - game.position().pieces(winner.other()).finished();
    let mut sentences = vec![match game.resigned() {
        Some(side) => play.narrator.resignation(side),
        None => t!(
            "result-margin",
            pieces = unfinished,
            throws = game.turns().len()
        ),
    }];
    if game.is_assisted {
        sentences.push(t!("result-assisted"));
    }
    format::sentences(sentences)
}

fn statistics(play: &PlayContext) -> Html {
    let record = play.session.record();
    let game = record.game();
    let mut rows = Vec::new();
    if record.config().best_of != BestOf::ONE {
        rows.push(row(t!("result-games-won"), |side| {
            format::number(record.wins(side), 0)
        }));
    }
    if let Some(purses) = record.purses() {
        rows.push(row(t!("result-tokens"), |side| {
            format::number(purses.held[side], 0)
        }));
    }
    rows.push(row(t!("result-captures"), |side| {
        format::number(captures(game, side), 0)
    }));
    rows.push(row(t!("result-average-throw"), |side| {
        average_throw(game, side)
    }));

    let names = Side::BOTH.map(|side| html! { <th scope="col">{ play.name_of(side) }</th> });
    html! {
        <table>
            <thead>
                <tr>
                    <td />
                    { each(names) }
                </tr>
            </thead>
            <tbody>{ each(rows) }</tbody>
        </table>
    }
}

fn row(title: String, figure: impl Fn(Side) -> String) -> Html {
    let cells = Side::BOTH.map(|side| html! { <td>{ figure(side) }</td> });
    html! {
        <tr>
            <th scope="row">{ title }</th>
            { each(cells) }
        </tr>
    }
}

fn captures(game: &Game, side: Side) -> u32 {
    let mut captures = 0;
    for event in game.turns().iter().flat_map(|turn| &turn.events) {
        if let Event::Captured { owner, count, .. } = *event
            && owner != side
        {
            captures += u32::from(count);
        }
    }
    captures
}

fn average_throw(game: &Game, side: Side) -> String {
    let throws: Vec<f64> = game.throws_of(side).map(f64::from).collect();
    if throws.is_empty() {
        return t!("no-figure");
    }
    format::number(throws.iter().sum::<f64>() / throws.len() as f64, 1)
}

fn next_level_offer(play: &PlayContext, new_game: NewGame) -> Option<Html> {
    let label = t!("result-play-level", opponent = new_game.level()?.localize());
    Some(html! {
        <div class="move-up">
            <p>{ t!("result-next-level") }</p>
            { button("primary", label, play.app.on_start_game().with(new_game)) }
        </div>
    })
}

fn play_again_button(play: &PlayContext, class: &'static str) -> Html {
    if let Some(open) = play.distant() {
        return distant::go_on_button(play, &open.game);
    }
    let app = play.app.clone();
    let session = play.session.clone();
    if session.record().awaits_next_game() {
        let next_game = play
            .on_input()
            .when(move |()| app.report(fresh_seed()).map(Input::NextGame));
        return button(class, t!("result-next-game"), next_game);
    }
    let rematch = play.app.send.when(move |()| {
        let rematch = session.record().rematch(app.report(fresh_seed())?);
        Some(Command::StartMatch(Box::new(rematch)))
    });
    button(class, t!("result-rematch"), rematch)
}
