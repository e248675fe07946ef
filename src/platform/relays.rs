//! The sockets to relays. `ur_distant::Client` decides what goes through them.

use gloo::events::EventListener;
use ur_distant::{Command, RelayUrl};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};
use yew::Callback;

/// Something that has happened to a socket.
pub enum SocketEvent {
    Opened,
    Received(String),
    Closed,
}

struct Socket {
    url: RelayUrl,
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}

pub struct Sockets {
    open: Vec<Socket>,
    on_event: Callback<(RelayUrl, SocketEvent)>,
}

impl Sockets {
    pub fn new(on_event: Callback<(RelayUrl, SocketEvent)>) -> Sockets {
        Sockets {
            open: Vec::new(),
            on_event,
        }
    }

    pub fn perform(&mut self, command: Command) {
        match command {
            Command::Connect(url) => self.connect(url),
            Command::Disconnect(url) => self.open.retain(|socket| socket.url != url),
            Command::Send(url, text) => {
                // A send that fails gets no answer, which the client notices.
                if let Some(open) = self.open.iter().find(|socket| socket.url == url) {
                    let _ = open.socket.send_with_str(&text);
                }
            }
        }
    }

    fn connect(&mut self, url: RelayUrl) {
        self.open.retain(|socket| socket.url != url);
        let Ok(socket) = WebSocket::new(&url.to_string()) else {
            return self.on_event.emit((url, SocketEvent::Closed));
        };
        let listen = |name, read: fn(&web_sys::Event) -> SocketEvent| {
            let url = url.clone();
            let on_event = self.on_event.clone();
            EventListener::new(&socket, name, move |event| {
                on_event.emit((url.clone(), read(event)))
            })
        };
        let listeners = [
            listen("open", |_| SocketEvent::Opened),
            listen("close", |_| SocketEvent::Closed),
            listen("message", |event| {
                let text = event.unchecked_ref::<MessageEvent>().data().as_string();
                SocketEvent::Received(text.unwrap_or_default())
            }),
        ];
        self.open.push(Socket {
            url,
            socket,
            _listeners: listeners,
        });
    }
}
