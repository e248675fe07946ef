//! Short, soft sounds, made on the spot so that there is nothing to download.

use std::cell::OnceCell;

use gloo::events::EventListener;
use ur_rules::{AgainFor, Event};
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, OscillatorType};

use super::focus;
use crate::session::timeline::{Beat, Timeline};

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// A note that starts `at` so many milliseconds from now and dies away over `length`.
struct Note {
    at: u32,
    length: u32,
    hertz: f32,
    volume: f32,
}

fn knock(at: u32, hertz: f32) -> Note {
    Note {
        at,
        length: 55,
        hertz,
        volume: 0.09,
    }
}

fn chime(at: u32, pitches: &[f32]) -> Vec<Note> {
    (0..)
        .zip(pitches)
        .map(|(index, &hertz)| Note {
            at: at + index * 95,
            length: 520,
            hertz,
            volume: 0.055,
        })
        .collect()
}

/// Has the browser start its audio service, for which the first sound would otherwise hold up the page for a
/// tenth of a second. Listening for new devices does that in the background, and reads nothing about them.
pub fn warm_up() -> Option<EventListener> {
    let navigator = gloo::utils::window().navigator();
    let devices = js_sys::Reflect::get(&navigator, &"mediaDevices".into()).ok()?;
    Some(EventListener::new(
        devices.dyn_ref()?,
        "devicechange",
        |_| (),
    ))
}

pub fn rattle(coins: bool) {
    let pitch = if coins { 2.6 } else { 1.0 };
    play(
        [
            (0, 880.0),
            (70, 1150.0),
            (150, 760.0),
            (215, 1020.0),
            (330, 690.0),
        ]
        .map(|(at, hertz)| knock(at, hertz * pitch)),
    );
}

pub fn accompany(timeline: &Timeline) {
    play(timeline.beats.iter().flat_map(
        |&Beat {
             event,
             start,
             length,
         }| match event {
            Event::Moved { part, .. } => {
                let hops = u32::from(part.to - part.from);
                (1..=hops)
                    .map(|hop| knock(start + length * hop / hops, 300.0 + 28.0 * hop as f32))
                    .collect()
            }
            Event::Captured { .. } => chime(start, &[220.0, 164.8]),
            Event::Finished { .. } => chime(start, &[523.3, 784.0]),
            Event::Fined { .. } => chime(start, &[1568.0, 2093.0]),
            Event::ThrowsAgain {
                reason: AgainFor::Rosette,
                ..
            } => chime(start, &[659.3, 880.0]),
            Event::Won { .. } => chime(start, &[392.0, 523.3, 659.3, 784.0, 1046.5]),
            Event::ThrowsAgain { .. } | Event::Passed { .. } => Vec::new(),
        },
    ));
}

fn play(notes: impl IntoIterator<Item = Note>) {
    // Browsers allow no sound before the person has done something.
    if focus::last_device().is_none() {
        return;
    }
    CONTEXT.with(|context| {
        if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
            // The game is whole without sound, so a failure is let pass.
            let _ = context.resume();
            let _ = notes.into_iter().try_for_each(|note| sound(context, &note));
        }
    });
}

fn sound(context: &AudioContext, note: &Note) -> Result<(), JsValue> {
    let start = context.current_time() + f64::from(note.at) / 1000.0;
    let end = start + f64::from(note.length) / 1000.0;
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(OscillatorType::Triangle);
    oscillator.frequency().set_value(note.hertz);
    envelope.gain().set_value_at_time(0.0, start)?;
    envelope
        .gain()
        .linear_ramp_to_value_at_time(note.volume, start + 0.004)?;
    envelope
        .gain()
        .exponential_ramp_to_value_at_time(0.0001, end)?;
    oscillator
        .connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
