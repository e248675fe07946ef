use ur_protocol::Bot;
use ur_record::{Match, MatchConfig, Seat, Seed};
use ur_rules::{BySide, Position, Rules, Side};
use ur_words::{Level, level, level_above};

/// How a match is to begin.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub terms: MatchConfig,
    /// None leaves it to the call of a die.
    pub start: Option<Position>,
    pub seed: Option<Seed>,
}

impl Plan {
    /// One game by the usual rules.
    pub fn quick(seats: BySide<Seat>) -> Plan {
        let rules = Rules::default();
        Plan {
            terms: MatchConfig::single_game(rules, seats),
            start: Some(rules.start(Side::Light)),
            seed: None,
        }
    }

    pub fn against(bot: Bot) -> Plan {
        Plan::quick(BySide([Seat::Human, Seat::Bot(bot)]))
    }

    /// After a person has won a match against a level: the same terms against the next one up.
    pub fn moving_up(contest: &Match) -> Option<(Plan, &'static Level)> {
        let person = contest
            .terms()
            .lone_human()
            .filter(|&side| contest.winner() == Some(side))?;
        let (mut terms, above) = (
            contest.terms().clone(),
            level_above(contest.terms().bots().next()?)?,
        );
        terms.seats[person.other()] = Seat::Bot(above.bot);
        Some((
            Plan {
                start: Some(terms.rules.start(person)),
                terms,
                seed: None,
            },
            above,
        ))
    }

    /// The level that a person has chosen to play against, if that is what this is.
    pub fn level(&self) -> Option<Bot> {
        self.terms
            .lone_human()
            .and(self.terms.bots().next())
            .filter(|&bot| level(bot).is_some())
    }

    pub fn begin(self, fresh_seed: Seed) -> Match {
        let seed = self.seed.unwrap_or(fresh_seed);
        match self.start {
            Some(start) => Match::new(self.terms, start, seed),
            None => Match::with_call(self.terms, seed),
        }
    }
}
