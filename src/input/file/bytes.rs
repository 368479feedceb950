//! Shared views of a file's memory, and checked reads from them.

use std::fmt;
use std::fs::File;
use std::ops::{Deref, Range};
use std::sync::Arc;

use memmap2::MmapOptions;

/// A part of a mapped file or of a decompressed bundle, which it keeps alive. Cloning copies nothing.
#[derive(Clone)]
pub struct Bytes {
    whole: Arc<dyn AsRef<[u8]> + Send + Sync>,
    range: Range<usize>,
}

impl Bytes {
    pub(super) fn new(whole: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        Self { range: 0..whole.as_ref().len(), whole: Arc::new(whole) }
    }

    /// The `size` bytes at `offset`, if all are there.
    pub(super) fn part(&self, offset: u64, size: u64) -> Option<Self> {
        (offset.checked_add(size)? <= self.len() as u64).then(|| self.clipped(offset, size))
    }

    /// As many of the `size` bytes at `offset` as are there.
    pub(super) fn clipped(&self, offset: u64, size: u64) -> Self {
        let at = |offset: u64| self.range.start + offset.min(self.range.len() as u64) as usize;
        Self { whole: Arc::clone(&self.whole), range: at(offset)..at(offset.saturating_add(size)) }
    }

    /// The same bytes of the mapped `file` in a map of their own, whose pages are given back when it is dropped.
    pub(super) fn mapped_alone(&self, file: &File) -> Option<Self> {
        super::map(file, MmapOptions::new().offset(self.range.start as u64).len(self.len())).ok().map(Self::new)
    }

    /// Everything from `offset` on.
    pub(super) fn tail(&self, offset: u64) -> Self {
        self.clipped(offset, u64::MAX)
    }
}

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &(*self.whole).as_ref()[self.range.clone()]
    }
}

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl fmt::Debug for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Bytes({:#x?})", self.range)
    }
}

/// The little-endian number of `size` bytes at `offset`.
pub(super) fn number(bytes: &[u8], offset: usize, size: usize) -> Option<u64> {
    let field = bytes.get(offset..)?.get(..size)?;
    Some(field.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte)))
}
