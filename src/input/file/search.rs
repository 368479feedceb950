//! Finds the code objects in a file, however they are wrapped.

use std::sync::Arc;

use memchr::{memchr3_iter, memmem};

use super::bytes::number;
use super::compressed::{self, Compressed, Recent};
use super::entry::Store;
use super::{Bytes, Entry, Error, MAX_OBJECTS, Target, bundle, elf};

pub(super) const BITCODE: &[u8] = b"BC\xc0\xde";
/// Where Clang puts GPU code in a host file. Each name is a prefix.
const OFFLOAD_SECTIONS: [&[u8]; 3] = [b".hip_fatbin", b".llvm.offloading", bundle::MAGIC];

/// The code objects of a file: at least one, or `None` if it is no kind of container.
pub(super) fn entries(file: &Bytes) -> Result<Option<Vec<Entry>>, Error> {
    let mut search = Search::default();
    let kind = if file.starts_with(elf::MAGIC) {
        search.elf(file)?;
        "ELF file"
    } else if file.starts_with(bundle::MAGIC) || file.starts_with(compressed::MAGIC) {
        search.walk(file, Doubt::Report)?;
        "offload bundle"
    } else if let Some(kind) = other_host(file) {
        search.walk(file, Doubt::Skip)?;
        kind
    } else {
        return Ok(None);
    };
    match search {
        Search { entries, .. } if !entries.is_empty() => Ok(Some(entries)),
        Search { has_bitcode: true, .. } => Err(Error::Bitcode),
        _ => Err(Error::NoGpuCode(kind)),
    }
}

/// Names the hosts whose structure is not parsed. Their code objects are found by signature.
fn other_host(file: &[u8]) -> Option<&'static str> {
    let is_windows = |at: u64| file.get(at as usize..).is_some_and(|header| header.starts_with(b"PE\0\0"));
    match file {
        _ if file.starts_with(b"!<arch>\n") => Some("static library"),
        [0x10, 0xff, 0x10, 0xad, ..] => Some("offload package"),
        [b'M', b'Z', ..] if number(file, 0x3c, 4).is_some_and(is_windows) => Some("Windows program"),
        _ => None,
    }
}

/// What to do when a signature is followed by nonsense.
#[derive(Clone, Copy, PartialEq)]
enum Doubt {
    /// Only GPU code belongs here, so the file is damaged.
    Report,
    /// The signature may be a string in a program.
    Skip,
}

#[derive(Default)]
struct Search {
    entries: Vec<Entry>,
    has_bitcode: bool,
    /// Signatures that gave no entry. Each costs time, so they count towards the limit.
    misses: usize,
    recent: Arc<Recent>,
}

impl Search {
    fn elf(&mut self, file: &Bytes) -> Result<(), Error> {
        if file.len() >= elf::MAGIC_64.len() && !file.starts_with(elf::MAGIC_64) {
            return self.walk(file, Doubt::Skip);
        }
        let header = elf::header(file)?;
        let sections = elf::sections(header, file)?;
        if let Some(mach) = elf::mach(header) {
            self.add_object(file, mach, file.len() as u64);
            return Ok(());
        }
        let mut unsearched = file.len();
        for section in sections.iter() {
            let name = sections.section_name(elf::LE, section)?;
            if OFFLOAD_SECTIONS.iter().any(|prefix| name.starts_with(prefix)) {
                let contents = elf::contents(section, file)?;
                elf::claim(&mut unsearched, &contents)?;
                self.walk(&contents, Doubt::Report)?;
                self.has_bitcode |= self.entries.is_empty() && memmem::find(&contents, BITCODE).is_some();
            }
        }
        // Runtimes and OpenMP programs embed code objects as plain data.
        if unsearched == file.len() { self.walk(file, Doubt::Skip) } else { Ok(()) }
    }

    /// Goes from signature to signature, stepping over what each one starts.
    fn walk(&mut self, bytes: &Bytes, doubt: Doubt) -> Result<(), Error> {
        let mut rest = bytes.clone();
        while let Some(start) = next_signature(&rest) {
            rest = rest.tail(start as u64);
            let found = self.entries.len();
            let length = match self.item(&rest) {
                Ok(length) if doubt == Doubt::Skip && length > rest.len() as u64 && self.entries.len() == found => 1,
                Err(error) if doubt == Doubt::Report || matches!(error, Error::TooLarge { .. }) => {
                    return Err(error);
                }
                result => result.unwrap_or(1),
            };
            self.misses += usize::from(self.entries.len() == found && !rest.starts_with(elf::MAGIC));
            if self.entries.len() + self.misses > MAX_OBJECTS {
                return Err(Error::TooManyObjects);
            }
            rest = rest.tail(length.max(1));
        }
        Ok(())
    }

    /// Adds the code objects of what starts `bytes`, and says how far to step.
    fn item(&mut self, bytes: &Bytes) -> Result<u64, Error> {
        if bytes.starts_with(elf::MAGIC) {
            let header = elf::header(bytes)?;
            // A host's object may have bundles inside it.
            let Some(mach) = elf::mach(header) else {
                return Ok(1);
            };
            self.add_object(bytes, mach, elf::length(header));
            return Ok(elf::length(header));
        }
        let (store, members, length) = if bytes.starts_with(compressed::MAGIC) {
            let (packed, length) = Compressed::parse(bytes)?;
            let (members, _) = bundle::table(&packed.start(bundle::MAX_TABLE)?)?;
            (Store::Compressed(Arc::new(packed), Arc::clone(&self.recent)), members, length)
        } else {
            let (members, length) = bundle::table(bytes)?;
            (Store::Plain(bytes.clone()), members, length)
        };
        for bundle::Member { offset, size, target } in members {
            self.entries.push(Entry { target: Target::Id(target), bundle: store.clone(), offset, size, file: None });
        }
        Ok(length)
    }

    fn add_object(&mut self, bytes: &Bytes, mach: u8, size: u64) {
        self.entries.push(Entry {
            target: Target::Mach(mach),
            bundle: Store::Plain(bytes.clone()),
            offset: 0,
            size,
            file: None,
        });
    }
}

fn next_signature(bytes: &[u8]) -> Option<usize> {
    memchr3_iter(bundle::MAGIC[0], compressed::MAGIC[0], elf::MAGIC[0], bytes).find(|&at| {
        let here = &bytes[at..];
        // Where a bundle is due, even a damaged header is one.
        let is_compressed = compressed::is_header(here) || at == 0 && here.starts_with(compressed::MAGIC);
        is_compressed || here.starts_with(bundle::MAGIC) || here.starts_with(elf::MAGIC_64)
    })
}
