//! The keys of the Browse screen, apart from those of its live pane.

use super::Pane;
use crate::tui::Key::{BackTab, Backspace, Char, Ctrl, Down, Enter, Esc, FarLeft, FarRight, Left, Right, Tab};
use crate::tui::keymap::{Keymap, bind};

#[derive(Clone, Copy)]
pub enum Action {
    Open,
    Expand,
    Retreat,
    Regroup,
    Search,
    EndSearch,
    Travel { forward: bool },
    TryExample,
    CopyName,
    CopyPage,
    Focus(Pane),
    Cycle(usize),
    Zoom,
    Leave,
}

/// The search box and its list act on these themselves.
pub const TYPING: Keymap<()> = Keymap {
    title: "Search box: names, words, enc:vop2, group:salu, op:0x1a",
    bindings: &[
        bind(&[Down], (), "select", "select a hit"),
        bind(&[Enter], (), "open", "read its page"),
        bind(&[Esc], (), "cancel", "back to the tree"),
    ],
};

pub const HITS: Keymap<Action> = Keymap {
    title: "Search results",
    bindings: &[
        bind(&[Enter, Right, Char('l')], Action::Open, "open", "read the page"),
        bind(&[Esc, Left, Char('h')], Action::EndSearch, "tree", "end the search, and show the hit in the tree"),
    ],
};

pub const TREE: Keymap<Action> = Keymap {
    title: "Tree",
    bindings: &[
        bind(&[Enter, Char(' ')], Action::Open, "open", "open or close; choose an architecture"),
        bind(&[Right, Char('l')], Action::Expand, "", "open"),
        bind(&[Left, Char('h')], Action::Retreat, "", "close, or go up a level"),
        bind(&[Char('g')], Action::Regroup, "group by", "list by encoding or by functional group"),
    ],
};

pub const PAGE: Keymap<Action> = Keymap {
    title: "Page",
    bindings: &[
        bind(&[Char('['), Backspace, FarLeft], Action::Travel { forward: false }, "back", "back"),
        bind(&[Char(']'), FarRight], Action::Travel { forward: true }, "", "forward"),
        bind(&[Char('x')], Action::TryExample, "example", "try the page's example in the live pane"),
        bind(&[Char('y')], Action::CopyName, "copy", "copy the name, or the selected example"),
        bind(&[Char('Y')], Action::CopyPage, "", "copy the whole page"),
    ],
};

pub const PANES: Keymap<Action> = Keymap {
    title: "Panes",
    bindings: &[
        bind(&[Char('/')], Action::Search, "search", "search"),
        bind(&[Char('i')], Action::Focus(Pane::Editor), "type hex", "type hex or assembly; a paste goes there too"),
        bind(&[Char('b'), Ctrl('b')], Action::Focus(Pane::Detail), "", "edit the bits of the selected row"),
        bind(&[Tab], Action::Cycle(1), "pane", "the next pane"),
        bind(&[BackTab], Action::Cycle(Pane::ALL.len() - 1), "", "the previous pane"),
        bind(&[Char('z'), Ctrl('f')], Action::Zoom, "zoom", "this pane on the full screen, and back"),
        bind(&[Esc], Action::Leave, "leave", "leave the pane"),
    ],
};
