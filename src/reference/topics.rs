//! What there are pages for.

use std::sync::Arc;

use foldhash::HashSet;

use crate::catalog::Target;
use crate::spec::{Group, Isa, Layout, Notation, Value};
use crate::styled::Topic;

/// The name of the one immediate whose parts depend on a mode, and so are not fields.
pub(super) const SWIZZLE: &str = "swizzle";

/// Every page of `target` but those of its instructions, with the pages of one sort together.
pub fn topics(target: Target) -> Vec<Topic> {
    let isa = target.isa();
    let layouts = layouts(isa);
    let groups = Group::ALL.iter().filter(|&&group| isa.instructions.iter().any(|it| it.group == group));
    let modifiers = layouts.iter().flat_map(|layout| &layout.modifiers).map(|modifier| &*modifier.name);
    let immediates =
        layouts.iter().flat_map(|layout| notations(layout)).filter_map(|(notation, _)| immediate_name(notation));

    let mut topics = vec![Topic::Architecture];
    topics.extend(groups.copied().map(Topic::Group));
    topics.extend(isa.encodings.iter().map(|encoding| Topic::Encoding(encoding.name.to_string())));
    topics.extend(sorted(isa.kinds.iter().map(|kind| &*kind.name)).map(Topic::Kind));
    topics.extend(sorted(isa.formats.iter().map(|format| &*format.element)).map(Topic::Format));
    topics.extend(sorted(modifiers).map(Topic::Modifier));
    topics.extend(sorted(immediates).map(Topic::Immediate));
    topics
}

fn sorted<'a>(names: impl Iterator<Item = &'a str>) -> impl Iterator<Item = String> {
    let mut names: Vec<_> = names.collect::<HashSet<_>>().into_iter().map(str::to_owned).collect();
    names.sort_unstable();
    names.into_iter()
}

/// Each layout once.
pub(super) fn layouts(isa: &Isa) -> Vec<&Layout> {
    let mut seen = HashSet::default();
    let forms = isa.instructions.iter().flat_map(|instruction| &instruction.forms);
    forms.filter(|form| seen.insert(Arc::as_ptr(&form.layout))).map(|form| &*form.layout).collect()
}

/// The notations of a layout's immediates and modifiers, each with the width of its value.
pub(super) fn notations(layout: &Layout) -> impl Iterator<Item = (&Notation, u32)> {
    let operands = layout.operands.iter().filter_map(|operand| match &operand.value {
        Value::Immediate { bits, notation } => Some((notation, bits.width())),
        _ => None,
    });
    operands.chain(layout.modifiers.iter().filter_map(|it| Some((it.notation.as_ref()?, it.bits.width()))))
}

/// The name of the notation's page, if it has one.
pub(super) fn immediate_name(notation: &Notation) -> Option<&str> {
    match notation {
        Notation::Packed(packed) => Some(&packed.name),
        Notation::Swizzle { .. } => Some(SWIZZLE),
        _ => None,
    }
}
