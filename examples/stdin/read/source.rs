//! Turns bytes into text.

use std::borrow::Cow;
use std::io::{self, Read};

use memchr::memchr;

use crate::model::{Message, say};

const MOST_MEBIBYTES: usize = 256;

/// An input as text, with `\n` for every line break.
pub struct Source<'a> {
    text: Cow<'a, str>,
    pub(super) damage: Damage,
}

/// How the text may have suffered on its way here. That is harmless anywhere but in a value.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Damage {
    #[default]
    None,
    /// Some bytes are not UTF-8, as in a file that Korean Visual Studio saved.
    Undecoded,
    /// Windows PowerShell 5 pipes whatever is not ASCII as `?`.
    WindowsPipe,
}

impl<'a> Source<'a> {
    /// Reads to the end, or to just past the limit, so that an endless stream is refused too.
    pub fn fetch(from: impl Read) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        from.take(((MOST_MEBIBYTES as u64) << 20) + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Decodes UTF-8, or UTF-16 that has a byte-order mark.
    pub fn decode(bytes: &'a [u8], piped: bool) -> Result<Self, Message> {
        if bytes.len() > MOST_MEBIBYTES << 20 {
            return Err(say!(
                "the input is over the limit of {MOST_MEBIBYTES} MiB",
                "입력이 한도인 {MOST_MEBIBYTES} MiB를 넘습니다"
            ));
        }
        let (mut text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        if let Some(offset) = memchr(0, text.as_bytes()) {
            let line = text[..offset].matches('\n').count() + 1;
            return Err(say!(
                "line {line} of the input is not UTF-8 text; save it as UTF-8",
                "입력의 {line}번째 줄이 UTF-8 텍스트가 아닙니다. UTF-8로 저장해 주세요"
            ));
        }
        if memchr(b'\r', text.as_bytes()).is_some() {
            text = text.replace("\r\n", "\n").replace('\r', "\n").into();
        }
        let damage = match (malformed, piped && cfg!(windows)) {
            (true, _) => Damage::Undecoded,
            (false, true) => Damage::WindowsPipe,
            (false, false) => Damage::None,
        };
        Ok(Self { text, damage })
    }

    /// The text as it was written. Every offset points into it.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl Damage {
    /// Why this piece of the text may not be what was written, if so.
    #[inline]
    pub fn in_value(self, text: &str) -> Option<Message> {
        // Some CP949 syllables happen to be two-byte characters of UTF-8.
        let undecoded = |c: char| c == char::REPLACEMENT_CHARACTER || c.len_utf8() == 2;
        match self {
            Self::Undecoded if text.contains(undecoded) => Some(say!(
                "this is not UTF-8 text; save the file as UTF-8",
                "이 부분이 UTF-8 텍스트가 아닙니다. 파일을 UTF-8로 저장해 주세요"
            )),
            Self::WindowsPipe if text.contains('?') => Some(say!(
                "PowerShell's pipe turns Korean into `?`; save the input as a file and give its name",
                "PowerShell의 파이프는 한글을 `?`로 바꿉니다. 입력을 파일로 저장해서 파일 이름을 넘겨 주세요"
            )),
            _ => None,
        }
    }
}
