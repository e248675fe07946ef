//! The English of the reports. Programs read it from `ur`, so it does not change.

use ur_lab::{English, Unit};

use super::{Heading, Phrase, Quantity, RaceWording};
use crate::StartPosition;

impl RaceWording for English {
    fn heading(&self, heading: Heading) -> String {
        let text = match heading {
            Heading::WinsBySeat => "Wins by seat",
            Heading::CoinsBySeat => "Coins by seat",
            Heading::Seat => "Seat",
            Heading::WinsByStrategy => "Wins by strategy",
            Heading::CoinsByStrategy => "Coins by strategy",
            Heading::Strategy => "Strategy",
            Heading::RaceLength => "Race length",
            Heading::Rolls => "Rolls",
            Heading::ShareOfRaces => "Share of races",
            Heading::Races => "Races",
            Heading::WinsByStart => "A camel's chance, by how it starts",
            Heading::Start => "Start",
            Heading::LegOdds => "At the end of this leg",
            Heading::Camel => "Camel",
            Heading::First => "First",
            Heading::Second => "Second",
        };
        text.to_owned()
    }

    fn phrase(&self, phrase: Phrase) -> String {
        match phrase {
            Phrase::BestSeat {
                number,
                bot,
                win_rate,
            } => {
                let bot = bot.name();
                let win_rate = Unit::Share.show(win_rate);
                format!("Seat {number}: {bot} does best, and wins {win_rate} of the races.")
            }
            Phrase::MeanLength { rolls } => {
                format!("A race takes {} rolls.", Unit::Number(1).show(rolls))
            }
            Phrase::Seat { number, bot } => format!("Seat {number}: {}", bot.name()),
            Phrase::Bot(bot) => bot.name().to_owned(),
            Phrase::Camel(camel) => camel.name().to_owned(),
            Phrase::Start(position) => start_position(position).to_owned(),
            Phrase::Slip(value) => format!("Slip {value}"),
        }
    }

    fn quantity(&self, quantity: Quantity) -> String {
        let text = match quantity {
            Quantity::RacesWon => "Races won",
            Quantity::RacesWonPerPlayer => "Races won by each such player",
            Quantity::Coins => "Coins at the end",
        };
        text.to_owned()
    }

    fn quantity_caption(&self, quantity: Quantity) -> String {
        format!("{}, with 95% intervals", self.quantity(quantity))
    }
}

fn start_position(position: StartPosition) -> &'static str {
    match position {
        StartPosition::Alone => "Alone",
        StartPosition::OnTop => "On top of a stack",
        StartPosition::CarryingOne => "Carrying one",
        StartPosition::CarryingTwo => "Carrying two",
        StartPosition::CarryingMore => "Carrying three or four",
    }
}
