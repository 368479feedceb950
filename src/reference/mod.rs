//! The reference: a page for each [`Topic`], laid out as [styled lines](crate::styled).

mod prose;
mod text;
mod topics;

pub use prose::{Description, describe, first_sentence, introduction};
pub use text::styled;
pub use topics::topics;

use crate::catalog::{Catalog, Target};
use crate::diagram::Diagram;
pub use crate::diagram::{FieldValue, fields};
use crate::spec::Wave;
use crate::styled::{Line, Role, Span, Topic, wrap};

/// The page for `topic` in at most `width` columns, unless `target` has no such thing.
pub fn page(_catalog: &Catalog, target: Target, _wave: Option<Wave>, topic: &Topic, width: usize) -> Option<Vec<Line>> {
    match topic {
        Topic::Instruction(name) => {
            let instruction = target.isa().instruction(name)?;
            let mut lines = wrap(vec![Span::new(describe(target, instruction).text, Role::Plain)], width, 0);
            lines.extend(Diagram::of_form(instruction.forms.first()?).draw(width).lines);
            Some(lines)
        }
        Topic::Encoding(name) => Some(Diagram::of_encoding(target.isa().encoding(name)?).draw(width).lines),
        _ => None,
    }
}
