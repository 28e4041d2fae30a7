//! The files of `static/data`, through the public interface. Checks that need private types are the
//! `content_check` modules beside those types.

#![expect(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

mod monsters;
mod pins;
mod released;
mod today;
