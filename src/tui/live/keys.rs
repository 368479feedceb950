//! The keys of the live pane. Those that are wanted while typing have a second key with Ctrl.

use crate::tui::Key::{Char, Ctrl, Down, Enter, Esc, FarLeft, FarRight, Left, Right, Tab, Up};
use crate::tui::keymap::{Keymap, bind};

#[derive(Clone, Copy)]
pub enum Action {
    Open,
    Encoding,
    Switch,
    View,
    Port,
    NextBad { is_forward: bool },
    Order,
    Copy { all: bool },
    Clear,
}

/// Offered only while another architecture reads the bytes better.
pub const SWITCH: Keymap<Action> = Keymap {
    title: "Bytes that look like another GPU's",
    bindings: &[bind(&[Char('s'), Ctrl('s')], Action::Switch, "switch arch", "switch to that architecture")],
};

pub const LIVE: Keymap<Action> = Keymap {
    title: "Live pane",
    bindings: &[
        bind(&[Enter, Ctrl('o')], Action::Open, "page", "open the instruction's page"),
        bind(&[Char('v'), Ctrl('x')], Action::View, "all GPUs", "fields, or bytes or instruction on every GPU"),
        bind(
            &[Char('y'), Ctrl('y')],
            Action::Copy { all: false },
            "copy",
            "copy the row as text, words, bytes or .long",
        ),
        bind(&[Char('p')], Action::Port, "port", "compare what the rows use with another GPU"),
        bind(&[Char('e')], Action::Encoding, "encoding", "open the encoding's page"),
        bind(&[Char('n')], Action::NextBad { is_forward: true }, "", "the next row marked ✗"),
        bind(&[Char('N')], Action::NextBad { is_forward: false }, "", "the previous one"),
        bind(&[Char('Y')], Action::Copy { all: true }, "", "copy every row"),
        bind(&[Char('o'), Ctrl('t')], Action::Order, "order", "read in the other byte order, and back"),
        bind(&[Char('c'), Ctrl('l')], Action::Clear, "clear", "clear the text"),
    ],
};

#[derive(Clone, Copy)]
pub enum BitAction {
    /// Positive is to the right, towards the least significant bit.
    Bit(isize),
    Field(isize),
    Row {
        down: bool,
    },
    Flip,
    Step(i64),
    Undo,
}

pub const BITS: Keymap<BitAction> = Keymap {
    title: "Bit editor",
    bindings: &[
        bind(&[Char(' ')], BitAction::Flip, "flip", "flip the bit"),
        bind(&[Char('+'), Char('=')], BitAction::Step(1), "add 1", "add one to the field"),
        bind(&[Char('-')], BitAction::Step(-1), "take 1", "take one from the field"),
        bind(&[Char(']'), FarRight], BitAction::Field(1), "field", "the next field"),
        bind(&[Char('['), FarLeft], BitAction::Field(-1), "", "the previous field"),
        bind(&[Right, Char('l')], BitAction::Bit(1), "", "the next bit"),
        bind(&[Left, Char('h')], BitAction::Bit(-1), "", "the previous bit"),
        bind(&[Down, Char('j')], BitAction::Row { down: true }, "", "the row of bits below"),
        bind(&[Up, Char('k')], BitAction::Row { down: false }, "", "the row of bits above"),
        bind(&[Char('u')], BitAction::Undo, "undo", "undo"),
    ],
};

/// A way to write machine code.
#[derive(Clone, Copy)]
pub enum Notation {
    Text,
    Words,
    Bytes,
    Long,
}

pub const COPY: Keymap<Option<Notation>> = Keymap {
    title: "Copy as",
    bindings: &[
        bind(&[Char('t'), Char('y'), Enter], Some(Notation::Text), "copy as text", "s_endpgm"),
        bind(&[Char('w')], Some(Notation::Words), "as words", "bf810000"),
        bind(&[Char('b')], Some(Notation::Bytes), "as bytes", "0x00,0x00,0x81,0xbf"),
        bind(&[Char('l')], Some(Notation::Long), "as .long", ".long 0xbf810000"),
        bind(&[Esc], None, "cancel", ""),
    ],
};

#[derive(Clone, Copy)]
pub enum Completing {
    Accept,
    Dismiss,
}

pub const COMPLETION: Keymap<Completing> = Keymap {
    title: "Completion",
    bindings: &[
        bind(&[Tab, Enter], Completing::Accept, "complete", "take the selected mnemonic; ↑ and ↓ select"),
        bind(&[Esc], Completing::Dismiss, "dismiss", "go on without"),
    ],
};
