//! From cases to what a program is given. All of it follows from the schema.

pub mod harness;
mod text;

pub use text::{Style, text};
