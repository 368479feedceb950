//! The command line. Each subcommand is a file with its `Args` and a `run`.
//!
//! `run` writes results to an `Output` and messages with `Output::message`. It returns a `Status`, or an error
//! for bad usage or an unreadable file, which ends the program with status 2.

mod adviser;
mod archs;
mod asm;
mod compare;
mod context;
mod decode;
mod disasm;
mod explore;
mod list;
mod manual;
mod output;
mod recent;
mod show;
mod spec_files;
mod specs;
mod table;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, iter};

use anyhow::Result;
use clap::parser::ValueSource;
use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};

use context::{Context, Options};
use output::Output;

const EXAMPLES: &str = "\
Examples:
  isascope                                  explore
  isascope decode -a MI300X 02020702        hex to text
  isascope decode < dump.txt                on every architecture
  isascope asm -a rdna3 's_endpgm'          text to hex
  isascope disasm librocrand.so --list      the kernels in a library

Exit status: 0 fine; 1 something did not decode, assemble or exist; 2 bad usage or an unreadable file.";

/// Explore, decode, assemble and compare AMD GPU instruction sets
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// A code object, fat binary, raw binary or text dump to open in the explorer
    file: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    Decode(decode::Args),
    Asm(asm::Args),
    Disasm(disasm::Args),
    Show(show::Args),
    List(list::Args),
    Compare(compare::Args),
    Archs(archs::Args),
    Specs(specs::Args),
    Completions(manual::Completions),
    Man(manual::Man),
}

/// How a command that ran to its end went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Fine = 0,
    /// Something did not decode, assemble or exist.
    Failed = 1,
    /// Part of a file could not be read.
    Unreadable = 2,
}

impl Status {
    fn failed_if(failed: bool) -> Self {
        if failed { Self::Failed } else { Self::Fine }
    }
}

/// Runs the program on its arguments.
pub fn main() -> ExitCode {
    let matches = Cli::command().get_matches_from(arguments());
    let mut cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    // A file on the command line is a more deliberate choice than the variable.
    if !cli.options.spec.is_empty() && matches.value_source("arch") == Some(ValueSource::EnvVariable) {
        cli.options.arch = None;
    }
    let mut out = Output::new(cli.options.color);
    let status = run(cli, &mut out).and_then(|status| Ok(out.flush().map(|()| status)?));
    let status = status.unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return Status::Fine;
        }
        out.error(format_args!("{error:#}"));
        Status::Unreadable
    });
    ExitCode::from(status as u8)
}

/// The program's arguments, with a value for a bare `--color`, which would otherwise take the word after it.
fn arguments() -> impl Iterator<Item = OsString> {
    let is_choice = |word: &OsString| word.to_str().is_some_and(|word| word.parse::<ColorChoice>().is_ok());
    let mut words = env::args_os().peekable();
    iter::from_fn(move || match words.next()? {
        word if word == "--color" && !words.peek().is_some_and(is_choice) => Some("--color=always".into()),
        word => Some(word),
    })
}

fn run(Cli { mut command, file, mut options }: Cli, out: &mut Output) -> Result<Status> {
    let names = if let Some(Command::Compare(args)) = &mut command { &mut args.words[..] } else { &mut [] };
    let catalog = spec_files::catalog(&mut options, names, out)?;
    // Never freed: taking instruction sets apart costs a short command a noticeable share of its time.
    let context = Box::leak(Box::new(Context { catalog, options }));
    let Some(command) = command else { return explore::run(file, context) };
    if let Some(file) = file {
        anyhow::bail!("unexpected {file:?} before the subcommand");
    }
    match command {
        Command::Decode(args) => decode::run(args, context, out),
        Command::Asm(args) => asm::run(args, context, out),
        Command::Disasm(args) => disasm::run(args, context, out),
        Command::Show(args) => show::run(args, context, out),
        Command::List(args) => list::run(args, context, out),
        Command::Compare(args) => compare::run(args, context, out),
        Command::Archs(args) => archs::run(args, context, out),
        Command::Completions(args) => manual::completions(args, context, out),
        Command::Specs(args) => specs::run(args, context, out),
        Command::Man(args) => manual::man(args, out),
    }
}
