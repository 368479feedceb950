//! The lines last written for instructions. Compiled code repeats itself, so most lines are a copy of an earlier one.

use crate::spec::Wave;

/// How many lines are remembered, as a power of two. More would not stay in the processor's cache.
const SLOTS: u32 = 13;
/// A line, and last its length. Nested, since only then does a vector of zeros leave its pages untouched.
type Slot = [[u8; 16]; 7];

/// What decides an instruction's line, on one processor.
#[derive(Clone, Copy)]
pub struct Key(u128);

impl Key {
    /// The key for the instruction that is all of `bytes`, unless it is unusually long.
    #[inline(always)]
    pub fn of(bytes: &[u8], wave: Wave) -> Option<Self> {
        let (dwords, []) = bytes.as_chunks() else { return None };
        let last = dwords.len().checked_sub(1).filter(|&last| last < 3)?;
        let dword = |index: usize| u128::from(u32::from_le_bytes(dwords[index.min(last)]));
        Some(Self(dword(0) | dword(1) << 32 | dword(2) << 64 | (last as u128 | u128::from(wave.lanes())) << 96))
    }

    #[inline(always)]
    fn slot(self) -> usize {
        let folded = (self.0 as u64).wrapping_add((self.0 >> 64) as u64);
        (folded.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SLOTS)) as usize
    }
}

/// Lines for one processor.
pub struct Recent {
    keys: Vec<u128>,
    lines: Vec<Slot>,
}

impl Recent {
    pub fn new() -> Self {
        Self { keys: vec![0; 1 << SLOTS], lines: vec![Slot::default(); 1 << SLOTS] }
    }

    /// Adds the line for `key` to `buffer`, and says whether there was one.
    #[inline(always)]
    pub fn recall(&self, key: Key, buffer: &mut Vec<u8>) -> bool {
        let is_known = self.keys[key.slot()] == key.0;
        if is_known {
            let slot = self.lines[key.slot()].as_flattened();
            let end = buffer.len() + usize::from(slot[slot.len() - 1]);
            buffer.extend_from_slice(slot);
            buffer.truncate(end);
        }
        is_known
    }

    /// Keeps `line`, if it fits.
    #[inline]
    pub fn remember(&mut self, key: Key, line: &[u8]) {
        let slot = self.lines[key.slot()].as_flattened_mut();
        if line.len() < slot.len() {
            slot[..line.len()].copy_from_slice(line);
            (self.keys[key.slot()], slot[slot.len() - 1]) = (key.0, line.len() as u8);
        }
    }
}
