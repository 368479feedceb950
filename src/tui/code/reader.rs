//! The listing pane: its cursor and its search.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::painter::{Painted, Painter};
use super::sheet::Sheet;
use crate::catalog::Target;
use crate::styled::{Role, Span};
use crate::tui::task::{Meter, Task};
use crate::tui::widgets::{List, SearchBox, below, columns, draw_right, padded, row};
use crate::tui::{Context, Input};

/// So many lines are searched within a keystroke.
const QUICK_LINES: usize = 4096;

#[derive(Default)]
pub struct Reader {
    pub list: List,
    pub query: SearchBox,
    pub address: SearchBox,
    /// What `matches` is for.
    searched: String,
    /// The lines that hold the query.
    matches: Task<Vec<usize>>,
    /// The line from which a search that is being typed looks for its first match.
    origin: Option<usize>,
}

impl Reader {
    /// Forgets all that belongs to the last sheet, but for the query.
    pub fn reset(&mut self) {
        *self = Self { query: std::mem::take(&mut self.query), ..Self::default() };
    }

    pub fn start_search(&mut self) {
        self.query.clear();
        (self.query.is_active, self.origin) = (true, Some(self.list.selected));
    }

    /// Moves the cursor, which never rests on a label.
    pub fn handle(&mut self, input: &Input, sheet: &Sheet) -> bool {
        let from = self.list.selected;
        let is_taken = self.list.handle(input, sheet.len());
        if sheet.is_label(self.list.selected) && self.list.selected + 1 == from && input.position().is_none() {
            self.list.selected = self.list.selected.saturating_sub(1);
        }
        is_taken
    }

    /// Goes to the next match or the previous, round the ends. Without a search, the `marked` lines are the matches. Says
    /// whether there is any.
    pub fn step(&mut self, sheet: &Sheet, marked: &[usize], is_forward: bool) -> bool {
        let matches = if self.searched.is_empty() { Some(marked) } else { self.matches.value().map(Vec::as_slice) };
        let Some(matches) = matches.filter(|matches| !matches.is_empty()) else { return false };
        let here = self.list.selected;
        let index = match is_forward {
            true => matches.partition_point(|&line| line <= here),
            false => {
                matches.partition_point(|&line| line + usize::from(sheet.is_label(line)) < here) + matches.len() - 1
            }
        };
        self.list.selected = matches[index % matches.len()];
        true
    }

    /// Searches again if the query has changed, and takes in what was found.
    pub fn refresh(&mut self, sheet: &Arc<Sheet>, context: &Context) {
        let query = self.query.text().trim_start().to_ascii_lowercase();
        let is_new = query != self.searched;
        if is_new {
            self.searched.clone_from(&query);
            let (sheet, is_quick) = (sheet.clone(), query.is_empty() || sheet.len() <= QUICK_LINES);
            self.matches = Task::start(context, is_quick, move |meter| search(&sheet, &query, meter));
        }
        if let (true, Some(origin), Some(matches)) = (self.matches.poll() || is_new, self.origin, self.matches.value())
        {
            let next = matches.get(matches.partition_point(|&line| line < origin)).or(matches.first());
            self.list.selected = next.copied().unwrap_or(origin);
        }
        self.origin = self.origin.filter(|_| self.query.is_active || self.matches.is_running());
        self.list.selected += usize::from(sheet.is_label(self.list.selected));
    }

    pub fn draw(
        &mut self,
        area: Rect,
        buffer: &mut Buffer,
        sheet: &Sheet,
        against: Option<Target<'static>>,
        focused: bool,
    ) {
        let has_prompt = self.address.is_active || self.query.is_active || !self.searched.is_empty();
        let [rows, prompt] = below(area, has_prompt.into());
        let visible = self.list.visible(rows, sheet.len());
        let Some(selected) = sheet.row(self.list.selected) else { return };
        let painter = Painter::new(sheet, &selected, self.list.selected, &self.searched, against, area.width);
        let mut painted: Vec<_> = visible.clone().map(|line| painter.paint(line)).collect();
        self.list.draw(rows, buffer, sheet.len(), focused, |line| std::mem::take(&mut painted[line - visible.start].0));
        for (y, Painted(_, marks)) in painted.into_iter().enumerate() {
            for (place, style) in marks {
                buffer.set_style(columns(row(rows, y), 1 + place.start, place.len()), style);
            }
        }
        if self.address.is_active {
            return self.address.draw(
                padded(prompt),
                buffer,
                "go to ",
                "an address in hex, or +offset into the kernel",
            );
        }
        let status = match (self.matches.percent(), self.matches.value()) {
            (Some(percent), _) => Span::new(format!(" searching {percent}%"), Role::Faint),
            (_, Some(matches)) if !self.searched.is_empty() => {
                match matches.partition_point(|&it| it <= self.list.selected) {
                    _ if matches.is_empty() => Span::new(" no match", Role::Notice),
                    passed => Span::new(format!(" {passed} of {}", matches.len()), Role::Faint),
                }
            }
            _ => Span::default(),
        };
        let rest = draw_right(padded(prompt), buffer, &[status]);
        self.query.draw(rest, buffer, "/ ", "search this kernel");
    }
}

fn search(sheet: &Sheet, query: &str, meter: &Meter) -> Option<Vec<usize>> {
    let mut matches = Vec::new();
    for line in (0..sheet.len()).take_while(|_| !query.is_empty()) {
        meter.step(line, line, sheet.len())?;
        let mut text = sheet.text(line);
        text.make_ascii_lowercase();
        matches.extend(text.contains(query).then_some(line));
    }
    Some(matches)
}
