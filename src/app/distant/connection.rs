//! Joins the client to the browser: its sockets, its clocks, and the moments at which a device wakes.

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::{document, window};
use ur_distant::{Client, RelayUrl, Time};
use yew::Callback;

use crate::platform::relays::{SocketEvent, Sockets};
use crate::platform::{clock, site};
use crate::ui::hooks::Task;

const TICK_MILLIS: u32 = 1000;
/// A smaller difference may be only a cache's, and relays do not mind it.
const MOST_CLOCK_ERROR_SECONDS: i64 = 60;

/// Something that has happened outside the page.
pub enum ConnectionEvent {
    Socket(RelayUrl, SocketEvent),
    Tick,
    /// The page has been shown or hidden, or the network has come back.
    Woke,
    /// The site's clock is so many seconds ahead of the device's.
    ClockChecked(i64),
    /// Another tab has changed a game.
    SavedElsewhere,
}

pub(super) struct Connection {
    sockets: Sockets,
    /// Relays refuse events whose dates are wrong, so the site's clock is trusted over the device's.
    clock_correction: i64,
    /// None until a relay is first contacted, so that other players' pages do nothing.
    activity: Option<Activity>,
    on_event: Callback<ConnectionEvent>,
}

struct Activity {
    _ticks: Interval,
    _listeners: [EventListener; 2],
    _clock_check: Task,
}

impl Connection {
    pub fn new(on_event: Callback<ConnectionEvent>) -> Connection {
        let on_socket = on_event.reform(|(url, event)| ConnectionEvent::Socket(url, event));
        Connection {
            sockets: Sockets::new(on_socket),
            clock_correction: 0,
            activity: None,
            on_event,
        }
    }

    pub fn now(&self) -> Time {
        Time {
            millis: clock::steady_millis(),
            unix_seconds: clock::now_seconds().saturating_add_signed(self.clock_correction),
        }
    }

    pub fn is_page_visible(&self) -> bool {
        !document().hidden()
    }

    pub fn handle(&mut self, event: ConnectionEvent, client: &mut Client) {
        match event {
            ConnectionEvent::Socket(url, SocketEvent::Opened) => client.opened(&url),
            ConnectionEvent::Socket(url, SocketEvent::Closed) => client.closed(&url, self.now()),
            ConnectionEvent::Socket(url, SocketEvent::Received(text)) => {
                client.received(&url, &text, self.now());
            }
            ConnectionEvent::Woke if self.is_page_visible() => {
                self.activity = Some(self.start_activity());
                client.wake();
            }
            ConnectionEvent::ClockChecked(difference) => {
                if (difference - self.clock_correction).abs() > MOST_CLOCK_ERROR_SECONDS {
                    self.clock_correction = difference;
                    client.wake();
                }
            }
            ConnectionEvent::Woke | ConnectionEvent::Tick | ConnectionEvent::SavedElsewhere => (),
        }
    }

    /// Does what the client wants done now.
    pub fn poll(&mut self, client: &mut Client) {
        for command in client.poll(self.now()) {
            if self.activity.is_none() {
                self.activity = Some(self.start_activity());
            }
            self.sockets.perform(command);
        }
    }

    fn start_activity(&self) -> Activity {
        let on_event = self.on_event.clone();
        let ticks = Interval::new(TICK_MILLIS, move || on_event.emit(ConnectionEvent::Tick));
        let wake_on = |target: &web_sys::EventTarget, name| {
            let on_event = self.on_event.clone();
            EventListener::new(target, name, move |_| on_event.emit(ConnectionEvent::Woke))
        };
        let on_event = self.on_event.clone();
        Activity {
            _ticks: ticks,
            _listeners: [
                wake_on(&document(), "visibilitychange"),
                wake_on(&window(), "online"),
            ],
            _clock_check: Task::spawn(async move {
                if let Some(difference) = site::clock_difference().await {
                    on_event.emit(ConnectionEvent::ClockChecked(difference));
                }
            }),
        }
    }
}
