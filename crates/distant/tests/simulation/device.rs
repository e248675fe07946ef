//! A device with its storage and its open tabs, which does with a `Client` what the page does.

use rand_chacha::ChaCha8Rng;
use ur_distant::{Client, Command, DistantGame, GameId, Interest, Refusal, RelayUrl, Time};

use crate::relay::Relay;

pub struct Network {
    pub relays: Vec<(RelayUrl, Relay)>,
    /// Seconds since 1970.
    pub now: u64,
    pub rng: ChaCha8Rng,
    pub tabs_opened: usize,
}

struct Tab {
    /// Also its connection to each relay.
    number: usize,
    client: Client,
    last_stored: String,
    last_game: DistantGame,
}

pub struct Device {
    pub stored: String,
    /// How far its clock is ahead, in seconds.
    pub clock_error: i64,
    pub asleep_until: u64,
    pub refusals: Vec<Refusal>,
    id: GameId,
    tabs: Vec<Tab>,
}

impl Device {
    pub fn new(game: &DistantGame) -> Device {
        Device {
            stored: game.to_json(),
            clock_error: 0,
            asleep_until: 0,
            refusals: Vec::new(),
            id: game.id(),
            tabs: Vec::new(),
        }
    }

    pub fn tab_count(&self) -> usize {
        self.tabs.len()
    }

    pub fn stored_game(&self) -> DistantGame {
        DistantGame::from_json(&self.stored).unwrap()
    }

    pub fn open_tab(&mut self, network: &mut Network) {
        let mut client = Client::default();
        client.insert(self.stored_game());
        client.set_interest(self.id, Interest::OnScreen);
        network.tabs_opened += 1;
        self.tabs.push(Tab {
            number: network.tabs_opened,
            last_stored: self.stored.clone(),
            last_game: client.game(self.id).unwrap().clone(),
            client,
        });
    }

    pub fn lose_connections(&mut self, network: &mut Network) {
        for tab in &self.tabs {
            for (_, relay) in &mut network.relays {
                relay.drop_connection(tab.number);
            }
        }
    }

    pub fn close(&mut self, network: &mut Network) {
        self.lose_connections(network);
        self.tabs.clear();
    }

    pub fn correct_clock(&mut self) {
        self.clock_error = 0;
        self.tabs.iter_mut().for_each(|tab| tab.client.wake());
    }

    /// Changes the game in one tab, between reading what other tabs have stored and saving.
    pub fn act(&mut self, tab: usize, change: impl FnOnce(&mut DistantGame)) {
        let tab = &mut self.tabs[tab];
        let game = tab.client.game_mut(self.id).unwrap();
        if self.stored != tab.last_stored {
            let _ = game.merge_copy(&DistantGame::from_json(&self.stored).unwrap());
        }
        change(game);
        if *game != tab.last_game {
            tab.last_game = game.clone();
            self.stored = game.to_json();
        }
        tab.last_stored.clone_from(&self.stored);
    }

    /// One second of each tab's life.
    pub fn tick(&mut self, network: &mut Network) {
        let time = Time {
            millis: network.now * 1000,
            unix_seconds: network.now.saturating_add_signed(self.clock_error),
        };
        for index in 0..self.tabs.len() {
            self.act(index, |_| ());
            let tab = &mut self.tabs[index];
            for (url, relay) in &mut network.relays {
                for frame in relay.frames_due(tab.number, network.now) {
                    tab.client.received(url, &frame, time);
                }
            }
            self.refusals.extend(tab.client.take_refusal(self.id));
            self.act(index, |_| ());
            let tab = &mut self.tabs[index];
            for command in tab.client.poll(time) {
                tab.perform(command, network, time);
            }
        }
    }
}

impl Tab {
    fn perform(&mut self, command: Command, network: &mut Network, time: Time) {
        let (Command::Connect(url) | Command::Send(url, _) | Command::Disconnect(url)) = &command;
        let mut relays = network.relays.iter_mut();
        let (_, relay) = relays.find(|(address, _)| address == url).unwrap();
        match &command {
            Command::Connect(_) if relay.connect(self.number) => self.client.opened(url),
            Command::Connect(_) => self.client.closed(url, time),
            Command::Send(_, text) => {
                relay.receive(self.number, text, network.now, &mut network.rng)
            }
            Command::Disconnect(_) => relay.drop_connection(self.number),
        }
    }
}
