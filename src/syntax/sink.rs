//! Where printed text goes.

use crate::bits::{Bits, Words};

/// What a piece of an instruction's text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// The instruction's name, or `.long`.
    Mnemonic,
    /// A register, or `off`.
    Register,
    /// A constant or an immediate.
    Constant,
    /// A modifier with its value.
    Modifier,
    /// Spaces, commas and the like.
    Punctuation,
}

/// Receives an instruction's text in pieces.
pub trait Sink {
    /// Says what the text from here on is, and which bits it comes from.
    #[inline]
    fn begin(&mut self, _kind: TokenKind, _source: Option<&Bits>) {}

    /// Takes the next piece of text.
    fn text(&mut self, text: &str);

    /// Takes the first `length` bytes of `padded`. Copying all of it and cutting back is quicker than copying those.
    #[inline]
    fn padded(&mut self, padded: &str, length: usize) {
        self.text(&padded[..length]);
    }

    /// Takes a number in decimal.
    #[inline]
    fn decimal(&mut self, value: i64) {
        self.text(itoa::Buffer::new().format(value));
    }

    /// Takes a number in hex, with its `0x`.
    #[inline]
    fn hex(&mut self, value: u64) {
        self.text("0x");
        for shift in (0..=value.max(1).ilog2() / 4).rev() {
            let digit = (value >> (shift * 4) & 15) as usize;
            self.text(&"0123456789abcdef"[digit..=digit]);
        }
    }

    /// Takes text that only separates.
    #[inline]
    fn punctuation(&mut self, text: &str) {
        self.begin(TokenKind::Punctuation, None);
        self.text(text);
    }
}

impl Sink for String {
    #[inline]
    fn text(&mut self, text: &str) {
        self.push_str(text);
    }

    #[inline(always)]
    fn padded(&mut self, padded: &str, length: usize) {
        let end = self.len() + length;
        self.push_str(padded);
        self.truncate(end);
    }
}

/// UTF-8, for output that is bytes anyway.
impl Sink for Vec<u8> {
    #[inline]
    fn text(&mut self, text: &str) {
        self.extend_from_slice(text.as_bytes());
    }

    #[inline(always)]
    fn padded(&mut self, padded: &str, length: usize) {
        let end = self.len() + length;
        self.text(padded);
        self.truncate(end);
    }
}

/// A piece of an instruction's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    /// What it is.
    pub kind: TokenKind,
    /// The text.
    pub text: String,
    /// The bits of the instruction that it comes from.
    pub source: Words,
}

impl Sink for Vec<Token> {
    fn begin(&mut self, kind: TokenKind, source: Option<&Bits>) {
        self.push(Token { kind, text: String::new(), source: source.map(Bits::mask).unwrap_or_default() });
    }

    fn text(&mut self, text: &str) {
        if let Some(token) = self.last_mut() {
            token.text.push_str(text);
        }
    }
}
