//! `specs/renames.xml`: the names that one instruction has had.

use std::sync::LazyLock;

use foldhash::HashMap;

use crate::catalog::Target;
use crate::load::builtin;

/// One line of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lineage(&'static str);

/// For each name, the lineages that have it, each with the architectures that it is limited to, if any.
type Uses = HashMap<&'static str, Vec<(Option<&'static str>, Lineage)>>;

static USES: LazyLock<Uses> = LazyLock::new(|| {
    let mut uses = Uses::default();
    for line in &builtin::file("renames.xml").expect("the tests read the renames").children {
        let lineage = Lineage(line.or_empty("names"));
        for (name, limit) in lineage.entries() {
            uses.entry(name).or_default().push((limit, lineage));
        }
    }
    uses
});

impl Lineage {
    /// The lineage of the instruction that `target` calls `name`, unless it never had another name.
    pub fn of(target: Target, name: &str) -> Option<Self> {
        let uses = USES.get(name)?;
        let is_here = |ids: &str| ids.split(',').any(|id| id == target.architecture.id);
        let limited = uses.iter().find(|(limit, _)| limit.is_some_and(is_here));
        limited.or_else(|| uses.iter().find(|(limit, _)| limit.is_none())).map(|&(_, lineage)| lineage)
    }

    /// Its names, oldest first.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.entries().map(|(name, _)| name)
    }

    fn entries(self) -> impl Iterator<Item = (&'static str, Option<&'static str>)> {
        let entry = |word: &'static str| word.split_once('@').map_or((word, None), |(name, ids)| (name, Some(ids)));
        self.0.split_ascii_whitespace().map(entry)
    }
}
