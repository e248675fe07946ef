//! Provokes each of the libraries' errors, and checks its English wording.
#![cfg(not(target_arch = "wasm32"))]

mod files;
mod protocol;
mod record;
mod rules;

use ur_i18n::Localize;

#[track_caller]
fn wording<T, E: Localize>(result: Result<T, E>) -> String {
    match result {
        Ok(_) => panic!("there was no error"),
        Err(error) => error.localize(),
    }
}
