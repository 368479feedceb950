//! Writes changed bits back into the text, leaving the rest of a dump as it was.

use super::assembly;
use super::reading::Reading;
use crate::bits::Words;
use crate::input::paste::{Order, Shape, Span};
use crate::tui::widgets::Editor;

/// New text for places in the editor, in an order in which one change does not move the next.
pub type Patch = Vec<(Span, String)>;

/// What makes row `index` hold `words`; nothing if the text does not spell out its bytes, as in a repeat line.
pub fn for_row(reading: &Reading, index: usize, words: Words, editor: &Editor) -> Option<Patch> {
    let row = reading.row(index)?;
    if let Some(statement) = reading.statement(index) {
        let shares_line = |other| reading.statement(other).is_some_and(|other| other.span == statement.span);
        let text = assembly::text_for(words, row.decoded.size, reading.survey.decoder());
        return (!shares_line(index.wrapping_sub(1)) && !shares_line(index + 1))
            .then(|| vec![(statement.span.clone(), text)]);
    }
    let (paste, offset) = (reading.survey.paste(), row.decoded.offset);
    let span = |at: usize| paste.spans(at..at + 1).next();
    let changed = words.to_bytes();
    let new = |at: usize| at.checked_sub(offset).and_then(|at| changed[..row.decoded.size].get(at).copied());

    // A number has at most eight bytes, and may reach past the row on either side.
    let near: Vec<usize> = (offset.saturating_sub(8)..paste.bytes().len().min(offset + row.decoded.size + 8)).collect();
    let mut patch = Patch::new();
    for number in near.chunk_by(|&a, &b| span(a) == span(b)) {
        let before: Vec<u8> = number.iter().map(|&at| paste.bytes()[at]).collect();
        let after: Vec<u8> = number.iter().map(|&at| new(at).unwrap_or(paste.bytes()[at])).collect();
        if before != after {
            let span = span(number[0])?;
            let text = respelled(&editor.text_in(&span), &before, &after, paste.order(), paste.shape())?;
            patch.push((span, text));
        }
    }
    patch.sort_by_key(|(span, _)| std::cmp::Reverse((span.line, span.columns.start)));
    Some(patch)
}

/// The number in `text`, which stands for `before`, written in the same way for `after`.
fn respelled(text: &str, before: &[u8], after: &[u8], order: Order, shape: Shape) -> Option<String> {
    let value = |bytes: &[u8]| {
        let digit = |value: u128, &byte: &u8| value << 8 | u128::from(byte);
        if order == Order::Words { bytes.iter().rfold(0, digit) } else { bytes.iter().fold(0, digit) }
    };
    let (old, new, digits) = (value(before), value(after), before.len() * 2);
    if shape == Shape::ByteString {
        return Some(after.iter().map(|byte| format!("\\x{byte:02x}")).collect());
    }
    if (matches!(shape, Shape::Decimal | Shape::Array | Shape::Directives) || text.len() != digits)
        && text.parse() == Ok(old)
    {
        return Some(new.to_string());
    }
    let start = text.find(['x', 'X']).map_or(0, |at| at + 1);
    let end = text[start..].find(|letter: char| !letter.is_ascii_hexdigit()).map_or(text.len(), |len| start + len);
    let is_upper = text[start..end].contains(|letter: char| letter.is_ascii_uppercase());
    let new = if is_upper { format!("{new:0digits$X}") } else { format!("{new:0digits$x}") };
    (u128::from_str_radix(&text[start..end], 16) == Ok(old)).then(|| format!("{}{new}{}", &text[..start], &text[end..]))
}

/// Makes the changes, and returns those that undo them.
pub fn apply(patch: &Patch, editor: &mut Editor) -> Patch {
    let replace = |(span, text): &(Span, String)| {
        let old = editor.text_in(span);
        editor.replace(span, text);
        (Span { line: span.line, columns: span.columns.start..span.columns.start + text.chars().count() }, old)
    };
    let mut undo: Patch = patch.iter().map(replace).collect();
    undo.reverse();
    undo
}
