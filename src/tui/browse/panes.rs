//! Where the panes of the Browse screen go. A small terminal gives its room to the half that has the focus.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};

use crate::tui::live::Text;
use crate::tui::widgets::{above, below, beside};

/// From this width on, the diagram stands beside the rows and not under them.
const WIDE: u16 = 160;
/// From this height on, a wide terminal shows everything at once.
const TALL: u16 = 38;
/// Below this width, a page that has the focus covers the tree, to show a dword of its diagram on each row.
const NARROW: u16 = 100;

/// In the order that Tab visits them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Tree,
    Page,
    Editor,
    Rows,
    Detail,
}

impl Pane {
    pub const ALL: [Self; 5] = [Self::Tree, Self::Page, Self::Editor, Self::Rows, Self::Detail];

    /// Whether it is one of the three that make up the live pane.
    pub fn is_live(self) -> bool {
        !matches!(self, Self::Tree | Self::Page)
    }
}

/// The area of each pane; empty if it is hidden.
#[derive(Clone, Copy, Debug, Default)]
pub struct Areas([Rect; Pane::ALL.len()]);

impl Areas {
    pub fn zoomed(area: Rect, focus: Pane) -> Self {
        Self(Pane::ALL.map(|pane| if pane == focus { area } else { Rect::ZERO }))
    }

    /// The layout for `lines` lines of `text` in the live pane.
    pub fn new(area: Rect, focus: Pane, text: Text, lines: usize) -> Self {
        let Rect { width, height, .. } = area;
        let shows_all = width >= WIDE && height >= TALL;
        let live_height = match focus.is_live() {
            _ if shows_all => (height / 5 * 2).max(18),
            true if height >= 36 => (height / 5 * 3).max(24),
            true => height,
            false => (height / 5).clamp(4, 9),
        };
        let [top, live] = below(area, live_height);

        let tree_width =
            if focus == Pane::Page && width < NARROW { 0 } else { (width / 3).clamp(30, 44).min(width / 2) };
        let [tree, page] = beside(top, tree_width);

        let [code, detail] = match shows_all || focus.is_live() {
            true if width >= WIDE => Layout::horizontal([Fill(1), Length((width / 5 * 2).max(78))]).areas(live),
            // A few rows leave their room to the diagram, but for the border and two lines of remarks.
            true => above(live, (live.height / 3).min(lines.min(99) as u16 + 4).max(live.height.saturating_sub(19))),
            false => [live, Rect::ZERO],
        };
        let editor_width = match text {
            Text::Assembly if focus == Pane::Editor => code.width / 2,
            Text::Assembly => code.width / 5 * 2,
            Text::Columns if focus == Pane::Editor => code.width / 5 * 3,
            _ if code.width >= NARROW => 31,
            // The rows repeat all that would show of the dump, and need the room.
            Text::Columns => 0,
            Text::Hex => 22.min(code.width / 2),
        };
        let [editor, rows] = beside(code, editor_width);
        Self([tree, page, editor, rows, detail])
    }

    pub fn of(&self, pane: Pane) -> Rect {
        self.0[pane as usize]
    }

    pub fn pane_at(&self, position: Position) -> Option<Pane> {
        Pane::ALL.into_iter().find(|&pane| self.of(pane).contains(position))
    }
}
