//! The rows that an editor's lines take on the screen, found from any place without going through all the text.

use std::iter;

use super::Place;
use crate::input::paste::Span;

/// Wrapping starts afresh after this many rows' worth of columns, so that a huge line is never wrapped from its start.
const ROWS_IN_BLOCK: usize = 256;

#[derive(Clone, Copy)]
pub struct Wrapping<'a> {
    pub lines: &'a [String],
    /// Without one, each line is one row.
    pub width: Option<usize>,
}

impl Wrapping<'_> {
    /// The row that holds `place`, and then those after or before it.
    pub fn rows_from(self, place: Place, down: bool) -> impl Iterator<Item = Span> {
        let block = self.width.map_or(usize::MAX, |width| width * ROWS_IN_BLOCK);
        let last_block = move |line: usize| self.lines[line].chars().count() / block;
        let next = move |&(line, index): &(usize, usize)| match down {
            true if index < last_block(line) => Some((line, index + 1)),
            true => (line + 1 < self.lines.len()).then_some((line + 1, 0)),
            false if index > 0 => Some((line, index - 1)),
            false => line.checked_sub(1).map(|line| (line, last_block(line))),
        };
        let rows = iter::successors(Some((place.0, place.1 / block)), next).flat_map(move |(line, index)| {
            let mut rows = self.rows_in(line, index * block, block);
            if !down {
                rows.reverse();
            }
            rows
        });
        rows.skip_while(move |row| row.line == place.0 && !row.columns.contains(&place.1))
    }

    /// The rows of `len` columns of a line, broken after a space or comma. A line ends in a column for the cursor.
    fn rows_in(self, line: usize, mut start: usize, len: usize) -> Vec<Span> {
        let text = &self.lines[line];
        let Some(width) = self.width else { return vec![Span { line, columns: 0..text.chars().count() + 1 }] };
        let letters: Vec<char> = text[byte_at(text, start)..].chars().chain([' ']).take(len).collect();
        let (mut rest, mut rows) = (&letters[..], Vec::new());
        while !rest.is_empty() {
            let gap = rest.get(..=width).and_then(|row| row[..width].iter().rposition(|it| matches!(it, ' ' | ',')));
            let len = gap.map_or(width.min(rest.len()), |gap| gap + 1);
            rows.push(Span { line, columns: start..start + len });
            (start, rest) = (start + len, &rest[len..]);
        }
        rows
    }
}

/// The index of the byte at which character `column` of `text` starts, or else the text's length.
pub fn byte_at(text: &str, column: usize) -> usize {
    let mut rest = text.chars();
    if let Some(last) = column.checked_sub(1) {
        rest.nth(last);
    }
    text.len() - rest.as_str().len()
}
