//! How the operands and modifiers of one instruction differ on two processors.

use super::{Sides, pair_up};
use crate::lists::distinct;
use crate::spec::{Half, Implicit, Instruction, Layout, Meaning, Notation, Numeric, Operand, Sign, Value};

/// One difference in what an instruction reads, writes or accepts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OperandChange<'a> {
    /// The operands that are written out, before and after.
    List(Vec<&'a str>, Vec<&'a str>),
    /// The type, size or direction of an operand, before and after.
    Shape(&'a str, String, String),
    /// What an operand no longer accepts and what it now does.
    Accepts(&'a str, Vec<Accepted<'a>>, Vec<Accepted<'a>>),
    /// The state that it uses without naming it: what it no longer does and now does.
    Implicit(Vec<&'a Implicit>, Vec<&'a Implicit>),
    /// The modifiers lost and gained.
    Modifiers(Vec<&'a str>, Vec<&'a str>),
}

/// Something that an operand can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accepted<'a> {
    /// A register with this prefix.
    Registers(&'a str),
    /// An inline constant.
    Constants,
    /// Either half of a vector register.
    Halves,
}

/// The changes in the first form that an instruction has in `common` on both processors, or else in its native ones.
///
/// Where a built-in architecture meets a file, only what both state in the same way is compared.
pub(super) fn changes<'a>(
    old: &'a Instruction,
    new: &'a Instruction,
    common: Option<(&'a Layout, &'a Layout)>,
    is_mixed: bool,
) -> Vec<OperandChange<'a>> {
    let native = || Some((&**old.forms.first()?.layout, &**new.forms.first()?.layout));
    let Some((before, after)) = common.or_else(native) else { return Vec::new() };
    if is_mixed {
        return disagreements(before, after);
    }
    let implicit = lost_and_gained([old, new].map(|it| it.implicit.iter().collect()));
    let implicit = implicit.map(|(lost, gained)| OperandChange::Implicit(lost, gained));
    // A form can have an operand and a modifier that are the same field.
    distinct(explicit(before, after).into_iter().chain(implicit).chain(modifiers(before, after)))
}

fn explicit<'a>(old: &'a Layout, new: &'a Layout) -> Vec<OperandChange<'a>> {
    let [was, is] = [old, new].map(operand_names);
    let mut changes = Vec::from_iter((was != is).then(|| OperandChange::List(was.clone(), is)));
    for name in was {
        let named = |layout: &'a Layout| layout.operands.iter().filter(move |operand| operand.name == name);
        let Some((before, after)) = named(old).zip(named(new)).next() else { continue };
        changes.extend(reshaped(before, after).map(|[was, is]| OperandChange::Shape(name, was, is)));
        let accepted = [old, new].map(|layout| distinct(named(layout).flat_map(accepts)));
        changes.extend(lost_and_gained(accepted).map(|(lost, gained)| OperandChange::Accepts(name, lost, gained)));
    }
    changes
}

fn modifiers<'a>(old: &'a Layout, new: &'a Layout) -> impl Iterator<Item = OperandChange<'a>> {
    let names = [old, new].map(|layout| distinct(layout.modifiers.iter().map(|modifier| &*modifier.name)));
    let resized = move |name: &'a str| {
        let number = |layout: &Layout| {
            let modifier = layout.modifiers.iter().find(|modifier| modifier.name == name)?;
            Some(format!("{}{}", sign(modifier.notation.as_ref()?)?, modifier.bits.width()))
        };
        let (was, is) = (number(old)?, number(new)?);
        (was != is).then_some(OperandChange::Shape(name, was, is))
    };
    let kept = names[0].clone().into_iter().filter_map(resized);
    lost_and_gained(names).map(|(lost, gained)| OperandChange::Modifiers(lost, gained)).into_iter().chain(kept)
}

/// Registers that one side has in a field where the other has no operand, or to which they give different lengths.
fn disagreements<'a>(old: &'a Layout, new: &'a Layout) -> Vec<OperandChange<'a>> {
    let counterpart = |operand: &Operand, other: &'a Layout| {
        other.operands.iter().find(|it| !(it.bits().mask() & operand.bits().mask()).is_zero())
    };
    let dwords = |operand: &Operand| match &operand.value {
        Value::Register(register) if !register.may_be_longer => register.dwords.constant(),
        _ => None,
    };
    let resized = |was: &'a Operand| {
        let sizes = [dwords(was)?, dwords(counterpart(was, new)?)?];
        let [before, after] = sizes.map(|dwords| format!("{} bits", dwords * 32));
        (before != after).then_some(OperandChange::Shape(&was.name, before, after))
    };
    let is_in_field = |operand: &&Operand| operand.kind().is_some() && operand.bits().lowest().is_some();
    let has_own =
        |layout: &Layout, other| layout.operands.iter().filter(is_in_field).any(|it| counterpart(it, other).is_none());
    let listed =
        (has_own(old, new) || has_own(new, old)).then(|| OperandChange::List(operand_names(old), operand_names(new)));
    listed.into_iter().chain(old.operands.iter().filter_map(resized)).collect()
}

fn operand_names(layout: &Layout) -> Vec<&str> {
    distinct(layout.operands.iter().map(|operand| &*operand.name))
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
        (Value::Register(old), Value::Register(new)) if old.dwords.mask().is_zero() != new.dwords.mask().is_zero() => {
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
fn accepts(operand: &Operand) -> impl Iterator<Item = Accepted<'_>> {
    let has_halves =
        matches!(&operand.value, Value::Register(register) if matches!(register.half, Half::InCode { .. }));
    let files = operand.kind().into_iter().flat_map(|kind| kind.ranges()).filter_map(|range| match &range.meaning {
        Meaning::File { prefix, .. } => Some(Accepted::Registers(prefix)),
        Meaning::Integers { .. } => Some(Accepted::Constants),
        _ => None,
    });
    files.chain(has_halves.then_some(Accepted::Halves))
}
