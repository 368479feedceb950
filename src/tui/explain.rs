//! An instruction's description, as the panes beside a row of code show it.

use crate::catalog::Target;
use crate::reference;
use crate::spec::Instruction;
use crate::styled::{Line, Role, Span, wrap};

/// The first sentence after `lead`, and the operation.
pub fn brief(mut lead: Line, target: Target, instruction: &Instruction, width: usize) -> Vec<Line> {
    let about = reference::describe(target, instruction);
    lead.push(Span::new(about.summary, Role::Plain));
    let mut lines = wrap(lead, width, 2);
    if !about.operation.is_empty() {
        lines.extend(wrap(vec![Span::new(format!("  {}", about.operation), Role::Code)], width, 4));
    }
    lines
}

/// What [`brief`] leaves out.
pub fn rest(target: Target, instruction: &Instruction, width: usize) -> Vec<Line> {
    let about = reference::describe(target, instruction);
    match about.text[about.summary.len()..].trim() {
        "" => Vec::new(),
        rest => wrap(vec![Span::new(rest, Role::Plain)], width, 0),
    }
}
