//! The keys of the Compare screen.

use super::rows::View;
use crate::compare::Kind;
use crate::tui::Key::{BackTab, Char, Ctrl, Enter, Esc, Left, Right, Tab};
use crate::tui::keymap::{Keymap, bind};

#[derive(Clone, Copy)]
pub enum Action {
    Pick(usize),
    Swap,
    NextView,
    View(View),
    StepKind(isize),
    Kind(Option<Kind>),
    StepGroup,
    Search,
    Open,
    StepFocus(isize),
    Browse,
    Copy,
    Back,
}

pub const CHANGES: Keymap<Action> = Keymap {
    title: "Changes",
    bindings: &[
        bind(&[Enter], Action::Open, "pages", "read the two pages side by side"),
        bind(&[Right, Char('l')], Action::StepKind(1), "kind", "the next kind of change"),
        bind(&[Left, Char('h')], Action::StepKind(-1), "", "the previous kind"),
    ],
};

pub const ENCODINGS: Keymap<Action> =
    Keymap { title: "Encodings", bindings: &[bind(&[Enter], Action::Open, "diagrams", "go to the diagrams")] };

pub const MATRIX: Keymap<Action> =
    Keymap { title: "Matrix", bindings: &[bind(&[Enter], Action::Browse, "page", "open the page in Browse")] };

pub const READING: Keymap<Action> =
    Keymap { title: "Pages", bindings: &[bind(&[Esc], Action::Back, "list", "back to the list")] };

pub const TYPING: Keymap<()> = Keymap {
    title: "Searching",
    bindings: &[
        bind(&[Enter], (), "done", "keep the search; enc:vop2 group:valu op:0x1 narrow it"),
        bind(&[Esc], (), "clear", "clear the search"),
    ],
};

pub const KEYS: Keymap<Action> = Keymap {
    title: "Compare (paste a kernel to see only what it uses)",
    bindings: &[
        bind(&[Char('/')], Action::Search, "search", "search names and descriptions"),
        bind(&[Char('v')], Action::NextView, "view", "instructions, encodings or the matrix"),
        bind(&[Char('g')], Action::StepGroup, "group", "the next functional group"),
        bind(&[Char('s')], Action::Swap, "swap", "swap the two"),
        bind(&[Tab], Action::StepFocus(1), "pane", "the next pane"),
        bind(&[BackTab], Action::StepFocus(-1), "", ""),
        bind(&[Char('o')], Action::Browse, "", "open the page in Browse"),
        bind(&[Char('y')], Action::Copy, "copy", "copy the list"),
        bind(&[Char('a'), Ctrl('g')], Action::Pick(0), "", "choose the first processor"),
        bind(&[Char('b')], Action::Pick(1), "versus", "choose the second processor"),
        bind(&[Esc], Action::Back, "", "clear the search, then the other filters"),
    ],
};
