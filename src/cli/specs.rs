//! `specs`: AMD's XML files, and how `--spec` and the imported ones join the catalogue.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use serde::Serialize;

use super::{Context, Options, Output, Status};
use crate::catalog::{Catalog, FILE_SUFFIX};
use crate::export;
use crate::load::amd::{self, Quotes, Spec, Summary};
use crate::store::Store;
use crate::styled::{Role, Span};

/// How many skipped entries are named before the rest are only counted; `--json` names them all.
const SKIPS_SHOWN: usize = 50;

/// Import, list, remove or export AMD's machine-readable ISA files
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Keep AMD's files, so that pages quote them and `--arch` takes them
    Import {
        /// AMD's zip as downloaded from gpuopen.com/machine-readable-isa, a folder or an XML file
        #[arg(required = true, value_name = "PATH")]
        sources: Vec<PathBuf>,
    },
    /// List the imported files
    List,
    /// Delete imported files
    Remove {
        /// As `specs list` names them
        #[arg(required_unless_present = "all", value_name = "NAME")]
        names: Vec<String>,
        /// Delete every one
        #[arg(long, conflicts_with = "names")]
        all: bool,
    },
    /// Write the built-in architecture that `--arch` names in AMD's schema
    Export,
}

#[derive(Serialize)]
struct Listed<'a> {
    id: &'a str,
    architecture: &'a str,
    schema: &'a str,
    date: &'a str,
    instructions: usize,
    path: &'a str,
}

pub fn run(Args { action }: Args, context: &Context, out: &mut Output) -> Result<Status> {
    let store = || Store::of_user().context("there is no home directory to keep files in");
    match action {
        Action::Import { sources } => {
            let report = store()?.import(&sources)?;
            report_skips(&report.skipped, &context.options, out);
            list(&store()?, &report.ids, context, out)
        }
        Action::List => list(&store()?, &store()?.ids(), context, out),
        Action::Remove { names, all } => remove(&store()?, if all { store()?.ids() } else { names }, out),
        Action::Export => {
            let target = context.required_target("export")?;
            ensure!(target.architecture.is_builtin, "{} is in AMD's schema already", target.architecture.id);
            out.write_all(export::to_xml(target).as_bytes())?;
            Ok(Status::Fine)
        }
    }
}

fn list(store: &Store, ids: &[String], context: &Context, out: &mut Output) -> Result<Status> {
    if ids.is_empty() {
        out.message("nothing is imported; `isascope specs import` takes the zip from gpuopen.com/machine-readable-isa");
    }
    for id in ids {
        let Summary { architecture, schema, date, instructions, .. } = &Quotes::of(store.folder(), id).summary();
        let path = &store.path(id).display().to_string();
        if context.options.json {
            out.json(&Listed { id, architecture, schema, date, instructions: *instructions, path })?;
            continue;
        }
        let facts = format!("{architecture:13} schema {schema}  {date:10}  {instructions:4} instructions  ");
        let [id, path] = [id, path].map(|text| crate::input::printable(text));
        out.line(&[
            Span::new(format!("{id:12} "), Role::Code),
            Span::new(facts, Role::Plain),
            Span::new(path, Role::Faint),
        ])?;
    }
    Ok(Status::Fine)
}

fn remove(store: &Store, names: Vec<String>, out: &mut Output) -> Result<Status> {
    let mut status = Status::Fine;
    for name in names {
        match imported(store, &name).or_else(|| imported(store, &format!("{name}{FILE_SUFFIX}"))) {
            Some(id) => store.remove(&id).map(|()| out.message(format_args!("removed {id}")))?,
            None => {
                out.error(format_args!("{name} is not imported; `isascope specs list` names what is"));
                status = Status::Failed;
            }
        }
    }
    Ok(status)
}

/// The id of the imported file called `name`.
fn imported(store: &Store, name: &str) -> Option<String> {
    store.ids().into_iter().find(|id| id.eq_ignore_ascii_case(name))
}

fn report_skips(skipped: &[amd::Error], options: &Options, out: &mut Output) {
    let shown = if options.json { skipped.len() } else { skipped.len().min(SKIPS_SHOWN) };
    skipped[..shown].iter().for_each(|skip| out.message(skip));
    if shown < skipped.len() {
        out.message(format_args!("and {} more; --json names them all", skipped.len() - shown));
    }
}

/// The built-in architectures, and the files that the command line asks for. Each of `options.arch` and `names` that
/// stands for a file becomes that file's id.
pub fn catalog(options: &mut Options, names: &mut [String], out: &mut Output) -> Result<Catalog> {
    let mut files = Files { catalog: Catalog::builtin(), store: Store::of_user(), loaded: Vec::new() };
    if let Some(store) = &files.store {
        files.catalog.quote_from(store.folder());
    }
    let mut skipped = Vec::new();
    for path in &options.spec {
        files.load(path, &mut skipped)?;
    }
    let mut arch = options.arch.take().filter(|name| !name.is_empty());
    match (&mut arch, &files.loaded[..]) {
        (None, [(_, only)]) => arch = Some(only.clone()),
        // Whoever gives a file and names its family means the file.
        (Some(name), [_, ..]) => {
            let twin = files.catalog.find(name).map(|it| format!("{}{FILE_SUFFIX}", it.architecture.id));
            *name = twin.ok().filter(|twin| files.catalog.find(twin).is_ok()).unwrap_or(name.clone());
        }
        _ => {}
    }
    if arch.is_none() && names.is_empty() {
        files.load_new_architectures(&mut skipped);
    }
    for name in arch.iter_mut().chain(names) {
        files.resolve(name, &mut skipped)?;
    }
    options.arch = arch;
    report_skips(&skipped, options, out);
    Ok(files.catalog)
}

struct Files {
    catalog: Catalog,
    store: Option<Store>,
    /// With their ids.
    loaded: Vec<(PathBuf, String)>,
}

impl Files {
    /// Adds the file at `path`, once, and gives its id.
    fn load(&mut self, path: &Path, skipped: &mut Vec<amd::Error>) -> Result<String, amd::Error> {
        if let Some((_, id)) = self.loaded.iter().find(|(known, _)| known == path) {
            return Ok(id.clone());
        }
        let mut spec = Spec::open(path)?;
        skipped.append(&mut spec.skipped);
        let id = self.catalog.add_spec(spec).architecture.id.to_string();
        self.loaded.push((path.to_owned(), id.clone()));
        Ok(id)
    }

    /// Adds the imported files for which nothing is built in. The others wait to be named, as loading takes time.
    fn load_new_architectures(&mut self, skipped: &mut Vec<amd::Error>) {
        let Some(store) = &self.store else { return };
        let ids = store.ids().into_iter().filter(|id| !id.ends_with(FILE_SUFFIX));
        for path in ids.map(|id| store.path(&id)).collect::<Vec<_>>() {
            // The import reported what it skipped, and a damaged file must not stop its own removal.
            skipped.extend(self.load(&path, &mut Vec::new()).err());
        }
    }

    /// Loads the XML file or imported file that `name` stands for, if it does, and makes `name` its id.
    fn resolve(&mut self, name: &mut String, skipped: &mut Vec<amd::Error>) -> Result<()> {
        if name.to_ascii_lowercase().ends_with(".xml") {
            *name = self.load(Path::new(name), skipped)?;
        } else if let Some(store) = self.store.as_ref().filter(|_| self.catalog.find(name).is_err())
            && let Some(id) = imported(store, name)
        {
            *name = self.load(&store.path(&id), &mut Vec::new())?;
        }
        Ok(())
    }
}
