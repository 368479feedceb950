//! `list`: instructions, narrowed by a query.

use anyhow::Result;
use foldhash::HashMap;
use serde::Serialize;

use super::table::table;
use super::{Context, Output, Status};
use crate::catalog::Target;
use crate::lineage::Advice;
use crate::reference::{Description, describe};
use crate::search::{Filter, Index, Item, Query, Reason, Results};
use crate::spec::Instruction;
use crate::styled::{Line, Role, Span};
use crate::survey::Coverage;

/// List instructions, or search them by name and by what they do
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  isascope list -a gfx950 mfma bf16         by words of the name
  isascope list population count            by description, on every architecture
  isascope list -a rdna3 -e vop2 --opcode 3")]
pub struct Args {
    /// Words of a name or a description, or a line of assembly
    query: Vec<String>,
    #[command(flatten)]
    filters: Filters,
}

/// The filters of `list` and `compare`.
#[derive(clap::Args)]
pub struct Filters {
    /// Only instructions with a form in this encoding (VOP2) or variant (DPP); commas separate alternatives
    #[arg(short, long, value_name = "NAME")]
    encoding: Vec<String>,
    /// Only this functional group (VALU) or subgroup (atomic); commas separate alternatives
    #[arg(short, long, value_name = "NAME")]
    group: Vec<String>,
    /// Only this opcode, in decimal or 0x hex
    #[arg(long, value_name = "NUMBER")]
    opcode: Vec<String>,
}

impl Filters {
    /// The query that `words` and the filters make.
    pub fn query(self, words: &[String]) -> Query {
        let mut query = Query::parse(&words.join(" "));
        query.filters.extend(self.encoding.into_iter().map(Filter::Encoding));
        query.filters.extend(self.group.into_iter().map(Filter::Group));
        query.filters.extend(self.opcode.into_iter().map(Filter::Opcode));
        query
    }
}

/// Searches `targets`. A filter that names nothing is bad usage.
pub fn search<'a>(targets: impl IntoIterator<Item = Target<'a>>, query: &Query) -> Result<Results<'a>> {
    let mut results = Index::new(targets).search(query);
    results.problem.take().map_or(Ok(results), |problem| Err(problem.into()))
}

#[derive(Serialize)]
struct Record<'a> {
    name: &'a str,
    aliases: Vec<&'a str>,
    encodings: Vec<&'a str>,
    /// One for each of the encodings, where there is one processor.
    #[serde(skip_serializing_if = "Option::is_none")]
    opcodes: Option<Vec<u32>>,
    group: &'a str,
    subgroups: Vec<&'a str>,
    flags: Vec<&'a str>,
    description: &'a str,
    operation: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    archs: Option<Vec<&'a str>>,
}

/// An instruction with the processors on which the answer is the same.
struct Entry<'a> {
    instruction: &'a Instruction,
    about: Description<'a>,
    reason: Reason<'a>,
    targets: Vec<Target<'a>>,
}

pub fn run<'a>(Args { query, filters }: Args, context: &'a Context, out: &mut Output) -> Result<Status> {
    let (catalog, target) = (&context.catalog, context.target()?);
    let results = search(context.targets()?, &filters.query(&query))?;
    let entries = entries(&results, context.options.json);
    let places = |entry: &Entry<'a>| target.is_none().then(|| Coverage::new(catalog, entry.targets.clone()));
    if context.options.json {
        entries.iter().try_for_each(|entry| out.json(&entry.record(places(entry))))?;
    } else {
        let rows: Vec<_> = entries.iter().map(|entry| entry.cells(&results, places(entry))).collect();
        out.lines(&table(rows, out))?;
    }

    let has_name = entries.first().is_some_and(|entry| matches!(entry.reason, Reason::Exact));
    let advice = results.mnemonic.as_ref().filter(|_| !has_name).map(|name| Advice::new(catalog, target, name));
    let topic = results.hits.first().filter(|hit| hit.reason == Reason::Exact && matches!(hit.item, Item::Topic(_)));
    match (advice, topic) {
        (_, Some(hit)) => {
            out.message(format_args!("`isascope show {}` explains the {}", hit.name(), hit.topic().sort()))
        }
        (Some(advice), _) if entries.is_empty() || !advice.elsewhere.is_empty() => out.message(advice),
        _ if entries.is_empty() => out.message("no instruction matches"),
        _ => {}
    }
    Ok(Status::failed_if(entries.is_empty()))
}

/// Gathers the hits that would print alike. JSON has more to agree on than a line of text.
fn entries<'a>(results: &Results<'a>, is_json: bool) -> Vec<Entry<'a>> {
    let (mut entries, mut positions) = (Vec::new(), HashMap::default());
    for hit in &results.hits {
        let Some(instruction) = hit.instruction() else { continue };
        let about = describe(hit.target, instruction);
        let rest = is_json.then(|| (about.text, about.operation, encodings(instruction).0, instruction.group));
        let position = *positions.entry((&instruction.name, about.summary, rest)).or_insert(entries.len());
        if position == entries.len() {
            entries.push(Entry { instruction, about, reason: hit.reason, targets: Vec::new() });
        }
        entries[position].targets.push(hit.target);
    }
    entries
}

/// An instruction's encodings, each once, and its opcodes in them.
fn encodings(instruction: &Instruction) -> (Vec<&str>, Vec<u32>) {
    let mut forms: Vec<_> = instruction.forms.iter().map(|form| (&*form.layout.encoding.name, form.opcode)).collect();
    let mut seen = foldhash::HashSet::default();
    forms.retain(|&(name, _)| seen.insert(name));
    forms.into_iter().unzip()
}

impl<'a> Entry<'a> {
    fn record(&self, places: Option<Coverage<'a>>) -> Record<'a> {
        let Self { instruction, about, .. } = *self;
        let (encodings, opcodes) = encodings(instruction);
        Record {
            name: &instruction.name,
            aliases: instruction.aliases.iter().map(|alias| &**alias).collect(),
            encodings,
            opcodes: places.is_none().then_some(opcodes),
            group: instruction.group.id(),
            subgroups: instruction.subgroups.iter().map(|subgroup| subgroup.id()).collect(),
            flags: instruction.flow.names().collect(),
            description: about.text,
            operation: about.operation,
            archs: places.map(|places| places.ids()),
        }
    }

    fn cells(&self, results: &Results, places: Option<Coverage>) -> [Line; 3] {
        let native =
            self.instruction.forms.first().map(|form| format!("{} {:#04x}", form.layout.encoding.name, form.opcode));
        let place = places.map(|places| places.to_string()).or(native).unwrap_or_default();
        let mut about = vec![Span::new(self.about.summary, Role::Plain)];
        if let Reason::Alias(alias) = self.reason {
            about.insert(0, Span::new(format!("({alias}) "), Role::Faint));
        }
        [results.highlighted(&self.instruction.name, Role::Mnemonic), vec![Span::new(place, Role::Faint)], about]
    }
}
