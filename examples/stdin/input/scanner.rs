//! The smallest pieces of the notation: gaps, numbers, strings and lists.
//!
//! ```text
//! gap    = { blank | comment | line break | "," | ";" | "|" | "`" }
//! number = digits [ "L" ]
//! text   = quoted | bare
//! list   = opener { gap value } gap closer
//! opener = "[" | "{" | "vec![" | [ "new" ] type "{" | "…Of("
//! ```
//! The caller says which it wants, so nesting is as deep as the wanted type and no deeper.

use std::borrow::Cow;

use memchr::memchr3;

use super::{Fault, Parsed};

/// The most elements that a list of an input may have.
const LONGEST_LIST: usize = 1_000_000;

/// Any number of this many digits fits in a `u64`.
const MOST_DIGITS: usize = 19;

/// The longest name of a type. It bounds every look-ahead, which keeps parsing linear.
const LONGEST_TYPE: usize = 120;

/// A position in the text. Looking ahead is done on a copy.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    text: &'a str,
    at: usize,
    /// In a program's code a bare word is a variable, so it cannot be read as text.
    pub in_code: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, in_code: false }
    }

    pub fn offset(&self) -> usize {
        self.at
    }

    pub fn moved_to(self, at: usize) -> Self {
        Self { at, ..self }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The text from `start` to here.
    pub fn since(&self, start: usize) -> &'a str {
        &self.text[start..self.at]
    }

    pub fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    pub fn at_line_end(&self) -> bool {
        matches!(self.peek(), None | Some(b'\n'))
    }

    pub fn next_char(&mut self) -> Option<char> {
        let c = self.rest().chars().next()?;
        self.at += c.len_utf8();
        Some(c)
    }

    /// Steps over `wanted`, if it comes next.
    pub fn eat(&mut self, wanted: &str) -> bool {
        let found = self.rest().starts_with(wanted);
        self.at += if found { wanted.len() } else { 0 };
        found
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !wanted(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    /// Steps over ASCII characters while they are `wanted`, more quickly than [`Self::take_while`].
    #[inline]
    pub fn skip_ascii(&mut self, wanted: impl Fn(u8) -> bool) {
        let rest = self.rest().bytes();
        self.at += rest.take_while(|&byte| byte.is_ascii() & wanted(byte)).count();
    }

    /// Runs `parse`, and goes back if it finds nothing.
    pub fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = parse(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault::new(self.at, message)
    }

    /// A fault that names what was wanted here and what stands here instead.
    #[cold]
    pub fn unexpected(&self, wanted: &str) -> Fault {
        let found = match self.peek() {
            None => "the end of the input".to_owned(),
            Some(b'\n') => "the end of the line".to_owned(),
            Some(b'[' | b'{') => "a list: is it nested too deeply?".to_owned(),
            Some(_) => {
                let mut ahead = *self;
                ahead.next_char();
                while !ahead.at_boundary() && ahead.at - self.at < 24 {
                    ahead.next_char();
                }
                format!("`{}`", ahead.since(self.at))
            }
        };
        self.fault(format!("expected {wanted}, found {found}"))
    }

    /// Steps over white space and a comment, within the line.
    #[inline(always)]
    pub fn blanks(&mut self) {
        self.at += usize::from(self.peek() == Some(b' '));
        if !matches!(self.peek(), Some(b'0'..=b'9' | b'\n')) {
            self.at = self.after_blanks();
        }
    }

    // This and `after_unusual_number` work on a copy, so that their callers can keep to registers.
    fn after_blanks(mut self) -> usize {
        loop {
            match self.peek() {
                Some(b' ' | b'\t') => self.at += 1,
                Some(b'#' | b'/') if self.at_comment() => self.skip_line(),
                Some(0x0b | 0x0c | 0x80..) if self.rest().starts_with(is_blank) => {
                    self.next_char();
                }
                _ => return self.at,
            }
        }
    }

    /// Steps over blanks and line breaks.
    #[inline]
    pub fn blank_lines(&mut self) {
        self.blanks();
        while self.peek() == Some(b'\n') {
            self.at += 1;
            self.blanks();
        }
    }

    /// Goes to the end of the line.
    pub fn skip_line(&mut self) {
        self.at += self.rest().find('\n').unwrap_or(self.rest().len());
    }

    fn at_comment(&self) -> bool {
        self.peek() == Some(b'#') || self.rest().starts_with("//")
    }

    /// Steps over what may stand between two values of one line.
    #[inline]
    pub fn gap_in_line(&mut self) -> Parsed<()> {
        let mut after_comma = false;
        loop {
            self.blanks();
            match self.peek() {
                Some(b',') if after_comma => {
                    return Err(self.fault("a value is missing between two commas"));
                }
                Some(b',') => after_comma = true,
                Some(b';' | b'|' | b'`') => {}
                _ => return Ok(()),
            }
            self.at += 1;
        }
    }

    /// Steps over what may stand between two values.
    #[inline]
    pub fn gap(&mut self) -> Parsed<()> {
        self.gap_in_line()?;
        while self.peek() == Some(b'\n') {
            self.at += 1;
            self.gap_in_line()?;
        }
        Ok(())
    }

    /// Whether a value may end here.
    #[inline]
    pub fn at_boundary(&self) -> bool {
        match self.peek() {
            None | Some(b',' | b' ' | b'\n' | b'\t' | b';' | b'|' | b'`') => true,
            Some(b']' | b'}' | b')') => true,
            Some(b'#' | b'/') => self.at_comment(),
            Some(b'=') => self.rest().starts_with("=="),
            Some(0x0b | 0x0c | 0x80..) => self.rest().starts_with(is_blank),
            Some(_) => false,
        }
    }

    #[inline]
    fn end_value(&self) -> Parsed<()> {
        match self.peek() {
            _ if self.at_boundary() => Ok(()),
            Some(b'[' | b'{') => Err(self.fault("expected a comma or a space before this list")),
            _ => Err(self.unexpected("a comma or a space")),
        }
    }

    /// A name, which is empty if none comes next.
    pub fn word(&mut self) -> &'a str {
        if self.peek().is_some_and(|byte| byte.is_ascii_digit()) {
            return "";
        }
        self.take_while(|c| c.is_alphanumeric() || c == '_')
    }

    /// A whole number in decimal.
    #[inline(always)]
    pub fn digits(&mut self) -> Parsed<u64> {
        let (bytes, start) = (self.text.as_bytes(), self.at);
        let (mut value, mut end) = (0_u64, start);
        while let Some(digit @ b'0'..=b'9') = bytes.get(end) {
            value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
            end += 1;
        }
        self.at = end;
        let is_plain = (1..=MOST_DIGITS).contains(&(end - start))
            && matches!(bytes.get(end), Some(b',' | b' ' | b'\n' | b']'));
        if !is_plain {
            self.at = self.after_unusual_number(start)?;
        }
        Ok(value)
    }

    #[inline(never)]
    fn after_unusual_number(mut self, start: usize) -> Parsed<usize> {
        let length = self.at - start;
        self.eat("L");
        if length > MOST_DIGITS {
            Err(Fault::new(start, "this number is too large"))
        } else if length == 0 || !self.at_boundary() {
            Err(self.moved_to(start).unexpected("a whole number, 0 or more"))
        } else {
            Ok(self.at)
        }
    }

    /// The same, in a type that may be too narrow for it.
    #[inline(always)]
    pub fn digits_as<T: TryFrom<u64>>(&mut self) -> Parsed<T> {
        let start = self.at;
        T::try_from(self.digits()?).map_err(|_| Fault::new(start, "this number is too large"))
    }

    /// A whole number of the notation, in which `1,000` must not pass for `1` and `000`.
    #[inline(always)]
    pub fn number<T: TryFrom<u64>>(&mut self) -> Parsed<T> {
        // `&`, since a branch on the first digit of random data is often mispredicted.
        if let [first, second, ..] = self.text.as_bytes()[self.at..]
            && ((first == b'0') & second.is_ascii_digit())
        {
            return Err(self.fault("write numbers without leading zeros or thousands separators"));
        }
        self.digits_as()
    }

    /// A string, quoted or bare.
    #[inline]
    pub fn text(&mut self) -> Parsed<Cow<'a, str>> {
        let text = match self.plain_string() {
            Some(text) => text.into(),
            None => match self.open_quote() {
                Some(closers) => self.quoted(closers)?,
                None => self.bare()?.into(),
            },
        };
        self.end_value()?;
        Ok(text)
    }

    /// The usual string, in plain quotes and without escapes, which needs no decoding.
    #[inline(always)]
    pub fn plain_string(&mut self) -> Option<&'a str> {
        let quote = self.peek().filter(|quote| matches!(quote, b'"' | b'\''))?;
        let inside = &self.rest()[1..];
        let length = memchr3(quote, b'\\', b'\n', inside.as_bytes())?;
        (inside.as_bytes()[length] == quote).then(|| {
            self.at += length + 2;
            &inside[..length]
        })
    }

    /// Steps over an opening quote, and gives the quotes that close it.
    #[inline]
    pub fn open_quote(&mut self) -> Option<[char; 2]> {
        self.attempt(|ahead| match ahead.next_char()? {
            plain @ ('"' | '\'') => Some([plain; 2]),
            '“' | '”' => Some(['“', '”']),
            '‘' | '’' => Some(['‘', '’']),
            _ => None,
        })
    }

    fn quoted(&mut self, closers: [char; 2]) -> Parsed<Cow<'a, str>> {
        let start = *self;
        let plain = |c| c != closers[0] && c != closers[1] && c != '\\' && c != '\n';
        let mut text = Cow::from(self.take_while(plain));
        loop {
            let here = *self;
            match self.next_char() {
                None | Some('\n') => return Err(start.fault("this string has no closing quote")),
                Some('\\') => {
                    let c = self.escape().ok_or_else(|| here.fault("this escape is unknown"))?;
                    text.to_mut().push(c);
                    text.to_mut().push_str(self.take_while(plain));
                }
                Some(_) => return Ok(text),
            }
        }
    }

    /// The character meant by what follows a backslash.
    fn escape(&mut self) -> Option<char> {
        match self.next_char()? {
            'n' => Some('\n'),
            't' => Some('\t'),
            'r' => Some('\r'),
            'b' => Some('\x08'),
            'f' => Some('\x0c'),
            'v' => Some('\x0b'),
            'a' => Some('\x07'),
            first @ '0'..='7' => {
                let (mut code, mut digits) = (first.to_digit(8)?, 1);
                while digits < 3
                    && let Some(digit) = self.attempt(|ahead| ahead.next_char()?.to_digit(8))
                {
                    (code, digits) = (code * 8 + digit, digits + 1);
                }
                char::from_u32(code)
            }
            'x' => char::from_u32(self.hex(2)?),
            'U' => char::from_u32(self.hex(8)?),
            'u' if self.eat("{") => {
                let digits = self.rest().bytes().take(7).position(|byte| byte == b'}')?;
                char::from_u32(self.hex(digits)?).filter(|_| self.eat("}"))
            }
            'u' => {
                let unit = self.hex(4)?;
                char::from_u32(unit).or_else(|| {
                    let low = self.eat("\\u").then(|| self.hex(4))??;
                    char::decode_utf16([unit as u16, low as u16]).next()?.ok()
                })
            }
            c @ ('\\' | '/' | '$' | '`' | '"' | '\'' | '“' | '”' | '‘' | '’') => Some(c),
            _ => None,
        }
    }

    fn hex(&mut self, digits: usize) -> Option<u32> {
        (0..digits).try_fold(0, |value, _| Some(value << 4 | self.next_char()?.to_digit(16)?))
    }

    fn bare(&mut self) -> Parsed<&'a str> {
        let start = *self;
        while !self.at_boundary() {
            let here = *self;
            if self.next_char().is_some_and(|c| c.is_control() || "[{(\"'“”‘’".contains(c))
            {
                return Err(if here.at == start.at {
                    here.unexpected("a string")
                } else {
                    here.fault("a string that holds this character needs quotes around it")
                });
            }
        }
        let text = self.since(start.at);
        let is_number = || text.bytes().all(|byte| byte.is_ascii_digit() || b".-".contains(&byte));
        if text.is_empty() {
            Err(start.unexpected("a string"))
        } else if self.in_code && !is_number() {
            Err(start.fault(format!("`{text:.24}` is a variable here; a string needs quotes")))
        } else {
            Ok(text)
        }
    }

    /// Where the string that starts here has the character at `index`.
    pub fn character_offset(mut self, index: usize) -> usize {
        self.open_quote();
        for _ in 0..index {
            if self.next_char() == Some('\\') {
                self.escape();
            }
        }
        self.at
    }

    /// A list, each element of which `element` reads. Gives their number.
    #[inline]
    pub fn list(&mut self, element: impl FnMut(&mut Self) -> Parsed<()>) -> Parsed<usize> {
        self.list_up_to(LONGEST_LIST, element)
    }

    #[inline]
    pub fn list_up_to(
        &mut self,
        most: usize,
        mut element: impl FnMut(&mut Self) -> Parsed<()>,
    ) -> Parsed<usize> {
        let start = *self;
        let closer = self.open_list().ok_or_else(|| self.unexpected("a list"))?;
        // In Rust, `[0; 3]` is three zeros.
        let may_repeat = self.in_code || self.since(start.at).ends_with("![");
        let mut length = 0;
        while self.plain_json_gap() || self.reach_element(start.at, closer, may_repeat)? {
            if length == most {
                return Err(self.fault(format!("a list may have at most {most} elements")));
            }
            element(self).map_err(|fault| fault.in_element(length))?;
            length += 1;
        }
        self.end_value()?;
        Ok(length)
    }

    /// Steps over the usual gap in a list, `,` or `, ` with a value straight after it.
    #[inline(always)]
    fn plain_json_gap(&mut self) -> bool {
        let gap = match self.text.as_bytes()[self.at..] {
            [b',', b' ', b'0'..=b'9' | b'"' | b'\'' | b'[', ..] => 2,
            [b',', b'0'..=b'9' | b'"' | b'[', ..] => 1,
            [b'0'..=b'9' | b'"', ..] => 0,
            _ => return false,
        };
        self.at += gap;
        true
    }

    /// Steps over any gap in a list. Gives `false`, and steps over the closer, at the list's end.
    fn reach_element(&mut self, start: usize, closer: u8, may_repeat: bool) -> Parsed<bool> {
        let before = self.at;
        if self.peek() != Some(closer) {
            self.gap()?;
        }
        match self.peek() {
            _ if may_repeat && self.since(before).trim_start().starts_with(';') => {
                Err(Fault::new(before, "write a repeated element out in full"))
            }
            Some(byte) if byte == closer => {
                self.at += 1;
                Ok(false)
            }
            Some(b']' | b'}' | b')') => Err(self.unexpected(&format!("`{}`", char::from(closer)))),
            Some(_) => Ok(true),
            None => Err(Fault::new(start, "this list is never closed")),
        }
    }

    /// Steps over the opening of a list, and gives the byte that closes it.
    pub fn open_list(&mut self) -> Option<u8> {
        // No type starts with `["` or `[[`, which saves looking for one in each row of a table.
        let may_be_typed = !matches!(self.text.as_bytes()[self.at..], [b'[', b'"' | b'[', ..]);
        may_be_typed.then(|| self.attempt(Self::open_typed_list)).flatten().or_else(|| {
            self.attempt(|ahead| match ahead.next_char()? {
                '[' => Some(b']'),
                '{' => Some(b'}'),
                _ => None,
            })
        })
    }

    fn open_typed_list(&mut self) -> Option<u8> {
        if self.eat("vec![") || self.eat("&[") {
            return Some(b']');
        }
        let is_new = self.eat("new ");
        self.blanks();
        let written = self.type_name()?;
        self.blanks();
        let function = written.split('<').next()?;
        if ["Of", ".of", ".asList"].iter().any(|ending| function.ends_with(ending)) {
            return self.eat("(").then_some(b')');
        }
        // A plain word before a brace could be an argument's name, which must not be passed over.
        ((is_new || written.contains(['[', '<'])) && self.eat("{")).then_some(b'}')
    }

    /// A name with any brackets that belong to it: `n`, `int[][]`, `[]string`, `std::vector<int>`.
    pub fn type_name(&mut self) -> Option<&'a str> {
        self.attempt(|ahead| {
            let start = ahead.at;
            let size = |s: &mut Self| {
                (s.at - start < LONGEST_TYPE && s.eat("[")).then_some(())?;
                s.take_while(|c| c.is_ascii_digit() || c == '.');
                s.eat("]").then_some(())
            };
            while ahead.attempt(size).is_some() {}
            while !ahead.word().is_empty() && ahead.at - start < LONGEST_TYPE {
                if !ahead.eat(".") && !ahead.eat("::") {
                    // Java's `int []`.
                    if ahead.rest().starts_with(" []") {
                        ahead.at += 1;
                    }
                    while ahead.type_brackets().is_some() {}
                    return Some(ahead.since(start));
                }
            }
            None
        })
    }

    /// Balanced `<…>` or `[…]` that hold only what a type may.
    pub fn type_brackets(&mut self) -> Option<()> {
        let mut depth = 0;
        for (index, byte) in self.rest().bytes().take(LONGEST_TYPE).enumerate() {
            match byte {
                b'<' | b'[' => depth += 1,
                _ if depth == 0 => break,
                b'>' | b']' => depth -= 1,
                _ if byte.is_ascii_alphanumeric() || b" ,:;_.&*?'".contains(&byte) => {}
                _ => break,
            }
            if depth == 0 {
                self.at += index + 1;
                return Some(());
            }
        }
        None
    }
}

/// White space within a line, with the invisible characters that copying from a page brings.
fn is_blank(c: char) -> bool {
    c != '\n' && c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}
