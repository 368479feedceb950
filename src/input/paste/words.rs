//! Decides what the lines without hex are: assembly, titles and prose, or mistakes.

use std::ops::Range;

use super::scan::{Scan, Words};
use super::token::{mnemonic_end, name_end, skip_blanks, skip_separators, whole_number, word_end};
use super::{Mnemonic, Paste, ProblemKind, Shape};

pub(super) fn sort_out(scan: &Scan, paste: &mut Paste, problems: &mut Vec<(Range<usize>, ProblemKind)>) {
    let first_number = scan.rows.first().map(|row| scan.tokens[row.first as usize].start as usize);
    let is_listing = first_number.is_none() && scan.words.iter().any(|words| words.is_assembly);
    // Tools print headings of their own; in what people type, a stray word is a mistake.
    let is_typed = paste.shape.is_bare();
    let quoting = scan.words.iter().map(|words| words.margin.marks).min().unwrap_or(0);
    if is_listing {
        paste.shape = Shape::Assembly;
    }
    for words in &scan.words {
        let (line, start) = (&scan.text[..words.range.end], words.range.start);
        let text = &line[start..];
        // A few mnemonics have no underscore.
        let has_operands =
            text.starts_with(|c: char| c.is_ascii_alphabetic()) && (text.contains(',') || words.address.is_some());
        let is_sentence = || text.ends_with(['.', '?', '!', ':', ';']) || text.split_whitespace().nth(2).is_some();
        if words.is_assembly || is_listing && has_operands {
            add_mnemonics(line, words, quoting, paste);
        } else if is_listing || first_number.is_some_and(|first| start < first || !is_typed || is_sentence()) {
            paste.skipped.push(paste.positions.span(words.range.clone()));
        } else {
            problems.push((first_stray(line, start), ProblemKind::NotHex));
        }
    }
}

fn add_mnemonics(line: &str, words: &Words, quoting: u8, paste: &mut Paste) {
    let start = words.range.start;
    let second = line[start..].find(" :: ").map(|joint| skip_blanks(line, start + joint + 3));
    for at in std::iter::once(start).chain(second.filter(|&at| mnemonic_end(line, at).is_some())) {
        let range = at..name_end(line, at);
        paste.mnemonics.push(Mnemonic {
            name: line[range.clone()].to_owned(),
            span: paste.positions.span(range),
            address: words.address,
            is_pc: words.margin.arrow || words.margin.marks > quoting,
        });
    }
}

/// The first word from `start` that is not a number, or else all of them.
fn first_stray(line: &str, start: usize) -> Range<usize> {
    let mut at = skip_separators(line, start);
    while let Some(number) = whole_number(line, at) {
        at = skip_separators(line, number.end());
    }
    if at < line.len() { at..word_end(line, at) } else { start..at }
}
