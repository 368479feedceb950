//! How an encoding differs on two processors.

use super::{Sides, pair_up};
use crate::spec::{Encoding, Field, Isa};

/// What happened to a field.
#[derive(Clone, Copy, Debug)]
pub enum FieldChange<'a> {
    /// Only the first has it.
    Removed(&'a Field),
    /// Only the second has it.
    Added(&'a Field),
    /// It has other bits.
    Moved(&'a Field, &'a Field),
    /// Its bits belong to a field with another name.
    Replaced(&'a Field, &'a Field),
}

impl FieldChange<'_> {
    /// Whether it is more than another way to name, split or join the same bits.
    fn is_disagreement(&self, old: &Encoding, new: &Encoding) -> bool {
        let is_spare = |field: &Field, other: &Encoding| !(field.bits.mask() & other.reserved()).is_zero();
        match *self {
            Self::Removed(field) => is_spare(field, new),
            Self::Added(field) => is_spare(field, old),
            Self::Moved(was, is) => {
                is_spare(was, new) || is_spare(is, old) || (was.bits.mask() & is.bits.mask()).is_zero()
            }
            Self::Replaced(..) => false,
        }
    }
}

/// One encoding on two processors. One that was split, or merged with another, is in two pairs.
#[derive(Clone, Debug)]
pub struct EncodingPair<'a> {
    /// The encoding as each has it.
    pub sides: Sides<&'a Encoding>,
    /// The fields that differ.
    pub fields: Vec<FieldChange<'a>>,
    /// Whether other bits identify it.
    pub is_renumbered: bool,
    /// Whether a literal can now follow it, if that changed.
    pub literal: Option<bool>,
    is_renamed: bool,
}

impl<'a> EncodingPair<'a> {
    fn new(sides: Sides<&'a Encoding>, is_mixed: bool) -> Self {
        let Sides::Both(old, new) = sides else {
            return Self { sides, fields: Vec::new(), is_renumbered: false, literal: None, is_renamed: false };
        };
        let mut fields = field_changes(old, new);
        fields.retain(|change| !is_mixed || change.is_disagreement(old, new));
        let literal = (old.literals.is_empty() != new.literals.is_empty()).then_some(!new.literals.is_empty());
        Self {
            sides,
            fields,
            is_renumbered: if is_mixed {
                old.identity.and(new.identity).is_none()
            } else {
                old.identity != new.identity
            },
            literal: literal.filter(|_| !is_mixed),
            is_renamed: old.name != new.name && !is_mixed,
        }
    }

    /// Its name on the first processor, or on the second if it was added.
    pub fn name(&self) -> &'a str {
        &self.sides.first().name
    }

    /// Its name on the second processor, if it was renamed.
    pub fn new_name(&self) -> Option<&'a str> {
        self.sides.each()[1].filter(|_| self.is_renamed).map(|new| &*new.name)
    }

    /// Whether it changed at all.
    pub fn is_changed(&self) -> bool {
        let Sides::Both(old, new) = self.sides else { return true };
        self.is_renamed
            || self.is_renumbered
            || self.literal.is_some()
            || !self.fields.is_empty()
            || old.dwords != new.dwords
    }
}

/// A file's constant is a literal after the encoding, where a built-in spec may make it a field of a longer one.
pub(super) fn holds_literal(encoding: &Encoding) -> bool {
    encoding.extension() == Some("LITERAL")
}

/// Pairs encodings by name, and as `successions` says.
pub(super) fn pairs<'a>(
    from: &'a Isa,
    to: &'a Isa,
    successions: &[(&'a Encoding, &'a Encoding)],
    is_mixed: bool,
) -> Vec<EncodingPair<'a>> {
    let [old, new] = [from, to].map(|isa| isa.encodings.iter().map(|it| &**it).collect::<Vec<_>>());
    let mut pairs = Vec::new();
    for sides in pair_up(&old, &new, |old, new| old.name == new.name) {
        let [before, after] = sides.each();
        let is = |side: Option<&Encoding>, other: &Encoding| side.is_some_and(|it| it.name == other.name);
        let heirs = successions.iter().filter(|(old, _)| is(before, old));
        pairs.extend(heirs.map(|&(old, new)| Sides::Both(old, new)));
        let before = before.filter(|_| !successions.iter().any(|(old, _)| is(before, old)));
        let after = after.filter(|_| !successions.iter().any(|(_, new)| is(after, new)));
        pairs.extend(match (before, after) {
            (Some(_), Some(_)) => Some(sides),
            _ => before.map(Sides::Old).or(after.map(Sides::New)),
        });
    }
    pairs.retain(|sides| !(is_mixed && sides.each().into_iter().flatten().any(holds_literal)));
    pairs.into_iter().map(|sides| EncodingPair::new(sides, is_mixed)).collect()
}

fn field_changes<'a>(old: &'a Encoding, new: &'a Encoding) -> Vec<FieldChange<'a>> {
    let (mut changes, mut removed, mut added) = (Vec::new(), Vec::new(), Vec::new());
    let [old, new] = [old, new].map(|encoding| encoding.fields.iter().collect::<Vec<_>>());
    for sides in pair_up(&old, &new, |old, new| old.name == new.name) {
        match sides {
            Sides::Old(old) => removed.push(old),
            Sides::New(new) => added.push(new),
            Sides::Both(old, new) if old.bits.mask() != new.bits.mask() => changes.push(FieldChange::Moved(old, new)),
            Sides::Both(..) => {}
        }
    }
    let is_in_place = |old: &Field, new: &Field| old.bits.mask() == new.bits.mask();
    // A letter more or less in front, as in `OFFSET` and `IOFFSET`, leaves it the same field.
    let is_respelt = |long: &Field, short: &Field| short.name.len() > 3 && long.name.get(1..) == Some(&short.name);
    let rest =
        pair_up(&removed, &added, |old, new| is_in_place(old, new) || is_respelt(old, new) || is_respelt(new, old));
    changes.extend(rest.into_iter().map(|sides| match sides {
        Sides::Old(old) => FieldChange::Removed(old),
        Sides::New(new) => FieldChange::Added(new),
        Sides::Both(old, new) if is_in_place(old, new) => FieldChange::Replaced(old, new),
        Sides::Both(old, new) => FieldChange::Moved(old, new),
    }));
    changes
}
