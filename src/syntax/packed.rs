//! Immediates with fields of their own: wait counters, `hwreg(...)`, `sendmsg(...)` and the like.

use super::{Cursor, Mismatch, Reason, Sink};
use crate::bits::{Pattern, Words};
use crate::spec::{Number, Packed, PackedPart, PackedStyle, Sign, Wave};

/// No part of an immediate depends on the wave size.
const ANY_WAVE: Wave = Wave::Wave64;

fn words_of(value: u64) -> Words {
    Words([value as u32, 0, 0, 0, 0])
}

impl PackedPart {
    fn print(&self, words: &Words, sink: &mut impl Sink) {
        self.notation.print(self.bits.get(words), self.bits.width(), sink);
    }

    fn is_default(&self, words: &Words) -> bool {
        self.default == Some(self.bits.get(words))
    }
}

impl Packed {
    /// The parts that apply to the immediate in the first dword of `words`.
    pub fn parts_in<'a>(&'a self, words: &Words) -> impl Iterator<Item = &'a PackedPart> + Clone {
        self.parts.iter().filter(move |part| part.when.holds(words, ANY_WAVE))
    }

    /// The parts, with the alternatives for one position together.
    fn positions(&self) -> impl Iterator<Item = &[PackedPart]> {
        self.parts.chunk_by(|one, next| one.bits == next.bits && one.name == next.name)
    }

    /// Whether the parts that apply have spellings, and say all that there is to say.
    fn is_spelt(&self, words: &Words) -> bool {
        self.positions().all(|position| match position.iter().find(|part| part.when.holds(words, ANY_WAVE)) {
            Some(part) => {
                part.notation.admits(part.bits.get(words))
                    || self.style != PackedStyle::Positional && part.is_default(words)
            }
            None => position[0].is_default(words),
        })
    }

    pub(super) fn print(&self, value: u64, width: u32, sink: &mut impl Sink) {
        let words = &words_of(value);
        let is_spelt = self.is_spelt(words);
        if let Some(number) = &self.otherwise {
            let has_strays = !self.fields.iter().fold(*words, |left, field| left & !field.bits.mask()).is_zero();
            let is_blank =
                value == 0 && self.style == PackedStyle::Named && self.parts.iter().all(|part| part.is_default(words));
            if has_strays || is_blank || !is_spelt && self.style != PackedStyle::Positional {
                return number.print(value, width, sink);
            }
        }
        sink.text(&self.open);
        match self.style {
            PackedStyle::Named => {
                let shows_all = self.parts.iter().all(|part| part.is_default(words));
                self.join(self.parts.iter().filter(|part| shows_all || !part.is_default(words)), sink, |part, sink| {
                    sink.text(&part.name);
                    sink.text("(");
                    part.print(words, sink);
                    sink.text(")");
                });
            }
            PackedStyle::Positional if is_spelt => {
                self.join(self.parts_in(words), sink, |part, sink| part.print(words, sink))
            }
            PackedStyle::Positional => {
                let parts = self.positions().map(|position| &position[0]);
                self.join(parts, sink, |part, sink| sink.decimal(part.bits.get(words) as i64));
            }
            PackedStyle::Set => {
                let shown = self.parts_in(words).filter(|part| !part.is_default(words));
                // LLVM treats `a|b|c` as an expression, and brackets it from the left.
                let brackets = if self.separator == "|" { shown.clone().count().saturating_sub(2) } else { 0 };
                (0..brackets).for_each(|_| sink.text("("));
                self.join(shown.enumerate(), sink, |(index, part), sink| {
                    part.print(words, sink);
                    sink.text(if (1..=brackets).contains(&index) { ")" } else { "" });
                });
            }
        }
        sink.text(&self.close);
    }

    fn join<T, S: Sink>(&self, items: impl Iterator<Item = T>, sink: &mut S, print: impl Fn(T, &mut S)) {
        for (index, item) in items.enumerate() {
            if index > 0 {
                sink.text(&self.separator);
            }
            print(item, sink);
        }
    }

    pub(super) fn parse(&self, width: u32, cursor: &mut Cursor) -> Result<u64, Mismatch<'_>> {
        let start = *cursor;
        self.parse_parts(cursor).or_else(|mismatch| {
            *cursor = start;
            let is_number =
                !self.needs_parts && cursor.peek().is_some_and(|first| first.is_ascii_digit() || first == b'-');
            if is_number { Number { sign: Sign::Either, ..Number::HEX }.parse(width, cursor) } else { Err(mismatch) }
        })
    }

    fn parse_parts(&self, cursor: &mut Cursor) -> Result<u64, Mismatch<'_>> {
        cursor.expect(&self.open)?;
        let mut given = Pattern::default();
        let mut positions = self.positions();
        let mut is_over = !self.close.is_empty() && { *cursor }.eat(&self.close);
        while !is_over {
            let unset = |part: &&PackedPart| (part.bits.mask() & given.mask).is_zero();
            let start = *cursor;
            let (part, value) = match self.style {
                PackedStyle::Named => self.named(cursor)?,
                PackedStyle::Positional => {
                    let position = positions.next().ok_or(cursor.mismatch(Reason::Text(&self.close)))?;
                    let applies = |part: &&PackedPart| position.len() == 1 || part.when.holds(&given.value, ANY_WAVE);
                    self.any_of(position.iter().filter(applies), cursor).or_else(|mismatch| {
                        let is_numbered = matches!(position[0].notation, crate::spec::Notation::Number(_));
                        let number =
                            Number::DECIMAL.parse(position[0].bits.width(), cursor).ok().filter(|_| !is_numbered);
                        number.map(|value| (&position[0], value)).ok_or(mismatch)
                    })?
                }
                PackedStyle::Set => {
                    while self.separator == "|" && cursor.eat("(") {}
                    let found = self.any_of(self.parts.iter().filter(unset), cursor)?;
                    _ = self.separator == "|" && cursor.eat(")");
                    found
                }
            };
            let placed = part.bits.place(value).filter(|_| unset(&part)).and_then(|placed| given.and(placed));
            given = placed.ok_or(start.mismatch(Reason::Broken("this part is given twice")))?;
            is_over = match self.style {
                PackedStyle::Named => {
                    !["&", ",", "|"].iter().any(|separator| cursor.eat(separator)) && cursor.peek().is_none()
                }
                _ => !cursor.eat(self.separator.trim()),
            };
        }
        let mut words = given.value;
        for part in self.parts.iter().filter(|part| (part.bits.mask() & given.mask).is_zero()) {
            let default = part.default.and_then(|value| part.bits.place(value));
            words = default.ok_or(cursor.mismatch(Reason::Missing(&part.name)))?.apply(words);
        }
        cursor.expect(&self.close).map(|()| words.0[0].into())
    }

    /// Takes `name(value)`.
    fn named(&self, cursor: &mut Cursor) -> Result<(&PackedPart, u64), Mismatch<'_>> {
        let part =
            self.parts.iter().find(|part| cursor.eat_call(&part.name)).ok_or(cursor.mismatch(Reason::Part(self)))?;
        let value = part.notation.parse(part.bits.width(), cursor)?;
        cursor.expect(")").map(|()| (part, value))
    }

    /// Takes a value of the first of `parts` that fits.
    fn any_of<'s>(
        &'s self,
        parts: impl Iterator<Item = &'s PackedPart>,
        cursor: &mut Cursor,
    ) -> Result<(&'s PackedPart, u64), Mismatch<'s>> {
        let mut first_failure = None;
        for part in parts {
            let mut ahead = *cursor;
            match part.notation.parse(part.bits.width(), &mut ahead) {
                Ok(value) => {
                    *cursor = ahead;
                    return Ok((part, value));
                }
                Err(mismatch) => _ = first_failure.get_or_insert(mismatch),
            }
        }
        Err(first_failure.unwrap_or(cursor.mismatch(Reason::Text(&self.close))))
    }
}
