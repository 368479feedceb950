//! An AMDGPU ELF file: its code, cut up by its symbols.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::OnceLock;

use object::elf::{SHF_EXECINSTR, SHT_NOTE};
use object::read::elf::{FileHeader, NoteIterator, SectionHeader};

use super::elf::{self, LE};
use super::metadata::{self, Kernel};
use super::symbol::Name;
use super::{Bytes, Error, Resources, Symbol, SymbolKind, search, symbol_table};

const NT_AMDGPU_METADATA: u32 = 32;
const ELFOSABI_AMDGPU_PAL: u8 = 65;

/// The code for one processor.
#[derive(Debug, Clone)]
pub struct CodeObject {
    mach: u8,
    /// That of all kernels, if they agree.
    wave_size: Option<u8>,
    sections: Vec<Section>,
    symbols: Vec<Symbol>,
    notes: Vec<Bytes>,
    /// A failure is kept too, or else each kernel would read the note again.
    metadata: OnceLock<Result<HashMap<Vec<u8>, Kernel>, String>>,
}

/// An executable section. In an object that is not yet linked, each starts at address 0.
#[derive(Debug, Clone)]
pub struct Section {
    pub address: u64,
    pub bytes: Bytes,
    name: Name,
}

/// A stretch of a listing, from one symbol to the next. No instruction crosses its ends.
#[derive(Debug, Clone)]
pub struct Block<'a> {
    /// The heading. A section's first block and code that follows data may have none.
    pub symbol: Option<&'a Symbol>,
    /// An index into [`CodeObject::sections`].
    pub section: usize,
    pub address: u64,
    pub bytes: Bytes,
    /// As [`Symbol::wave_size`].
    pub wave_size: Option<u8>,
}

impl Section {
    /// Safe to print.
    pub fn name(&self) -> Cow<'_, str> {
        self.name.printable()
    }
}

impl Block<'_> {
    /// Whether the bytes are data and not instructions.
    pub fn is_data(&self) -> bool {
        self.symbol.is_some_and(|symbol| symbol.kind == SymbolKind::Data)
    }
}

impl CodeObject {
    pub(super) fn parse(file: &Bytes) -> Result<Self, Error> {
        if file.starts_with(search::BITCODE) {
            return Err(Error::Bitcode);
        }
        if !file.starts_with(elf::MAGIC_64) {
            return Err(Error::corrupt("code object", "it is not an ELF file"));
        }
        let header = elf::header(file)?;
        let mach = elf::mach(header).ok_or(Error::NoGpuCode("ELF file"))?;
        let table = elf::sections(header, file)?;
        if table.is_empty() {
            return Err(Error::Unsupported("a code object whose section table was stripped"));
        }
        let names = elf::contents(table.section(header.section_strings_index(LE, &**file)?)?, file)?;

        let mut object = Self {
            mach,
            wave_size: None,
            sections: Vec::new(),
            symbols: Vec::new(),
            notes: Vec::new(),
            metadata: OnceLock::new(),
        };
        let mut indices = Vec::new();
        let mut unclaimed = file.len();
        for (index, section) in table.enumerate() {
            let is_note = section.sh_type(LE) == SHT_NOTE;
            if !is_note && !section.sh_flags(LE).contains(SHF_EXECINSTR) {
                continue;
            }
            let (address, bytes) = (section.sh_addr(LE), elf::contents(section, file)?);
            elf::claim(&mut unclaimed, &bytes)?;
            if address.checked_add(bytes.len() as u64).is_none() {
                return Err(Error::corrupt("ELF file", "a section runs past the last address"));
            }
            if is_note {
                object.notes.push(bytes);
            } else if !bytes.is_empty() {
                indices.push(index.0);
                object.sections.push(Section { address, bytes, name: Name(names.tail(section.sh_name(LE).into())) });
            }
        }
        let mut symbols = symbol_table::read(file, &table, &object.sections, &indices)?;
        // Graphics pipelines have no descriptors: only the note names their shaders.
        if header.e_ident().os_abi.0 == ELFOSABI_AMDGPU_PAL {
            let stages = object.metadata()?;
            for symbol in &mut symbols {
                if let Some(stage) = stages.get(symbol.name.raw()) {
                    (symbol.kind, symbol.wave_size) = (SymbolKind::Kernel, stage.wave_size);
                }
            }
        }
        object.wave_size = symbol_table::complete(&mut symbols, &object.sections);
        object.symbols = symbols;
        symbol_table::limit_sharing(object.functions().map(|function| function.code.len()), file)?;
        Ok(object)
    }

    /// Bytes with no header, as one nameless section at address 0.
    pub fn raw(bytes: Bytes) -> Self {
        let sections = vec![Section { address: 0, name: Name(bytes.clipped(0, 0)), bytes }];
        Self { mach: 0, wave_size: None, sections, symbols: Vec::new(), notes: Vec::new(), metadata: OnceLock::new() }
    }

    /// The processor's number, `EF_AMDGPU_MACH`; 0 if the file does not give one.
    pub fn mach(&self) -> u8 {
        self.mach
    }

    /// The executable sections that are not empty.
    pub fn sections(&self) -> &[Section] {
        &self.sections
    }

    /// Every symbol in them, by section, address and kind.
    pub fn symbols(&self) -> &[Symbol] {
        &self.symbols
    }

    /// The kernels and functions, by section and address.
    pub fn functions(&self) -> impl Iterator<Item = &Symbol> {
        self.symbols.iter().filter(|symbol| symbol.is_function())
    }

    /// The symbol that best names exactly this address, such as a branch's target.
    pub fn symbol_at(&self, section: usize, address: u64) -> Option<&Symbol> {
        self.symbols_from(section, address).first().filter(|symbol| symbol.address == address)
    }

    /// All the code, split at each symbol as `llvm-objdump -d` splits it.
    pub fn blocks(&self) -> impl Iterator<Item = Block<'_>> {
        let whole = |(index, section): (usize, &Section)| (index, section.address, section.bytes.clone());
        self.sections
            .iter()
            .enumerate()
            .map(whole)
            .flat_map(|(index, address, bytes)| self.split(index, address, bytes))
    }

    /// The blocks between two addresses of a section.
    pub fn blocks_in(&self, section: usize, addresses: Range<u64>) -> impl Iterator<Item = Block<'_>> {
        let Range { start, end } = addresses;
        let part = |whole: &Section| whole.bytes.part(start.checked_sub(whole.address)?, end.checked_sub(start)?);
        self.sections.get(section).and_then(part).into_iter().flat_map(move |bytes| self.split(section, start, bytes))
    }

    /// What a kernel needs. The first call reads the metadata note; without a note, the descriptor
    /// gives what it can. A function that is no kernel has no figures.
    pub fn resources(&self, kernel: &Symbol) -> Result<Resources, Error> {
        let noted = self.metadata()?.get(kernel.name.raw()).copied();
        Ok(noted
            .or(kernel.descriptor.as_deref().map(metadata::descriptor))
            .map(|kernel| kernel.resources)
            .unwrap_or_default())
    }

    fn metadata(&self) -> Result<&HashMap<Vec<u8>, Kernel>, Error> {
        let kernels = self.metadata.get_or_init(|| self.read_notes().map_err(|cause| cause.to_string()));
        kernels.as_ref().map_err(|cause| Error::corrupt("metadata note", cause))
    }

    fn read_notes(&self) -> Result<HashMap<Vec<u8>, Kernel>, Box<dyn std::error::Error>> {
        let mut kernels = HashMap::new();
        for section in &self.notes {
            let mut notes = NoteIterator::<elf::Header>::new(LE, 4, section)?;
            while let Some(note) = notes.next()? {
                if note.name() == b"AMDGPU" && note.n_type(LE).0 == NT_AMDGPU_METADATA {
                    metadata::read_note(note.desc(), &mut kernels)?;
                }
            }
        }
        Ok(kernels)
    }

    /// The symbols of a section from `address` on.
    fn symbols_from(&self, section: usize, address: u64) -> &[Symbol] {
        let first = self.symbols.partition_point(|symbol| (symbol.section, symbol.address) < (section, address));
        &self.symbols[first..self.symbols.partition_point(|symbol| symbol.section <= section)]
    }

    fn split(&self, section: usize, mut address: u64, mut rest: Bytes) -> impl Iterator<Item = Block<'_>> {
        let mut wave_size = self.wave_size;
        std::iter::from_fn(move || {
            if rest.is_empty() {
                return None;
            }
            let symbol = self.symbol_at(section, address);
            let next = self.symbols_from(section, address + 1).first().map_or(u64::MAX, |next| next.address - address);
            let data =
                symbol.filter(|symbol| symbol.kind == SymbolKind::Data).map_or(u64::MAX, |data| data.code.len() as u64);
            wave_size = symbol.map_or(wave_size, |symbol| symbol.wave_size);
            let block = Block { symbol, section, address, bytes: rest.clipped(0, next.min(data)), wave_size };
            address += block.bytes.len() as u64;
            rest = rest.tail(block.bytes.len() as u64);
            Some(block)
        })
    }
}
