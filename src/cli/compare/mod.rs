//! `compare`: what changed between two architectures, or the matrix of them all.

mod encodings;
mod markdown;
mod matrix;

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use super::context::{read_text, text_of};
use super::list::{Filters, search};
use super::table::table;
use super::{Context, Output, Status};
use crate::compare::{Comparison, Counts, Kind, Pair, counts_line, label};
use crate::input::paste;
use crate::search::Query;
use crate::styled::{Line, Role, Span, plain};

/// Show what changed from one architecture or processor to another
#[derive(clap::Args)]
#[command(
    override_usage = "isascope compare [OPTIONS] <A> <B> [QUERY]...\n       isascope compare --matrix [OPTIONS] [ARCH]... [QUERY]...",
    after_help = "\
Examples:
  isascope compare gfx942 gfx950 mfma
  isascope compare rdna2 rdna3 --kind removed,renamed --group vmem
  isascope compare gfx942 rdna4 --used-in kernel.s      what must change in one kernel
  isascope compare rdna3 rdna4 --diagrams mubuf
  isascope compare --matrix v_add"
)]
pub struct Args {
    /// The two architectures or processors, then words to search for
    #[arg(value_name = "A B QUERY", required_unless_present = "matrix")]
    pub words: Vec<String>,
    /// Only these kinds of change
    #[arg(short, long, value_delimiter = ',', ignore_case = true, value_parser = kind_parser())]
    kind: Vec<Kind>,
    #[command(flatten)]
    filters: Filters,
    /// Only the instructions named in this assembly or listing; `-` is standard input
    #[arg(long, value_name = "FILE")]
    used_in: Option<PathBuf>,
    /// Compare the encodings, with their diagrams; QUERY names some of them
    #[arg(long, visible_alias = "encodings", conflicts_with_all = ["kind", "used_in", "Filters"])]
    diagrams: bool,
    /// Show each instruction's name and opcode on every architecture, or on those named
    #[arg(long, conflicts_with_all = ["kind", "used_in", "diagrams"])]
    matrix: bool,
    /// Print Markdown
    #[arg(long)]
    markdown: bool,
}

fn kind_parser() -> impl TypedValueParser<Value = Kind> {
    let values = Kind::ALL.map(|kind| PossibleValue::new(kind.id()).alias(kind.title()));
    let named = |name: &str, kind: Kind| [kind.id(), kind.title()].iter().any(|it| it.eq_ignore_ascii_case(name));
    PossibleValuesParser::new(values)
        .try_map(move |name| Kind::ALL.into_iter().find(|&it| named(&name, it)).ok_or("unknown"))
}

/// What to print.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Text,
    Json,
    Markdown,
}

#[derive(Serialize)]
struct Record<'a> {
    name: &'a str,
    changes: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<&'a str>,
    details: Vec<String>,
}

pub fn run(args: Args, context: &Context, out: &mut Output) -> Result<Status> {
    let style = match (context.options.json, args.markdown) {
        (true, true) => bail!("choose one of --json and --markdown"),
        (true, false) => Style::Json,
        (false, true) => Style::Markdown,
        (false, false) => Style::Text,
    };
    if args.matrix {
        return matrix::run(&args.words, args.filters, style, context, out);
    }
    let [from, to, words @ ..] = &args.words[..] else {
        bail!("compare needs two architectures, as in `isascope compare gfx942 gfx950`");
    };
    let comparison = Comparison::new(context.catalog.find(from)?, context.catalog.find(to)?);
    if args.diagrams {
        return encodings::run(&comparison, words, style, out);
    }

    let query = args.filters.query(words);
    let mut pairs = chosen(&comparison, &query, args.used_in.as_deref())?;
    if pairs.is_empty() {
        out.message("no instruction of either matches");
        return Ok(Status::Failed);
    }
    let counts = Counts::new(pairs.iter().copied());
    let kinds = if args.kind.is_empty() { &Kind::ALL[..] } else { &args.kind };
    pairs.retain(|pair| kinds.iter().any(|&kind| pair.is(kind)));
    if style == Style::Json {
        pairs.iter().try_for_each(|pair| out.json(&record(&comparison, pair)))?;
        return Ok(Status::Fine);
    }

    heading(&comparison, counts_line(&counts), style, out)?;
    for kind in Kind::ALL.into_iter().filter(|kind| kinds.contains(kind)) {
        let section: Vec<_> = pairs.extract_if(.., |pair| pair.is(kind)).collect();
        if !section.is_empty() {
            let rows = section.iter().map(|pair| [pair.headline(), digest(&comparison, pair)]);
            write_section(&section_title(kind, section.len(), &counts), rows.collect(), style, out)?;
        }
    }
    let changed = comparison.encodings.iter().filter(|pair| pair.is_changed());
    let rows: Vec<_> = changed.map(|pair| [pair.headline(), pair.digest()]).collect();
    if query.is_empty() && args.kind.is_empty() && args.used_in.is_none() && !rows.is_empty() {
        write_section(&format!("Encodings ({}; --diagrams draws them)", rows.len()), rows, style, out)?;
    }
    Ok(Status::Fine)
}

/// The instructions that the query finds and the file names, changed or not.
fn chosen<'c, 'a>(comparison: &'c Comparison<'a>, query: &Query, file: Option<&Path>) -> Result<Vec<&'c Pair<'a>>> {
    let mut rows: Vec<_> = match query.is_empty() {
        true => (0..comparison.pairs.len()).collect(),
        false => comparison.found(&search([comparison.from, comparison.to], query)?),
    };
    if let Some(file) = file {
        let name = file.display().to_string();
        let listing = match &*name {
            "-" => text_of(&[], "")?,
            _ => read_text(File::open(file).context(name.clone())?, &name)?,
        };
        let used = comparison.used_in(&paste::plain(&listing));
        ensure!(!used.is_empty(), "the text of --used-in names no instruction of {}", label(comparison.from));
        rows.retain(|row| used.binary_search(row).is_ok());
    }
    Ok(rows.into_iter().map(|row| &comparison.pairs[row]).collect())
}

fn record<'a>(comparison: &Comparison<'a>, pair: &Pair<'a>) -> Record<'a> {
    Record {
        name: pair.name(),
        changes: pair.kinds().map(Kind::id).collect(),
        to: pair.new_name(),
        group: Some(pair.sides.first().group.id()),
        details: pair.differences.iter().map(|it| plain(&it.line())).chain(comparison.reuse(pair)).collect(),
    }
}

fn digest<'a>(comparison: &Comparison<'a>, pair: &Pair<'a>) -> Line {
    let warning = comparison.reuse(pair).map(|reuse| vec![Span::new(format!("({reuse})"), Role::Bad)]);
    let parts: Vec<_> = warning.into_iter().chain([comparison.digest(pair)]).filter(|part| !part.is_empty()).collect();
    parts.join(&Span::new(" ", Role::Plain))
}

/// An instruction is listed once, under the first of its kinds, so a section may hold fewer than were counted.
fn section_title(kind: Kind, listed: usize, counts: &Counts) -> String {
    let title = match kind {
        Kind::Removed => "Removed",
        Kind::Added => "Added",
        Kind::Renamed => "Renamed",
        Kind::Operands => "Operands changed",
        Kind::Encodings => "Forms gained or lost",
        Kind::Opcode => "Renumbered",
    };
    match counts.of(kind) - listed {
        0 => format!("{title} ({listed})"),
        above => format!("{title} ({listed}, and {above} above)"),
    }
}

fn heading(comparison: &Comparison, counts: Line, style: Style, out: &mut Output) -> Result<()> {
    let title = format!("{} → {}", label(comparison.from), label(comparison.to));
    match style {
        Style::Markdown => writeln!(out, "# {}\n\n{}", markdown::text(&title), plain(&counts))?,
        _ => out.lines(&[vec![Span::new(title, Role::Heading)], counts])?,
    }
    Ok(())
}

fn write_section(title: &str, rows: Vec<[Line; 2]>, style: Style, out: &mut Output) -> Result<()> {
    if style == Style::Markdown {
        writeln!(out, "\n## {title}\n")?;
        let cells = rows
            .iter()
            .map(|[headline, digest]| vec![markdown::code(&plain(&headline[1..])), markdown::text(&plain(digest))]);
        return Ok(markdown::table(&["Name", "Details"], cells, out)?);
    }
    out.lines(&[Line::new(), vec![Span::new(title, Role::Heading)]])?;
    Ok(out.lines(&table(rows, out))?)
}
