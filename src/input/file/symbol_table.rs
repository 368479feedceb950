//! Turns a code object's symbol table into kernels, functions, labels and data.

use std::collections::HashMap;

use object::LittleEndian;
use object::elf::{SHT_DYNSYM, SHT_SYMTAB, STT_FILE, STT_FUNC, STT_OBJECT, STT_SECTION, Sym64};
use object::read::elf::{SectionHeader, Sym};

use super::elf::{self, LE};
use super::metadata::{self, DESCRIPTOR, KERNEL_HEADER};
use super::symbol::Name;
use super::{Bytes, Error, Section, Symbol, SymbolKind};

/// The type of a symbol that points to a kernel header.
const STT_AMDGPU_HSA_KERNEL: u8 = 10;
/// How many times an object's size its symbols' names, or its functions, may come to.
const MAX_SHARING: usize = 64;

/// The symbols inside `sections`, whose numbers in the file are `indices`, as the file gives them.
pub(super) fn read(
    file: &Bytes,
    table: &elf::Sections,
    sections: &[Section],
    indices: &[usize],
) -> Result<Vec<Symbol>, Error> {
    let mut entries = table.symbols(LE, &**file, SHT_SYMTAB)?;
    if entries.is_empty() {
        entries = table.symbols(LE, &**file, SHT_DYNSYM)?;
    }
    if entries.is_empty() {
        return Ok(Vec::new());
    }
    let names = elf::contents(table.section(entries.string_section())?, file)?;
    let name_of = |entry: &Sym64<LittleEndian>| Name(names.tail(entry.st_name(LE).into()));
    limit_sharing(entries.iter().map(|entry| name_of(entry).raw().len()), file)?;
    let (mut symbols, mut descriptors) = (Vec::new(), Vec::new());
    for (index, entry) in entries.enumerate() {
        let Some(home) = entries.symbol_section(LE, entry, index)? else {
            continue;
        };
        let (address, size, kind) = (entry.st_value(LE), entry.st_size(LE), entry.st_type());
        let name = name_of(entry);
        if kind == STT_OBJECT && size == DESCRIPTOR {
            let home = table.section(home)?;
            let descriptor = elf::contents(home, file)?.part(address.wrapping_sub(home.sh_addr(LE)), size);
            descriptors.extend(descriptor.map(|descriptor| (name.clone(), descriptor)));
        }
        let Ok(section) = indices.binary_search(&home.0) else {
            continue;
        };
        let rest = sections[section].bytes.tail(address.wrapping_sub(sections[section].address));
        if rest.is_empty() || address < sections[section].address || kind == STT_SECTION || kind == STT_FILE {
            continue;
        }
        let mut symbol = Symbol {
            kind: SymbolKind::Label,
            address,
            section,
            wave_size: None,
            name,
            code: rest.clipped(0, size),
            descriptor: None,
        };
        match kind {
            STT_FUNC => symbol.kind = SymbolKind::Function,
            STT_OBJECT => symbol.kind = SymbolKind::Data,
            _ if kind.0 == STT_AMDGPU_HSA_KERNEL && rest.len() as u64 > KERNEL_HEADER => {
                let header = rest.clipped(0, KERNEL_HEADER);
                symbols.push(Symbol { kind: SymbolKind::Data, code: header.clone(), ..symbol.clone() });
                symbol.address += KERNEL_HEADER;
                symbol.code = symbol.code.tail(KERNEL_HEADER);
                symbol.descriptor = Some(header);
            }
            _ => {}
        }
        symbols.push(symbol);
    }

    // Matching by name works before linking too, when the descriptor's own pointer is still zero.
    let by_name: HashMap<_, _> =
        descriptors.iter().filter_map(|(name, bytes)| Some((name.raw().strip_suffix(b".kd")?, bytes))).collect();
    for symbol in symbols.iter_mut().filter(|symbol| symbol.kind != SymbolKind::Data) {
        symbol.descriptor = symbol.descriptor.take().or_else(|| by_name.get(symbol.name.raw()).copied().cloned());
        if let Some(descriptor) = &symbol.descriptor {
            (symbol.kind, symbol.wave_size) = (SymbolKind::Kernel, metadata::descriptor(descriptor).wave_size);
        }
    }
    Ok(symbols)
}

/// Symbols may share names and code, but not so much that going through them is out of proportion to the file.
pub(super) fn limit_sharing(mut sizes: impl Iterator<Item = usize>, file: &[u8]) -> Result<(), Error> {
    let excess = || Error::corrupt("ELF file", format_args!("its symbols cover it more than {MAX_SHARING} times"));
    sizes.try_fold(file.len().saturating_mul(MAX_SHARING), usize::checked_sub).map(drop).ok_or_else(excess)
}

/// Sorts the symbols, and gives a size and a wave size to those that have none.
/// Returns the wave size that all kernels share.
pub(super) fn complete(symbols: &mut [Symbol], sections: &[Section]) -> Option<u8> {
    symbols.sort_by_key(|symbol| (symbol.section, symbol.address, symbol.kind));
    let mut sizes = symbols.iter().filter(|symbol| symbol.kind == SymbolKind::Kernel).map(|kernel| kernel.wave_size);
    let common = sizes.next().flatten().filter(|&first| sizes.all(|size| size == Some(first)));

    for symbols in symbols.chunk_by_mut(|a, b| a.section == b.section) {
        let section = &sections[symbols[0].section];
        let (mut next, mut next_function) = (u64::MAX, u64::MAX);
        for here in symbols.chunk_by_mut(|a, b| a.address == b.address).rev() {
            let address = here[0].address;
            for symbol in here.iter_mut().filter(|symbol| symbol.code.is_empty()) {
                let end = if symbol.is_function() { next_function } else { next };
                symbol.code = section.bytes.clipped(address - section.address, end - address);
            }
            next = address;
            if here[0].is_function() {
                next_function = address;
            }
        }

        let mut kernel = (0, None);
        for symbol in symbols {
            if symbol.kind == SymbolKind::Kernel {
                kernel = (symbol.address + symbol.code.len() as u64, symbol.wave_size);
            }
            symbol.wave_size = if symbol.address < kernel.0 { kernel.1 } else { common };
        }
    }
    common
}
