//! A race at the table, and its saved form.

use serde::{Deserialize, Serialize};
use ur_camels::{Action, Bot, Event, Illegal, Pyramid, Race, Rules};
use ur_record::versioned;

const VERSION: u32 = 1;

/// A race is its terms, its seed and its actions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub rules: Rules,
    /// None for a person.
    pub seats: Vec<Option<Bot>>,
    pub seed: u32,
    pub actions: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    saved: Saved,
    race: Race,
    pyramid: Pyramid,
    /// What each action brought about.
    events: Vec<Vec<Event>>,
}

impl Session {
    pub fn new(mut saved: Saved) -> Result<Session, String> {
        let (actions, mut pyramid) = (
            std::mem::take(&mut saved.actions),
            Pyramid::new(saved.seed.into(), 0),
        );
        let race = Race::new(saved.rules, saved.seats.len(), pyramid.start(), 0)
            .map_err(|error| error.to_string())?;
        let mut session = Session {
            saved,
            race,
            pyramid,
            events: Vec::new(),
        };
        for (turn, action) in (1..).zip(actions) {
            session
                .act(action)
                .map_err(|error| format!("at turn {turn}, {error}"))?;
        }
        Ok(session)
    }

    pub fn act(&mut self, action: Action) -> Result<(), Illegal> {
        let mut events = Vec::new();
        self.race.act(
            action,
            |leg| self.pyramid.draw(leg),
            |event| events.push(event),
        )?;
        self.saved.actions.push(action);
        self.events.push(events);
        Ok(())
    }

    pub fn saved(&self) -> &Saved {
        &self.saved
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    pub fn events(&self) -> &[Vec<Event>] {
        &self.events
    }

    pub fn bot_to_act(&self) -> Option<Bot> {
        self.saved.seats[self.race.table().turn].filter(|_| !self.race.table().is_over())
    }

    /// Whether this is the same race, further on.
    pub fn is_ahead_of(&self, other: &Session) -> bool {
        let (own, other) = (&self.saved, &other.saved);
        own.seed == other.seed
            && own.actions != other.actions
            && own.actions.starts_with(&other.actions)
    }

    pub fn to_json(&self) -> String {
        versioned::write(&self.saved, VERSION)
    }

    pub fn from_json(json: &str) -> Result<Session, String> {
        Session::new(versioned::read(json, VERSION).map_err(|error| error.to_string())?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_race_is_ahead_only_of_its_own_past() {
        let race = |seed, actions: &[Action]| {
            let (seats, actions) = (vec![None; 2], actions.to_vec());
            Session::new(Saved {
                rules: Rules::Basic,
                seats,
                seed,
                actions,
            })
            .unwrap()
        };
        let (roll, slip) = (Action::Roll, Action::Slip(ur_camels::Camel::Blue));
        let others = [
            race(1, &[roll]),
            race(1, &[roll, roll]),
            race(1, &[slip]),
            race(2, &[]),
        ];
        assert_eq!(
            others.map(|other| race(1, &[roll, roll]).is_ahead_of(&other)),
            [true, false, false, false]
        );
    }

    #[test]
    fn format_1_opens_with_the_same_dice_and_a_damaged_race_says_why() {
        let json = include_str!("../../../tests/samples/camel-race-v1.json").trim();
        let session = Session::from_json(json).unwrap();
        assert_eq!(
            (
                session.race().table().leg.texts().join("; "),
                session.to_json()
            ),
            (
                "1:white 3:green,orange,yellow 4:blue; blue,yellow; -8".to_owned(),
                json.to_owned()
            )
        );
        assert_eq!(
            Session::from_json(&json.replace("full", "basic")).unwrap_err(),
            "at turn 3, the basic rules have only rolls and slips"
        );
    }
}
