//! A valid use of any form, made from the model: distinct registers, plain constants and few modifiers.
//!
//! Each operand and modifier has a short list of choices, the most natural first. The first choices are right for
//! most forms; where the decoder objects, one choice at a time is changed for as long as that helps.

mod registers;
mod settings;

use registers::{Files, PICKS, Pick};
use settings::{Setting, constant, register, settings};

use crate::bits::{MAX_WORDS, Pattern, Words};
use crate::catalog::Target;
use crate::decode::{Decoded, Decoder};
use crate::spec::{Expr, Form, Meaning, Operand, OperandKind, Part, Value, Wave};

/// An instruction in `form` that decodes to that form without a note, unless the form has none that is near its
/// defaults. Half of a dual-issue pair comes with a simple partner.
pub fn example<'a>(decoder: Decoder<'a>, form: &Form) -> Option<Decoded<'a>> {
    let partners = decoder.isa.instructions.iter().flat_map(|it| &it.forms).filter(|other| {
        let (own, other) = (&form.layout, &other.layout);
        own.encoding.name == other.encoding.name && own.part != other.part
    });
    let plainness = |other: &&Form| (other.layout.operands.len(), other.opcode);
    let forms = match form.layout.part {
        Part::Whole => vec![form],
        Part::First => vec![form, partners.min_by_key(plainness)?],
        Part::Second => vec![partners.min_by_key(plainness)?, form],
    };
    Draft::new(decoder, forms).improve()
}

/// An [`example`] for `wave` if the form runs in that size, and else for the processor's own.
pub fn example_on<'a>(target: Target<'a>, wave: Option<Wave>, form: &Form) -> Option<Decoded<'a>> {
    example(target.decoder(wave), form).or_else(|| example(target.decoder(None), form))
}

struct Draft<'a, 'f> {
    decoder: Decoder<'a>,
    forms: Vec<&'f Form>,
    settings: Vec<Setting<'f>>,
    /// The operands that hold registers.
    operands: Vec<&'f Operand>,
}

/// What is wrong with an attempt, the worst first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Faults {
    /// Forms that it is not.
    wrong: usize,
    notes: usize,
    /// Operands that show nothing.
    dull: usize,
}

impl<'a, 'f> Draft<'a, 'f> {
    fn new(decoder: Decoder<'a>, forms: Vec<&'f Form>) -> Self {
        let layouts = || forms.iter().map(|form| &**form.layout);
        let operands = layouts().flat_map(|layout| &layout.operands).filter(|it| it.kind().is_some()).collect();
        Self { settings: layouts().flat_map(settings).collect(), operands, decoder, forms }
    }

    fn improve(&self) -> Option<Decoded<'a>> {
        let limits: Vec<_> =
            self.settings.iter().map(|it| it.values.len()).chain(self.operands.iter().map(|_| PICKS.len())).collect();
        let mut choices = vec![0; limits.len()];
        let mut best = self.attempt(&choices)?;
        while best.0 > Faults::default() {
            let changes =
                limits.iter().enumerate().rev().flat_map(|(index, &limit)| (0..limit).map(move |to| (index, to)));
            let changed = changes.filter_map(|(index, to)| {
                let mut changed = choices.clone();
                changed[index] = to;
                Some((self.attempt(&changed)?, changed))
            });
            let Some(better) = changed.min_by_key(|(attempt, _)| attempt.0).filter(|(it, _)| it.0 < best.0) else {
                break;
            };
            (best, choices) = better;
        }
        let (Faults { wrong, notes, .. }, decoded) = best;
        (wrong + notes == 0).then_some(decoded)
    }

    /// The instruction for some choices, and its faults.
    fn attempt(&self, choices: &[usize]) -> Option<(Faults, Decoded<'a>)> {
        let decoded = self.decoder.decode_words(&self.words(choices).0)?;
        let is_same =
            |(form, found): (&&Form, &Form)| form.opcode == found.opcode && std::ptr::eq(&*form.layout, &*found.layout);
        let matching =
            self.forms.iter().zip(decoded.matches().map(|half| half.form)).filter(|&pair| is_same(pair)).count();
        let holds = |expr: &Expr| expr.holds(&decoded.words, decoded.wave);
        let is_off = |operand: &&&Operand| holds(&operand.when) && register(operand).is_some_and(|it| holds(&it.off));
        // A list of registers should reach the dword that its form adds for it.
        let is_short = |it: &&&Operand| matches!(it.value, Value::List(_)) && decoded.dwords().last() == Some(&0);
        let dull = self.operands.iter().filter(|operand| is_off(operand) || is_short(operand)).count();
        let unmet = self.forms.iter().filter(|form| !holds(&form.layout.when)).count();
        let faults = Faults { wrong: self.forms.len() - matching + unmet, notes: decoded.notes().len(), dull };
        Some((faults, decoded))
    }

    fn words(&self, choices: &[usize]) -> Words {
        let wave = self.decoder.wave;
        let rules = self.forms.iter().flat_map(|form| &form.layout.rules).map(|rule| rule.holds.requires(true));
        let demands = self.forms.iter().map(|form| form.pattern()).chain(rules);
        let mut taken = demands.fold(Pattern::default(), |all, demand| all.and(demand).unwrap_or(all));
        let mut words = self.forms.iter().fold(Words::default(), |words, form| words | form.blank());
        words = taken.apply(words);
        for (Setting { bits, when, values }, &choice) in self.settings.iter().zip(choices) {
            let changed = taken.apply(bits.place(values[choice]).unwrap_or_default().apply(words));
            words = if when.holds(&changed, wave) { changed } else { words };
        }
        let mut files = Files::default();
        let mut literal = None;
        for (operand, pick) in self.operands.iter().zip(choices[self.settings.len()..].iter().map(|&it| PICKS[it])) {
            if pick == Pick::Blank || !operand.when.holds(&words, wave) {
                continue;
            }
            let mut put = |kind: &OperandKind, dwords: u64, place: &dyn Fn(usize) -> Option<Pattern>| {
                let code =
                    files.take(kind, dwords as usize, pick, |code| place(code).and_then(|it| it.and(taken)).is_some());
                taken = code.and_then(place).and_then(|placed| placed.and(taken)).unwrap_or(taken);
                code
            };
            match &operand.value {
                // An operand that another field turns off keeps its bits clear.
                Value::Register(it) if it.off.holds(&words, wave) && (it.off.mask() & it.bits.mask()).is_zero() => {}
                Value::Register(register) => {
                    let code =
                        put(&register.kind, register.dwords.value(&words, wave), &|code| register.place(code, None));
                    let range = code.and_then(|code| register.kind.range(code));
                    literal = literal.or(range.filter(|it| matches!(it.meaning, Meaning::Literal(_))).map(|_| operand));
                }
                Value::List(list) => {
                    for (bits, dwords) in list.elements(&words, wave) {
                        put(&list.kind, dwords, &|code| bits.place(code as u64));
                    }
                }
                Value::Immediate { .. } => {}
            }
            words = taken.apply(words);
        }
        let start = self.forms[0].layout.encoding.dwords;
        if let Some(operand) = literal.filter(|_| start < MAX_WORDS) {
            words.0[start] = constant(operand) as u32;
        }
        words
    }
}
