//! Pairing the forms of one instruction on two processors, and through them the encodings.

use std::ptr;
use std::sync::Arc;

use foldhash::HashSet;

use super::encodings::{self, EncodingPair};
use super::{Difference, Pair, Sides, operands, pair_up};
use crate::catalog::Target;
use crate::lists::firsts;
use crate::spec::{Encoding, Form, Instruction, Layout};

/// Compares instructions, and learns from them which encoding became which.
pub(super) struct Judge<'a> {
    from: Target<'a>,
    to: Target<'a>,
    /// The names of each side's encodings, and those of their variants in full.
    names: [HashSet<&'a str>; 2],
    /// Whether a built-in architecture meets a file, which names things its own way and says less about them.
    is_mixed: bool,
    /// Encodings that are the same form of some instruction.
    successions: Vec<(&'a Encoding, &'a Encoding)>,
}

/// One form for each encoding, or half of one, that the instruction has.
fn one_per_encoding(instruction: &Instruction) -> Vec<&Form> {
    let keyed = instruction.forms.iter().map(|form| ((Arc::as_ptr(&form.layout.encoding), form.layout.part), form));
    firsts(keyed).collect()
}

/// Whether the same bits could be either layout. A file's names for encodings are its own, so only the bits can tell.
fn is_alike(old: &Layout, new: &Layout) -> bool {
    let dwords = |it: &Layout| it.encoding.dwords - usize::from(encodings::holds_literal(&it.encoding));
    (old.part, dwords(old)) == (new.part, dwords(new)) && old.fixed.and(new.fixed).is_some()
}

impl<'a> Judge<'a> {
    pub fn new(from: Target<'a>, to: Target<'a>) -> Self {
        let names = [from, to].map(|it| it.isa().encodings.iter().flat_map(|it| [it.family(), &it.name]).collect());
        let is_mixed = from.architecture.is_builtin != to.architecture.is_builtin;
        Self { from, to, names, is_mixed, successions: Vec::new() }
    }

    pub fn pair(&mut self, old: &'a Instruction, new: &'a Instruction) -> Pair<'a> {
        let (mut differences, mut common) = (Vec::new(), None);
        for sides in self.forms(&one_per_encoding(old), &one_per_encoding(new)) {
            match sides {
                Sides::Old(old) => differences.push(Difference::Lost(old)),
                Sides::New(new) => differences.push(Difference::Gained(new)),
                Sides::Both(old, new) => {
                    let (before, after) = (&old.layout.encoding, &new.layout.encoding);
                    self.note_succession(before, after);
                    if before.base.is_some() {
                        continue;
                    }
                    if before.family() != after.family() && before.dwords != after.dwords {
                        differences.push(Difference::Moved(old, new));
                    }
                    differences.extend(self.is_renumbered(old, new).then_some(Difference::Renumbered(old, new)));
                    common.get_or_insert((&**old.layout, &**new.layout));
                }
            }
        }
        differences.extend(operands::changes(old, new, common, self.is_mixed).into_iter().map(Difference::Operand));
        differences.sort_by_key(Difference::kind);
        let is_alias = || old.aliases.contains(&new.name) || new.aliases.contains(&old.name);
        let is_renamed = old.name != new.name && !(self.is_mixed && is_alias());
        Pair { sides: Sides::Both(old, new), differences, is_renamed }
    }

    /// A file may count bits as opcode that the built-in spec counts as encoding, or the reverse.
    fn is_renumbered(&self, old: &Form, new: &Form) -> bool {
        old.opcode != new.opcode && !(self.is_mixed && old.pattern().and(new.pattern()).is_some())
    }

    /// Whether instructions with unrelated names are one, which a file spells in another way.
    pub fn is_respelt(&self, old: &Instruction, new: &Instruction) -> bool {
        let is_same = |(old, new): (&Form, &Form)| is_alike(&old.layout, &new.layout) && old.pattern() == new.pattern();
        self.is_mixed && old.forms.first().zip(new.forms.first()).is_some_and(is_same)
    }

    /// Forms pair up if their encodings have one name. Failing that, an encoding that the other processor does not have
    /// at all was renamed: to the one with its bits, or else to the only candidate.
    fn forms(&self, old: &[&'a Form], new: &[&'a Form]) -> Vec<Sides<&'a Form>> {
        if self.is_mixed {
            return pair_up(old, new, |old, new| is_alike(&old.layout, &new.layout));
        }
        let strangers = |forms: &[&'a Form], known: &HashSet<&str>| {
            let mut families: Vec<_> = forms.iter().map(|form| form.layout.encoding.family()).collect();
            families.retain(|family| !known.contains(family));
            families.dedup();
            families
        };
        let (gone, come) = (strangers(old, &self.names[1]), strangers(new, &self.names[0]));
        pair_up(old, new, |old, new| {
            let (before, after) = (&*old.layout.encoding, &*new.layout.encoding);
            let is_same_family = before.family() == after.family()
                || gone.contains(&before.family())
                    && come.contains(&after.family())
                    && (before.identity == after.identity || gone.len() == 1 && come.len() == 1);
            is_same_family && old.layout.part == new.layout.part && self.is_same_variant(before, after)
        })
    }

    /// Variants are also respelt, as `NSA1` is `NSA` where there is only one.
    fn is_same_variant(&self, old: &Encoding, new: &Encoding) -> bool {
        let Some((before, after)) = old.extension().zip(new.extension()) else {
            return old.extension() == new.extension();
        };
        let are_strangers = || !self.names[1].contains(&*old.name) && !self.names[0].contains(&*new.name);
        before == after || (before.starts_with(after) || after.starts_with(before)) && are_strangers()
    }

    fn note_succession(&mut self, old: &'a Encoding, new: &'a Encoding) {
        if !self.successions.iter().any(|known| ptr::eq(known.0, old) && ptr::eq(known.1, new)) {
            self.successions.push((old, new));
        }
    }

    /// The encodings of both processors, once every instruction has been paired.
    pub fn encodings(&self) -> Vec<EncodingPair<'a>> {
        encodings::pairs(self.from.isa(), self.to.isa(), &self.successions, self.is_mixed)
    }
}
