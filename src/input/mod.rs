//! Pasted text and files to bytes. Nothing here knows an instruction set.

pub mod file;
pub mod paste;
mod printable;

pub use printable::printable;
