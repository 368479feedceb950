//! The pane that lists the rows, with what is wrong with the text under them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::assembly::Mistake;
use super::reading::Reading;
use super::summary::{remarks, title};
use crate::asm::Cause;
use crate::catalog::Target;
use crate::reference;
use crate::styled::{Line, Role, Span, wrap};
use crate::survey::Row;
use crate::tui::Input;
use crate::tui::widgets::{List, above, draw_lines, padded, pane};

/// The columns that the text of an instruction may claim, before its words get more than one dword's.
const TEXT_WIDTH: usize = 50;

/// The selection and the scroll position. A label is a line of the list but not a row, and is never selected.
#[derive(Default)]
pub struct Rows {
    pub selected: usize,
    list: List,
}

/// The line that row `index` is on.
fn line_of(index: usize, reading: &Reading) -> usize {
    index + reading.labelled.partition_point(|&(row, _)| row <= index)
}

/// The row that is on `line`, or beneath it if it is a label.
fn row_at(line: usize, reading: &Reading) -> usize {
    line - reading.labelled.partition_point(|&(_, label)| label < line)
}

impl Rows {
    pub fn is_second_click(&self, input: &Input) -> bool {
        self.list.is_second_click(input)
    }

    /// Moves the selection, and returns whether `input` was for that.
    pub fn handle(&mut self, input: &Input, reading: &Reading) -> bool {
        let from = line_of(self.selected, reading);
        self.list.selected = from;
        let is_taken = self.list.handle(input, reading.lines());
        let is_step_up = self.list.selected + 1 == from && input.position().is_none();
        self.selected = if is_step_up { self.selected.saturating_sub(1) } else { row_at(self.list.selected, reading) };
        is_taken
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer, reading: &Reading, better: Option<Target>, focused: bool) {
        let inner = pane(area, buffer, &title(reading), focused);
        let (width, height, len) =
            (usize::from(padded(inner).width).max(1), usize::from(inner.height), reading.lines());
        let mut remarks: Vec<Line> =
            remarks(reading, better, len < height).into_iter().flat_map(|it| wrap(vec![it], width, 0)).collect();
        remarks.truncate(height - len.min(height.div_ceil(2)));
        let [rows, below] = above(inner, len.min(height - remarks.len()) as u16);
        draw_lines(padded(below), buffer, &remarks);

        self.selected = self.selected.min(reading.len().saturating_sub(1));
        self.list.selected = line_of(self.selected, reading);
        let visible = self.list.visible(rows, len);
        let indices = visible.clone().map(|line| row_at(line, reading));
        let shown: Vec<_> = indices.clone().map(|index| reading.row(index)).collect();
        let mistake = |index| reading.statement(index)?.code.as_ref().err();
        let positions = shown.iter().flatten().map(Row::position).chain(indices.filter_map(|it| mistake(it)?.address));
        let digits = format!("{:04x}", positions.max().unwrap_or(0)).len();
        let longest = shown.iter().flatten().map(|row| row.words().len()).max().unwrap_or(0);
        // Of typed assembly, the words are the news.
        let most = if reading.is_assembly() { TEXT_WIDTH / 5 } else { TEXT_WIDTH };
        let text_width = shown.iter().flatten().map(|row| row.decoded.to_string().len()).max().unwrap_or(0).min(most);
        let words_width = longest.min((width.saturating_sub(digits + 3 + text_width) / 9 * 9).max(9) - 1);
        self.list.draw(rows, buffer, len, focused, |line| {
            let index = row_at(line, reading);
            match &shown[line - visible.start] {
                Some(row) if line < line_of(index, reading) => labels(row, reading),
                Some(row) => code(row, reading, digits, words_width),
                None => mistake(index).map(|mistake| unassembled(mistake, digits)).unwrap_or_default(),
            }
        });
    }
}

fn labels(row: &Row, reading: &Reading) -> Line {
    reading.survey.paste().labels(row.decoded.offset).map(|it| Span::new(format!("{it}: "), Role::Notice)).collect()
}

/// Where a branch leads: the listing's name for the place, or else its address.
fn destination(row: &Row, reading: &Reading, digits: usize) -> Option<String> {
    let distance = row.decoded.branch_distance().filter(|_| !row.unresolved.contains(&true))?;
    let label = reading.survey.branch_label(row).filter(|_| !reading.is_assembly()).map(str::to_owned);
    label.or_else(|| Some(format!("{:0digits$x}", row.position().checked_add_signed(distance)?)))
}

fn margin(position: Option<u64>, is_pc: bool, digits: usize) -> Line {
    let position = position.map_or(" ".repeat(digits), |position| format!("{position:0digits$x}"));
    vec![
        Span::new(position, if is_pc { Role::Good } else { Role::Faint }),
        Span::new(if is_pc { "▶ " } else { "  " }, Role::Good),
    ]
}

fn code(row: &Row, reading: &Reading, digits: usize, words_width: usize) -> Line {
    let mut words = row.words();
    let end = if words.len() > words_width { '…' } else { ' ' };
    words.truncate(words_width);
    let mut line = margin(Some(row.position()), row.is_pc, digits);
    line.push(Span::new(format!("{words:words_width$}{end} "), Role::Faint));
    match row.decoded.error() {
        Some(error) if super::is_unfinished(&row.decoded) => line.push(Span::new(error, Role::Notice)),
        Some(error) => line.push(Span::new(format!("✗ {error}"), Role::Bad)),
        None => line.extend(reference::styled(&row.decoded)),
    }
    line.extend(destination(row, reading, digits).map(|to| Span::new(format!("  → {to}"), Role::Notice)));
    line.extend(row.notes().first().map(|note| Span::new(format!("  ! {note}"), Role::Notice)));
    line
}

fn unassembled(mistake: &Mistake, digits: usize) -> Line {
    let mut line = margin(mistake.address, mistake.is_pc, digits);
    let name = mistake.mnemonic.as_deref().unwrap_or_default();
    let error = match mistake.error.cause {
        Cause::UnknownMnemonic(ref unknown) if unknown == name => "is not an instruction here".to_owned(),
        _ => mistake.error.to_string(),
    };
    line.extend([
        Span::new("✗ ", Role::Bad),
        Span::new(if name.is_empty() { String::new() } else { format!("{name} ") }, Role::Mnemonic),
        Span::new(error, Role::Bad),
    ]);
    line
}
