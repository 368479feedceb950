//! A listing with no hex, such as a debugger's: there is nothing to decode, but each mnemonic can be looked up.

use anyhow::Result;
use foldhash::HashMap;
use serde::Serialize;

use crate::catalog::Target;
use crate::cli::{Context, Output, Status};
use crate::input::paste::Paste;
use crate::lineage::{Advice, Found, Places, bare_name};
use crate::reference::describe;
use crate::styled::{Role, Span};

/// How many different unknown names get advice, which takes a search of every instruction set.
const ADVISED: usize = 100;

#[derive(Serialize)]
struct Record<'a> {
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    address: Option<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pc: bool,
    mnemonic: &'a str,
    #[serde(flatten)]
    answer: &'a Answer<'a>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Answer<'a> {
    Description(&'a str),
    Error(String),
}

pub fn run(paste: &Paste, target: Option<Target>, context: &Context, out: &mut Output) -> Result<Status> {
    out.message("assembly with no hex; `isascope asm` assembles it, and `isascope show NAME` has each page");
    let names = paste.mnemonics().iter().map(|word| word.name.len()).max().unwrap_or(0).min(32);
    let mark = if paste.mnemonics().iter().any(|word| word.is_pc) { "=> ".len() } else { 0 };
    let (mut answers, mut unknown) = (HashMap::default(), 0);
    for word in paste.mnemonics() {
        let mnemonic = bare_name(&word.name);
        let answer = answers.entry(mnemonic.clone()).or_insert_with(|| {
            let found = match target {
                Some(target) => target.isa().instruction(&mnemonic).map(|instruction| Found { target, instruction }),
                None => Places::named(&context.catalog, &mnemonic).found().last(),
            };
            unknown += usize::from(found.is_none());
            match found {
                Some(Found { target, instruction }) => Answer::Description(describe(target, instruction).summary),
                None if unknown > ADVISED => Answer::Error("unknown instruction".to_owned()),
                None => Answer::Error(Advice::new(&context.catalog, target, &mnemonic).to_string()),
            }
        });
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
                Answer::Description(summary) => Span::new(*summary, Role::Plain),
                Answer::Error(advice) => Span::new(&*advice, Role::Bad),
            },
        ])?;
    }
    Ok(Status::failed_if(unknown > 0))
}
