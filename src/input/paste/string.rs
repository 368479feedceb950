//! Byte strings as Python and C write them: `b'\x00\x01\n~'`.

use super::scan::Scan;
use super::token::{Style, Token, skip};
use super::{ProblemKind, Shape};

pub(super) fn read(scan: &mut Scan, line: &str, mut at: usize) -> Option<()> {
    let escape = line[at..].find("\\x").map(|escape| at + escape);
    let quote = next_quote(line, at);
    let is_bytes = |quote: usize| {
        line[at..quote].strip_suffix(['b', 'B']).is_some_and(|before| !before.ends_with(char::is_alphanumeric))
    };
    if escape.is_none() && !quote.is_some_and(is_bytes) {
        return None;
    }
    scan.row.shape = Shape::ByteString;
    scan.array = None;
    // A piece cut from the middle of a string has no opening quote.
    if escape.is_some_and(|escape| quote.is_none_or(|quote| escape < quote)) {
        let end = line.trim_end_matches([')', ',', ';']).strip_suffix(['\'', '"']).unwrap_or(line);
        contents(scan, end, at, None);
        return Some(());
    }
    while let Some(open) = next_quote(line, at).filter(|&open| !line[at..open].contains(['#', '/'])) {
        at = contents(scan, line, open + 1, Some(line.as_bytes()[open]));
    }
    Some(())
}

fn next_quote(line: &str, at: usize) -> Option<usize> {
    line[at..].find(['\'', '"']).map(|quote| at + quote)
}

/// Adds the bytes up to `quote`, and returns the position after it.
fn contents(scan: &mut Scan, line: &str, mut at: usize, quote: Option<u8>) -> usize {
    while let Some(&byte) = line.as_bytes().get(at) {
        let (value, end) = match byte {
            _ if Some(byte) == quote => return at + 1,
            b'\\' => escape(line, at + 1),
            b' '..=b'~' => (Some(byte), at + 1),
            _ => (None, skip(line, at + 1, |byte| !byte.is_ascii())),
        };
        let is_last = || scan.text[end..].trim_ascii_start().is_empty();
        match value {
            Some(value) => scan.tokens.push(Token::new(value.into(), 2, Style::Prefixed, at..end)),
            None if byte == b'\\' && is_last() => {
                scan.problems.push((at..end, ProblemKind::Unfinished { digits: (at + 4 - end).min(2) }))
            }
            None => scan.problems.push((at..end, ProblemKind::NotHex)),
        }
        at = end;
    }
    at
}

/// The value and the end of the escape whose backslash is just before `at`.
fn escape(line: &str, at: usize) -> (Option<u8>, usize) {
    let digits = |from: usize, most: usize, radix: u32| {
        from + line[from..].bytes().take(most).take_while(|&byte| char::from(byte).is_digit(radix)).count()
    };
    match line.as_bytes().get(at) {
        Some(b'x' | b'X') => {
            let end = digits(at + 1, 2, 16);
            (u8::from_str_radix(&line[at + 1..end], 16).ok().filter(|_| end == at + 3), end)
        }
        Some(b'0'..=b'7') => {
            let end = digits(at, 3, 8);
            (u8::from_str_radix(&line[at..end], 8).ok(), end)
        }
        Some(&quoted @ (b'\\' | b'\'' | b'"')) => (Some(quoted), at + 1),
        // These letters stand for the codes from 7 on.
        letter => match b"abtnvfr".iter().position(|known| Some(known) == letter) {
            Some(index) => (Some(7 + index as u8), at + 1),
            None => (None, at),
        },
    }
}
