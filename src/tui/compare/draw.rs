//! The layout of the Compare screen. A wide terminal shows the list beside the pages; a narrow one shows whichever has
//! the focus.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Compare;
use super::keys::Action;
use super::rows::{Rows, View};
use crate::compare::{Kind, Matrix, label};
use crate::styled::{Role, Span};
use crate::tui::widgets::{above, below, beside, columns, draw_line, draw_lines, draw_notice, padded, pane, put, row};
use crate::tui::{Context, theme};

/// From this width the list and two pages fit side by side, and from this height above each other.
const WIDE: u16 = 150;
const TALL: u16 = 40;
/// The width that a diagram needs, with its pane.
const DIAGRAM: u16 = 72;
/// The width of a list of encodings beside their diagrams, at least.
const ENCODINGS: u16 = 30;

#[derive(Default)]
struct Areas {
    list: Rect,
    detail: Rect,
    pages: [Rect; 2],
}

/// `needed` gives the height that the detail pane needs at a width.
fn areas(area: Rect, rows: &Rows, is_reading: bool, needed: impl Fn(u16) -> u16) -> Areas {
    let none = Rect::default();
    // Beside a list the pane keeps one height for most rows, so that little jumps as the selection moves.
    let detail = |area: Rect, least: u16| needed(area.width).max(least).min(area.height / 2);
    let paged = |list: Rect, area: Rect| {
        let [detail, pages] = above(area, detail(area, if list.is_empty() { 0 } else { 7 }));
        Areas { list, detail, pages: beside(pages, pages.width / 2) }
    };
    let single = |[list, page]: [Rect; 2]| Areas { list, detail: none, pages: [page, none] };
    let explained = |[list, detail]: [Rect; 2]| Areas { list, detail, ..Areas::default() };
    let matrix = u16::try_from(rows.matrix_width() + 4).unwrap_or(u16::MAX);
    match rows.view {
        View::Instructions if area.width >= WIDE || area.height >= TALL => {
            let [list, rest] =
                if area.width >= WIDE { beside(area, area.width * 7 / 25) } else { above(area, area.height / 3) };
            paged(list, rest)
        }
        View::Instructions if is_reading => paged(none, area),
        View::Instructions => explained(below(area, detail(area, 6))),
        View::Encodings if area.width >= DIAGRAM + ENCODINGS => {
            single(beside(area, ENCODINGS.max(area.width * 2 / 5).min(area.width - DIAGRAM)))
        }
        View::Encodings if is_reading => single([none, area]),
        View::Encodings => single(above(area, area.height / 3)),
        View::Matrix if area.width >= matrix.saturating_add(DIAGRAM) => single(beside(area, matrix)),
        View::Matrix => explained(below(area, detail(area, 4))),
    }
}

/// A row of words that act when clicked.
struct Bar<'b> {
    rest: Rect,
    buffer: &'b mut Buffer,
    buttons: &'b mut Vec<(Rect, Action)>,
}

impl Bar<'_> {
    fn add(&mut self, text: &str, style: Style, action: Action) {
        let start = self.rest;
        self.rest = put(start, self.buffer, text, style);
        self.buttons.push((Rect { width: start.width - self.rest.width, ..start }, action));
    }

    fn choice(&mut self, text: &str, role: Role, is_chosen: bool, action: Action) {
        self.add(&format!(" {text} "), if is_chosen { theme::SELECTED } else { theme::style(role) }, action);
    }

    fn sides_and_views(&mut self, rows: &Rows) {
        let views: usize = View::ALL.iter().map(|view| view.title().len() + 2).sum();
        let (area, mut names) = (self.rest, rows.sides().map(label));
        if names.concat().len() + views + 10 > area.width.into() {
            names = rows.sides().map(|target| crate::input::printable(&target.processor.name).into_owned());
        }
        for (side, (key, name)) in [" a ", " → b "].into_iter().zip(names).enumerate() {
            self.add(key, theme::ACCENT, Action::Pick(side));
            self.add(&Span::new(name, Role::Heading).text, theme::style(Role::Heading), Action::Pick(side));
        }
        self.rest = columns(self.rest, usize::from(self.rest.width).saturating_sub(views), usize::MAX);
        for view in View::ALL {
            self.choice(view.title(), Role::Faint, view == rows.view, Action::View(view));
        }
    }
}

/// The kinds of change to choose from, with their counts, in as many rows of `width` as they need.
fn kinds(rows: &Rows, width: usize) -> Vec<Vec<(String, Option<Kind>)>> {
    let counts = &rows.counts;
    let mut bars = vec![vec![(format!("{} of {} changed", counts.changed, counts.changed + counts.unchanged), None)]];
    for kind in Kind::ALL.into_iter().filter(|&kind| counts.of(kind) > 0 || rows.kind == Some(kind)) {
        let choice = (format!("{} {}", counts.of(kind), kind.title()), Some(kind));
        let fits = |bar: &&mut Vec<_>| bar.iter().chain([&choice]).map(|it| it.0.len() + 2).sum::<usize>() <= width;
        match bars.last_mut().filter(fits) {
            Some(bar) => bar.push(choice),
            None => bars.push(vec![choice]),
        }
    }
    bars
}

impl Compare {
    pub(super) fn draw_all(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let body = self.draw_bars(area, buffer);
        let Some(rows) = &self.rows else { return };
        let selected = self.list.selected;
        let detail = |width: u16| rows.detail(selected, context, usize::from(width).saturating_sub(4).max(1));
        let areas = areas(body, rows, self.focus.is_some(), |width| detail(width).len() as u16 + 2);
        let inner = pane(areas.detail, buffer, rows.name(selected), false);
        draw_lines(padded(inner), buffer, &detail(areas.detail.width));
        for (side, page) in self.pages.iter_mut().enumerate() {
            let title = match rows.view {
                View::Encodings => rows.name(selected).to_owned(),
                _ => label(rows.target(selected, side).unwrap_or(rows.sides()[side])),
            };
            let is_focused = self.focus == Some(side);
            let inner = pane(areas.pages[side], buffer, &title, is_focused);
            page.draw(inner, buffer, is_focused, |width| rows.page(selected, side, context, width));
        }
        self.draw_list(areas.list, buffer);
    }

    /// Draws what is above the panes, and returns the rest of `area`.
    fn draw_bars(&mut self, area: Rect, buffer: &mut Buffer) -> Rect {
        let Self { rows: Some(rows), buttons, .. } = self else { return area };
        buttons.clear();
        Bar { rest: row(area, 0), buffer, buttons }.sides_and_views(rows);
        let mut height = 1;
        if rows.view == View::Matrix {
            draw_line(padded(row(area, height)), buffer, &[Span::new(Matrix::LEGEND, Role::Faint)]);
            height += 1;
        }
        for choices in kinds(rows, area.width.into()).into_iter().filter(|_| rows.view == View::Instructions) {
            let mut bar = Bar { rest: row(area, height), buffer, buttons };
            for (text, kind) in choices {
                bar.choice(&text, kind.map_or(Role::Plain, Kind::role), kind == rows.kind, Action::Kind(kind));
            }
            height += 1;
        }
        above(area, height as u16)[1]
    }

    fn draw_list(&mut self, area: Rect, buffer: &mut Buffer) {
        let Some(rows) = &self.rows else { return };
        let inner = pane(area, buffer, &rows.title(), self.focus.is_none());
        let width = usize::from(inner.width).saturating_sub(1);
        let header = rows.header(width);
        draw_lines(columns(inner, 1, width), buffer, &header);

        // The search box takes the corner that the matrix's header leaves.
        let search = columns(row(inner, 0), 1, if header.is_empty() { width } else { rows.matrix_widths(width).0 });
        let placeholder = if rows.view == View::Instructions { "search, or paste a kernel" } else { "search" };
        self.query.draw(search, buffer, "/ ", placeholder);
        self.buttons.push((search, Action::Search));

        let [_, items] = above(inner, header.len().max(1) as u16);
        self.list.draw(items, buffer, rows.len(), self.focus.is_none(), |index| rows.line(index, width));
        if rows.len() == 0 {
            draw_notice(items, buffer, vec![Span::new(&*rows.notice, Role::Notice)]);
        }
    }
}
