//! Why bytes do not decode.

use super::Decoded;
use crate::bits::{Bits, Words};
use crate::spec::{Meaning, Modifier, Operand, Value};

/// The code that calls for a 32-bit literal wherever one is allowed.
const LITERAL: usize = 255;

/// Why bytes do not decode. [`Decoded::error`] puts it into words.
#[derive(Clone, Copy, Debug)]
pub enum Problem<'a> {
    /// The first dword belongs to no encoding.
    Encoding,
    /// No instruction has the opcode in these bits.
    Opcode(&'a Bits),
    /// The opcode is assigned, but none of the instruction's forms has the other fields as they are.
    NoSuchForm,
    /// A field holds a value that it cannot take.
    Invalid(Culprit<'a>),
    /// The input ends inside the instruction.
    Truncated {
        /// How many more bytes it needs, at least.
        missing: usize,
    },
    /// The bytes are the end of an instruction that starts before the input does.
    Fragment,
    /// The bytes lie among instructions, but are known to be none.
    Data,
}

/// What holds an invalid value.
#[derive(Clone, Copy, Debug)]
pub enum Culprit<'a> {
    /// An operand.
    Operand(&'a Operand),
    /// A modifier.
    Modifier(&'a Modifier),
}

impl Decoded<'_> {
    /// The bits at fault; none if the bytes decode or are only incomplete.
    pub fn guilty_bits(&self) -> Words {
        match self.problem {
            Some(Problem::Encoding) => {
                self.encoding.map(|it| self.words & it.identity.mask ^ it.identity.value).unwrap_or_default()
            }
            Some(Problem::Opcode(bits)) => bits.mask(),
            Some(Problem::NoSuchForm) => self.first.map(|first| first.form.layout.when.mask()).unwrap_or_default(),
            Some(Problem::Invalid(Culprit::Operand(operand))) => operand.bits().mask(),
            Some(Problem::Invalid(Culprit::Modifier(modifier))) => modifier.bits.mask(),
            Some(Problem::Truncated { .. } | Problem::Fragment | Problem::Data) | None => Words::default(),
        }
    }

    /// Why the bytes do not decode, if they do not.
    pub fn error(&self) -> Option<String> {
        let encoding = self.encoding.map_or("", |encoding| encoding.family());
        let name = self.first.map_or(encoding, |first| &first.instruction.name);
        Some(match self.problem? {
            Problem::Encoding => {
                match self.encoding.zip(self.guilty_bits().ones().next()).and_then(|(it, bit)| it.field_at(bit)) {
                    Some(field) => format!("no encoding has {} {}", field.name, field.bits.get(&self.words)),
                    None => format!("no encoding starts with the bits {:09b}", self.words.0[0] >> 23),
                }
            }
            Problem::Opcode(bits) => {
                let opcode = bits.get(&self.words);
                let half = if self.first.is_some() { "second " } else { "" };
                format!("{encoding} has no {half}opcode {opcode} ({opcode:#x})")
            }
            Problem::NoSuchForm => match (self.encoding, self.first.map(|first| &first.form.layout)) {
                (Some(seen), Some(layout)) if seen.base.is_none() && layout.when.constant().is_none() => {
                    format!("{name} needs {}", layout.when)
                }
                (seen, _) => format!("{name} has no {} form", seen.map_or(encoding, |seen| &seen.name)),
            },
            Problem::Invalid(Culprit::Operand(operand)) => self.operand_error(operand),
            Problem::Invalid(Culprit::Modifier(modifier)) => {
                format!("{name}: {:#x} is not a value of {}", modifier.bits.get(&self.words), modifier.name)
            }
            Problem::Truncated { missing } => {
                let bytes = if missing == 1 { "byte" } else { "bytes" };
                let what = if encoding.is_empty() { "dword".to_owned() } else { format!("{encoding} instruction") };
                format!("{missing} more {bytes} needed to complete the {what}")
            }
            Problem::Fragment => "the end of an instruction that starts earlier".to_owned(),
            Problem::Data => "data, not an instruction".to_owned(),
        })
    }

    fn operand_error(&self, operand: &Operand) -> String {
        let owns = |half: &super::Matched| half.form.layout.operands.iter().any(|other| std::ptr::eq(other, operand));
        let Some(owner) = self.second.filter(owns).or(self.first) else { return String::new() };
        let (name, role) = (&owner.instruction.name, &operand.name);
        let variant = self
            .encoding
            .filter(|encoding| encoding.base.is_some() && encoding.name != owner.form.layout.encoding.name);
        if let Some(variant) = variant {
            return format!("{name} has no {} form", variant.name);
        }
        let register = match &operand.value {
            Value::Register(register) => register,
            Value::List(_) => return format!("{name}: {role} runs past the last register"),
            Value::Immediate { bits, .. } => {
                return format!("{name}: {} is not a value of {role}", bits.get(&self.words));
            }
        };
        let (code, dwords) = (register.code(&self.words), register.dwords.value(&self.words, self.wave));
        match register.kind.range(code) {
            Some(range) if matches!(range.meaning, Meaning::Literal(_)) => {
                format!("{name}: one instruction cannot have both a 32-bit and a 64-bit literal")
            }
            Some(range) => {
                let mut start = String::new();
                register.kind.print(code, 1, &operand.format, &mut start);
                let limit = if matches!(range.meaning, Meaning::File { .. }) {
                    " without passing the last register"
                } else {
                    ""
                };
                format!("{name}: {role} is {dwords} dwords, which cannot start at {start}{limit}")
            }
            None if code == LITERAL => {
                format!("{name}: {role} asks for a literal, and {} takes none here", owner.form.layout.encoding.name)
            }
            None => format!(
                "{name}: {role} cannot take operand code {code} ({code:#x}); it takes {}",
                register.kind.summary()
            ),
        }
    }
}
