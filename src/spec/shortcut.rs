//! A quick way to see that an instruction is valid and has no literal, which nearly all real ones are and have not.
//!
//! It is worked out from a form's layout, and errs only towards "no": the full check then decides.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use super::{Expr, Layout, Notation, Value, Wave};
use crate::bits::{Bits, Words};

const MAX_TESTS: usize = 4;
/// The widest field whose values are tabulated.
const MAX_WIDTH: u32 = 9;

/// How often a layout takes the full check before its shortcut is worth working out.
const USES_FIRST: u32 = 64;

/// A layout's shortcut, once it has been used enough to have one.
#[derive(Debug, Default)]
pub(super) struct LazyShortcut {
    uses: AtomicU32,
    shortcut: OnceLock<Option<Box<Shortcut>>>,
}

impl LazyShortcut {
    #[inline(always)]
    pub fn admits(&self, layout: &Layout, words: &Words) -> bool {
        let Some(shortcut) = self.shortcut.get() else {
            self.count_use(layout);
            return false;
        };
        shortcut.as_ref().is_some_and(|shortcut| shortcut.admits(words))
    }

    #[cold]
    fn count_use(&self, layout: &Layout) {
        if self.uses.fetch_add(1, Ordering::Relaxed) == USES_FIRST {
            self.shortcut.get_or_init(|| Shortcut::of(layout).map(Box::new));
        }
    }
}

/// A copy of a layout may be changed, so it starts afresh.
impl Clone for LazyShortcut {
    fn clone(&self) -> Self {
        Self::default()
    }
}

#[derive(Debug)]
struct Shortcut {
    /// Always all of them, since a test that cannot fail is cheaper than a branch.
    tests: [Test; MAX_TESTS],
}

/// The values of one field that are fine whatever the other fields hold.
#[derive(Clone, Copy, Debug)]
struct Test {
    word: u8,
    shift: u8,
    mask: u16,
    fine: [u64; 1 << (MAX_WIDTH - 6)],
}

impl Shortcut {
    /// The shortcut for `layout`, unless its fields are too many or too tangled. It takes the layout's fixed bits as given.
    fn of(layout: &Layout) -> Option<Self> {
        // Only the first two dwords of the pattern are tested.
        let pattern_decides =
            ((layout.when.mask() | layout.fixed.mask) & !(layout.fixed.mask & Words::first(2))).is_zero();
        if !pattern_decides
            || ![Wave::Wave32, Wave::Wave64].iter().all(|&wave| layout.when.holds(&layout.fixed.value, wave))
        {
            return None;
        }
        let mut tests = Vec::new();
        for operand in &layout.operands {
            tests.extend(match &operand.value {
                Value::Register(register) => {
                    let longest = register.dwords.bound();
                    let acc = register.acc.map(|bit| bit.mask()).unwrap_or_default();
                    let is_own =
                        |expr: &Expr| expr.constant().is_none() && (expr.mask() & !register.bits.mask()).is_zero();
                    let has_own_off = is_own(&register.off);
                    Test::of(&register.bits, |words| {
                        let is_plain = |words| register.kind.admits(register.code(&words), longest) == Some(0);
                        has_own_off && register.off.holds(&words, Wave::Wave64)
                            || is_plain(words) && is_plain(words | acc)
                    })?
                }
                Value::Immediate { bits, notation } => Test::of_notation(bits, notation)?,
                Value::List(_) => return None,
            });
        }
        for modifier in &layout.modifiers {
            tests.extend(
                modifier
                    .notation
                    .as_ref()
                    .map_or(Some(None), |notation| Test::of_notation(&modifier.bits, notation))?,
            );
        }
        tests.resize(tests.len().max(MAX_TESTS), Test::ALWAYS);
        Some(Self { tests: tests.try_into().ok()? })
    }

    #[inline(always)]
    fn admits(&self, words: &Words) -> bool {
        self.tests.iter().fold(1, |all, test| {
            let value = (words.0[usize::from(test.word) % 4] >> test.shift) as usize & usize::from(test.mask);
            all & test.fine[value / 64 % test.fine.len()] >> (value % 64)
        }) == 1
    }
}

impl Test {
    const ALWAYS: Self = Self { word: 0, shift: 0, mask: 0, fine: [u64::MAX; 1 << (MAX_WIDTH - 6)] };

    fn of_notation(bits: &Bits, notation: &Notation) -> Option<Option<Self>> {
        match notation {
            Notation::Table(table) => Self::of(bits, |words| table.row(bits.get(&words)).is_some()),
            _ => Some(None),
        }
    }

    /// The test for `bits`; none if every value is fine; and failure if they cannot be tabulated.
    fn of(bits: &Bits, is_fine: impl Fn(Words) -> bool) -> Option<Option<Self>> {
        let values = (bits.width() <= MAX_WIDTH).then(|| 0..=bits.max())?;
        let mut unfit =
            values.filter_map(|value| Some(bits.place(value)?.value)).filter(|&words| !is_fine(words)).peekable();
        if unfit.peek().is_none() {
            return Some(None);
        }
        let mut ranges = bits.ranges();
        let (high, low) = ranges.next().filter(|&(high, _)| high < 128 && ranges.next().is_none())?;
        let mut test =
            Self { word: (low / 32) as u8, shift: (low % 32) as u8, mask: (2 << (high - low)) - 1, ..Self::ALWAYS };
        for words in unfit {
            let value = (words.0[usize::from(test.word)] >> test.shift) as usize;
            test.fine[value / 64] &= !(1 << (value % 64));
        }
        Some(Some(test))
    }
}
