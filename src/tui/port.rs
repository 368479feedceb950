//! One instruction, assembled for other processors under the name that it has there.

use crate::asm::Assembler;
use crate::catalog::{Architecture, Catalog, Target};
use crate::decode::Decoded;
use crate::lineage::counterpart;
use crate::styled::{Role, Span};
use crate::survey::{self, Agreement};
use crate::syntax::TokenKind;

/// An instruction on another processor.
pub enum Ported {
    /// Its bits there.
    Code(Decoded<'static>),
    /// The instruction exists under this name, but not with these operands or modifiers, for this reason.
    Refused(String, String),
    Absent,
}

/// What an instruction needs, to assemble for another processor.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// Other instructions in its place.
    Replace,
    /// Other operands or modifiers, for this reason.
    Rewrite(String),
    /// Only this name.
    Rename(&'static str),
}

impl Change {
    /// What to write after the instruction.
    pub fn remark(&self, to: Target) -> Span {
        match self {
            Self::Replace => Span::new(format!("  ✗ not on {}", to.processor.name), Role::Bad),
            Self::Rewrite(reason) => Span::new(format!("  ! {reason}"), Role::Notice),
            Self::Rename(name) => Span::new(format!("  → {name}"), Role::Code),
        }
    }
}

/// What `decoded` needs on `to`, if it is an instruction of `from` and needs anything.
pub fn change(from: Target, decoded: &Decoded, to: Target<'static>) -> Option<Change> {
    match port(from, decoded.problem.is_none().then_some(decoded)?, to) {
        Ported::Absent => Some(Change::Replace),
        Ported::Refused(_, reason) => Some(Change::Rewrite(reason)),
        Ported::Code(code) => {
            let names = code.matches().zip(decoded.matches()).map(|(new, old)| (&*new.instruction.name, old));
            names.filter(|(new, old)| *new != &*old.instruction.name).map(|(new, _)| Change::Rename(new)).next()
        }
    }
}

/// `decoded`, which is an instruction of `from`, on every processor.
pub fn everywhere(catalog: &'static Catalog, from: Target, decoded: &Decoded) -> Vec<Agreement<'static, Ported>> {
    let targets = catalog.architectures().iter().flat_map(Architecture::variants);
    survey::group(catalog, targets.map(|to| (to, port(from, decoded, to))), |a, b| match (a, b) {
        (Ported::Code(a), Ported::Code(b)) => a.words == b.words && a.to_string() == b.to_string(),
        (Ported::Refused(a, why), Ported::Refused(b, reason)) => (a, why) == (b, reason),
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
    let encoded = Assembler::from(decoder).line(&text);
    match encoded {
        _ if to.shares_isa(from) => decoder.decode_at(&decoded.bytes(), 0).map_or(Ported::Absent, Ported::Code),
        Ok(encoded) => decoder.decode_at(&encoded.bytes(), 0).map_or(Ported::Absent, Ported::Code),
        Err(error) => Ported::Refused(text.split(' ').next().unwrap_or_default().to_owned(), error.to_string()),
    }
}
