//! The Compare screen, driven by keys and read off a test terminal.
#![cfg(feature = "app")]

use isascope::tui::{App, Input, Key};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::layout::Position;

use crate::lineage::{CATALOG, target};

const KERNEL: &str =
    "s_load_dwordx2 s[0:1], s[4:5], 0x0\rs_waitcnt lgkmcnt(0)\rs_barrier\rv_add_u32_e32 v0, v1, v2\rs_nop 0\r";

struct Session(App, Terminal<TestBackend>);

impl Session {
    fn new(width: u16, height: u16) -> Self {
        let app = App::new(&CATALOG, Some(target("gfx942")), None);
        let mut session = Self(app, Terminal::new(TestBackend::new(width, height)).unwrap());
        session.send(Input::Key(Key::Function(3)));
        session
    }

    fn send(&mut self, input: Input) -> &mut Self {
        self.0.handle(input);
        self.1.draw(|frame| self.0.draw(frame)).unwrap();
        self
    }

    fn keys(&mut self, text: &str) -> &mut Self {
        let key = |letter| match letter {
            '\n' => Key::Enter,
            '\x1b' => Key::Esc,
            _ => Key::Char(letter),
        };
        text.chars().fold(self, |session, letter| session.send(Input::Key(key(letter))))
    }

    fn screen(&self) -> String {
        self.1.backend().to_string()
    }

    /// The first rows. What follows a page's title is for the reference's own tests.
    fn top(&self, rows: usize) -> String {
        self.screen().split_inclusive('\n').take(rows).collect()
    }
}

#[test]
fn screens() {
    let mut small = Session::new(80, 24);
    insta::assert_snapshot!("opening", small.screen());
    insta::assert_snapshot!("kernel", small.keys("brdna4\n").send(Input::Paste(KERNEL.into())).keys("j").screen());
    insta::assert_snapshot!("pages", small.keys("\n").top(9));
    insta::assert_snapshot!("encodings", small.keys("\x1b\x1bv/mubuf\n\n").screen());
    insta::assert_snapshot!("matrix", small.keys("\x1b\x1bv/v_add_u32\n").screen());
    insta::assert_snapshot!("wide", Session::new(200, 60).keys("brdna4\n/global_load_dword\n").top(12));
}

#[test]
fn filters_narrow_the_list_and_escape_lifts_them() {
    let mut session = Session::new(100, 30);
    let opening = session.screen();
    assert!(session.keys("l").screen().contains(" 2 listed "));
    assert!(session.keys("g").screen().contains(" 0 listed · Scalar ALU "));
    assert_eq!(session.keys("\x1b").screen(), opening);
    assert!(session.keys("/v_add_f32\n").screen().contains("= v_add_f32"));
    assert!(
        session.keys("\x1b/s_wait_alu\x1b/v_dual_mov_b32").screen().contains("v_dual_mov_b32 is on CDNA 5, RDNA 3-4")
    );
}

#[test]
fn sides_swap_and_the_list_is_copied() {
    let mut session = Session::new(100, 30);
    assert!(session.keys("slly").screen().contains("a CDNA 4 (gfx950) → b CDNA 3 (gfx942)"));
    let copied = session.0.take_clipboard().unwrap();
    assert!(copied.starts_with("+ v_mfma_f32_16x16x8_xf32") && copied.lines().count() == 2, "{copied}");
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
        let mut session = Session::new(80, 24);
        for (input, width, height) in steps {
            session.1.backend_mut().resize(width, height);
            let session = session.send(input);
            prop_assert!(session.1.backend().buffer().content.iter().all(|cell| !cell.symbol().contains('\x1b')));
        }
    }
}
