//! AMD GPU instruction sets, from GCN 1 to CDNA 5 and RDNA 4: decode, assemble, look up and compare.
//!
//! ```
//! use isascope::{Assembler, Catalog};
//!
//! let catalog = Catalog::builtin();
//! let target = catalog.find("MI300X")?;
//!
//! let decoded = target.decoder(None).decode_words(&[0x0202_0702]).unwrap();
//! assert_eq!(decoded.to_string(), "v_add_f32_e32 v1, v2, v3");
//!
//! let assembler = Assembler::from(target.decoder(None));
//! assert_eq!(assembler.line("s_endpgm")?.bytes(), [0x00, 0x00, 0x81, 0xbf]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The [`guide`] has an example for each task, and the counterpart of each call in AMD's `IsaDecoder`.
//! The default feature `app` adds the explorer and the command line; without it, no terminal crate is built.
//!
//! # The modules
//!
//! Two kinds of spec file load into one model, and nothing after the loaders knows which it was.
//! A module imports only from rows above its own.
//!
//! | Modules | Job |
//! |---|---|
//! | [`bits`], [`input`] | Dwords and bit ranges; pasted text, code objects and fat binaries to bytes |
//! | [`spec`] | The model: instructions, forms, encodings, operand kinds, data formats and groups |
//! | [`load`], [`decode`] | The built-in specs and [AMD's XML](load::amd) to the model; bytes to instructions |
//! | [`syntax`], [`styled`] | How each sort of operand and modifier is printed and parsed; text with roles instead of colours |
//! | [`format`](mod@format), [`asm`], [`diagram`] | Instructions to text, text to bytes, fields to a drawing |
//! | [`catalog`] | Architectures and processors by name, each loaded when first used |
//! | [`lineage`], [`survey`] | One instruction across architectures; a paste as rows |
//! | [`listing`], [`reference`](mod@reference), [`search`] | The code in a file as rows with labels; reference pages, and finding them |
//! | [`compare`], [`export`] | What changed between two architectures; a built-in one in AMD's schema |
//! | `store`, `tui` | With `app`: imported files, and the explorer |
//! | `cli` | With `app`: the command line |

pub mod asm;
pub mod bits;
pub mod catalog;
#[cfg(feature = "app")]
pub mod cli;
pub mod compare;
pub mod decode;
pub mod diagram;
pub mod export;
pub mod format;
pub mod input;
pub mod lineage;
pub mod listing;
mod lists;
pub mod load;
pub mod reference;
pub mod search;
pub mod spec;
#[cfg(feature = "app")]
mod store;
pub mod styled;
pub mod survey;
pub mod syntax;
#[cfg(feature = "app")]
pub mod tui;

pub use asm::Assembler;
pub use catalog::{Catalog, Target};
pub use decode::{Decoded, Decoder};
pub use load::amd::Spec;
pub use spec::{Instruction, Isa, Wave};

#[doc = include_str!("../docs/library.md")]
pub mod guide {}
