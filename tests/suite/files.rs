//! Files of each kind give their code objects, and damaged ones a cause.

use isascope::input::file::{self, CodeObject, Contents, Entry, Error, Resources, Target};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

// The source of each is beside it.
const OBJECT: &[u8] = include_bytes!("../cases/files/kernels.o");
const LINKED: &[u8] = include_bytes!("../cases/files/kernels.co");
const MESA: &[u8] = include_bytes!("../cases/files/mesa.o");
const PAL: &[u8] = include_bytes!("../cases/files/pal.o");
const HOST: &[u8] = include_bytes!("../cases/files/host.o");

const GFX1100: u8 = 0x41;
const ZLIB: u16 = 0;
const ZSTD: u16 = 1;

fn entries(bytes: &[u8]) -> Result<Vec<Entry>, Error> {
    match file::read(bytes.to_vec())? {
        Contents::Objects(entries) => Ok(entries),
        _ => Ok(Vec::new()),
    }
}

fn objects(bytes: &[u8]) -> Result<Vec<CodeObject>, Error> {
    entries(bytes)?.iter().map(Entry::load).collect()
}

fn targets(bytes: &[u8]) -> Vec<Target> {
    entries(bytes).unwrap().iter().map(|entry| entry.target().clone()).collect()
}

fn id(name: &str) -> Target {
    Target::Id(name.to_owned())
}

/// Each function's kind, name, address, size and wave size.
fn functions(object: &CodeObject) -> Vec<String> {
    let describe = |f: &file::Symbol| {
        format!("{:?} {} {:x}+{} {:?}", f.kind, f.demangled(), f.address, f.code().len(), f.wave_size)
    };
    object.functions().map(describe).collect()
}

/// Each function's VGPRs, AGPRs, SGPRs, LDS and scratch.
fn resources(object: &CodeObject) -> Vec<[Option<u64>; 5]> {
    let figures = |Resources { vgprs, agprs, sgprs, lds, scratch }| [vgprs, agprs, sgprs, lds, scratch];
    object.functions().map(|function| figures(object.resources(function).unwrap())).collect()
}

fn bundle(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut table = [b"__CLANG_OFFLOAD_BUNDLE__".as_slice(), &(members.len() as u64).to_le_bytes()].concat();
    let mut offset = table.len() + members.iter().map(|(name, _)| 24 + name.len()).sum::<usize>();
    for (name, bytes) in members {
        table.extend([offset, bytes.len(), name.len()].iter().flat_map(|&field| (field as u64).to_le_bytes()));
        table.extend(name.bytes());
        offset += bytes.len();
    }
    table.extend(members.iter().flat_map(|(_, bytes)| *bytes));
    table
}

fn two_targets() -> Vec<u8> {
    bundle(&[
        ("host-x86_64-unknown-linux-gnu-", b""),
        ("hipv4-amdgcn-amd-amdhsa--gfx11-generic", LINKED),
        ("hip-nvptx64-nvidia-cuda--sm_80", b"other"),
        ("hip-amdgcn-amd-amdhsa-gfx1030", MESA),
    ])
}

/// A compressed bundle whose header says that it holds `size` bytes.
fn compressed_claiming(size: u64, version: u16, method: u16, plain: &[u8]) -> Vec<u8> {
    let stream = match method {
        ZLIB => miniz_oxide::deflate::compress_to_vec_zlib(plain, 1),
        _ => compress_to_vec(plain, CompressionLevel::Fastest),
    };
    let sizes = match version {
        1 => (size as u32).to_le_bytes().to_vec(),
        2 => [24 + stream.len() as u32, size as u32].map(u32::to_le_bytes).concat(),
        _ => [32 + stream.len() as u64, size].map(u64::to_le_bytes).concat(),
    };
    [b"CCOB".as_slice(), &version.to_le_bytes(), &method.to_le_bytes(), &sizes, &[0; 8], &stream].concat()
}

fn compressed(version: u16, method: u16, plain: &[u8]) -> Vec<u8> {
    compressed_claiming(plain.len() as u64, version, method, plain)
}

fn replaced(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let mut changed = bytes.to_vec();
    memchr::memmem::find_iter(bytes, old).for_each(|at| changed[at..at + new.len()].copy_from_slice(new));
    assert_ne!(changed, bytes);
    changed
}

/// An object whose `count` functions all have one name, and all of its `size` bytes of code.
fn aliases(count: usize, name: &str, size: usize) -> Vec<u8> {
    let words = |words: &[usize]| words.iter().flat_map(|&word| (word as u64).to_le_bytes()).collect::<Vec<_>>();
    let symbols = [vec![0; 24], words(&[0x2_0012 << 32 | 1, 0, size]).repeat(count)].concat();
    let (mut file, mut table) = (OBJECT[..64].to_vec(), vec![0; 64]);
    // The type, flags, link and contents of the strings, the code and the symbols.
    for (kind, flags, link, bytes) in
        [(3, 0, 0, format!("\0{name}\0").into()), (1, 6, 0, vec![0; size]), (2, 0, 1, symbols)]
    {
        table.extend(words(&[kind << 32, flags, 0, file.len(), bytes.len(), link, 1, 24]));
        file.extend(bytes);
    }
    let end = words(&[file.len()]);
    file[40..48].copy_from_slice(&end);
    file[60..64].copy_from_slice(&[4, 0, 1, 0]);
    [file, table].concat()
}

#[test]
fn an_object_lists_its_functions_and_their_needs() {
    assert_eq!(targets(OBJECT), [Target::Mach(GFX1100)]);
    let object = &objects(OBJECT).unwrap()[0];
    assert_eq!((object.mach(), &*object.sections()[0].name()), (GFX1100, ".text"));
    assert_eq!(
        functions(object),
        ["Kernel fill(float*, int) 100+28 Some(32)", "Function f 11c+228 None", "Kernel bare 200+4 Some(64)"]
    );
    assert_eq!(resources(object), [[5, 2, 7, 1024, 48].map(Some), [None; 5], [None, None, None, Some(96), Some(12)]]);
    assert_eq!(**object.functions().last().unwrap().code(), [0x00, 0x00, 0xb0, 0xbf]);
}

#[test]
fn blocks_cover_the_code_and_set_data_apart() {
    let object = &objects(OBJECT).unwrap()[0];
    let describe = |block: file::Block| {
        let name = block.symbol.map(|symbol| symbol.name()).unwrap_or_default();
        format!(
            "{:x}+{} <{name}> {} {}",
            block.address,
            block.bytes.len(),
            block.wave_size.unwrap_or(0),
            if block.is_data() { "data" } else { "code" }
        )
    };
    let expected = [
        "0+256 <> 0 code",
        "100+4 <_Z4fillPfi> 32 code",
        "104+8 <again> 32 code",
        "10c+8 <table> 32 data",
        "114+4 <> 32 code",
        "118+4 <done> 32 code",
        "11c+4 <f> 0 code",
        "120+224 <inner> 0 code",
        "200+4 <bare> 64 code",
    ];
    assert_eq!(object.blocks().map(describe).collect::<Vec<_>>(), expected);
    assert_eq!(object.blocks_in(0, 0x100..0x11c).map(describe).collect::<Vec<_>>(), expected[1..6]);
    assert_eq!(object.symbol_at(0, 0x104).unwrap().name(), "again");
    assert!(object.symbol_at(0, 0x108).is_none());
}

#[test]
fn a_stripped_object_keeps_its_kernels() {
    let object = &objects(LINKED).unwrap()[0];
    let text = object.sections()[0].address;
    assert_ne!(text, 0);
    let expected = [
        format!("Kernel fill(float*, int) {:x}+28 Some(32)", text + 0x100),
        format!("Kernel bare {:x}+4 Some(64)", text + 0x200),
    ];
    assert_eq!(functions(object), expected);
}

#[test]
fn mesa_and_pal_objects_describe_kernels_their_own_way() {
    let mesa = &objects(MESA).unwrap()[0];
    assert_eq!(functions(mesa), ["Kernel old 100+4 Some(32)"]);
    assert_eq!(resources(mesa), [[Some(9), None, Some(14), Some(512), Some(48)]]);
    assert_eq!(mesa.blocks().map(|block| block.is_data()).collect::<Vec<_>>(), [true, false]);
    let pal = &objects(PAL).unwrap()[0];
    assert_eq!(functions(pal), ["Kernel _amdgpu_ps_main 0+4 Some(64)"]);
    assert_eq!(resources(pal), [[Some(3), None, Some(6), Some(128), Some(16)]]);
}

#[test]
fn bundles_of_every_kind_can_follow_each_other() {
    let plain = two_targets();
    let packed = (1..=3).flat_map(|version| [ZLIB, ZSTD].map(|method| compressed(version, method, &plain)));
    for first in packed.chain([plain.clone()]) {
        let padding = vec![0; 4096 - first.len() % 4096];
        let all = [&first[..], &first, &padding, &plain].concat();
        assert_eq!(targets(&all)[..2], ["gfx11-generic", "gfx1030"].map(id));
        let machs: Vec<_> = objects(&all).unwrap().iter().map(CodeObject::mach).collect();
        assert_eq!(machs, [GFX1100, 0x36].repeat(3));
    }
}

#[test]
fn listing_decompresses_only_the_table() {
    let noise: Vec<_> = (0..100_000u32).flat_map(|n| n.wrapping_mul(0x9e37_79b9).to_le_bytes()).collect();
    let plain = bundle(&[("hipv4-amdgcn-amd-amdhsa--gfx942", &noise)]);
    for method in [ZLIB, ZSTD] {
        let mut packed = compressed(1, method, &plain);
        packed.truncate(packed.len() - 1000);
        assert_eq!(targets(&packed), [id("gfx942")]);
        assert!(matches!(objects(&packed), Err(Error::Corrupt { part: "compressed bundle", .. })));
    }
}

#[test]
fn hosts_give_what_they_embed() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/files/host.o");
    let Contents::Objects(found) = file::open(path).unwrap() else { panic!("no objects") };
    for (entry, (target, wave_size)) in found.iter().zip([("gfx1100", 32), ("gfx90a:xnack-", 64)]) {
        let object = entry.load().unwrap();
        let kernel = object.functions().next().unwrap();
        assert_eq!((entry.target(), kernel.wave_size), (&id(target), Some(wave_size)));
        assert_eq!(kernel.demangled(), "void demo::fill<float>(float*, float)");
    }
    let all = [id("gfx1100"), id("gfx90a:xnack-"), Target::Mach(GFX1100)];
    assert_eq!(targets(HOST), all[..2]);
    let renamed = replaced(HOST, b".hip_fatbin\0", b".rodata\0");
    assert_eq!(targets(&[&renamed, LINKED].concat()), all);
    let windows = [b"MZ".as_slice(), &[0; 58], b"\x40\0\0\0PE\0\0"].concat();
    for lead in [b"!<arch>\n".as_slice(), &windows] {
        let host = [lead, b"__CLANG_OFFLOAD_BUNDLE__ is only a string here", HOST, LINKED].concat();
        assert_eq!(targets(&host), all);
        assert_eq!(objects(&host).unwrap().len(), 3);
    }
}

#[test]
fn text_is_told_from_raw_code() {
    for text in ["bf810000", "\u{feff}Größe\r\n\x1b[1m00 00 81 bf\x1b[0m\n"] {
        assert!(matches!(file::read(text), Ok(Contents::Text(read)) if read == text));
    }
    for raw in [[0x00, 0x00, 0x81, 0xbf], [0x70, 0x3f, 0x8c, 0xbf]] {
        assert!(matches!(file::read(raw), Ok(Contents::Raw(read)) if *read == raw));
    }
}

#[test]
fn each_failure_names_its_cause() {
    let plain = two_targets();
    let cases: [(&[u8], &str); 17] = [
        (b"", "the file is empty"),
        (&OBJECT[..20], "truncated: the data ends before the ELF header does"),
        (&OBJECT[..OBJECT.len() - 1], "truncated: the data ends before the ELF section table does"),
        (&plain[..40], "truncated: the data ends before a bundle's table does"),
        (&bundle(&[(&"n".repeat(64 << 10), b"")]), "corrupt bundle: its table is longer than 64 KiB"),
        (&plain[..plain.len() - 1], "truncated: the data ends before a code object does"),
        (&compressed(2, ZSTD, &plain)[..99], "truncated: the data ends before a compressed bundle does"),
        (&replaced(HOST, b"CCOB", b"none"), "this ELF file holds no AMD GPU code"),
        (&bundle(&[("host-x86_64-unknown-linux-gnu-", b"x")]), "this offload bundle holds no AMD GPU code"),
        (&bundle(&[("hip-amdgcn-amd-amdhsa--gfx942", b"BC\xc0\xde")]), "the GPU code here is LLVM bitcode"),
        (&compressed(4, ZSTD, &plain), "compressed bundle of version 4 and method 1"),
        (&compressed_claiming(1 << 40, 3, ZSTD, &plain), "a compressed bundle may hold at most 2048 MiB"),
        (&compressed_claiming(100, 3, ZSTD, &plain), "corrupt compressed bundle: its size"),
        (&compressed_claiming(100, 2, ZLIB, &plain), "corrupt compressed bundle: its size"),
        (&bundle(&[]).repeat(file::MAX_OBJECTS + 1), "a file may hold at most 65536 code objects"),
        (b"\x1f\x8b\x08\0", "this is compressed with gzip"),
        (b"\xff\xfeb\0f\0a\0b\0", "this is UTF-16 text"),
    ];
    for (bytes, expected) in cases {
        let message = objects(bytes).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
    assert!(matches!(file::open("no such file"), Err(Error::Io(_))));
}

#[test]
fn symbols_may_share_code_and_names_within_reason() {
    let long = "n".repeat(4096);
    assert_eq!(objects(&aliases(100, &long, 4096)).unwrap()[0].functions().count(), 100);
    for file in [aliases(200, &long, 4), aliases(200, "n", 4096)] {
        let message = objects(&file).unwrap_err().to_string();
        assert_eq!(message, "corrupt ELF file: its symbols cover it more than 64 times");
    }
}

#[test]
fn a_bundle_whose_members_overlap_is_refused() {
    let name = "hip-amdgcn-amd-amdhsa--gfx942";
    let mut file = bundle(&[(name, MESA), (name, MESA)]);
    assert_eq!(objects(&file).unwrap().len(), 2);
    let second_offset = 32 + 24 + name.len();
    file[second_offset] -= 1;
    assert_eq!(entries(&file).unwrap_err().to_string(), "corrupt bundle: its members overlap");
}

#[test]
fn a_damaged_note_fails_each_kernel_alike() {
    // The list of kernels claims more entries than the note holds.
    let object = &objects(&replaced(OBJECT, b"amdhsa.kernels", b"amdhsa.kernels\xdd")).unwrap()[0];
    let messages: Vec<_> = object.functions().map(|it| object.resources(it).unwrap_err().to_string()).collect();
    assert!(messages[0].starts_with("corrupt metadata note"));
    assert_eq!(messages, [&*messages[0]; 3]);
}

#[test]
fn names_cannot_steer_a_terminal() {
    let object = replaced(&replaced(OBJECT, b"again", b"\x1b[2J\xff"), b"fill", "\u{202e}\n".as_bytes());
    let packed = bundle(&[("hip-amdgcn-amd-amdhsa--gfx\x1bc", &object)]);
    assert_eq!(targets(&packed), [id(r"gfx\u{1b}c")]);
    let object = &objects(&packed).unwrap()[0];
    let names: Vec<_> = object.symbols()[..2].iter().map(|symbol| symbol.name()).collect();
    assert_eq!(names, [r"_Z4\u{202e}\nPfi", "\\u{1b}[2J\u{fffd}"]);
    assert!(object.symbols()[0].demangled().is_ascii());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn damaged_files_fail_or_stay_consistent(
        mut bytes in prop::sample::select([OBJECT, LINKED, MESA, PAL, HOST, &two_targets()].map(<[u8]>::to_vec).to_vec()),
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>(), prop::sample::select(vec![1, 1, 8])), 1..8),
    ) {
        for (index, byte, count) in damage {
            let at = index.index(bytes.len());
            bytes[at..].iter_mut().take(count).for_each(|old| *old = byte);
        }
        for object in entries(&bytes).iter().flatten().flat_map(Entry::load) {
            let listed: usize = object.blocks().map(|block| block.bytes.len()).sum();
            prop_assert_eq!(listed, object.sections().iter().map(|section| section.bytes.len()).sum::<usize>());
            for symbol in object.symbols() {
                prop_assert!(!symbol.demangled().contains(char::is_control));
                let blocks = object.blocks_in(symbol.section, symbol.address..symbol.address + symbol.code().len() as u64);
prop_assert_eq!(blocks.map(|block| block.bytes.len()).sum::<usize>(), symbol.code().len());
                prop_assert!(object.resources(symbol).err().is_none_or(|error| !error.to_string().contains(char::is_control)));
            }
        }
    }
}
