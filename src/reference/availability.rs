//! Which architectures have an instruction, and under what name.
//!
//! ```text
//! GCN 1 2 3 5   CDNA 1 2 3 4 5   RDNA 1 2 3 3.5 4
//!     · · · ◐        ● ● ● ● ●        ◐ ● ●  ●  ●
//! ```

use super::sheet::Sheet;
use super::spans::{faint, joined, plain};
use crate::catalog::{Architecture, Catalog, Target, name_processors};
use crate::lineage::name_on;
use crate::lists::distinct;
use crate::spec::Instruction;
use crate::styled::{Line, Link, Role, Span, Topic};

const BETWEEN_SERIES: &str = "   ";

/// A processor that has the instruction, and what it calls it.
type Found<'a> = (Target<'a>, &'a str);

/// An architecture, and those of its processors that have the instruction.
struct Presence<'a> {
    architecture: &'a Architecture,
    found: Vec<Found<'a>>,
}

impl<'a> Presence<'a> {
    /// It asks only for names, so that one page does not wait for every instruction set to load.
    fn new(architecture: &'a Architecture, from: Target, instruction: &'a Instruction) -> Self {
        let names: Vec<_> =
            architecture.variants().filter_map(|to| Some((to, name_on(from, instruction, to)?))).collect();
        let found =
            |target| names.iter().find(|(variant, _)| variant.shares_isa(target)).map(|&(_, name)| (target, name));
        Self { architecture, found: architecture.targets().filter_map(found).collect() }
    }

    fn first(&self) -> Option<Found<'a>> {
        self.found.first().copied()
    }

    fn is_partial(&self) -> bool {
        (1..self.architecture.processors.len()).contains(&self.found.len())
    }
}

impl Sheet<'_> {
    pub fn availability(&mut self, catalog: &Catalog, instruction: &Instruction) {
        let places: Vec<_> =
            catalog.architectures().iter().map(|it| Presence::new(it, self.target, instruction)).collect();
        let mut pending = [Line::new(), Line::new()];
        for series in places.chunk_by(|one, next| split_name(one).0 == split_name(next).0) {
            let block = block(series);
            let gap = plain(if pending[0].is_empty() { "" } else { BETWEEN_SERIES });
            let longer = [0, 1].map(|row| [&pending[row][..], std::slice::from_ref(&gap), &block[row]].concat());
            if self.fits(&longer[0]) {
                pending = longer;
            } else {
                self.strip(std::mem::replace(&mut pending, block));
            }
        }
        self.strip(pending);

        for presence in places.iter().filter(|presence| presence.is_partial()) {
            let processor = |found: &Found| plain(&*found.0.processor.name).linked(page(*found));
            let label = format!("◐ {} only on", presence.architecture.name);
            self.labelled(&label, joined(presence.found.iter().map(processor), ", "));
        }
        let everywhere = || places.iter().flat_map(|presence| &presence.found).copied();
        let names = distinct(everywhere().map(|(_, name)| name));
        let row = |&name: &&str| {
            let found: Vec<_> = everywhere().filter(|found| found.1 == name).collect();
            let processors = name_processors(catalog.architectures(), |target| found.contains(&(target, name)));
            vec![vec![Span::new(name, Role::Mnemonic).linked(page(found[0]))], vec![faint("on "), plain(processors)]]
        };
        self.table(names.iter().filter(|_| names.len() > 1).map(row).collect());
    }

    fn strip(&mut self, rows: [Line; 2]) {
        rows.into_iter().filter(|row| !row.is_empty()).for_each(|row| self.line(row, 0));
    }
}

fn page((target, name): Found) -> Link {
    Link::PageOn(target.processor.name.to_string(), Topic::Instruction(name.to_owned()))
}

/// The series and the generation in a name such as `RDNA 3.5`. A loaded file's name is all generation.
fn split_name<'a>(presence: &Presence<'a>) -> (&'a str, &'a str) {
    let architecture = presence.architecture;
    architecture.series_and_generation().unwrap_or(("", &architecture.name))
}

/// The names of one series above their marks.
fn block(series: &[Presence]) -> [Line; 2] {
    let name = faint(split_name(&series[0]).0);
    let (mut marks, mut names) = (vec![plain(" ".repeat(name.width()))], vec![name]);
    for presence in series {
        let (mark, role) = match presence.first() {
            None => ("·", Role::Faint),
            Some(_) if presence.is_partial() => ("◐", Role::Notice),
            Some(_) => ("●", Role::Good),
        };
        let mut generation =
            Span::new(split_name(presence).1, if presence.first().is_some() { Role::Plain } else { Role::Faint });
        generation.link = presence.first().map(page);
        marks.push(Span::new(format!(" {mark:^0$}", generation.width()), role));
        names.extend([plain(" "), generation]);
    }
    [names, marks]
}
