//! When each event of a move is shown. Animation, sound and the wait for them all read this.

use ur_protocol::Ticket;
use ur_rules::{Event, WAITING};

use super::settings::Speed;

// Milliseconds at normal speed.
const HOP: u32 = 150;
const TO_OR_FROM_ROW: u32 = 130;
const FLIGHT_HOME: u32 = 480;
const FINE: u32 = 600;
const REST: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    pub event: Event,
    pub start: u32,
    pub length: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    /// Tells two showings of the same move apart.
    pub ticket: Ticket,
    pub beats: Vec<Beat>,
    pub length: u32,
    /// What a fine among the events came to.
    pub fine: u16,
}

impl Timeline {
    pub fn new(ticket: Ticket, events: &[Event], fine: u16, speed: Speed) -> Timeline {
        let mut clock = 0;
        let beat = |&event: &Event| {
            let length = speed.scale(match event {
                Event::Moved { part, .. } => {
                    HOP * u32::from(part.to - part.from)
                        + if part.from == WAITING {
                            TO_OR_FROM_ROW
                        } else {
                            0
                        }
                }
                Event::Finished { .. } => HOP + TO_OR_FROM_ROW,
                Event::Captured { .. } => FLIGHT_HOME,
                Event::Fined { .. } => FINE,
                Event::Won { .. } => FLIGHT_HOME,
                Event::Passed { .. } | Event::ThrowsAgain { .. } => 0,
            });
            clock += length;
            Beat {
                event,
                start: clock - length,
                length,
            }
        };
        let beats = events.iter().map(beat).collect();
        Timeline {
            ticket,
            beats,
            length: clock + speed.scale(REST),
            fine,
        }
    }
}
