//! Which architectures and processors have an instruction.

use std::fmt;

use super::{bare_name, counterpart};
use crate::catalog::{Architecture, Catalog, Target, name_processors};
use crate::spec::Instruction;

/// An instruction on one processor.
#[derive(Clone, Copy, Debug)]
pub struct Found<'a> {
    /// The processor.
    pub target: Target<'a>,
    /// The instruction as that processor has it.
    pub instruction: &'a Instruction,
}

/// An instruction in one architecture.
#[derive(Clone, Debug)]
pub struct Presence<'a> {
    /// The architecture.
    pub architecture: &'a Architecture,
    /// The instruction on each of its processors that has it.
    pub found: Vec<Found<'a>>,
}

impl<'a> Presence<'a> {
    /// The instruction on the first processor that has it.
    pub fn first(&self) -> Option<Found<'a>> {
        self.found.first().copied()
    }
}

/// Where an instruction exists: one entry for every architecture, in the catalogue's order.
///
/// It displays as `gfx906, CDNA 1-4, RDNA 2`, naming processors where an architecture has it only in part.
#[derive(Clone, Debug, Default)]
pub struct Places<'a>(pub Vec<Presence<'a>>);

impl<'a> Places<'a> {
    /// Where `instruction` of `target` exists, under any name.
    pub fn of(catalog: &'a Catalog, target: Target, instruction: &Instruction) -> Self {
        Self::gather(catalog, |other| counterpart(target, instruction, other))
    }

    /// Where an instruction is called `name`, whichever instruction that is. Where none is, where it is an alias.
    pub fn named(catalog: &'a Catalog, name: &str) -> Self {
        let name = bare_name(name);
        let accepted = Self::gather(catalog, |target| target.isa().instruction(&name));
        let own = accepted.called(&name);
        if own.is_empty() { accepted } else { own }
    }

    fn gather(catalog: &'a Catalog, find: impl Fn(Target<'a>) -> Option<&'a Instruction>) -> Self {
        _ = catalog.load_all();
        let found = |target| Some(Found { target, instruction: find(target)? });
        let presence = |architecture: &'a Architecture| Presence {
            architecture,
            found: architecture.targets().filter_map(found).collect(),
        };
        Self(catalog.architectures().iter().map(presence).collect())
    }

    /// Whether no processor has it.
    pub fn is_empty(&self) -> bool {
        self.found().next().is_none()
    }

    /// The instruction on every processor that has it.
    pub fn found(&self) -> impl Iterator<Item = Found<'a>> {
        self.0.iter().flat_map(|presence| &presence.found).copied()
    }

    /// Those of the places where it is called `name`.
    pub fn called(&self, name: &str) -> Self {
        let mut places = self.clone();
        for presence in &mut places.0 {
            presence.found.retain(|found| found.instruction.name == name);
        }
        places
    }
}

impl fmt::Display for Places<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has = |target| self.found().any(|found| found.target == target);
        f.write_str(&name_processors(self.0.iter().map(|presence| presence.architecture), has))
    }
}
