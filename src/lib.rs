//! AMD GPU instruction sets: browse, decode, assemble and compare.

pub mod asm;
pub mod bits;
pub mod catalog;
#[cfg(feature = "app")]
pub mod cli;
pub mod compare;
pub mod decode;
pub mod diagram;
pub mod format;
pub mod input;
pub mod lineage;
pub mod listing;
pub mod load;
pub mod reference;
pub mod search;
pub mod spec;
pub mod styled;
pub mod survey;
pub mod syntax;
#[cfg(feature = "app")]
pub mod tui;
