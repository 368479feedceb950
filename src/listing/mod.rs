//! The code in a file as listings: its targets, their functions, and each function's rows and labels.
//!
//! A file has a [`Build`] for each target. Its code objects hold [`Function`]s, which cost nothing until a
//! [`Listing`] is made of one. A [`Mix`] counts a listing's instructions.
//!
//! ```no_run
//! use isascope::catalog::Catalog;
//! use isascope::input::file::{self, Contents};
//! use isascope::listing::{Build, Function, Listing};
//!
//! let catalog = Catalog::builtin();
//! let Contents::Objects(entries) = file::open("librocrand.so")? else { return Ok(()) };
//! let build = &Build::all(&catalog, entries)[0];
//! for function in build.objects().flatten().flat_map(|object| Function::all_in(&object)) {
//!     for row in Listing::new(function, build.known_target()?, None).rows() {
//!         println!("{:x}: {}", row.address, row.decoded);
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod build;
mod figures;
mod flow;
mod function;
mod mix;
mod registers;

use std::fmt;

pub use build::{Build, NoSuchBuild, UnknownProcessor};
pub use figures::resource_summary;
pub use function::Function;
pub use mix::Mix;
pub use registers::{Registers, registers};

use crate::bits::Words;
use crate::catalog::Target;
use crate::decode::{Decoded, Problem};
use crate::input::file::Symbol;
use crate::spec::Wave;
use flow::Flow;

/// A function on a processor, with its branches traced. Rows are decoded when they are asked for.
#[derive(Debug)]
pub struct Listing<'a> {
    function: Function,
    target: Target<'a>,
    flow: Flow<'a>,
}

/// The name of an address.
#[derive(Clone, Copy, Debug)]
pub enum Label<'a> {
    /// The file's own.
    Symbol(&'a Symbol),
    /// One made for a branch's target. It displays as `L` and the address in hex.
    Local(u64),
}

/// What is at one address.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    /// The address.
    pub address: u64,
    /// What is there. Its offset counts from the start of the function.
    pub decoded: Decoded<'a>,
}

/// The place and the bytes of a [`Row`].
#[derive(Clone, Copy, Debug)]
pub struct Extent<'a> {
    index: usize,
    /// The address.
    pub address: u64,
    /// The offset from the start of the function.
    pub offset: usize,
    /// The bytes.
    pub bytes: &'a [u8],
    /// The wave size that it is decoded for; none if it is data.
    pub wave: Option<Wave>,
}

impl<'a> Listing<'a> {
    /// Traces `function`. Without `wave`, its wave size is the one that the file gives, or else the default.
    pub fn new(function: Function, target: Target<'a>, wave: Option<Wave>) -> Self {
        Self::watched(function, target, wave, &|_| {})
    }

    /// As [`new`](Self::new). In a long function, `watch` is told now and then how many bytes have been traced.
    pub fn watched(function: Function, target: Target<'a>, wave: Option<Wave>, watch: &dyn Fn(usize)) -> Self {
        let flow = Flow::trace(&function, target, wave, watch);
        Self { function, target, flow }
    }

    /// What is listed.
    pub fn function(&self) -> &Function {
        &self.function
    }

    /// The processor.
    pub fn target(&self) -> Target<'a> {
        self.target
    }

    /// The wave size at the function's start.
    pub fn wave(&self) -> Wave {
        self.flow.stretches.first().map_or(self.target.wave(None), |stretch| stretch.decoder.wave)
    }

    /// Every row, in order. Together they cover the function exactly.
    #[inline]
    pub fn rows(&self) -> impl Iterator<Item = Row<'a>> {
        self.extents().filter_map(|extent| self.row_at(&extent))
    }

    /// Where every row is, without decoding it.
    #[inline]
    pub fn extents(&self) -> impl Iterator<Item = Extent<'_>> {
        let (bytes, address) = (self.function.bytes(), self.function.address());
        self.flow.extents().enumerate().map(move |(index, (stretch, range))| Extent {
            index,
            address: address + range.start as u64,
            offset: range.start,
            bytes: &bytes[range],
            wave: (!stretch.is_data).then_some(stretch.decoder.wave),
        })
    }

    /// The row at one of its [`extents`](Self::extents).
    #[inline(always)]
    pub fn row_at(&self, extent: &Extent) -> Option<Row<'a>> {
        let &Extent { index, address, offset, bytes, wave } = extent;
        let Some((matched, wave)) = self.flow.kept.get(index).copied().flatten().zip(wave) else {
            return self.row(offset);
        };
        let words = Words::from_bytes(&self.function.bytes()[offset..]) & Words::first(bytes.len() / 4);
        Some(Row { address, decoded: Decoded { offset, ..Decoded::known(matched, words, bytes.len(), wave) } })
    }

    /// The row at `offset` from the function's start, if one starts there.
    pub fn row(&self, offset: usize) -> Option<Row<'a>> {
        let decoded = self.flow.row(self.function.bytes(), offset)?;
        Some(Row { address: self.function.address() + offset as u64, decoded })
    }

    /// The label that stands above `row`, if any does.
    #[inline]
    pub fn label_of(&self, row: &Row) -> Option<Label<'_>> {
        self.label_at(row.decoded.offset)
    }

    /// The label that stands above the row at `offset`, if any does.
    #[inline]
    pub fn label_at(&self, offset: usize) -> Option<Label<'_>> {
        self.flow.is_labelled(offset).then(|| self.label(self.function.address() + offset as u64)).flatten()
    }

    /// The name of the place that `row` branches to, if it is a direct branch and the place has one.
    #[inline]
    pub fn branch_label(&self, row: &Row) -> Option<Label<'_>> {
        self.label(row.branch_target()?)
    }

    /// What the listing calls `address`: a symbol anywhere in the section, or a row of this function that a branch
    /// leads to.
    fn label(&self, address: u64) -> Option<Label<'_>> {
        let symbol = || self.function.symbol_at(address).map(Label::Symbol);
        let Some(offset) = self.function.offset_of(address) else { return symbol() };
        let own = self.flow.may_have_symbol(offset).then(symbol).flatten();
        own.or(self.flow.is_labelled(offset).then_some(Label::Local(address)))
    }
}

impl Row<'_> {
    /// Whether it should be an instruction, but does not decode.
    #[inline]
    pub fn is_bad(&self) -> bool {
        is_bad(&self.decoded)
    }

    /// For a direct branch or call, the address that it leads to.
    #[inline(always)]
    pub fn branch_target(&self) -> Option<u64> {
        self.address.checked_add_signed(self.decoded.branch_distance()?)
    }
}

#[inline]
fn is_bad(decoded: &Decoded) -> bool {
    !matches!(decoded.problem, None | Some(Problem::Data))
}

impl fmt::Display for Label<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Symbol(symbol) => f.write_str(&symbol.name()),
            Self::Local(address) => write!(f, "L{address:x}"),
        }
    }
}
