//! Names before values.
//!
//! ```text
//! label  = { type } name ( binder | declarator )
//! binder = [ ":" type ] "=" | ":=" | ":" | "〉"
//! ```

use super::Scanner;

/// The names under which an expected answer is given.
pub const ANSWER_NAMES: [&str; 5] = ["result", "answer", "expected", "기댓값", "기대값"];

/// The lower-case words that may open a declaration. Any other could be a bare string.
const DECLARING_WORDS: &str = "auto char const constexpr export final int let ll long mut private \
                               protected public short static string unsigned val var";

/// Steps over a label and gives its name.
pub fn label<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    scanner.attempt(|ahead| {
        let mut previous = "";
        for _ in 0..6 {
            // Go's type follows the name, so in `var g []int` the brackets are not the name's.
            let written = if previous == "var" { ahead.word() } else { ahead.type_name()? };
            if binder(ahead) || declarator(ahead, previous) {
                return written.split(['[', ' ']).next();
            }
            let is_type = DECLARING_WORDS.split(' ').any(|word| word == written)
                || written.ends_with("_t")
                || written.contains(['[', '<', ':'])
                || written.starts_with(char::is_uppercase);
            is_type.then_some(())?;
            ahead.take_while(|c| matches!(c, ' ' | '*' | '&'));
            previous = written;
        }
        None
    })
}

/// Steps from a name to its value in the forms that only a declaration has, given what stands before
/// the name: Go's `var n int = 4` and C++'s `vector<int> g{7}`.
pub fn declarator(scanner: &mut Scanner<'_>, previous: &str) -> bool {
    let declare = |ahead: &mut Scanner<'_>| {
        ahead.blanks();
        if previous == "var" {
            ahead.type_name().filter(|_| binder(ahead)).map(drop)
        } else {
            (previous.ends_with('>') && ahead.peek() == Some(b'{')).then_some(())
        }
    };
    scanner.attempt(declare).is_some()
}

/// Steps over what binds a name to its value, and up to that value.
pub fn binder(scanner: &mut Scanner<'_>) -> bool {
    let bind = |ahead: &mut Scanner<'_>| {
        ahead.blanks();
        let colon = !ahead.rest().starts_with("::") && ahead.eat(":");
        let equals = ahead.attempt(|ahead| {
            if colon {
                ahead.take_while(|c| matches!(c, ' ' | '&'));
                ahead.type_brackets().or_else(|| ahead.type_name().map(drop));
                ahead.blanks();
            }
            (ahead.eat("=") && !ahead.eat("=")).then_some(())
        });
        (colon || equals.is_some() || arrow(ahead)).then(|| ahead.blank_lines())
    };
    scanner.attempt(bind).is_some()
}

/// The mark after a label in the judge's output, in either of its code points or typed by hand.
fn arrow(scanner: &mut Scanner<'_>) -> bool {
    scanner.eat("\u{3009}") || scanner.eat("\u{232a}") || scanner.eat("> ") || scanner.eat(">\t")
}

/// Whether two names agree but for case and underscores, as `gameBoard` and `game_board` do.
pub fn same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|&byte| byte != b'_').map(|byte| byte.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}

pub fn names_answer(name: &str) -> bool {
    ANSWER_NAMES.iter().any(|known| same_name(known, name))
}
