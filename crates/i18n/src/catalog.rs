//! The messages of the language in use.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use crate::{Argument, format, intl};

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    static CATALOG: RefCell<Bundle> = RefCell::new(first_bundle());
}

/// Why a catalogue cannot be used.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum CatalogError {
    /// The locale is not a language tag such as `en-GB`.
    #[error("{0} is not a language tag")]
    Locale(String),
    /// The text at this byte is not Fluent.
    #[error("the catalogue is not valid Fluent at byte {0}")]
    Syntax(usize),
    /// Two messages have the same id.
    #[error("the catalogue defines a message twice")]
    Duplicate,
}

/// Makes `source`, a language's Fluent files joined together, the catalogue of this thread.
///
/// # Errors
///
/// If the locale or the source cannot be read. The catalogue in use then stays.
pub fn set_catalog(locale: &str, source: String) -> Result<(), CatalogError> {
    CATALOG.set(bundle(locale, source)?);
    intl::set_locale(locale);
    Ok(())
}

/// The message with this id, or the id itself if the catalogue lacks it. Prefer [`t!`](crate::t).
pub fn translate(id: &str, arguments: &[(&str, Argument)]) -> String {
    let mut values = FluentArgs::new();
    for (name, argument) in arguments {
        match argument {
            Argument::Text(text) => values.set(*name, text.as_str()),
            Argument::Number(number) => values.set(*name, *number),
        }
    }
    CATALOG.with_borrow(|bundle| {
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let text = bundle.format_pattern(pattern, Some(&values), &mut Vec::new());
        // A long message is wrapped in the catalogue only for the translator's sake.
        text.replace('\n', " ")
    })
}

fn bundle(locale: &str, source: String) -> Result<Bundle, CatalogError> {
    let language: LanguageIdentifier = locale
        .parse()
        .map_err(|_| CatalogError::Locale(locale.to_owned()))?;
    let resource = FluentResource::try_new(source).map_err(|(_, errors)| {
        CatalogError::Syntax(errors.first().map_or(0, |error| error.pos.start))
    })?;
    let is_right_to_left = language.character_direction() == CharacterDirection::RTL;

    let mut bundle = Bundle::new(vec![language]);
    bundle.set_use_isolating(is_right_to_left);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(format::number(number.value, 0)),
        _ => None,
    }));
    bundle
        .add_resource(resource)
        .map_err(|_| CatalogError::Duplicate)?;
    Ok(bundle)
}

/// The page fetches its catalogue, and sets it before it draws anything.
#[cfg(target_arch = "wasm32")]
fn first_bundle() -> Bundle {
    Bundle::new(Vec::new())
}

/// Tests and the site builder run in the checkout, and start in English.
#[cfg(not(target_arch = "wasm32"))]
fn first_bundle() -> Bundle {
    let source = read_source("en").expect("the English catalogue is in the checkout");
    bundle("en", source).expect("the English catalogue is valid")
}

/// Joins the Fluent files in the checkout's `static/locales/<language>`.
///
/// # Errors
///
/// If the folder or one of its files cannot be read.
#[cfg(not(target_arch = "wasm32"))]
pub fn read_source(language: &str) -> std::io::Result<String> {
    use std::{fs, path::Path};

    let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../static/locales");
    let mut paths = Vec::new();
    for entry in fs::read_dir(locales.join(language))? {
        paths.push(entry?.path());
    }
    paths.sort();
    paths.into_iter().map(fs::read_to_string).collect()
}
