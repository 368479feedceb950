//! The explorer's screens: whole frames, what its keys do, and random use.

use isascope::tui::{Input, Key};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use ratatui::layout::Position;
use ratatui::style::Modifier;

use crate::explorer::{Explorer, NAMED_KEYS};

/// For CDNA 3: a load, a wait, an add with DPP, an opcode that is not assigned, and the end.
const KERNEL: &str = "dc508000 01020000\nbf8c0f70\n020206fa ff011102\nbf7f0000 bfff0000\nbf810000\n";
const UMR: &str = "\
    pgm[7@0x8000a000 + 0x0 ] = \x1b[34m0x7e0202ff\x1b[0m\tv_mov_b32_e32 v1, 0x3fb8aa3b\r\
    pgm[7@0x8000a000 + 0x4 ] = 0x3fb8aa3b\t;;\r\
    * pgm[7@0x8000a000 + 0x8 ] = 0xbf8cc07f\ts_waitcnt lgkmcnt(0)\r\
    pgm[7@0x8000a000 + 0xc ] = 0xbf810000\ts_endpgm\r";

fn small() -> Explorer {
    Explorer::new("cdna3", 80, 24)
}

fn large() -> Explorer {
    Explorer::new("cdna3", 200, 60)
}

#[test]
fn frames() {
    type Play = fn(&mut Explorer) -> &mut Explorer;
    let scenes: [(&str, Play); 7] = [
        ("start", |it| it),
        ("search", |it| it.keys("/population count")),
        ("page", |it| it.keys("/v_add_f32<enter>x<enter>")),
        ("decode", |it| it.paste(KERNEL).keys("jj")),
        ("assemble", |it| it.keys("is_waitcnt vmcnt(0)<^X><^X>")),
        ("picker", |it| it.keys("a")),
        ("help", |it| it.keys("?")),
    ];
    for (name, play) in scenes {
        insta::assert_snapshot!(format!("{name}_80x24"), play(&mut small()).screen());
    }
    for (name, play) in [scenes[0], scenes[2], scenes[3]] {
        insta::assert_snapshot!(format!("{name}_200x60"), play(&mut large()).screen());
    }
}

#[test]
fn the_tree_opens_regroups_and_chooses_architectures() {
    small().keys("j<enter>j").shows("s_mov_b32 · CDNA 3").keys("g").shows("by group").shows("s_mov_b32 · CDNA 3");
    small().keys("k").shows("CDNA 2 · gfx90a").shows("CDNA 3  gfx942").keys("<enter>").shows("CDNA 2  gfx90a");
    large().click("▸ modifiers").shows("modifiers · CDNA 3").click("▸ modifiers").shows("  abid");
    small().keys("jljhh").shows("▸ SOP1").lacks("  s_mov_b32  ");
}

#[test]
fn search_finds_names_words_topics_and_filters() {
    small().keys("/V_ADD_F32_e64").shows("v_add_f32 · CDNA 3");
    small().keys("/").paste("  s_load_dword s0, s[4:5], 0x0\r\n").shows("s_load_dword · CDNA 3");
    small().keys("/enc:sopp op:1").shows("s_endpgm · CDNA 3");
    small().keys("/enc:nonsense").shows("there is no encoding");
    small().keys("/sc0").shows("sc0 · CDNA 3").keys("<enter><esc><esc>").shows("by encoding").shows("sc0 · CDNA 3");
}

#[test]
fn a_name_that_this_architecture_lacks_gets_advice() {
    large().keys("/global_load_b32").shows("is called global_load_dword").shows("global_load_dword · CDNA 3");
    large().keys("/v_wmma_f32_16x16x16_f16").shows("0 here").shows("RDNA 3");
    large().keys("/s_getpc_b64<enter>ardna4<enter>").shows("RDNA 4  gfx1200").shows("s_getpc_b64 · RDNA 4");
    large().keys("/ds_read_b<↓><enter>ardna3<enter>").shows("ds_load_b64 · RDNA 3");
    large().keys("/v_accvgpr_read_b32<enter><esc><esc>ardna3<enter>").shows("See CDNA 1");
}

#[test]
fn links_lead_on_back_and_forward() {
    let mut explorer = large();
    explorer.keys("/v_add_f32<enter>l<enter>").shows("Vector ALU · CDNA 3");
    explorer.keys("[").shows("v_add_f32 · CDNA 3").keys("y").copied("v_add_f32");
    explorer.keys("[").shows("CDNA 3 · gfx942").keys("]]").shows("Vector ALU · CDNA 3");
    explorer.keys("[x").shows("read as words").keys("yt").copied("v_add_f32_e32 v1, v2, v3");
}

#[test]
fn each_key_decodes_again() {
    let mut explorer = small();
    explorer.keys("id1cb").shows("`d1cb` needs 4 more digits (2 bytes)");
    explorer.keys("0001").shows("4 more bytes needed").keys(" 04120702").shows("v_fma_f32 v1, v2, v3, v4");
    explorer.keys(" zz bf810000").shows("`zz` is not hex").shows("s_endpgm");
    assert!(explorer.buffer()[explorer.find("zz bf")].modifier.contains(Modifier::UNDERLINED));
}

#[test]
fn undo_goes_back_further_than_a_few_lines() {
    let typed = "bf800000 ".repeat(10);
    small().paste("bf810000").keys("i").keys(&typed).shows("11 rows").keys(&"<^U>".repeat(typed.len())).lacks("s_nop");
}

#[test]
fn the_byte_order_is_shown_and_can_be_overridden() {
    small().paste("00 00 81 bf").shows("read as bytes").shows("s_endpgm");
    small()
        .paste("000081bf")
        .shows("as words")
        .keys("o")
        .shows("as bytes")
        .shows("s_endpgm")
        .keys("o")
        .shows("as words");
}

#[test]
fn a_dump_opens_at_its_program_counter() {
    small()
        .paste(UMR)
        .shows("umr, read as words")
        .shows("8000a008▶ bf8cc07f")
        .lacks("[0m")
        .keys("yt")
        .copied("s_waitcnt lgkmcnt(0)");
}

#[test]
fn the_cursor_and_the_selection_follow_each_other() {
    let mut explorer = small();
    explorer.paste(KERNEL).keys("i<↓><esc>yw").copied("bf8c0f70");
    explorer.keys("Gibf800000 <esc>Yw");
    assert!(explorer.app.take_clipboard().unwrap().ends_with("bfff0000\nbf800000\nbf810000"));
    large().paste(KERNEL).click("ff011102").keys("<^Y>l").copied(".long 0x020206fa, 0xff011102");
}

#[test]
fn bad_bytes_are_explained_and_one_key_goes_to_their_architecture() {
    let mut explorer = small();
    explorer.paste("bfb00000").shows("SOPP has no opcode 48").shows("^^^^").shows("s_endpgm");
    explorer
        .shows("Decodes cleanly on")
        .keys("s")
        .lacks("CDNA 3  gfx942")
        .lacks("no opcode")
        .keys("yt")
        .copied("s_endpgm");
    large().paste("02020702").keys("v").shows("v_cndmask_b32_e32").keys("bjj<enter>").lacks("CDNA 3  gfx942");
    small().paste("c00a2100 00000010").shows("s_load_dwordx4").shows("! stray bit");
}

#[test]
fn one_key_goes_round_the_bad_rows() {
    let mut explorer = small();
    explorer.paste(KERNEL).shows("n next ✗");
    for (key, words) in [("n", "bf7f0000"), ("n", "bfff0000"), ("n", "bf7f0000"), ("N", "bfff0000"), ("N", "bf7f0000")]
    {
        explorer.keys(key).keys("yw").copied(words);
    }
    explorer.paste("s_nop 0\ns_nop 1\ns_nop x\n").keys("n").shows("column 7");
    explorer.paste("bf800000 bf810000").lacks("next ✗").keys("n").shows("No row is bad");
}

#[test]
fn a_listing_links_its_mnemonics() {
    let listing = "   0x1000 <k>:\ts_nop 0\n=> 0x1004 <k+4>:\tv_mov_b32 v0, lit(what)\n   0x100c <k+12>:\ts_endpgm\n";
    small().paste(listing).shows("100c  bf810000  s_endpgm").shows("1004▶").keys("<enter>").shows("v_mov_b32 · CDNA 3");
}

#[test]
fn assembly_is_completed_assembled_and_ported() {
    let mut explorer = small();
    explorer.keys("iv_fma_<↓><tab>").shows("v_fma_f32 vdst, src0, src1, src2").keys("v1, v2, v3, v4");
    explorer.keys("<^Y>b").copied("0x01,0x00,0xcb,0xd1,0x02,0x07,0x12,0x04");
    small().paste("top: s_nop 0 ; wait\ns_branch top").keys("Yw").copied("bf800000\nbf82fffe");
    small().keys("iglobal_load_b32 v1, v0, s[2:3]").shows("is called global_load_dword");
    large().paste("ds_read_b32 v1, v2").keys("vv").shows("d8d80000 01000002  ds_load_b32 v1, v2");
}

#[test]
fn bits_are_edited_in_the_text_as_it_was_written() {
    let cases = [
        ("02020702", "02020703"),
        ("0x0202070A,", "0x0202070B,"),
        ("02 07 02 02", "03 07 02 02"),
        ("[0x2, 0x7, 0x2, 0x2]", "[0x03, 0x7, 0x2, 0x2]"),
        ("[10, 7, 2, 2, 0, 0, 129, 191]", "[11, 7, 2, 2,"),
        ("00000000: 0207 0202  ....", "0307 0202"),
        ("b'\\x02\\x07\\x02\\x02'", "b'\\x03\\x07\\x02\\x02'"),
        ("a: v_add_f32 v1, v2, v3 ; sum", "a: v_add_f32_e32 v1, v3, v3 ; sum"),
    ];
    for (before, after) in cases {
        let mut explorer = large();
        explorer.paste(before).keys("b ").shows(after).keys("u").lacks(after).shows(&before[..before.len().min(12)]);
        explorer.keys("u").shows("Nothing to undo");
    }
}

#[test]
fn the_bit_editor_explains_its_field_and_leads_to_the_encoding() {
    let mut explorer = small();
    explorer.paste("v_add_f32 v1, v2, v3 row_shr:1").keys("bj[+").shows("v_add_f32_dpp v1, v2, v3 row_shr:2 row_mask");
    explorer
        .shows("b: BOUND_CTRL")
        .shows("DPP_CTRL  Which lane")
        .keys("e")
        .shows("VOP2_DPP · encoding")
        .keys("x")
        .shows("row_shl:1");
}

#[test]
fn a_whole_dump_is_tried_on_every_architecture() {
    small().paste("bf800000 bfb00000").keys("v").shows("2 rows, none bad");
    large().paste(&"bf800000\n".repeat(100)).keys("v").shows("Trying each").settle().shows("100 rows, none bad");
}

#[test]
fn the_offer_to_switch_follows_a_long_dump_and_does_not_flicker() {
    let mut explorer = small();
    explorer.paste(&"bfb00000\n".repeat(100)).lacks("Decodes cleanly").settle().shows("Decodes cleanly on");
    explorer.keys("i ").shows("Decodes cleanly on").keys("<^S>").lacks("Decodes cleanly").shows("s_endpgm");
    explorer.settle().lacks("Decodes cleanly").lacks("bad");
}

#[test]
fn a_listing_keeps_its_labels_and_branches_say_where_they_lead() {
    let listing = "BB0_1:\n  s_nop 0 ; bf800000\n  s_cbranch_scc0 BB0_2 ; bf840001\n  s_branch BB0_1 ; bf82fffd\n\
        BB0_2:\nexit:\n  s_endpgm ; bf810000\n";
    let mut explorer = Explorer::new("cdna3", 80, 30);
    insta::assert_snapshot!("labels_80x30", explorer.paste(listing).screen());
    for (keys, words) in [("k", "bf800000"), ("jjj", "bf810000"), ("k", "bf82fffd"), ("<home>", "bf800000")] {
        explorer.keys(keys).keys("yw").copied(words);
    }
    explorer.click("BB0_2: exit:").keys("yw").copied("bf810000");
    small().paste("bf800000 bf82fffe bf82fff0").shows("s_branch 65534  → 0000").shows("s_branch 65520   ");
    small().paste("s_branch far ; encoding: [A,A,0x82,0xbf]").shows("s_branch 0  ! the bytes");
}

#[test]
fn a_compilers_directives_and_metadata_are_passed_over() {
    let source = "\t.text\n\t.globl k\nk:\n\ts_nop 0\n\t.long 0xbf810000\n\t.amdgpu_metadata\n---\n\
        amdhsa.kernels:\n  - .name: k\n    .sgpr_count: 6\n...\n\t.end_amdgpu_metadata\n";
    let mut explorer = large();
    explorer.paste(source).shows("assembled · 2 rows ").shows("8 lines of directives passed over");
    explorer.keys("Yw").copied("bf800000\nbf810000");
    small().paste("kernel:\n\ts_load_dwordx2 s[4:5], s[0:1], 0x10\n").shows("kernel:");
    explorer.paste(&format!("{source}.long x\nmov v0\n")).shows("4 rows, 2 bad").shows("✗ unknown instruction `mov`");
}

#[test]
fn a_bit_that_a_repeat_line_shares_is_not_changed() {
    let dump = "0000000 bf800000 bf800000 bf800000 bf800000\n*\n0000040 bf810000\n0000044\n";
    for row in ["", "jjjj"] {
        small().paste(dump).shows("9 rows").keys(row).keys("b ").shows("cannot be changed").lacks("s_nop 1");
    }
}

#[test]
fn the_bit_cursor_moves_by_bit_field_and_row() {
    let mut explorer = small();
    explorer
        .paste("d1cb0001 04120702")
        .keys("b")
        .shows("bit 0 · VDST = 1")
        .keys("--yt")
        .copied("v_fma_f32 v255, v2, v3, v4");
    explorer.keys("j").shows("bit 32 · SRC0").keys("[+yt").copied("v_fma_f32 v255, v2, v4, v4");
    explorer.keys("h").shows("bit 42 · SRC1").keys("uuuyw").copied("d1cb0001 04120702");
}

#[test]
fn a_long_text_is_edited_past_the_65535th_row_and_column() {
    for separator in ["\n", " "] {
        let mut explorer = small();
        explorer.paste(&format!("bf800000{separator}").repeat(70_000)).shows("70000 rows");
        explorer.keys("Gkb yt").copied("s_nop 1").keys("i<end> bf810000").shows("bf810000");
        explorer.settle().shows("70001 rows").keys("<^Y>t").copied("s_endpgm");
        explorer.keys("<esc>").paste("bf810000 bf800000").shows(" 2 rows");
    }
}

#[derive(Clone, Debug)]
enum Step {
    Input(Input),
    Keys(&'static str),
    Resize(u16, u16),
}

fn step() -> impl Strategy<Value = Step> {
    let letters: Vec<char> = "0123456789abcdefghijklopstuvwxyzGY/?+-[] ,:_é漢".chars().collect();
    let key = prop_oneof![
        4 => prop::sample::select(letters.clone()).prop_map(Key::Char),
        1 => prop::sample::select(letters).prop_map(Key::Ctrl),
        4 => prop::sample::select(NAMED_KEYS.to_vec()),
    ];
    let words = prop::collection::vec(any::<u32>(), 1..9);
    let paste = prop_oneof![
        words.prop_map(|words| words.iter().map(|word| format!("{word:08x} ")).collect()),
        prop::sample::select(vec![KERNEL, UMR, "a: s_branch a\n.long 1, 2\nv_mov_b32 v0,\n", "01 02 03"])
            .prop_map(String::from),
        prop::collection::vec(any::<char>(), 0..40).prop_map(String::from_iter),
    ];
    let position = || (0..130u16, 0..45u16).prop_map(Position::from);
    prop_oneof![
        20 => key.prop_map(|key| Step::Input(Input::Key(key))),
        3 => prop::sample::select(vec!["<esc>1", "<^B> ", "<^B>[+", "<esc>/v_", "<esc>iv_a", "<^G>rdna<↓><enter>"]).prop_map(Step::Keys),
        2 => paste.prop_map(|text| Step::Input(Input::Paste(text))),
        3 => position().prop_map(|at| Step::Input(Input::Click(at))),
        1 => (position(), -3..=3isize).prop_map(|(at, rows)| Step::Input(Input::Wheel(at, rows))),
        1 => (1..8u16, 1..8u16).prop_map(|(width, height)| Step::Resize(width, height)),
        2 => (1..200u16, 1..50u16).prop_map(|(width, height)| Step::Resize(width, height)),
    ]
}

#[test]
fn random_use_never_panics_or_draws_a_control_character() {
    let cases = std::env::var("PROPTEST_CASES").map_or(5, |cases| cases.parse().unwrap());
    let config = Config { cases, failure_persistence: None, max_shrink_iters: 200, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&prop::collection::vec(step(), 200), |steps| {
        let mut explorer = small();
        for step in steps {
            match step {
                Step::Input(input) => explorer.input(input),
                Step::Keys(script) => explorer.keys(script),
                Step::Resize(width, height) => explorer.resize(width, height),
            };
            prop_assert!(!explorer.buffer().content.iter().any(|cell| cell.symbol().contains(char::is_control)));
        }
        explorer.resize(1, 1).resize(80, 24).shows("isascope");
        Ok(())
    });
    outcome.unwrap();
}
