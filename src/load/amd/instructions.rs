//! `<Instruction>`: names, flags, groups, and the forms.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use foldhash::HashMap;

use super::layouts::{Listed, layout};
use super::{Definitions, Error, MAX_PARTS, Node, Result};
use crate::spec::{Flow, Form, Group, Implicit, Instruction, LazyLayout, Part, Subgroup};

/// The encoding, condition and operands of an `<InstructionEncoding>`, as in the file. Thousands have the same.
type Signature<'d> = [&'d str; 3];

/// What the forms with some signatures come to, or why they cannot be used.
type Built = Result<(Arc<LazyLayout>, Arc<[Implicit]>)>;

struct Reader<'d> {
    definitions: &'d Definitions,
    listed: HashMap<Signature<'d>, Option<Arc<Listed<'d>>>>,
    built: HashMap<Vec<*const Listed<'d>>, Built>,
    skipped: &'d mut Vec<Error>,
}

pub(super) fn read(list: Node, definitions: &Definitions, skipped: &mut Vec<Error>) -> Result<Vec<Instruction>> {
    let mut reader = Reader { definitions, listed: HashMap::default(), built: HashMap::default(), skipped };
    let nodes = list.children().filter(|node| node.is("Instruction"));
    nodes.filter_map(|node| reader.instruction(node).transpose()).collect()
}

fn flow(instruction: Node) -> Flow {
    let flags = instruction.child("InstructionFlags");
    let has = |flag| flags.and_then(|it| it.child(flag)).is_some_and(|it| it.text().eq_ignore_ascii_case("true"));
    Flow {
        branch: has("IsBranch") || has("IsConditionalBranch") || has("IsIndirectBranch"),
        conditional: has("IsConditionalBranch"),
        indirect: has("IsIndirectBranch"),
        terminator: has("IsProgramTerminator"),
        immediate: has("IsImmediatelyExecuted"),
    }
}

/// Bare `<Subgroup>` elements, or from schema 1.1.1 a list of them.
fn subgroups(group: Node) -> impl Iterator<Item = Subgroup> {
    let nodes =
        group.children().filter(|node| node.is("Subgroup")).chain(group.members("FunctionalSubgroups", "Subgroup"));
    nodes.filter_map(|node| Subgroup::named(&node.text()))
}

impl<'d> Reader<'d> {
    /// Reads an instruction, unless it has to be skipped.
    fn instruction(&mut self, node: Node<'d>) -> Result<Option<Instruction>> {
        let name = match node.required("InstructionName").and_then(Node::name) {
            Ok(name) => name,
            Err(error) => return Ok(self.skip(error, "an instruction")),
        };
        let (mut forms, mut implicit) = (Vec::new(), None);
        for (opcode, group) in self.groups(node, &name)? {
            let key = group.iter().map(Arc::as_ptr).collect();
            match self.built.entry(key).or_insert_with(|| layout(&group, self.definitions)).clone() {
                Ok((layout, uses)) if layout.opcode_bits().place(opcode.into()).is_some() => {
                    implicit.get_or_insert(uses);
                    forms.push(Form { opcode, layout });
                }
                // The files list as X even those operations that only Y has opcodes for.
                Ok((layout, _)) if layout.part == Part::First => {}
                Ok((layout, _)) => {
                    let error = node.error(format_args!("opcode {opcode} does not fit {}", layout.encoding.name));
                    self.skip::<()>(error, format_args!("a form of {name}"));
                }
                Err(error) => _ = self.skip::<()>(error, format_args!("a form of {name}")),
            }
        }
        let Some(implicit) = implicit else { return Ok(self.skip(node.error("it has no usable form"), &name)) };
        let aliases = node.members("AliasedInstructionNames", "InstructionName").filter_map(|alias| alias.name().ok());
        let group = node.child("FunctionalGroup");
        Ok(Some(Instruction {
            name: name.to_ascii_lowercase().into(),
            aliases: aliases.map(|alias| alias.to_ascii_lowercase().into()).collect(),
            group: group.and_then(|group| Group::named(&group.label("Name"))).unwrap_or(Group::Unassigned),
            subgroups: group.into_iter().flat_map(subgroups).collect(),
            flow: flow(node),
            implicit,
            forms,
            description: node.description().into(),
        }))
    }

    /// An instruction's `<InstructionEncoding>` elements, with those together that differ only in their literals.
    fn groups(&mut self, instruction: Node<'d>, name: &str) -> Result<Vec<(u32, Vec<Arc<Listed<'d>>>)>> {
        let mut groups: Vec<(u32, Vec<Arc<Listed>>)> = Vec::new();
        for node in instruction.few_members("InstructionEncodings", "InstructionEncoding", MAX_PARTS)? {
            let signature =
                ["EncodingName", "EncodingCondition", "Operands"].map(|tag| node.child(tag).map_or("", Node::raw));
            let listed = match self.listed.entry(signature) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(Listed::read(node, self.definitions)?.map(Arc::new)),
            };
            let Some(listed) = listed.clone() else { continue };
            let opcode = node.required("Opcode").and_then(Node::number);
            let opcode = match listed.when.as_ref().map_err(Clone::clone).and(opcode) {
                Ok(opcode) => opcode,
                Err(error) => {
                    self.skip::<()>(error, format_args!("a form of {name}"));
                    continue;
                }
            };
            match groups.iter_mut().rfind(|(known, group)| *known == opcode && listed.belongs_with(group)) {
                Some((_, group)) => group.push(listed),
                None => groups.push((opcode, vec![listed])),
            }
        }
        Ok(groups)
    }

    fn skip<T>(&mut self, error: Error, entry: impl std::fmt::Display) -> Option<T> {
        self.skipped.push(error.skipping(entry));
        None
    }
}
