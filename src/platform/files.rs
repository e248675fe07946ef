//! Files in and out.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{File, FileReader, HtmlElement};

use super::BrowserError;

/// Long enough for a browser to ask where to save the file.
const MILLIS_TO_START_DOWNLOAD: u32 = 60_000;

/// A kind of file that the page saves.
#[derive(Clone, Copy, PartialEq)]
pub enum FileType {
    Csv,
    Json,
    Rgn,
    Svg,
}

impl FileType {
    fn media_type(self) -> &'static str {
        match self {
            FileType::Csv => "text/csv;charset=utf-8",
            FileType::Json => "application/json",
            // As `text/plain`, some browsers would add ".txt" to its name.
            FileType::Rgn => "text/x-rgn;charset=utf-8",
            FileType::Svg => "image/svg+xml",
        }
    }
}

/// A byte-order mark settles the encoding. Without one it is UTF-8 if that fits, and else Windows-1252.
pub async fn read_text(file: &File) -> Result<String, BrowserError> {
    let text = match read_as(file, "utf-8").await {
        Some(text) if text.contains(char::REPLACEMENT_CHARACTER) => {
            read_as(file, "windows-1252").await
        }
        text => text,
    };
    text.ok_or(BrowserError::UnreadableFile)
}

async fn read_as(file: &File, encoding: &str) -> Option<String> {
    let reader = FileReader::new().ok()?;
    reader.read_as_text_with_label(file, encoding).ok()?;
    let has_ended: Promise<JsValue> =
        Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    has_ended.await.ok()?;
    reader.result().ok()?.as_string()
}

/// Has the browser save this text as a file.
pub fn download(name: &str, file_type: FileType, text: &str) -> Result<(), BrowserError> {
    let url = ObjectUrl::from(Blob::new_with_options(text, Some(file_type.media_type())));
    let link: HtmlElement = gloo::utils::document()
        .create_element("a")?
        .unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    Timeout::new(MILLIS_TO_START_DOWNLOAD, move || drop(url)).forget();
    Ok(())
}
