//! AMD GPU instruction sets: browse, decode, assemble and compare.
pub mod input;
