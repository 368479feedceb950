//! `decode`: pasted hex to instructions, on one processor or on all.

mod record;
mod text;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::context::text_of;
use super::{Context, Output, Status};
use crate::catalog::Target;
use crate::input::paste::{Order, Paste};
use crate::styled::{Role, Span};
use crate::survey::{self, Agreement, Basis, Coverage, Dump, Survey};
pub use record::Record;

/// Decode hex, in any shape that a tool prints it; without --arch, on every architecture
#[derive(clap::Args)]
pub struct Args {
    /// Words (bf810000), bytes (00 00 81 bf) or a dump [default: standard input]
    #[arg(allow_negative_numbers = true)]
    hex: Vec<String>,
    #[command(flatten)]
    style: Style,
}

/// How text is read and its rows are shown.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct Style {
    /// The byte order [default: what the shape implies, else what decodes]
    #[arg(long = "as", value_name = "ORDER", value_parser = order_parser())]
    pub order: Option<Order>,
    /// Add each instruction's diagram, fields and description
    #[arg(short, long)]
    pub fields: bool,
}

fn order_parser() -> impl TypedValueParser<Value = Order> {
    PossibleValuesParser::new(["words", "bytes"]).map(|name| if name == "words" { Order::Words } else { Order::Bytes })
}

pub fn run(Args { hex, style }: Args, context: &Context, out: &mut Output) -> Result<Status> {
    let target = context.target()?;
    // The line break says that the last number is not still being typed.
    decode(&(text_of(&hex, " ")? + "\n"), target, style, context, out)
}

/// Decodes `text` on `target`, or else everywhere.
pub fn decode(text: &str, target: Option<Target>, style: Style, context: &Context, out: &mut Output) -> Result<Status> {
    let dump = Dump::read(text, style.order);
    let is_unread = report_problems(text, dump.paste(), out);
    let status = match target {
        _ if dump.paste().bytes().is_empty() => {
            out.error("the input holds no hex");
            Status::Failed
        }
        Some(target) => on_one(&Survey::new(&dump, target, context.options.wave), style, context, out)?,
        None => on_all(&dump, style, context, out)?,
    };
    Ok(status.max(Status::failed_if(is_unread)))
}

/// Points at what could not be read, and says whether there was any.
fn report_problems(text: &str, paste: &Paste, out: &mut Output) -> bool {
    for problem in paste.problems() {
        let span = &problem.span;
        let source = text.lines().nth(span.line).unwrap_or_default();
        out.error_at(span.line + 1, span.columns.start + 1, span.columns.len(), source, problem);
    }
    if let unlisted @ 1.. = paste.problem_count() - paste.problems().len() {
        out.error(format_args!("{unlisted} more pieces of the text could not be read"));
    }
    paste.problem_count() > 0
}

fn on_one(survey: &Survey, style: Style, context: &Context, out: &mut Output) -> Result<Status> {
    let target = survey.target();
    let (family, processor, lanes) = (&target.architecture.name, &target.processor.name, survey.decoder().wave.lanes());
    out.message(format_args!("{family} ({processor}), wave{lanes}; {}", assumption(survey)));
    write_rows(survey, None, style, context, out)?;
    if let Some(better) = survey.better_target(&context.catalog).filter(|_| survey.len() > 1) {
        out.message(format_args!(
            "this decodes better on {}: try --arch {}",
            better.architecture.name, better.processor.name
        ));
    }
    Ok(Status::failed_if(survey.bad_rows() > 0))
}

fn on_all(dump: &Dump, style: Style, context: &Context, out: &mut Output) -> Result<Status> {
    let agreements = survey::everywhere(&context.catalog, dump, context.options.wave);
    let Some(best) = agreements.first().map(|agreement| &agreement.answer) else { return Ok(Status::Failed) };
    out.message(format_args!("no --arch, so on every architecture; {}", assumption(best)));
    for (index, Agreement { on, answer }) in agreements.iter().enumerate() {
        if context.options.json {
            write_rows(answer, Some(on), style, context, out)?;
            continue;
        }
        let mut heading = vec![Span::new(on.to_string(), Role::Heading)];
        if answer.paste().order() != best.paste().order() {
            heading.push(Span::new(format!(" (read as {})", answer.paste().order()), Role::Notice));
        }
        out.lines(&[Vec::new(), heading][usize::from(index == 0)..])?;
        if answer.bad_rows() == best.bad_rows() || answer.len() == 1 {
            write_rows(answer, Some(on), style, context, out)?;
        } else {
            text::write_verdict(answer, out)?;
        }
    }
    Ok(Status::failed_if(best.bad_rows() > 0))
}

fn assumption(survey: &Survey) -> String {
    match survey.basis() {
        Basis::Guess => format!("{}: try --as {}", survey.assumption(), survey.paste().order().other()),
        _ => survey.assumption(),
    }
}

/// Writes every row. Where one answer is for many processors, the others' say where bad bytes do decode.
fn write_rows(survey: &Survey, on: Option<&Coverage>, style: Style, context: &Context, out: &mut Output) -> Result<()> {
    let columns = (!context.options.json).then(|| text::Columns::of(survey));
    let archs = on.map(Coverage::ids);
    for row in survey.rows() {
        let is_advised = row.decoded.problem.is_some() && on.is_none();
        let elsewhere = if is_advised { survey.elsewhere(&context.catalog, &row) } else { Vec::new() };
        match &columns {
            Some(columns) => columns.write(&row, &elsewhere, style.fields.then_some(survey.target()), out)?,
            None => out.json(&Record::of_row(&row, &elsewhere, archs.as_deref()))?,
        }
    }
    Ok(())
}
