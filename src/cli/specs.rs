//! `specs`: importing and exporting AMD's XML files.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context as _, Result, ensure};
use serde::Serialize;

use super::spec_files::report_skips;
use super::{Context, Output, Status};
use crate::catalog::FILE_SUFFIX;
use crate::export;
use crate::load::amd::{Quotes, Summary};
use crate::store::Store;
use crate::styled::{Role, Span};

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
        match store.find(&name).or_else(|| store.find(&format!("{name}{FILE_SUFFIX}"))) {
            Some(id) => store.remove(&id).map(|()| out.message(format_args!("removed {id}")))?,
            None => {
                out.error(format_args!("{name} is not imported; `isascope specs list` names what is"));
                status = Status::Failed;
            }
        }
    }
    Ok(status)
}
