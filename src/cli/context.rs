//! The options that every command takes, and the processor that they choose.

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail};
use clap::ColorChoice;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::catalog::{Catalog, Target};
use crate::input::paste::MAX_TEXT;
use crate::spec::Wave;

#[derive(clap::Args)]
#[command(next_help_heading = "Options on all commands")]
pub struct Options {
    /// A family (cdna3), processor (gfx942) or product (MI300X); `archs` lists them
    #[arg(short, long, global = true, env = "ISASCOPE_ARCH", hide_env_values = true, value_name = "NAME")]
    pub arch: Option<String>,
    /// Lanes in a wave [default: 32 from gfx10 on, else 64]
    #[arg(short, long, global = true, value_name = "LANES", value_parser = wave_parser())]
    pub wave: Option<Wave>,
    /// One of AMD's machine-readable ISA files, as an architecture; repeat it for more
    #[arg(long, global = true, value_name = "FILE.xml")]
    pub spec: Vec<PathBuf>,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
    /// When to use colour; `auto` is on a terminal, unless NO_COLOR is set
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    #[arg(num_args = 0..=1, default_missing_value = "always")]
    pub color: ColorChoice,
}

fn wave_parser() -> impl TypedValueParser<Value = Wave> {
    PossibleValuesParser::new(["32", "64"]).map(|lanes| if lanes == "32" { Wave::Wave32 } else { Wave::Wave64 })
}

/// What a command works with.
pub struct Context {
    pub catalog: Catalog,
    pub options: Options,
}

impl Context {
    /// The processor that `--arch` names, if it was given.
    pub fn target(&self) -> Result<Option<Target<'_>>> {
        // An empty variable is the usual way to unset one for a single command.
        let name = self.options.arch.as_deref().filter(|name| !name.is_empty());
        name.map(|name| self.check_wave(self.catalog.find(name)?)).transpose()
    }

    /// The processor that `--arch` names, or else one for each instruction set.
    pub fn targets(&self) -> Result<Vec<Target<'_>>> {
        Ok(self.target()?.map_or_else(|| self.catalog.load_all().collect(), |target| vec![target]))
    }

    /// The processor that `--arch` names, for something that cannot do without.
    pub fn required_target(&self, needer: &str) -> Result<Target<'_>> {
        self.target()?
            .with_context(|| format!("{needer} needs --arch or ISASCOPE_ARCH; `isascope archs` lists the names"))
    }

    /// Refuses a processor that does not run the size that `--wave` asks for.
    pub fn check_wave<'a>(&self, target: Target<'a>) -> Result<Target<'a>> {
        let runs = target.wave(self.options.wave);
        if let Some(wave) = self.options.wave.filter(|&wave| wave != runs) {
            let (family, processor) = (&target.architecture.name, &target.processor.name);
            bail!("{family} ({processor}) has no wave{}: it runs only wave{}", wave.lanes(), runs.lanes());
        }
        Ok(target)
    }
}

/// The arguments joined by `separator`, or else standard input.
pub fn text_of(arguments: &[String], separator: &str) -> Result<String> {
    if let [name] = arguments
        && name.contains(['.', '/'])
        && Path::new(name).is_file()
    {
        bail!("{name} is a file; give it on standard input, with `< {name}`");
    }
    if !arguments.is_empty() && arguments != ["-"] {
        return Ok(arguments.join(separator));
    }
    if io::stdin().is_terminal() {
        eprintln!("reading standard input; end it with Ctrl-D");
    }
    read_text(io::stdin(), "standard input")
}

/// All the text of `source`, which messages call `name`.
pub fn read_text(source: impl Read, name: &str) -> Result<String> {
    let mut bytes = Vec::new();
    if source.take(MAX_TEXT as u64).read_to_end(&mut bytes).context(name.to_owned())? == MAX_TEXT {
        bail!("{name} must be shorter than {} MiB", MAX_TEXT >> 20);
    }
    Ok(String::from_utf8(bytes).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
}
