//! How the operands and modifiers of one instruction differ on two processors.

use super::{Sides, pair_up};
use crate::spec::{Access, Half, Instruction, Layout, Meaning, Notation, Numeric, Operand, Sign, Value};

/// One difference in what an instruction reads, writes or accepts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OperandChange<'a> {
    /// The operands that are written out, before and after.
    List(Vec<&'a str>, Vec<&'a str>),
    /// The type, size or direction of an operand, before and after.
    Shape(&'a str, String, String),
    /// What an operand no longer accepts and what it now does, such as `a` registers.
    Accepts(&'a str, Vec<&'a str>, Vec<&'a str>),
    /// The state that it uses without naming it: what it no longer does and now does.
    Implicit(Vec<String>, Vec<String>),
    /// The modifiers lost and gained.
    Modifiers(Vec<&'a str>, Vec<&'a str>),
}

/// The changes in the layouts that an instruction has in `common` on both processors.
///
/// Where a built-in architecture meets a file, only what both state in the same way is compared.
pub(super) fn changes<'a>(
    old: &'a Instruction,
    new: &'a Instruction,
    common: &[(&'a Layout, &'a Layout)],
    is_mixed: bool,
) -> Vec<OperandChange<'a>> {
    let mut changes = Vec::new();
    let native = || Some((&*old.forms.first()?.layout, &*new.forms.first()?.layout));
    let Some((before, after)) = common.first().copied().or_else(native) else { return changes };
    if is_mixed {
        return changes;
    }
    let names = [before, after].map(|layout| once_each(layout.operands.iter().map(|operand| &*operand.name)));
    let named = |layout: &'a Layout, name| layout.operands.iter().filter(move |operand| operand.name == name);
    for &name in names[0].iter().filter(|name| names[1].contains(name)) {
        let both = named(before, name).zip(named(after, name)).next();
        changes.extend(
            both.and_then(|(old, new)| reshaped(old, new)).map(|[old, new]| OperandChange::Shape(name, old, new)),
        );
        let accepted = [before, after].map(|layout| once_each(named(layout, name).flat_map(accepts)));
        changes.extend(lost_and_gained(accepted).map(|(lost, gained)| OperandChange::Accepts(name, lost, gained)));
    }
    if let [was, is] = names
        && was != is
    {
        changes.insert(0, OperandChange::List(was, is));
    }
    if old.implicit != new.implicit {
        let uses = [old, new].map(|it| it.implicit.iter().map(|it| (&it.name, it.access)).collect());
        let texts = |uses: Vec<_>| {
            uses.into_iter().map(|(name, access): (_, Access)| format!("{name} {}", access.name())).collect()
        };
        changes.extend(lost_and_gained(uses).map(|(lost, gained)| OperandChange::Implicit(texts(lost), texts(gained))));
    }
    let modifiers = [before, after].map(|layout| once_each(layout.modifiers.iter().map(|modifier| &*modifier.name)));
    changes.extend(lost_and_gained(modifiers).map(|(lost, gained)| OperandChange::Modifiers(lost, gained)));
    for &name in &once_each(before.modifiers.iter().map(|modifier| &*modifier.name)) {
        let range = |layout: &Layout| match layout.modifiers.iter().find(|modifier| modifier.name == name) {
            Some(it) => Some((it.bits.width(), it.notation.as_ref().and_then(sign)?)),
            None => None,
        };
        if let (Some(old), Some(new)) = (range(before), range(after))
            && old != new
        {
            let [old, new] = [old, new].map(|(width, sign)| format!("{sign}{width}"));
            changes.push(OperandChange::Shape(name, old, new));
        }
    }
    changes
}

fn once_each<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut distinct = Vec::new();
    for name in names {
        if !distinct.contains(&name) {
            distinct.push(name);
        }
    }
    distinct
}

fn lost_and_gained<T: Copy + PartialEq>([old, new]: [Vec<T>; 2]) -> Option<(Vec<T>, Vec<T>)> {
    let (mut lost, mut gained) = (Vec::new(), Vec::new());
    for sides in pair_up(&old, &new, |old, new| old == new) {
        match sides {
            Sides::Old(it) => lost.push(it),
            Sides::New(it) => gained.push(it),
            Sides::Both(..) => {}
        }
    }
    (lost.len() + gained.len() > 0).then_some((lost, gained))
}

/// `i` or `u` for a plain number.
fn sign(notation: &Notation) -> Option<char> {
    let Notation::Number(number) = notation else { return None };
    Some(if number.sign == Sign::Signed { 'i' } else { 'u' })
}

/// The operand's type before and after, if it changed. Integers of one size are one type, however they are spelt.
fn reshaped(old: &Operand, new: &Operand) -> Option<[String; 2]> {
    let texts = |text: fn(&Operand) -> String| Some([text(old), text(new)]).filter(|[old, new]| old != new);
    let is_integer = |it: &Operand| it.format.numeric == Numeric::Integer;
    let is_same_type = is_integer(old) && is_integer(new) && old.format.bits() == new.format.bits();
    match (&old.value, &new.value) {
        (Value::Immediate { .. }, _) | (_, Value::Immediate { .. }) => texts(immediate_type),
        _ if old.access != new.access => texts(|it| format!("{} {}", it.access.name(), it.format.name)),
        // A length that has come to depend on another field has no one type to compare.
        (Value::Register(old), Value::Register(new)) if old.dwords.constant().xor(new.dwords.constant()).is_some() => {
            None
        }
        _ if is_same_type || (&old.format.element, old.format.count) == (&new.format.element, new.format.count) => None,
        _ => texts(|it| it.format.name.to_string()),
    }
}

/// Such as `u16`, or the fields of a packed immediate.
fn immediate_type(operand: &Operand) -> String {
    match &operand.value {
        Value::Immediate { notation: Notation::Packed(packed), .. } => {
            let fields: Vec<_> = packed.fields.iter().map(|field| format!("{}[{}]", field.name, field.bits)).collect();
            fields.join(" ")
        }
        Value::Immediate { bits, notation } => format!("{}{}", sign(notation).unwrap_or('b'), bits.width()),
        _ => "register".into(),
    }
}

/// The register files that an operand takes, and whether it takes constants. Which special registers exist, and whether
/// an encoding has room for a literal, are not facts about one instruction.
fn accepts(operand: &Operand) -> impl Iterator<Item = &str> {
    let has_halves =
        matches!(&operand.value, Value::Register(register) if matches!(register.half, Half::InCode { .. }));
    let files = operand.kind().into_iter().flat_map(|kind| kind.ranges()).filter_map(|range| match &range.meaning {
        Meaning::File { prefix, .. } => Some(&**prefix),
        Meaning::Integers { .. } => Some("constant"),
        _ => None,
    });
    files.chain(has_halves.then_some("v.h"))
}
