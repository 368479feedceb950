//! Rows for people: position, words and text, with errors and notes beneath.

use std::io::{self, Write};

use crate::catalog::Target;
use crate::cli::Output;
use crate::cli::output::{lower_digits, write_line};
use crate::cli::recent::{Key, Recent};
use crate::decode::Decoded;
use crate::diagram;
use crate::reference::{self, Description, FieldValue};
use crate::styled::{Role, Span, wrap};
use crate::survey::{Agreement, Row, Survey};

/// Longer instructions are rare, and push their own text to the right.
const ALIGNED_WORDS: usize = 3;
const INDENT: &str = "  ";

/// Writes a survey's rows.
pub struct Table {
    columns: Columns,
    recent: Recent,
    /// The row that is being written, after its position.
    rest: Vec<u8>,
}

/// The widths of the columns before the text.
#[derive(Clone, Copy)]
struct Columns {
    mark: usize,
    position: usize,
    words: usize,
}

impl Table {
    pub fn of(survey: &Survey) -> Self {
        let (last, longest) =
            survey.extents().fold((1, 1), |(last, longest), (position, size)| (position.max(last), size.max(longest)));
        let columns = Columns {
            mark: if survey.pc_index().is_some() { "=> ".len() } else { 0 },
            position: (last.ilog2() as usize / 4 + 1).max(4),
            words: longest.div_ceil(4).min(ALIGNED_WORDS) * 9 - 1,
        };
        Self { columns, recent: Recent::new(), rest: Vec::new() }
    }

    /// Writes a row, and with `explained_on` its fields.
    pub fn write(
        &mut self,
        row: &Row,
        elsewhere: &[Agreement<Decoded>],
        explained_on: Option<Target>,
        out: &mut Output,
    ) -> io::Result<()> {
        let (columns, is_coloured) = (self.columns, out.is_coloured());
        if columns.mark > 0 {
            out.paint(Role::Notice, if row.is_pc { "=> " } else { "   " })?;
        }
        match u32::try_from(row.position()) {
            Ok(position) if !is_coloured && columns.position <= 8 => {
                out.write_all(&lower_digits(position)[8 - columns.position..])?
            }
            _ => out.paint(Role::Faint, format_args!("{:01$x}", row.position(), columns.position))?,
        }
        let Decoded { words, size, wave, problem, .. } = &row.decoded;
        let key = Key::of(&words.to_bytes()[..*size], *wave).filter(|_| problem.is_none() && !row.has_unresolved());
        self.rest.clear();
        if !key.is_some_and(|key| self.recent.recall(key, &mut self.rest)) {
            columns.after_position(row, elsewhere, is_coloured, &mut self.rest)?;
            key.inspect(|&key| self.recent.remember(key, &self.rest));
        }
        out.write_all(&self.rest)?;
        explained_on.map_or(Ok(()), |target| write_fields(&row.decoded, target, out))
    }
}

impl Columns {
    /// Writes a row's words and text, and the remarks beneath it.
    fn after_position(
        self,
        row: &Row,
        elsewhere: &[Agreement<Decoded>],
        is_coloured: bool,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        let words = row.words();
        if is_coloured {
            let words = Span::new(format!("  {words:0$}  ", self.words), Role::Faint);
            write_line(out, &[vec![words], reference::styled(&row.decoded)].concat(), true)?;
        } else {
            out.extend(b"  ");
            out.extend(words.as_bytes());
            out.resize(out.len() + self.words.saturating_sub(words.len()) + 2, b' ');
            row.decoded.print(out);
            out.push(b'\n');
        }
        let indent = self.mark + self.position + 2;
        let mut remark = |label: &str, role, text: String| {
            let label = Span::new(format!("{:indent$}{label}: ", ""), role);
            write_line(out, &[label, Span::new(text, Role::Plain)], is_coloured)
        };
        row.decoded.error().map_or(Ok(()), |error| remark("error", Role::Bad, error))?;
        elsewhere.iter().try_for_each(|it| remark(&format!("on {}", it.on), Role::Good, it.answer.to_string()))?;
        row.notes().into_iter().try_for_each(|note| remark("note", Role::Notice, note))
    }
}

/// Writes what an instruction does, its diagram and a table of its fields.
pub fn write_fields(decoded: &Decoded, target: Target, out: &mut Output) -> io::Result<()> {
    let width = out.width();
    for half in decoded.matches() {
        let Description { text, operation, .. } = reference::describe(target, half.instruction);
        let parts = [Span::new(text, Role::Plain), Span::new(operation, Role::Code)];
        for part in parts.into_iter().filter(|part| !part.text.is_empty()) {
            out.lines(&wrap(vec![Span::new(INDENT, Role::Plain), part], width, INDENT.len()))?;
        }
    }
    out.lines(&diagram::explain(decoded, width).lines)?;
    let fields = reference::fields(decoded);
    let names = fields.iter().map(|field| field.name.len()).max().unwrap_or(0);
    for FieldValue { name, bits, value, meaning, is_idle } in fields {
        let role = diagram::role(name);
        out.line(&[
            Span::new(format!("{INDENT}{name:names$}"), role),
            Span::new(format!(" {:>8} {value:#10x}", bits.to_string()), Role::Faint),
            Span::new(format!("  {meaning}").trim_end(), if is_idle { Role::Faint } else { role }),
        ])?;
    }
    out.line(&[])
}

/// In place of a listing that is clearly for the wrong processor: how bad it is, and its first fault.
pub fn write_verdict(survey: &Survey, out: &mut Output) -> io::Result<()> {
    let Some((row, error)) = survey.rows().find_map(|row| Some((row, row.decoded.error()?))) else { return Ok(()) };
    out.line(&[
        Span::new(format!("{} of {} rows bad", survey.bad_rows(), survey.len()), Role::Bad),
        Span::new(format!(", the first at {:04x}: {error}", row.position()), Role::Plain),
    ])
}
