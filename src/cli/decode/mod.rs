//! `decode`: pasted hex to instructions, on one processor or on all.

mod assembly;
mod record;
mod text;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use super::context::text_of;
use super::{Context, Output, Status};
use crate::input;
use crate::input::paste::{MAX_TEXT, Order, Problem};
use crate::styled::{Role, Span, counted};
use crate::survey::{self, Agreement, Basis, Coverage, Dump, Survey};
pub use record::Record;
pub use text::write_fields;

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

/// A record with the processors that it is for, if the answer is for several.
#[derive(Serialize)]
struct Shared<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    archs: Option<&'a [&'a str]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
    #[serde(flatten)]
    record: Record<'a>,
}

pub fn run(Args { hex, style }: Args, context: &Context, out: &mut Output) -> Result<Status> {
    let target = context.target()?;
    let (dump, read) = read(text_of(&hex, " ")?, style.order, out);
    let paste = dump.paste();
    let status = match target {
        _ if paste.bytes().is_empty() && !paste.mnemonics().is_empty() => assembly::run(paste, target, context, out)?,
        _ if paste.bytes().is_empty() => {
            out.error("the input holds no hex");
            Status::Failed
        }
        Some(target) => on_one(&Survey::new(&dump, target, context.options.wave), style, context, out)?,
        None => on_all(&dump, style, context, out)?,
    };
    Ok(status.max(read))
}

/// Reads `text`, pointing at what is not hex and saying which lines were passed over.
pub fn read(text: String, order: Option<Order>, out: &mut Output) -> (Dump, Status) {
    // The line break says that the last number is not still being typed. It must not take the text past its limit.
    let text = if text.len() < MAX_TEXT { text + "\n" } else { text };
    let dump = Dump::read(&text, order);
    let paste = dump.paste();
    // Problems come in the order of the text, so one pass finds all their lines.
    let mut lines = input::lines(&text).enumerate().peekable();
    for problem @ Problem { span, .. } in paste.problems() {
        while lines.next_if(|&(number, _)| number < span.line).is_some() {}
        let source = lines.peek().map_or("", |&(_, source)| source);
        out.error_at(span.line + 1, span.columns.start + 1, span.columns.len(), source, problem);
    }
    if let unlisted @ 1.. = paste.problem_count() - paste.problems().len() {
        out.error(format_args!("{} of the text could not be read", counted(unlisted, "more piece")));
    }
    let words = paste.mnemonics().iter().map(|word| &word.span).filter(|_| !paste.bytes().is_empty());
    let mut skipped: Vec<_> = paste.skipped().iter().chain(words).map(|span| span.line + 1).collect();
    skipped.sort_unstable();
    skipped.dedup();
    match skipped[..] {
        [] => {}
        [line] => out.message(format_args!("skipped line {line}, which has no hex")),
        [first, ..] => out.message(format_args!("skipped {} lines with no hex, from line {first} on", skipped.len())),
    }
    let status = Status::failed_if(paste.problem_count() > 0);
    (dump, status)
}

fn on_one(survey: &Survey, style: Style, context: &Context, out: &mut Output) -> Result<Status> {
    let target = survey.target();
    let (family, processor, lanes) = (&target.architecture.name, &target.processor.name, survey.decoder().wave.lanes());
    out.message(format_args!("{family} ({processor}), wave{lanes}; {}", assumption(survey)));
    write_rows(survey, None, style, context, out)?;
    if let Some(better) = (survey.len() > 1).then(|| survey.better_targets(&context.catalog)).flatten() {
        out.message(format_args!("this decodes better on {better}; without --arch, every reading is shown"));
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

/// The shape and byte order, and what to do if the order was a guess.
pub fn assumption(survey: &Survey) -> String {
    match survey.basis() {
        Basis::Guess => format!("{}: try --as {}", survey.assumption(), survey.paste().order().other()),
        _ => survey.assumption(),
    }
}

/// Writes every row. Where one answer is for many processors, the others' say where bad bytes do decode.
fn write_rows(survey: &Survey, on: Option<&Coverage>, style: Style, context: &Context, out: &mut Output) -> Result<()> {
    let mut table = (!context.options.json).then(|| text::Table::of(survey));
    let archs = on.map(Coverage::ids);
    for row in survey.rows() {
        let is_advised = row.decoded.problem.is_some() && on.is_none();
        let elsewhere = if is_advised { survey.elsewhere(&context.catalog, &row) } else { Vec::new() };
        let mut labels = survey.paste().labels(row.decoded.offset);
        if let Some(table) = &mut table {
            labels.try_for_each(|label| out.line(&[Span::new(format!("{label}:"), Role::Notice)]))?;
            table.write(&row, &elsewhere, style.fields.then_some(survey.target()), out)?;
        } else {
            let record = Record::new(&row, &elsewhere, true);
            out.json(&Shared { archs: archs.as_deref(), label: labels.next_back(), record })?;
        }
    }
    Ok(())
}
