//! What the detail pane can show about the selected row.

use super::assembly::Mistake;
use super::reading::Reading;
use crate::decode::Decoded;
use crate::diagram::{self, Drawing};
use crate::lineage::Advice;
use crate::reference;
use crate::styled::{self, Line, Link, Role, Span, Topic, wrap};
use crate::survey::{self, Agreement, Coverage, Row, SAMPLE, Survey};
use crate::tui::port::{self, Ported};
use crate::tui::{Context, explain};

const INVITATION: &str = "The selected row is drawn here field by field, and its bits can be flipped. \
    To see one, type hex or assembly, or press x on an instruction's page.";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    /// The diagram, which is also the bit editor.
    #[default]
    Fields,
    SameBytes,
    SameInstruction,
}

impl View {
    pub fn next(self) -> Self {
        match self {
            Self::Fields => Self::SameBytes,
            Self::SameBytes => Self::SameInstruction,
            Self::SameInstruction => Self::Fields,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Fields => "fields",
            Self::SameBytes => "these bytes on every architecture",
            Self::SameInstruction => "this instruction on every architecture",
        }
    }
}

/// The start of a dump on every processor.
pub type Overview = Vec<Agreement<'static, Survey<'static>>>;

/// A view laid out for a width.
pub struct Sheet<'a> {
    pub lines: Vec<Line>,
    /// The diagram, and the line that it starts on.
    pub drawing: Option<(usize, Drawing)>,
    width: usize,
    reading: &'a Reading,
    context: &'a Context,
}

impl<'a> Sheet<'a> {
    pub fn new(reading: &'a Reading, width: usize, context: &'a Context) -> Self {
        Self { lines: Vec::new(), drawing: None, width, reading, context }
    }

    /// Says why row `index` has no machine code.
    pub fn absence(&mut self, index: usize) {
        match self.reading.statement(index).map(|statement| &statement.code) {
            Some(Err(mistake)) => self.mistake(mistake),
            _ => self.text(INVITATION, Role::Faint),
        }
    }

    fn line(&mut self, line: Line, hang: usize) {
        self.lines.extend(wrap(line, self.width, hang));
    }

    fn text(&mut self, text: impl Into<String>, role: Role) {
        self.line(vec![Span::new(text, role)], 0);
    }

    /// The bit editor has no room for the syntax.
    pub fn fields(&mut self, row: &Row<'static>, is_edited: bool) {
        let (decoded, is_assembly) = (&row.decoded, self.reading.is_assembly());
        match decoded.error() {
            Some(error) => self.text(error, if super::is_unfinished(decoded) { Role::Notice } else { Role::Bad }),
            None => self.line(reference::styled(decoded), 4),
        }
        for half in decoded.matches().filter(|_| is_assembly && !is_edited) {
            self.line(reference::syntax(half.instruction, half.form), 4);
        }
        for note in row.notes() {
            self.line(vec![Span::new(format!("! {note}"), Role::Notice)], 2);
        }
        // Where bad bytes do decode matters more than their diagram.
        if decoded.problem.is_some() {
            self.elsewhere(row, Role::Good);
        }
        let drawing = diagram::explain(decoded, self.width);
        let start = self.lines.len();
        self.lines.extend(drawing.lines.iter().cloned());
        self.drawing = Some((start, drawing));
        let (target, width) = (self.context.target, self.width);
        self.lines
            .extend(decoded.matches().flat_map(|half| explain::brief(Line::new(), target, half.instruction, width)));
        self.lines.extend(decoded.matches().flat_map(|half| explain::rest(target, half.instruction, width)));
        if decoded.problem.is_none() {
            self.elsewhere(row, Role::Faint);
        }
    }

    fn elsewhere(&mut self, row: &Row, role: Role) {
        if self.context.is_warm() && !self.reading.is_assembly() && !super::is_unfinished(&row.decoded) {
            for Agreement { on, answer } in self.reading.survey.elsewhere(self.context.catalog, row) {
                self.line(vec![Span::new(format!("on {on}: "), Role::Faint), Span::new(answer.to_string(), role)], 4);
            }
        }
    }

    fn mistake(&mut self, mistake: &Mistake) {
        let Context { catalog, target, .. } = *self.context;
        self.line(vec![Span::new(&mistake.text, Role::Plain)], 4);
        self.text(format!("column {}: {}", mistake.error.column, mistake.error), Role::Bad);
        let Some(name) = &mistake.mnemonic else { return };
        let Some(instruction) = target.isa().instruction(name) else {
            return self.text(Advice::new(catalog, Some(target), name).to_string(), Role::Notice);
        };
        self.lines.extend(explain::brief(Line::new(), target, instruction, self.width));
        self.lines.push(Line::new());
        let mut forms: Vec<_> = instruction.forms.iter().map(|it| reference::syntax(instruction, it)).collect();
        forms.dedup();
        forms.into_iter().for_each(|form| self.line(form, 4));
    }

    pub fn same_bytes(&mut self, decoded: &Decoded, overview: Option<&Overview>) {
        let (Context { catalog, wave, .. }, reading) = (self.context, self.reading);
        let (own, dump) = (decoded.bytes(), reading.survey.paste().bytes());
        // On another architecture the instruction may be longer, and take bytes from the next row.
        let bytes = if reading.is_assembly() { &own } else { &dump[decoded.offset..] };
        let readings = survey::readings(catalog, bytes, *wave);
        self.table(&readings, reference::styled);
        let covered: usize = readings.iter().map(|it| it.on.targets().len()).sum();
        if covered < catalog.architectures().iter().map(|it| it.variants().count()).sum() {
            self.text(
                if covered == 0 { "No architecture decodes them." } else { "No other decodes them." },
                Role::Faint,
            );
        }

        if !reading.is_assembly() && reading.len() > 1 {
            self.lines.push(Line::new());
            let title =
                if dump.len() > SAMPLE { format!("The first {SAMPLE} bytes") } else { "The whole text".to_owned() };
            self.text(title, Role::Heading);
            let Some(overview) = overview else { return self.text("Trying each architecture…", Role::Faint) };
            self.table(overview, |survey| match survey.bad_rows() {
                0 => vec![Span::new(format!("{} rows, none bad", survey.len()), Role::Good)],
                bad => vec![Span::new(format!("{} rows, {bad} bad", survey.len()), Role::Notice)],
            });
        }
    }

    pub fn same_instruction(&mut self, decoded: &Decoded) {
        if decoded.problem.is_some() {
            return self.text("These bytes are not an instruction here.", Role::Faint);
        }
        let mut ports = port::everywhere(self.context.catalog, self.context.target, decoded);
        ports.sort_by_key(|port| !matches!(port.answer, Ported::Code(_)));
        self.table(&ports, |ported| match ported {
            Ported::Code(code) => {
                [vec![Span::new(super::copy::words(code.dwords()) + "  ", Role::Faint)], reference::styled(code)]
                    .concat()
            }
            Ported::Refused(name, reason) => vec![Span::new(format!("{name}: {reason}"), Role::Notice)],
            Ported::Absent => vec![Span::new("no such instruction", Role::Faint)],
        });
    }

    /// Architectures, each leading to the first of them, and their answers. The chosen one is marked.
    fn table<T>(&mut self, rows: &[Agreement<'static, T>], answer: impl Fn(&T) -> Line) {
        let names: Vec<_> = rows.iter().map(|row| switch(&row.on)).collect();
        let column = names.iter().map(Span::width).filter(|&width| width <= self.width / 3).max().unwrap_or(0) + 4;
        for (row, names) in rows.iter().zip(names) {
            let mut line =
                vec![Span::new(if row.on.contains(self.context.target) { "● " } else { "  " }, Role::Good), names];
            if styled::width(&line) + 2 > column {
                self.line(std::mem::take(&mut line), 2);
            }
            line.push(Span::new(" ".repeat(column - styled::width(&line)), Role::Plain));
            line.extend(answer(&row.answer));
            self.line(line, column + 2);
        }
    }
}

fn switch(on: &Coverage) -> Span {
    let first = on.targets()[0].processor.name.to_string();
    Span::new(on.to_string(), Role::Plain).linked(Link::PageOn(first, Topic::Architecture))
}
