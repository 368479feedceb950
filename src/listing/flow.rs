//! One pass over a function that finds where its rows start, where its branches lead, and data that no symbol marks.

use std::ops::Range;
use std::{iter, mem};

use super::Function;
use crate::catalog::Target;
use crate::decode::{Decoded, Decoder, Matched, Problem};
use crate::spec::Wave;

/// Bytes in a row of data.
const DATA_ROW: usize = 16;
/// For how many rows of a function the form is kept, so as not to find it twice. Few kernels have more.
const KEPT: usize = 1 << 18;
/// Progress is reported after every so many bytes.
const WATCHED: usize = 1 << 16;

#[derive(Debug)]
pub(super) struct Flow<'a> {
    /// They cover the function, in order.
    pub stretches: Vec<Stretch<'a>>,
    /// What the first rows are, where that is one valid instruction.
    pub kept: Vec<Option<Matched<'a>>>,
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
    pub is_data: bool,
}

/// A bit for each byte of a function. Symbols need not be aligned, so dwords would not do.
#[derive(Debug)]
struct Marks(Vec<u64>);

impl<'a> Flow<'a> {
    pub fn trace(function: &Function, target: Target<'a>, wave: Option<Wave>, watch: &dyn Fn(usize)) -> Self {
        let bytes = function.bytes();
        let marks = || Marks(vec![0; bytes.len().div_ceil(64)]);
        let kept = Vec::with_capacity((bytes.len() / 4).min(KEPT));
        let mut flow = Self { stretches: Vec::new(), kept, starts: marks(), entries: marks() };
        let mut pending = Vec::new();
        for block in function.blocks() {
            let start = (block.address - function.address()) as usize;
            let decoder = target.decoder(wave.or_else(|| Wave::with_lanes(block.wave_size?.into())));
            if block.symbol.is_some() {
                flow.entries.set(start);
            }
            pending.push(Stretch { range: start..start + block.bytes.len(), decoder, is_data: block.is_data() });
            while let Some(mut stretch) = pending.pop() {
                if let Some(data) = flow.follow(&stretch, bytes, watch) {
                    pending.push(Stretch { range: data.end..stretch.range.end, ..stretch });
                    stretch.range.end = data.start;
                    pending.push(Stretch { range: data, is_data: true, ..stretch });
                }
                flow.stretches.push(stretch);
            }
        }
        flow
    }

    /// Takes in the rows of `stretch`, or stops at data in it that hides the start of an instruction.
    fn follow(&mut self, stretch: &Stretch<'a>, bytes: &[u8], watch: &dyn Fn(usize)) -> Option<Range<usize>> {
        let (mut offset, mut is_reached) = (stretch.range.start, true);
        while let Some(decoded) = stretch.row(bytes, offset) {
            let end = offset + decoded.size;
            if !is_reached && !self.entries.has(offset) {
                // What nothing runs into, and a branch leads into the middle of, only looks like an instruction.
                if let Some(entry) = (offset..end).step_by(4).find(|&inside| self.entries.has(inside)) {
                    return Some(offset..entry);
                }
            } else {
                let flow = decoded.first.filter(|_| decoded.problem.is_none()).map(|it| it.instruction.flow);
                is_reached = !flow.is_some_and(|flow| flow.terminator || flow.branch && !flow.conditional);
            }
            if let Some(target) =
                decoded.branch_distance().and_then(|it| offset.checked_add_signed(it.try_into().ok()?))
            {
                self.entries.set(target);
            }
            self.starts.set(offset);
            if self.kept.len() < KEPT {
                self.kept.push(decoded.first.filter(|_| decoded.problem.is_none() && decoded.second.is_none()));
            }
            if offset / WATCHED != end / WATCHED {
                watch(end);
            }
            offset = end;
        }
        None
    }

    /// Where every row is, in order, with its stretch.
    #[inline]
    pub fn extents(&self) -> impl Iterator<Item = (&Stretch<'a>, Range<usize>)> {
        let (mut stretches, mut start) = (&self.stretches[..], 0);
        iter::from_fn(move || {
            while stretches.first()?.range.end <= start {
                stretches = &stretches[1..];
            }
            let end = self.starts.next(start + 1).unwrap_or(stretches[0].range.end);
            Some((&stretches[0], mem::replace(&mut start, end)..end))
        })
    }

    /// The row that starts at `offset`, if one does.
    #[inline(always)]
    pub fn row(&self, bytes: &[u8], offset: usize) -> Option<Decoded<'a>> {
        let stretch = self.stretches.get(self.stretches.partition_point(|stretch| stretch.range.end <= offset))?;
        if self.starts.has(offset) { stretch.row(bytes, offset) } else { None }
    }

    /// Whether a symbol can be at `offset`, which is inside the function.
    pub fn may_have_symbol(&self, offset: usize) -> bool {
        self.stretches.binary_search_by_key(&offset, |stretch| stretch.range.start).is_ok()
    }

    #[inline]
    pub fn is_labelled(&self, offset: usize) -> bool {
        self.entries.has(offset) && self.starts.has(offset)
    }
}

impl<'a> Stretch<'a> {
    #[inline(always)]
    fn row(&self, function: &[u8], offset: usize) -> Option<Decoded<'a>> {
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

    /// The first mark at or after `offset`.
    #[inline]
    fn next(&self, offset: usize) -> Option<usize> {
        let (first, rest) = self.0.get(offset / 64..)?.split_first()?;
        if let near @ 1.. = first >> (offset % 64) {
            return Some(offset + near.trailing_zeros() as usize);
        }
        let index = rest.iter().position(|&word| word != 0)?;
        Some((offset / 64 + 1 + index) * 64 + rest[index].trailing_zeros() as usize)
    }

    #[inline]
    fn has(&self, offset: usize) -> bool {
        self.0.get(offset / 64).is_some_and(|word| word >> (offset % 64) & 1 == 1)
    }
}
