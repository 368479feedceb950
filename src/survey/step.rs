//! Where instructions start in a dump, which may itself start inside one.

use std::ops::Range;

use crate::bits::MAX_BYTES;
use crate::decode::{Decoded, Decoder, Problem};
use crate::input::paste::Paste;

/// The rows of a dump.
#[derive(Clone, Debug)]
pub(super) struct Steps {
    /// Where each row starts, and where the last ends. A paste is far shorter than 4 GiB.
    bounds: Vec<u32>,
    /// The row that is the end of an instruction from before the dump.
    fragment: Option<usize>,
    /// How many rows do not decode.
    pub bad: usize,
}

impl Steps {
    pub fn through(paste: &Paste, decoder: Decoder, limit: usize) -> Self {
        let mut steps = Self { bounds: vec![0], fragment: None, bad: 0 };
        let bytes = paste.bytes();
        for Range { mut start, end } in paste.segments().map(|segment| segment.range) {
            if let Some(pc) = paste.pc().filter(|pc| (start..end).contains(pc) && start < limit) {
                let lead = lead(&bytes[start..pc], decoder);
                if lead > 0 {
                    steps.fragment = Some(steps.len());
                    steps.push(start + lead, true);
                }
                steps.walk(&bytes[..pc], start + lead, decoder, limit);
                start = pc;
            }
            steps.walk(&bytes[..end], start, decoder, limit);
        }
        steps
    }

    fn walk(&mut self, bytes: &[u8], start: usize, decoder: Decoder, limit: usize) {
        for decoded in decoder.decode(&bytes[start..]).take_while(|decoded| start + decoded.offset < limit) {
            self.push(start + decoded.offset + decoded.size, decoded.problem.is_some());
        }
    }

    fn push(&mut self, end: usize, is_bad: bool) {
        self.bounds.push(end as u32);
        self.bad += usize::from(is_bad);
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn ranges(&self) -> impl Iterator<Item = Range<usize>> {
        self.bounds.windows(2).map(|bounds| bounds[0] as usize..bounds[1] as usize)
    }

    pub fn index_at(&self, offset: usize) -> Option<usize> {
        Some(self.bounds.partition_point(|&bound| bound as usize <= offset) - 1).filter(|&index| index < self.len())
    }

    #[inline]
    pub fn decode<'a>(&self, index: usize, bytes: &[u8], decoder: Decoder<'a>) -> Option<Decoded<'a>> {
        let &[start, end] = self.bounds.get(index..)?.first_chunk()?;
        let (bytes, start) = (&bytes[..end as usize], start as usize);
        if self.fragment == Some(index) {
            return decoder.pass_over(bytes, start, Problem::Fragment);
        }
        decoder.decode_at(bytes, start)
    }
}

/// How many of the bytes `before` a known start of an instruction to pass over, so that the rest leads up to it.
fn lead(before: &[u8], decoder: Decoder) -> usize {
    let faults = |&lead: &usize| {
        let problems = decoder.decode(&before[lead..]).filter_map(|decoded| decoded.problem);
        problems.fold((false, 0), |(_, count), last| (matches!(last, Problem::Truncated { .. }), count + 1))
    };
    let best = (before.len() % 4..=before.len().min(MAX_BYTES - 1)).step_by(4).min_by_key(faults).unwrap_or(0);
    // A first row that is bad but in step keeps its own error.
    let is_whole = |first: Decoded| first.size == best && !matches!(first.problem, Some(Problem::Truncated { .. }));
    if decoder.decode_at(before, 0).is_some_and(is_whole) { 0 } else { best }
}
