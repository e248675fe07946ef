#![no_main]

use ur_page::session::link;
use ur_page::session::query::split_address;
use ur_page::session::route::Route;

libfuzzer_sys::fuzz_target!(|hash: &str| {
    Route::parse(hash);
    let _ = link::open(&split_address(hash).1, ur_record::Seed([0; 32]));
});
