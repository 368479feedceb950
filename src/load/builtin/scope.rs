//! The two small languages in attribute values: bit selections and expressions. Both refer to fields by name.

use foldhash::HashMap;

use super::layers::Layers;
use super::{Element, Result, SpecError};
use crate::bits::{Bit, Bits};
use crate::spec::{Expr, Field, Input, Operator};

/// What an expression in a spec can refer to.
#[derive(Clone, Debug)]
pub(super) enum Term {
    Known(Input),
    /// Whether the instruction has a trait or an operand, or the processor a feature. It is a bit of [`Facts::words`].
    Word(usize),
    /// The dwords in the operand's data format; in a rule, the first operand's.
    Size,
    /// The elements in the operand's data format.
    Count,
}

/// What is known once the instruction, and perhaps the operand, is.
#[derive(Clone, Copy, Default)]
pub(super) struct Facts {
    pub words: u128,
    pub size: u32,
    pub count: u32,
}

impl Facts {
    /// `expr` with what is known filled in.
    #[inline]
    pub fn apply(self, expr: &Expr<Term>) -> Expr {
        // Most come out as a number, which takes no building.
        expr.evaluate(&|term| self.value(term)).map(Expr::Number).unwrap_or_else(|| {
            expr.substitute(&|term| match term {
                Term::Known(input) => Expr::Input(input.clone()),
                _ => Expr::Number(self.value(term).unwrap_or(0)),
            })
        })
    }

    /// Whether `condition` is true, or depends on an instruction's bits.
    pub fn may_hold(self, condition: &Expr<Term>) -> bool {
        self.apply(condition).constant() != Some(0)
    }

    #[inline]
    fn value(self, term: &Term) -> Option<u64> {
        match term {
            Term::Known(_) => None,
            Term::Word(bit) => Some((self.words >> bit & 1) as u64),
            Term::Size => Some(self.size.into()),
            Term::Count => Some(self.count.into()),
        }
    }
}

/// Reads the attributes of one element against one set of fields.
pub(super) struct Scope<'s> {
    pub element: &'s Element,
    pub fields: &'s [Field],
    pub layers: &'s Layers,
    pub words: &'s mut HashMap<&'static str, usize>,
}

impl Scope<'_> {
    /// The bits that an attribute selects; nothing if it is absent or names a field that is.
    pub fn bits(&self, attribute: &str) -> Result<Option<Bits>> {
        self.element.get(attribute).map_or(Ok(None), |text| self.parse_bits(text))
    }

    pub fn bit(&self, attribute: &str) -> Result<Option<Bit>> {
        Ok(self.bits(attribute)?.and_then(|bits| bits.lowest()))
    }

    /// Reads terms, most significant first: `VDST`, `OPSEL[3]`, `SRC0[7:0]`, `!S0`, `OFFSET|IOFFSET`, or binary digits.
    pub fn parse_bits(&self, text: &str) -> Result<Option<Bits>> {
        let mut all = Bits::default();
        for term in text.split_ascii_whitespace() {
            let bits = match (term.strip_prefix('!'), u64::from_str_radix(term, 2)) {
                (Some(term), _) => self.parse_bits(term)?.map(Bits::inverted),
                (_, Ok(value)) => Some(Bits::constant(value, term.len() as u32)),
                _ => self.selection(term)?,
            };
            let Some(bits) = bits else { return Ok(None) };
            all = all.then(bits).ok_or_else(|| self.invalid(text))?;
        }
        Ok(Some(all))
    }

    fn selection(&self, term: &str) -> Result<Option<Bits>> {
        let (names, range) = term.strip_suffix(']').and_then(|term| term.split_once('[')).unwrap_or((term, ""));
        let Some(field) = names.split('|').find_map(|name| self.fields.iter().find(|field| field.name == name)) else {
            return Ok(None);
        };
        if range.is_empty() {
            return Ok(Some(field.bits));
        }
        let (low, width) = parse_span(self.element, range)?;
        field.bits.slice(low, width).map(Some).ok_or_else(|| self.invalid(term))
    }

    /// The expression in an attribute, or `absent`.
    pub fn expr(&mut self, attribute: &str, absent: Expr<Term>) -> Result<Expr<Term>> {
        self.element.get(attribute).map_or(Ok(absent), |text| self.parse_expr(text))
    }

    pub fn parse_expr(&mut self, text: &'static str) -> Result<Expr<Term>> {
        let mut rest = text;
        let expr = self.choice(&mut rest)?;
        if rest.trim_ascii().is_empty() { Ok(expr) } else { Err(self.invalid(text)) }
    }

    fn choice(&mut self, rest: &mut &'static str) -> Result<Expr<Term>> {
        let test = self.binary(rest, 0)?;
        if !eat(rest, "?") {
            return Ok(test);
        }
        let then = self.choice(rest)?;
        self.expect(rest, ":")?;
        Ok(test.choose(then, self.choice(rest)?))
    }

    /// Reads operands joined by operators that bind more tightly than `binding`.
    fn binary(&mut self, rest: &mut &'static str, binding: u8) -> Result<Expr<Term>> {
        let mut left = self.operand(rest)?;
        while let Some(operator) = next_operator(rest).filter(|operator| operator.spelling().1 > binding) {
            self.expect(rest, operator.spelling().0)?;
            left = Expr::binary(operator, left, self.binary(rest, operator.spelling().1)?);
        }
        Ok(left)
    }

    fn operand(&mut self, rest: &mut &'static str) -> Result<Expr<Term>> {
        if eat(rest, "(") {
            let inner = self.choice(rest)?;
            return self.expect(rest, ")").map(|()| inner);
        }
        let mut length = rest.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
        if rest[length..].starts_with('[') {
            length = rest.find(']').map_or(length, |end| end + 1);
        }
        let word;
        (word, *rest) = rest.split_at(length);
        Ok(match (word, word.bytes().next()) {
            ("not", _) => self.operand(rest)?.negated(),
            ("ones", _) => self.operand(rest)?.ones(),
            ("WAVE", _) => Expr::Input(Term::Known(Input::Wave)),
            ("SIZE", _) => Expr::Input(Term::Size),
            ("COUNT", _) => Expr::Input(Term::Count),
            (_, Some(b'0'..=b'9')) => Expr::Number(self.element.parse_number(word)?),
            // A field that the encoding lacks reads as zero.
            (_, Some(b'A'..=b'Z')) => self
                .selection(word)?
                .map_or(Expr::FALSE, |bits| Expr::Input(Term::Known(Input::Field(Field::new(word, bits).into())))),
            (_, Some(_)) => match self.layers.get("let", word) {
                Some(definition) => self.parse_expr(definition.required("is")?)?,
                None => Expr::Input(Term::Word(self.word(word)?)),
            },
            (_, None) => return Err(self.invalid(rest)),
        })
    }

    fn word(&mut self, word: &'static str) -> Result<usize> {
        let next = self.words.len();
        let bit = *self.words.entry(word).or_insert(next);
        if bit < u128::BITS as usize {
            Ok(bit)
        } else {
            Err(self.element.error("conditions use too many different words"))
        }
    }

    fn expect(&self, rest: &mut &'static str, token: &str) -> Result<()> {
        if eat(rest, token) { Ok(()) } else { Err(self.invalid(rest)) }
    }

    fn invalid(&self, text: &str) -> SpecError {
        self.element.error(format_args!("cannot read `{text}`"))
    }
}

/// The bits that an attribute of an element outside any layer selects, if `fields` has them.
pub(crate) fn bits_in(element: &Element, attribute: &str, fields: &[Field]) -> Option<Bits> {
    Scope { element, fields, layers: &Layers::default(), words: &mut HashMap::default() }.bits(attribute).ok()?
}

/// The expression in an attribute of an element outside any layer, for an operand of `size` dwords.
pub(crate) fn expr_in(element: &Element, attribute: &str, fields: &[Field], size: u32) -> Option<Expr> {
    let text = element.get(attribute)?;
    let expr =
        Scope { element, fields, layers: &Layers::default(), words: &mut HashMap::default() }.parse_expr(text).ok()?;
    Some(Facts { size, ..Facts::default() }.apply(&expr))
}

fn next_operator(rest: &str) -> Option<Operator> {
    let first = rest.trim_ascii_start().bytes().next()?;
    Operator::ALL.into_iter().find(|operator| operator.spelling().0.as_bytes()[0] == first)
}

fn eat(rest: &mut &'static str, token: &str) -> bool {
    *rest = rest.trim_ascii_start();
    rest.strip_prefix(token).map(|after| *rest = after).is_some()
}

/// Reads `high:low` or one position, as the lowest position and the width.
pub(super) fn parse_span(element: &Element, text: &str) -> Result<(u32, u32)> {
    let (high, low) = text.split_once(':').unwrap_or((text, text));
    let (high, low): (u32, u32) = (element.parse_number(high)?, element.parse_number(low)?);
    Ok((low, (high + 1).saturating_sub(low)))
}
