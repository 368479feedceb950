//! What each field of a decoded instruction means.

use crate::bits::{Bit, Bits, Words};
use crate::decode::{Decoded, Matched, Problem};
use crate::spec::{
    Encoding, Field, Half, Meaning, Notation, Operand, Packed, PackedPart, PackedStyle, Register, VECTORS, Value,
};

/// The name of the dwords that follow an instruction.
pub(crate) const LITERAL: &str = "LITERAL";
/// The name of the field that tells the encodings apart.
pub(super) const ENCODING: &str = "ENCODING";

/// One field of a decoded instruction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldValue<'a> {
    /// AMD's name.
    pub name: &'a str,
    /// Where it is.
    pub bits: Bits,
    /// What it holds.
    pub value: u64,
    /// What that means here, such as `v1`, `glc`, `off` or `unused`. Empty if the instruction is unknown.
    pub meaning: String,
    /// Whether the instruction's text shows nothing of it, because it is unused or at its default.
    pub is_idle: bool,
}

/// What some bits say.
struct Reading {
    mask: Words,
    text: String,
    is_idle: bool,
}

#[derive(Default)]
struct Readings(Vec<Reading>);

/// The fields of an instruction in the order of its diagram: dword by dword, the most significant first.
/// Bytes that do not decode have as many as can be told.
pub fn fields<'a>(decoded: &Decoded<'a>) -> Vec<FieldValue<'a>> {
    let Some(encoding) = decoded.encoding else { return Vec::new() };
    let readings = Readings::of(decoded, encoding);
    let unread = if decoded.problem.is_none() { "unused" } else { "" };
    let own = encoding.fields.iter().map(|field| (&*field.name, field.bits));
    let present = Words::first(decoded.size / 4);
    let mut fields: Vec<_> = own
        .chain(decoded.literal().map(|bits| (LITERAL, bits)))
        .filter(|(_, bits)| (bits.mask() & !present).is_zero())
        .map(|(name, bits)| readings.field(name, bits, &decoded.words, unread))
        .collect();
    fields.sort_by_key(|field| place(&field.bits));
    fields
}

/// Sorts fields as a diagram has them.
pub(crate) fn place(bits: &Bits) -> impl Ord + use<> {
    bits.lowest().map(|Bit(low)| (low / 32, 31 - low % 32))
}

/// The fields of a packed immediate that is the first dword of `words`.
pub(super) fn packed_fields<'a>(packed: &'a Packed, words: &Words) -> Vec<FieldValue<'a>> {
    let mut readings = Readings::default();
    let is_number = |part: &PackedPart| matches!(part.notation, Notation::Number(_));
    // A number that the text leaves out still has its effect.
    let unwritten = packed.parts.iter().filter(|part| is_number(part) && part.default == Some(part.bits.get(words)));
    for part in packed.parts_in(words).chain(unwritten) {
        let value = part.bits.get(words);
        let mut text = String::new();
        part.notation.print(value, part.bits.width(), &mut text);
        // A named number that is all ones when left out is an upper bound.
        if packed.style == PackedStyle::Named && is_number(part) && part.default == Some(part.bits.max()) {
            text = if value == part.bits.max() { "no limit".to_owned() } else { format!("≤ {text}") };
        }
        readings.add(part.bits.mask(), text);
    }
    let field = |field: &'a Field| readings.field(&field.name, field.bits, words, "unused");
    packed.fields.iter().map(field).collect()
}

impl Readings {
    fn of(decoded: &Decoded, encoding: &Encoding) -> Self {
        let mut readings = Self(Vec::with_capacity(16));
        readings.add(encoding.identity.mask, encoding.family());
        if let Some(extension) = encoding.extension() {
            readings.add(encoding.when.mask(), extension);
        }
        for half in [decoded.first, decoded.second].into_iter().flatten() {
            readings.instruction(decoded, half);
        }
        let guilty = decoded.guilty_bits();
        if !guilty.is_zero() {
            let verdict = if let Some(Problem::Opcode(_)) = decoded.problem { "unassigned" } else { "invalid" };
            readings.0.retain(|reading| (reading.mask & guilty).is_zero());
            readings.add(guilty, verdict);
        }
        readings
    }

    fn add(&mut self, mask: Words, text: impl Into<String>) {
        self.0.push(Reading { mask, text: text.into(), is_idle: false });
    }

    fn add_idle(&mut self, mask: Words, text: impl Into<String>) {
        self.0.push(Reading { mask, text: text.into(), is_idle: true });
    }

    fn instruction(&mut self, decoded: &Decoded, Matched { instruction, form }: Matched) {
        let (layout, words) = (&form.layout, &decoded.words);
        self.add(layout.opcode_bits().mask(), &*instruction.name);
        for operand in layout.operands_in(words, decoded.wave) {
            self.operand(decoded, operand);
        }
        for modifier in layout.modifiers_in(words, decoded.wave) {
            let (mask, value) = (modifier.bits.mask(), modifier.bits.get(words));
            let mut text = String::new();
            if modifier.is_shown(value) || modifier.notation.as_ref().is_some_and(|it| it.admits(value)) {
                modifier.print(value, &mut text);
            }
            match modifier.is_shown(value) {
                true => self.add(mask, text),
                false if text.is_empty() => self.add_idle(mask, "off"),
                false => self.add_idle(mask, text),
            }
        }
        // A bit that no modifier names may still turn an operand on.
        let named = self.0.iter().fold(Words::default(), |mask, reading| mask | reading.mask);
        for operand in layout.operands_in(words, decoded.wave) {
            if let Value::Register(Register { off, bits, .. }) = &operand.value {
                let switch = off.mask() & !named & !bits.mask();
                match off.holds(words, decoded.wave) {
                    _ if switch.is_zero() => {}
                    true => self.add_idle(switch, "off"),
                    false => self.add(switch, &*operand.name),
                }
            }
        }
        let conditions = layout.operands.iter().fold(layout.when.mask(), |mask, operand| mask | operand.when.mask());
        self.add_idle(conditions, "selects this form");
    }

    fn operand(&mut self, decoded: &Decoded, operand: &Operand) {
        let words = &decoded.words;
        let mut text = String::new();
        match &operand.value {
            Value::List(list) => {
                for (bits, dwords) in list.elements(words, decoded.wave) {
                    list.kind.print(bits.get(words) as usize, dwords as usize, &operand.format, &mut text);
                    self.add(bits.mask(), std::mem::take(&mut text));
                }
            }
            Value::Immediate { bits, .. } => {
                decoded.print_operand(operand, &mut text);
                self.add(bits.mask(), text);
            }
            Value::Register(register) => {
                decoded.print_operand(operand, &mut text);
                let meaning = register.kind.range(register.code(words)).map(|range| &range.meaning);
                if let Some(Meaning::Literal(_)) = meaning {
                    let value = std::mem::replace(&mut text, "literal".to_owned());
                    self.add(decoded.literal().map(|bits| bits.mask()).unwrap_or_default(), value);
                }
                self.flags(&operand.name, register, words);
                let (home, all) = (register.bits.home(), register.bits.mask());
                self.add(home, text);
                if home != all {
                    self.add_idle(all & !home, format!("part of {}", operand.name));
                }
            }
        }
    }

    /// The single bits that change how a register operand is read.
    fn flags(&mut self, name: &str, register: &Register, words: &Words) {
        let is_vector = register.code(words) >= VECTORS;
        let half = if let Half::Bit(bit) = register.half { Some(bit) } else { None };
        let flags = [
            (register.neg, "-", ""),
            (register.abs, "|", "|"),
            (register.sext, "sext(", ")"),
            (register.acc.filter(|_| is_vector), "acc ", ""),
            (half, "", ".h"),
        ];
        for (bit, before, after) in flags {
            match bit {
                Some(bit) if bit.is_set(words) => self.add(bit.mask(), [before, name, after].concat()),
                Some(bit) => self.add_idle(bit.mask(), "off"),
                None => {}
            }
        }
    }

    fn field<'a>(&self, name: &'a str, bits: Bits, words: &Words, unread: &str) -> FieldValue<'a> {
        let mask = bits.mask();
        let here = || self.0.iter().filter(|reading| !(reading.mask & mask).is_zero());
        let mut meaning = String::new();
        for (index, reading) in here().enumerate().filter(|(_, reading)| !reading.is_idle) {
            if !here().take(index).any(|earlier| earlier.text == reading.text) {
                meaning += if meaning.is_empty() { "" } else { " " };
                meaning += &reading.text;
            }
        }
        let is_idle = meaning.is_empty();
        if is_idle {
            meaning += here().next().map_or(unread, |reading| &reading.text);
        }
        FieldValue { name, bits, value: bits.get(words), meaning, is_idle }
    }
}
