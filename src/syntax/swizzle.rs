//! The lane patterns of `ds_swizzle_b32`.
//!
//! With bit 15 clear, a lane reads lane `(lane & and | or) ^ xor` of its group of 32, from three 5-bit masks.
//! The other modes have their own top bits.

use super::notation::within;
use super::{Cursor, Mismatch, Reason, Sink};
use crate::bits::Bits;
use crate::spec::Field;

const QUAD_PERM: u64 = 0x8000;
const ROTATE: u64 = 0xc000;
const FFT: u64 = 0xe000;
const LANES: u64 = 31;

/// One of the ways in which the top bits divide the rest.
pub(crate) struct Mode {
    pub name: &'static str,
    pub values: std::ops::RangeInclusive<u64>,
    /// A value that shows how it is written.
    pub example: u64,
    /// Each field's name, lowest bit and width.
    fields: &'static [(&'static str, u32, u32)],
}

impl Mode {
    pub fn fields(&self) -> Vec<Field> {
        self.fields.iter().filter_map(|&(name, low, width)| Some(Field::new(name, Bits::range(low, width)?))).collect()
    }
}

/// The modes, with or without those that came with rotation.
pub(crate) fn modes(rotates: bool) -> impl Iterator<Item = Mode> {
    let mode = |name, values, example, fields| Mode { name, values, example, fields };
    let lanes = &[("MODE", 8, 8), ("LANE3", 6, 2), ("LANE2", 4, 2), ("LANE1", 2, 2), ("LANE0", 0, 2)][..];
    let all = [
        mode(
            "BITMASK_PERM",
            0..=QUAD_PERM - 1,
            masks(LANES, 0, 1),
            &[("MODE", 15, 1), ("XOR", 10, 5), ("OR", 5, 5), ("AND", 0, 5)][..],
        ),
        mode("QUAD_PERM", QUAD_PERM..=0x80ff, QUAD_PERM | 0x1b, lanes),
        mode(
            "ROTATE",
            ROTATE..=FFT - 1,
            ROTATE | masks(0, 1, 0),
            &[("MODE", 13, 3), ("RIGHT", 10, 1), ("AMOUNT", 5, 5), ("MASK", 0, 5)],
        ),
        mode("FFT", FFT..=0xffff, FFT, &[("MODE", 13, 3), ("MASK", 0, 5)]),
    ];
    all.into_iter().take(if rotates { 4 } else { 2 })
}

fn masks(and: u64, or: u64, xor: u64) -> u64 {
    and | or << 5 | xor << 10
}

pub(super) fn print(value: u64, rotates: bool, sink: &mut impl Sink) {
    let (and, or, xor) = (value & LANES, value >> 5 & LANES, value >> 10 & LANES);
    let group = LANES - and + 1;
    let only_xor = and == LANES && or == 0;
    let (mode, arguments): (_, &[u64]) = match value {
        FFT.. if rotates => ("FFT", &[and]),
        ROTATE.. if rotates => ("ROTATE", &[xor & 1, or]),
        QUAD_PERM..=0x80ff => ("QUAD_PERM", &[value & 3, value >> 2 & 3, value >> 4 & 3, value >> 6 & 3]),
        0x8100.. => return sink.decimal(value as i64),
        _ if only_xor && xor.is_power_of_two() => ("SWAP", &[xor]),
        _ if only_xor && xor > 0 && (xor + 1).is_power_of_two() => ("REVERSE", &[xor + 1]),
        _ if group > 1 && group.is_power_of_two() && or < group && xor == 0 => ("BROADCAST", &[group, or]),
        _ => {
            sink.text("swizzle(BITMASK_PERM,\"");
            let (of_zero, of_one) = (or ^ xor, (and | or) ^ xor);
            for bit in (0..5).rev() {
                sink.text(["0", "p", "i", "1"][((of_zero >> bit & 1) * 2 + (of_one >> bit & 1)) as usize]);
            }
            return sink.text("\")");
        }
    };
    sink.text("swizzle(");
    sink.text(mode);
    for &argument in arguments {
        sink.text(",");
        sink.decimal(argument as i64);
    }
    sink.text(")");
}

pub(super) fn parse(rotates: bool, cursor: &mut Cursor) -> Result<u64, Mismatch<'static>> {
    if !cursor.eat_call("swizzle") {
        return within(0, 0xffff, cursor);
    }
    let argument = |cursor: &mut Cursor, least, most| cursor.expect(",").and_then(|()| within(least, most, cursor));
    let power = |cursor: &mut Cursor, least, most| {
        let failure = cursor.mismatch(Reason::Described("a power of two"));
        argument(cursor, least, most).and_then(|size| if size.is_power_of_two() { Ok(size) } else { Err(failure) })
    };
    let unknown = cursor
        .mismatch(Reason::Described("a swizzle mode, such as QUAD_PERM, BITMASK_PERM, BROADCAST, SWAP or REVERSE"));
    let value = match cursor.word().to_ascii_uppercase().as_str() {
        "FFT" if rotates => FFT | argument(cursor, 0, LANES)?,
        "ROTATE" if rotates => ROTATE | argument(cursor, 0, 1)? << 10 | argument(cursor, 0, LANES)? << 5,
        "QUAD_PERM" => (0..4).try_fold(QUAD_PERM, |value, lane| Ok(value | argument(cursor, 0, 3)? << (lane * 2)))?,
        "SWAP" => masks(LANES, 0, power(cursor, 1, 16)?),
        "REVERSE" => masks(LANES, 0, power(cursor, 2, 32)? - 1),
        "BROADCAST" => {
            let group = power(cursor, 2, 32)?;
            masks(LANES + 1 - group, argument(cursor, 0, group - 1)?, 0)
        }
        "BITMASK_PERM" => {
            cursor.expect(",")?;
            cursor.expect("\"")?;
            let failure = cursor.mismatch(Reason::Described("five of 0, 1, p and i"));
            let letters = Some(cursor.word()).filter(|letters| letters.len() == 5).ok_or(failure)?;
            let value = letters.bytes().try_fold(0, |value, letter| match letter.to_ascii_lowercase() {
                b'0' => Ok(value << 1),
                b'1' => Ok(value << 1 | masks(0, 1, 0)),
                b'p' => Ok(value << 1 | masks(1, 0, 0)),
                b'i' => Ok(value << 1 | masks(1, 0, 1)),
                _ => Err(failure),
            })?;
            cursor.expect("\"")?;
            value
        }
        _ => return Err(unknown),
    };
    cursor.expect(")").map(|()| value)
}
