//! `isascope [FILE]`: the explorer.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::CommandFactory;

use super::{Cli, Context, Output, Status};
use crate::tui::{self, App};

pub fn run(_file: Option<PathBuf>, context: &'static Context) -> Result<Status> {
    let target = context.target()?;
    if !io::stdout().is_terminal() {
        let command = Cli::command();
        let names: Vec<_> = command.get_subcommands().map(clap::Command::get_name).collect();
        bail!("the explorer needs a terminal; without one, use a subcommand: {}", names.join(", "));
    }
    let mut app = App::new(&context.catalog, target, context.options.wave);
    app.colour = Output::new(context.options.color).is_coloured();
    tui::run(app)?;
    Ok(Status::Fine)
}
