//! Hands out distinct registers to an example's operands.

use crate::spec::{CodeRange, Meaning, OperandKind, VECTORS};

/// What may go into a register operand.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pick {
    /// A register, after passing over so many to satisfy a rule about banks or parity.
    Fresh(usize),
    /// An inline integer, which spares the constant bus.
    Constant,
    /// What the blank form has, which may be `off`.
    Blank,
}

pub(super) const PICKS: [Pick; 6] =
    [Pick::Fresh(0), Pick::Fresh(1), Pick::Fresh(2), Pick::Fresh(3), Pick::Blank, Pick::Constant];
/// The number of the first register that is used in a file. It is not 0, so that every field shows a bit.
const FIRST_REGISTER: usize = 1;

/// The next free register of each file, by the file's first code.
#[derive(Default)]
pub(super) struct Files(Vec<(usize, usize)>);

impl Files {
    /// A code of `kind` that `fits`: a fresh vector register, or else a scalar one, or else whatever there is.
    pub fn take(
        &mut self,
        kind: &OperandKind,
        dwords: usize,
        pick: Pick,
        fits: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let rank = |range: &&CodeRange| match &range.meaning {
            Meaning::Integers { .. } if pick == Pick::Constant => -1,
            Meaning::File { .. } if *range.codes.start() == VECTORS => 0,
            Meaning::File { .. } => 1,
            Meaning::Pair(_) | Meaning::Named { .. } => 2,
            _ => 3,
        };
        let mut ranges: Vec<&CodeRange> = kind.ranges().iter().map(|range| &**range).collect();
        ranges.sort_by_key(rank);
        let is_usable = |code: &usize| kind.admits(*code, dwords as u64).is_some() && fits(*code);
        ranges.into_iter().find_map(|range| {
            let first = *range.codes.start();
            let free = self.0.iter().rfind(|(file, _)| *file == first).map_or(FIRST_REGISTER, |(_, free)| *free);
            // Wide operands are aligned even where they need not be, as compilers do.
            let step = range.alignment(dwords).max(dwords.clamp(1, 2));
            let fresh = (first + free.next_multiple_of(step)..=*range.codes.end()).step_by(step);
            let skip = if let Pick::Fresh(skip) = pick { skip } else { 0 };
            let is_file = matches!(range.meaning, Meaning::File { .. });
            let code = if is_file { fresh.filter(is_usable).nth(skip) } else { range.codes.clone().find(is_usable) }?;
            self.0.push((first, code - first + dwords.max(1)));
            Some(code)
        })
    }
}
