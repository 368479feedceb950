//! The smallest pieces of a line: numbers, words and what separates them.

use std::ops::Range;

/// A number of up to 16 digits. Its radix is known only later, so its digits are kept as hex.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Token {
    pub hex: u64,
    pub start: u32,
    pub len: u8,
    pub digits: u8,
    pub style: Style,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Style {
    #[default]
    Bare,
    /// With `0x`.
    Prefixed,
    /// With a minus sign.
    Negative,
    /// A piece of a run too long to be one number.
    Piece,
}

impl Token {
    /// A token that stands for `hex`, however it is written in `range`.
    pub fn new(hex: u64, digits: u8, style: Style, range: Range<usize>) -> Self {
        Self { hex, start: range.start as u32, len: range.len().min(255) as u8, digits, style }
    }

    pub fn end(&self) -> usize {
        self.start as usize + self.len as usize
    }

    pub fn range(&self) -> Range<usize> {
        self.start as usize..self.end()
    }

    pub fn is_prefixed(&self) -> bool {
        self.style == Style::Prefixed
    }

    /// Whether the text is just the digits and any `0x`: no suffix and no underscores.
    pub fn is_plain(&self) -> bool {
        self.len == self.digits + if self.is_prefixed() { 2 } else { 0 }
    }

    pub fn has_leading_zero(&self) -> bool {
        self.digits > 1 && self.hex >> (4 * (self.digits - 1)) == 0
    }

    /// The value in `radix`, if the digits allow it.
    pub fn value(&self, radix: u64) -> Option<u64> {
        if radix == 16 {
            return Some(self.hex);
        }
        let mut digits = (0..self.digits).rev().map(|place| self.hex >> (4 * place) & 15);
        digits.try_fold(0, |value, digit| (digit < radix).then_some(value * radix + digit))
    }

    /// The bytes that the digits spell, in the order written.
    pub fn spelled(&self) -> impl DoubleEndedIterator<Item = u8> + use<> {
        self.hex.to_be_bytes().into_iter().skip(8 - self.digits as usize / 2)
    }
}

// Bytes are classed by table: a digit's class is its value.
const LETTER: u8 = 16;
const OTHER: u8 = 17;
const COMMENT: u8 = 18;
const SEPARATOR: u8 = 19;
const CLASSES: [u8; 256] = {
    let mut classes = [OTHER; 256];
    let mut byte = 0u8;
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'0'..=b'9' => byte - b'0',
            b'a'..=b'f' | b'A'..=b'F' => (byte | 0x20) - b'a' + 10,
            b'g'..=b'z' | b'G'..=b'Z' | b'_' => LETTER,
            b';' | b'#' | b'/' => COMMENT,
            b' ' | b'\t' | b',' | b'|' | b'"' | b'\'' | b'`' => SEPARATOR,
            b'(' | b')' | b'[' | b']' | b'{' | b'}' => SEPARATOR,
            _ => OTHER,
        };
        byte += 1;
    }
    classes
};

/// The end of the line counts as a separator.
fn class(line: &str, at: usize) -> u8 {
    line.as_bytes().get(at).map_or(SEPARATOR, |&byte| CLASSES[byte as usize])
}

/// Unlike `is_ascii_hexdigit`, this has no branch for random digits to mispredict.
fn is_digit(byte: u8) -> bool {
    CLASSES[byte as usize] < 16
}

/// The first position from `at` whose byte fails `test`.
pub(super) fn skip(line: &str, mut at: usize, test: impl Fn(u8) -> bool) -> usize {
    while line.as_bytes().get(at).is_some_and(|&byte| test(byte)) {
        at += 1;
    }
    at
}

pub(super) fn skip_blanks(line: &str, at: usize) -> usize {
    skip(line, at, |byte| byte == b' ' || byte == b'\t')
}

pub(super) fn skip_separators(line: &str, at: usize) -> usize {
    skip(line, at, |byte| CLASSES[byte as usize] == SEPARATOR)
}

pub(super) fn name_end(line: &str, at: usize) -> usize {
    skip(line, at, |byte| CLASSES[byte as usize] <= LETTER)
}

/// The end of the word at `at`, which has at least one byte.
pub(super) fn word_end(line: &str, at: usize) -> usize {
    skip(line, at + 1, |byte| CLASSES[byte as usize] < COMMENT)
}

pub(super) fn is_word_end(line: &str, at: usize) -> bool {
    class(line, at) >= COMMENT
}

/// The number that starts at `at`, whatever follows it. A lone `0x` is a number of no digits.
#[inline]
pub(super) fn number(line: &str, at: usize) -> Option<Token> {
    let (style, mut end) = match line.as_bytes().get(at..)? {
        [b'0', b'x' | b'X', ..] => (Style::Prefixed, at + 2),
        [b'-', b'1'..=b'9', ..] => (Style::Negative, at + 1),
        _ => (Style::Bare, at),
    };
    let (mut hex, mut digits) = (0u64, 0usize);
    loop {
        while let digit @ 0..16 = class(line, end) {
            hex = hex << 4 | u64::from(digit);
            digits += 1;
            end += 1;
        }
        if class(line, end) != LETTER || digits == 0 {
            break;
        }
        // Between bare words an underscore separates them; elsewhere it only groups digits.
        let groups = style == Style::Prefixed || digits < 8;
        if groups && line.as_bytes()[end] == b'_' && class(line, end + 1) < 16 {
            end += 1;
        } else {
            end += type_suffix(&line[end..name_end(line, end)]);
            break;
        }
    }
    (end > at && digits <= 16).then(|| Token::new(hex, digits as u8, style, at..end))
}

/// The length of `name` if it is an integer suffix of C or Rust, else 0.
fn type_suffix(name: &str) -> usize {
    let suffix = name.strip_prefix('_').unwrap_or(name);
    let known = ["u", "l", "ul", "ull", "u8", "u16", "u32", "u64"];
    if known.iter().any(|known| suffix.eq_ignore_ascii_case(known)) { name.len() } else { 0 }
}

/// The number that is the whole word at `at`.
#[inline]
pub(super) fn whole_number(line: &str, at: usize) -> Option<Token> {
    number(line, at).filter(|token| is_word_end(line, token.end()))
}

/// Adds the numbers of a word that joins several: a long run of digits, words joined by `_`, or
/// bytes joined by `:` or `-`. Says whether it was one.
pub(super) fn split_joined(line: &str, word: Range<usize>, tokens: &mut Vec<Token>) -> bool {
    let is_prefixed = match &line.as_bytes()[word.clone()] {
        [b'0', b'b', bits @ ..] => bits.len() == 32 && bits.iter().all(|bit| matches!(bit, b'0' | b'1')),
        word => matches!(word, [b'0', b'x' | b'X', ..]),
    };
    let start = word.start + if is_prefixed { 2 } else { 0 };
    let joint = skip(line, start, is_digit);
    let (digits, step, style) = match (joint - start, line.as_bytes()[..word.end].get(joint)) {
        (17.., None) => (8, 8, Style::Piece),
        (8, Some(b'_')) => (8, 9, Style::Bare),
        (2, Some(b':' | b'-')) if word.len() >= "00:00:00:0".len() => (2, 3, Style::Bare),
        _ => return false,
    };
    let text = &line.as_bytes()[start..word.end];
    let is_piece = |piece: &[u8]| {
        let (number, after) = piece.split_at(digits.min(piece.len()));
        number.iter().copied().all(is_digit) && after.iter().all(|&byte| byte == line.as_bytes()[joint])
    };
    if !text.chunks(step).all(is_piece) {
        return false;
    }
    tokens.extend((start..word.end).step_by(step).map(|at| {
        let range = at..word.end.min(at + digits);
        let hex = range.clone().fold(0, |hex, at| hex << 4 | u64::from(class(line, at)));
        Token::new(hex, range.len() as u8, style, range)
    }));
    true
}

/// The end of the word at `at` if it is built like a mnemonic: letters, an underscore and more.
pub(super) fn mnemonic_end(line: &str, at: usize) -> Option<usize> {
    let stem = &line[at..skip(line, at, |byte| byte.is_ascii_alphabetic())];
    let end = name_end(line, at);
    let is_mnemonic = line[at + stem.len()..].starts_with('_')
        && !stem.bytes().all(|byte| byte.is_ascii_hexdigit())
        && !line[skip_blanks(line, end)..].starts_with(['=', ':']);
    is_mnemonic.then_some(end)
}
