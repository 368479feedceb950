//! A code object that has been found but not yet read.

use std::fs::File;
use std::sync::Arc;

use super::compressed::{Compressed, Recent};
use super::{Bytes, CodeObject, Error};

/// One code object of a file. A library has one for each source file and target.
#[derive(Debug, Clone)]
pub struct Entry {
    pub(super) target: Target,
    pub(super) bundle: Store,
    pub(super) offset: u64,
    pub(super) size: u64,
    /// The file, if it is mapped.
    pub(super) file: Option<Arc<File>>,
}

/// Which processor a code object is for, as far as is known without loading it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Target {
    /// From a bundle's table, such as `gfx90a:xnack-`. Safe to print.
    Id(String),
    /// `EF_AMDGPU_MACH`, for an object outside any bundle.
    Mach(u8),
}

#[derive(Debug, Clone)]
pub(super) enum Store {
    Plain(Bytes),
    Compressed(Arc<Compressed>, Arc<Recent>),
}

impl Entry {
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// In bytes, once decompressed.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// Whether loading has to decompress a bundle, which can take seconds.
    pub fn is_compressed(&self) -> bool {
        matches!(self.bundle, Store::Compressed(..))
    }

    /// Reads the object's sections and symbols. One entry's failure says nothing about the others.
    pub fn load(&self) -> Result<CodeObject, Error> {
        let bundle = match &self.bundle {
            Store::Plain(bytes) => bytes.clone(),
            Store::Compressed(bundle, recent) => bundle.plain(recent)?,
        };
        let bytes = bundle.part(self.offset, self.size).ok_or(Error::Truncated("a code object"))?;
        // Otherwise a walk through a library would leave all of it resident.
        let file = self.file.as_ref().filter(|_| !self.is_compressed());
        CodeObject::parse(&file.and_then(|file| bytes.mapped_alone(file)).unwrap_or(bytes))
    }
}
