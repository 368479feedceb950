//! Why text is not a given form. An assembler tries several forms, so a mismatch is cheap until it is shown.

use std::fmt;

use crate::spec::{Breach, DataFormat, Expr, Layout, OperandKind, Packed, Table};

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
    Range {
        least: i64,
        most: u64,
    },
    Dwords(u64),
    Alignment(usize),
    Unrepresentable(&'s DataFormat),
    /// The lengths of a register list's elements, a nibble each.
    Shape(u64),
    Condition(&'s str, &'s Expr),
    Presence(&'s str, &'s Expr),
    Off(&'s str, &'s Expr),
    Modifiers(&'s Layout),
    Breach(Breach<'s>),
    Missing(&'s str),
    Broken(&'s str),
}

impl<'s> Mismatch<'s> {
    /// Whether this says more about what was meant than `other`: its form read all of the text, or else more of it.
    pub fn is_better_than(&self, other: &Self) -> bool {
        self.progress() > other.progress()
    }

    pub fn or_better(self, other: Self) -> Self {
        if other.is_better_than(&self) { other } else { self }
    }

    fn progress(&self) -> (u8, usize, bool) {
        let stage = match self.reason {
            Reason::Breach(_) => 3,
            Reason::Dwords(_) | Reason::Shape(_) | Reason::Off(..) | Reason::Condition(..) => 2,
            Reason::Presence(..) => 1,
            _ => 0,
        };
        (stage, self.at, !matches!(self.reason, Reason::Kind(_) | Reason::Modifiers(_)))
    }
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
            Self::Shape(shape) => {
                let lengths: Vec<_> =
                    format!("{shape:x}").chars().filter_map(|digit| Some(digit.to_digit(16)?.to_string())).collect();
                write!(f, "expected address registers in groups of {}", lengths.join(", "))
            }
            Self::Condition(what, condition) => write!(f, "{what} applies only when {condition}"),
            Self::Presence(operand, condition) => write!(f, "{operand} is written exactly when {condition}"),
            Self::Off(operand, condition) => write!(f, "{operand} is `off` exactly when {condition}"),
            Self::Modifiers(layout) if layout.modifiers.is_empty() => {
                f.write_str("expected the end of the instruction")
            }
            Self::Modifiers(layout) => {
                one_of(f, layout.modifiers.iter().map(|modifier| modifier.name.to_string()))?;
                f.write_str(", or the end of the instruction")
            }
            Self::Breach(breach) => breach.fmt(f),
            Self::Missing(what) => write!(f, "{what} is missing"),
            Self::Broken(rule) => f.write_str(rule),
        }
    }
}
