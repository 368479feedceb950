//! One pass over a function that finds where its rows start, where its branches lead, and data that no symbol marks.

use std::iter;
use std::ops::Range;

use super::Function;
use crate::catalog::Target;
use crate::decode::{Decoded, Decoder, Problem};
use crate::spec::Wave;

/// Bytes in a row of data.
const DATA_ROW: usize = 16;

#[derive(Debug)]
pub(super) struct Flow<'a> {
    /// They cover the function, in order.
    pub stretches: Vec<Stretch<'a>>,
    starts: Marks,
    /// Where a symbol is or a branch leads.
    entries: Marks,
}

/// Bytes that are all code or all data. No row crosses its ends.
#[derive(Clone, Debug)]
pub(super) struct Stretch<'a> {
    /// Offsets from the start of the function.
    pub range: Range<usize>,
    pub decoder: Decoder<'a>,
    is_data: bool,
}

/// A bit for each byte of a function. Symbols need not be aligned, so dwords would not do.
#[derive(Debug)]
struct Marks(Vec<u64>);

impl<'a> Flow<'a> {
    pub fn trace(function: &Function, target: Target<'a>, wave: Option<Wave>) -> Self {
        let bytes = function.bytes();
        let marks = || Marks(vec![0; bytes.len().div_ceil(64)]);
        let mut flow = Self { stretches: Vec::new(), starts: marks(), entries: marks() };
        for block in function.blocks() {
            let start = (block.address - function.address()) as usize;
            let decoder = target.decoder(wave.or_else(|| Wave::with_lanes(block.wave_size?.into())));
            if block.symbol.is_some() {
                flow.entries.set(start);
            }
            let mut rest = Some(Stretch { range: start..start + block.bytes.len(), decoder, is_data: block.is_data() });
            while let Some(stretch) = rest {
                rest = flow.follow(stretch, bytes);
            }
        }
        flow
    }

    /// Adds `stretch`, or if data in it hides the start of an instruction, as far as that one. Gives what is left.
    fn follow(&mut self, stretch: Stretch<'a>, bytes: &[u8]) -> Option<Stretch<'a>> {
        let mut is_reached = true;
        for decoded in stretch.rows(bytes) {
            let Decoded { offset, size, .. } = decoded;
            self.starts.set(offset);
            is_reached |= self.entries.has(offset);
            // What nothing runs into, and a branch leads into the middle of, only looks like an instruction.
            let mut inside = (offset + 4..offset + size).step_by(4).filter(|_| !is_reached);
            if let Some(entry) = inside.find(|&inside| self.entries.has(inside)) {
                self.stretches.push(Stretch { range: stretch.range.start..offset, ..stretch });
                self.stretches.push(Stretch { range: offset..entry, is_data: true, ..stretch });
                return Some(Stretch { range: entry..stretch.range.end, ..stretch });
            }
            if let Some(flow) = decoded.first.filter(|_| decoded.problem.is_none()).map(|it| it.instruction.flow) {
                is_reached &= !(flow.terminator || flow.branch && !flow.conditional);
            }
            if let Some(target) =
                decoded.branch_distance().and_then(|it| offset.checked_add_signed(it.try_into().ok()?))
            {
                self.entries.set(target);
            }
        }
        self.stretches.push(stretch);
        None
    }

    pub fn starts_row(&self, offset: usize) -> bool {
        self.starts.has(offset)
    }

    #[inline]
    pub fn is_labelled(&self, offset: usize) -> bool {
        self.entries.has(offset) && self.starts.has(offset)
    }
}

impl<'a> Stretch<'a> {
    #[inline]
    pub fn rows(&self, function: &[u8]) -> impl Iterator<Item = Decoded<'a>> {
        let mut offset = self.range.start;
        iter::from_fn(move || self.row(function, offset).inspect(|decoded| offset += decoded.size))
    }

    #[inline]
    pub fn row(&self, function: &[u8], offset: usize) -> Option<Decoded<'a>> {
        if self.is_data {
            return self.decoder.pass_over(&function[..self.range.end.min(offset + DATA_ROW)], offset, Problem::Data);
        }
        self.decoder.decode_at(&function[..self.range.end], offset)
    }
}

impl Marks {
    /// An offset past the end is not kept.
    #[inline]
    fn set(&mut self, offset: usize) {
        if let Some(word) = self.0.get_mut(offset / 64) {
            *word |= 1 << (offset % 64);
        }
    }

    #[inline]
    fn has(&self, offset: usize) -> bool {
        self.0.get(offset / 64).is_some_and(|word| word >> (offset % 64) & 1 == 1)
    }
}
