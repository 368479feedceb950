//! Modifiers: `glc`, `offset:16`, `op_sel:[0,1]`, `mul:2`.

use super::{Cursor, Mismatch, Sink};
use crate::spec::Modifier;

impl Modifier {
    /// Whether a listing shows it when it has this value.
    #[inline]
    pub fn is_shown(&self, value: u64) -> bool {
        self.always_shown || self.default != Some(value)
    }

    /// Writes it with this value.
    pub fn print(&self, value: u64, sink: &mut impl Sink) {
        if !self.is_bare {
            sink.text(&self.name);
        }
        if let Some(notation) = &self.notation {
            if !self.is_bare {
                sink.text(":");
            }
            notation.print(value, self.bits.width(), sink);
        }
    }

    /// Takes the modifier and gives its value, or nothing if something else comes next.
    pub(crate) fn parse(&self, cursor: &mut Cursor) -> Option<Result<u64, Mismatch<'_>>> {
        let Some(notation) = &self.notation else {
            let negated = |cursor: &mut Cursor| (cursor.eat("no") && cursor.eat_word(&self.name)).then_some(Ok(0));
            return if cursor.eat_word(&self.name) { Some(Ok(1)) } else { cursor.attempt(negated) };
        };
        if self.is_bare {
            let start = cursor.at();
            Some(notation.parse(self.bits.width(), cursor))
                .filter(|result| !result.is_err_and(|mismatch| mismatch.at == start))
        } else {
            cursor.attempt(|cursor| (cursor.eat(&self.name) && cursor.eat(":")).then_some(()))?;
            Some(notation.parse(self.bits.width(), cursor))
        }
    }
}
