//! How the lines of the listing look: addresses, arrows, labels, and the registers shared with the selected row.

use std::ops::Range;

use ratatui::style::{Modifier, Style};

use super::sheet::Sheet;
use crate::catalog::Target;
use crate::decode::Problem;
use crate::diagram::role_of_bits;
use crate::listing::{Registers, Row, registers};
use crate::styled::{self, Line, Role, Span};
use crate::survey;
use crate::syntax::TokenKind;
use crate::tui::{port, theme};

/// The words of each row are shown at the right of a pane this wide.
const WIDE: u16 = 104;

/// Which registers of the selected row another row reads, and which it writes.
const READ: Style = Style::new().add_modifier(Modifier::BOLD.union(Modifier::UNDERLINED));
const WRITTEN: Style = Style::new().add_modifier(Modifier::REVERSED);

/// A line, and the columns in it that stand out.
pub struct Painted(pub Line, pub Vec<(Range<usize>, Style)>);

/// What the look of every line depends on.
pub struct Painter<'a> {
    sheet: &'a Sheet,
    selected: usize,
    /// The selected row's registers, each in the colour of its field.
    registers: Vec<(Registers, Role)>,
    /// The line that the heavy arrow leads to.
    lit: usize,
    query: &'a str,
    /// The processor that the kernel is to move to.
    against: Option<Target<'static>>,
    digits: usize,
    width: u16,
}

impl<'a> Painter<'a> {
    pub fn new(
        sheet: &'a Sheet,
        row: &Row,
        selected: usize,
        query: &'a str,
        against: Option<Target<'static>>,
        width: u16,
    ) -> Self {
        let coloured = |registers: Registers| {
            let role = row.decoded.encoding.and_then(|it| role_of_bits(it, registers.source));
            (registers, role.unwrap_or(Role::Register))
        };
        let function = sheet.listing.function();
        let last = function.address() + function.bytes().len() as u64;
        Self {
            sheet,
            selected,
            registers: registers(&row.decoded).into_iter().map(coloured).collect(),
            lit: row.branch_target().and_then(|address| sheet.line_of(address)).unwrap_or(selected),
            query,
            against,
            digits: (last.max(1).ilog2() as usize / 4 + 1).max(4),
            width,
        }
    }

    pub fn paint(&self, index: usize) -> Painted {
        let Self { sheet, digits, .. } = *self;
        let Some(row) = sheet.row(index) else { return Painted(Line::new(), Vec::new()) };
        let is_label = sheet.is_label(index);
        let address = if is_label { " ".repeat(digits + 1) } else { format!("{:0digits$x} ", row.address) };
        let mut line = vec![Span::new(address, Role::Faint)];
        line.extend(sheet.arrows.gutter(index, Some(self.lit)));
        line.push(Span::new(if is_label { "" } else { " " }, Role::Plain));
        let (start, first) = (styled::width(&line), line.len());

        let mut marks = Vec::new();
        if is_label {
            line.push(Span::new(sheet.text(index), Role::Notice));
        } else {
            self.add_text(&row, index == self.selected, &mut line, &mut marks);
        }
        if !self.query.is_empty() && index != self.selected {
            let text = styled::plain(&line[first..]).to_ascii_lowercase();
            let found = text.match_indices(self.query).map(|(at, it)| start + at..start + at + it.len());
            marks.extend(found.map(|place| (place, theme::style(Role::Notice).patch(WRITTEN))));
        }
        if let Some(to) = self.against.filter(|_| !is_label) {
            line.extend(port::change(sheet.listing.target(), &row.decoded, to).map(|change| change.remark(to)));
        }
        if self.width >= WIDE && !is_label {
            let words = survey::Row::at(row.address, row.decoded).words();
            let column = usize::from(self.width) - 2 - words.len().max("00000000 00000000".len());
            let gap = column.checked_sub(styled::width(&line) + 1);
            line.extend(gap.map(|gap| Span::new(format!("{:gap$} {words}", ""), Role::Faint)));
        }
        Painted(line, marks)
    }

    /// Adds a row's text. Of its operands, only the registers that it shares with the selected row have colour.
    fn add_text(&self, row: &Row, is_selected: bool, line: &mut Line, marks: &mut Vec<(Range<usize>, Style)>) {
        let own = registers(&row.decoded);
        for token in row.decoded.tokens() {
            let named = own.iter().find(|it| token.kind == TokenKind::Register && it.source == token.source);
            let shared = named.and_then(|own| Some((own, self.registers.iter().find(|(it, _)| it.overlaps(own))?.1)));
            let role = match (row.decoded.problem, token.kind, shared) {
                (Some(Problem::Data), ..) => Role::Faint,
                (Some(_), ..) => Role::Bad,
                (.., Some((_, role))) => role,
                (_, TokenKind::Mnemonic, _) => Role::Mnemonic,
                _ => Role::Plain,
            };
            if let Some((own, _)) = shared.filter(|_| !is_selected) {
                let start = styled::width(line);
                marks.push((start..start + token.text.len(), if own.is_written { WRITTEN } else { READ }));
            }
            line.push(Span::new(token.text, role));
        }
        // A branch's last operand is its distance.
        if let (Some(label), Some(distance)) = (self.sheet.listing.branch_label(row), line.last_mut()) {
            *distance = Span::new(label.to_string(), Role::Notice);
        }
    }
}
