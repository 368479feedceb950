//! What could not be read, and where.

use std::fmt;

use super::{MAX_REPEATED, MAX_TEXT, Span};
use crate::input::printable;

/// A piece of the text that gave no bytes. It displays as a message, without the position.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    pub kind: ProblemKind,
    pub span: Span,
    /// The text in `span`, shortened and safe to print.
    pub text: String,
}

/// Why a piece of text gave no bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ProblemKind {
    /// The text ends inside a number that lacks this many digits: someone may still be typing.
    Unfinished {
        digits: usize,
    },
    NotHex,
    /// A number that is neither a byte nor a word like its neighbours.
    Length {
        expected: usize,
    },
    /// A value too large for its type of this many bytes.
    Overflow {
        bytes: usize,
    },
    /// A 64-bit number in decimal or binary.
    TooWide,
    UnclosedComment,
    /// A repeat line whose extent the lines around it do not give.
    OpenRepeat,
    /// A repeat line whose extent depends on whether the addresses are octal or hex.
    UnclearRepeat,
    /// Repeat lines stand for more than [`MAX_REPEATED`].
    TooManyRepeats,
    /// The text is longer than [`MAX_TEXT`], and none of it was read.
    TooLong,
}

impl Problem {
    pub(super) fn new(kind: ProblemKind, span: Span, text: &str) -> Self {
        let text = match text.char_indices().nth(32) {
            Some((cut, _)) => format!("{}…", printable(&text[..cut])),
            None => printable(text).into_owned(),
        };
        Self { kind, span, text }
    }

    /// Whether this is only the unfinished end of the text, which more typing would cure.
    pub fn is_unfinished(&self) -> bool {
        matches!(self.kind, ProblemKind::Unfinished { .. })
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = &self.text;
        match self.kind {
            ProblemKind::Unfinished { digits: 1 } => write!(f, "`{text}` needs 1 more digit"),
            ProblemKind::Unfinished { digits } if digits % 2 == 1 => {
                write!(f, "`{text}` needs {digits} more digits")
            }
            ProblemKind::Unfinished { digits: 2 } => {
                write!(f, "`{text}` needs 2 more digits (1 byte)")
            }
            ProblemKind::Unfinished { digits } => {
                write!(f, "`{text}` needs {digits} more digits ({} bytes)", digits / 2)
            }
            ProblemKind::NotHex => write!(f, "`{text}` is not hex"),
            ProblemKind::Length { expected } => write!(f, "`{text}` should have {expected} digits"),
            ProblemKind::Overflow { bytes } => {
                write!(f, "`{text}` does not fit in {} bits", bytes * 8)
            }
            ProblemKind::TooWide => write!(f, "`{text}` looks like a 64-bit number that is not hex; dump again in hex"),
            ProblemKind::UnclosedComment => {
                write!(f, "the comment that `{text}` opens is never closed")
            }
            ProblemKind::OpenRepeat => {
                write!(f, "`{text}` repeats a line, but no address after it says how often; dump again with -v")
            }
            ProblemKind::UnclearRepeat => {
                write!(f, "`{text}` repeats a line up to an address that may be octal or hex; dump again with -v")
            }
            ProblemKind::TooManyRepeats => write!(f, "`{text}` repeats past the limit of {} MiB", MAX_REPEATED >> 20),
            ProblemKind::TooLong => write!(f, "the text is longer than the limit of {} MiB", MAX_TEXT >> 20),
        }
    }
}
