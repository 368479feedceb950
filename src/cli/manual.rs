//! `completions` and `man`: both are made from the arguments' own definitions.

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Output, Status};

/// Print a completion script for a shell
#[derive(clap::Args)]
pub struct Completions {
    shell: Shell,
}

/// Print the manual page, as roff
#[derive(clap::Args)]
pub struct Man {}

pub fn completions(Completions { shell }: Completions, out: &mut Output) -> Result<Status> {
    // The generator panics if a write fails, as it would on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), &mut script);
    out.write_all(&script)?;
    Ok(Status::Fine)
}

pub fn man(Man {}: Man, out: &mut Output) -> Result<Status> {
    clap_mangen::Man::new(Cli::command()).render(out)?;
    Ok(Status::Fine)
}
