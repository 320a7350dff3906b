//! From pages and messages to what the user sees, in the user's language.

pub mod console;
pub mod html;
mod language;
pub mod progress;
pub mod quote;
pub mod terminal;

pub use language::{language, set_language, words};
