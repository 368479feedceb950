//! Rows for people: position, words and text, with errors and notes beneath.

use std::io::{self, Write};

use foldhash::HashMap;

use crate::bits::Words;
use crate::catalog::Target;
use crate::cli::Output;
use crate::decode::Decoded;
use crate::diagram;
use crate::reference::{self, Description, FieldValue};
use crate::styled::{Line, Role, Span, wrap};
use crate::survey::{Agreement, Row, Survey};

/// Longer instructions are rare, and push their own text to the right.
const ALIGNED_WORDS: usize = 3;
/// How many different instructions are remembered.
const REMEMBERED: usize = 1 << 16;
const INDENT: &str = "  ";

/// Writes a survey's rows in columns of these widths.
pub struct Columns {
    mark: usize,
    position: usize,
    words: usize,
    /// Compiled code repeats itself, so most rows differ from an earlier one only in their position.
    recent: HashMap<Words, Vec<u8>>,
}

impl Columns {
    pub fn of(survey: &Survey) -> Self {
        let (last, longest) = survey
            .rows()
            .fold((1, 1), |(last, longest), row| (row.position().max(last), row.decoded.size.max(longest)));
        Self {
            mark: if survey.pc_index().is_some() { "=> ".len() } else { 0 },
            position: (last.ilog2() as usize / 4 + 1).max(4),
            words: longest.div_ceil(4).min(ALIGNED_WORDS) * 9 - 1,
            recent: HashMap::default(),
        }
    }

    /// Writes a row, and with `explained_on` its fields.
    pub fn write(
        &mut self,
        row: &Row,
        elsewhere: &[Agreement<Decoded>],
        explained_on: Option<Target>,
        out: &mut Output,
    ) -> io::Result<()> {
        if self.mark > 0 {
            out.paint(Role::Notice, if row.is_pc { "=> " } else { "   " })?;
        }
        out.paint(Role::Faint, format_args!("{:01$x}", row.position(), self.position))?;
        let depends_on_words = row.decoded.problem.is_none() && !row.unresolved.contains(&true);
        if let Some(known) = self.recent.get(&row.decoded.words).filter(|_| depends_on_words) {
            out.write_all(known)?;
        } else {
            let rest = out.rendered(&self.after_position(row, elsewhere, out.is_coloured()));
            out.write_all(&rest)?;
            if self.recent.len() == REMEMBERED {
                self.recent.clear();
            }
            self.recent.extend(depends_on_words.then_some((row.decoded.words, rest)));
        }
        explained_on.map_or(Ok(()), |target| write_fields(&row.decoded, target, out))
    }

    /// A row's words and text, and the remarks beneath it.
    fn after_position(&self, row: &Row, elsewhere: &[Agreement<Decoded>], is_coloured: bool) -> Vec<Line> {
        let mut line = vec![Span::new(format!("  {:1$}  ", row.words(), self.words), Role::Faint)];
        match is_coloured {
            true => line.extend(reference::styled(&row.decoded)),
            false => line.push(Span::new(row.decoded.to_string(), Role::Plain)),
        }
        let indent = self.mark + self.position + 2;
        let remark = |label: &str, role, text: String| {
            vec![Span::new(format!("{:indent$}{label}: ", ""), role), Span::new(text, Role::Plain)]
        };
        let mut lines = vec![line];
        lines.extend(row.decoded.error().map(|error| remark("error", Role::Bad, error)));
        lines.extend(elsewhere.iter().map(|it| remark(&format!("on {}", it.on), Role::Good, it.answer.to_string())));
        lines.extend(row.notes().into_iter().map(|note| remark("note", Role::Notice, note)));
        lines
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
