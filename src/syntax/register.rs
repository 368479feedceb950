//! Register operands with their source modifiers: `-|v1.h|`, `s[4:7]`, `vcc_lo`, `sext(v2)`, `0.5`.

use std::iter;

use super::constant::Constants;
use super::{Cursor, Literal, Mismatch, Reason, Sink, TokenKind};
use crate::bits::{Bit, Pattern, Words};
use crate::spec::{CodeRange, DataFormat, Half, Meaning, OperandKind, Register, RegisterList, VECTORS, Wave};

/// A register operand as the text gives it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Written {
    pub bits: Pattern,
    /// How many registers it names; none for a constant, which suits any length.
    pub dwords: Option<u64>,
    pub literal: Option<Literal>,
}

impl CodeRange {
    /// The registers or constants in a word or two.
    pub fn summary(&self) -> String {
        let count = self.codes.end() - self.codes.start();
        match &self.meaning {
            Meaning::File { prefix, .. } => format!("{prefix}0-{prefix}{count}"),
            Meaning::Pair(name) | Meaning::Named { name, .. } => name.to_string(),
            Meaning::Integers { first, step } => format!("{first} to {}", first + step * count as i64),
            Meaning::Float(constant) => constant.text.to_string(),
            Meaning::Literal(dwords) => format!("{}-bit literal", dwords * 32),
        }
    }

    /// Takes one of these registers, and gives its code and length.
    #[inline]
    fn parse(&self, cursor: &mut Cursor) -> Option<(usize, Option<usize>)> {
        let first = *self.codes.start();
        let alias = self.alias.as_deref();
        match &self.meaning {
            Meaning::File { prefix, .. } => {
                alias.into_iter().chain([&**prefix]).find(|prefix| cursor.eat(prefix))?;
                if !cursor.eat("[") {
                    return Some((first.checked_add(cursor.index()?)?, Some(1)));
                }
                let from = cursor.index()?;
                let to = if cursor.eat(":") { cursor.index()? } else { from };
                cursor.eat("]").then_some((first.checked_add(from)?, Some(to.checked_sub(from)?.saturating_add(1))))
            }
            Meaning::Pair(name) if cursor.eat_word(name) => Some((first, Some(2))),
            Meaning::Pair(name) if cursor.eat(name) => {
                ["_lo", "_hi"].iter().position(|half| cursor.eat_word(half)).map(|half| (first + half, Some(1)))
            }
            Meaning::Named { name, dwords } => iter::once(&**name)
                .chain(alias)
                .any(|name| cursor.eat_word(name))
                .then_some((first, (*dwords == 1).then_some(1))),
            _ => None,
        }
    }
}

impl OperandKind {
    /// What it takes, in one line.
    pub fn summary(&self) -> String {
        let class = |range: &CodeRange| match &range.meaning {
            Meaning::File { prefix, .. } if prefix.len() == 1 => range.summary(),
            Meaning::Integers { .. } | Meaning::Float(_) => "inline constant".to_owned(),
            Meaning::Literal(_) => "literal".to_owned(),
            _ if self.ranges().len() > 3 => "special register".to_owned(),
            _ => range.summary(),
        };
        let mut classes = Vec::new();
        for class in self.ranges().iter().map(|range| class(range)) {
            if !classes.contains(&class) {
                classes.push(class);
            }
        }
        classes.join(", ")
    }

    /// What [`print`](Self::print) writes, for an operand whose elements are or are not 64 bits.
    #[inline(never)]
    pub(super) fn spell(&self, code: usize, dwords: usize, is_double: bool, sink: &mut impl Sink) {
        let Some(range) = self.range(code) else { return sink.decimal(code as i64) };
        let index = code - range.codes.start();
        match &range.meaning {
            Meaning::File { prefix, .. } if dwords <= 1 => {
                sink.text(prefix);
                sink.decimal(index as i64);
            }
            Meaning::File { prefix, .. } => {
                // Scalar registers are addressed in aligned groups, so the low bits of the number have no effect.
                let index = if code < VECTORS { index - index % range.alignment(dwords) } else { index };
                sink.text(prefix);
                sink.text("[");
                sink.decimal(index as i64);
                sink.text(":");
                sink.decimal((index + dwords - 1) as i64);
                sink.text("]");
            }
            Meaning::Pair(name) => {
                sink.text(name);
                sink.text(if dwords > 1 {
                    ""
                } else if index == 0 {
                    "_lo"
                } else {
                    "_hi"
                });
            }
            Meaning::Named { name, .. } => sink.text(name),
            Meaning::Integers { first, step } => sink.decimal(first + step * index as i64),
            Meaning::Float(constant) if is_double => sink.text(&constant.double_text),
            Meaning::Float(constant) => sink.text(&constant.text),
            Meaning::Literal(_) => sink.text("literal"),
        }
    }

    /// Takes a register, and gives its code and length.
    fn parse(&self, cursor: &mut Cursor) -> Result<(usize, Option<u64>), Mismatch<'_>> {
        let start = *cursor;
        for range in self.ranges() {
            let Some((code, dwords)) = cursor.attempt(|cursor| range.parse(cursor)) else { continue };
            let length = dwords.unwrap_or(1);
            return if length > range.room(code).into() {
                Err(start.mismatch(Reason::Kind(self)))
            } else if (code - range.codes.start()) % range.alignment(length) != 0 {
                Err(start.mismatch(Reason::Alignment(range.alignment(length))))
            } else {
                Ok((code, dwords.map(|dwords| dwords as u64)))
            };
        }
        Err(start.mismatch(Reason::Kind(self)))
    }
}

impl Register {
    /// Writes the operand in `words`, whose literal, if it has one, starts at dword `literal_at`.
    #[inline]
    pub(crate) fn print(
        &self,
        format: &DataFormat,
        words: &Words,
        wave: Wave,
        literal_at: usize,
        sink: &mut impl Sink,
    ) {
        let is_set = |bit: Option<Bit>| bit.is_some_and(|bit| bit.is_set(words));
        let is_bare = !(self.half.is_printed() || is_set(self.neg) || is_set(self.abs) || is_set(self.sext));
        let code = self.code(words);
        match self.kind.spelling(code, self.dwords.value(words, wave) as usize) {
            Some((cell, length)) if is_bare && !self.off.holds(words, wave) => {
                sink.begin(self.token_kind(code), Some(&self.bits));
                sink.padded(cell, length);
            }
            _ => self.print_any(format, words, wave, literal_at, sink),
        }
    }

    #[inline]
    fn token_kind(&self, code: usize) -> TokenKind {
        if self.kind.is_constant(code) { TokenKind::Constant } else { TokenKind::Register }
    }

    /// Writes the operand, even if it is more than a bare register or inline constant.
    #[inline(never)]
    fn print_any(&self, format: &DataFormat, words: &Words, wave: Wave, literal_at: usize, sink: &mut impl Sink) {
        if self.off.holds(words, wave) {
            sink.begin(TokenKind::Register, Some(&self.bits));
            return sink.text("off");
        }
        let code = self.code(words);
        let constants = Constants { kind: &self.kind, format };
        let literal = self.kind.admits(code, 1).filter(|&dwords| dwords > 0).map(|dwords| {
            let tail = words.0.iter().skip(literal_at).take(dwords).rev();
            Literal { value: tail.fold(0, |value, &word| value << 32 | u64::from(word)), dwords }
        });
        let is_constant = self.kind.is_constant(code);
        let is_set = |bit: Option<Bit>| bit.is_some_and(|bit| bit.is_set(words));
        let (open, close) = match (is_set(self.neg), is_set(self.abs)) {
            (true, true) => ("-|", "|"),
            (false, true) => ("|", "|"),
            // `-1` would read as another constant.
            (true, false) if is_constant && !literal.is_some_and(|literal| constants.is_marked(literal)) => {
                ("neg(", ")")
            }
            (true, false) => ("-", ""),
            (false, false) if is_set(self.sext) => ("sext(", ")"),
            (false, false) => ("", ""),
        };
        sink.begin(self.token_kind(code), Some(&self.bits));
        if !open.is_empty() {
            sink.text(open);
        }
        match literal {
            Some(literal) => constants.print(literal, sink),
            None => self.kind.print(code, self.dwords.value(words, wave) as usize, format, sink),
        }
        match self.half {
            _ if !self.half.is_printed() || code < VECTORS => {}
            _ if self.is_high(words) => sink.text(".h"),
            Half::InCode { marks_low: false } => {}
            _ => sink.text(".l"),
        }
        if !close.is_empty() {
            sink.text(close);
        }
    }

    pub(crate) fn parse<'s>(&'s self, format: &'s DataFormat, cursor: &mut Cursor) -> Result<Written, Mismatch<'s>> {
        let start = *cursor;
        // Nearly every operand is a numbered register, which can skip the search for anything else.
        let is_numbered = matches!(cursor.rest().as_bytes(), [b'a'..=b'z', b'0'..=b'9' | b'[', ..]);
        let [neg, abs, sext] = if is_numbered { [None; 3] } else { source_modifiers(cursor) };

        let at_value = *cursor;
        let constant = if is_numbered { None } else { Constants { kind: &self.kind, format }.parse(cursor) };
        let (code, dwords, literal) = match constant {
            Some(constant) => constant.map(|(code, literal)| (code, None, literal))?,
            None => self.kind.parse(cursor).map(|(code, dwords)| (code, dwords, None))?,
        };
        let high = [".l", ".h"].iter().position(|half| cursor.eat_word(half)).map(|half| half == 1);
        let unreachable = Reason::Broken("this form cannot encode that register, or half of it, here");
        let mut bits = self.place(code, high).ok_or(at_value.mismatch(unreachable))?;

        for (close, bit) in [(sext, self.sext), (abs, self.abs), (neg, self.neg)] {
            let Some(close) = close else { continue };
            let mask =
                bit.ok_or(start.mismatch(Reason::Broken("this operand does not take that source modifier")))?.mask();
            bits = Pattern { mask: bits.mask | mask, value: bits.value | mask };
            cursor.expect(close)?;
        }
        Ok(Written { bits, dwords, literal })
    }
}

/// Takes what opens a negation, an absolute value and a sign extension, and gives what must close each.
fn source_modifiers(cursor: &mut Cursor) -> [Option<&'static str>; 3] {
    // A minus sign before digits belongs to the number.
    let minus = |cursor: &mut Cursor| (cursor.eat("-") && !cursor.peek()?.is_ascii_digit()).then_some("");
    [
        cursor.attempt(minus).or_else(|| cursor.eat_call("neg").then_some(")")),
        cursor.eat("|").then_some("|").or_else(|| cursor.eat_call("abs").then_some(")")),
        cursor.eat_call("sext").then_some(")"),
    ]
}

impl RegisterList {
    pub(crate) fn print(&self, format: &DataFormat, words: &Words, wave: Wave, sink: &mut impl Sink) {
        let is_list = self.elements(words, wave).nth(1).is_some();
        for (index, (bits, dwords)) in self.elements(words, wave).enumerate() {
            if is_list {
                sink.punctuation(if index == 0 { "[" } else { ", " });
            }
            sink.begin(TokenKind::Register, Some(bits));
            self.kind.print(bits.get(words) as usize, dwords as usize, format, sink);
        }
        if is_list {
            sink.punctuation("]");
        }
    }

    /// Takes the list. Its [`dwords`](Written::dwords) are the elements' lengths as [`shape`](Self::shape) packs them.
    pub(crate) fn parse(&self, cursor: &mut Cursor) -> Result<Written, Mismatch<'_>> {
        let is_list = cursor.eat("[");
        let (mut bits, mut shape) = (Pattern::default(), 0);
        for field in iter::once(&self.first).chain(self.rest.iter()) {
            let failure = cursor.mismatch(Reason::Kind(&self.kind));
            let (code, dwords) = self.kind.parse(cursor)?;
            bits = field.place(code as u64).and_then(|placed| bits.and(placed)).ok_or(failure)?;
            shape = Self::extend(shape, dwords.unwrap_or(1));
            if !is_list || cursor.peek() == Some(b']') || !cursor.eat(",") {
                break;
            }
        }
        if is_list {
            cursor.expect("]")?;
        }
        Ok(Written { bits, dwords: Some(shape), literal: None })
    }

    /// The lengths of the elements in `words`, packed into one number for comparison.
    pub(crate) fn shape(&self, words: &Words, wave: Wave) -> u64 {
        self.elements(words, wave).fold(0, |shape, (_, dwords)| Self::extend(shape, dwords))
    }

    fn extend(shape: u64, dwords: u64) -> u64 {
        shape << 4 | dwords.min(15)
    }
}
