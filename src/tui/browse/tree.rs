//! The tree of architectures, encodings or groups, and instructions.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::outline::{Content, Grouping, Node, outline};
use super::reader::Subject;
use crate::styled::{Line, Role, Span, Topic};
use crate::tui::Context;
use crate::tui::widgets::{List, spread};

pub struct Tree {
    pub grouping: Grouping,
    pub list: List,
    nodes: Vec<Node>,
    /// The nodes that no closed one hides.
    rows: Vec<usize>,
}

impl Tree {
    /// The tree with the chosen architecture open and selected.
    pub fn new(context: &Context, grouping: Grouping) -> Self {
        let nodes = outline(context.catalog, context.target, grouping);
        let chosen = nodes.iter().position(|node| node.is_open == Some(true)).unwrap_or(0);
        let mut tree = Self { grouping, list: List::default(), nodes, rows: Vec::new() };
        tree.select(chosen);
        tree
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    fn index(&self) -> usize {
        self.rows[self.list.selected]
    }

    pub fn selected(&self) -> &Node {
        &self.nodes[self.index()]
    }

    /// What the page shows for the selected row.
    pub fn subject(&self) -> Subject {
        match &self.selected().content {
            Content::Page(topic) => Subject::Topic(topic.clone()),
            Content::Shelf(sort) => Subject::Shelf(sort),
        }
    }

    /// The grouping, and the folder of the selected row, which may have scrolled out of view.
    pub fn title(&self) -> String {
        let by = if self.grouping == Grouping::Group { "by group" } else { "by encoding" };
        match self.parent(self.index()).and_then(|parent| self.nodes[parent].topic()).map(Topic::name) {
            None | Some("") => by.to_owned(),
            Some(folder) => format!("{by} › {folder}"),
        }
    }

    fn parent(&self, index: usize) -> Option<usize> {
        self.nodes[..index].iter().rposition(|node| node.depth < self.nodes[index].depth)
    }

    /// Selects a node, and opens those above it.
    fn select(&mut self, index: usize) {
        let mut above = index;
        while let Some(parent) = self.parent(above) {
            self.nodes[parent].is_open = Some(true);
            above = parent;
        }
        let mut hidden_below = usize::MAX;
        let is_shown = |&index: &usize| {
            let Node { depth, is_open, .. } = self.nodes[index];
            let is_shown = depth <= hidden_below;
            if is_shown {
                hidden_below = if is_open == Some(false) { depth } else { usize::MAX };
            }
            is_shown
        };
        self.rows = (0..self.nodes.len()).filter(is_shown).collect();
        self.list.selected = self.rows.partition_point(|&row| row < index);
    }

    /// Selects the row of `topic`. An instruction in several encodings is found under its own.
    pub fn reveal(&mut self, topic: &Topic, context: &Context) {
        let is_it = |node: &Node| node.target == context.target && node.topic() == Some(topic);
        if is_it(self.selected()) {
            return;
        }
        let form = context.target.isa().instruction(topic.name()).and_then(|it| it.forms.first());
        let native = form.map(|form| form.layout.encoding.family());
        let folder = |index| self.parent(index).and_then(|parent| self.nodes[parent].topic()).map(Topic::name);
        let places = (0..self.nodes.len()).filter(|&index| is_it(&self.nodes[index]));
        if let Some(index) = places.min_by_key(|&index| folder(index) != native) {
            self.select(index);
        }
    }

    /// Opens or closes the selected row, unless it is a leaf.
    pub fn set_open(&mut self, open: bool) {
        let index = self.index();
        self.nodes[index].is_open = self.nodes[index].is_open.and(Some(open));
        self.select(index);
    }

    /// Closes the selected row, or goes to the one that it is under.
    pub fn retreat(&mut self) {
        match self.parent(self.index()) {
            Some(parent) if self.selected().is_open != Some(true) => self.select(parent),
            _ => self.set_open(false),
        }
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer, focused: bool, context: &Context) {
        let width = usize::from(area.width).saturating_sub(2);
        self.list.draw(area, buffer, self.rows.len(), focused, |row| line(&self.nodes[self.rows[row]], width, context));
    }
}

fn line(node: &Node, width: usize, context: &Context) -> Line {
    let arrow = match node.is_open {
        Some(true) => "▾ ",
        Some(false) => "▸ ",
        None => " ",
    };
    let (mut number, is_chosen) = (node.number, node.target == context.target);
    let label = match &node.content {
        Content::Page(Topic::Architecture) => {
            number = node.target.is_loaded().then(|| node.target.isa().instructions.len());
            Span::new(&*node.target.architecture.name, if is_chosen { Role::Heading } else { Role::Plain })
        }
        Content::Page(topic) => Span::new(topic.name(), Role::Plain),
        Content::Shelf(sort) => Span::new(format!("{sort}s"), Role::Code),
    };
    let number =
        number.map(|number| if node.is_open.is_some() { number.to_string() } else { format!("{number:#04x}") });
    let indent = Span::new(format!("{:1$}{arrow}", "", node.depth * 2), Role::Faint);
    spread(vec![indent, label], Span::new(number.unwrap_or_default(), Role::Faint), width)
}
