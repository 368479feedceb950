//! The Compare screen, driven by keys and read off a test terminal.
#![cfg(feature = "app")]

use isascope::tui::{Input, Key};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::layout::Position;

use crate::explorer::Explorer;

const KERNEL: &str =
    "s_load_dwordx2 s[0:1], s[4:5], 0x0\rs_waitcnt lgkmcnt(0)\rs_barrier\rv_add_u32_e32 v0, v1, v2\rs_nop 0\r";

fn compare(width: u16, height: u16) -> Explorer {
    let mut explorer = Explorer::new("gfx942", width, height);
    explorer.keys("2");
    explorer
}

/// The first rows. What follows a page's title is for the reference's own tests.
fn top(explorer: &Explorer, rows: usize) -> String {
    explorer.screen().split_inclusive('\n').take(rows).collect()
}

#[test]
fn screens() {
    let mut small = compare(80, 24);
    insta::assert_snapshot!("opening", small.screen());
    insta::assert_snapshot!("kernel", small.keys("brdna4<enter>").paste(KERNEL).keys("j").screen());
    insta::assert_snapshot!("pages", top(small.keys("<enter>"), 9));
    insta::assert_snapshot!("encodings", small.keys("<esc><esc>v/mubuf<enter><enter>").screen());
    insta::assert_snapshot!("matrix", small.keys("<esc><esc>v/v_add_u32<enter>").screen());
    insta::assert_snapshot!("wide", top(compare(200, 60).keys("brdna4<enter>/global_load_dword<enter>"), 12));
}

#[test]
fn filters_narrow_the_list_and_escape_lifts_them() {
    let mut explorer = compare(100, 30);
    let opening = explorer.screen();
    explorer.click("2 removed").shows(" 2 listed ").keys("g").shows(" 0 listed · Scalar ALU ");
    assert_eq!(explorer.keys("<esc>").screen(), opening);
    explorer.paste("v_add_f32_e32 v0, v1, v2").shows("= v_add_f32");
    explorer.keys("<esc>/v_dual_mov_b32").shows("v_dual_mov_b32 is on CDNA 5, RDNA 3-4");
}

#[test]
fn sides_swap_and_the_list_is_copied() {
    let mut explorer = compare(100, 30);
    explorer.keys("s").shows("a CDNA 4 (gfx950) → b CDNA 3 (gfx942)");
    explorer.keys("/buffer_load_dwordx4<enter>ly").copied("~ buffer_load_dwordx4             modifiers -lds\n");
}

#[test]
fn comparisons_made_ahead_of_time_are_the_ones_asked_for() {
    let (mut waiting, mut hasty) = (Explorer::new("gfx942", 100, 30), Explorer::new("gfx942", 100, 30));
    for keys in
        ["", "ardna2<enter>", "2", "s", "b", "gcn", "<↓>", "<enter>", "a", "<↑>", "<esc>", "s", "a<↑>", "<enter>"]
    {
        assert_eq!(waiting.keys(keys).settle().screen(), hasty.keys(keys).screen(), "after {keys}");
    }
    waiting.shows("a GCN 1 (gfx600) → b RDNA 3 (gfx1100)");
}

#[test]
fn the_live_panes_rows_are_compared_with_another_processor() {
    for text in ["s_barrier\ns_nop 0\ns_nop 1\ns_load_dword s0,\n", "bf8a0000 bf800000 bf800001 c0020000 00000000"] {
        let mut explorer = Explorer::new("gfx942", 100, 30);
        explorer.keys("2s1").paste(text).keys("p").shows("compare with").keys("rdna4<enter>");
        explorer.shows("a CDNA 3 (gfx942) → b RDNA 4 (gfx1200)").shows("3 listed · used in the paste");
        explorer.shows("- s_barrier").shows("s_load_dword → s_load_b32");
    }
}

#[test]
fn the_footer_offers_only_keys_that_work_in_the_view() {
    let mut explorer = compare(120, 30);
    explorer.shows("g group").shows("tab pane").keys("v").lacks("g group").keys("v").shows("g group").lacks("tab pane");
}

#[test]
fn a_page_opens_in_browse_and_the_comparison_stays() {
    let mut explorer = compare(100, 30);
    explorer.keys("/v_bitop3_b32<enter>o").shows("v_bitop3_b32 · CDNA 4");
    explorer.keys("2").shows("a CDNA 3 (gfx942) → b CDNA 4 (gfx950)");
}

fn inputs() -> impl Strategy<Value = Input> {
    let special = [Key::Enter, Key::Esc, Key::Tab, Key::Down, Key::End, Key::Left, Key::PageDown, Key::Function(3)];
    let keys: Vec<_> = "vvvsglhby/é".chars().map(Key::Char).chain(special).collect();
    let place = || (0..90u16, 0..12u16).prop_map(|(x, y)| Position::new(x, y));
    prop_oneof![
        8 => prop::sample::select(keys).prop_map(Input::Key),
        2 => place().prop_map(Input::Click),
        1 => place().prop_map(|at| Input::Wheel(at, 3)),
        1 => prop::sample::select(vec![KERNEL, "enc:x", "v_add", "\x1b[2J\n\n1"]).prop_map(|text| Input::Paste(text.into())),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 10, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_input_at_any_size_is_drawn(steps in prop::collection::vec((inputs(), 0..170u16, 0..45u16), 30)) {
        let mut explorer = compare(80, 24);
        for (input, width, height) in steps {
            explorer.resize(width, height).input(input);
            prop_assert!(explorer.buffer().content.iter().all(|cell| !cell.symbol().contains('\x1b')));
        }
    }
}
