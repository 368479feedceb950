//! What the tree holds: every architecture, and under the chosen one its instructions and reference topics.

use crate::catalog::{Catalog, Target};
use crate::reference;
use crate::spec::{Group, Instruction};
use crate::styled::Topic;

/// What instructions are listed under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grouping {
    #[default]
    Encoding,
    Group,
}

/// One row of the tree. Its children are the deeper nodes that follow it.
#[derive(Debug)]
pub struct Node {
    pub depth: usize,
    pub target: Target<'static>,
    pub content: Content,
    /// Whether its children show; `None` for a leaf.
    pub is_open: Option<bool>,
    /// How many things are under it, or else its opcode.
    pub number: Option<usize>,
}

#[derive(Debug)]
pub enum Content {
    Page(Topic),
    /// The reference topics of one sort.
    Shelf(&'static str),
}

impl Node {
    pub fn topic(&self) -> Option<&Topic> {
        if let Content::Page(topic) = &self.content { Some(topic) } else { None }
    }
}

/// The nodes, each before its children. Only `chosen` is loaded.
pub fn outline(catalog: &'static Catalog, chosen: Target<'static>, grouping: Grouping) -> Vec<Node> {
    let mut nodes = Vec::new();
    for architecture in catalog.architectures() {
        let is_chosen = std::ptr::eq(architecture, chosen.architecture);
        let target = if is_chosen { chosen } else { architecture.target() };
        let content = Content::Page(Topic::Architecture);
        nodes.push(Node { depth: 0, target, content, is_open: Some(is_chosen), number: None });
        for (content, leaves) in if is_chosen { folders(chosen, grouping) } else { Vec::new() } {
            nodes.push(Node { depth: 1, target, content, is_open: Some(false), number: Some(leaves.len()) });
            let leaf =
                |(topic, number)| Node { depth: 2, target, content: Content::Page(topic), is_open: None, number };
            nodes.extend(leaves.into_iter().map(leaf));
        }
    }
    nodes
}

/// Pages, each with its opcode if it has one.
type Leaves = Vec<(Topic, Option<usize>)>;

fn folders(target: Target, grouping: Grouping) -> Vec<(Content, Leaves)> {
    let isa = target.isa();
    let folder = |topic: Topic, opcode: &dyn Fn(&Instruction) -> Option<Option<usize>>| {
        let mut members: Vec<_> = isa.instructions.iter().filter_map(|it| Some((opcode(it)?, &*it.name))).collect();
        members.sort_unstable();
        let leaves = members.into_iter().map(|(opcode, name)| (Topic::Instruction(name.to_owned()), opcode));
        (Content::Page(topic), leaves.collect::<Leaves>())
    };
    let by_encoding = |family: &str| {
        folder(Topic::Encoding(family.to_owned()), &|instruction| {
            let form = instruction.forms.iter().find(|form| form.layout.encoding.family() == family)?;
            Some(Some(form.opcode as usize))
        })
    };
    let by_group = |&group: &Group| folder(Topic::Group(group), &|it| (it.group == group).then_some(None));
    let mut folders: Vec<_> = match grouping {
        Grouping::Encoding => {
            isa.encodings.iter().filter(|it| it.base.is_none()).map(|it| by_encoding(&it.name)).collect()
        }
        Grouping::Group => Group::ALL.iter().map(by_group).collect(),
    };
    folders.retain(|(_, leaves)| !leaves.is_empty());

    let topics = reference::topics(target);
    let shelves = topics.chunk_by(|a, b| a.sort() == b.sort()).filter(|shelf| shelf[0] != Topic::Architecture);
    folders.extend(
        shelves
            .map(|shelf| (Content::Shelf(shelf[0].sort()), shelf.iter().map(|topic| (topic.clone(), None)).collect())),
    );
    folders
}
