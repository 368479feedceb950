//! The keys of the Code screen.

use crate::tui::Key::{BackTab, Backspace, Char, Ctrl, Enter, Esc, Left, Right, Tab};
use crate::tui::keymap::{Keymap, bind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Open,
    Back,
    Leave,
    Search,
    Match { is_forward: bool },
    GoTo,
    Page,
    Edit,
    Copy,
    Pane { is_forward: bool },
    Figures,
    Zoom,
    Against,
    Processor,
    Wave,
}

/// The label of a key that a file with one target has no use for.
pub const TO_TARGETS: &str = "targets";

pub const TARGETS: Keymap<Action> = Keymap {
    title: "Targets",
    bindings: &[
        bind(&[Enter, Right, Char('l')], Action::Open, "kernels", "go to this target's kernels"),
        bind(&[Char('/')], Action::Search, "search", "search its kernels"),
    ],
};

pub const KERNELS: Keymap<Action> = Keymap {
    title: "Kernels",
    bindings: &[
        bind(&[Enter, Right, Char('l')], Action::Open, "listing", "list this kernel"),
        bind(&[Char('/')], Action::Search, "search", "search by name, fuzzily"),
        bind(&[Left, Char('h')], Action::Leave, TO_TARGETS, "go to the targets"),
        bind(&[Char('y')], Action::Copy, "", "copy the kernel's symbol"),
    ],
};

pub const LISTING: Keymap<Action> = Keymap {
    title: "Listing",
    bindings: &[
        bind(&[Enter, Right, Char('l')], Action::Open, "follow", "follow a branch, or else open the page"),
        bind(&[Backspace, Left, Char('h'), Ctrl('o')], Action::Back, "back", "return from a branch or a jump"),
        bind(&[Char('/')], Action::Search, "search", "search the kernel's text"),
        bind(&[Char('c')], Action::Against, "port", ""),
        bind(&[Char('n')], Action::Match { is_forward: true }, "", "the next match, or row that blocks a port"),
        bind(&[Char('N')], Action::Match { is_forward: false }, "", "the previous one"),
        bind(&[Char('g'), Char(':')], Action::GoTo, "go to", "go to an address, or +offset"),
        bind(&[Char('s')], Action::Figures, "stats", "show the kernel's figures or the instruction"),
        bind(&[Esc], Action::Leave, "kernels", "drop the search, or else go to the kernels"),
        bind(&[Char('p')], Action::Page, "page", "open the instruction's page"),
        bind(&[Char('e')], Action::Edit, "edit", "put the instruction in the live pane"),
        bind(&[Char('y')], Action::Copy, "copy", "copy the instruction"),
    ],
};

pub const FILE: Keymap<Action> = Keymap {
    title: "Code",
    bindings: &[
        bind(&[Char('c')], Action::Against, "port", "show what must change for another architecture"),
        bind(&[Tab], Action::Pane { is_forward: true }, "pane", "the next pane"),
        bind(&[BackTab], Action::Pane { is_forward: false }, "", "the previous pane"),
        bind(&[Char('z')], Action::Zoom, "zoom", "give this pane the whole screen, or undo that"),
        bind(&[Esc], Action::Leave, "", "cancel work, drop the search, or go back a pane"),
        bind(&[Char('a'), Ctrl('g')], Action::Processor, "arch", "pick a target, or a raw binary's processor"),
        bind(&[Char('w')], Action::Wave, "", "override the kernel's wave size, or undo that"),
    ],
};

pub const PROMPT: Keymap<()> = Keymap {
    title: "Typing",
    bindings: &[bind(&[Enter], (), "accept", "accept what is typed"), bind(&[Esc], (), "cancel", "drop it")],
};

pub const OPEN: Keymap<()> =
    Keymap { title: "Files", bindings: &[bind(&[Char('o')], (), "open", "open a file by its path")] };
