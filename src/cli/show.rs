//! `show`: a page of the reference, for one processor or for all.

use anyhow::Result;
use serde_json::{Value, json};

use super::output::hex;
use super::{Context, Output, Status};
use crate::catalog::Target;
use crate::lineage::{Advice, Places};
use crate::reference::{self, Section};
use crate::spec::{Encoding, Form, Instruction};
use crate::styled::{self, Role, Span, Topic, wrap};
use crate::survey::{self, Agreement};

/// The width of the page in a JSON record, which no terminal should affect.
const RECORD_WIDTH: usize = 100;

/// Print the reference page of an instruction, encoding, operand kind, modifier or anything else that has one
#[derive(clap::Args)]
pub struct Args {
    /// Such as v_add_f32, VOP3P, ssrc, bf16, glc, waitcnt, VALU or cdna3
    #[arg(required = true)]
    name: Vec<String>,
}

/// Pages of one sort, each with its processor.
type Pages<'a> = Vec<(Target<'a>, Topic)>;

pub fn run(Args { name }: Args, context: &Context, out: &mut Output) -> Result<Status> {
    let (name, chosen) = (name.join(" "), context.target()?);
    let everywhere = || context.catalog.load_all().filter(|&target| context.check_wave(target).is_ok()).collect();
    let targets: Vec<_> = chosen.map_or_else(everywhere, |target| vec![target]);
    // A pasted line of assembly asks about its mnemonic.
    let first_word = name.split_whitespace().next().unwrap_or_default();
    let mut sorts = [&name, first_word].into_iter().map(|name| find(&targets, name)).find(|sorts| !sorts.is_empty());
    if let (None, Ok(target)) = (&sorts, context.catalog.find(&name)) {
        sorts = Some(vec![vec![(target, Topic::Architecture)]]);
    }
    let Some(sorts) = sorts else {
        let elsewhere = find(&everywhere(), first_word).into_iter().flatten();
        let elsewhere = survey::group(
            &context.catalog,
            elsewhere.filter(|(_, it)| !matches!(it, Topic::Instruction(_))),
            Topic::eq,
        );
        match elsewhere.first().zip(chosen) {
            Some((Agreement { on, answer }, here)) => {
                out.error(format_args!("{} has no {} {first_word}; it is on {on}", here.processor.name, answer.sort()));
            }
            None => out.error(Advice::new(&context.catalog, chosen, first_word)),
        }
        return Ok(Status::Failed);
    };
    for (index, pages) in sorts.iter().enumerate() {
        let is_named = chosen.is_none() && pages[0].1 != Topic::Architecture;
        if context.options.json {
            write_records(pages, is_named, context, out)?;
        } else {
            out.lines(&vec![Vec::new(); index.min(1)])?;
            write_pages(pages, is_named, context, out)?;
        }
    }
    Ok(Status::Fine)
}

/// What `name` means on each of `targets`, by sort: `literal` is an operand kind and also an encoding's variant.
fn find<'a>(targets: &[Target<'a>], name: &str) -> Vec<Pages<'a>> {
    let mut sorts: Vec<Pages> = Vec::new();
    for &target in targets {
        for topic in reference::find(target, name) {
            match sorts.iter_mut().find(|pages| pages[0].1.sort() == topic.sort()) {
                Some(pages) => pages.push((target, topic)),
                None => sorts.push(vec![(target, topic)]),
            }
        }
    }
    sorts
}

/// Writes the pages as one. Each section is given once for each group of processors that agree on it.
fn write_pages(pages: &Pages, names_groups: bool, context: &Context, out: &mut Output) -> Result<()> {
    let width = out.width();
    let sections = |(target, topic): &(Target, Topic)| {
        reference::sections(&context.catalog, *target, context.options.wave, topic, width).unwrap_or_default()
    };
    let all: Vec<Vec<Section>> = pages.iter().map(sections).collect();
    let mut titles: Vec<&str> = Vec::new();
    for sections in &all {
        let mut next = 0;
        for section in sections {
            let known = titles.iter().position(|title| *title == section.title);
            titles.splice(next..next, known.is_none().then_some(&*section.title));
            next = known.unwrap_or(next) + 1;
        }
    }
    let mut is_first = true;
    for title in titles {
        let versions = pages.iter().zip(&all).filter_map(|((target, _), sections)| {
            Some((*target, &sections.iter().find(|section| section.title == title)?.lines))
        });
        for Agreement { on, answer } in survey::group(&context.catalog, versions, |one, other| one == other) {
            let mut heading = Vec::from_iter((!title.is_empty()).then(|| Span::new(title, Role::Heading)));
            if names_groups && (title.is_empty() || on.targets().len() < pages.len()) {
                heading.push(Span::new(format!("{} {on}", if title.is_empty() { "On" } else { " on" }), Role::Notice));
            }
            out.lines(&vec![Vec::new(); usize::from(!std::mem::take(&mut is_first))])?;
            if !heading.is_empty() {
                out.lines(&wrap(heading, width, 2))?;
            }
            out.lines(answer)?;
        }
    }
    Ok(())
}

/// Writes a record for each group of processors that agree.
fn write_records(pages: &Pages, names_groups: bool, context: &Context, out: &mut Output) -> Result<()> {
    let records = pages.iter().map(|(target, topic)| (*target, record(*target, topic, context)));
    for Agreement { on, mut answer } in survey::group(&context.catalog, records, Value::eq) {
        if names_groups {
            answer["archs"] = json!(on.ids());
        }
        out.json(&answer)?;
    }
    Ok(())
}

fn record(target: Target, topic: &Topic, context: &Context) -> Value {
    let mut record = match topic {
        Topic::Instruction(name) => target.isa().instruction(name).map(|it| instruction(target, it, context)),
        Topic::Encoding(name) => target.isa().encoding(name).map(|it| encoding(target, it)),
        _ => None,
    }
    .unwrap_or_default();
    let page = reference::page(&context.catalog, target, context.options.wave, topic, RECORD_WIDTH).unwrap_or_default();
    record["topic"] = json!(topic.sort());
    record["name"] = json!(if *topic == Topic::Architecture { &target.architecture.id } else { topic.name() });
    record["description"] = json!(reference::introduction(target, topic));
    record["page"] = page.iter().map(|line| styled::plain(line)).collect();
    record
}

fn instruction(target: Target, instruction: &Instruction, context: &Context) -> Value {
    let places = Places::of(&context.catalog, target, instruction);
    let form = |form: &Form| {
        let example = reference::example_on(target, context.options.wave, form);
        let operand = |it: reference::OperandFacts| {
            json!({
                "name": it.name, "access": it.access.name(), "format": it.format, "size": it.size,
                "fields": it.fields, "kind": it.kind, "takes": it.takes, "rules": it.rules,
            })
        };
        json!({
            "encoding": form.layout.encoding.name,
            "opcode": form.opcode,
            "syntax": styled::plain(&reference::syntax(instruction, form)),
            "example": example.map(|it| json!({ "text": it.to_string(), "bytes": hex(&it.bytes()) })),
            "operands": Value::from_iter(reference::operands(target, context.options.wave, form).into_iter().map(operand)),
            "modifiers": Value::from_iter(form.layout.modifiers.iter().map(|it| &*it.name)),
        })
    };
    json!({
        "aliases": instruction.aliases,
        "group": instruction.group.id(),
        "subgroups": Value::from_iter(instruction.subgroups.iter().map(|it| it.id())),
        "flags": Value::from_iter(instruction.flow.names()),
        "operation": reference::describe(target, instruction).operation,
        "implicit": Value::from_iter(instruction.implicit.iter().map(|it| json!({ "name": it.name, "access": it.access.name() }))),
        "forms": Value::from_iter(instruction.forms.iter().map(form)),
        "processors": Value::from_iter(places.found().map(|it| (&*it.target.processor.name, &*it.instruction.name))),
    })
}

fn encoding(target: Target, encoding: &Encoding) -> Value {
    let fields = encoding.fields.iter().map(|field| {
        let description = reference::describe_field(target, field, encoding);
        json!({ "name": field.name, "bits": field.bits.to_string(), "description": description })
    });
    json!({ "base": encoding.base, "dwords": encoding.dwords, "fields": Value::from_iter(fields) })
}
