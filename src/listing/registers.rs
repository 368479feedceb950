//! Which registers an instruction names.

use std::ops::Range;

use crate::bits::{Bits, Words};
use crate::decode::Decoded;
use crate::spec::{Access, Meaning, Operand, Value};

/// Adjacent registers that one operand names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Registers {
    /// Their operand codes, which are the same in every instruction of an architecture.
    pub codes: Range<usize>,
    /// Whether the instruction writes them.
    pub is_written: bool,
    /// The bits that select them: the [`source`](crate::syntax::Token::source) of their token.
    pub source: Words,
}

impl Registers {
    /// Whether the two have a register in common.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.codes.start < other.codes.end && other.codes.start < self.codes.end
    }
}

/// The registers in the text of `decoded`, in order.
pub fn registers(decoded: &Decoded) -> Vec<Registers> {
    let (words, wave) = (&decoded.words, decoded.wave);
    let named = |operand: &Operand, bits: &Bits, code: usize, dwords: u64| {
        let range = operand.kind()?.range(code)?;
        let length = match range.meaning {
            Meaning::File { .. } | Meaning::Pair(_) => dwords.max(1) as usize,
            Meaning::Named { .. } => 1,
            Meaning::Integers { .. } | Meaning::Float(_) | Meaning::Literal(_) => return None,
        };
        let is_written = operand.access != Access::In || operand.written_when.holds(words, wave);
        Some(Registers { codes: code..code + length, is_written, source: bits.mask() })
    };
    let mut all = Vec::new();
    for operand in decoded.matches().flat_map(|half| half.form.layout.operands_in(words, wave)) {
        match &operand.value {
            Value::Register(it) if !it.off.holds(words, wave) => {
                all.extend(named(operand, &it.bits, it.code(words), it.dwords.value(words, wave)));
            }
            Value::List(list) => all.extend(
                list.elements(words, wave)
                    .filter_map(|(bits, dwords)| named(operand, bits, bits.get(words) as usize, dwords)),
            ),
            Value::Register(_) | Value::Immediate { .. } => {}
        }
    }
    all
}
