//! Rows of cells to lines of text. What does not fit its cell goes to a legend.

use super::Diagram;
use super::rows::Cell;
use crate::bits::Bit;
use crate::styled::{self, Line, Role, Span, wrap};

const RESERVED: &str = "░";
/// What stands in a cell for a name that is in the legend.
const KEYS: &str = "abcdefghijkmnpqrstuvwxyz";

/// A diagram laid out for a width.
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    /// The picture, and then its legend.
    pub lines: Vec<Line>,
    digits: Vec<(Bit, usize, usize)>,
}

impl Drawing {
    /// The line and the column of a bit's digit, in a filled diagram.
    pub fn position(&self, bit: Bit) -> Option<(usize, usize)> {
        self.digits.iter().find(|digit| digit.0 == bit).map(|&(_, line, column)| (line, column))
    }

    /// The bit nearest to a place in its row of a filled diagram.
    pub fn bit_at(&self, line: usize, column: usize) -> Option<Bit> {
        let in_row = self.digits.iter().filter(|digit| digit.1.abs_diff(line) <= 1);
        in_row.min_by_key(|digit| digit.2.abs_diff(column)).map(|digit| digit.0)
    }
}

impl Diagram {
    /// Lays the diagram out in at most `width` columns.
    pub fn draw(&self, width: usize) -> Drawing {
        let mut drawing = Drawing::default();
        let mut legend = Vec::new();
        let mut keys = KEYS.chars().cycle();
        for row in self.rows(width) {
            let (labels, meanings): (Vec<_>, Vec<_>) =
                row.iter().map(|cell| texts(cell, &mut keys, &mut legend)).unzip();
            let lines = &mut drawing.lines;
            lines.push(border(['┌', '┬', '┐'], row.iter().map(|cell| vec![numbers(cell)])));
            lines.push(border(['│'; 3], labels));
            if self.filling.is_some() {
                let mut start = 1;
                for cell in &row {
                    let place = |(bit, column)| (Bit(bit as u8), lines.len(), start + column);
                    drawing.digits.extend(columns(cell).map(place));
                    start += cell.width + 1;
                }
                lines.push(border(['│'; 3], row.iter().map(|cell| self.digits(cell))));
            }
            if row.iter().any(|cell| !cell.meaning.text.is_empty()) {
                lines.push(border(['│'; 3], meanings));
            }
            lines.push(border(['└', '┴', '┘'], row.iter().map(|cell| self.floor(cell))));
        }
        for mark in &self.marks {
            legend.push(vec![Span::new(format!("{} {}", mark.symbol, mark.legend.text), mark.legend.role)]);
        }
        if self.filling.is_some_and(|(_, known)| known < self.length) {
            legend.push(vec![Span::new("? missing", Role::Faint)]);
        }
        drawing.lines.extend(flow(legend, width));
        drawing
    }

    fn digits(&self, cell: &Cell) -> Line {
        let (words, known) = self.filling.unwrap_or_default();
        let role = cell.label.as_ref().map_or(Role::Faint, |label| label.role);
        let mut glyphs = vec![(' ', role); cell.width];
        for (bit, column) in columns(cell) {
            let digit = if Bit(bit as u8).is_set(&words) { '1' } else { '0' };
            glyphs[column] = (if bit < known { digit } else { '?' }, self.mark(bit).map_or(role, |(_, role)| role));
        }
        spans(&glyphs)
    }

    /// The bottom border, with the marks: all along a cell that is marked whole, else under single bits.
    fn floor(&self, cell: &Cell) -> Line {
        let whole = self.mark(cell.low).filter(|_| (cell.low..=cell.high).all(|bit| self.mark(bit).is_some()));
        let mut glyphs = vec![whole.unwrap_or(('─', Role::Faint)); cell.width];
        for (bit, column) in columns(cell) {
            glyphs[column] = self.mark(bit).unwrap_or(glyphs[column]);
        }
        spans(&glyphs)
    }
}

/// Each bit of a cell with its column: evenly spaced, and centred. In an empty diagram bits may have to share one.
fn columns(cell: &Cell) -> impl Iterator<Item = (u32, usize)> {
    let first = (cell.width - 1).saturating_sub(cell.pitch * (cell.bits() - 1)) / 2;
    (cell.low..=cell.high)
        .rev()
        .enumerate()
        .map(move |(index, bit)| (bit, (first + index * cell.pitch).min(cell.width - 1)))
}

/// The top border, with the numbers of the cell's first and last bits as far as they fit.
fn numbers(cell: &Cell) -> Span {
    let (high, low) = (cell.high.to_string(), cell.low.to_string());
    let text = match cell.width.checked_sub(high.len()) {
        None => "─".repeat(cell.width),
        Some(_) if cell.bits() == 1 => format!("{high:─^0$}", cell.width),
        Some(rest) if rest > low.len() => format!("{high}{low:─>rest$}"),
        Some(_) => format!("{high:─<0$}", cell.width),
    };
    Span::new(text, Role::Faint)
}

/// The cell's lines for its label and its meaning. If either does not fit, the legend gets an entry.
fn texts(cell: &Cell, keys: &mut impl Iterator<Item = char>, legend: &mut Vec<Line>) -> (Line, Line) {
    let blank = centred(Span::default(), cell.width);
    let Some(label) = &cell.label else { return (vec![Span::new(RESERVED.repeat(cell.width), Role::Faint)], blank) };
    let meaning = &cell.meaning;
    let is = Span::new(if meaning.text.is_empty() { "" } else { " = " }, Role::Faint);
    if label.width() > cell.width {
        let key = keys.next().unwrap_or('*');
        // A cell this narrow may not have had room for its bit's number either.
        let at = if cell.width < cell.high.to_string().len() { format!(" at {}", cell.high) } else { String::new() };
        let (entry, at) = (Span::new(format!("{key}: "), Role::Faint), Span::new(at, Role::Faint));
        legend.push(vec![entry, label.clone(), at, is, meaning.clone()]);
        (centred(Span::new(key, label.role), cell.width), blank)
    } else if meaning.width() > cell.width {
        legend.push(vec![label.clone(), is, meaning.clone()]);
        (centred(label.clone(), cell.width), centred(Span::new("↓", meaning.role), cell.width))
    } else {
        (centred(label.clone(), cell.width), centred(meaning.clone(), cell.width))
    }
}

fn centred(span: Span, width: usize) -> Line {
    let spare = width - span.width();
    vec![Span { text: format!("{}{}{}", " ".repeat(spare / 2), span.text, " ".repeat(spare - spare / 2)), ..span }]
}

fn border([left, between, right]: [char; 3], cells: impl IntoIterator<Item = Line>) -> Line {
    let mut line = Vec::new();
    for cell in cells {
        line.push(Span::new(if line.is_empty() { left } else { between }, Role::Faint));
        line.extend(cell);
    }
    line.push(Span::new(right, Role::Faint));
    line
}

fn spans(glyphs: &[(char, Role)]) -> Line {
    let span = |run: &[(char, Role)]| Span::new(run.iter().map(|glyph| glyph.0).collect::<String>(), run[0].1);
    glyphs.chunk_by(|left, right| left.1 == right.1).map(span).collect()
}

/// Puts as many entries on each line as fit.
fn flow(entries: Vec<Line>, width: usize) -> Vec<Line> {
    const GAP: &str = "   ";
    let mut lines: Vec<Line> = Vec::new();
    for entry in entries {
        match lines.last_mut().filter(|line| styled::width(line) + GAP.len() + styled::width(&entry) <= width) {
            Some(line) => line.extend([Span::new(GAP, Role::Plain)].into_iter().chain(entry)),
            None => lines.extend(wrap(entry, width, 2)),
        }
    }
    lines
}
