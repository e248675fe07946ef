//! Who holds what.

use ur_camels::{Bot, Camel, Player};
use ur_page::view::widgets::each;
use ur_words::counted;
use yew::prelude::*;

use crate::course::initial;
use crate::session::Session;
use crate::story::{name, pile_name};

pub fn players(session: &Session) -> Html {
    let (race, table) = (session.race(), session.race().table());
    let row = |(seat, player): (usize, &Player)| {
        let token = |camel: Camel, text: String, label: String| html! { <span class={classes!("token", camel.name())} role="img" aria-label={label}>{initial(camel)}{text}</span> };
        let slips = table.slips_of(seat).map(|(camel, value)| {
            token(
                camel,
                value.to_string(),
                format!("{} {value} slip", camel.name()),
            )
        });
        let bets =
            race.revealed_bets()
                .iter()
                .filter(|bet| bet.0 == seat)
                .map(|&(_, pile, camel)| {
                    token(
                        camel,
                        format!(" {}", pile_name(pile)),
                        format!("{} as {}", camel.name(), pile_name(pile)),
                    )
                });
        let others = [
            (player.rolls > 0).then(|| counted(player.rolls, "roll")),
            player.tile.map(|tile| format!("tile on {}", tile.space)),
        ];
        html! {
            <tr aria-current={(seat == table.turn && !table.is_over()).then_some("true")}>
                <th scope="row">{name(session, seat)}{" "}<small>{each(session.saved().seats[seat].map(Bot::name))}</small></th>
                <td>{each(slips.chain(bets))}{" "}<small>{others.into_iter().flatten().collect::<Vec<_>>().join(", ")}</small></td>
                <td>{player.coins}</td>
            </tr>
        }
    };
    html! {
        <table class="sums players-table">
            <thead><tr>{each(["Player", "Holds", "Coins"].map(|title| html! { <th scope="col">{title}</th> }))}</tr></thead>
            <tbody>{each(table.players.iter().enumerate().map(row))}</tbody>
        </table>
    }
}
