//! One form being filled in from text.

use super::Encoded;
use crate::bits::{Bits, MAX_WORDS, Pattern, Words};
use crate::spec::{Expr, Form, Layout, Notation, Operand, Value, Wave};
use crate::syntax::{Cursor, Literal, Mismatch, Reason};

/// The most operands, alternatives included, that a form can have and be assembled.
const MAX_OPERANDS: usize = 12;

/// A branch whose distance is not yet known.
#[derive(Clone, Copy)]
pub(super) struct Label<'a, 't> {
    pub name: &'t str,
    pub at: usize,
    pub bits: &'a Bits,
}

#[derive(Clone, Copy)]
pub(super) struct Draft<'a, 't> {
    wave: Wave,
    dwords: usize,
    defaults: Words,
    /// What the text has decided so far. Deciding a bit both ways is a mismatch.
    decided: Pattern,
    literal: Option<Literal>,
    is_dubious: bool,
    pub label: Option<Label<'a, 't>>,
}

/// What the text gave for one operand, to be checked once the modifiers are known.
#[derive(Clone, Copy)]
struct Given {
    at: usize,
    is_off: bool,
    dwords: Option<u64>,
}

/// The search for a reading of one form's text.
struct Reading<'a> {
    layout: &'a Layout,
    /// The bits that only a modifier may set: an operand that depends on them follows the modifier, never implies it.
    modifier_bits: Words,
    /// Whether the text leaves out the operands that the form implies.
    omits_vcc: bool,
    given: [Option<Given>; MAX_OPERANDS],
}

type Outcome<'a, 't> = Result<Draft<'a, 't>, Mismatch<'a>>;

/// Whether the operand is a lane mask that has no field, and so can only be `vcc`.
fn is_implied(operand: &Operand) -> bool {
    operand.format.bits() == 0 && operand.bits().mask().is_zero()
}

impl<'a, 't> Draft<'a, 't> {
    pub fn new(form: &Form, wave: Wave) -> Self {
        let (dwords, defaults) = (form.layout.encoding.dwords, form.layout.defaults);
        Self { wave, dwords, defaults, decided: form.pattern(), literal: None, is_dubious: false, label: None }
    }

    pub fn with_second(self, form: &Form) -> Self {
        Self { decided: self.decided.and(form.pattern()).unwrap_or(self.decided), ..self }
    }

    pub fn dubious(self) -> Self {
        Self { is_dubious: true, ..self }
    }

    /// Reads the operands and modifiers of `form`, up to the end of the text.
    pub fn fill(self, form: &'a Form, cursor: Cursor<'t>) -> Outcome<'a, 't> {
        let layout = &*form.layout;
        if layout.operands.len() > MAX_OPERANDS {
            return Err(cursor.mismatch(Reason::Broken("this form has too many operands to be assembled")));
        }
        let is_conditional = |operand: &Operand| match &operand.value {
            Value::Register(register) if register.off.constant().is_none() => true,
            _ => operand.when.constant().is_none(),
        };
        let modifiers = layout.modifiers.iter().filter(|modifier| modifier.when.constant().is_some());
        let modifier_bits = match layout.operands.iter().any(is_conditional) {
            true => modifiers.fold(Words::default(), |mask, modifier| mask | modifier.bits.mask()),
            false => Words::default(),
        };
        let read = |omits_vcc| {
            Reading { layout, modifier_bits, omits_vcc, given: [None; MAX_OPERANDS] }.operands(0, self, cursor, true)
        };
        match read(false) {
            Err(failure) if layout.operands.iter().any(is_implied) => read(true).map_err(|_| failure),
            outcome => outcome,
        }
    }

    pub fn encoded(&self) -> Encoded {
        let mut words = self.words();
        let Literal { value, dwords } = self.literal.unwrap_or(Literal { value: 0, dwords: 0 });
        for (word, shift) in words.0.iter_mut().skip(self.dwords).take(dwords).zip([0, 32]) {
            *word = (value >> shift) as u32;
        }
        Encoded { words, size: (self.dwords + dwords).min(MAX_WORDS) * 4, is_dubious: self.is_dubious }
    }

    fn words(&self) -> Words {
        self.decided.apply(self.defaults)
    }

    fn decide(&mut self, bits: Option<Pattern>, at: &Cursor) -> Result<(), Mismatch<'a>> {
        let bits = bits.ok_or_else(|| at.mismatch(Reason::Broken("this form cannot encode that value")))?;
        let clash = "this shares bits with an earlier operand or modifier, and the two do not agree";
        self.decided = self.decided.and(bits).ok_or_else(|| at.mismatch(Reason::Broken(clash)))?;
        Ok(())
    }
}

impl<'a> Reading<'a> {
    /// Reads from operand `index` on. An operand with a condition is tried both present and absent.
    fn operands<'t>(
        &mut self,
        index: usize,
        draft: Draft<'a, 't>,
        cursor: Cursor<'t>,
        is_first: bool,
    ) -> Outcome<'a, 't> {
        let Some(operand) = self.layout.operands.get(index) else { return self.modifiers(draft, cursor) };
        if self.omits_vcc && is_implied(operand) {
            self.given[index] = Some(Given { at: cursor.at(), is_off: false, dwords: None });
            return self.operands(index + 1, draft, cursor, is_first);
        }
        let (mut present, mut ahead) = (draft, cursor);
        let outcome = self
            .operand(operand, &mut present, &mut ahead, is_first)
            .map(|given| self.given[index] = Some(given))
            .and_then(|()| self.operands(index + 1, present, ahead, false));
        match outcome {
            Err(failure) if operand.when.constant().is_none() => {
                self.given[index] = None;
                let mut absent = draft;
                self.assume(&operand.when, false, &mut absent, &cursor).map_err(|_| failure)?;
                let other = self.operands(index + 1, absent, cursor, is_first);
                other.map_err(|other| if other.is_better_than(&failure) { other } else { failure })
            }
            outcome => outcome,
        }
    }

    /// Sets the bits that `condition` needs in order to come out as `outcome`.
    fn assume(
        &self,
        condition: &Expr,
        outcome: bool,
        draft: &mut Draft<'a, '_>,
        at: &Cursor,
    ) -> Result<(), Mismatch<'a>> {
        match condition.constant() {
            Some(_) => Ok(()),
            None => draft.decide(Some(condition.requires(outcome).within(!self.modifier_bits)), at),
        }
    }

    fn operand<'t>(
        &self,
        operand: &'a Operand,
        draft: &mut Draft<'a, 't>,
        cursor: &mut Cursor<'t>,
        is_first: bool,
    ) -> Result<Given, Mismatch<'a>> {
        // Commas are optional, but `5 -3` may have been meant as arithmetic.
        if !is_first && !cursor.eat(",") && cursor.peek() == Some(b'-') {
            return Err(cursor.mismatch(Reason::Text(",")));
        }
        let start = *cursor;
        if start.peek().is_none() {
            return Err(start.mismatch(Reason::Missing(&operand.name)));
        }
        self.assume(&operand.when, true, draft, &start)?;
        let mut given = Given { at: start.at(), is_off: false, dwords: None };
        let written = match &operand.value {
            Value::Register(register) => {
                given.is_off = register.off.constant() != Some(0) && cursor.eat_word("off");
                self.assume(&register.off, given.is_off, draft, &start)?;
                if given.is_off {
                    return Ok(given);
                }
                register.parse(&operand.format, cursor)?
            }
            Value::List(list) => list.parse(cursor)?,
            Value::Immediate { bits, notation } => {
                match matches!(notation, Notation::Branch).then(|| cursor.label()).flatten() {
                    Some(name) => draft.label = Some(Label { name, at: start.at(), bits }),
                    None => draft.decide(bits.place(notation.parse(bits.width(), cursor)?), &start)?,
                }
                return Ok(given);
            }
        };
        draft.decide(Some(written.bits), &start)?;
        if let Some(literal) = written.literal
            && let first = *draft.literal.get_or_insert(literal)
            && first != literal
        {
            return Err(start.mismatch(Reason::Broken(match first.value == literal.value {
                true => "one literal cannot be both 32 and 64 bits; write lit(...) in the 64-bit operand",
                false => "an instruction can have only one literal",
            })));
        }
        Ok(Given { dwords: written.dwords, ..given })
    }

    fn modifiers<'t>(&self, mut draft: Draft<'a, 't>, mut cursor: Cursor<'t>) -> Outcome<'a, 't> {
        let modifiers = &self.layout.modifiers;
        let mut taken = 0u64;
        while cursor.peek().is_some() {
            cursor.eat(",");
            let start = cursor;
            let mut failure = start.mismatch(Reason::Modifiers(self.layout));
            let found = modifiers.iter().enumerate().take(64).find_map(|(index, modifier)| {
                let parse = |cursor: &mut Cursor<'t>| {
                    modifier.parse(cursor)?.map_err(|mismatch| failure = failure.or_better(mismatch)).ok()
                };
                cursor.attempt(parse).map(|value| (index, modifier, value))
            });
            let (index, modifier, value) = found.ok_or(failure)?;
            if taken >> index & 1 == 1 {
                return Err(start.mismatch(Reason::Broken("this modifier is given twice")));
            }
            taken |= 1 << index;
            if modifier.when.constant().is_none() && (modifier.when.mask() & modifier.bits.mask()).is_zero() {
                self.assume(&modifier.when, true, &mut draft, &start)?;
            }
            draft.decide(modifier.bits.place(value), &start)?;
        }

        let (words, wave) = (&draft.words(), draft.wave);
        for (index, modifier) in modifiers.iter().enumerate().take(64) {
            match (taken >> index & 1 == 1, modifier.default) {
                (false, None) => return Err(cursor.mismatch(Reason::Missing(&modifier.name))),
                (true, _) if modifier.is_shown(modifier.bits.get(words)) && !modifier.when.holds(words, wave) => {
                    return Err(cursor.mismatch(Reason::Condition(&modifier.name, &modifier.when)));
                }
                _ => {}
            }
        }
        self.check_operands(words, wave, &cursor)?;
        if !self.layout.when.holds(words, wave) {
            return Err(cursor.mismatch(Reason::Condition("this form", &self.layout.when)));
        }
        Ok(draft)
    }

    /// Checks that the operands given are those that the finished bits call for, and of the right lengths.
    fn check_operands(&self, words: &Words, wave: Wave, end: &Cursor) -> Result<(), Mismatch<'a>> {
        // Two readings of the same bits are equally good, such as `null` and `0x0` for no offset.
        let mut surplus = 0;
        for (operand, given) in self.layout.operands.iter().zip(&self.given) {
            let is_present = operand.when.holds(words, wave);
            if is_present != given.is_some() {
                surplus += if is_present { -1 } else { 1 };
                if !(operand.when.mask() & self.modifier_bits).is_zero() {
                    let at = given.map_or(end.at(), |given| given.at);
                    return Err(Mismatch { at, reason: Reason::Presence(&operand.name, &operand.when) });
                }
            }
            let Some(given) = given else { continue };
            let reason = match (&operand.value, given.dwords) {
                (Value::Register(register), _) if register.off.holds(words, wave) != given.is_off => {
                    Reason::Off(&operand.name, &register.off)
                }
                (Value::Register(register), Some(dwords)) => match register.dwords.value(words, wave) {
                    needed if dwords == needed || dwords > needed && register.may_be_longer => continue,
                    needed => Reason::Dwords(needed),
                },
                (Value::Register(register), None) if !given.is_off => {
                    match register.kind.admits(register.code(words), register.dwords.value(words, wave)) {
                        Some(_) => continue,
                        None => Reason::Dwords(register.dwords.value(words, wave)),
                    }
                }
                (Value::List(list), Some(shape)) if shape != list.shape(words, wave) => {
                    Reason::Shape(list.shape(words, wave))
                }
                _ => continue,
            };
            return Err(Mismatch { at: given.at, reason });
        }
        if surplus == 0 { Ok(()) } else { Err(end.mismatch(Reason::Missing("an operand"))) }
    }
}
