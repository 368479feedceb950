//! The bit editor's view of an instruction: the order of its bits, the field at each, and changes to them.

use ratatui::layout::Rect;

use crate::bits::{Bit, Bits, Words};
use crate::decode::Decoded;
use crate::diagram::{self, FieldValue};
use crate::reference;
use crate::styled::{Line, Role, Span, wrap};
use crate::tui::Context;

/// The fields, those that the instruction uses first, as the diagram gives them the bits that they share.
fn fields<'a>(decoded: &Decoded<'a>) -> Vec<FieldValue<'a>> {
    let mut fields = diagram::fields(decoded);
    fields.sort_by_key(|field| field.is_idle);
    fields
}

fn field_at<'a>(decoded: &Decoded<'a>, bit: Bit) -> Option<FieldValue<'a>> {
    fields(decoded).into_iter().find(|field| bit.is_set(&field.bits.mask()))
}

/// The bits as the diagram has them: left to right, then down.
pub fn drawn(decoded: &Decoded) -> Vec<Bit> {
    let mut order: Vec<Bit> = (0..decoded.size * 8).map(|index| Bit(index as u8)).collect();
    order.sort_by_key(|bit| bit.0 ^ 31);
    order
}

/// The bit that is drawn `by` places after `bit`.
pub fn along(decoded: &Decoded, bit: Bit, by: isize) -> Option<Bit> {
    let order = drawn(decoded);
    order.get(order.iter().position(|&it| it == bit)?.checked_add_signed(by)?).copied()
}

/// The lowest bit of the field that is drawn `by` places after that of `bit`.
pub fn by_field(decoded: &Decoded, bit: Bit, by: isize) -> Option<Bit> {
    let (fields, order) = (fields(decoded), drawn(decoded));
    let owner = |bit: &Bit| fields.iter().position(|field| bit.is_set(&field.bits.mask()));
    let runs: Vec<_> = order.chunk_by(|a, b| owner(a) == owner(b)).collect();
    runs.get(runs.iter().position(|run| run.contains(&bit))?.checked_add_signed(by)?)?.last().copied()
}

pub fn flipped(decoded: &Decoded, bit: Bit) -> Option<Words> {
    added(Bits::range(bit.0.into(), 1)?, 1, decoded)
}

/// `decoded` with `by` added to the field at `bit`. A reserved bit is a field of its own.
pub fn stepped(decoded: &Decoded, bit: Bit, by: i64) -> Option<Words> {
    field_at(decoded, bit).map_or_else(|| flipped(decoded, bit), |field| added(field.bits, by, decoded))
}

/// `decoded` with `by` added to `bits`, which wrap around.
fn added(bits: Bits, by: i64, decoded: &Decoded) -> Option<Words> {
    // A field whose low bits are not stored moves by the least amount that is.
    let stored = bits.get(&!Words::default()) ^ bits.get(&Words::default());
    let value = bits.get(&decoded.words).wrapping_add_signed(by.checked_shl(stored.trailing_zeros())?);
    Some(bits.place(value & bits.max())?.apply(decoded.words))
}

/// What the field at `bit` is for, in as many whole sentences as fit in `area`.
pub fn legend(decoded: &Decoded, bit: Bit, area: Rect, context: &Context) -> Vec<Line> {
    let Some((encoding, name)) = decoded.encoding.zip(field_at(decoded, bit).map(|it| it.name)) else {
        return Vec::new();
    };
    let Some(field) = encoding.fields.iter().find(|field| &*field.name == name) else { return Vec::new() };
    let text = reference::describe_field(context.target, field, encoding);
    let lay_out = |end: usize| {
        let line = vec![Span::new(format!("{name}  "), diagram::role(name)), Span::new(&text[..end], Role::Plain)];
        wrap(line, usize::from(area.width).max(1), 2)
    };
    let ends = text.match_indices(". ").map(|(stop, _)| stop + 1).chain([text.len()]);
    ends.map(lay_out)
        .reduce(|short, long| if long.len() <= area.height.into() { long } else { short })
        .unwrap_or_default()
}

pub fn about(decoded: &Decoded, bit: Bit) -> String {
    match field_at(decoded, bit) {
        Some(FieldValue { name, value, meaning, .. }) => {
            let meaning = if meaning.is_empty() { meaning } else { format!(": {meaning}") };
            format!("bit {} · {name} = {value} ({value:#x}){meaning}", bit.0)
        }
        None => format!("bit {} · reserved", bit.0),
    }
}
