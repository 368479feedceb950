//! One instruction across architectures: what it is called on each, and which have it.
//!
//! AMD renames instructions and reuses names, so a name alone is no identity: `v_add_u32` writes a carry on GCN 3,
//! where it is what later became `v_add_co_u32`, and is another instruction on GCN 5. `specs/renames.xml` has the facts.

mod advice;
mod places;
mod renames;

pub use advice::Advice;
pub use places::{Found, Places, Presence};
use renames::Lineage;

use crate::catalog::Target;
use crate::spec::Instruction;

/// What may follow a mnemonic to choose its encoding, outermost first.
const SUFFIXES: [&str; 6] = ["_dpp8", "_dpp16", "_dpp", "_sdwa", "_e32", "_e64"];

/// A mnemonic as instruction sets list it: in lower case and without `_e32`, `_e64`, `_dpp` or `_sdwa`.
pub fn bare_name(mnemonic: &str) -> String {
    let lower = mnemonic.trim().to_ascii_lowercase();
    SUFFIXES.iter().fold(&*lower, |rest, suffix| rest.strip_suffix(suffix).unwrap_or(rest)).to_owned()
}

/// The instruction on `to` that is `instruction` on `from`, whatever it is called there.
///
/// ```
/// # let catalog = isascope::catalog::Catalog::builtin();
/// let (old, new) = (catalog.find("gcn3")?, catalog.find("rdna3")?);
/// let add = old.isa().instruction("v_add_u32").unwrap();
/// assert_eq!(isascope::lineage::counterpart(old, add, new).unwrap().name, "v_add_co_u32");
/// # Ok::<(), isascope::catalog::UnknownArchitecture>(())
/// ```
pub fn counterpart<'a>(from: Target, instruction: &Instruction, to: Target<'a>) -> Option<&'a Instruction> {
    by_lineage(from, instruction, to).or_else(|| {
        // A file may spell a name its own way, and does not say which generation's meaning a reused name has.
        let is_from_file = !from.architecture.is_builtin || !to.architecture.is_builtin;
        let names = [&instruction.name].into_iter().chain(&instruction.aliases).filter(|_| is_from_file);
        names.filter_map(|name| to.isa().instruction(name)).find(|other| by_lineage(to, other, from).is_none())
    })
}

/// Every name that `instruction` has had on any architecture, oldest first; nothing if it was never renamed.
pub fn names(target: Target, instruction: &Instruction) -> impl Iterator<Item = &'static str> + use<> {
    Lineage::of(target, &instruction.name).into_iter().flat_map(Lineage::names)
}

/// The name of the [`counterpart`]. Between built-in processors, finding it loads no instruction set.
pub fn name_on<'a>(from: Target, instruction: &'a Instruction, to: Target<'a>) -> Option<&'a str> {
    if from.architecture.is_builtin && to.architecture.is_builtin {
        name_by_lineage(from, instruction, to)
    } else {
        counterpart(from, instruction, to).map(|it| &*it.name)
    }
}

fn by_lineage<'a>(from: Target, instruction: &Instruction, to: Target<'a>) -> Option<&'a Instruction> {
    to.isa().instruction(name_by_lineage(from, instruction, to)?)
}

fn name_by_lineage<'i>(from: Target, instruction: &'i Instruction, to: Target) -> Option<&'i str> {
    let lineage = Lineage::of(from, &instruction.name);
    let is_same = |name: &&str| Lineage::of(to, name) == lineage && to.has(name);
    Some(&*instruction.name).filter(is_same).or_else(|| lineage?.names().find(is_same))
}
