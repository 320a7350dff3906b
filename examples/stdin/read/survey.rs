//! Looks a text over before it is read, to learn its language and whether it is a program.

use memchr::memmem;

use super::cursor::Cursor;
use super::dialect::{Dialect, Language};
use super::literal::skip_list;
use super::spelling::{Likeness, STEM, among, boundary, holds_call, likeness};
use super::token::{Kind, Token};

/// A program shows its language well within this many bytes.
const SURVEYED: usize = 1 << 16;

/// The dialect of `text`, which stands inside a text of the `outer` one.
pub fn dialect(text: &str, outer: Dialect) -> Dialect {
    let mut cursor = Cursor::new(&text[..boundary(text, SURVEYED)], Dialect::default());
    let (mut python, mut braces, mut is_code) = (false, false, false);
    let mut previous = Token { kind: Kind::Break, text: "", start: 0 };
    cursor.in_code = true;
    // Every sign has a letter or a slash, so the numbers after the last need no tokens.
    let last = cursor.bytes().iter().rposition(|&byte| byte.is_ascii_alphabetic() || byte == b'/');
    while last.is_some_and(|last| cursor.at <= last) {
        let token = cursor.raw();
        if previous.kind == Kind::Break {
            let before_name = token.kind == Kind::Word && cursor.peek().kind == Kind::Word;
            python |= before_name && token.is("elif from");
            // Ruby has these words too, but no colon.
            python |= token.is("def if for while with try")
                && cursor.line().contains(':')
                && (token.text == "def" || cursor.line().ends_with(':'));
            braces |= before_name && token.is("let const var val function func fun fn");
            braces |= before_name && token.is("public static void int string String using");
            braces |= token.is("console System cout") || token.text.starts_with("#include");
            braces |= token.kind == Kind::Comment && token.text.starts_with('/');
            is_code |= before_name && token.is("import package using");
        }
        is_code |=
            token.kind == Kind::Word && token.text.is_ascii() && cursor.rest().starts_with('(');
        previous = token;
    }
    let language = match (python, braces) {
        (true, false) => Language::Python,
        (false, true) => Language::Braces,
        (true, true) => Language::Unknown,
        (false, false) => outer.language,
    };
    let holds = |word| memmem::find(text.as_bytes(), word).is_some();
    let preprocessed =
        language != Language::Python && [&b"endif"[..], b"#define"].into_iter().any(holds);
    Dialect { language, is_code, preprocessed, damage: outer.damage }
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
        if is_named && (cursor.sees("(") || among(previous, "( = , ::"))
            || holds_call(token.text) && cursor.holes(token).is_some()
        {
            return true;
        }
        previous = token.text;
    }
    false
}
