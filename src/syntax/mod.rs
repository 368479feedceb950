//! How operands and modifiers are written. Each kind has its printing and its parsing side by side.

mod constant;
mod cursor;
mod mismatch;
mod modifier;
mod notation;
mod packed;
mod register;
mod sink;
mod spelling;
mod swizzle;

pub(crate) use constant::Literal;
pub(crate) use cursor::Cursor;
pub(crate) use mismatch::{Mismatch, Reason};
pub use sink::{Sink, Token, TokenKind};
pub(crate) use swizzle::modes as swizzle_modes;
