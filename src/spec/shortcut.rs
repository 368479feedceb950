//! A quick way to see that an instruction's fields are valid, and whether they call for a literal.
//!
//! It is worked out from a form's layout, and errs only towards "no": the full check then decides.

use std::array;

use super::{Layout, Notation, Operand, Register, Value, Wave};
use crate::bits::{Bits, MAX_WORDS, Words};

const MAX_TESTS: usize = 5;
/// The widest field whose values are tabulated.
const MAX_WIDTH: u32 = 9;

/// The dwords that hold a field's verdicts, two bits for each value.
const VERDICT_WORDS: usize = 1 << MAX_WIDTH >> 4;

/// The tests, always all of them, since one that cannot fail is cheaper than a branch. They are interleaved so that
/// such a one reads only the first cache line.
#[derive(Debug)]
#[repr(C, align(64))]
pub(super) struct Shortcut {
    spans: [Span; MAX_TESTS],
    verdicts: [[u32; MAX_TESTS]; VERDICT_WORDS],
}

/// Where a field is.
#[derive(Clone, Copy, Debug)]
struct Span {
    word: u8,
    shift: u8,
    mask: u16,
}

/// What one value of a field means, whatever the other fields hold. The fields' verdicts are ored together.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Fine = 0,
    /// It calls for a literal of one dword.
    Literal = 1,
    Unsure = 2,
}

/// The verdict on each value of one field.
#[derive(Clone, Copy)]
struct Test {
    span: Span,
    verdicts: [u32; VERDICT_WORDS],
}

impl Shortcut {
    /// The shortcut for `layout`, unless its fields are too many or too tangled. It takes the layout's fixed bits as given.
    pub fn of(layout: &Layout) -> Option<Self> {
        let pattern_decides = (layout.when.mask() & !layout.fixed.mask).is_zero()
            // Only the first two dwords of a pattern are tested.
            && ((layout.fixed.mask | layout.opcode_bits().mask()) & !Words::first(2)).is_zero()
            && layout.encoding.dwords < MAX_WORDS;
        if !pattern_decides
            || ![Wave::Wave32, Wave::Wave64].iter().all(|&wave| layout.when.holds(&layout.fixed.value, wave))
        {
            return None;
        }
        let operands = layout.operands.iter().map(|operand| match &operand.value {
            Value::Register(register) => Test::of_register(operand, register),
            Value::Immediate { bits, notation } => Test::of_notation(bits, notation),
            Value::List(_) => None,
        });
        let modifiers =
            layout.modifiers.iter().filter_map(|it| Some(Test::of_notation(&it.bits, it.notation.as_ref()?)));
        let mut tests: Vec<_> = operands.chain(modifiers).collect::<Option<_>>()?;
        tests.retain(|test| test.verdicts != Test::ALWAYS.verdicts);
        tests.resize(tests.len().max(MAX_TESTS), Test::ALWAYS);
        let tests: [Test; MAX_TESTS] = tests.try_into().ok()?;
        Some(Self { spans: tests.map(|it| it.span), verdicts: array::from_fn(|row| tests.map(|it| it.verdicts[row])) })
    }

    /// Whether the instruction in `words` has a literal, if it is surely valid.
    #[inline(always)]
    pub fn has_literal(&self, words: &Words) -> Option<bool> {
        let mut all = 0;
        for (index, span) in self.spans.iter().enumerate() {
            let value = words.0[usize::from(span.word) % 4] >> span.shift & u32::from(span.mask);
            all |= self.verdicts[value as usize / 16 % VERDICT_WORDS][index] >> (value * 2 % 32);
        }
        (all & Verdict::Unsure as u32 == 0).then_some(all & Verdict::Literal as u32 != 0)
    }
}

impl Test {
    const ALWAYS: Self = Self { span: Span { word: 0, shift: 0, mask: 0 }, verdicts: [0; VERDICT_WORDS] };

    fn of_register(operand: &Operand, register: &Register) -> Option<Self> {
        let longest = register.dwords.bound();
        let is_always_used = operand.when.constant().is_some_and(|it| it != 0) && register.off.constant() == Some(0);
        let verdict = |words: &Words| match register.kind.admits(register.code(words), longest) {
            Some(0) => Verdict::Fine,
            Some(1) if is_always_used => Verdict::Literal,
            _ => Verdict::Unsure,
        };
        let acc = register.acc.map(|bit| bit.mask());
        let has_own_off = register.off.constant().is_none() && (register.off.mask() & !register.bits.mask()).is_zero();
        Self::of(&register.bits, |words| match verdict(words) {
            _ if has_own_off && register.off.holds(words, Wave::Wave64) => Verdict::Fine,
            plain if acc.is_none_or(|acc| verdict(&(*words | acc)) == plain) => plain,
            _ => Verdict::Unsure,
        })
    }

    fn of_notation(bits: &Bits, notation: &Notation) -> Option<Self> {
        let Notation::Table(table) = notation else { return Some(Self::ALWAYS) };
        Self::of(bits, |words| if table.row(bits.get(words)).is_some() { Verdict::Fine } else { Verdict::Unsure })
    }

    /// The test for `bits`, if they are few and adjacent.
    fn of(bits: &Bits, verdict: impl Fn(&Words) -> Verdict) -> Option<Self> {
        let mut ranges = bits.ranges();
        let (low, width) = ranges.next().map_or((0, 0), |(high, low)| (low, high - low + 1));
        if ranges.next().is_some() || width > MAX_WIDTH || low >= 128 {
            return None;
        }
        let span = Span { word: (low / 32) as u8, shift: (low % 32) as u8, mask: (1 << width) - 1 };
        let (mut test, mut words) = (Self { span, ..Self::ALWAYS }, Words::default());
        for value in 0..1 << width {
            words.0[usize::from(span.word)] = value << span.shift;
            test.verdicts[value as usize / 16] |= (verdict(&words) as u32) << (value * 2 % 32);
        }
        Some(test)
    }
}
