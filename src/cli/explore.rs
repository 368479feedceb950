//! `isascope [FILE]`: the explorer.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail};
use clap::CommandFactory;

use super::{Cli, Context, Output, Status};
use crate::input::file::{self, Contents};
use crate::listing::Build;
use crate::tui::{self, App, Code};

pub fn run(file: Option<PathBuf>, context: &'static Context) -> Result<Status> {
    let target = context.target()?;
    if let Some(word) = file.as_ref().filter(|path| !path.exists()) {
        bail!("{word:?} is neither a file nor one of the subcommands: {}", subcommands());
    }
    if !io::stdout().is_terminal() {
        bail!("the explorer needs a terminal; without one, use a subcommand: {}", subcommands());
    }
    let mut app = App::new(&context.catalog, target, context.options.wave);
    app.colour = Output::new(context.options.color).is_coloured();
    if let Some(path) = file {
        open(&path, &mut app, context).with_context(|| path.display().to_string())?;
    }
    tui::run(app)?;
    Ok(Status::Fine)
}

fn subcommands() -> String {
    Cli::command().get_subcommands().map(clap::Command::get_name).collect::<Vec<_>>().join(", ")
}

fn open(path: &Path, app: &mut App, context: &'static Context) -> Result<()> {
    let mut builds = match file::open(path)? {
        Contents::Objects(entries) => Build::all(&context.catalog, entries),
        Contents::Raw(bytes) => vec![Build::raw(bytes)],
        Contents::Text(text) => {
            app.load_text(&text);
            return Ok(());
        }
    };
    let mut chosen = None;
    if let Some((target, name)) = context.target()?.zip(context.options.arch.as_deref()) {
        chosen = Some(Build::choose(&mut builds, name, target)?[0]);
    }
    let screen = Code::new(path, builds, chosen, app.context());
    app.open(Box::new(screen));
    Ok(())
}
