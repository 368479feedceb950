//! What has to change for a kernel to assemble for another processor.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::sheet::Sheet;
use crate::catalog::Target;
use crate::styled::{Line, Link, Role, Span, Topic};
use crate::tui::port::{self, Change};
use crate::tui::task::Meter;

pub struct Porting {
    to: Target<'static>,
    /// The lines that a new name alone does not mend.
    pub blocked: Vec<usize>,
    /// How often each instruction needs each change, the commonest first.
    changes: Vec<((&'static str, Change), usize)>,
}

impl Porting {
    /// Tries every row of `sheet` on `to`, unless that is cancelled.
    pub fn new(sheet: &Sheet, to: Target<'static>, meter: &Meter) -> Option<Self> {
        let (mut blocked, mut counts) = (Vec::new(), BTreeMap::<_, usize>::new());
        for line in (0..sheet.len()).filter(|&line| !sheet.is_label(line)) {
            meter.step(line, line, sheet.len())?;
            let decoded = sheet.row(line)?.decoded;
            if let Some((first, change)) = decoded.first.zip(port::change(sheet.listing.target(), &decoded, to)) {
                blocked.extend((!matches!(change, Change::Rename(_))).then_some(line));
                *counts.entry((&*first.instruction.name, change)).or_default() += 1;
            }
        }
        let mut changes = Vec::from_iter(counts);
        changes.sort_by_key(|&(_, count)| Reverse(count));
        Some(Self { to, blocked, changes })
    }

    /// The instructions that the other processor has, but not as they are written.
    pub fn lines(&self) -> Vec<Line> {
        let (mut refused, mut renamed) = (Vec::new(), Vec::new());
        let digits = self.changes.first().map_or(0, |(_, count)| count.to_string().len());
        for ((name, change), count) in &self.changes {
            let line = vec![
                Span::new(format!("  {count:digits$} × "), Role::Faint),
                Span::new(*name, Role::Mnemonic).linked(Link::Page(Topic::Instruction((*name).to_owned()))),
                change.remark(self.to),
            ];
            match change {
                Change::Replace => {}
                Change::Rewrite(_) => refused.push(line),
                Change::Rename(_) => renamed.push(line),
            }
        }
        if self.changes.is_empty() {
            return vec![vec![Span::new("Every row assembles there as it is written", Role::Good)]];
        }
        let section = |(title, lines): (&str, Vec<Line>)| {
            (!lines.is_empty()).then(|| vec![Span::new(title, Role::Notice)]).into_iter().chain(lines)
        };
        [("Operands or modifiers to change:", refused), ("Renamed:", renamed)].into_iter().flat_map(section).collect()
    }
}
