//! Log bytes as code units, so that one framer reads UTF-8 and the UTF-16 that PowerShell writes.

use std::borrow::Cow;
use std::ops::Range;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

/// Bytes in a known encoding. Every index counts code units.
#[derive(Clone, Copy)]
pub struct Units<'a> {
    pub bytes: &'a [u8],
    pub encoding: Encoding,
}

impl Encoding {
    /// The encoding of a log that starts with these two bytes.
    pub fn of(start: &[u8]) -> Self {
        match start {
            [0xFF, 0xFE, ..] | [b'{' | b'[', 0, ..] => Self::Utf16Le,
            [0xFE, 0xFF, ..] => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }

    /// The bytes in a code unit.
    pub fn width(self) -> usize {
        if self == Self::Utf8 { 1 } else { 2 }
    }

    pub fn byte_order_mark(self) -> &'static [u8] {
        match self {
            Self::Utf8 => b"\xEF\xBB\xBF",
            Self::Utf16Le => b"\xFF\xFE",
            Self::Utf16Be => b"\xFE\xFF",
        }
    }
}

impl<'a> Units<'a> {
    pub fn len(self) -> usize {
        self.bytes.len() / self.encoding.width()
    }

    pub fn slice(self, range: Range<usize>) -> Self {
        let width = self.encoding.width();
        Self { bytes: &self.bytes[range.start * width..range.end * width], ..self }
    }

    /// The unit at `index` if it is ASCII, and otherwise some byte that is not.
    pub fn at(self, index: usize) -> u8 {
        match self.encoding {
            Encoding::Utf8 => self.bytes[index],
            _ => u8::try_from(self.wide(index)).unwrap_or(u8::MAX),
        }
    }

    pub fn first_newline(self) -> Option<usize> {
        match self.encoding {
            Encoding::Utf8 => memchr::memchr(b'\n', self.bytes),
            _ => (0..self.len()).find(|&index| self.at(index) == b'\n'),
        }
    }

    /// The text, with U+FFFD for whatever is not valid.
    pub fn text(self) -> Cow<'a, str> {
        match self.encoding {
            // The strict check is several times faster than the lossy one.
            Encoding::Utf8 => {
                str::from_utf8(self.bytes).map_or_else(|_| String::from_utf8_lossy(self.bytes), Cow::from)
            }
            _ => char::decode_utf16((0..self.len()).map(|index| self.wide(index)))
                .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
                .collect(),
        }
    }

    fn wide(self, index: usize) -> u16 {
        let pair = [self.bytes[2 * index], self.bytes[2 * index + 1]];
        if self.encoding == Encoding::Utf16Le { u16::from_le_bytes(pair) } else { u16::from_be_bytes(pair) }
    }
}
