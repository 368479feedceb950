//! Pastes and listings of any bytes are covered exactly, and get into step.

use std::sync::{Arc, LazyLock};

use isascope::catalog::{Catalog, Target};
use isascope::input::file::{self, CodeObject, Contents};
use isascope::listing::{Function, Listing};
use isascope::survey::{self, Dump, Survey};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

static CATALOG: LazyLock<Catalog> = LazyLock::new(Catalog::builtin);

fn target() -> impl Strategy<Value = Target<'static>> {
    any::<prop::sample::Index>().prop_map(|index| index.get(CATALOG.architectures()).target())
}

/// Words of which many are short branches, before and from RDNA 3 on.
fn words() -> impl Strategy<Value = Vec<u32>> {
    let branch = |opcode: u32| (-9..9i16).prop_map(move |distance| opcode | u32::from(distance as u16));
    prop::collection::vec(prop_oneof![3 => any::<u32>(), 1 => branch(0xbf82_0000), 1 => branch(0xbfa0_0000)], 1..40)
}

fn raw_listing(words: &[u32], tail: &[u8], target: Target<'static>) -> Listing<'static> {
    // The first word keeps the file from being taken for text.
    let bytes: Vec<_> = [0xbf80_0000].iter().chain(words).flat_map(|word| word.to_le_bytes()).collect();
    let Ok(Contents::Raw(bytes)) = file::read([&bytes, tail].concat()) else { panic!("not a raw binary") };
    Listing::new(Function::all_in(&Arc::new(CodeObject::raw(bytes))).remove(0), target, None)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_survey_covers_its_bytes_and_has_a_row_at_the_mark(words in words(), pc: prop::sample::Index, target in target()) {
        let pc = pc.index(words.len());
        let line = |(index, word)| format!("{} {:#x} <k>: {word:#010x}\n", if index == pc { "=>" } else { "" }, 0x1000 + index * 4);
        let survey = Survey::new(&Dump::read(&words.iter().enumerate().map(line).collect::<String>(), None), target, None);
        prop_assert_eq!(survey.rows().flat_map(|row| row.decoded.dwords().to_vec()).collect::<Vec<_>>(), words);
        prop_assert_eq!(survey.bad_rows(), survey.rows().filter(|row| row.decoded.error().is_some()).count());
        let marked = survey.row(survey.pc_index().unwrap()).unwrap();
        prop_assert_eq!((marked.is_pc, marked.address), (true, Some(0x1000 + pc as u64 * 4)));
    }

    #[test]
    fn a_listing_covers_its_bytes_and_defines_the_labels_that_it_uses(words in words(), tail in 0..4usize, target in target()) {
        let listing = raw_listing(&words, &[7; 3][..tail], target);
        prop_assert_eq!(listing.rows().flat_map(|row| row.decoded.bytes()).collect::<Vec<_>>(), listing.function().bytes());
        let labels: Vec<_> = listing.rows().filter_map(|row| Some(listing.label_of(&row)?.to_string())).collect();
        for row in listing.rows() {
            prop_assert_eq!(listing.row(row.decoded.offset).unwrap().decoded.to_string(), row.decoded.to_string());
            prop_assert!(listing.branch_label(&row).is_none_or(|label| labels.contains(&label.to_string())));
        }
    }
}

#[test]
fn a_long_function_is_listed_to_its_end() {
    let words = [[0x7e02_02ff, 0x1234].repeat(40_000), vec![0xbf82_fffd]].concat();
    let listing = raw_listing(&words, &[], CATALOG.find("cdna3").unwrap());
    let rows: Vec<_> = listing.rows().collect();
    assert_eq!(rows.len(), 40_002);
    assert_eq!(listing.label_of(&rows[40_000]).unwrap().to_string(), "L4e1fc");
    assert_eq!(listing.branch_label(&rows[40_001]).unwrap().to_string(), "L4e1fc");
}

#[test]
fn every_processor_is_in_exactly_one_group() {
    let groups = survey::everywhere(&CATALOG, &Dump::read("d3a00000 040a0300 bf810000\n", None), None);
    assert!(CATALOG.targets().all(|target| groups.iter().filter(|group| group.on.contains(target)).count() == 1));
}

#[test]
fn a_better_processor_is_offered_only_for_bytes_that_are_wrong_here() {
    let better = |text, name| {
        let survey = Survey::new(&Dump::read(text, None), CATALOG.find(name).unwrap(), None);
        survey.better_target(&CATALOG).map(|target| target.processor.name.to_string())
    };
    assert_eq!(better("d3be8000 04020500 bf810000\n", "gfx950").as_deref(), Some("gfx942"));
    assert_eq!(better("bf810000 d3be8000\n", "gfx942"), None);
    assert_eq!(better("bf810000 ffffffff\n", "gfx942"), None);
}

#[test]
fn tracing_a_long_function_reports_its_progress() {
    let target = CATALOG.find("cdna3").unwrap();
    let function = raw_listing(&vec![0xbf80_0000; (1 << 16) - 1], &[], target).function().clone();
    let reports = std::cell::RefCell::new(Vec::new());
    Listing::watched(function, target, None, &|done| reports.borrow_mut().push(done));
    assert_eq!(reports.take(), [1 << 16, 2 << 16, 3 << 16, 4 << 16]);
}
