//! The reference: a page for each [`Topic`], laid out as [styled lines](crate::styled).
//!
//! Apart from [the prose](describe), all that a page says is worked out from the model that the decoder uses.
//!
//! ```
//! use isascope::{catalog::Catalog, reference, styled};
//!
//! let catalog = Catalog::builtin();
//! let target = catalog.find("gfx942")?;
//! let topic = reference::find(target, "V_ADD_F32_e64").remove(0);
//! let page = reference::page(&catalog, target, None, &topic, 80).unwrap();
//! assert!(page.iter().any(|line| styled::plain(line).contains("vdst = src0 + src1")));
//! # Ok::<(), isascope::catalog::UnknownArchitecture>(())
//! ```

mod availability;
mod data;
mod encoding;
mod example;
mod instruction;
mod notation;
mod operands;
mod overview;
mod prose;
mod rules;
mod sheet;
mod sizes;
pub(crate) mod spans;
mod text;
mod topics;
mod values;

pub use example::{example, example_on};
pub use operands::OperandFacts;
pub use prose::{
    Description, describe, describe_field, describe_modifier, describe_part, first_sentence, introduction,
};
pub use sheet::Section;
use sheet::Sheet;
pub use text::{styled, syntax};
pub use topics::{find, topics};

use crate::catalog::{Catalog, Target};
pub use crate::diagram::{FieldValue, fields};
use crate::spec::{Form, Wave};
use crate::styled::{Line, Role, Span, Topic, wrap};

/// The page for `topic` in at most `width` columns, unless `target` has no such thing.
pub fn page(catalog: &Catalog, target: Target, wave: Option<Wave>, topic: &Topic, width: usize) -> Option<Vec<Line>> {
    let mut lines = Vec::new();
    for section in sections(catalog, target, wave, topic, width)? {
        if !section.title.is_empty() {
            lines.push(Vec::new());
            lines.extend(wrap(vec![Span::new(section.title, Role::Heading)], width, 0));
        }
        lines.extend(section.lines);
    }
    Some(lines)
}

/// The same as [`page`], in parts.
pub fn sections(
    catalog: &Catalog,
    target: Target,
    wave: Option<Wave>,
    topic: &Topic,
    width: usize,
) -> Option<Vec<Section>> {
    let isa = target.isa();
    let mut sheet = Sheet::new(target, wave, width);
    let text = introduction(target, topic);
    match topic {
        Topic::Architecture => sheet.architecture(&text),
        Topic::Instruction(name) => sheet.instruction(catalog, isa.instruction(name)?),
        Topic::Encoding(name) => sheet.encoding(isa.encoding(name)?, &text),
        Topic::Group(group) => sheet.group(*group, &text)?,
        Topic::Kind(name) => sheet.kind(isa.kinds.iter().find(|kind| kind.name == *name)?, &text),
        Topic::Format(name) => {
            sheet.format(isa.formats.iter().find(|it| it.name == *name || it.element == *name)?, &text)
        }
        Topic::Modifier(name) => sheet.modifier(name)?,
        Topic::Immediate(name) => sheet.immediate(name, &text)?,
    }
    Some(sheet.finish())
}

/// What a page says about each operand of a form.
pub fn operands<'a>(target: Target<'a>, wave: Option<Wave>, form: &'a Form) -> Vec<OperandFacts<'a>> {
    Sheet::new(target, wave, 0).operand_facts(&form.layout)
}
