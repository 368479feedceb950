//! `completions` and `man`: both are made from the arguments' own definitions.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Command, CommandFactory};
use clap_complete::Shell;

use super::{Cli, Context, EXAMPLES, Output, Status};

/// Print a completion script for a shell
#[derive(clap::Args)]
pub struct Completions {
    shell: Shell,
}

/// Print the manual page, as roff
#[derive(clap::Args)]
pub struct Man {}

pub fn completions(Completions { shell }: Completions, context: &Context, out: &mut Output) -> Result<Status> {
    let families = context.catalog.architectures().iter().filter(|it| it.is_builtin);
    let names = families.flat_map(|it| it.processors.iter().map(|processor| &processor.name).chain([&it.id]));
    let names: Vec<_> = names.map(ToString::to_string).collect();
    let mut command = Cli::command().mut_arg("arch", |arch| arch.value_parser(names));
    // The generator panics if a write fails, as it would on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, env!("CARGO_PKG_NAME"), &mut script);
    out.write_all(&script)?;
    Ok(Status::Fine)
}

/// Writes one page that covers every subcommand.
pub fn man(Man {}: Man, out: &mut Output) -> Result<Status> {
    let page = clap_mangen::Man::new(Cli::command());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    write_sections(&Cli::command(), env!("CARGO_PKG_NAME"), out)?;
    writeln!(out, ".SH NOTES\n.nf\n{}\n.fi", EXAMPLES.replace('-', "\\-"))?;
    Ok(Status::Fine)
}

fn write_sections(parent: &Command, path: &str, out: &mut Output) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let path = format!("{path} {}", command.get_name());
        let page = clap_mangen::Man::new(command.clone().bin_name(&path).disable_help_flag(true));
        let mut roff = Vec::new();
        page.render_synopsis_section(&mut roff)?;
        page.render_description_section(&mut roff)?;
        page.render_options_section(&mut roff)?;
        writeln!(out, ".SH \"{}\"", path.to_uppercase())?;
        // The headings of a page of its own become breaks within this section.
        for line in String::from_utf8_lossy(&roff).lines() {
            writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
        write_sections(command, &path, out)?;
    }
    Ok(())
}
