//! How an encoding differs on two processors.

use super::forms::is_literal_variant;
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

/// One encoding on two processors. One that was split, or merged with another, is in two pairs.
#[derive(Clone, Debug)]
pub struct EncodingPair<'a> {
    /// The encoding as each has it.
    pub sides: Sides<&'a Encoding>,
    /// The fields that differ.
    pub fields: Vec<FieldChange<'a>>,
    /// Whether other bits identify it.
    pub is_renumbered: bool,
    /// Whether it could be followed by a literal and whether it now can, if that changed.
    pub literal: Option<bool>,
    is_renamed: bool,
}

impl<'a> EncodingPair<'a> {
    fn new(sides: Sides<&'a Encoding>, is_mixed: bool) -> Self {
        let Sides::Both(old, new) = sides else {
            return Self { sides, fields: Vec::new(), is_renumbered: false, literal: None, is_renamed: false };
        };
        let mut fields = field_changes(old, new);
        fields.retain(|change| !(is_mixed && matches!(change, FieldChange::Replaced(..))));
        let literal = (old.literals.is_empty() != new.literals.is_empty()).then_some(!new.literals.is_empty());
        Self {
            sides,
            fields,
            is_renumbered: old.identity != new.identity,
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

/// Pairs encodings by name, or as `successions` says where the name is gone.
pub(super) fn pairs<'a>(
    from: &'a Isa,
    to: &'a Isa,
    successions: &[(&'a Encoding, &'a Encoding)],
    is_mixed: bool,
) -> Vec<EncodingPair<'a>> {
    let [old, new] = [from, to]
        .map(|isa| isa.encodings.iter().map(|it| &**it).filter(|it| !is_literal_variant(it)).collect::<Vec<_>>());
    let mut pairs = Vec::new();
    for sides in pair_up(&old, &new, |old, new| old.name == new.name) {
        let [before, after] = sides.each().map(|side| side.map(|it| &it.name));
        let heirs = successions.iter().filter(|(old, _)| Some(&old.name) == before);
        pairs.extend(heirs.map(|&(old, new)| Sides::Both(old, new)));
        if successions.iter().all(|(old, new)| Some(&old.name) != before && Some(&new.name) != after) {
            pairs.push(sides);
        }
    }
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
    let rest = pair_up(&removed, &added, |old, new| old.bits.mask() == new.bits.mask());
    changes.extend(rest.into_iter().map(|sides| match sides {
        Sides::Old(old) => FieldChange::Removed(old),
        Sides::New(new) => FieldChange::Added(new),
        Sides::Both(old, new) => FieldChange::Replaced(old, new),
    }));
    changes
}
