//! What the hardware does that AMD's files do not say, from `specs/amd.xml`.

use std::sync::LazyLock;

use foldhash::HashMap;

use crate::bits::{Bit, Bits};
use crate::load::builtin::{self, Element};
use crate::spec::{CodeRange, Expr, Field, Meaning};

/// The elements with this tag.
pub(super) fn vocabulary(tag: &'static str) -> impl Iterator<Item = &'static Element> {
    static ROOT: LazyLock<&Element> = LazyLock::new(|| builtin::file("amd.xml").expect("the tests load it"));
    ROOT.children.iter().filter(move |element| element.tag == tag)
}

fn file(prefix: &str) -> Option<&'static Element> {
    vocabulary("file").find(|file| file.name() == prefix)
}

/// Whether names such as `{prefix}0` are registers that an operand can span several of.
pub(super) fn is_file(prefix: &str) -> bool {
    file(prefix).is_some()
}

/// The code that stands for no scalar register, in a file that has no null register.
pub(super) fn no_register() -> usize {
    vocabulary("null").find_map(|null| null.number("otherwise").ok()?).unwrap_or_default()
}

/// Gives a run of registers the codes, prefix and alignment that they have in the model.
pub(super) fn place_file(range: &mut CodeRange) {
    let Meaning::File { prefix, alignment, overrun } = &mut range.meaning else { return };
    let Some(file) = file(prefix) else { return };
    let number = |attribute| file.number::<usize>(attribute).ok().flatten();
    *alignment = number("alignment").unwrap_or(1);
    *overrun = number("overrun").unwrap_or(0);
    if let Some(first) = number("first") {
        range.codes = first..=first + (range.codes.end() - range.codes.start()).min(u8::MAX.into());
    }
    if let Some(written) = file.get("written") {
        range.alias = Some(std::mem::replace(prefix, written.into()));
    }
}

/// The corrections to one operand of one form.
pub(super) struct Corrections<'c> {
    rules: Vec<&'static Element>,
    fields: &'c [Field],
    dwords: u32,
}

impl<'c> Corrections<'c> {
    /// For the operand in `field`, which the file makes `dwords` long. `has` says whether the form has a thing that a
    /// rule's `with` or `without` names.
    pub fn find(field: &str, dwords: u32, fields: &'c [Field], has: impl Fn(&str) -> bool) -> Self {
        static BY_FIELD: LazyLock<HashMap<&str, Vec<&Element>>> = LazyLock::new(|| {
            let mut by_field = HashMap::<_, Vec<_>>::default();
            for rule in vocabulary("operand") {
                rule.words("fields").for_each(|field| by_field.entry(field).or_default().push(rule));
            }
            by_field
        });
        let applies = |rule: &&Element| rule.words("with").all(&has) && !rule.words("without").any(&has);
        Self { rules: BY_FIELD.get(field).into_iter().flatten().copied().filter(applies).collect(), fields, dwords }
    }

    pub fn bits(&self, attribute: &str) -> Option<Bits> {
        self.rules.iter().find_map(|rule| builtin::bits_in(rule, attribute, self.fields))
    }

    pub fn bit(&self, attribute: &str) -> Option<Bit> {
        self.bits(attribute)?.lowest()
    }

    pub fn expr(&self, attribute: &str) -> Option<Expr> {
        self.rules.iter().find_map(|rule| builtin::expr_in(rule, attribute, self.fields, self.dwords))
    }
}
