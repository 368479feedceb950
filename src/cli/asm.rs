//! `asm`: assembly to hex, or to a raw binary.

use std::borrow::Cow;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use serde::Serialize;

use super::adviser::Adviser;
use super::context::text_of;
use super::decode::{Style, write_fields};
use super::output::{hex, lower_digits};
use super::{Context, Output, Status};
use crate::asm::{Assembler, Cause, Error, Statement};
use crate::catalog::Target;
use crate::input::lines;
use crate::input::paste::{self, Order};
use crate::lineage::bare_name;
use crate::reference;
use crate::spec::Wave;

/// Assemble LLVM's syntax into hex, a line for each instruction
#[derive(clap::Args)]
#[command(mut_arg("order", |it| it.help("Print words (bf810000) or bytes (0x00,0x00,0x81,0xbf) [default: words]")))]
pub struct Args {
    /// One instruction in each [default: standard input]
    #[arg(allow_negative_numbers = true)]
    text: Vec<String>,
    /// Write raw bytes to this file (- for standard output); nothing is written if any line is bad
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    style: Style,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Record<'a> {
    Good { line: usize, offset: usize, bytes: String },
    Bad { line: usize, column: usize, error: &'a str },
}

pub fn run(Args { text, output, style }: Args, context: &Context, out: &mut Output) -> Result<Status> {
    let target = context.required_target("asm")?;
    let json = context.options.json;
    ensure!(!json || output.as_deref() != Some(Path::new("-")), "--json and `-o -` both need standard output");
    let given = text_of(&regroup(text, target), "\n")?;
    let text = paste::plain(&given);
    let wave = target.wave(context.options.wave);
    let decoder = target.decoder(Some(wave));
    let mut statements = Assembler::from(decoder).program(&text);
    // No line with a frame assembles, so clean input is spared the search for one.
    if statements.iter().any(|it| it.result.is_err())
        && let Cow::Owned(unframed) = paste::unframed(&text)
    {
        statements = Assembler::from(decoder).program(&unframed);
    }

    let mut adviser = Adviser::new(&context.catalog, Some(target));
    let mut sources = (1..).zip(lines(&text));
    let (mut code, mut bad_lines) = (Vec::new(), 0);
    for items in statements.chunk_by(|a, b| a.line == b.line) {
        let (line, offset) = (items[0].line, code.len());
        let Err(Error { column, cause }) = append(items, &mut code) else {
            if items.iter().flat_map(|item| &item.result).any(|encoded| encoded.is_dubious) {
                for note in decoder.decode(&code[offset..]).flat_map(|decoded| decoded.notes()) {
                    out.message(format_args!("warning: line {line}: {note}"));
                }
            }
            match &output {
                _ if json => out.json(&Record::Good { line, offset, bytes: hex(&code[offset..]) })?,
                Some(_) => {}
                None => write_hex(&code[offset..], style, target, wave, out)?,
            }
            continue;
        };
        bad_lines += 1;
        let error = match cause {
            Cause::UnknownMnemonic(name) => adviser.on(name).to_owned(),
            cause => cause.to_string(),
        };
        if json {
            out.json(&Record::Bad { line, column: *column, error: &error })?;
        } else {
            let source = sources.find(|&(number, _)| number == line).map_or("", |(_, source)| source);
            let word = source.chars().skip(column - 1).take_while(|&letter| !letter.is_whitespace() && letter != ',');
            out.error_at(line, *column, word.count(), source, error);
        }
    }
    match output {
        _ if statements.is_empty() => out.error("the input holds no instruction"),
        Some(path) if bad_lines > 0 => out.message(format_args!("{} was not written", path.display())),
        Some(path) if path == Path::new("-") => out.write_all(&code)?,
        Some(path) => fs::write(&path, code).with_context(|| path.display().to_string())?,
        None => {}
    }
    Ok(Status::failed_if(bad_lines > 0 || statements.is_empty()))
}

/// Puts back together the instructions that a shell split into words because they were not quoted.
fn regroup(arguments: Vec<String>, target: Target) -> Vec<String> {
    let is_name = |word: &String| word.contains('_') || word.bytes().all(|byte| byte.is_ascii_alphabetic());
    let has_operands = arguments.iter().any(|word| word.contains([',', '(', '[']) || !is_name(word));
    if !has_operands || arguments.iter().any(|argument| argument.contains(char::is_whitespace)) {
        return arguments;
    }
    let is_mnemonic = |word: &str| target.isa().instruction(&bare_name(word)).is_some();
    arguments.chunk_by(|before, word| before == "::" || !is_mnemonic(word)).map(|words| words.join(" ")).collect()
}

fn append<'a>(items: &'a [Statement], code: &mut Vec<u8>) -> Result<(), &'a Error> {
    for item in items {
        let encoded = item.result.as_ref()?;
        code.extend_from_slice(&encoded.words.to_bytes()[..encoded.size]);
    }
    Ok(())
}

/// Writes one line's code in a shape that `decode` reads.
fn write_hex(code: &[u8], style: Style, target: Target, wave: Wave, out: &mut Output) -> io::Result<()> {
    match (style.order, code.as_chunks()) {
        (None | Some(Order::Words), (words, [])) => {
            for (index, &word) in words.iter().enumerate() {
                out.write_all(if index == 0 { b"" } else { b" " })?;
                out.write_all(&lower_digits(u32::from_le_bytes(word)))?;
            }
        }
        _ => {
            for (index, byte) in code.iter().enumerate() {
                write!(out, "{}{byte:#04x}", if index == 0 { "" } else { "," })?;
            }
        }
    }
    out.write_all(b"\n")?;
    if style.fields {
        for decoded in target.decoder(Some(wave)).decode(code) {
            out.line(&reference::styled(&decoded))?;
            write_fields(&decoded, target, out)?;
        }
    }
    Ok(())
}
