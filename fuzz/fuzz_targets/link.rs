#![no_main]

use ur_page::session::route::Route;

libfuzzer_sys::fuzz_target!(|hash: &str| {
    Route::parse(hash);
});
