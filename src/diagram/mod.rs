//! Bitfield diagrams: a row for each dword, the most significant bit on the left.
//!
//! ```text
//! ┌─31─┬30───────25┬24───────────17┬16────────────9┬8───────────────0┐
//! │VOP2│    OP     │     VDST      │     VSRC1     │      SRC0       │
//! │ 0  │0 0 0 0 0 1│0 0 0 0 0 0 0 1│0 0 0 0 0 0 1 1│1 0 0 0 0 0 0 1 0│
//! │    │ v_add_f32 │      v1       │      v3       │       v2        │
//! └────┴───────────┴───────────────┴───────────────┴─────────────────┘
//! ```
//!
//! A [`Diagram`] says what is in the picture, and [`Diagram::draw`] lays it out for a width.

mod colour;
mod draw;
mod fields;
mod rows;

pub use colour::{role, role_of_bits};
pub use draw::Drawing;
pub use fields::{FieldValue, fields};
pub(crate) use fields::{LITERAL, place};

use crate::bits::{Bits, MAX_WORDS, Words};
use crate::decode::{Decoded, Problem};
use crate::spec::{DataFormat, Encoding, Field, Form, Notation, Value};
use crate::styled::{Link, Role, Span, Topic, wrap};
use crate::syntax::swizzle_modes;

/// Some bits, divided into fields.
#[derive(Clone, Debug, Default)]
pub struct Diagram {
    length: u32,
    /// Where they overlap, the earlier is drawn.
    slots: Vec<Slot>,
    /// The values of the bits, and how many of the bits have one.
    filling: Option<(Words, u32)>,
    marks: Vec<Mark>,
}

/// A field as a diagram shows it.
#[derive(Clone, Debug)]
struct Slot {
    label: Label,
    bits: Bits,
    role: Role,
    meaning: String,
}

/// What a slot is called.
#[derive(Clone, Debug, PartialEq)]
enum Label {
    Name(String),
    /// A name, and the value that the whole field has.
    Fixed(String, String),
    /// The bits that identify an encoding.
    Digits(String),
}

/// Bits that are pointed out by a symbol under them.
#[derive(Clone, Debug)]
struct Mark {
    bits: Words,
    symbol: char,
    legend: Span,
}

impl Slot {
    fn empty(field: &Field) -> Self {
        Self {
            label: Label::Name(field.name.to_string()),
            bits: field.bits,
            role: role(&field.name),
            meaning: String::new(),
        }
    }

    fn filled(field: FieldValue) -> Self {
        // Under its field's name, a modifier need not repeat it.
        let value = field.meaning.split_once(':').filter(|(name, _)| name.eq_ignore_ascii_case(field.name));
        let meaning = if field.is_idle { "" } else { value.map_or(&*field.meaning, |(_, value)| value) }.to_owned();
        Self { label: Label::Name(field.name.to_owned()), bits: field.bits, role: role(field.name), meaning }
    }
}

impl Diagram {
    fn new(length: u32, slots: impl IntoIterator<Item = Slot>) -> Self {
        Self { length: length.min(MAX_WORDS as u32 * 32), slots: slots.into_iter().collect(), ..Self::default() }
    }

    /// An encoding's fields, with the bits that identify it.
    pub fn of_encoding(encoding: &Encoding) -> Self {
        let slot = |field: &Field| {
            let mut slot = Slot::empty(field);
            if field.bits.width() > 0 && (field.bits.mask() & !encoding.identity.mask).is_zero() {
                let digits = format!("{:01$b}", field.bits.get(&encoding.identity.value), field.bits.width() as usize);
                slot.label = if field.name == fields::ENCODING {
                    Label::Digits(digits)
                } else {
                    Label::Fixed(field.name.to_string(), digits)
                };
            }
            slot
        };
        Self::new(encoding.dwords as u32 * 32, encoding.fields.iter().map(slot))
    }

    /// A form's encoding with its opcode filled in. The fields that it does not use are faint.
    pub fn of_form(form: &Form) -> Self {
        let layout = &form.layout;
        let mut diagram = Self::of_encoding(&layout.encoding);
        let used = layout.used_bits();
        for slot in &mut diagram.slots {
            if slot.bits == *layout.opcode_bits() {
                if let Label::Name(name) = &mut slot.label {
                    slot.label = Label::Fixed(std::mem::take(name), format!("{:#04x}", form.opcode));
                }
            } else if (slot.bits.mask() & used).is_zero() {
                slot.role = Role::Faint;
            }
        }
        diagram.slots.sort_by_key(|slot| slot.role == Role::Faint);
        diagram
    }

    /// The parts of one element of a data format.
    pub fn of_format(format: &DataFormat) -> Self {
        Self::of_fields(&format.fields, format.element_bits)
    }

    /// Any fields in a value of `length` bits, such as those of a packed immediate.
    pub fn of_fields(fields: &[Field], length: u32) -> Self {
        Self::new(length, fields.iter().map(Slot::empty))
    }

    /// A packed immediate of `length` bits, filled with `value`, unless the notation gives it no parts.
    pub fn of_immediate(notation: &Notation, length: u32, value: u64) -> Option<Self> {
        let words = Words::from_bytes(&value.to_le_bytes());
        let slots: Vec<_> = match notation {
            Notation::Packed(packed) => fields::packed_fields(packed, &words).into_iter().map(Slot::filled).collect(),
            Notation::Swizzle { rotates } => {
                let mode = swizzle_modes(*rotates).find(|mode| mode.values.contains(&value))?;
                let meaning = |index, field: &Field| {
                    if index == 0 { mode.name.to_owned() } else { field.bits.get(&words).to_string() }
                };
                mode.fields()
                    .iter()
                    .enumerate()
                    .map(|(index, it)| Slot { meaning: meaning(index, it), ..Slot::empty(it) })
                    .collect()
            }
            _ => return None,
        };
        Some(Self { filling: Some((words, length)), ..Self::new(length, slots) })
    }

    /// An instruction with its bits and their meanings. A field at fault and stray bits are marked.
    pub fn of_decoded(decoded: &Decoded) -> Self {
        let present = decoded.size as u32 * 8;
        let missing = if let Some(Problem::Truncated { missing }) = decoded.problem { missing as u32 * 8 } else { 0 };
        let mut fields = fields(decoded);
        fields.sort_by_key(|field| field.is_idle);
        let mut diagram = Self::new(present + missing, fields.into_iter().map(Slot::filled));
        if let Some(slot) = diagram.slots.iter_mut().find(|slot| slot.label == Label::Name(fields::ENCODING.to_owned()))
        {
            slot.label = Label::Name(std::mem::take(&mut slot.meaning));
        }
        // What is left to type is drawn empty.
        let own = decoded.encoding.map_or(&[][..], |encoding| &encoding.fields);
        diagram.slots.extend(own.iter().filter(|_| missing > 0).map(Slot::empty));
        let name = if decoded.encoding.is_some() { LITERAL } else { "no encoding" };
        let rest = decoded.encoding.map_or(0, |encoding| encoding.dwords as u32 * 32);
        let rest = Bits::range(rest, diagram.length.saturating_sub(rest));
        diagram.slots.extend(rest.map(|bits| Slot::empty(&Field::new(name, bits))));
        diagram.filling = Some((decoded.words, present));
        diagram.marked(decoded.guilty_bits(), '^', Span::new("at fault", Role::Bad)).marked(
            decoded.stray_bits(),
            '!',
            Span::new("stray bit", Role::Notice),
        )
    }

    /// The same diagram with `symbol` under `bits`, in the role of `legend`, which says what it means.
    pub fn marked(mut self, bits: Words, symbol: char, legend: Span) -> Self {
        self.marks.extend((!bits.is_zero()).then_some(Mark { bits, symbol, legend }));
        self
    }
}

/// The diagram of an instruction, and under it those of its packed immediates.
pub fn explain(decoded: &Decoded, width: usize) -> Drawing {
    let mut drawing = Diagram::of_decoded(decoded).draw(width);
    for half in decoded.matches() {
        let layout = &half.form.layout;
        let operands = layout.operands_in(&decoded.words, decoded.wave).filter_map(|operand| match &operand.value {
            Value::Immediate { bits, notation } => Some((&operand.name, bits, notation)),
            _ => None,
        });
        let modifiers = layout.modifiers_in(&decoded.words, decoded.wave);
        let modifiers = modifiers.filter_map(|it| Some((&it.name, &it.bits, it.notation.as_ref()?)));
        for (name, bits, notation) in operands.chain(modifiers) {
            let value = bits.get(&decoded.words);
            let Some((page, diagram)) = notation.name().zip(Diagram::of_immediate(notation, bits.width(), value))
            else {
                continue;
            };
            let title = vec![
                Span::new(format!("{name} {value:#x} as "), Role::Faint),
                Span::new(page, Role::Code).linked(Link::Page(Topic::Immediate(page.to_owned()))),
            ];
            drawing.lines.extend(wrap(title, width, 0));
            drawing.lines.extend(diagram.draw(width).lines);
        }
    }
    drawing
}
