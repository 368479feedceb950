//! What a code object says about its kernels: their descriptors, and the MessagePack note.

use std::collections::HashMap;

use rmpv::ValueRef;
use rmpv::decode::{Error, value_ref};

use super::bytes::number;

/// The size of the descriptor that the symbol `NAME.kd` points to.
pub(super) const DESCRIPTOR: u64 = 64;
/// The size of the `amd_kernel_code_t` before each kernel in code object version 2 and from Mesa.
pub(super) const KERNEL_HEADER: u64 = 256;

/// What a kernel needs to run. A figure that the file does not give is `None`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Resources {
    /// Where VGPRs and AGPRs share one file (gfx90a and later), compilers count both here.
    pub vgprs: Option<u64>,
    pub agprs: Option<u64>,
    pub sgprs: Option<u64>,
    /// Bytes for each workgroup, without what the launch adds.
    pub lds: Option<u64>,
    /// Bytes for each work-item.
    pub scratch: Option<u64>,
}

/// What is known of one kernel.
#[derive(Debug, Clone, Copy)]
pub(super) struct Kernel {
    pub resources: Resources,
    pub wave_size: Option<u8>,
}

/// Reads a descriptor or a kernel header, which differ in size.
pub(super) fn descriptor(bytes: &[u8]) -> Kernel {
    let field = |at, size| number(bytes, at, size);
    let (resources, is_wave32) = if bytes.len() as u64 == KERNEL_HEADER {
        let resources = Resources {
            vgprs: field(86, 2),
            agprs: None,
            sgprs: field(84, 2),
            lds: field(64, 4),
            scratch: field(60, 4),
        };
        (resources, field(103, 1) == Some(5))
    } else {
        // A descriptor counts registers in blocks whose size depends on the processor.
        const ENABLE_WAVEFRONT_SIZE32: u64 = 1 << 10;
        let resources = Resources { lds: field(0, 4), scratch: field(4, 4), ..Resources::default() };
        (resources, field(56, 2).is_some_and(|properties| properties & ENABLE_WAVEFRONT_SIZE32 != 0))
    };
    Kernel { resources, wave_size: Some(if is_wave32 { 32 } else { 64 }) }
}

/// Adds the HSA kernels and PAL shader stages of a note, by the name of their code.
pub(super) fn read_note(mut note: &[u8], kernels: &mut HashMap<Vec<u8>, Kernel>) -> Result<(), Error> {
    let root = value_ref::read_value_ref_with_max_depth(&mut note, 64)?;
    let stages =
        members(get(&root, &["amdpal.pipelines"])).flat_map(|pipeline| members(get(pipeline, &[".hardware_stages"])));
    for kernel in members(get(&root, &["amdhsa.kernels"])).chain(stages) {
        let Some(ValueRef::String(name)) = get(kernel, &[".symbol", ".entry_point_symbol", ".entry_point"]) else {
            continue;
        };
        let count = |keys: &[&str]| get(kernel, keys)?.as_u64();
        let resources = Resources {
            vgprs: count(&[".vgpr_count"]),
            agprs: count(&[".agpr_count"]),
            sgprs: count(&[".sgpr_count"]),
            lds: count(&[".group_segment_fixed_size", ".lds_size"]),
            scratch: count(&[".private_segment_fixed_size", ".scratch_memory_size"]),
        };
        let wave_size = [32, 64].into_iter().find(|&size| count(&[".wavefront_size"]) == Some(size.into()));
        let name = name.as_bytes();
        kernels.insert(name.strip_suffix(b".kd").unwrap_or(name).to_vec(), Kernel { resources, wave_size });
    }
    Ok(())
}

/// The value of the first of `keys` that a map has.
fn get<'a>(map: &'a ValueRef<'a>, keys: &[&str]) -> Option<&'a ValueRef<'a>> {
    let ValueRef::Map(pairs) = map else {
        return None;
    };
    keys.iter().find_map(|&key| pairs.iter().find(|(name, _)| *name == ValueRef::from(key))).map(|(_, value)| value)
}

/// The values of an array or a map.
fn members<'a>(value: Option<&'a ValueRef<'a>>) -> impl Iterator<Item = &'a ValueRef<'a>> {
    let (items, pairs): (&[_], &[_]) = match value {
        Some(ValueRef::Array(items)) => (items, &[]),
        Some(ValueRef::Map(pairs)) => (&[], pairs),
        _ => (&[], &[]),
    };
    items.iter().chain(pairs.iter().map(|(_, value)| value))
}
