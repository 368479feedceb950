//! The panes beside the listing: the selected instruction, and the kernel's figures.

use super::kernels::Kernel;
use super::sheet::Sheet;
use crate::catalog::Target;
use crate::decode::Problem;
use crate::diagram;
use crate::input::file::Resources;
use crate::listing::{Row, resource_summary};
use crate::reference;
use crate::styled::{Line, Link, Role, Span, Topic, counted, wrap};

/// What a row's instruction does, what is wrong or odd about it, and its diagram.
pub fn instruction(row: &Row, target: Target, width: usize) -> Vec<Line> {
    let decoded = &row.decoded;
    let (mut lines, mut more) = (Vec::new(), Vec::new());
    for half in decoded.matches() {
        let name = &*half.instruction.name;
        let description = reference::describe(target, half.instruction);
        let title = Span::new(name, Role::Mnemonic).linked(Link::Page(Topic::Instruction(name.to_owned())));
        lines.push(vec![title, Span::new(format!("  {}", description.summary), Role::Plain)]);
        lines.extend(Some(description.operation).filter(|it| !it.is_empty()).map(|it| vec![Span::new(it, Role::Code)]));
        let rest = description.text.strip_prefix(description.summary).unwrap_or_default().trim();
        more.extend(wrap(vec![Span::new(rest, Role::Plain)], width, 0).into_iter().filter(|_| !rest.is_empty()));
    }
    let is_data = matches!(decoded.problem, Some(Problem::Data));
    lines.extend(decoded.error().map(|error| vec![Span::new(error, if is_data { Role::Plain } else { Role::Bad })]));
    lines.extend(decoded.notes().iter().map(|note| vec![Span::new(note.to_string(), Role::Notice)]));
    let diagram = (!is_data).then(|| diagram::explain(decoded, width).lines);
    lines.into_iter().flat_map(|line| wrap(line, width, 2)).chain(diagram.into_iter().flatten()).chain(more).collect()
}

/// A kernel's resources and instruction mix as far as they are known yet, and then its whole name.
pub fn figures(
    kernel: &Kernel,
    resources: Option<&Result<Resources, String>>,
    sheet: Option<&Sheet>,
    against: Option<Target>,
    width: usize,
) -> Vec<Line> {
    let mut lines = vec![vec![match resources.map(|resources| resources.as_ref().map(|&it| resource_summary(it))) {
        Some(Ok(summary)) if summary.is_empty() => Span::new("The file gives no register counts.", Role::Faint),
        Some(Ok(summary)) => Span::new(summary, Role::Plain),
        Some(Err(error)) => Span::new(error, Role::Bad),
        None => Span::default(),
    }]];
    if let Some(Sheet { listing, mix, .. }) = sheet {
        let (bytes, lanes) = (kernel.function.bytes().len(), listing.wave().lanes());
        lines.push(vec![Span::new(
            format!("{}, {bytes} bytes, wave{lanes}", counted(mix.total(), "instruction")),
            Role::Plain,
        )]);
        lines.extend(against.into_iter().flat_map(|other| mix.lacks(listing.target(), other)));
        lines.extend(mix.bars(width));
    }
    let (name, rest) = kernel.name_parts();
    if kernel.function.symbol().is_some() {
        lines.extend([Line::new(), vec![Span::new(name, Role::Heading), Span::new(rest, Role::Faint)]]);
    }
    lines.into_iter().flat_map(|line| wrap(line, width, 2)).collect()
}
