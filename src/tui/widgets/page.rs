//! Styled lines that scroll, with a cursor that moves from link to link.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::{MOTIONS, Motion, columns, draw_line, padded, row, scrollbar};
use crate::styled::{Line, Link, plain};
use crate::tui::Key::{Char, Enter, Left, Right};
use crate::tui::keymap::{Keymap, bind};
use crate::tui::{Input, theme};

/// What can be done with links.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Follows the selected one.
    Follow,
    /// Selects the next.
    Next,
    /// Selects the previous.
    Previous,
}

/// The keys of a page, besides [`MOTIONS`].
pub const LINKS: Keymap<Action> = Keymap {
    title: "Links",
    bindings: &[
        bind(&[Right, Char('l')], Action::Next, "next link", "the next link; ↑ and ↓ go by lines"),
        bind(&[Left, Char('h')], Action::Previous, "", "the previous link"),
        bind(&[Enter], Action::Follow, "follow", "follow the link"),
    ],
};

/// What a page made of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// It was not for the page.
    Ignored,
    /// It scrolled or moved the cursor.
    Moved,
    /// It chose a link.
    Follow(Link),
}

/// Where a link is.
#[derive(Clone, Debug)]
struct Anchor {
    line: usize,
    columns: Range<usize>,
    link: Link,
}

/// A page. The default one is empty, and asks for its lines when it is drawn.
#[derive(Clone, Debug, Default)]
pub struct Page {
    lines: Vec<Line>,
    anchors: Vec<Anchor>,
    /// The width that the lines were laid out for.
    width: Option<u16>,
    selected: Option<usize>,
    top: usize,
    area: Rect,
}

impl Page {
    /// Has the lines laid out again at the next draw, keeping the scroll position.
    pub fn refresh(&mut self) {
        self.width = None;
    }

    /// The lines as last laid out.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The link under the cursor.
    pub fn link(&self) -> Option<&Link> {
        self.anchor().map(|anchor| &anchor.link)
    }

    /// The link under the cursor, then those from the top of the view down, then all.
    pub fn nearest_links(&self) -> impl Iterator<Item = &Link> {
        let below = self.anchors.iter().filter(|anchor| anchor.line >= self.top);
        self.anchor().into_iter().chain(below).chain(&self.anchors).map(|anchor| &anchor.link)
    }

    /// Whether the page was last drawn at `position`.
    pub fn contains(&self, position: Position) -> bool {
        self.area.contains(position)
    }

    /// The line and column of the text that is at `position`.
    pub fn place_at(&self, position: Position) -> Option<(usize, usize)> {
        let column = position.x.saturating_sub(padded(self.area).x).into();
        self.contains(position).then(|| (self.top + usize::from(position.y - self.area.y), column))
    }

    /// Where a line and column of the text are on the screen, if they are.
    pub fn position(&self, (line, column): (usize, usize)) -> Option<Position> {
        let cell = columns(row(padded(self.area), line.checked_sub(self.top)?), column, 1);
        (!cell.is_empty()).then(|| cell.as_position())
    }

    /// Scrolls as little as shows `lines`.
    pub fn reveal(&mut self, lines: Range<usize>) {
        self.top = self.top.min(lines.start).max(lines.end.saturating_sub(self.area.height.into()));
    }

    fn anchor(&self) -> Option<&Anchor> {
        self.anchors.get(self.selected?).filter(|anchor| self.view().contains(&anchor.line))
    }

    fn view(&self) -> Range<usize> {
        self.top..self.top + usize::from(self.area.height)
    }

    /// Acts on [`LINKS`], [`MOTIONS`], and a click or the wheel over the page.
    pub fn handle(&mut self, input: &Input) -> Reply {
        let follow = |link: Option<&Link>| link.cloned().map_or(Reply::Moved, Reply::Follow);
        match (input, LINKS.action(input), MOTIONS.action(input)) {
            (&Input::Click(at), ..) if self.contains(at) => {
                let (line, column) = self.place_at(at).unwrap_or_default();
                self.selected = self.anchors.iter().position(|it| it.line == line && it.columns.contains(&column));
                return follow(self.link());
            }
            (&Input::Wheel(at, rows), ..) if self.contains(at) => self.scroll(Motion::Rows(rows)),
            (_, Some(Action::Follow), _) => return follow(self.link()),
            (_, Some(Action::Next), _) => self.step(1),
            (_, Some(Action::Previous), _) => self.step(-1),
            (.., Some(Motion::Rows(rows))) => self.step_line(rows),
            (.., Some(motion)) => self.scroll(motion),
            _ => return Reply::Ignored,
        }
        Reply::Moved
    }

    /// Scrolls without regard to links.
    pub fn scroll(&mut self, motion: Motion) {
        self.top = motion.apply(self.top, self.lines.len().saturating_sub(self.area.height.into()), self.area.height);
    }

    fn step(&mut self, by: isize) {
        let next = match self.anchor().and(self.selected) {
            Some(selected) => selected.saturating_add_signed(by),
            None => self.anchors.partition_point(|anchor| anchor.line < self.top),
        };
        if let Some(anchor) = self.anchors.get(next) {
            self.selected = Some(next);
            self.reveal(anchor.line..anchor.line + 1);
        }
    }

    /// Scrolls by a line, unless the cursor is on a link and can go to another that is in view.
    fn step_line(&mut self, by: isize) {
        let next = self.anchor().and_then(|from| {
            let beyond = |to: &Anchor| self.view().contains(&to.line) && to.line.cmp(&from.line) == by.cmp(&0);
            let distance = |to: &Anchor| (to.line.abs_diff(from.line), to.columns.start.abs_diff(from.columns.start));
            self.anchors.iter().enumerate().filter(|(_, to)| beyond(to)).min_by_key(|(_, to)| distance(to))
        });
        match next {
            Some((index, _)) => self.selected = Some(index),
            None => self.scroll(Motion::Rows(by)),
        }
    }

    /// Draws the page with a column of margin on each side. `lay_out` gets the width of the text, and is called only
    /// when that has changed or after [`refresh`](Self::refresh).
    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer, focused: bool, lay_out: impl FnOnce(usize) -> Vec<Line>) {
        self.lay_out(area, lay_out);
        self.paint(buffer, focused);
    }

    /// The first half of [`draw`](Self::draw), for an owner that scrolls to something in the new lines.
    pub fn lay_out(&mut self, area: Rect, lay_out: impl FnOnce(usize) -> Vec<Line>) {
        let text = padded(area);
        self.area = area;
        if !text.is_empty() && self.width.replace(text.width) != Some(text.width) {
            self.lines = lay_out(text.width.into());
            self.anchors = anchors(&self.lines);
        }
    }

    /// The second half of [`draw`](Self::draw).
    pub fn paint(&mut self, buffer: &mut Buffer, focused: bool) {
        let (area, text) = (self.area, padded(self.area));
        self.scroll(Motion::Rows(0));
        for (y, line) in self.lines.iter().skip(self.top).take(area.height.into()).enumerate() {
            draw_line(row(text, y), buffer, line);
        }
        for (index, anchor) in self.anchors.iter().enumerate().filter(|(_, anchor)| self.view().contains(&anchor.line))
        {
            let style = if focused && self.selected == Some(index) { theme::SELECTED } else { theme::LINK };
            buffer.set_style(
                columns(row(text, anchor.line - self.top), anchor.columns.start, anchor.columns.len()),
                style,
            );
        }
        scrollbar(area, buffer, self.top, self.lines.len());
    }
}

/// The links in `lines`. Neighbouring spans that lead to the same place are one link.
fn anchors(lines: &[Line]) -> Vec<Anchor> {
    let mut anchors = Vec::new();
    for (line, spans) in lines.iter().enumerate() {
        let mut end = 0;
        for run in spans.chunk_by(|left, right| left.link == right.link) {
            let text = plain(run);
            let start = end + text.len() - text.trim_start_matches(' ').len();
            end += text.width();
            let columns = start..start + text.trim_matches(' ').width();
            anchors.extend(run[0].link.clone().map(|link| Anchor { line, columns, link }));
        }
    }
    anchors
}
