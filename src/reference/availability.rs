//! Which architectures have an instruction, and under what name.
//!
//! ```text
//! GCN 1 2 3 5   CDNA 1 2 3 4 5   RDNA 1 2 3 3.5 4
//!     · · · ◐        ● ● ● ● ●        ◐ ● ●  ●  ●
//! ```

use super::sheet::{Sheet, faint, joined, plain};
use crate::catalog::Catalog;
use crate::lineage::{Found, Places, Presence};
use crate::spec::Instruction;
use crate::styled::{Line, Link, Role, Span, Topic};

const BETWEEN_SERIES: &str = "   ";

impl Sheet<'_> {
    pub fn availability(&mut self, catalog: &Catalog, instruction: &Instruction) {
        let places = Places::of(catalog, self.target, instruction);
        let mut pending = [Line::new(), Line::new()];
        for series in places.0.chunk_by(|one, next| split_name(one).0 == split_name(next).0) {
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

        for presence in places.0.iter().filter(|presence| presence.is_partial()) {
            let processor = |found: &Found| plain(&*found.target.processor.name).linked(page(*found));
            let label = format!("◐ {} only on", presence.architecture.name);
            self.labelled(&label, joined(presence.found.iter().map(processor), ", "));
        }
        let names = places.names();
        let row = |name: &&str| {
            let places = places.called(name);
            let mut name = Span::new(*name, Role::Mnemonic);
            name.link = places.found().next().map(page);
            vec![vec![name], vec![faint("on "), plain(places.to_string())]]
        };
        self.table(names.iter().filter(|_| names.len() > 1).map(row).collect());
    }

    fn strip(&mut self, rows: [Line; 2]) {
        rows.into_iter().filter(|row| !row.is_empty()).for_each(|row| self.line(row, 0));
    }
}

fn page(Found { target, instruction }: Found) -> Link {
    Link::PageOn(target.processor.name.to_string(), Topic::Instruction(instruction.name.to_string()))
}

/// The series and the generation in a name such as `RDNA 3.5`. A loaded file's name is all generation.
fn split_name<'a>(presence: &Presence<'a>) -> (&'a str, &'a str) {
    let architecture = presence.architecture;
    architecture.name.split_once(' ').filter(|_| architecture.is_builtin).unwrap_or(("", &architecture.name))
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
