//! A listing with no hex, such as a debugger's: there is nothing to decode, but each mnemonic can be looked up.

use anyhow::Result;
use serde::Serialize;

use crate::catalog::Target;
use crate::cli::adviser::Adviser;
use crate::cli::{Context, Output, Status};
use crate::input::paste::Paste;
use crate::lineage::bare_name;
use crate::reference::describe;
use crate::styled::{Role, Span};

#[derive(Serialize)]
struct Record<'a> {
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    address: Option<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pc: bool,
    mnemonic: &'a str,
    #[serde(flatten)]
    answer: Answer<'a>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Answer<'a> {
    Description(&'a str),
    Error(&'a str),
}

pub fn run(paste: &Paste, target: Option<Target>, context: &Context, out: &mut Output) -> Result<Status> {
    out.message("assembly with no hex; `isascope asm` assembles it, and `isascope show NAME` has each page");
    let names = paste.mnemonics().iter().map(|word| word.name.len()).max().unwrap_or(0).min(32);
    let mark = if paste.mnemonics().iter().any(|word| word.is_pc) { "=> ".len() } else { 0 };
    let (mut adviser, mut status) = (Adviser::new(&context.catalog, target), Status::Fine);
    let newest_first = context.catalog.targets().rev();
    let targets: Vec<_> = target.map_or_else(|| newest_first.collect(), |target| vec![target]);
    for word in paste.mnemonics() {
        let mnemonic = bare_name(&word.name);
        let found = targets.iter().find_map(|&target| Some(describe(target, target.isa().instruction(&mnemonic)?)));
        let answer = found.map_or_else(|| Answer::Error(adviser.on(&mnemonic)), |it| Answer::Description(it.summary));
        status = status.max(Status::failed_if(found.is_none()));
        let line = word.span.line + 1;
        if context.options.json {
            out.json(&Record { line, address: word.address, pc: word.is_pc, mnemonic: &mnemonic, answer })?;
            continue;
        }
        out.line(&[
            Span::new(format!("{:mark$}", if word.is_pc { "=>" } else { "" }), Role::Notice),
            Span::new(
                word.address.map_or_else(|| format!("{line:4}"), |address| format!("{address:04x}")),
                Role::Faint,
            ),
            Span::new(format!("  {mnemonic:names$}  "), Role::Mnemonic),
            match answer {
                Answer::Description(summary) => Span::new(summary, Role::Plain),
                Answer::Error(advice) => Span::new(advice, Role::Bad),
            },
        ])?;
    }
    Ok(status)
}
