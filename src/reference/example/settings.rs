//! The numbers in an example, and which values to try for each.

use crate::bits::{Bits, Words, low_bits};
use crate::lists::distinct;
use crate::spec::{Expr, Layout, Modifier, Notation, Number, Numeric, Operand, Register, Value};

/// A modifier, an immediate or another field that holds a number.
pub(super) struct Setting<'f> {
    pub bits: Bits,
    pub when: &'f Expr,
    /// The values to try.
    pub values: Vec<u64>,
}

pub(super) fn register(operand: &Operand) -> Option<&Register> {
    if let Value::Register(register) = &operand.value { Some(register) } else { None }
}

pub(super) fn settings(layout: &Layout) -> Vec<Setting<'_>> {
    let union = |masks: &mut dyn Iterator<Item = Words>| masks.fold(Words::default(), |all, mask| all | mask);
    let registers = || layout.operands.iter().filter_map(register);
    let sizes = union(&mut registers().map(|it| it.dwords.mask()));
    let modifiers =
        layout.modifiers.iter().map(|it| Setting { bits: it.bits, when: &it.when, values: modifier_values(it, sizes) });
    let immediates = layout.operands.iter().filter_map(|operand| {
        let Value::Immediate { bits, notation } = &operand.value else { return None };
        let values = match bits.width() {
            _ if operand.when.mask() == bits.mask() => vec![0],
            32.. => vec![constant(operand)],
            width => telling(notation, width),
        };
        Some(Setting { bits: *bits, when: &operand.when, values })
    });
    // Fields that the text does not name, but that select the form or turn operands on.
    let conditions =
        layout.operands.iter().map(|it| &it.when).chain(registers().map(|it| &it.off)).chain([&layout.when]);
    let named = layout.operands.iter().map(Operand::bits).chain(layout.modifiers.iter().map(|it| &it.bits));
    let switches = union(&mut conditions.map(Expr::mask)) & !union(&mut named.map(Bits::mask)) & !layout.fixed.mask;
    let switches =
        layout.encoding.fields.iter().filter(|field| !(field.bits.mask() & switches).is_zero()).map(|field| {
            let values =
                [field.bits.get(&layout.defaults), field.bits.max()].into_iter().chain(0..=field.bits.max().min(3));
            Setting { bits: field.bits, when: &Expr::Number(1), values: distinct(values) }
        });
    switches.chain(modifiers).chain(immediates).collect()
}

/// `sizes` are the bits that operands' lengths depend on.
fn modifier_values(modifier: &Modifier, sizes: Words) -> Vec<u64> {
    let (width, all) = (modifier.bits.width(), modifier.bits.max());
    let first = match (&modifier.notation, modifier.default) {
        // A mask of components means something only with a bit set.
        (Some(Notation::Number(number)), _) if *number == Number::HEX && !(modifier.bits.mask() & sizes).is_zero() => {
            vec![all]
        }
        (Some(Notation::Number(number)), Some(0)) if *number == Number::HEX => vec![1],
        (Some(notation @ Notation::Swizzle { .. }), _) | (Some(notation), None) => telling(notation, width),
        (_, default) => vec![default.unwrap_or(0)],
    };
    let is_valid = |value: &u64| modifier.notation.as_ref().is_none_or(|notation| notation.admits(*value));
    distinct(first.into_iter().chain((0..=all.min(7)).filter(is_valid)))
}

/// Values that show how a notation is written, the best first. There is at least one.
fn telling(notation: &Notation, width: u32) -> Vec<u64> {
    let best = match notation {
        Notation::Number(_) | Notation::Branch => Some(4.min(low_bits(width))),
        // Each lane and its neighbour change places.
        Notation::Lanes(each) => {
            Some((0..width / each).map(|lane| (u64::from(lane ^ 1) & low_bits(*each)) << (lane * each)).sum())
        }
        Notation::Table(table) => {
            let row = table.rows.iter().find(|row| matches!(row.index, Some(Notation::Number(_))));
            row.or(table.rows.first()).map(|row| *row.values.start())
        }
        Notation::Packed(packed) => {
            let defaults = packed.parts.iter().filter_map(|part| part.bits.place(part.default?));
            let words = defaults.fold(Words::default(), |words, default| default.apply(words));
            packed.parts.first().and_then(|part| {
                let is_telling = |value: &u64| part.default != Some(*value) && part.notation.admits(*value);
                let value = (0..=part.bits.max().min(u8::MAX.into())).find(is_telling)?;
                Some(part.bits.place(value)?.apply(words).0[0].into())
            })
        }
        Notation::Swizzle { .. } => crate::syntax::swizzle_modes(false).next().map(|mode| mode.example),
    };
    distinct(best.into_iter().chain([0, 1]))
}

/// A constant that has no inline code: 10 in a float format.
pub(super) fn constant(operand: &Operand) -> u64 {
    match (operand.format.numeric, operand.format.element_bits) {
        (Numeric::Integer, _) => 0x1234,
        (Numeric::BrainFloat, _) => half::bf16::from_f32(10.0).to_bits().into(),
        (_, 16) => half::f16::from_f32(10.0).to_bits().into(),
        (_, 64) if operand.bits().width() > 32 => 10f64.to_bits(),
        (_, 64) => 10f64.to_bits() >> 32,
        _ => 10f32.to_bits().into(),
    }
}
