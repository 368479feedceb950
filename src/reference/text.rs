//! An instruction's text, and a form's syntax, in the colours of their fields.

use super::sheet::{faint, grouped, link, plain};
use crate::bits::Bits;
use crate::decode::Decoded;
use crate::diagram::{LITERAL, role, role_of_bits};
use crate::spec::{Form, Instruction, Layout, Modifier, Notation, Part};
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
    // Operands with one name, or in one field, are alternatives for one position.
    let positions = layout.operands.chunk_by(|one, next| {
        one.name == next.name
            || one.bits() == next.bits() && one.when.constant().is_none() && next.when.constant().is_none()
    });
    for position in positions {
        let is_optional = position.len() == 1 && position[0].when.constant().is_none();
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

/// A layout's modifiers, each name once.
pub(super) fn modifiers(layout: &Layout) -> impl Iterator<Item = &Modifier> {
    grouped(layout.modifiers.iter().map(|it| (&it.name, &**it))).into_iter().map(|(_, same)| same[0])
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
