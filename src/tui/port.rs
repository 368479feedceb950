//! One instruction, assembled for every architecture under the name that it has there.

use crate::asm::Assembler;
use crate::catalog::{Architecture, Catalog, Target};
use crate::decode::Decoded;
use crate::lineage::counterpart;
use crate::survey::{self, Agreement};
use crate::syntax::TokenKind;

/// An instruction on another processor.
pub enum Ported {
    /// Its bits there.
    Code(Decoded<'static>),
    /// The instruction exists, but not with these operands or modifiers.
    Refused(String),
    Absent,
}

/// `decoded`, which is an instruction of `from`, on every processor.
pub fn everywhere(catalog: &'static Catalog, from: Target, decoded: &Decoded) -> Vec<Agreement<'static, Ported>> {
    let targets = catalog.architectures().iter().flat_map(Architecture::variants);
    survey::group(catalog, targets.map(|to| (to, port(from, decoded, to))), |a, b| match (a, b) {
        (Ported::Code(a), Ported::Code(b)) => a.words == b.words && a.to_string() == b.to_string(),
        (Ported::Refused(a), Ported::Refused(b)) => a == b,
        (Ported::Absent, Ported::Absent) => true,
        _ => false,
    })
}

fn port(from: Target, decoded: &Decoded, to: Target<'static>) -> Ported {
    let (mut halves, mut text) = (decoded.matches(), String::new());
    for token in decoded.tokens() {
        // The suffix is left off, so that the assembler takes whichever form the operands need there.
        text += match token.kind {
            TokenKind::Mnemonic => match halves.next().and_then(|half| counterpart(from, half.instruction, to)) {
                Some(instruction) => &instruction.name,
                None => return Ported::Absent,
            },
            _ => &*token.text,
        };
    }
    let decoder = to.decoder(Some(decoded.wave));
    let encoded = Assembler { isa: decoder.isa, wave: decoder.wave }.line(&text);
    match encoded {
        _ if to.shares_isa(from) => decoder.decode_at(&decoded.bytes(), 0).map_or(Ported::Absent, Ported::Code),
        Ok(encoded) => decoder.decode_at(&encoded.bytes(), 0).map_or(Ported::Absent, Ported::Code),
        Err(error) => Ported::Refused(format!("{}: {error}", text.split(' ').next().unwrap_or_default())),
    }
}
