//! What there are pages for, and which instructions use each thing.

use std::sync::Arc;

use foldhash::HashSet;

use super::sheet::Sheet;
use super::spans::{encoding_link, faint, joined, mnemonic};
use crate::catalog::Target;
use crate::lineage::bare_name;
use crate::lists::grouped;
use crate::spec::{Group, Instruction, Isa, Layout, Modifier, Notation, OperandKind, Row};
use crate::styled::Topic;

/// More instructions than this would bury a page, so only a few of each encoding are named.
const LISTED_USERS: usize = 80;
const SAMPLE_USERS: usize = 3;

/// Every page of `target` but those of its instructions, with the pages of one sort together.
pub fn topics(target: Target) -> Vec<Topic> {
    let isa = target.isa();
    let layouts = layouts(isa);
    let groups = Group::ALL.iter().filter(|&&group| isa.instructions.iter().any(|it| it.group == group));
    let modifiers = layouts.iter().flat_map(|layout| &layout.modifiers).map(|modifier| &*modifier.name);
    let immediates = layouts.iter().flat_map(|layout| layout.notations()).filter_map(|(notation, _)| notation.name());

    let mut topics = vec![Topic::Architecture];
    topics.extend(groups.copied().map(Topic::Group));
    topics.extend(isa.encodings.iter().map(|encoding| Topic::Encoding(encoding.name.to_string())));
    topics.extend(sorted(isa.kinds.iter().map(|kind| &*kind.name)).map(Topic::Kind));
    topics.extend(sorted(isa.formats.iter().map(|format| &*format.element)).map(Topic::Format));
    topics.extend(sorted(modifiers).map(Topic::Modifier));
    topics.extend(sorted(immediates).map(Topic::Immediate));
    topics
}

/// The pages of `target` that `name` may mean, in any letter case: the instruction, with any suffix or by an alias,
/// and else whatever has that name. `offset:16` finds `offset`, and a value such as `row_shl` its modifier.
pub fn find(target: Target, name: &str) -> Vec<Topic> {
    let isa = target.isa();
    if let Some(instruction) = isa.instruction(&bare_name(name)) {
        return vec![Topic::Instruction(instruction.name.to_string())];
    }
    let name = name.split([':', '(']).next().unwrap_or_default().trim();
    let is = |other: &str| other.eq_ignore_ascii_case(name);
    let is_named = |topic: &Topic| match topic {
        Topic::Architecture => false,
        Topic::Group(group) => is(group.id()) || is(group.title()),
        Topic::Format(element) => is(element) || isa.formats.iter().any(|it| it.element == *element && is(&it.name)),
        _ => is(topic.name()),
    };
    let mut found: Vec<_> = topics(target).into_iter().filter(is_named).collect();
    if found.is_empty() && !name.is_empty() {
        let variant = isa.encodings.iter().find(|encoding| encoding.extension().is_some_and(is));
        let spells = |modifier: &&Arc<Modifier>| {
            let Some(Notation::Table(table)) = &modifier.notation else { return false };
            let is_row = |row: &Row| table.spelling(row).split(':').next().is_some_and(is);
            name.starts_with(|first: char| first.is_alphabetic()) && table.rows.iter().any(is_row)
        };
        let modifier = layouts(isa).into_iter().flat_map(|layout| &layout.modifiers).find(spells);
        let has_register = |kind: &&Arc<OperandKind>| kind.ranges().iter().any(|range| is(&range.summary()));
        let kind = isa.kinds.iter().filter(has_register).max_by_key(|kind| kind.ranges().len());
        found.extend(variant.map(|it| Topic::Encoding(it.name.to_string())));
        found.extend(modifier.map(|it| Topic::Modifier(it.name.to_string())));
        found.extend(kind.map(|it| Topic::Kind(it.name.to_string())));
    }
    found
}

fn sorted<'a>(names: impl Iterator<Item = &'a str>) -> impl Iterator<Item = String> {
    let mut names: Vec<_> = names.collect::<HashSet<_>>().into_iter().map(str::to_owned).collect();
    names.sort_unstable();
    names.into_iter()
}

/// Each layout once.
pub(super) fn layouts(isa: &Isa) -> Vec<&Layout> {
    let mut seen = HashSet::default();
    let forms = isa.instructions.iter().flat_map(|instruction| &instruction.forms);
    forms.filter(|form| seen.insert(Arc::as_ptr(&form.layout))).map(|form| &**form.layout).collect()
}

impl Sheet<'_> {
    /// A section on the instructions with a form that `is_wanted`: their names, or if they are many, where they are.
    pub fn users(&mut self, is_wanted: impl Fn(&Layout) -> bool) {
        let wanted: HashSet<_> =
            layouts(self.isa).into_iter().filter(|it| is_wanted(it)).map(std::ptr::from_ref).collect();
        let users = self.isa.instructions.iter().filter_map(|it| {
            let form = it.forms.iter().find(|form| wanted.contains(&std::ptr::from_ref::<Layout>(&form.layout)))?;
            Some((&*form.layout.encoding.name, it))
        });
        let users: Vec<_> = users.collect();
        if users.len() <= LISTED_USERS {
            return self.instructions("Used by", users.into_iter().map(|(_, instruction)| instruction).collect());
        }
        let row = |(encoding, users): (&str, Vec<&Instruction>)| {
            let first = joined(users.iter().take(SAMPLE_USERS).map(|it| mnemonic(it)), ", ");
            let rest = users.len().checked_sub(SAMPLE_USERS).filter(|&rest| rest > 0);
            vec![
                vec![encoding_link(encoding)],
                first.into_iter().chain(rest.map(|rest| faint(format!(" and {rest} more")))).collect(),
            ]
        };
        self.section("Used by");
        self.table(grouped(users).into_iter().map(row).collect());
    }
}
