//! Bytes to text.

use std::collections::HashSet;
use std::fmt::Write;

use isascope::asm::Assembler;
use isascope::catalog::Catalog;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::sample::{bytes, decoder, decoders, rows};

/// In AMD's manuals but not in LLVM, which therefore has no answer for them.
const UNKNOWN_TO_LLVM: [&str; 6] = [
    "buffer_atomic_rsub",
    "buffer_atomic_rsub_x2",
    "image_gather4h_pck",
    "image_gather8h_pck",
    "v_mov_b16",
    "v_swap_b16",
];

/// Checks both directions, and gives the names of the instructions.
fn check(catalog: &Catalog, processor: &str, hex: &str, text: &str) -> Vec<String> {
    let (decoder, bytes) = (decoder(catalog, processor), bytes(hex));
    let decoded = decoder.decode_at(&bytes, 0).unwrap();
    assert_eq!((decoded.to_string().as_str(), decoded.size), (text, bytes.len()), "{processor} {hex}");
    let assembled = Assembler::from(decoder).line(text).map(|encoded| encoded.bytes());
    assert_eq!(assembled, Ok(bytes), "{processor} {text}");
    decoded.matches().map(|half| half.instruction.name.to_string()).collect()
}

#[test]
fn every_mnemonic_is_as_llvm_has_it() {
    let catalog = Catalog::builtin();
    let mut covered = HashSet::new();
    for row in rows(include_str!("../cases/mnemonics.tsv")) {
        for processor in row[2].split(' ').map(|number| format!("gfx{number}")) {
            covered
                .extend(check(&catalog, &processor, row[0], row[1]).into_iter().map(|name| (processor.clone(), name)));
        }
    }
    for (target, decoder) in decoders(&catalog) {
        for name in decoder.isa.instructions.iter().map(|instruction| &*instruction.name) {
            let is_covered = covered.contains(&(target.processor.name.to_string(), name.to_owned()));
            assert!(is_covered || UNKNOWN_TO_LLVM.contains(&name), "{} has no case for {name}", target.processor.name);
        }
    }
}

#[test]
fn the_hard_parts_are_as_llvm_has_them() {
    let catalog = Catalog::builtin();
    for row in rows(include_str!("../cases/syntax.tsv")) {
        check(&catalog, row[0], row[1], row[2]);
    }
}

#[test]
fn bad_bytes_are_explained_and_decoding_stays_in_step() {
    let (catalog, mut report) = (Catalog::builtin(), String::new());
    for row in rows(include_str!("../cases/bad-bytes.txt")) {
        let (processor, words) = row[0].split_once(' ').unwrap();
        let bytes: Vec<_> =
            words.split(' ').flat_map(|word| u32::from_str_radix(word, 16).unwrap().to_le_bytes()).collect();
        writeln!(report, "{processor}").unwrap();
        for decoded in decoder(&catalog, processor).decode(&bytes) {
            writeln!(report, "  {decoded}").unwrap();
            for remark in decoded.error().into_iter().chain(decoded.notes().iter().map(ToString::to_string)) {
                writeln!(report, "    {remark}").unwrap();
            }
        }
    }
    insta::assert_snapshot!(report);
}

#[test]
fn rows_cover_any_bytes_exactly() {
    let catalog = Catalog::builtin();
    let config = ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    // Random bits alone would seldom give the zeros that most valid instructions need.
    let byte = prop_oneof![any::<u8>(), any::<u8>(), Just(0), Just(0xff)];
    for (_, decoder) in decoders(&catalog) {
        let outcome = TestRunner::new(config.clone()).run(&prop::collection::vec(byte.clone(), 0..600), |bytes| {
            let mut covered = Vec::new();
            for decoded in decoder.decode(&bytes) {
                prop_assert_eq!(decoded.offset, covered.len());
                prop_assert_eq!(
                    decoded.to_string().starts_with('.'),
                    decoded.error().is_some_and(|error| !error.is_empty())
                );
                prop_assert!(decoded.notes().iter().all(|note| !note.to_string().is_empty()));
                covered.extend(decoded.bytes());
            }
            prop_assert_eq!(covered, bytes);
            Ok(())
        });
        outcome.unwrap();
    }
}

#[test]
fn a_prepared_instruction_set_decodes_anything_without_allocating() {
    let (catalog, mut rng) = (Catalog::builtin(), fastrand::Rng::with_seed(1));
    let code: Vec<_> = std::iter::repeat_with(|| rng.u8(..)).take(1 << 16).collect();
    for (target, decoder) in decoders(&catalog) {
        decoder.isa.prepare();
        let mut good = 0;
        let allocations = allocation_counter::measure(|| {
            good = decoder.decode(&code).filter(|row| row.problem.is_none()).count();
        });
        assert!(good > 1000);
        assert_eq!(allocations.count_total, 0, "{}", target.processor.name);
    }
}
