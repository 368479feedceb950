//! An instruction's text, and a form's syntax, in the colours of their fields.

use std::ops::Range;

use super::spans::{faint, link, plain};
use crate::bits::{Bits, Words};
use crate::decode::Decoded;
use crate::diagram::{LITERAL, role, role_of_bits};
use crate::lists::{firsts, grouped};
use crate::spec::{Form, Instruction, Layout, Modifier, Notation, Operand, Part, Wave};
use crate::styled::{Line, Role, Span, Topic};
use crate::syntax::{Token, TokenKind};

/// The instruction's text, each operand and modifier in the colour of its field.
pub fn styled(decoded: &Decoded) -> Line {
    let span = |token: Token| {
        let field = || decoded.encoding.and_then(|encoding| role_of_bits(encoding, token.source));
        let role = match token.kind {
            TokenKind::Punctuation => Role::Plain,
            _ if decoded.problem.is_some() => Role::Bad,
            TokenKind::Mnemonic => Role::Mnemonic,
            TokenKind::Register => field().unwrap_or(Role::Register),
            TokenKind::Constant if token.source.is_zero() => role(LITERAL),
            TokenKind::Constant | TokenKind::Modifier => field().unwrap_or(Role::Constant),
        };
        Span::new(token.text, role)
    };
    decoded.tokens().into_iter().map(span).collect()
}

/// How a form is written, with names for its operands: `v_add_f32_e64 vdst, src0, src1 [clamp] [omod]`.
/// Brackets hold what may be absent, and a bar separates alternatives.
pub fn syntax(instruction: &Instruction, form: &Form) -> Line {
    let layout = &*form.layout;
    let suffix = if layout.shows_suffix { &*layout.suffix } else { "" };
    let mut line = Vec::from_iter((layout.part == Part::Second).then(|| faint("… :: ")));
    line.push(Span::new(format!("{}{suffix}", instruction.name), Role::Mnemonic));
    let mut separator = " ";
    for position in positions(layout) {
        let is_optional = samples(position).any(|words| !is_present(position, &words));
        line.push(plain(separator));
        line.extend(is_optional.then(|| faint("[")));
        for (index, (name, operands)) in grouped(position.iter().map(|it| (&it.name, it))).into_iter().enumerate() {
            line.extend((index > 0).then(|| faint("|")));
            line.push(Span::new(&**name, role_in(layout, operands[0].bits())));
        }
        line.extend(is_optional.then(|| faint("]")));
        separator = if position[0].comma { ", " } else { " " };
    }
    for modifier in modifiers(layout) {
        let is_optional = modifier.default.is_some();
        line.push(plain(" "));
        line.extend(is_optional.then(|| faint("[")));
        line.push(modifier_link(layout, modifier));
        line.extend(is_optional.then(|| faint("]")));
    }
    line.extend((layout.part == Part::First).then(|| faint(" :: …")));
    line
}

/// The operands, with the alternatives for one position together: those with one name, and those that never meet.
fn positions(layout: &Layout) -> Vec<&[Operand]> {
    let mut positions: Vec<Range<usize>> = Vec::new();
    for named in layout.operands.chunk_by(|one, next| one.name == next.name) {
        let start = positions.last().map_or(0, |last| last.end);
        let end = start + named.len();
        let is_apart = |last: &&mut Range<usize>| {
            let earlier = &layout.operands[Range::clone(last)];
            samples(&layout.operands[last.start..end])
                .all(|words| !(is_present(earlier, &words) && is_present(named, &words)))
        };
        match positions.last_mut().filter(is_apart) {
            Some(last) => last.end = end,
            None => positions.push(start..end),
        }
    }
    positions.into_iter().map(|range| &layout.operands[range]).collect()
}

/// Bits that try the operands' conditions both ways.
fn samples(operands: &[Operand]) -> impl Iterator<Item = Words> {
    let demands = operands.iter().flat_map(|operand| [true, false].map(|outcome| operand.when.requires(outcome)));
    demands.flat_map(|demand| [Words::default(), !Words::default()].map(|words| demand.apply(words)))
}

fn is_present(operands: &[Operand], words: &Words) -> bool {
    operands.iter().any(|operand| operand.when.holds(words, Wave::Wave64))
}

/// A layout's modifiers, each name once.
pub(super) fn modifiers(layout: &Layout) -> impl Iterator<Item = &Modifier> {
    firsts(layout.modifiers.iter().map(|it| (&it.name, &**it)))
}

/// A modifier as a syntax line has it: `glc`, `offset:N`, `op_sel:…`.
pub(super) fn modifier_link(layout: &Layout, modifier: &Modifier) -> Span {
    let mut span = link(Topic::Modifier(modifier.name.to_string()), role_in(layout, &modifier.bits));
    span.text += match &modifier.notation {
        Some(_) if modifier.is_bare => "",
        Some(Notation::Number(_) | Notation::Branch) => ":N",
        Some(_) => ":…",
        None => "",
    };
    span
}

/// The role of the field that holds `bits`, if any does.
pub(super) fn role_in(layout: &Layout, bits: &Bits) -> Role {
    role_of_bits(&layout.encoding, bits.mask()).unwrap_or(Role::Register)
}
