//! The Code screen, on files opened as a user opens them.

use std::fs;
use std::path::Path;

use isascope::tui::{Input, Key};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::layout::Position;
use ratatui::style::Modifier;

use crate::command_line::{RAW, scratch};
use crate::explorer::{Explorer, NAMED_KEYS};

/// Opens a path from `tests/cases`, or an absolute one.
fn open(path: impl AsRef<Path>, width: u16, height: u16) -> Explorer {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(path);
    let mut explorer = Explorer::new("cdna3", width, height);
    explorer.click("Code").shows("Press o").keys("o").paste(&path.to_string_lossy()).keys("<enter>").settle();
    explorer
}

fn flow(width: u16, height: u16) -> Explorer {
    let mut explorer = open(&*RAW, width, height);
    explorer.shows("Press a to choose one").keys("acdna3<enter>").settle();
    explorer
}

#[test]
fn frames() {
    insta::assert_snapshot!("targets_80x24", open("files/host.o", 80, 24).screen());
    insta::assert_snapshot!("kernels_80x24", open("files/kernels.o", 80, 24).screen());
    insta::assert_snapshot!("listing_80x24", flow(80, 24).keys("g28<enter>").screen());
    insta::assert_snapshot!("listing_160x40", flow(160, 40).keys("jjjjcrdna3<enter>").screen());
}

#[test]
fn branches_are_followed_and_returned_from() {
    let mut explorer = flow(80, 24);
    explorer.keys("jj<enter>y").copied("s_endpgm").keys("<bksp>y").copied("s_cbranch_vccz 12");
    explorer.keys("g+0x16<enter>y").copied("v_lshl_add_u64 v[2:3], v[0:1], 2, s[2:3]");
    // The cursor passes over the label between these two.
    explorer.keys("ky").copied("v_mov_b32_e32 v1, 0").keys("jjy").copied("global_load_dword v4, v[2:3], off");
    explorer.keys("g999<enter>").shows("No function of this code object is at 999");
    explorer.keys("gxyz<enter>").shows("`xyz` is not an address");
    explorer.keys("<enter>").shows("global_load_dword · CDNA 3");
    explorer.click("Code").keys("e").shows("dc508000 047f0002");
}

#[test]
fn an_address_may_be_in_another_function() {
    let mut explorer = open("files/kernels.o", 80, 24);
    explorer.keys("<enter>g200<enter>").shows("gfx1100 · bare").shows("wave64");
    explorer.keys("w").shows("wave32").keys("w").shows("wave64").keys("<bksp>").shows("gfx1100 · fill(float*, int)");
}

#[test]
fn search_goes_round_a_kernels_text() {
    let mut explorer = flow(80, 24);
    explorer.keys("/GLOBAL_<enter>").shows("1 of 2").keys("ny").copied("global_store_dword v[2:3], v1, off");
    explorer.keys("n").shows("1 of 2").keys("N").shows("2 of 2").keys("<esc>").lacks("2 of 2");
    explorer.keys("/nothing").shows("no match");
}

#[test]
fn registers_of_the_selected_row_are_marked_in_the_others() {
    let mut explorer = flow(160, 40);
    explorer.keys("g28<enter>y").copied("v_add_u32_e32 v1, v1, v4");
    let look = |text| explorer.buffer()[explorer.find(text)].modifier;
    assert!(look("v4, v[2:3]").contains(Modifier::REVERSED));
    assert!(look("v[0:1], 2").contains(Modifier::UNDERLINED));
    assert_eq!(look("v[2:3], off"), Modifier::empty());
}

#[test]
fn a_port_marks_what_is_missing_refused_and_renamed() {
    let path = scratch("port.bin");
    // s_nop 0; s_barrier; global_load_dword v4, v[2:3], off, and the same with sc1
    let words = [0xbf80_0000u32, 0xbf8a_0000, 0xdc50_8000, 0x047f_0002, 0xde50_8000, 0x047f_0002];
    fs::write(&path, words.map(u32::to_le_bytes).as_flattened()).unwrap();
    let mut explorer = open(&path, 160, 40);
    explorer.keys("acdna3<enter>").settle().keys("c").shows("move the kernel to");
    explorer.keys("gfx950<enter>").shows("Every row assembles there").keys("n").shows("No match");
    explorer.keys("crdna4<enter>").shows("s_barrier  ✗ not on gfx1200").shows("off  → global_load_b32");
    explorer
        .shows("Operands or modifiers to change")
        .shows("sc1  ! ")
        .shows("1 × global_load_dword  → global_load_b32");
    explorer.resize(80, 20).shows("1 × s_barrier").resize(160, 40).shows("Not checked: behaviour");
    explorer.keys("ny").copied("s_barrier").keys("ny").copied("global_load_dword v4, v[2:3], off sc1");
}

#[test]
fn targets_and_kernels_are_chosen_and_searched() {
    let mut explorer = open("files/host.o", 80, 24);
    explorer.keys("j").shows("CDNA 2  gfx90a").keys("<enter><enter>").shows("s_load_dword s2");
    explorer.keys("acdna3<enter>").shows("no code for CDNA 3 (gfx942), only for gfx1100");
    explorer.keys("ardna3<enter><enter>").shows("s_load_b32 s2");
    let mut explorer = open("files/kernels.o", 80, 24);
    explorer.keys("/bre<enter>").shows("1 of 3").keys("y").copied("bare").keys("<esc>").shows("fill(float*, int)");
    explorer.keys("/float<enter>y").copied("_Z4fillPfi");
}

#[test]
fn a_long_function_is_laid_out_and_searched_in_the_background() {
    let path = scratch("long.bin");
    let words = [vec![0xbf80_0000u32; 1 << 13], vec![0xbf81_0000]].concat();
    fs::write(&path, words.into_iter().flat_map(u32::to_le_bytes).collect::<Vec<_>>()).unwrap();
    let mut explorer = open(&path, 80, 24);
    explorer.keys("acdna3<enter>").settle().keys("/end<enter>").settle().shows("8000  s_endpgm").shows("1 of 1");
}

#[test]
fn other_files_go_to_the_live_pane_or_are_refused() {
    open("cli/dump.hex", 80, 24).shows("s_cbranch_scc1 1");
    open("files", 80, 24).shows("not a regular file");
    let path = scratch("cut.o");
    fs::write(&path, &include_bytes!("../cases/files/kernels.o")[..200]).unwrap();
    open(&path, 80, 24).shows("truncated");
}

fn input() -> impl Strategy<Value = Input> {
    let position = || (0..150u16, 0..40u16).prop_map(Position::from);
    prop_oneof![
        4 => prop::sample::select("jjkkhlnNgsycazwG/+148é".chars().map(Key::Char).collect::<Vec<_>>()).prop_map(Input::Key),
        4 => prop::sample::select(NAMED_KEYS.to_vec()).prop_map(Input::Key),
        1 => position().prop_map(Input::Click),
        1 => (position(), -3..=3isize).prop_map(|(at, rows)| Input::Wheel(at, rows)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn random_use_at_any_size_never_panics(
        file in prop::sample::select(vec![Path::new("files/host.o"), Path::new("files/kernels.o"), &RAW]),
        rounds in prop::collection::vec((prop_oneof![(1..7u16, 1..7u16), (1..170u16, 1..45u16)], prop::collection::vec(input(), 25)), 4),
    ) {
        let mut explorer = open(file, 80, 24);
        for ((width, height), inputs) in rounds {
            explorer.resize(width, height);
            inputs.into_iter().for_each(|input| _ = explorer.input(input));
            // Enter may have opened a page.
            explorer.resize(80, 24).keys("<esc>").click("Code");
        }
    }
}
