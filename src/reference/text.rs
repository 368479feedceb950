//! An instruction's text in the colours of its fields.

use crate::decode::Decoded;
use crate::diagram::role_of_bits;
use crate::styled::{Line, Role, Span};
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
            TokenKind::Constant | TokenKind::Modifier => field().unwrap_or(Role::Constant),
        };
        Span::new(token.text, role)
    };
    decoded.tokens().into_iter().map(span).collect()
}
