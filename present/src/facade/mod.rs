//! One face over all games, for the command line and for other programs. No game imports it.

mod answer;
mod examples;
mod problems;

pub use answer::{Answer, answer, answer_with, quick_answer, word};
pub use examples::Example;
