//! What a piece of code is made of.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashMap;

use crate::catalog::Target;
use crate::decode::Decoded;
use crate::lineage::counterpart;
use crate::spec::{Group, Instruction};

/// How often each instruction occurs. Each half of a dual-issue pair counts.
#[derive(Clone, Debug, Default)]
pub struct Mix<'a> {
    /// The commonest first.
    pub counts: Vec<(&'a Instruction, usize)>,
    /// The rows that do not decode, apart from data.
    pub bad_rows: usize,
}

impl<'a> FromIterator<Decoded<'a>> for Mix<'a> {
    fn from_iter<T: IntoIterator<Item = Decoded<'a>>>(rows: T) -> Self {
        let (mut counts, mut bad_rows) = (HashMap::default(), 0);
        for decoded in rows {
            bad_rows += usize::from(super::is_bad(&decoded));
            for half in decoded.matches() {
                counts.entry(std::ptr::from_ref(half.instruction)).or_insert((half.instruction, 0)).1 += 1;
            }
        }
        let mut counts: Vec<_> = counts.into_values().collect();
        counts.sort_unstable_by_key(|&(instruction, count)| (Reverse(count), &instruction.name));
        Self { counts, bad_rows }
    }
}

impl<'a> Mix<'a> {
    /// The number of instructions.
    pub fn total(&self) -> usize {
        self.counts.iter().map(|(_, count)| count).sum()
    }

    /// The count of each functional group that occurs, the commonest first.
    pub fn groups(&self) -> Vec<(Group, usize)> {
        let mut groups = BTreeMap::new();
        for (instruction, count) in &self.counts {
            *groups.entry(instruction.group).or_default() += count;
        }
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_by_key(|&(_, count)| Reverse(count));
        groups
    }

    /// The counts of those instructions of `own` that `other` has under no name.
    pub fn lacking(&self, own: Target, other: Target) -> Vec<(&'a Instruction, usize)> {
        self.counts.iter().copied().filter(|(instruction, _)| counterpart(own, instruction, other).is_none()).collect()
    }
}
