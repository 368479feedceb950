//! What to tell someone who names an instruction that their processor lacks.

use std::fmt;

use super::{Places, bare_name, counterpart};
use crate::catalog::{Catalog, Target};
use crate::input::printable;
use crate::spec::Instruction;

const SUGGESTIONS: usize = 3;
/// No mnemonic is this long, so more of a name is neither compared nor repeated.
const LONGEST_NAME: usize = 64;

/// The answer to a name that was not found. It displays as one sentence.
#[derive(Clone, Debug)]
pub struct Advice<'a> {
    /// The name, without case or suffix.
    pub name: String,
    /// The processor that lacks it, if one was chosen.
    pub target: Option<Target<'a>>,
    /// The same instruction on that processor, under another name. A name that AMD has reused can have two.
    pub here: Vec<&'a Instruction>,
    /// Where the name exists.
    pub elsewhere: Places<'a>,
    /// If it exists nowhere, the names most like it.
    pub nearest: Vec<&'a str>,
}

impl<'a> Advice<'a> {
    /// Advice on `name` for `target`, or without one for any architecture. This loads every instruction set.
    pub fn new(catalog: &'a Catalog, target: Option<Target<'a>>, name: &str) -> Self {
        let name: String = bare_name(name).chars().take(LONGEST_NAME).collect();
        let elsewhere = Places::named(catalog, &name);
        let mut here: Vec<_> =
            elsewhere.found().filter_map(|found| counterpart(found.target, found.instruction, target?)).collect();
        here.sort_by_key(|instruction| &instruction.name);
        here.dedup_by_key(|instruction| &instruction.name);
        let nearest = match target {
            _ if !elsewhere.is_empty() => Vec::new(),
            Some(target) => nearest(&name, [target].into_iter()),
            None => nearest(&name, catalog.variants()),
        };
        Self { name, target, here, elsewhere, nearest }
    }
}

/// The names that are a few slips of the finger from `name`, or that it is the start of.
fn nearest<'a>(name: &str, targets: impl Iterator<Item = Target<'a>>) -> Vec<&'a str> {
    let limit = (name.len() / 4).clamp(1, 4);
    let mut names: Vec<&str> = targets.flat_map(|target| &target.isa().instructions).map(|it| &*it.name).collect();
    names.sort_unstable();
    names.dedup();
    let distance = |other: &str| match other.strip_prefix(name) {
        Some(rest) if rest.starts_with('_') => Some(rest.matches('_').count()),
        _ if other.len().abs_diff(name.len()) > limit => None,
        _ => Some(strsim::osa_distance(name, other)).filter(|&distance| distance <= limit),
    };
    let mut near: Vec<_> = names.into_iter().filter_map(|other| Some((distance(other)?, other))).collect();
    near.sort_unstable();
    let best = near.first().map(|&(distance, _)| distance);
    near.into_iter().take_while(|&(it, _)| Some(it) == best).take(SUGGESTIONS).map(|(_, name)| name).collect()
}

impl fmt::Display for Advice<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, elsewhere, .. } = self;
        let here = self.here.iter().map(|instruction| &*instruction.name).collect::<Vec<_>>().join(" or ");
        let sentence = match self.target.map(|target| &target.processor.name) {
            Some(processor) if !here.is_empty() => {
                format!("{name} is called {here} on {processor}; it is {name} on {elsewhere}")
            }
            Some(processor) if !elsewhere.is_empty() => format!("{processor} has no {name}; it is on {elsewhere}"),
            None if !elsewhere.is_empty() => format!("{name} is on {elsewhere}"),
            _ if self.nearest.is_empty() => format!("no instruction is called {name}"),
            _ => format!("no instruction is called {name}; did you mean {}?", self.nearest.join(" or ")),
        };
        f.write_str(&printable(&sentence))
    }
}
