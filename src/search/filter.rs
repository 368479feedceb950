//! Narrowing a search by encoding, group and opcode.

use std::sync::Arc;

use crate::catalog::Target;
use crate::spec::{Encoding, Form, Group, Instruction, Subgroup};

/// A condition on instructions. Its text may list alternatives with commas; while it is empty, everything passes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Filter {
    /// It has a form in this encoding (`VOP2`), or in this kind of variant (`DPP`).
    Encoding(String),
    /// It is in this functional group (`VALU`) or subgroup (`atomic`).
    Group(String),
    /// It has this opcode, in decimal or `0x` hex; with an encoding, in that one.
    Opcode(String),
}

/// A filter that names nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadFilter {
    /// An unknown encoding, and the known ones.
    #[error("there is no encoding {:?}; there are {}", .0, .1.join(", "))]
    Encoding(String, Vec<String>),
    /// An unknown group.
    #[error("there is no group {:?}; there are {}", .0, classes().map(|(_, [id, _])| id).collect::<Vec<_>>().join(", "))]
    Group(String),
    /// An opcode that is not a number.
    #[error("{0:?} is not an opcode; write it as 26 or 0x1a")]
    Opcode(String),
}

impl Filter {
    /// Reads `enc:vop2`, `group:valu` or `op:0x1`.
    pub(super) fn parse(token: &str) -> Option<Self> {
        let (key, value) = token.split_once(':')?;
        match key {
            "enc" | "encoding" => Some(Self::Encoding(value.into())),
            "group" => Some(Self::Group(value.into())),
            "op" | "opcode" => Some(Self::Opcode(value.into())),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
enum Class {
    Group(Group),
    Subgroup(Subgroup),
}

fn classes() -> impl Iterator<Item = (Class, [&'static str; 2])> + Clone {
    let groups = Group::ALL.iter().map(|&it| (Class::Group(it), [it.id(), it.title()]));
    groups.chain(Subgroup::ALL.iter().map(|&it| (Class::Subgroup(it), [it.id(), it.title()])))
}

/// The things that `text` names or, since it may be half typed, whose names it starts.
fn named<'n, T, const N: usize>(text: &str, things: impl Iterator<Item = (T, [&'n str; N])> + Clone) -> Option<Vec<T>> {
    let letters = |name: &'n str| name.bytes().filter(u8::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase());
    let wanted: Vec<u8> = text.to_lowercase().bytes().filter(|it| !b"_- ".contains(it)).collect();
    [usize::MAX, wanted.len()].into_iter().find_map(|length| {
        let is_named = |names: &[&'n str; N]| names.iter().any(|name| letters(name).take(length).eq(wanted.clone()));
        let found: Vec<_> = things.clone().filter(|(_, names)| is_named(names)).map(|(thing, _)| thing).collect();
        (!found.is_empty()).then_some(found)
    })
}

/// The union of what each alternative in `text` stands for.
fn alternatives<T>(text: &str, read: impl Fn(&str) -> Result<Vec<T>, BadFilter>) -> Result<Vec<T>, BadFilter> {
    let parts = text.split(',').map(str::trim).filter(|part| !part.is_empty());
    Ok(parts.map(read).collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
}

fn opcodes(text: &str) -> Result<Vec<u32>, BadFilter> {
    let number = match text.to_ascii_lowercase().strip_prefix("0x") {
        Some("") => return Ok(Vec::new()),
        Some(hex) => u32::from_str_radix(hex, 16),
        None => text.parse(),
    };
    number.map(|number| vec![number]).map_err(|_| BadFilter::Opcode(text.into()))
}

fn encodings(text: &str, targets: &[Target]) -> Result<Vec<*const Encoding>, BadFilter> {
    let all = targets.iter().flat_map(|target| &target.isa().encodings);
    let names = all.clone().map(|it| {
        let variant = it.name.strip_prefix(it.family()).unwrap_or_default();
        (Arc::as_ptr(it), [&it.name, it.family(), variant])
    });
    named(text, names).ok_or_else(|| {
        let mut families: Vec<_> = all.map(|encoding| encoding.family().to_owned()).collect();
        families.sort();
        families.dedup();
        BadFilter::Encoding(text.into(), families)
    })
}

/// Filters with their names looked up. Each inner list is one filter's alternatives.
#[derive(Default)]
pub(super) struct Sieve {
    /// Sorted, to be searched.
    encodings: Vec<Vec<*const Encoding>>,
    classes: Vec<Vec<Class>>,
    opcodes: Vec<Vec<u32>>,
}

impl Sieve {
    pub fn new(filters: &[Filter], targets: &[Target]) -> Result<Self, BadFilter> {
        let mut sieve = Self::default();
        let class = |text: &str| named(text, classes()).ok_or_else(|| BadFilter::Group(text.into()));
        for filter in filters {
            match filter {
                Filter::Encoding(text) => sieve.encodings.push(alternatives(text, |text| encodings(text, targets))?),
                Filter::Group(text) => sieve.classes.push(alternatives(text, class)?),
                Filter::Opcode(text) => sieve.opcodes.push(alternatives(text, opcodes)?),
            }
        }
        sieve.encodings.iter_mut().for_each(|encodings| encodings.sort_unstable());
        sieve.encodings.retain(|it| !it.is_empty());
        sieve.classes.retain(|it| !it.is_empty());
        sieve.opcodes.retain(|it| !it.is_empty());
        Ok(sieve)
    }

    pub fn is_empty(&self) -> bool {
        self.classes.is_empty() && !self.tests_forms()
    }

    fn tests_forms(&self) -> bool {
        !self.encodings.is_empty() || !self.opcodes.is_empty()
    }

    pub fn passes(&self, instruction: &Instruction) -> bool {
        let is_in = |class: &Class| match class {
            Class::Group(group) => instruction.group == *group,
            Class::Subgroup(subgroup) => instruction.subgroups.contains(subgroup),
        };
        let fits = |form: &Form| {
            self.opcodes.iter().all(|opcodes| opcodes.contains(&form.opcode))
                && self.encodings.iter().all(|it| it.binary_search(&Arc::as_ptr(&form.layout.encoding)).is_ok())
        };
        self.classes.iter().all(|classes| classes.iter().any(is_in))
            && (!self.tests_forms() || instruction.forms.iter().any(fits))
    }
}
