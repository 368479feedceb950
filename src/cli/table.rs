//! Rows of text in columns.

use std::io::{self, IsTerminal};

use super::Output;
use crate::styled::{self, Line, Role, Span};

/// Lines with their cells in columns. On a terminal the last cell wraps; in a pipe a row is always one line.
pub fn table<const N: usize>(rows: Vec<[Line; N]>, out: &Output) -> Vec<Line> {
    let limit = if io::stdout().is_terminal() { out.width() } else { usize::MAX };
    // A few long cells stick out, rather than push all the others apart.
    let usual_width = |column: usize| {
        let mut widths: Vec<_> = rows.iter().map(|row| styled::width(&row[column])).collect();
        widths.sort_unstable();
        widths.get(widths.len() * 49 / 50).copied().unwrap_or(0)
    };
    let widths: [usize; N] = std::array::from_fn(usual_width);
    let line = |cells: [Line; N]| {
        let (mut line, mut start) = (Line::new(), 0usize);
        for (cell, width) in cells.into_iter().zip(widths) {
            if start > 0 && !cell.is_empty() {
                line.push(Span::new(" ".repeat(start.saturating_sub(styled::width(&line)).max(1)), Role::Plain));
            }
            line.extend(cell);
            start += width + 2;
        }
        styled::wrap(line, limit, (start - widths[N - 1] - 2).min(limit / 2))
    };
    rows.into_iter().flat_map(line).collect()
}
