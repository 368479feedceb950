//! The targets that a file was compiled for.

use std::ptr;
use std::sync::Arc;

use foldhash::HashMap;

use crate::catalog::{Catalog, Target};
use crate::input::file::{self, Bytes, CodeObject, Entry, Error};

const RAW: &str = "raw binary";

/// All that a file holds for one target.
#[derive(Clone, Debug)]
pub struct Build<'a> {
    /// What the file calls the target, such as `gfx90a:xnack-`. Safe to print.
    pub name: String,
    /// The processor, if the catalogue has it.
    pub target: Option<Target<'a>>,
    /// Whether the file names that processor. If not, `target` is the caller's to choose.
    pub is_stated: bool,
    sources: Vec<Source>,
}

#[derive(Clone, Debug)]
enum Source {
    Object(Entry),
    Raw(Bytes),
}

/// Why a build has no processor.
#[derive(Clone, Debug, thiserror::Error)]
pub enum UnknownProcessor {
    /// The file gives this name, which the catalogue lacks.
    #[error("the code is for an unknown processor, {0}")]
    Named(String),
    /// The file gives none.
    #[error("this is no code object or bundle, and a raw binary does not say which processor it is for")]
    Unnamed,
}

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
        Self { name, target, is_stated: target.is_some(), sources: Vec::new() }
    }

    /// Bytes with no header, and so far no processor.
    pub fn raw(bytes: Bytes) -> Self {
        Self { name: RAW.to_owned(), target: None, is_stated: false, sources: vec![Source::Raw(bytes)] }
    }

    /// The indices of the builds, at least one, that `name` asks for when it stands for `wanted`: by a whole target id,
    /// or else the processor, or else its family. Failing those, code that names no known processor is assigned to
    /// `wanted`. So is all code if `wanted` comes from a spec file, which does not say which processors it is for.
    pub fn choose(builds: &mut [Self], name: &str, wanted: Target<'a>) -> Result<Vec<usize>, NoSuchBuild> {
        let family = wanted.architecture;
        let is_family = [&family.id, &family.name].iter().any(|it| it.eq_ignore_ascii_case(name));
        let stated = |build: &Self| build.target.filter(|_| build.is_stated);
        let tests: [&dyn Fn(&Self) -> bool; 4] = [
            &|it| name.contains(':') && it.name.eq_ignore_ascii_case(name),
            &|it| !is_family && stated(it) == Some(wanted),
            &|it| stated(it).is_some_and(|it| ptr::eq(it.architecture, family)),
            &|it| !it.is_stated || !family.is_builtin,
        ];
        let passing = |test: &dyn Fn(&Self) -> bool| (0..builds.len()).filter(|&index| test(&builds[index])).collect();
        let chosen: Option<Vec<_>> = tests.into_iter().map(passing).find(|chosen: &Vec<_>| !chosen.is_empty());
        let chosen = chosen.ok_or_else(|| NoSuchBuild {
            wanted: format!("{} ({})", family.name, wanted.processor.name),
            present: builds.iter().map(|it| it.name.clone()).collect(),
        })?;
        for &index in &chosen {
            builds[index].target = stated(&builds[index]).filter(|_| family.is_builtin).or(Some(wanted));
        }
        Ok(chosen)
    }

    /// The processor, or why there is none.
    pub fn known_target(&self) -> Result<Target<'a>, UnknownProcessor> {
        let unknown =
            || if self.is_raw() { UnknownProcessor::Unnamed } else { UnknownProcessor::Named(self.name.clone()) };
        self.target.ok_or_else(unknown)
    }

    /// Whether it is bytes with no header.
    pub fn is_raw(&self) -> bool {
        matches!(self.sources[..], [Source::Raw(_)])
    }

    /// How many code objects it has: in a library, one for each source file.
    pub fn object_count(&self) -> usize {
        self.sources.len()
    }

    /// The bytes in its code objects, once decompressed.
    pub fn size(&self) -> u64 {
        let size = |source: &Source| match source {
            Source::Object(entry) => entry.size(),
            Source::Raw(bytes) => bytes.len() as u64,
        };
        self.sources.iter().map(size).fold(0, u64::saturating_add)
    }

    /// Loads each code object as the iterator reaches it. One's failure says nothing about the others.
    pub fn objects(&self) -> impl Iterator<Item = Result<Arc<CodeObject>, Error>> {
        self.sources.iter().map(|source| match source {
            Source::Object(entry) => entry.load().map(Arc::new),
            Source::Raw(bytes) => Ok(CodeObject::raw(bytes.clone()).into()),
        })
    }
}
