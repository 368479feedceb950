//! Lines that are mostly numbers: lists as people type them, and dumps with an address and text.

use super::scan::{Role, Scan};
use super::text_column::TextColumn;
use super::token::{
    Style, Token, is_word_end, mnemonic_end, number, skip_blanks, skip_separators, split_joined, whole_number, word_end,
};
use super::{ProblemKind, Shape};

/// The most bytes that a dump prints beside its text on one line.
const WIDEST_DUMP: usize = 256;

/// `ADDRESS:` or `ADDRESS <symbol>:`, then numbers, assembly or nothing.
pub(super) fn dump(scan: &mut Scan, line: &str, at: usize) -> Option<()> {
    let address = number(line, at)?;
    let after = &line[address.end()..];
    let rest = match after.as_bytes() {
        [b':'] | [b':', b' ' | b'\t', ..] => &after[1..],
        [b':', ..] if address.digits >= 4 => &after[1..],
        [b' ', b'<', ..] => after.split_once(">:")?.1,
        _ => return None,
    };
    let start = skip_separators(line, line.len() - rest.strip_prefix(';').unwrap_or(rest).len());
    if start == line.len() {
        return Some(());
    }
    // A label with a comment may look like an address, as `BB0_1` does.
    if line[start..].starts_with(';') && line.as_bytes()[at].is_ascii_alphabetic() {
        return None;
    }
    let (end, is_assembly) = (word_end(line, start), mnemonic_end(line, start).is_some());
    let is_number = |at| whole_number(line, at).is_some();
    // A mistake in the first number does not make the others prose.
    let is_dump = || resembles_number(&line[start..end]) || is_number(skip_separators(line, end));
    if !is_number(start) && (is_assembly || !is_dump()) {
        scan.add_words(start..line.len(), is_assembly, Some(address.hex));
        return Some(());
    }
    scan.row.shape = if address.is_prefixed() { Shape::Gdb } else { Shape::Xxd };
    scan.row.addressed = true;
    scan.tokens.push(address);
    read(scan, line, start);
    Some(())
}

/// Numbers, the first of which may yet turn out to be an address.
pub(super) fn list(scan: &mut Scan, line: &str, at: usize) -> Option<()> {
    let start = skip_separators(line, at);
    let opens = match line.as_bytes()[start..] {
        [] | [b'0'..=b'9' | b'-', ..] => true,
        [b';', ..] => start > at,
        [b'b' | b'B', b'\'' | b'"', ..] => return None,
        _ => number(line, start).is_some_and(|first| first.digits >= 6 || is_word_end(line, first.end())),
    };
    let is_fence = line[at..].starts_with("```") && !line.ends_with('`');
    if (opens || scan.array.is_some() && !line[at..].contains("\\x")) && !is_fence {
        attempt(scan, line, at)
    } else {
        None
    }
}

/// Numbers after a caption, or after something mistyped.
pub(super) fn among_words(scan: &mut Scan, line: &str, at: usize) -> Option<()> {
    let Some((_, rest)) = line[at..].split_once(": ") else {
        return attempt(scan, line, at);
    };
    attempt(scan, line, line.len() - rest.len())?;
    match scan.row_tokens() {
        [only] if only.digits == 8 => scan.row.role = Role::Aside,
        tokens if tokens.iter().map(|token| usize::from(token.digits)).sum::<usize>() < 8 || tokens.len() == 1 => {
            scan.tokens.truncate(scan.row.first as usize);
            return None;
        }
        _ => {}
    }
    Some(())
}

/// Reads the line as numbers, and takes that back if it proves to be prose.
fn attempt(scan: &mut Scan, line: &str, at: usize) -> Option<()> {
    let (problems, array) = (scan.problems.len(), scan.array);
    elements(scan, line, at);
    let strays = &scan.problems[problems..];
    if strays.iter().all(|(_, kind)| *kind == ProblemKind::TooWide) || array.is_some() {
        return Some(());
    }
    let tokens = scan.row_tokens();
    let is_clear = |token: &Token| token.is_prefixed() || token.digits >= 8;
    let slips = strays.iter().filter(|(word, _)| resembles_number(&line[word.clone()])).count();
    let pairs = tokens.iter().filter(|token| token.digits == 2).count();
    let numbers = tokens.iter().filter(|token| is_clear(token)).count() + slips;
    let numbers = match numbers {
        // Prose has short numbers too, so they must outnumber its words.
        0 if pairs > 1 || tokens.len() > 2 => tokens.len() - 1,
        0 => 0,
        _ => tokens.len() + slips,
    };
    let leads = tokens.first().is_some_and(|first| first.start as usize == at && is_clear(first));
    if leads || numbers >= strays.len() - slips && !line.ends_with(':') {
        return Some(());
    }
    scan.problems.truncate(problems);
    scan.tokens.truncate(scan.row.first as usize);
    None
}

/// Whether `word` was probably meant as a number.
fn resembles_number(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_hexdigit).count();
    let is_plain = word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    word.starts_with("0x")
        || is_too_wide(word)
        || is_plain && word.len() >= 7 && digits + 2 >= word.len() && word.contains(|c: char| c.is_ascii_digit())
}

/// Reads numbers that may be the elements of an open array, and sees whether they close it.
pub(super) fn elements(scan: &mut Scan, line: &str, at: usize) {
    let end = read(scan, line, at);
    if let Some(size) = scan.array {
        scan.row.shape = Shape::Array;
        scan.row.size = size;
        if line[at..end].trim_end().ends_with(['}', ']', ')']) {
            scan.array = None;
        }
    }
}

/// Adds the numbers from `at` to the row and points at other words.
/// Returns where they end: at a comment, assembly, a dump's text or the end of the line.
pub(super) fn read(scan: &mut Scan, line: &str, mut at: usize) -> usize {
    // Bytes spelled by the bare numbers after the first. A text column shows these, and perhaps the first too.
    let mut spelled = 0;
    loop {
        let gap = at;
        at = skip_separators(line, at);
        let token = whole_number(line, at);
        if (1..=WIDEST_DUMP).contains(&spelled) && gap < line.len() {
            let rest = &line[skip_blanks(line, gap)..];
            if rest.len() <= spelled + scan.row_tokens().first().map_or(0, |first| first.spelled().count()) + 2 {
                scan.row.text_column = TextColumn::of_od(rest).or_else(|| TextColumn::of_hex(scan, rest, token));
                if scan.row.text_column.is_some() {
                    return gap;
                }
            }
        }
        if let Some(token) = token {
            if token.style == Style::Bare && scan.row_tokens().first().is_some_and(|first| first.digits >= 4) {
                spelled += usize::from(token.digits / 2);
            }
            scan.tokens.push(token);
            at = token.end();
            continue;
        }
        match line.as_bytes()[at..] {
            [b';', ..] if at == gap && continues_list(scan, line, at + 1) => at += 1,
            [] | [b'\\'] | [b';' | b'#', ..] | [b'/', b'/', ..] | [b'<', b'-', ..] => return at,
            [b'/', b'*', ..] => match line[at + 2..].find("*/") {
                Some(close) => at += close + 4,
                None => {
                    scan.open_comment = Some(at);
                    return at;
                }
            },
            _ => {
                scan.row.text_column = TextColumn::of_od(&line[at..]).filter(|_| !scan.row_tokens().is_empty());
                let word = at..word_end(line, at);
                if scan.row.text_column.is_some() || is_assembly(scan, line, gap, at) {
                    return gap;
                }
                at = word.end;
                if is_too_wide(&line[word.clone()]) && (!scan.row_tokens().is_empty() || at < line.len()) {
                    scan.problems.push((word, ProblemKind::TooWide));
                } else if !split_joined(line, word.clone(), &mut scan.tokens) {
                    scan.problems.push((word, ProblemKind::NotHex));
                } else if scan.row.addressed {
                    spelled += word.len() / 2;
                }
            }
        }
    }
}

/// Whether `word` is a 64-bit number in decimal or binary. With others on its line, it is no run of hex.
fn is_too_wide(word: &str) -> bool {
    let digits = word.strip_prefix('-').or(word.strip_prefix("0b")).unwrap_or(word);
    match digits.len() {
        17..=20 => !digits.starts_with('0') && digits.parse::<u64>().is_ok(),
        64 => digits.contains("11") && u64::from_str_radix(digits, 2).is_ok(),
        _ => false,
    }
}

/// Whether a number like the last one follows, so that a semicolon separates and is no comment.
fn continues_list(scan: &Scan, line: &str, at: usize) -> bool {
    let next = whole_number(line, skip_blanks(line, at));
    next.zip(scan.row_tokens().last()).is_some_and(|(next, last)| next.digits == last.digits)
}

/// Whether the word at `at` starts the text of the instruction whose numbers end at `gap`.
fn is_assembly(scan: &Scan, line: &str, gap: usize, at: usize) -> bool {
    let Some(last) = scan.row_tokens().last() else {
        return false;
    };
    let word = &line[at..word_end(line, at)];
    let is_set_apart = line[gap..at].contains('\t') || line[gap..at].starts_with("  ");
    let is_column =
        scan.row.addressed && is_set_apart && last.style == Style::Bare && word.len() != usize::from(last.digits);
    // If the list goes on after the word, the word is a mistake in it.
    let like_last = |from| {
        whole_number(line, skip_separators(line, from))
            .filter(|next| (next.digits, next.style) == (last.digits, last.style))
    };
    let goes_on = like_last(at + word.len()).is_some_and(|next| next.digits >= 8 || like_last(next.end()).is_some());
    let is_mnemonic = scan.array.is_none() && !line[gap..at].contains(',') && mnemonic_end(line, at).is_some();
    !goes_on && (is_mnemonic || is_column && !resembles_number(word))
}
