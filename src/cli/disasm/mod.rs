//! `disasm`: the code in a file, as a listing, a list of its kernels or their figures.

mod dump;
mod lines;
mod summary;

use std::io;
use std::path::PathBuf;

use anyhow::{Context as _, Result};
use serde::Serialize;

use super::decode::{self, Record, Style};
use super::{Context, Output, Status};
use crate::catalog::Target;
use crate::input::file::{self, Contents};
use crate::listing::{Build, Extent, Function, Label, Listing, Row};
use crate::styled::{Role, Span};
use crate::survey;
use lines::Lines;

/// List the code in a code object, fat binary, raw binary or text dump
#[derive(clap::Args)]
pub struct Args {
    /// A raw binary or a text dump needs --arch; - is standard input
    file: PathBuf,
    /// Name the targets and their kernels
    #[arg(short, long, conflicts_with_all = ["stats", "against"])]
    list: bool,
    /// Only the kernels with this name, or else with a name that contains it
    #[arg(short, long, value_name = "NAME")]
    kernel: Option<String>,
    /// Give each kernel's resources and instruction mix
    #[arg(short, long)]
    stats: bool,
    /// Add to --stats the instructions that another architecture lacks
    #[arg(long, value_name = "NAME")]
    against: Option<String>,
    /// Demangle the names in a listing
    #[arg(short = 'C', long)]
    demangle: bool,
    #[command(flatten)]
    style: Style,
}

/// An instruction as `decode` gives it, and its place in the file.
#[derive(Serialize)]
struct Placed<'a> {
    arch: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    kernel: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    #[serde(flatten)]
    record: Record<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    branch_target: Option<u64>,
}

/// One run of the command.
struct Job<'a> {
    args: &'a Args,
    context: &'a Context,
    against: Option<Target<'a>>,
    out: &'a mut Output,
    lines: Lines,
    status: Status,
    /// How many rows of the listing do not decode, and the first of them.
    bad_rows: Option<(usize, String)>,
}

pub fn run(args: Args, context: &Context, out: &mut Output) -> Result<Status> {
    let chosen = context.target()?;
    let against = args.against.as_deref().map(|name| context.catalog.find(name)).transpose()?;
    let contents = if args.file.as_os_str() == "-" { file::read_stream(io::stdin()) } else { file::open(&args.file) };
    let contents = contents.with_context(|| args.file.display().to_string())?;
    let lines = Lines::new(out.is_coloured());
    let mut job = Job { args: &args, context, against, out, lines, status: Status::Fine, bad_rows: None };
    match contents {
        Contents::Text(text) => job.dump(text, context.required_target("a text dump names no processor, so it")?)?,
        Contents::Raw(bytes) => job.builds(vec![Build::raw(bytes)], chosen)?,
        Contents::Objects(entries) => job.builds(Build::all(&context.catalog, entries), chosen)?,
    }
    match job.bad_rows.take() {
        Some((1, first)) => job.fail(Status::Failed, format_args!("a row does not decode, {first}"))?,
        Some((count, first)) => {
            job.fail(Status::Failed, format_args!("{count} rows do not decode; the first is {first}"))?
        }
        None => job.lines.flush(job.out)?,
    }
    Ok(job.status)
}

impl<'a> Job<'a> {
    fn fail(&mut self, status: Status, message: impl std::fmt::Display) -> Result<()> {
        self.lines.flush(self.out)?;
        self.out.error(format_args!("{}: {message}", self.args.file.display()));
        self.status = self.status.max(status);
        Ok(())
    }

    fn wants_stats(&self) -> bool {
        self.args.stats || self.against.is_some()
    }

    fn builds(&mut self, mut builds: Vec<Build<'a>>, chosen: Option<Target<'a>>) -> Result<()> {
        if let Some((target, name)) = chosen.zip(self.context.options.arch.as_deref()) {
            builds = match Build::choose(&mut builds, name, target) {
                Ok(indices) => indices.into_iter().map(|index| builds[index].clone()).collect(),
                Err(absence) => return self.fail(Status::Failed, absence),
            };
        }
        for target in builds.iter().filter_map(|build| build.target) {
            self.context.check_wave(target)?;
        }
        let mut is_found = false;
        for build in &builds {
            is_found |= self.build(build)?;
        }
        if let Some(name) = self.args.kernel.as_ref().filter(|_| !is_found) {
            self.fail(Status::Failed, format_args!("no kernel's name contains {name:?}; --list names them"))?;
        }
        Ok(())
    }

    /// Shows one target's code, and says whether `--kernel` picked any of it.
    fn build(&mut self, build: &Build<'a>) -> Result<bool> {
        if let Some(unknown) = build.known_target().err().filter(|_| !self.args.list) {
            return self.fail(Status::Unreadable, format_args!("{unknown}; choose one with --arch")).map(|()| true);
        }
        self.lines.change_processor();
        let kernel = self.args.kernel.as_deref();
        if kernel.is_none() {
            self.heading(build)?;
        }
        let mut functions = Vec::new();
        for (number, object) in (1..).zip(build.objects()) {
            match object {
                Err(error) => {
                    self.fail(Status::Unreadable, format_args!("{}, code object {number}: {error}", build.name))?
                }
                Ok(object) if kernel.is_some() => functions.extend(Function::all_in(&object)),
                Ok(object) if self.args.list || self.wants_stats() => {
                    Function::all_in(&object).into_iter().try_for_each(|function| self.function(build, function))?;
                }
                Ok(object) => Function::covering(&object).try_for_each(|function| self.function(build, function))?,
            }
        }
        let picked = kernel.map(|name| Function::named(&functions, name)).unwrap_or_default();
        if picked.is_empty() {
            return Ok(false);
        }
        self.heading(build)?;
        picked.into_iter().try_for_each(|function| self.function(build, function)).map(|()| true)
    }

    fn heading(&mut self, build: &Build) -> Result<()> {
        if !self.context.options.json {
            let family = build.target.map_or("unknown processor", |target| &target.architecture.name);
            self.lines.flush(self.out)?;
            self.out.line(&[Span::new(format!("// {} ({family})", build.name), Role::Heading)])?;
        }
        Ok(())
    }

    fn function(&mut self, build: &Build<'a>, function: Function) -> Result<()> {
        let json = self.context.options.json;
        let Some(target) = build.target.filter(|_| !self.args.list) else {
            return Ok(summary::write_entry(&build.name, &function, json, self.out)?);
        };
        let listing = Listing::new(function, target, self.context.options.wave);
        let function = listing.function();
        if self.wants_stats() {
            let resources = function.resources().or_else(|error| {
                self.fail(Status::Unreadable, format_args!("{}: {error}", function.name())).map(|()| Default::default())
            })?;
            let (mix, wave) = (listing.rows().map(|row| row.decoded).collect(), listing.wave());
            return self.stats(summary::Stats {
                arch: &build.name,
                function: Some(function),
                target,
                wave,
                resources,
                mix,
            });
        }
        let name = if self.args.demangle { function.demangled() } else { function.name() };
        if json { self.records(&listing, &build.name, &name) } else { self.listing(&listing, &name) }
    }

    fn records(&mut self, listing: &Listing, arch: &str, kernel: &str) -> Result<()> {
        for row in listing.rows() {
            let record = Record::new(&survey::Row::at(row.address, row.decoded), &[], self.args.style.fields);
            let label = inner_label(listing, row.decoded.offset).map(|label| label.to_string());
            self.out.json(&Placed { arch, kernel, label, record, branch_target: row.branch_target() })?;
            self.end_row(&row, listing.target())?;
        }
        Ok(())
    }

    fn listing(&mut self, listing: &Listing, name: &str) -> Result<()> {
        if !name.is_empty() {
            self.lines.heading(listing.function().address(), name);
        }
        for extent in listing.extents() {
            inner_label(listing, extent.offset).inspect(|label| self.lines.label(label));
            if self.args.style.fields || !self.lines.repeat(&extent) {
                self.fresh_row(listing, &extent)?;
            }
            if self.lines.is_full() {
                self.lines.flush(self.out)?;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn fresh_row(&mut self, listing: &Listing, extent: &Extent) -> Result<()> {
        let Some(row) = &listing.row_at(extent) else { return Ok(()) };
        match row.branch_target() {
            Some(_) => self.lines.row(row, listing.branch_label(row)),
            None => self.lines.repeatable(row, extent),
        }
        self.end_row(row, listing.target())
    }

    #[inline(always)]
    fn end_row(&mut self, row: &Row, target: Target) -> Result<()> {
        if row.is_bad() {
            let first = || format!("at {:x}: {}", row.address, row.decoded.error().unwrap_or_default());
            self.bad_rows.get_or_insert_with(|| (0, first())).0 += 1;
        }
        if self.args.style.fields && !self.context.options.json {
            self.lines.flush(self.out)?;
            decode::write_fields(&row.decoded, target, self.out)?;
        } else if self.lines.is_full() {
            self.lines.flush(self.out)?;
        }
        Ok(())
    }

    fn stats(&mut self, stats: summary::Stats) -> Result<()> {
        self.status = self.status.max(Status::failed_if(stats.mix.bad_rows > 0));
        Ok(stats.write(self.against, self.context.options.json, self.out)?)
    }
}

/// The label at `offset`, but for the function's own name, which is its heading.
#[inline(always)]
fn inner_label<'l>(listing: &'l Listing, offset: usize) -> Option<Label<'l>> {
    let is_entry = |label: &Label| matches!(label, Label::Symbol(symbol) if symbol.is_function());
    listing.label_at(offset).filter(|label| offset > 0 || !is_entry(label))
}
