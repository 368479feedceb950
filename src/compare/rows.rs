//! From instructions to the rows of a table that hold them.

use std::ptr;

use foldhash::HashMap;

use crate::search::{Hit, Reason, Results};
use crate::spec::Instruction;

/// The row of each instruction, by its address.
#[derive(Debug)]
pub(super) struct Rows {
    by_address: HashMap<usize, usize>,
    count: usize,
}

impl Rows {
    pub fn new<'a>(rows: impl ExactSizeIterator<Item = impl Iterator<Item = &'a Instruction>>) -> Self {
        let count = rows.len();
        let numbered = rows.enumerate().flat_map(|(row, held)| held.map(move |it| (ptr::from_ref(it).addr(), row)));
        Self { by_address: numbered.collect(), count }
    }

    /// The rows that hold `instructions`, each once.
    pub fn of<'a>(&self, instructions: impl Iterator<Item = &'a Instruction>) -> Vec<usize> {
        let mut is_new = vec![true; self.count];
        let rows = instructions.filter_map(|it| self.by_address.get(&ptr::from_ref(it).addr()).copied());
        rows.filter(|&row| std::mem::take(&mut is_new[row])).collect()
    }

    /// The rows that a search found: best first, or in the table's order if it had only filters.
    pub fn found(&self, results: &Results) -> Vec<usize> {
        let mut rows = self.of(results.hits.iter().filter_map(Hit::instruction));
        if results.hits.first().is_some_and(|hit| hit.reason == Reason::Listed) {
            rows.sort_unstable();
        }
        rows
    }
}
