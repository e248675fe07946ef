//! Animations only ever lead up to where an element already is, so the picture ends equal to the state.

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
    let (start, end) = (keyframes.first()?.at, keyframes.last()?.at);
    if start == end || media_matches("(prefers-reduced-motion: reduce)") {
        return None;
    }
    let frames: Vec<_> = keyframes
        .iter()
        .map(|Keyframe { at, x, y, percent_size }| {
            let offset = (at - start) * 1000 / (end - start);
            format!(r#"{{"offset":{offset}e-3,"transform":"translate({x}px,{y}px) scale({percent_size}e-2)"}}"#)
        })
        .collect();
    let frames = js_sys::JSON::parse(&format!("[{}]", frames.join(","))).ok()?;
    let options = js_sys::JSON::parse(&format!(
        r#"{{"delay":{start},"duration":{},"fill":"backwards"}}"#,
        end - start
    ));
    element
        .unchecked_ref::<Animatable>()
        .animate(&frames, &options.ok()?)
        .ok()
        .map(Playing)
}
