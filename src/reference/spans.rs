//! Shorthands for the spans that pages are made of.

use crate::spec::Instruction;
use crate::styled::{Line, Link, Role, Span, Topic};

pub(crate) fn plain(text: impl Into<String>) -> Span {
    Span::new(text, Role::Plain)
}

pub(crate) fn faint(text: impl Into<String>) -> Span {
    Span::new(text, Role::Faint)
}

/// The name of a page, leading to it.
pub(super) fn link(topic: Topic, role: Role) -> Span {
    Span::new(topic.name(), role).linked(Link::Page(topic))
}

pub(super) fn mnemonic(instruction: &Instruction) -> Span {
    link(Topic::Instruction(instruction.name.to_string()), Role::Mnemonic)
}

pub(super) fn encoding_link(name: &str) -> Span {
    link(Topic::Encoding(name.to_owned()), Role::Code)
}

/// The spans with `separator` between them.
pub(super) fn joined(spans: impl IntoIterator<Item = Span>, separator: &str) -> Line {
    spans.into_iter().flat_map(|span| [plain(separator), span]).skip(1).collect()
}
