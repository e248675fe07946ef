//! Between transcripts and games that can be played on.

use ur_record::{Game, Match, MatchConfig, Roll, Seat, Seed};
use ur_rules::{BySide, Side};

use crate::{Transcript, audit};

const ASSISTED: &str = "Assisted";

/// The seed goes in only once the game is over, as it would give away the throws to come.
impl From<&Game> for Transcript {
    fn from(game: &Game) -> Transcript {
        // A game has had every one of these checks already.
        let mut transcript = Transcript::new(*game.rules(), *game.start());
        let _ = game
            .turns()
            .iter()
            .try_for_each(|turn| transcript.play(turn.roll.throw(), turn.played));
        let _ = game.roll().map(|roll| transcript.throw(roll.throw()));
        let _ = game.resigned().map(|side| transcript.resign(side));
        let tags = [
            (ASSISTED, game.is_assisted.then(|| "yes".to_owned())),
            (
                "Fingerprint",
                (!game.has_given_throws()).then(|| game.seed().fingerprint()),
            ),
            ("Seed", game.revealed_seed().map(Seed::to_string)),
        ];
        transcript.tags = tags
            .into_iter()
            .filter_map(|(name, value)| Some((name.to_owned(), value?)))
            .collect();
        transcript
    }
}

impl Transcript {
    /// With tags that name the players.
    pub fn of_players(terms: &MatchConfig, game: &Game) -> Transcript {
        let mut transcript = Transcript::from(game);
        for side in Side::BOTH {
            transcript.tags.extend(
                terms.names[side]
                    .clone()
                    .map(|name| (side.to_string(), name)),
            );
            transcript.tags.extend(
                (!terms.is_human(side))
                    .then(|| (format!("{side}Bot"), terms.seats[side].to_string())),
            );
        }
        transcript
    }

    /// The game keeps its own seed if that checks out. Otherwise `fresh_seed` gives any throws to come.
    pub fn to_match(&self, fresh_seed: Seed) -> Match {
        let (rules, own_seed) = (*self.rules(), audit(self).ok().map(|(seed, _)| seed));
        let mut game = Game::new(rules, *self.start(), own_seed.unwrap_or(fresh_seed));
        let played = self
            .turns()
            .iter()
            .map(|turn| (turn.throw, Some(turn.chosen)));
        // A transcript has had every one of these checks already.
        for (throw, chosen) in played.chain(self.unplayed_throw().map(|throw| (throw, None))) {
            let given = Roll::given(rules.dice(), throw).filter(|_| own_seed.is_none());
            let _ = given
                .map(|roll| game.give(roll))
                .unwrap_or_else(|| game.throw());
            let _ = chosen.map(|chosen| game.play(chosen).is_ok());
        }
        let _ = self.resigned().map(|side| game.resign(side));
        game.is_assisted = self.tag(ASSISTED).is_some();

        let seats = BySide::from_fn(|side| {
            self.tag(&format!("{side}Bot"))
                .and_then(|bot| bot.parse().ok())
                .unwrap_or(Seat::Human)
        });
        let text = |tag: &str| {
            self.tag(tag)
                .map(str::trim)
                .filter(|text| !text.is_empty())
                .map(str::to_owned)
        };
        let names = BySide::from_fn(|side| text(&side.to_string()));
        let mut contest = Match::of_game(
            MatchConfig {
                names,
                ..MatchConfig::single_game(rules, seats)
            },
            game,
        );
        contest.title = text("Event");
        contest
    }
}
