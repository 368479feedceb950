//! `--list` and `--stats`: a line or a few for each function.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;

use serde::Serialize;

use crate::catalog::Target;
use crate::cli::Output;
use crate::input::file::Resources;
use crate::listing::{Function, Mix, resource_summary};
use crate::spec::{Instruction, Wave};
use crate::styled::{Role, Span, counted};

/// What `--stats` says of one function, or of a whole text dump.
pub struct Stats<'a> {
    pub arch: &'a str,
    pub function: Option<&'a Function>,
    pub target: Target<'a>,
    pub wave: Wave,
    pub resources: Resources,
    pub mix: Mix<'a>,
}

#[derive(Serialize)]
struct Entry<'a> {
    kernel: Cow<'a, str>,
    demangled: Cow<'a, str>,
    kind: &'static str,
    address: u64,
    size: usize,
}

#[derive(Serialize)]
struct Record<'a> {
    arch: &'a str,
    #[serde(flatten)]
    entry: Option<Entry<'a>>,
    #[serde(flatten)]
    figures: Option<Figures<'a>>,
}

#[derive(Serialize)]
struct Figures<'a> {
    wave: u32,
    vgprs: Option<u64>,
    agprs: Option<u64>,
    sgprs: Option<u64>,
    lds: Option<u64>,
    scratch: Option<u64>,
    instructions: usize,
    bad_rows: usize,
    groups: BTreeMap<&'a str, usize>,
    mnemonics: BTreeMap<&'a str, usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lacking: Option<BTreeMap<&'a str, usize>>,
}

impl<'a> Entry<'a> {
    fn of(function: &'a Function) -> Self {
        let kind = match function.symbol() {
            Some(_) if function.is_kernel() => "kernel",
            Some(_) => "function",
            None => "code",
        };
        let (address, size) = (function.address(), function.bytes().len());
        Self { kernel: function.name(), demangled: function.demangled(), kind, address, size }
    }
}

/// Writes a function's line of `--list`.
pub fn write_entry(arch: &str, function: &Function, json: bool, out: &mut Output) -> io::Result<()> {
    let entry = Entry::of(function);
    if json {
        return out.json(&Record { arch, entry: Some(entry), figures: None });
    }
    let Entry { demangled, kind, address, size, .. } = entry;
    out.line(&[
        Span::new(format!("{address:08x} {size:8} B  {kind:8}  "), Role::Faint),
        Span::new(demangled, Role::Plain),
    ])
}

impl<'a> Stats<'a> {
    pub fn write(&self, against: Option<Target>, json: bool, out: &mut Output) -> io::Result<()> {
        let entry = self.function.map(Entry::of);
        if json {
            return out.json(&Record { arch: self.arch, entry, figures: Some(self.figures(against)) });
        }
        let mut facts = vec![counted(self.mix.total(), "instruction")];
        facts.extend(entry.as_ref().map(|entry| format!("{} bytes", entry.size)));
        facts.push(format!("wave{}", self.wave.lanes()));
        let mut lines = vec![vec![Span::new(facts.join(", "), Role::Plain)]];
        let resources = Some(resource_summary(self.resources)).filter(|text| !text.is_empty());
        lines.extend(resources.map(|text| vec![Span::new(text, Role::Plain)]));
        lines.extend(self.mix.bars(out.width().saturating_sub(2)));
        lines.extend(against.into_iter().flat_map(|other| self.mix.lacks(self.target, other)));

        if let Some(entry) = entry.filter(|entry| !entry.demangled.is_empty()) {
            out.lines(&[Vec::new(), vec![Span::new(entry.demangled, Role::Heading)]])?;
        }
        lines.iter_mut().for_each(|line| line.insert(0, Span::new("  ", Role::Plain)));
        out.lines(&lines)
    }

    fn figures(&self, against: Option<Target>) -> Figures<'a> {
        let Resources { vgprs, agprs, sgprs, lds, scratch } = self.resources;
        let by_name =
            |counts: &[(&'a Instruction, usize)]| counts.iter().map(|&(it, count)| (&*it.name, count)).collect();
        Figures {
            wave: self.wave.lanes(),
            vgprs,
            agprs,
            sgprs,
            lds,
            scratch,
            instructions: self.mix.total(),
            bad_rows: self.mix.bad_rows,
            groups: self.mix.groups().into_iter().map(|(group, count)| (group.id(), count)).collect(),
            mnemonics: by_name(&self.mix.counts),
            lacking: against.map(|other| by_name(&self.mix.lacking(self.target, other))),
        }
    }
}
