//! The targets that a file was compiled for.

use std::ptr;
use std::sync::Arc;

use foldhash::HashMap;

use crate::catalog::{Catalog, Target};
use crate::input::file::{self, Bytes, CodeObject, Entry, Error};

/// All that a file holds for one target.
#[derive(Clone, Debug)]
pub struct Build<'a> {
    /// What the file calls the target, such as `gfx90a:xnack-`. Safe to print.
    pub name: String,
    /// The processor, if the catalogue has it.
    pub target: Option<Target<'a>>,
    sources: Vec<Source>,
}

#[derive(Clone, Debug)]
enum Source {
    Object(Entry),
    Raw(Bytes),
}

/// Code for a processor that the catalogue lacks.
#[derive(Clone, Debug, thiserror::Error)]
#[error("the code is for an unknown processor, {0}; choose an architecture to decode it with")]
pub struct UnknownProcessor(String);

/// A file has no code for the processor that was asked for.
#[derive(Clone, Debug, thiserror::Error)]
#[error("there is no code for {wanted}, only for {}", present.join(", "))]
pub struct NoSuchBuild {
    wanted: String,
    present: Vec<String>,
}

impl<'a> Build<'a> {
    /// Sorts a file's code objects by target, in the order in which the targets first appear.
    pub fn all(catalog: &'a Catalog, entries: Vec<Entry>) -> Vec<Self> {
        let (mut builds, mut places) = (Vec::new(), HashMap::default());
        for entry in entries {
            let place = *places.entry(entry.target().clone()).or_insert_with_key(|key| {
                builds.push(Self::empty(catalog, key));
                builds.len() - 1
            });
            builds[place].sources.push(Source::Object(entry));
        }
        builds
    }

    fn empty(catalog: &'a Catalog, key: &file::Target) -> Self {
        let (name, target) = match *key {
            file::Target::Id(ref id) => (id.clone(), catalog.find(id).ok()),
            file::Target::Mach(mach) => {
                let target = catalog.by_elf_machine(mach.into());
                (target.map_or_else(|| format!("EF_AMDGPU_MACH {mach:#x}"), |it| it.processor.name.to_string()), target)
            }
        };
        Self { name, target, sources: Vec::new() }
    }

    /// Bytes with no header, taken as code for `target`.
    pub fn raw(bytes: Bytes, target: Target<'a>) -> Self {
        Self { name: target.processor.name.to_string(), target: Some(target), sources: vec![Source::Raw(bytes)] }
    }

    /// Those of `builds` that `name`, which stands for `wanted`, picks: by a whole target id, or else the processor,
    /// or else its family. Where there is none, code for unknown processors is taken to be for `wanted`. So is
    /// all code if `wanted` comes from a spec file, which does not say which processors it is for.
    pub fn pick(builds: &[Self], name: &str, wanted: Target<'a>) -> Result<Vec<Self>, NoSuchBuild> {
        let family = wanted.architecture;
        let is_family = [&family.id, &family.name].iter().any(|it| it.eq_ignore_ascii_case(name));
        let tests: [&dyn Fn(&Self) -> bool; 3] = [
            &|it| name.contains(':') && it.name.eq_ignore_ascii_case(name),
            &|it| !is_family && it.target == Some(wanted),
            &|it| it.target.is_some_and(|it| ptr::eq(it.architecture, family)),
        ];
        let picks = tests.into_iter().map(|test| builds.iter().filter(|it| test(it)).cloned().collect::<Vec<_>>());
        let adopted = builds.iter().filter(|it| it.target.is_none() || !family.is_builtin);
        let adopted = adopted.map(|it| Self { target: Some(wanted), ..it.clone() }).collect();
        picks.chain([adopted]).find(|picked| !picked.is_empty()).ok_or_else(|| NoSuchBuild {
            wanted: format!("{} ({})", family.name, wanted.processor.name),
            present: builds.iter().map(|it| it.name.clone()).collect(),
        })
    }

    /// The processor, or why there is none.
    pub fn known_target(&self) -> Result<Target<'a>, UnknownProcessor> {
        self.target.ok_or_else(|| UnknownProcessor(self.name.clone()))
    }

    /// How many code objects it has: in a library, one for each source file.
    pub fn object_count(&self) -> usize {
        self.sources.len()
    }

    /// Loads each code object as the iterator reaches it. One's failure says nothing about the others.
    pub fn objects(&self) -> impl Iterator<Item = Result<Arc<CodeObject>, Error>> {
        self.sources.iter().map(|source| match source {
            Source::Object(entry) => entry.load().map(Arc::new),
            Source::Raw(bytes) => Ok(CodeObject::raw(bytes.clone()).into()),
        })
    }
}
