//! Sets of processors, named as briefly as they can be.

use std::fmt;
use std::ptr;

use crate::catalog::{Architecture, Target};

/// Processors in the catalogue's order, each standing for those that share its instruction set.
/// It displays as `GCN 1-3, GCN 5 (gfx906), CDNA 1-4`.
#[derive(Clone, Debug)]
pub struct Coverage<'a>(pub(super) Vec<Target<'a>>);

impl<'a> Coverage<'a> {
    /// One processor for each instruction set. There is at least one.
    pub fn targets(&self) -> &[Target<'a>] {
        &self.0
    }

    /// Whether `target` is among them.
    pub fn contains(&self, target: Target) -> bool {
        self.0.iter().any(|it| it.shares_isa(target))
    }

    /// Names that `--arch` takes: a family's id where all of it is covered, and else its processors'.
    pub fn ids(&self) -> Vec<&'a str> {
        self.families().flat_map(|(family, part)| part.unwrap_or_else(|| vec![&family.id])).collect()
    }

    /// Each family, with the processors that are covered unless all are.
    fn families(&self) -> impl Iterator<Item = (&'a Architecture, Option<Vec<&'a str>>)> {
        self.0.chunk_by(|a, b| ptr::eq(a.architecture, b.architecture)).map(|targets| {
            let family = targets[0].architecture;
            let covered = family.targets().filter(|&target| self.contains(target));
            let names: Vec<_> = covered.map(|target| &*target.processor.name).collect();
            (family, (names.len() < family.processors.len()).then_some(names))
        })
    }
}

/// The series and generation in a name such as `RDNA 3.5`.
fn generation(family: &Architecture) -> Option<(&str, &str)> {
    family.name.rsplit_once(' ').filter(|_| family.is_builtin)
}

impl fmt::Display for Coverage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let families: Vec<_> = self.families().collect();
        let series = |family| generation(family).map(|(series, _)| series);
        // Families lie side by side in the catalogue, so the next one's address tells whether any is left out.
        let runs = families.chunk_by(|(a, part_a), (b, part_b)| {
            let is_next = ptr::eq(ptr::from_ref(*a).wrapping_add(1), *b);
            is_next && part_a.is_none() && part_b.is_none() && series(a).is_some() && series(a) == series(b)
        });
        let name = |run: &[(&Architecture, Option<Vec<&str>>)]| match run {
            [(family, Some(part))] => format!("{} ({})", family.name, part.join(", ")),
            [(first, _), .., (last, _)] => format!("{}-{}", first.name, generation(last).unwrap_or_default().1),
            _ => run[0].0.name.to_string(),
        };
        f.pad(&runs.map(name).collect::<Vec<_>>().join(", "))
    }
}
