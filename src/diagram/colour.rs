//! Which colour a field has. It follows from the name, so it is the same in every encoding and on every page.

use super::fields::ENCODING;
use crate::bits::Words;
use crate::spec::{Encoding, Field};
use crate::styled::{FIELD_COLOURS, Role};

/// Fields that play the same part in different encodings share a colour, and no other field has it.
const OPERANDS: [&[&str]; 6] = [
    &["VDST", "VDSTX", "SDATA", "TARGET", "TGT"],
    &["SRC0", "SSRC0", "VSRC0", "SRCX0", "SBASE", "ADDR", "VADDR"],
    &["SRC1", "SSRC1", "VSRC1", "VSRCX1", "DATA", "DATA0", "VDATA", "VSRC"],
    &["SRC2", "VSRC2", "SRCY0", "DATA1", "SRSRC", "RSRC", "SADDR"],
    &["SDST", "VDSTY", "VSRC3", "SSAMP", "SAMP", "SOFFSET"],
    &["SIMM16", "OFFSET", "IOFFSET", "OFFSET0", "OFFSET1", "VSRCY1", "LITERAL"],
];

/// The role of everything that belongs to the field with this name.
pub fn role(field: &str) -> Role {
    let others = FIELD_COLOURS - OPERANDS.len() as u8;
    // `SRC0_NEG` goes with `SRC0`, and `VADDR3` with `VADDR`.
    let stem = field.split('_').next().unwrap_or(field);
    let listed = |name| OPERANDS.iter().position(|names| names.contains(&name));
    match listed(stem).or_else(|| listed(stem.trim_end_matches(|last: char| last.is_ascii_digit()))) {
        Some(index) => Role::Field(index as u8),
        None if matches!(field, "OP" | "OPX" | "OPY") => Role::Mnemonic,
        None if field == ENCODING => Role::Plain,
        None => Role::Field(OPERANDS.len() as u8 + field.bytes().fold(0, u8::wrapping_add) % others),
    }
}

/// The role of the field of `encoding` that has most of `bits`.
pub fn role_of_bits(encoding: &Encoding, bits: Words) -> Option<Role> {
    let shared = |field: &&Field| (field.bits.mask() & bits).0.iter().map(|word| word.count_ones()).sum::<u32>();
    encoding.fields.iter().filter(|field| shared(field) > 0).max_by_key(shared).map(|field| role(&field.name))
}
