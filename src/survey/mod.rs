//! What a piece of pasted text is as code: its rows on one processor, and how other processors read it.
//!
//! A [`Dump`] is the text, read once. A [`Survey`] is a dump on one processor. It keeps only where each row starts,
//! and decodes a [`Row`] when asked for it.
//!
//! ```
//! use isascope::catalog::Catalog;
//! use isascope::survey::{Dump, Survey};
//!
//! let catalog = Catalog::builtin();
//! let survey = Survey::new(&Dump::read("000081bf000081bf", None), catalog.find("MI300X")?, None);
//! assert!(survey.rows().all(|row| row.decoded.to_string() == "s_endpgm"));
//! # Ok::<(), isascope::catalog::UnknownArchitecture>(())
//! ```

mod across;
mod coverage;
mod doubt;
mod row;
mod step;

use std::ops::Range;
use std::sync::Arc;

pub use across::{Agreement, everywhere, group, readings};
pub use coverage::Coverage;
pub use row::Row;

use crate::bits::MAX_BYTES;
use crate::catalog::Target;
use crate::decode::Decoder;
use crate::input::paste::{Order, Paste};
use crate::spec::Wave;
use step::Steps;

/// How many bytes of code [`Dump::sample`] keeps.
pub const SAMPLE: usize = 2048;

/// Pasted text as bytes, in both orders if its shape leaves that open. Cloning copies nothing.
#[derive(Clone, Debug)]
pub struct Dump {
    paste: Arc<Paste>,
    reversed: Option<Arc<Paste>>,
    may_be_bytes: bool,
    /// No row starts at or after this offset.
    limit: usize,
}

/// A dump as one processor reads it.
#[derive(Clone, Debug)]
pub struct Survey<'a> {
    target: Target<'a>,
    decoder: Decoder<'a>,
    dump: Dump,
    paste: Arc<Paste>,
    steps: Steps,
    basis: Basis,
}

/// Why a survey took the byte order that it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// It was asked for, or the shape of the text implies it.
    Text,
    /// It decodes better than the other.
    Decoding,
    /// The other decodes at least as well, to different code.
    Guess,
}

impl Dump {
    /// Reads `text` in the given byte order, or else in those that its shape allows.
    pub fn read(text: &str, order: Option<Order>) -> Self {
        let paste = Paste::read(text, order);
        let may_be_bytes = order.is_none() && doubt::may_be_bytes(&paste);
        let reversed = paste.is_ambiguous().then(|| Paste::read(text, Some(paste.order().other())));
        let reversed = reversed.filter(|reversed| reversed.bytes() != paste.bytes());
        Self { paste: paste.into(), reversed: reversed.map(Arc::new), may_be_bytes, limit: usize::MAX }
    }

    /// The text in its likeliest order. [`Survey::paste`] has the order that decoding chose.
    pub fn paste(&self) -> &Paste {
        &self.paste
    }

    /// Only the instructions that start in the first [`SAMPLE`] bytes, for questions that must be answered at once.
    pub fn sample(&self) -> Self {
        Self { limit: SAMPLE, ..self.clone() }
    }
}

impl<'a> Survey<'a> {
    /// Finds the rows of `dump` on `target`, in the byte order that decodes best.
    pub fn new(dump: &Dump, target: Target<'a>, wave: Option<Wave>) -> Self {
        let decoder = target.decoder(wave);
        let read = |paste: &Arc<Paste>| (paste.clone(), Steps::through(paste, decoder, dump.limit));
        let likeliest = read(&dump.paste);
        let ((paste, steps), basis) = match dump.reversed.as_ref().map(read) {
            None if dump.may_be_bytes && doubt::is_likelier_turned(&dump.paste, decoder) => (likeliest, Basis::Guess),
            None => (likeliest, Basis::Text),
            Some(reversed) if reversed.1.bad < likeliest.1.bad => (reversed, Basis::Decoding),
            Some(reversed) if reversed.1.bad > likeliest.1.bad => (likeliest, Basis::Decoding),
            Some(_) => (likeliest, Basis::Guess),
        };
        Self { target, decoder, dump: dump.clone(), paste, steps, basis }
    }

    /// The processor.
    pub fn target(&self) -> Target<'a> {
        self.target
    }

    /// The instruction set and wave size.
    pub fn decoder(&self) -> Decoder<'a> {
        self.decoder
    }

    /// What was surveyed.
    pub fn dump(&self) -> &Dump {
        &self.dump
    }

    /// The text in the byte order that was taken: its bytes, positions, problems and mnemonics.
    pub fn paste(&self) -> &Paste {
        &self.paste
    }

    /// Why that order was taken.
    pub fn basis(&self) -> Basis {
        self.basis
    }

    /// The shape and byte order in words, such as `xxd, read as bytes`.
    pub fn assumption(&self) -> String {
        let (shape, order) = (self.paste.shape(), self.paste.order());
        match self.basis {
            Basis::Text => format!("{shape}, read as {order}"),
            Basis::Decoding => format!("{shape}, read as {order}, which decode better than {}", order.other()),
            Basis::Guess => format!("{shape}, read as {order}, but {} decode as well", order.other()),
        }
    }

    /// The number of rows.
    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// Whether the text holds no code.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number of rows that do not decode.
    pub fn bad_rows(&self) -> usize {
        self.steps.bad
    }

    /// Decodes one row.
    #[inline]
    pub fn row(&self, index: usize) -> Option<Row<'a>> {
        let decoded = self.steps.decode(index, self.paste.bytes(), self.decoder)?;
        let Range { start, end } = decoded.offset..decoded.offset + decoded.size;
        let all = self.paste.unresolved();
        let mut unresolved = [false; MAX_BYTES];
        for offset in all[all.partition_point(|&offset| offset < start)..].iter().take_while(|&&offset| offset < end) {
            unresolved[offset - start] = true;
        }
        Some(Row { decoded, address: self.paste.address(start), is_pc: self.paste.pc() == Some(start), unresolved })
    }

    /// Every row, in order. Together they cover the bytes exactly.
    pub fn rows(&self) -> impl Iterator<Item = Row<'a>> {
        (0..self.len()).filter_map(|index| self.row(index))
    }

    /// Every row's [`position`](Row::position) and size, without decoding it.
    pub fn extents(&self) -> impl Iterator<Item = (u64, usize)> {
        self.steps.ranges().map(|range| (self.paste.address(range.start).unwrap_or(range.start as u64), range.len()))
    }

    /// The index of the row that holds the byte at `offset`.
    pub fn index_at(&self, offset: usize) -> Option<usize> {
        self.steps.index_at(offset)
    }

    /// The index of the row that `row` branches to, if it is a direct branch and the dump has its target.
    pub fn branch_index(&self, row: &Row) -> Option<usize> {
        let distance = row.decoded.branch_distance()?;
        let position = row.position().checked_add_signed(distance)?;
        let is_target = |&index: &usize| self.row(index).is_some_and(|row| row.position() == position);
        // Where the dump's addresses have gaps, the distance in its bytes is not the distance in memory.
        let direct = row.decoded.offset.checked_add_signed(distance as isize).and_then(|offset| self.index_at(offset));
        direct.filter(is_target).or_else(|| {
            let (mut low, mut high) = (0, self.len());
            while low < high {
                let middle = low.midpoint(high);
                (low, high) = if self.row(middle)?.position() < position { (middle + 1, high) } else { (low, middle) };
            }
            Some(low).filter(is_target)
        })
    }

    /// The listing's own name for the row that `row` branches to.
    pub fn branch_label(&self, row: &Row) -> Option<&str> {
        self.paste.labels(self.row(self.branch_index(row)?)?.decoded.offset).next_back()
    }

    /// The index of the row that the dump marks as the program counter.
    pub fn pc_index(&self) -> Option<usize> {
        self.index_at(self.paste.pc()?)
    }
}
