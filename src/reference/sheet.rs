//! A page under construction: titled sections of paragraphs, tables and diagrams, none wider than the page.

use super::spans::{faint, mnemonic, plain};
use crate::catalog::Target;
use crate::diagram::Diagram;
use crate::spec::{Instruction, Isa, Wave};
use crate::styled::{self, Line, Role, Span, wrap};

/// The columns between the cells of a table.
const GAP: usize = 2;
/// Longer lines of prose are hard to read.
const MEASURE: usize = 110;
/// With less room than this, a table's last cell goes under the others.
const LAST_COLUMN: usize = 24;

/// A part of a page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Section {
    /// Its heading. The part that opens a page has none.
    pub title: String,
    /// What is under the heading.
    pub lines: Vec<Line>,
}

pub(super) struct Sheet<'a> {
    pub target: Target<'a>,
    pub isa: &'a Isa,
    pub wave: Wave,
    width: usize,
    sections: Vec<Section>,
}

fn pad(line: &mut Line, width: usize) {
    if let missing @ 1.. = width.saturating_sub(styled::width(line)) {
        line.push(plain(" ".repeat(missing)));
    }
}

impl<'a> Sheet<'a> {
    pub fn new(target: Target<'a>, wave: Option<Wave>, width: usize) -> Self {
        Self { target, isa: target.isa(), wave: target.wave(wave), width, sections: vec![Section::default()] }
    }

    /// The sections that have something in them.
    pub fn finish(mut self) -> Vec<Section> {
        for section in &mut self.sections {
            section.lines.pop_if(|line| line.is_empty());
        }
        self.sections.retain(|section| !section.lines.is_empty());
        self.sections
    }

    pub fn fits(&self, line: &[Span]) -> bool {
        styled::width(line) <= self.width
    }

    /// The page's first line: a name, and what it is.
    pub fn title(&mut self, name: &str, about: Line) {
        self.line([vec![Span::new(name, Role::Heading), faint(" · ")], about].concat(), GAP);
    }

    /// Starts a section. If nothing follows, it is left out.
    pub fn section(&mut self, title: impl Into<String>) {
        self.sections.push(Section { title: title.into(), lines: Vec::new() });
    }

    fn extend(&mut self, lines: impl IntoIterator<Item = Line>) {
        if let Some(section) = self.sections.last_mut() {
            section.lines.extend(lines);
        }
    }

    /// A blank line, unless there is one or the section has just begun.
    pub fn gap(&mut self) {
        let last = self.sections.last().and_then(|section| section.lines.last());
        self.extend(last.is_some_and(|line| !line.is_empty()).then(Vec::new));
    }

    /// A line, whose continuations are indented by `hang`.
    pub fn line(&mut self, line: Line, hang: usize) {
        self.extend(wrap(line, self.width, hang));
    }

    /// A label and what it labels, unless that is nothing.
    pub fn labelled(&mut self, label: &str, line: Line) {
        if !line.is_empty() {
            self.line([vec![faint(format!("{label} "))], line].concat(), GAP);
        }
    }

    /// Running text, a paragraph for each of its lines.
    pub fn prose(&mut self, text: &str) {
        for paragraph in text.lines().map(str::trim).filter(|paragraph| !paragraph.is_empty()) {
            self.extend(wrap(self.linked(paragraph), self.width.min(MEASURE), 0));
        }
    }

    /// A section with what AMD's imported file says under the first of `names` that it knows, if there is such a file.
    pub fn quote(&mut self, names: impl IntoIterator<Item = impl AsRef<str>>) {
        let Some(quotes) = &self.target.architecture.quotes else { return };
        let Some(paragraphs) = names.into_iter().find_map(|name| quotes.about(name.as_ref())) else { return };
        let summary = quotes.summary();
        self.section("AMD's description");
        paragraphs.iter().for_each(|paragraph| self.prose(paragraph));
        let credit = format!("From the machine-readable ISA for {}. {}", summary.architecture, summary.copyright);
        self.line(vec![faint(credit)], 0);
    }

    /// Text in which each mnemonic leads to its page.
    pub fn linked(&self, text: &str) -> Line {
        let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
        let (mut line, mut done, mut at) = (Vec::new(), 0, 0);
        for piece in text.split_inclusive(|letter| !is_in_word(letter)) {
            let word = piece.trim_end_matches(|letter| !is_in_word(letter));
            if let Some(instruction) = word.contains('_').then(|| self.isa.instruction(word)).flatten() {
                line.push(plain(&text[done..at]));
                line.push(Span { text: word.to_owned(), ..mnemonic(instruction) });
                done = at + word.len();
            }
            at += piece.len();
        }
        line.push(plain(&text[done..]));
        line.retain(|span| !span.text.is_empty());
        line
    }

    pub fn diagram(&mut self, diagram: &Diagram) {
        self.extend(diagram.draw(self.width).lines);
    }

    /// Rows of equally many cells, lined up. The last cell wraps, and a column with nothing in it takes no room.
    pub fn table(&mut self, rows: Vec<Vec<Line>>) {
        let columns = rows.first().map_or(0, |row| row.len().saturating_sub(1));
        let widest = |column: usize| rows.iter().map(|row: &Vec<Line>| styled::width(&row[column])).max().unwrap_or(0);
        let widths: Vec<_> = (0..columns).map(widest).map(|width| if width > 0 { width + GAP } else { 0 }).collect();
        let start: usize = widths.iter().sum();
        let is_stacked = start + widest(columns).min(LAST_COLUMN) > self.width;
        for mut row in rows {
            let last = row.pop().unwrap_or_default();
            let (mut line, mut end) = (Vec::new(), 0);
            for (cell, width) in row.into_iter().zip(&widths) {
                if !cell.is_empty() {
                    pad(&mut line, end);
                    line.extend(cell);
                }
                end += width;
            }
            if is_stacked || last.is_empty() {
                self.extend(
                    (!line.is_empty()).then(|| wrap(std::mem::take(&mut line), self.width, GAP)).into_iter().flatten(),
                );
            }
            if !last.is_empty() {
                let indent = if is_stacked { GAP.min(self.width / 4) } else { start };
                pad(&mut line, indent);
                line.extend(last);
                self.extend(wrap(line, self.width.min(indent + MEASURE), indent));
            }
        }
    }

    /// Short items in as many columns as fit, reading down.
    pub fn columns(&mut self, mut items: Vec<Line>) {
        let widths: Vec<_> = items.iter().map(|item| styled::width(item) + GAP).collect();
        let layout = |height: usize| widths.chunks(height).map(|column| column.iter().copied().max().unwrap_or(0));
        let heights = (1..=self.width / (2 * GAP)).rev().map(|count| items.len().div_ceil(count).max(1));
        let mut fitting = heights.filter(|&height| layout(height).sum::<usize>() <= self.width + GAP);
        let height = fitting.next().unwrap_or(items.len().max(1));
        let columns: Vec<_> = layout(height).collect();
        for row in 0..height.min(items.len()) {
            let (mut line, mut end) = (Vec::new(), 0);
            for (item, width) in items.iter_mut().skip(row).step_by(height).zip(&columns) {
                pad(&mut line, end);
                line.append(item);
                end += width;
            }
            self.line(line, GAP);
        }
    }

    /// A section that lists instructions by name.
    pub fn instructions(&mut self, title: &str, mut instructions: Vec<&Instruction>) {
        instructions.sort_by_key(|instruction| &instruction.name);
        let items: Vec<_> = instructions.into_iter().map(|instruction| vec![mnemonic(instruction)]).collect();
        self.section(title);
        self.columns(items);
    }
}
