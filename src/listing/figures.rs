//! A function's resources and instruction mix, laid out as [styled lines](crate::styled).

use super::Mix;
use crate::catalog::Target;
use crate::input::file::Resources;
use crate::spec::Group;
use crate::styled::{Line, Link, Role, Span, Topic, counted};

/// Blocks that fill a cell from the left, by eighths.
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
const LONGEST_BAR: usize = 40;

/// The figures that the file gives, as in `24 VGPRs, 18 SGPRs, 1024 B LDS, 0 B scratch`.
pub fn resource_summary(Resources { vgprs, agprs, sgprs, lds, scratch }: Resources) -> String {
    let figures = [(vgprs, "VGPRs"), (agprs, "AGPRs"), (sgprs, "SGPRs"), (lds, "B LDS"), (scratch, "B scratch")];
    figures.iter().filter_map(|(count, unit)| Some(format!("{} {unit}", (*count)?))).collect::<Vec<_>>().join(", ")
}

impl Mix<'_> {
    /// A bar for each functional group, in about `width` columns.
    pub fn bars(&self, width: usize) -> Vec<Line> {
        let (groups, total) = (self.groups(), self.total());
        let titles = groups.iter().map(|(group, _)| group.title().len()).max().unwrap_or(0);
        let most = groups.first().map_or(1, |&(_, count)| count);
        let digits = most.to_string().len();
        let bar = |(group, count): (Group, usize)| {
            let figures = format!(" {count:digits$} {:3.0}% ", count as f64 * 100.0 / total as f64);
            let room = width.saturating_sub(titles + figures.len()).clamp(1, LONGEST_BAR);
            let eighths = (count * room * 8).div_ceil(most);
            vec![
                Span::new(format!("{:titles$}", group.title()), Role::Plain).linked(Link::Page(Topic::Group(group))),
                Span::new(figures, Role::Faint),
                Span::new("█".repeat(eighths / 8) + EIGHTHS[eighths % 8], Role::Register),
            ]
        };
        let bad = (self.bad_rows > 0).then(|| vec![Span::new(counted(self.bad_rows, "bad row"), Role::Bad)]);
        groups.into_iter().map(bar).chain(bad).collect()
    }

    /// A verdict, and then a line for each instruction of `own` that `other` lacks.
    pub fn lacks(&self, own: Target, other: Target) -> Vec<Line> {
        let lacking = self.lacking(own, other);
        let name = format!("{} ({})", other.architecture.name, other.processor.name);
        let verdict = match lacking.len() {
            0 => Span::new(format!("{name} has all of these instructions"), Role::Good),
            count => {
                Span::new(format!("{name} lacks {count} of these {} instructions:", self.counts.len()), Role::Notice)
            }
        };
        let digits = lacking.first().map_or(0, |(_, count)| count.to_string().len());
        let lines = lacking.into_iter().map(|(instruction, count)| {
            let page = Link::Page(Topic::Instruction(instruction.name.to_string()));
            vec![
                Span::new(format!("  {count:digits$} × "), Role::Faint),
                Span::new(&*instruction.name, Role::Mnemonic).linked(page),
            ]
        });
        std::iter::once(vec![verdict]).chain(lines).collect()
    }
}
