//! The camel race's reports, and the names of its camels and bots.

use ur_camels::{
    AnyBot, AnySimulation, Camel, Heading, Phrase, Placings, Quantity, RaceWording, Results,
    StartPosition,
};
use ur_lab::{Report, Table};

use super::{CatalogWording, LocalizedReport, mean, rate};
use crate::{Localize, t};

impl LocalizedReport for AnySimulation {
    fn localized_report(&self, tallies: &[Results]) -> Report {
        let no_results = Results::default();
        self.report_in(&CatalogWording, tallies.first().unwrap_or(&no_results))
    }
}

/// Each camel's chances in this leg and the worth of its slips, with headings in the player's language.
pub fn camel_odds_table(placings: &Placings) -> Table {
    placings.table_in(&CatalogWording)
}

impl Localize for Camel {
    fn localize(&self) -> String {
        match self {
            Camel::Blue => t!("report-camels-name-blue"),
            Camel::Green => t!("report-camels-name-green"),
            Camel::Orange => t!("report-camels-name-orange"),
            Camel::White => t!("report-camels-name-white"),
            Camel::Yellow => t!("report-camels-name-yellow"),
        }
    }
}

impl Localize for ur_camels::Rules {
    fn localize(&self) -> String {
        match self {
            Self::Basic => t!("camel-rules-basic"),
            Self::Full => t!("camel-rules-full"),
        }
    }
}

impl Localize for AnyBot {
    fn localize(&self) -> String {
        match self {
            AnyBot::AlwaysRoll => t!("report-camels-bot-always-roll"),
            AnyBot::LeaderSlip => t!("report-camels-bot-leader-slip"),
            AnyBot::BestOdds => t!("report-camels-bot-best-odds"),
            AnyBot::Learned => t!("report-camels-bot-learned"),
            other => other.name().to_owned(),
        }
    }
}

impl Localize for StartPosition {
    fn localize(&self) -> String {
        match self {
            StartPosition::Alone => t!("report-camels-start-alone"),
            StartPosition::OnTop => t!("report-camels-start-on-top"),
            StartPosition::CarryingOne => t!("report-camels-start-carrying-one"),
            StartPosition::CarryingTwo => t!("report-camels-start-carrying-two"),
            StartPosition::CarryingMore => t!("report-camels-start-carrying-more"),
        }
    }
}

impl RaceWording for CatalogWording {
    fn no_best_seat(&self) -> String {
        t!("report-camels-no-best-seat")
    }

    fn heading(&self, heading: Heading) -> String {
        match heading {
            Heading::WinsBySeat => t!("report-camels-heading-wins-by-seat"),
            Heading::CoinsBySeat => t!("report-camels-heading-coins-by-seat"),
            Heading::Seat => t!("report-camels-heading-seat"),
            Heading::WinsByStrategy => t!("report-camels-heading-wins-by-strategy"),
            Heading::CoinsByStrategy => t!("report-camels-heading-coins-by-strategy"),
            Heading::Strategy => t!("report-camels-heading-strategy"),
            Heading::RaceLength => t!("report-camels-heading-race-length"),
            Heading::Rolls => t!("report-camels-heading-rolls"),
            Heading::ShareOfRaces => t!("report-camels-heading-share-of-races"),
            Heading::Races => t!("report-camels-heading-races"),
            Heading::WinsByStart => t!("report-camels-heading-wins-by-start"),
            Heading::Start => t!("report-camels-heading-start"),
            Heading::LegOdds => t!("report-camels-heading-leg-odds"),
            Heading::Camel => t!("report-camels-heading-camel"),
            Heading::First => t!("report-camels-heading-first"),
            Heading::Second => t!("report-camels-heading-second"),
        }
    }

    fn phrase(&self, phrase: Phrase) -> String {
        match phrase {
            Phrase::BestSeat {
                number,
                bot,
                win_rate,
            } => t!(
                "report-camels-best-seat",
                number = number,
                bot = bot.localize(),
                rate = rate(win_rate)
            ),
            Phrase::MeanLength { rolls } => t!("report-camels-race-length", rolls = mean(rolls)),
            Phrase::Seat { number, bot } => {
                t!("report-camels-seat", number = number, bot = bot.localize())
            }
            Phrase::Bot(bot) => bot.localize(),
            Phrase::Camel(camel) => camel.localize(),
            Phrase::Start(position) => position.localize(),
            Phrase::Slip(value) => t!("report-camels-slip", value = value),
        }
    }

    fn quantity(&self, quantity: Quantity) -> String {
        match quantity {
            Quantity::RacesWon => t!("report-camels-quantity-races-won"),
            Quantity::RacesWonPerPlayer => t!("report-camels-quantity-races-won-per-player"),
            Quantity::Coins => t!("report-camels-quantity-coins"),
        }
    }

    fn quantity_caption(&self, quantity: Quantity) -> String {
        match quantity {
            Quantity::RacesWon => t!("report-camels-caption-races-won"),
            Quantity::RacesWonPerPlayer => t!("report-camels-caption-races-won-per-player"),
            Quantity::Coins => t!("report-camels-caption-coins"),
        }
    }
}
