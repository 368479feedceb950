//! Rows for people: position, words and text, with errors and notes beneath.

use std::io;

use crate::catalog::Target;
use crate::cli::Output;
use crate::decode::Decoded;
use crate::styled::{Role, Span};
use crate::survey::{Agreement, Row, Survey};

/// Longer instructions are rare, and push their own text to the right.
const ALIGNED_WORDS: usize = 3;

/// The widths that line up a survey's rows.
pub struct Columns {
    mark: usize,
    position: usize,
    words: usize,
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
        }
    }

    /// Writes a row, and with `explained_on` its fields.
    pub fn write(
        &self,
        row: &Row,
        elsewhere: &[Agreement<Decoded>],
        _explained_on: Option<Target>,
        out: &mut Output,
    ) -> io::Result<()> {
        let &Self { mark, position, words } = self;
        let mut line = vec![
            Span::new(format!("{:mark$}", if row.is_pc { "=>" } else { "" }), Role::Notice),
            Span::new(format!("{:0position$x}  {:words$}  ", row.position(), row.words()), Role::Faint),
        ];
        line.push(Span::new(row.decoded.to_string(), Role::Plain));
        out.line(&line)?;

        let indent = mark + position + 2;
        let mut remark = |label: String, role, text: String| {
            out.line(&[Span::new(format!("{:indent$}{label}: ", ""), role), Span::new(text, Role::Plain)])
        };
        row.decoded.error().map_or(Ok(()), |error| remark("error".into(), Role::Bad, error))?;
        elsewhere.iter().try_for_each(|it| remark(format!("on {}", it.on), Role::Good, it.answer.to_string()))?;
        row.notes().into_iter().try_for_each(|note| remark("note".into(), Role::Notice, note))
    }
}

/// In place of a listing that is clearly for the wrong processor: how bad it is, and its first fault.
pub fn write_verdict(survey: &Survey, out: &mut Output) -> io::Result<()> {
    let Some((row, error)) = survey.rows().find_map(|row| Some((row, row.decoded.error()?))) else { return Ok(()) };
    out.line(&[
        Span::new(format!("{} of {} rows bad", survey.bad_rows(), survey.len()), Role::Bad),
        Span::new(format!(", the first at {:04x}: {error}", row.position()), Role::Plain),
    ])
}
