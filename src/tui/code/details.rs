//! The panes beside the listing: the selected instruction, and the kernel's figures.

use super::kernels::Kernel;
use super::porting::Porting;
use super::sheet::Sheet;
use crate::catalog::Target;
use crate::decode::Problem;
use crate::diagram;
use crate::input::file::Resources;
use crate::listing::{Row, resource_summary};
use crate::styled::{Line, Link, Role, Span, Topic, counted, wrap};
use crate::tui::explain;
use crate::tui::task::Task;

const UNCHECKED: &str = "Not checked: behaviour, wait states and counters, the ABI.";

/// What a row's instruction does, what is wrong or odd about it, and its diagram.
pub fn instruction(row: &Row, target: Target, width: usize) -> Vec<Line> {
    let decoded = &row.decoded;
    let halves = || decoded.matches().map(|half| half.instruction);
    let title = |name: &str| {
        let page = Link::Page(Topic::Instruction(name.to_owned()));
        vec![Span::new(name, Role::Mnemonic).linked(page), Span::new("  ", Role::Plain)]
    };
    let mut lines: Vec<_> = halves().flat_map(|it| explain::brief(title(&it.name), target, it, width)).collect();
    let is_data = matches!(decoded.problem, Some(Problem::Data));
    let error = decoded.error().map(|error| Span::new(error, if is_data { Role::Plain } else { Role::Bad }));
    let notes = decoded.notes().into_iter().map(|note| Span::new(note.to_string(), Role::Notice));
    lines.extend(error.into_iter().chain(notes).flat_map(|remark| wrap(vec![remark], width, 2)));
    if !is_data {
        lines.extend(diagram::explain(decoded, width).lines);
    }
    lines.extend(halves().flat_map(|it| explain::rest(target, it, width)));
    lines
}

/// What moving a kernel takes, its resources and its instruction mix, as far as they are known yet, and its whole name.
pub fn figures(
    kernel: &Kernel,
    resources: Option<&Result<Resources, String>>,
    sheet: Option<&Sheet>,
    against: Option<(Target, &Task<Porting>)>,
    width: usize,
) -> Vec<Line> {
    let mut lines = Vec::new();
    if let Some((Sheet { listing, mix, .. }, (other, porting))) = sheet.zip(against) {
        let trying = || vec![vec![Span::new("Trying each row there…", Role::Faint)]];
        lines.extend(mix.lacks(listing.target(), other));
        lines.extend(porting.value().map_or_else(trying, Porting::lines));
        lines.extend([vec![Span::new(UNCHECKED, Role::Faint)], Line::new()]);
    }
    lines.push(vec![match resources.map(|resources| resources.as_ref().map(|&it| resource_summary(it))) {
        Some(Ok(summary)) if summary.is_empty() => Span::new("The file gives no register counts.", Role::Faint),
        Some(Ok(summary)) => Span::new(summary, Role::Plain),
        Some(Err(error)) => Span::new(error, Role::Bad),
        None => Span::default(),
    }]);
    if let Some(Sheet { listing, mix, .. }) = sheet {
        let (bytes, lanes) = (kernel.function.bytes().len(), listing.wave().lanes());
        lines.push(vec![Span::new(
            format!("{}, {bytes} bytes, wave{lanes}", counted(mix.total(), "instruction")),
            Role::Plain,
        )]);
        lines.extend(mix.bars(width));
    }
    let (name, rest) = kernel.name_parts();
    if kernel.function.symbol().is_some() {
        lines.extend([Line::new(), vec![Span::new(name, Role::Heading), Span::new(rest, Role::Faint)]]);
    }
    lines.into_iter().flat_map(|line| wrap(line, width, 2)).collect()
}
