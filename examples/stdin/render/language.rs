//! The language that the user reads, which is chosen once for the whole run.

use std::sync::OnceLock;

use crate::model::{Language, Message};

static LANGUAGE: OnceLock<Language> = OnceLock::new();

pub fn set_language(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

pub fn language() -> Language {
    LANGUAGE.get().copied().unwrap_or(Language::English)
}

/// The message in the user's language.
pub fn words(message: &Message) -> &str {
    message.worded(language())
}
