//! Keeps games in step through relays. The caller owns the sockets: it reports what happens to them, saves the games,
//! and then does what [`Client::poll`] says.

mod followed;
mod relay;
mod subscription;

use self::followed::Followed;
use self::relay::Relay;
use crate::nostr::Frame;
use crate::{DistantGame, GameId, Refusal, RelayUrl};

/// A moment, by two clocks.
#[derive(Clone, Copy, Debug)]
pub struct Time {
    /// By a clock that never goes back, for waiting.
    pub millis: u64,
    /// Seconds since 1970, for dating events.
    pub unix_seconds: u64,
}

/// Something to do with a relay's socket.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Open it.
    Connect(RelayUrl),
    /// Send this text.
    Send(RelayUrl, String),
    /// Close it, and report nothing more from it.
    Disconnect(RelayUrl),
}

/// How closely a game is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interest {
    /// No relay is asked about it.
    None,
    /// It is kept in step.
    Background,
    /// The player is looking at it, and the opponent is told so.
    OnScreen,
}

/// How a relay is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayStatus {
    /// It has not answered yet.
    Connecting,
    /// It answers.
    Working,
    /// It has asked us to slow down.
    RateLimited,
    /// It will not take or give this game's events.
    Refusing,
    /// It does not answer.
    Unreachable,
}

/// Any number of games, with one connection to each of their relays.
#[derive(Default)]
pub struct Client {
    games: Vec<Followed>,
    relays: Vec<Relay>,
}

impl Client {
    /// Adds a game, or replaces the copy of it that is here.
    pub fn insert(&mut self, game: DistantGame) {
        match self.game_mut(game.id()) {
            Some(held) => *held = game,
            None => self.games.push(Followed::new(game)),
        }
    }

    /// Forgets a game.
    pub fn remove(&mut self, id: GameId) {
        self.games.retain(|followed| followed.id != id);
    }

    /// Every game, in the order in which they were added.
    pub fn games(&self) -> impl Iterator<Item = &DistantGame> {
        self.games.iter().map(|followed| &followed.game)
    }

    /// One game.
    pub fn game(&self, id: GameId) -> Option<&DistantGame> {
        Some(&self.followed(id)?.game)
    }

    /// One game, to play in.
    pub fn game_mut(&mut self, id: GameId) -> Option<&mut DistantGame> {
        Some(&mut self.followed_mut(id)?.game)
    }

    /// Sets how closely a game is followed. A new one is not followed at all.
    pub fn set_interest(&mut self, id: GameId, interest: Interest) {
        if let Some(followed) = self.followed_mut(id) {
            followed.interest = interest;
        }
    }

    /// Whether the opponent has this game on screen.
    pub fn is_opponent_present(&self, id: GameId, now: Time) -> bool {
        (self.followed(id)).is_some_and(|followed| now.millis < followed.present_until)
    }

    /// Why a message from the opponent was refused, once for each such message.
    pub fn take_refusal(&mut self, id: GameId) -> Option<Refusal> {
        self.followed_mut(id)?.refusal.take()
    }

    /// How a relay is doing for a game.
    pub fn relay_status(&self, id: GameId, url: &RelayUrl) -> RelayStatus {
        let relay = self.relays.iter().find(|relay| relay.url == *url);
        relay.map_or(RelayStatus::Connecting, |relay| relay.status(id))
    }

    /// A socket has opened.
    pub fn opened(&mut self, url: &RelayUrl) {
        if let Some(relay) = relay_mut(&mut self.relays, url) {
            relay.opened();
        }
    }

    /// A socket has closed, or could not be opened.
    pub fn closed(&mut self, url: &RelayUrl, now: Time) {
        if let Some(relay) = relay_mut(&mut self.relays, url) {
            relay.failed(now);
        }
    }

    /// A socket has brought this text.
    pub fn received(&mut self, url: &RelayUrl, text: &str, now: Time) {
        if let Some(relay) = relay_mut(&mut self.relays, url)
            && let Some(frame) = Frame::parse(text)
        {
            relay.receive(frame, &mut self.games, now);
        }
    }

    /// Tries every relay again at once: the device has woken, its network or its clock has changed, or the player asks.
    pub fn wake(&mut self) {
        self.relays.iter_mut().for_each(Relay::wake);
    }

    /// What to do now. Call it after anything has happened, once the games are saved, and about once a second.
    pub fn poll(&mut self, now: Time) -> Vec<Command> {
        for followed in &self.games {
            for url in followed.wanted_relays() {
                if relay_mut(&mut self.relays, url).is_none() {
                    self.relays.push(Relay::new(url.clone()));
                }
            }
        }
        let mut commands = Vec::new();
        for relay in &mut self.relays {
            relay.poll(&self.games, now, &mut commands);
        }
        self.relays.retain(|relay| {
            let is_wanted = self.games.iter().any(|game| game.wants(&relay.url));
            if !is_wanted {
                commands.push(Command::Disconnect(relay.url.clone()));
            }
            is_wanted
        });
        commands
    }

    fn followed(&self, id: GameId) -> Option<&Followed> {
        self.games.iter().find(|followed| followed.id == id)
    }

    fn followed_mut(&mut self, id: GameId) -> Option<&mut Followed> {
        self.games.iter_mut().find(|followed| followed.id == id)
    }
}

fn relay_mut<'a>(relays: &'a mut [Relay], url: &RelayUrl) -> Option<&'a mut Relay> {
    relays.iter_mut().find(|relay| relay.url == *url)
}
