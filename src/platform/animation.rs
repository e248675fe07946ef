//! Animations only ever lead up to where an element already is, so the picture ends equal to the state.

use js_sys::JSON;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::media_matches;

#[wasm_bindgen]
extern "C" {
    type Animatable;
    type Animation;

    #[wasm_bindgen(method, catch)]
    fn animate(
        this: &Animatable,
        keyframes: &JsValue,
        options: &JsValue,
    ) -> Result<Animation, JsValue>;

    #[wasm_bindgen(method)]
    fn cancel(this: &Animation);
}

/// A place and size, `at` so many milliseconds from now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keyframe {
    pub at: u32,
    pub x: i32,
    pub y: i32,
    pub percent_size: u8,
}

/// Stops the animation when dropped.
pub struct Playing(Animation);

impl Drop for Playing {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// Holds `element` at the first keyframe until its time, then takes it through the rest.
pub fn play(element: &Element, keyframes: &[Keyframe]) -> Option<Playing> {
    let start = keyframes.first()?.at;
    let duration = keyframes.last()?.at - start;
    if duration == 0 || media_matches("(prefers-reduced-motion: reduce)") {
        return None;
    }

    let mut frames = Vec::new();
    for Keyframe {
        at,
        x,
        y,
        percent_size,
    } in keyframes
    {
        let offset = f64::from(at - start) / f64::from(duration);
        let scale = f64::from(*percent_size) / 100.0;
        frames.push(format!(
            r#"{{"offset": {offset}, "transform": "translate({x}px, {y}px) scale({scale})"}}"#
        ));
    }
    let frames = JSON::parse(&format!("[{}]", frames.join(","))).ok()?;
    let options = format!(r#"{{"delay": {start}, "duration": {duration}, "fill": "backwards"}}"#);
    let options = JSON::parse(&options).ok()?;

    let element: &Animatable = element.unchecked_ref();
    element.animate(&frames, &options).ok().map(Playing)
}
