//! Why text is not a given form. An assembler tries several forms, so a mismatch is cheap until it is shown.

use std::fmt;

use crate::spec::{DataFormat, Expr, OperandKind, Packed, Table};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mismatch<'s> {
    /// The byte offset in the line.
    pub at: usize,
    pub reason: Reason<'s>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Reason<'s> {
    Text(&'s str),
    Described(&'static str),
    Kind(&'s OperandKind),
    Table(&'s Table),
    Part(&'s Packed),
    Range { least: i64, most: u64 },
    Dwords(u64),
    Alignment(usize),
    Unrepresentable(&'s DataFormat),
    Condition(&'s Expr),
    Missing(&'s str),
    Broken(&'s str),
}

/// Enough names to show what sort of thing is expected.
const NAMES_SHOWN: usize = 8;

fn one_of(f: &mut fmt::Formatter<'_>, names: impl Iterator<Item = String>) -> fmt::Result {
    let mut names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
    names.dedup();
    let more = if names.len() > NAMES_SHOWN { ", ..." } else { "" };
    names.truncate(NAMES_SHOWN);
    write!(f, "expected {}{}{more}", if names.len() > 1 { "one of " } else { "" }, names.join(", "))
}

impl fmt::Display for Reason<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Text(text) => write!(f, "expected `{text}`"),
            Self::Described(what) => write!(f, "expected {what}"),
            Self::Kind(kind) => write!(f, "expected {}", kind.summary()),
            Self::Table(table) => one_of(f, table.rows.iter().map(|row| table.spelling(row))),
            Self::Part(packed) => one_of(f, packed.parts.iter().map(|part| part.name.to_string())),
            Self::Range { least, most } => write!(f, "expected a number from {least} to {most}"),
            Self::Dwords(1) => f.write_str("expected one register"),
            Self::Dwords(count) => write!(f, "expected {count} registers"),
            Self::Alignment(multiple) => write!(f, "expected a register range that starts at a multiple of {multiple}"),
            Self::Unrepresentable(format) => write!(f, "this value does not fit a constant of type {}", format.name),
            Self::Condition(condition) => write!(f, "this goes with other modifiers: it depends on {condition}"),
            Self::Missing(what) => write!(f, "{what} is missing"),
            Self::Broken(rule) => f.write_str(rule),
        }
    }
}
