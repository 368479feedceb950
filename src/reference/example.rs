//! A valid use of any form, made from the model: distinct registers, plain constants and few modifiers.
//!
//! Each operand and modifier has a short list of choices, the most natural first. The first choices are right for
//! most forms; where the decoder objects, one choice at a time is changed for as long as that helps.

use super::sheet::distinct;
use crate::bits::{Bits, MAX_WORDS, Pattern, Words, low_bits};
use crate::catalog::Target;
use crate::decode::{Decoded, Decoder};
use crate::spec::{
    CodeRange, Expr, Form, Layout, Meaning, Modifier, Notation, Number, Numeric, Operand, OperandKind, Part, Register,
    VECTORS, Value, Wave,
};

/// What may go into a register operand.
#[derive(Clone, Copy, PartialEq)]
enum Pick {
    /// A register, after passing over so many to satisfy a rule about banks or parity.
    Fresh(usize),
    /// An inline integer, which spares the constant bus.
    Constant,
    /// What the blank form has, which may be `off`.
    Blank,
}

const PICKS: [Pick; 6] = [Pick::Fresh(0), Pick::Fresh(1), Pick::Fresh(2), Pick::Fresh(3), Pick::Blank, Pick::Constant];
/// The number of the first register that is used in a file. It is not 0, so that every field shows a bit.
const FIRST_REGISTER: usize = 1;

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

/// A modifier, an immediate or another field that holds a number.
struct Setting<'f> {
    bits: Bits,
    when: &'f Expr,
    /// The values to try.
    values: Vec<u64>,
}

/// The next free register of each file, by the file's first code.
#[derive(Default)]
struct Files(Vec<(usize, usize)>);

impl<'a, 'f> Draft<'a, 'f> {
    fn new(decoder: Decoder<'a>, forms: Vec<&'f Form>) -> Self {
        let layouts = || forms.iter().map(|form| &*form.layout);
        let operands = layouts().flat_map(|layout| &layout.operands).filter(|it| it.kind().is_some()).collect();
        Self { settings: layouts().flat_map(settings).collect(), operands, decoder, forms }
    }

    fn improve(&self) -> Option<Decoded<'a>> {
        let limits: Vec<_> =
            self.settings.iter().map(|it| it.values.len()).chain(self.operands.iter().map(|_| PICKS.len())).collect();
        let mut choices = vec![0; limits.len()];
        let mut best = self.attempt(&choices)?;
        while best.0 > [0; 3] {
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
        let ([wrong, notes, _], decoded) = best;
        (wrong + notes == 0).then_some(decoded)
    }

    /// The instruction for some choices, and its faults, the worst first: it is not the form; notes; dull operands.
    fn attempt(&self, choices: &[usize]) -> Option<([usize; 3], Decoded<'a>)> {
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
        let faults = [self.forms.len() - matching + unmet, decoded.notes().len(), dull];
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

impl Files {
    /// A code of `kind` that `fits`: a fresh vector register, or else a scalar one, or else whatever there is.
    fn take(&mut self, kind: &OperandKind, dwords: usize, pick: Pick, fits: impl Fn(usize) -> bool) -> Option<usize> {
        let rank = |range: &&CodeRange| match &range.meaning {
            Meaning::Integers { .. } if pick == Pick::Constant => -1,
            Meaning::File { .. } if *range.codes.start() == VECTORS => 0,
            Meaning::File { .. } => 1,
            Meaning::Pair(_) | Meaning::Named { .. } => 2,
            _ => 3,
        };
        let mut ranges: Vec<&CodeRange> = kind.ranges().iter().map(|range| &**range).collect();
        ranges.sort_by_key(rank);
        let is_usable = |code: &usize| kind.admits(*code, dwords as u64).is_some() && fits(*code);
        ranges.into_iter().find_map(|range| {
            let first = *range.codes.start();
            let free = self.0.iter().rfind(|(file, _)| *file == first).map_or(FIRST_REGISTER, |(_, free)| *free);
            // Wide operands are aligned even where they need not be, as compilers do.
            let step = range.alignment(dwords).max(dwords.clamp(1, 2));
            let fresh = (first + free.next_multiple_of(step)..=*range.codes.end()).step_by(step);
            let skip = if let Pick::Fresh(skip) = pick { skip } else { 0 };
            let is_file = matches!(range.meaning, Meaning::File { .. });
            let code = if is_file { fresh.filter(is_usable).nth(skip) } else { range.codes.clone().find(is_usable) }?;
            self.0.push((first, code - first + dwords.max(1)));
            Some(code)
        })
    }
}

fn register(operand: &Operand) -> Option<&Register> {
    if let Value::Register(register) = &operand.value { Some(register) } else { None }
}

fn settings(layout: &Layout) -> Vec<Setting<'_>> {
    let union = |masks: &mut dyn Iterator<Item = Words>| masks.fold(Words::default(), |all, mask| all | mask);
    let registers = || layout.operands.iter().filter_map(register);
    let sizes = union(&mut registers().map(|it| it.dwords.mask()));
    let modifiers =
        layout.modifiers.iter().map(|it| Setting { bits: it.bits, when: &it.when, values: modifier_values(it, sizes) });
    let immediates = layout.operands.iter().filter_map(|operand| {
        let Value::Immediate { bits, notation } = &operand.value else { return None };
        let values = match bits.width() {
            _ if operand.when.mask() == bits.mask() => vec![0],
            32.. => vec![constant(operand)],
            width => telling(notation, width),
        };
        Some(Setting { bits: *bits, when: &operand.when, values })
    });
    // Fields that the text does not name, but that select the form or turn operands on.
    let conditions =
        layout.operands.iter().map(|it| &it.when).chain(registers().map(|it| &it.off)).chain([&layout.when]);
    let named = layout.operands.iter().map(Operand::bits).chain(layout.modifiers.iter().map(|it| &it.bits));
    let switches = union(&mut conditions.map(Expr::mask)) & !union(&mut named.map(Bits::mask)) & !layout.fixed.mask;
    let switches =
        layout.encoding.fields.iter().filter(|field| !(field.bits.mask() & switches).is_zero()).map(|field| {
            let values =
                [field.bits.get(&layout.defaults), field.bits.max()].into_iter().chain(0..=field.bits.max().min(3));
            Setting { bits: field.bits, when: &Expr::Number(1), values: distinct(values) }
        });
    switches.chain(modifiers).chain(immediates).collect()
}

/// `sizes` are the bits that operands' lengths depend on.
fn modifier_values(modifier: &Modifier, sizes: Words) -> Vec<u64> {
    let (width, all) = (modifier.bits.width(), modifier.bits.max());
    let first = match (&modifier.notation, modifier.default) {
        // A mask of components means something only with a bit set.
        (Some(Notation::Number(number)), _) if *number == Number::HEX && !(modifier.bits.mask() & sizes).is_zero() => {
            vec![all]
        }
        (Some(Notation::Number(number)), Some(0)) if *number == Number::HEX => vec![1],
        (Some(notation @ Notation::Swizzle { .. }), _) | (Some(notation), None) => telling(notation, width),
        (_, default) => vec![default.unwrap_or(0)],
    };
    let is_valid = |value: &u64| modifier.notation.as_ref().is_none_or(|notation| notation.admits(*value));
    distinct(first.into_iter().chain((0..=all.min(7)).filter(is_valid)))
}

/// Values that show how a notation is written, the best first. There is at least one.
fn telling(notation: &Notation, width: u32) -> Vec<u64> {
    let best = match notation {
        Notation::Number(_) | Notation::Branch => Some(4.min(low_bits(width))),
        // Each lane and its neighbour change places.
        Notation::Lanes(each) => {
            Some((0..width / each).map(|lane| (u64::from(lane ^ 1) & low_bits(*each)) << (lane * each)).sum())
        }
        Notation::Table(table) => {
            let row = table.rows.iter().find(|row| matches!(row.index, Some(Notation::Number(_))));
            row.or(table.rows.first()).map(|row| *row.values.start())
        }
        Notation::Packed(packed) => {
            let defaults = packed.parts.iter().filter_map(|part| part.bits.place(part.default?));
            let words = defaults.fold(Words::default(), |words, default| default.apply(words));
            packed.parts.first().and_then(|part| {
                let is_telling = |value: &u64| part.default != Some(*value) && part.notation.admits(*value);
                let value = (0..=part.bits.max().min(u8::MAX.into())).find(is_telling)?;
                Some(part.bits.place(value)?.apply(words).0[0].into())
            })
        }
        Notation::Swizzle { .. } => crate::syntax::swizzle_modes(false).next().map(|mode| mode.example),
    };
    distinct(best.into_iter().chain([0, 1]))
}

/// A constant that has no inline code: 10 in a float format.
fn constant(operand: &Operand) -> u64 {
    match (operand.format.numeric, operand.format.element_bits) {
        (Numeric::Integer, _) => 0x1234,
        (Numeric::BrainFloat, _) => half::bf16::from_f32(10.0).to_bits().into(),
        (_, 16) => half::f16::from_f32(10.0).to_bits().into(),
        (_, 64) if operand.bits().width() > 32 => 10f64.to_bits(),
        (_, 64) => 10f64.to_bits() >> 32,
        _ => 10f32.to_bits().into(),
    }
}
