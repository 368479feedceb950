//! Pasted text and files to bytes. Nothing here knows an instruction set.

pub mod file;
mod lines;
pub mod paste;
mod printable;

pub use lines::lines;
pub use printable::printable;
