//! Files in and out.

use gloo::timers::callback::Timeout;
use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, FileReader, HtmlElement, Url};

use super::describe;

/// A byte-order mark settles the encoding; without one it is UTF-8 if that fits, and else Windows-1252.
pub async fn read_text(file: &Blob) -> Result<String, String> {
    let read_as = async |encoding| -> Result<String, JsValue> {
        let reader = FileReader::new()?;
        reader.read_as_text_with_label(file, encoding)?;
        Promise::new(&mut |ended, _| reader.set_onloadend(Some(&ended))).await?;
        reader
            .result()?
            .as_string()
            .ok_or_else(|| js_sys::Error::new("it is not a file that can be read").into())
    };
    match read_as("utf-8").await {
        Ok(text) if text.contains('\u{fffd}') => read_as("windows-1252").await,
        other => other,
    }
    .map_err(|error| describe(&error))
}

pub fn download(name: &str, text: &str) -> Result<(), String> {
    let offer = || -> Result<(), JsValue> {
        let url = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(
            &text.into(),
        ))?)?;
        let link: HtmlElement = gloo::utils::document()
            .create_element("a")?
            .unchecked_into();
        link.set_attribute("href", &url)?;
        link.set_attribute("download", name)?;
        link.click();
        Timeout::new(60_000, move || _ = Url::revoke_object_url(&url)).forget();
        Ok(())
    };
    offer().map_err(|error| describe(&error))
}
