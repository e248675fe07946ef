//! A program that uses every public item of the last release's libraries, so that the compiler
//! proves them compatible. An error here means that a library has broken its users: mend the
//! library, not this. `docs/developing.md` says what is covered.

#[rustfmt::skip]
#[allow(warnings, clippy::all)]
mod generated;
