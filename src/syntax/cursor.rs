//! A position in a line of assembly. Matching ignores letter case and the spaces and `/* comments */` between tokens.

use super::{Mismatch, Reason};

/// More than any register number has, and too few to overflow.
const MAX_INDEX_DIGITS: usize = 9;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor<'t> {
    line: &'t str,
    at: usize,
}

/// A number as written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Numeral {
    Integer(i128),
    Float(f64),
}

fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

impl<'t> Cursor<'t> {
    pub fn new(line: &'t str) -> Self {
        let mut cursor = Self { line, at: 0 };
        cursor.advance(0);
        cursor
    }

    /// The same position, in a line that ends at byte `end`.
    pub fn until(self, end: usize) -> Self {
        Self { line: &self.line[..end], ..self }
    }

    /// The first token from byte `at` on.
    pub fn from(mut self, at: usize) -> Self {
        self.advance(at - self.at);
        self
    }

    /// The byte offset of the next token.
    pub fn at(&self) -> usize {
        self.at
    }

    pub fn rest(&self) -> &'t str {
        self.line.get(self.at..).unwrap_or_default()
    }

    #[inline]
    fn bytes(&self) -> &'t [u8] {
        &self.line.as_bytes()[self.at..]
    }

    #[inline]
    pub fn peek(&self) -> Option<u8> {
        self.bytes().first().copied()
    }

    #[inline]
    fn advance(&mut self, length: usize) {
        self.at += length;
        loop {
            match self.bytes() {
                [space, ..] if space.is_ascii_whitespace() => self.at += 1,
                [b'/', b'*', ..] => match self.rest().find("*/") {
                    Some(end) => self.at += end + 2,
                    None => return,
                },
                _ => return,
            }
        }
    }

    #[inline]
    fn starts_with(&self, text: &str) -> bool {
        let (ahead, text) = (self.bytes(), text.as_bytes());
        ahead.len() >= text.len() && ahead.iter().zip(text).all(|(one, other)| one.eq_ignore_ascii_case(other))
    }

    /// Takes `text` if it comes next.
    #[inline]
    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.starts_with(text);
        if found {
            self.advance(text.len());
        }
        found
    }

    /// Takes `word` if it comes next and is not the start of a longer word.
    #[inline]
    pub fn eat_word(&mut self, word: &str) -> bool {
        self.starts_with(word) && !self.bytes().get(word.len()).is_some_and(|&next| is_word(next)) && self.eat(word)
    }

    /// Takes `name(` if it comes next.
    #[inline]
    pub fn eat_call(&mut self, name: &str) -> bool {
        self.attempt(|cursor| (cursor.eat(name) && cursor.eat("(")).then_some(())).is_some()
    }

    /// Runs `parse`, and moves on only if it succeeds.
    #[inline]
    pub fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = parse(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    pub fn expect<'s>(&mut self, text: &'s str) -> Result<(), Mismatch<'s>> {
        if self.eat(text) { Ok(()) } else { Err(self.mismatch(Reason::Text(text))) }
    }

    pub fn mismatch<'s>(&self, reason: Reason<'s>) -> Mismatch<'s> {
        Mismatch { at: self.at, reason }
    }

    /// Takes the bytes that pass `belongs`, which must treat all non-ASCII bytes alike.
    #[inline]
    pub fn take_while(&mut self, belongs: impl Fn(u8) -> bool) -> &'t str {
        let length = self.bytes().iter().take_while(|&&byte| belongs(byte)).count();
        let taken = self.line.get(self.at..self.at + length).unwrap_or_default();
        self.advance(length);
        taken
    }

    /// Takes letters, digits and underscores.
    #[inline]
    pub fn word(&mut self) -> &'t str {
        self.take_while(is_word)
    }

    /// Takes the name of a label, if one comes next.
    pub fn label(&mut self) -> Option<&'t str> {
        let in_label = |byte| is_word(byte) || matches!(byte, b'.' | b'$');
        self.peek().filter(|&first| in_label(first) && !first.is_ascii_digit()).map(|_| self.take_while(in_label))
    }

    /// Takes a register's number.
    #[inline]
    pub fn index(&mut self) -> Option<usize> {
        let digits = self.bytes().iter().take_while(|byte| byte.is_ascii_digit()).take(MAX_INDEX_DIGITS);
        let (index, length) =
            digits.fold((0, 0), |(index, length), digit| (index * 10 + usize::from(digit - b'0'), length + 1));
        let is_whole = length > 0 && !self.bytes().get(length).is_some_and(|&next| is_word(next));
        is_whole.then(|| self.advance(length)).map(|()| index)
    }

    /// Takes an integer: decimal, or hex, binary or octal as in C.
    pub fn integer(&mut self) -> Option<i128> {
        self.attempt(|cursor| {
            let sign = if cursor.eat("-") { -1 } else { 1 };
            let word = cursor.word();
            let (digits, radix) = match word.as_bytes() {
                [b'0', b'x' | b'X', ..] => (&word[2..], 16),
                [b'0', b'b' | b'B', ..] => (&word[2..], 2),
                [b'0', _, ..] => (word, 8),
                _ => (word, 10),
            };
            u64::from_str_radix(digits, radix).ok().map(|value| sign * i128::from(value))
        })
    }

    /// Takes an integer or a float.
    pub fn numeral(&mut self) -> Option<Numeral> {
        let integer = self.attempt(|cursor| cursor.integer().filter(|_| cursor.peek() != Some(b'.')));
        integer.map(Numeral::Integer).or_else(|| {
            self.attempt(|cursor| {
                let text = cursor.take_while(|byte| is_word(byte) || matches!(byte, b'.' | b'+' | b'-'));
                let value = text.parse().ok().filter(|value: &f64| value.is_finite() && text.contains(['.', 'e', 'E']));
                value.map(Numeral::Float)
            })
        })
    }
}
