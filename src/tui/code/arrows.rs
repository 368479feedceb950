//! The arrows from branches to their targets, in a gutter beside the listing.

use std::collections::BTreeMap;

use crate::styled::{Line, Role, Span};

/// Arrows nested deeper than this are only hinted at.
const LANES: usize = 6;

/// All the branches to one line. They share a shaft.
struct Arrow {
    target: usize,
    /// The lines of the target and the branches, in order.
    ends: Vec<usize>,
}

/// A function's arrows, laid out once so that they keep their places as it scrolls.
#[derive(Default)]
pub struct Arrows {
    /// The innermost first. In each, the arrows by their top line; they do not overlap.
    lanes: Vec<BTreeMap<usize, Arrow>>,
    /// The ends of the arrows that found no lane, each with its target.
    hints: BTreeMap<usize, usize>,
}

impl Arrow {
    fn bottom(&self) -> usize {
        self.ends[self.ends.len() - 1]
    }
}

impl Arrows {
    /// Lays out branches, given as the lines that they lead to and from.
    pub fn new(mut branches: Vec<(usize, usize)>) -> Self {
        branches.sort_unstable();
        let arrow = |branches: &[(usize, usize)]| {
            let target = branches[0].0;
            let mut ends: Vec<_> = branches.iter().map(|&(_, source)| source).chain([target]).collect();
            ends.sort_unstable();
            Arrow { target, ends }
        };
        let mut all: Vec<_> = branches.chunk_by(|a, b| a.0 == b.0).map(arrow).collect();
        all.sort_by_key(|arrow| arrow.bottom() - arrow.ends[0]);

        let mut arrows = Self::default();
        for arrow in all {
            let is_free = |lane: &BTreeMap<usize, Arrow>| {
                lane.range(..=arrow.bottom()).next_back().is_none_or(|(_, above)| above.bottom() < arrow.ends[0])
            };
            match arrows.lanes.iter().position(is_free) {
                Some(lane) => _ = arrows.lanes[lane].insert(arrow.ends[0], arrow),
                None if arrows.lanes.len() < LANES => arrows.lanes.push([(arrow.ends[0], arrow)].into()),
                None => arrows.hints.extend(arrow.ends.iter().map(|&end| (end, arrow.target))),
            }
        }
        arrows
    }

    /// The gutter beside `line`. The arrow to line `lit` is heavy.
    pub fn gutter(&self, line: usize, lit: Option<usize>) -> Line {
        let cell = |symbols: [&str; 2], is_lit| {
            Span::new(symbols[usize::from(is_lit)], if is_lit { Role::Notice } else { Role::Faint })
        };
        // Whether a stroke runs from an outer lane to the text, and whether it is lit; the same for its head.
        let (mut stroke, mut head) = (None, None);
        let mut cells = Line::new();
        for lane in self.lanes.iter().rev() {
            let arrow = lane.range(..=line).next_back().map(|(_, arrow)| arrow).filter(|it| line <= it.bottom());
            let is_lit = arrow.is_some_and(|arrow| Some(arrow.target) == lit);
            cells.push(match (arrow, stroke) {
                (Some(arrow), _) if arrow.ends.binary_search(&line).is_ok() => {
                    stroke = stroke.max(Some(is_lit));
                    head = head.or((arrow.target == line).then_some(is_lit));
                    match (line == arrow.ends[0], line == arrow.bottom()) {
                        (true, true) => cell(["↺", "↺"], is_lit),
                        (true, false) => cell(["╭", "┏"], is_lit),
                        (false, true) => cell(["╰", "┗"], is_lit),
                        (false, false) => cell(["├", "┣"], is_lit),
                    }
                }
                (Some(_), None) => cell(["│", "┃"], is_lit),
                (Some(_), Some(_)) if is_lit => cell(["│", "┃"], true),
                (_, Some(is_lit)) => cell(["─", "━"], is_lit),
                (None, None) => cell([" ", " "], false),
            });
        }
        cells.extend((!self.lanes.is_empty()).then(|| match (head, self.hints.get(&line), stroke) {
            (Some(is_lit), ..) => cell(["▸", "▶"], is_lit),
            (_, Some(&target), _) if target == line => cell(["▸", "▶"], Some(target) == lit),
            (_, Some(&target), _) => cell(if target < line { ["↑", "⇑"] } else { ["↓", "⇓"] }, Some(target) == lit),
            (.., Some(is_lit)) => cell(["─", "━"], is_lit),
            _ => cell([" ", " "], false),
        }));
        cells
    }
}
