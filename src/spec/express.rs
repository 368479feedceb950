//! The quick way to a form, which nearly all real instructions take: two lookups guess it, and a few tests confirm it.
//!
//! The guess is the plainest form of an opcode. Variants, pairs and mistakes fail the tests, and are left to [`Dispatch`].

use std::hint;
use std::sync::OnceLock;

use super::dispatch::{Dispatch, PADDING, Space, TOP_BITS};
use super::{Form, Instruction, Isa};
use crate::bits::{Words, low_bits};

const LOW_BITS: u32 = 32 - TOP_BITS;
/// The most bits that index the second table.
const MAX_SPAN: u32 = 10;

/// A table for each value of the top bits, built when that is first met.
#[derive(Debug)]
pub(crate) struct Express(Box<[OnceLock<Guesses>; 1 << TOP_BITS]>);

/// Guesses by the rest of the identity and the opcode.
#[derive(Debug, Default)]
struct Guesses {
    /// Where the [`PADDING`] candidates start that end with the guess. Zero is the padding itself, and so no guess.
    starts: Box<[u32]>,
    /// Where in the first dword the index is.
    shift: u8,
    /// The length of every guess. Knowing it early lets the processor start on the next instruction.
    dwords: u8,
}

impl Express {
    pub fn new() -> Self {
        Self(Box::new([const { OnceLock::new() }; 1 << TOP_BITS]))
    }

    pub fn prepare(&self, dispatch: &Dispatch) {
        (0..1 << TOP_BITS).for_each(|top| _ = self.guesses(dispatch, top));
    }

    #[inline(always)]
    fn guesses(&self, dispatch: &Dispatch, top: u32) -> &Guesses {
        self.0[top as usize].get_or_init(|| Guesses::under(dispatch, top).unwrap_or_default())
    }

    /// The form that `words` is and its length in dwords, if it is plainly one valid instruction.
    #[inline(always)]
    pub fn find<'a>(
        &self,
        isa: &'a Isa,
        dispatch: &Dispatch,
        words: &Words,
    ) -> Option<(&'a Instruction, &'a Form, usize)> {
        let Guesses { starts, shift, dwords } = self.guesses(dispatch, words.0[0] >> LOW_BITS);
        let start = starts.get((words.0[0] >> shift) as usize & starts.len().wrapping_sub(1))?;
        let [rivals @ .., guess] = dispatch.candidates.get(*start as usize..)?.first_chunk::<PADDING>()?;
        if !guess.matches(words) || rivals.iter().any(|rival| rival.matches(words)) {
            return None;
        }
        let (instruction, form) = guess.resolve(isa);
        let mut dwords = usize::from(*dwords);
        if guess.layout.as_ref()?.shortcut()?.has_literal(words)? {
            // This keeps it a branch, which the processor can run ahead of, rather than a sum, which it would wait for.
            hint::black_box(());
            dwords += 1;
        }
        Some((instruction, form, dwords))
    }
}

impl Guesses {
    /// The table for one value of the top bits, unless it would be too long.
    fn under(dispatch: &Dispatch, top: u32) -> Option<Self> {
        let starting = |rest: u32| Words([top << LOW_BITS | rest, 0, 0, 0, 0]);
        let spaces = || dispatch.under(&starting(0));
        let telling = |space: &Space| space.identity.mask.0[0] | space.first.bits.mask().0[0];
        let span = spaces().fold(0, |all, space| all | telling(space)) & low_bits(LOW_BITS) as u32;
        let shift = span.trailing_zeros() % 32;
        let width = Some(u32::BITS - (span >> shift).leading_zeros()).filter(|&width| width <= MAX_SPAN)?;
        let dwords = spaces().flat_map(|space| &space.encodings).map(|encoding| encoding.dwords).min()?;
        let start = |index: u32| guess(dispatch, &starting(index << shift), dwords).unwrap_or(0) as u32;
        Some(Self { starts: (0..1 << width).map(start).collect(), shift: shift as u8, dwords: dwords as u8 })
    }
}

/// The guess for any instruction whose first dword has the identity and opcode of `words`, if one of `dwords` is safe.
fn guess(dispatch: &Dispatch, words: &Words, dwords: usize) -> Option<usize> {
    let agrees = |space: &&Space| words.0[0] & space.identity.mask.0[0] == space.identity.value.0[0];
    let space = dispatch.under(words).find(agrees).filter(|space| space.second.is_none())?;
    let candidates = Some(space.first.candidates(words)).filter(|it| (1..=PADDING).contains(&it.len()))?;
    let plainest = dispatch.candidates[candidates.end - 1].layout.as_ref()?;
    (plainest.encoding.dwords == dwords).then(|| candidates.end - PADDING)
}
