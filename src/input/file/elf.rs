//! What code objects and their hosts share: the ELF header and the section table.

use object::LittleEndian;
use object::elf::{EM_AMDGPU, FileHeader64, SectionHeader64};
use object::read::elf::{FileHeader, SectionHeader, SectionTable};

use super::{Bytes, Error};

pub(super) const MAGIC: &[u8] = b"\x7fELF";
/// The start of the only kind of ELF file that is parsed: 64 bits, little-endian.
pub(super) const MAGIC_64: &[u8] = b"\x7fELF\x02\x01";
pub(super) const LE: LittleEndian = LittleEndian;

pub(super) type Header = FileHeader64<LittleEndian>;
pub(super) type Sections<'a> = SectionTable<'a, Header>;

pub(super) fn header(bytes: &[u8]) -> Result<&Header, Error> {
    if bytes.len() < size_of::<Header>() {
        return Err(Error::Truncated("the ELF header"));
    }
    Ok(Header::parse(bytes)?)
}

/// `EF_AMDGPU_MACH`, if this is the header of a code object.
pub(super) fn mach(header: &Header) -> Option<u8> {
    (header.e_machine(LE) == EM_AMDGPU).then(|| header.e_flags(LE).0 as u8)
}

/// Where the section table ends. Linkers and assemblers put it last.
pub(super) fn length(header: &Header) -> u64 {
    header.e_shoff(LE).saturating_add(u64::from(header.e_shnum(LE)) * u64::from(header.e_shentsize(LE)))
}

pub(super) fn sections<'a>(header: &Header, bytes: &'a [u8]) -> Result<Sections<'a>, Error> {
    if length(header) > bytes.len() as u64 {
        return Err(Error::Truncated("the ELF section table"));
    }
    Ok(header.sections(LE, bytes)?)
}

/// Takes a section's bytes from those of the file that are `unclaimed`, so that none is gone through again and again.
pub(super) fn claim(unclaimed: &mut usize, section: &[u8]) -> Result<(), Error> {
    *unclaimed =
        unclaimed.checked_sub(section.len()).ok_or_else(|| Error::corrupt("ELF file", "its sections overlap"))?;
    Ok(())
}

pub(super) fn contents(section: &SectionHeader64<LittleEndian>, file: &Bytes) -> Result<Bytes, Error> {
    let (offset, size) = section.file_range(LE).unwrap_or_default();
    file.part(offset, size).ok_or(Error::Truncated("an ELF section"))
}
