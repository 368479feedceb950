//! Sets of processors.

use std::fmt;

use crate::catalog::{Architecture, Catalog, Target, name_processors};

/// Processors in the catalogue's order, each standing for those that share its instruction set.
/// It displays as `gfx906, CDNA 1-4`.
#[derive(Clone, Debug)]
pub struct Coverage<'a> {
    catalog: &'a Catalog,
    pub(super) targets: Vec<Target<'a>>,
}

impl<'a> Coverage<'a> {
    pub(crate) fn new(catalog: &'a Catalog, targets: Vec<Target<'a>>) -> Self {
        Self { catalog, targets }
    }

    /// One processor for each instruction set. There is at least one.
    pub fn targets(&self) -> &[Target<'a>] {
        &self.targets
    }

    /// Whether `target` is among them.
    pub fn contains(&self, target: Target) -> bool {
        self.targets.iter().any(|it| it.shares_isa(target))
    }

    /// Names that `--arch` takes: a family's id where all of it is covered, and else its processors'.
    pub fn ids(&self) -> Vec<&'a str> {
        let ids = |family: &'a Architecture| {
            let covered: Vec<_> =
                family.targets().filter(|&it| self.contains(it)).map(|it| &*it.processor.name).collect();
            if covered.len() == family.processors.len() { vec![&*family.id] } else { covered }
        };
        self.catalog.architectures().iter().flat_map(ids).collect()
    }
}

impl fmt::Display for Coverage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&name_processors(self.catalog.architectures(), |target| self.contains(target)))
    }
}
