//! Constants in source operands: inline where a code exists for the value, else a literal after the instruction.

use half::{bf16, f16};

use super::cursor::Numeral;
use super::{Cursor, Mismatch, Reason, Sink};
use crate::bits::{low_bits, sign_extend};
use crate::spec::{DataFormat, FloatConstant, Meaning, Numeric, OperandKind};

/// The dwords that follow an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Literal {
    pub value: u64,
    pub dwords: usize,
}

/// How an operand reads its constants.
#[derive(Clone, Copy)]
pub(super) struct Constants<'s> {
    pub kind: &'s OperandKind,
    pub format: &'s DataFormat,
}

impl<'s> Constants<'s> {
    /// The bits of a constant that count.
    fn width(self) -> u32 {
        match (self.format.element_bits, self.format.bits()) {
            // An operand that can be nothing but a literal shows the whole dword.
            (_, 16) if !self.kind.is_only_literal() => 16,
            (64, _) => 64,
            _ => 32,
        }
    }

    /// A 32-bit literal is the top half of a double.
    fn is_double(self) -> bool {
        self.width() == 64 && self.format.numeric == Numeric::Float
    }

    fn float_bits(self, constant: &FloatConstant) -> u64 {
        match (self.format.numeric, self.format.element_bits) {
            (_, 64) => constant.double,
            (Numeric::Float, 16) => constant.half,
            (Numeric::BrainFloat, _) => constant.brain,
            (Numeric::RepeatedHalf, _) => constant.half << 16 | constant.half,
            _ => constant.single,
        }
    }

    /// The code of the inline constant with these bits.
    fn inline_code(self, bits: u64) -> Option<usize> {
        // A 16-bit integer operand gets the same 32 bits as any other.
        let width = if self.format.numeric == Numeric::Integer { self.width().max(32) } else { self.width() };
        let (bits, integer) = (bits & low_bits(width), sign_extend(bits, width));
        self.kind.ranges().iter().find_map(|range| match &range.meaning {
            Meaning::Integers { first, step } => {
                let code =
                    range.codes.start().checked_add_signed(integer.checked_sub(*first)?.checked_mul(*step)? as isize)?;
                range.codes.contains(&code).then_some(code)
            }
            Meaning::Float(constant) => (self.float_bits(constant) == bits).then(|| *range.codes.start()),
            _ => None,
        })
    }

    /// The code that calls for a literal of `dwords`, where the text did or did not ask for one with `lit(...)`.
    fn literal_code(self, dwords: usize, is_requested: bool) -> Option<usize> {
        let mut ranges = self.kind.ranges().iter().filter(|range| is_requested || !range.on_request);
        ranges.find(|range| range.meaning == Meaning::Literal(dwords)).map(|range| *range.codes.start())
    }

    /// Whether the literal must be marked `lit(...)`, because an assembler would encode the bare number more compactly.
    pub fn is_marked(self, literal: Literal) -> bool {
        let is_inline = self.inline_code(literal.value).is_some();
        match literal.dwords {
            1 => is_inline || self.is_double() && self.inline_code(literal.value << 32).is_some(),
            _ if self.width() < 64 || self.literal_code(2, false).is_none() => true,
            _ => {
                let has_short_form =
                    self.is_double() && literal.value as u32 == 0 && self.literal_code(1, false).is_some();
                is_inline || literal.value >> 32 == 0 || has_short_form
            }
        }
    }

    pub fn print(self, literal: Literal, sink: &mut impl Sink) {
        if self.is_marked(literal) {
            sink.text(if literal.dwords == 1 { "lit(" } else { "lit64(" });
            sink.hex(literal.value);
            sink.text(")");
        } else if self.is_double() && literal.dwords == 2 && literal.value as u32 == 0 {
            sink.hex(literal.value >> 32);
        } else {
            sink.hex(literal.value & low_bits(self.width()));
        }
    }

    /// Takes a constant and gives its code, or nothing if something else comes next.
    pub fn parse(self, cursor: &mut Cursor) -> Option<Result<(usize, Option<Literal>), Mismatch<'s>>> {
        let start = *cursor;
        let forced =
            [("lit", 1), ("lit64", 2)].into_iter().find(|(name, _)| cursor.eat_call(name)).map(|(_, dwords)| dwords);
        let Some(numeral) = cursor.numeral() else {
            return forced.map(|_| Err(cursor.mismatch(Reason::Described("a number"))));
        };
        if let (Some(_), Err(mismatch)) = (forced, forced.map_or(Ok(()), |_| cursor.expect(")"))) {
            return Some(Err(mismatch));
        }
        Some(self.encode(numeral, forced).map_err(|reason| start.mismatch(reason)))
    }

    fn encode(self, numeral: Numeral, forced: Option<usize>) -> Result<(usize, Option<Literal>), Reason<'s>> {
        let unfit = Reason::Unrepresentable(self.format);
        let bits = self.bits(numeral, forced).ok_or(unfit)?;
        // A small integer given for a double is the literal as encoded, so the top half.
        let is_top_half =
            self.is_double() && matches!(numeral, Numeral::Integer(value) if fits(value, 32)) && forced != Some(2);
        let wide = if is_top_half { bits << 32 } else { bits };
        if let (None, Some(code)) = (forced, self.inline_code(bits).or_else(|| self.inline_code(wide))) {
            return Ok((code, None));
        }
        let short = match (self.width(), numeral) {
            (64, _) if self.is_double() => (wide as u32 == 0).then_some(wide >> 32),
            (64, Numeral::Float(_)) => None,
            // Whether the hardware extends the sign depends on the instruction, so a long literal is safer.
            (64, Numeral::Integer(value)) if forced.is_none() && self.literal_code(2, false).is_some() => {
                i32::try_from(value).ok().and_then(|value| u64::try_from(value).ok())
            }
            (64, Numeral::Integer(value)) => fits(value, 32).then_some(bits & low_bits(32)),
            (16, Numeral::Float(value)) if self.format.numeric == Numeric::Integer => {
                Some(f16::from_f64(value).to_bits().into())
            }
            _ => Some(bits & low_bits(32)),
        };
        let suits = self.width() == 64 && (self.is_double() || matches!(numeral, Numeral::Integer(_)));
        let long = (suits || forced.is_some()).then_some(wide);
        let choices =
            [(short, 1), (long, 2)].into_iter().filter(|&(_, dwords)| forced.is_none_or(|forced| forced == dwords));
        let mut literals = choices.filter_map(|(value, dwords)| {
            Some((self.literal_code(dwords, forced.is_some())?, Some(Literal { value: value?, dwords })))
        });
        literals.next().ok_or(if self.literal_code(1, true).is_some() { unfit } else { Reason::Kind(self.kind) })
    }

    /// The number in the operand's format, if it fits. A float may round, but not overflow or vanish.
    fn bits(self, numeral: Numeral, forced: Option<usize>) -> Option<u64> {
        let value = match numeral {
            Numeral::Integer(value) => {
                let literal_width = forced.unwrap_or(0) as u32 * 32;
                return fits(value, self.width().max(literal_width)).then_some(value as u64);
            }
            Numeral::Float(value) => value,
        };
        let (half, brain, single) = (f16::from_f64(value), bf16::from_f64(value), value as f32);
        let (bits, rounded) = match (self.format.numeric, self.format.element_bits) {
            (_, 64) => (value.to_bits(), value),
            (Numeric::Float, 16) | (Numeric::RepeatedHalf, _) => (half.to_bits().into(), half.to_f64()),
            (Numeric::BrainFloat, _) => (brain.to_bits().into(), brain.to_f64()),
            _ => (single.to_bits().into(), single.into()),
        };
        // An inline float is asked for by its spelling, even where its bits are not the nearest ones.
        let inline = self.kind.ranges().iter().find_map(|range| match &range.meaning {
            Meaning::Float(constant) if self.width() < 64 && constant.single == u64::from(single.to_bits()) => {
                Some(constant)
            }
            _ => None,
        });
        inline
            .map(|constant| self.float_bits(constant))
            .or((rounded.is_finite() && (rounded != 0.0 || value == 0.0)).then_some(bits))
    }
}

/// Whether `value` is a signed or unsigned number of `width` bits.
fn fits(value: i128, width: u32) -> bool {
    (-(1 << (width - 1))..1 << width).contains(&value)
}
