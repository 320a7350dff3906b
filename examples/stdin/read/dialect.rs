//! What kind of text this is: whether it is a program, and whether `//` starts a comment in it.

use memchr::{memchr, memmem};

use super::literal::skip_list;
use super::source::Damage;
use super::token::{Cursor, Kind, Token, among, boundary, is_word};

/// A program shows its language well within this many bytes.
const SURVEYED: usize = 1 << 16;

#[derive(Clone, Copy, Default)]
pub struct Dialect {
    pub language: Language,
    /// It calls or defines some function, so it is more than values and prose.
    pub is_code: bool,
    /// `#if` is a directive, and not a Python statement in a comment.
    pub preprocessed: bool,
    pub damage: Damage,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Language {
    Python,
    /// C++, Java, JavaScript and their kin.
    Braces,
    /// There is no sign of either, or there are signs of both.
    #[default]
    Unknown,
}

impl Dialect {
    /// The dialect of `text`, which stands inside a text of this one.
    pub fn of(self, text: &str) -> Self {
        let mut cursor = Cursor::new(&text[..boundary(text, SURVEYED)], Self::default());
        let (mut python, mut braces, mut is_code) = (false, false, false);
        let mut previous = Token { kind: Kind::Break, text: "", start: 0 };
        cursor.in_code = true;
        while previous.kind != Kind::End {
            let token = cursor.raw();
            if previous.kind == Kind::Break {
                let before_name = token.kind == Kind::Word && cursor.peek().kind == Kind::Word;
                python |= before_name && token.is("def elif from");
                python |= token.is("if for while with try") && cursor.line().ends_with(':');
                braces |= before_name && token.is("let const var val function func fun fn");
                braces |= before_name && token.is("public static void int string String using");
                braces |= token.is("console System cout") || token.text.starts_with("#include");
                braces |= token.kind == Kind::Comment && token.text.starts_with('/');
            }
            is_code |=
                token.kind == Kind::Word && token.text.is_ascii() && cursor.rest().starts_with('(');
            previous = token;
        }
        let language = match (python, braces) {
            (true, false) => Language::Python,
            (false, true) => Language::Braces,
            (true, true) => Language::Unknown,
            (false, false) => self.language,
        };
        let holds = |word| memmem::find(text.as_bytes(), word).is_some();
        let preprocessed =
            language != Language::Python && [&b"endif"[..], b"#define"].into_iter().any(holds);
        Self { language, is_code, preprocessed, damage: self.damage }
    }

    /// Whether `//` is an operator between these two stretches of a line. Where it may be one, it
    /// is: a value that goes on with an operator is refused, whereas a comment would be dropped.
    pub fn divides(&self, before: &str, after: &str, in_code: bool) -> bool {
        let after = after.trim_start_matches(' ');
        let number_follows = after.starts_with(|c: char| c.is_ascii_digit() || "(-+".contains(c));
        let name_follows = after.starts_with(|c: char| c.is_ascii() && is_word(c));
        match self.language {
            Language::Python => !before.is_empty(),
            Language::Braces => false,
            Language::Unknown if !in_code && !before.contains('=') => false,
            Language::Unknown if before.ends_with(']') => in_code && number_follows,
            Language::Unknown => {
                before.ends_with(|c| is_word(c) || c == ')') && (number_follows || name_follows)
            }
        }
    }
}

/// How much a name looks like the judge's function.
#[derive(Clone, Copy, PartialEq)]
pub enum Likeness {
    None,
    /// It holds the word, as `my_solution` does.
    Loose,
    /// It is the word, perhaps with a version: `solution2`, `solution_v2`, `Solution`.
    Same,
}

/// The function's name without its first letter, which some languages write as a capital.
const STEM: &str = "olution";

pub fn likeness(name: &str) -> Likeness {
    let is_version = |suffix: &str| suffix.chars().all(|c| "_vV0123456789".contains(c));
    match (name.len() > STEM.len()).then(|| name.split_once(STEM)).flatten() {
        Some(("s" | "S", suffix)) if is_version(suffix) => Likeness::Same,
        Some((prefix, _)) if prefix.ends_with('S') || prefix == "s" || prefix.ends_with("_s") => {
            Likeness::Loose
        }
        _ => Likeness::None,
    }
}

/// Whether this stretch of text has something like `solution(`.
pub fn holds_call(text: &str) -> bool {
    let calls = |after: &str| after.trim_start_matches(is_word).trim_start().starts_with('(');
    memchr(b'(', text.as_bytes()).is_some() && text.split(STEM).skip(1).any(calls)
}

/// Whether the text uses the function outside its comments.
pub fn is_program(cursor: Cursor<'_>) -> bool {
    let Some(last) = memmem::find_iter(cursor.bytes(), STEM).last() else { return false };
    let (mut cursor, mut previous) = (cursor.as_code(true), "");
    while cursor.at <= last {
        cursor.skip_blanks();
        if previous != "." && skip_list(&mut cursor) {
            continue;
        }
        let token = cursor.take();
        let is_named = token.kind == Kind::Word && likeness(token.text) != Likeness::None;
        if is_named && (cursor.peek().is("(") || among(previous, "( = , ::"))
            || holds_call(token.text) && cursor.holes(token).is_some()
        {
            return true;
        }

        previous = token.text;
    }
    false
}
