//! The short phrases that stand before a value: a name, a caption, or the opening of a list.
//!
//! ```text
//! label   = { type } name [ sizes | ":" type ] ( "=" | ":=" | ":" )     int[] g =
//! caption = [ sample ] role [ number ] [ ":" | "〉" ] [ "복사" ]          예제 입력 1 복사
//! opener  = "[" | "{" | "vec![" | [ "new" ] type "{" | "…Of("           new int[][] {
//! ```

use winnow::combinator::{alt, not, opt, peek, repeat, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, one_of, take_while};

use super::spelling::{among, is_blank, is_word};
use super::token::{Matched, blanks, line_end, word};

const ANSWER_NAMES: &str = "result res answer ans want output out return 출력 출력값 기댓값 기대값 예상 정답 답 결과 결과값 결괏값";
const INPUT_NAMES: &str = "input 입력 입력값";

/// The lower-case words that may open a declaration. Any other could be a bare string.
const DECLARING_WORDS: &str = "auto char const constexpr export final int let ll long mut private \
                               protected public short static string unsigned val var void";

/// A name that is given a value.
#[derive(Clone, Copy)]
pub struct Label<'a> {
    pub name: &'a str,
    /// The brackets after the name, as in `int g[3]`.
    pub sizes: &'a str,
    /// A type or a word such as `let` makes it a new variable.
    pub declares: bool,
    /// It ends in `=`, as a statement does.
    pub assigns: bool,
}

/// What a caption says of the values after it.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    Output,
    /// Nothing: it numbers a sample, or is the button beside one.
    Title,
}

#[derive(Clone, Copy)]
pub struct Caption<'a> {
    pub role: Role,
    /// The word that gives the role.
    pub word: &'a str,
    /// What ends it: `:`, `=`, the judge's `〉`, or nothing.
    pub mark: &'a str,
}

pub fn label<'a>(input: &mut &'a str) -> Matched<Label<'a>> {
    peek(one_of(|c: char| is_word(c) && !c.is_ascii_digit())).parse_next(input)?;
    let mut previous = "";
    loop {
        // Go's type follows the name, so in `var g []int` the brackets are not the name's.
        let written = if previous == "var" { word(input)? } else { type_name(input)? };
        let name = word(&mut { written }).unwrap_or_default();
        let (sizes, declares) = (written[name.len()..].trim_start(), !previous.is_empty());
        blanks(input)?;
        if sizes.is_empty() || declares && sizes.starts_with('[') {
            let label = Label { name, sizes, declares, assigns: true };
            let annotation = alt((brackets, type_name.void()));
            let annotated = (':', take_while(0.., [' ', '&']), annotation, blanks, equals);
            let go = (type_name, blanks, equals).verify(|_| previous == "var");
            let cpp = peek('{').verify(|_| previous.ends_with('>'));
            let binder = alt((
                equals.value(label),
                alt((":=".void(), annotated.void())).value(Label { declares: true, ..label }),
                alt((go.void(), cpp.void())).value(label),
                (':', not(one_of([':', '/']))).value(Label { assigns: false, ..label }),
                arrow.value(Label { assigns: false, ..label }),
            ));
            if let Some(label) = opt(binder).parse_next(input)? {
                return Ok(label);
            }
        }
        if !is_type(written) {
            return Err(EmptyError);
        }
        take_while(0.., [' ', '*', '&']).void().parse_next(input)?;
        previous = written;
    }
}

pub fn is_type(written: &str) -> bool {
    among(written, DECLARING_WORDS)
        || written.ends_with("_t")
        || written.contains(['[', '<', ':'])
        || written.starts_with(char::is_uppercase)
}

fn equals(input: &mut &str) -> Matched {
    ('=', not(one_of(['=', '>']))).void().parse_next(input)
}

/// The mark after a label in the judge's output, in either of its code points or typed by hand.
fn arrow<'a>(input: &mut &'a str) -> Matched<&'a str> {
    alt(("\u{3009}", "\u{232a}", "> ", ">\t")).value("〉").parse_next(input)
}

/// A name with any brackets that belong to it: `n`, `int[][]`, `[]string`, `std::vector<int>`.
fn type_name<'a>(input: &mut &'a str) -> Matched<&'a str> {
    let start = *input;
    while let Some(after) = input.strip_prefix("[]").or(input.strip_prefix("[...]")) {
        *input = after;
    }
    word(input)?;
    if input.starts_with(['.', ':', '<', '[']) || input.starts_with(" []") {
        repeat::<_, _, (), _, _>(0.., (alt((".", "::")), word)).parse_next(input)?;
        repeat::<_, _, (), _, _>(0.., alt((brackets, " []".void()))).parse_next(input)?;
    }
    Ok(&start[..start.len() - input.len()])
}

/// Balanced `<…>` or `[…]` that hold only what a type may.
fn brackets(input: &mut &str) -> Matched {
    one_of(['<', '[']).void().parse_next(input)?;
    let mut depth = 1;
    while depth > 0 {
        match any.parse_next(input)? {
            '<' | '[' => depth += 1,
            '>' | ']' => depth -= 1,
            c if c.is_ascii_alphanumeric() || " ,:;_.&*?'".contains(c) => {}
            _ => return Err(EmptyError),
        }
    }
    Ok(())
}

/// The opening of a list. Gives the byte that closes it.
pub fn opener(input: &mut &str) -> Matched<u8> {
    let makes_list = |written: &str| {
        let function = written.split('<').next().unwrap_or_default();
        ["Of", ".of", ".asList", "containsExactly"].iter().any(|ending| function.ends_with(ending))
            && function != "Arguments.of"
    };
    // A plain word before a brace could be an argument's name, which must not be passed over.
    let mut typed =
        (opt(("new ", blanks)), type_name, blanks, any).verify_map(|(_, written, (), bracket)| {
            match bracket {
                '{' if written.contains(['[', '<']) => Some(b'}'),
                '(' if makes_list(written) => Some(b')'),
                _ => None,
            }
        });
    match input.as_bytes() {
        [b'{', ..] => any.value(b'}').parse_next(input),
        [b'[' | b'v' | b'&', ..] => {
            alt((typed, alt(("[", "vec![", "&[")).value(b']'))).parse_next(input)
        }
        _ => typed.parse_next(input),
    }
}

/// The opening of a row of a test's table.
pub fn row_opener(input: &mut &str) -> Matched {
    (opt(alt(("Arguments.of", "arguments", "pytest.param"))), '(').void().parse_next(input)
}

pub fn caption<'a>(input: &mut &'a str) -> Matched<Caption<'a>> {
    let sample = |input: &mut &'a str| {
        let english = word.verify(|word| names(word, "example sample"));
        let korean = alt((
            "입출력 예시",
            "입출력 예",
            "예제",
            "예시",
            "테스트 케이스",
            "테스트케이스",
            "테스트",
        ));
        opt((alt((korean, english)), blanks)).map(|found| found.is_some()).parse_next(input)
    };
    let role_word = alt(("입력값", "입력", "출력", word))
        .verify(|word| names(word, INPUT_NAMES) || names_answer(word));
    peek(one_of(|c: char| !c.is_ascii() || "aeiorswAEIORSW".contains(c))).parse_next(input)?;
    let before = sample(input)?;
    let word = opt(terminated(role_word, (opt(alt((" output", " Output"))), blanks)))
        .parse_next(input)?
        .unwrap_or_default();
    let is_sample = sample(input)? || before;
    // A sample has a number, but digits after any other word could be a value.
    let number = (opt('#'), take_while(1..4, '0'..='9'), blanks);
    let after_number = peek(alt((":".void(), "복사".void(), line_end)));
    let numbered = opt(alt((
        (number, after_number).verify(|_| is_sample).void(),
        (take_while(1..4, '0'..='9'), peek(':')).void(),
    )));
    let mark = opt(alt((":", equals.take(), arrow))).map(Option::unwrap_or_default);
    let (_, mark, copy) = (numbered, mark, opt((blanks, "복사"))).parse_next(input)?;
    let role = match word {
        "" if !is_sample && copy.is_none() => return Err(EmptyError),
        "" => Role::Title,
        _ if names_answer(word) => Role::Output,
        _ => Role::Input,
    };
    if mark.is_empty() {
        // In `입력 1`, the number could be the sample's.
        let is_digit = |c: char| c.is_ascii_digit() && role == Role::Output;
        let value = one_of(|c: char| is_digit(c) || "[{\"'“‘`".contains(c));
        peek(alt((line_end, value.void()))).parse_next(input)?;
    }
    Ok(Caption { role, word, mark })
}

/// A date or a time, which is no row although it starts with a number.
pub fn date(input: &mut &str) -> Matched {
    let digits = || take_while(1..=4, '0'..='9');
    let rest = alt(((one_of([':', '-', '/']), digits()).void(), ('.', digits(), '.').void()));
    (digits(), rest).void().parse_next(input)
}

/// The line under the header of a Markdown table.
pub fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "|-:".contains(c) || is_blank(c))
        && line.contains('|')
        && line.contains('-')
}

/// Whether two names agree but for case and underscores, as `gameBoard` and `game_board` do.
pub fn same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|&byte| byte != b'_').map(|byte| byte.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}

fn names(word: &str, known: &str) -> bool {
    known.as_bytes().split(|&byte| byte == b' ').any(|it| it.eq_ignore_ascii_case(word.as_bytes()))
}

/// Such a name may have a number, as `result2` does, or go on, as `expectedLength` does.
pub fn names_answer(word: &str) -> bool {
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
    names(stem, ANSWER_NAMES) || word.get(..6).is_some_and(|start| names(start, "expect"))
}

pub fn names_input(word: &str) -> bool {
    names(word, INPUT_NAMES)
}
