//! The table of a Clang offload bundle: a count, then an offset, a size and a name for each member.

use super::Error;
use super::bytes::number;
use crate::input::printable;

pub(super) const MAGIC: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
/// A table lists one member for each processor, so a real one is far shorter.
pub(super) const MAX_TABLE: usize = 64 << 10;

/// An AMD GPU's member of a bundle.
pub(super) struct Member {
    /// From the start of the bundle.
    pub offset: u64,
    pub size: u64,
    pub target: String,
}

/// The members for AMD GPUs, and the length of the whole bundle.
pub(super) fn table(bundle: &[u8]) -> Result<(Vec<Member>, u64), Error> {
    if !bundle.starts_with(MAGIC) {
        return Err(Error::corrupt("bundle", "it does not start with a table"));
    }
    let table = &bundle[..bundle.len().min(MAX_TABLE)];
    let overrun = || match table.len() {
        MAX_TABLE => Error::corrupt("bundle", format_args!("its table is longer than {} KiB", MAX_TABLE >> 10)),
        _ => Error::Truncated("a bundle's table"),
    };
    let field = |at| number(table, at, 8).ok_or_else(overrun);
    let (mut members, mut length) = (Vec::new(), 0);
    let mut at = MAGIC.len() + 8;
    for _ in 0..field(MAGIC.len())? {
        let (offset, size, name_length) = (field(at)?, field(at + 8)?, field(at + 16)?);
        let name = table[at + 24..].get(..name_length as usize).ok_or_else(overrun)?;
        at += 24 + name.len();
        length = offset.saturating_add(size).max(length);
        members.extend(target(name).filter(|_| size > 0).map(|target| Member { offset, size, target }));
    }
    // Shared bytes would be listed once for each member.
    let mut extents: Vec<_> = members.iter().map(|member| (member.offset, member.size)).collect();
    extents.sort_unstable();
    if !extents.is_sorted_by(|&(offset, size), &(next, _)| size <= next - offset) {
        return Err(Error::corrupt("bundle", "its members overlap"));
    }
    Ok((members, length.max(at as u64)))
}

/// The target id in a member's name, such as `hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-`.
/// Older names lack the empty field before it, and an id may have dashes of its own.
fn target(name: &[u8]) -> Option<String> {
    let name = String::from_utf8_lossy(name);
    let (_, rest) = name.split_once("-amdgcn-")?;
    let id = rest.find("-gfx").map_or_else(|| rest.rsplit('-').next(), |dash| Some(&rest[dash + 1..]))?;
    Some(printable(id).into_owned())
}
