//! The values that a notation can write: in a phrase, and as a table.

use super::sheet::Sheet;
use super::spans::faint;
use crate::bits::{Bits, low_bits};
use crate::lists::distinct;
use crate::spec::{Notation, Number, Packed, PackedStyle, Row, Sign, Table};
use crate::styled::{Role, Span, counted};

/// A table with more names than this is summarised by its first few.
const LISTED: usize = 8;

/// A value of `bits` as the notation writes it; empty if it has no spelling.
pub(super) fn spelt(notation: &Notation, bits: &Bits, value: u64) -> String {
    let mut text = String::new();
    if notation.admits(value) {
        notation.print(value, bits.width(), &mut text);
    }
    text
}

/// What can be written for `bits`, in a phrase.
pub(super) fn summary(notation: &Notation, bits: &Bits) -> String {
    let (all, half) = (bits.max(), low_bits(bits.width().saturating_sub(1)));
    match notation {
        Notation::Number(Number { sign: Sign::Either, .. }) => "any number, signed or not".to_owned(),
        Notation::Number(number) => {
            let (least, most) = if number.sign == Sign::Signed { (all & !half, half) } else { (0, all) };
            let word = if bits.width() == 1 { "or" } else { "to" };
            format!("{} {word} {}", spelt(notation, bits, least), spelt(notation, bits, most))
        }
        Notation::Branch => "a label, or a signed distance in dwords from the next instruction".to_owned(),
        Notation::Lanes(1) => format!("a list of {}", counted(bits.width() as usize, "bit")),
        Notation::Lanes(each) => {
            format!("a list of {}, each from 0 to {}", bits.width() / each.max(&1), low_bits(*each))
        }
        Notation::Table(table) => {
            let names =
                distinct(rows(table, all).map(|row| names(table, row).trim_start_matches(&*table.prefix).to_owned()));
            match names.split_at_checked(LISTED / 2).filter(|_| names.len() > LISTED) {
                Some((first, rest)) => format!("{} and {} more", first.join(", "), rest.len()),
                None => names.join(", "),
            }
        }
        Notation::Packed(packed) => packed_syntax(packed),
        Notation::Swizzle { .. } => "swizzle(MODE, …), or a number".to_owned(),
    }
}

/// How a packed immediate is written: `hwreg(id, offset, size)`.
pub(super) fn packed_syntax(packed: &Packed) -> String {
    let parts = packed.parts.iter().filter(|part| part.when.constant() != Some(0));
    let argument = if packed.style == PackedStyle::Named { "(…)" } else { "" };
    let parts = distinct(parts.map(|part| format!("{}{argument}", part.name)));
    let parts = parts.into_iter().map(|part| if packed.style == PackedStyle::Set { format!("<{part}>") } else { part });
    format!("{}{}{}", packed.open, parts.collect::<Vec<_>>().join(&packed.separator), packed.close)
}

/// The rows that name values up to `most`.
fn rows(table: &Table, most: u64) -> impl Iterator<Item = &Row> {
    table.rows.iter().filter(move |row| *row.values.start() <= most && !row.text.is_empty())
}

/// How a row's values are written: `row_shl:1..15`.
fn names(table: &Table, row: &Row) -> String {
    let spelling = table.spelling(row);
    match &row.index {
        Some(Notation::Number(Number { origin, .. })) => {
            let last = origin + row.values.end() - row.values.start();
            format!("{}{origin}..{last}", spelling.strip_suffix('N').unwrap_or(&spelling))
        }
        _ => spelling,
    }
}

impl Sheet<'_> {
    /// Each named value of `bits` with its code.
    pub fn values(&mut self, table: &Table, bits: &Bits) {
        let code = |value: &u64| if bits.width() > 8 { format!("{value:#x}") } else { value.to_string() };
        let codes = |row: &Row| distinct([row.values.start(), row.values.end()].map(code)).join("-");
        let mut named: Vec<_> = rows(table, bits.max()).collect();
        named.sort_by_key(|row| row.values.start());
        let width = named.iter().map(|row| codes(row).len()).max().unwrap_or(0);
        let item = |row| vec![faint(format!("{:>width$} ", codes(row))), Span::new(names(table, row), Role::Constant)];
        self.columns(named.into_iter().map(item).collect());
    }
}
