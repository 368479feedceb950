//! The pages for what operands hold: operand kinds and data formats.

use super::operands::field_names;
use super::sheet::Sheet;
use super::spans::{encoding_link, faint, plain};
use super::topics::layouts;
use crate::bits::Bits;
use crate::diagram::Diagram;
use crate::lists::{distinct, grouped};
use crate::spec::{CodeRange, DataFormat, Encoding, Layout, Meaning, OperandKind};
use crate::styled::{Line, Role, Span, counted};

impl Sheet<'_> {
    pub fn kind(&mut self, kind: &OperandKind, text: &str) {
        self.title(&kind.name, vec![plain(format!("operand kind · {}", kind.summary()))]);
        self.prose(text);

        self.section("Codes");
        let mut ranges: Vec<_> = kind.ranges().iter().collect();
        ranges.sort_by_key(|range| range.codes.start());
        self.table(ranges.into_iter().map(|range| code_row(range)).collect());

        self.section("Used by");
        let uses = layouts(self.isa).into_iter().flat_map(|layout| {
            let operands = layout.operands.iter().filter(|it| it.kind().is_some_and(|it| it.name == kind.name));
            operands.map(move |operand| (&*layout.encoding, operand.bits()))
        });
        let uses = grouped(uses.map(|(encoding, bits)| (encoding.family(), (encoding, bits))));
        let row = |(family, mut uses): (&str, Vec<(&Encoding, &Bits)>)| {
            uses.dedup_by_key(|(_, bits)| *bits);
            let fields = distinct(uses.into_iter().flat_map(|(encoding, bits)| field_names(encoding, bits.home())));
            let about = if fields.is_empty() { faint("implied by the opcode") } else { plain(fields.join(" ")) };
            vec![vec![encoding_link(family)], vec![about]]
        };
        self.table(uses.into_iter().map(row).collect());
    }

    /// The page of one element's format.
    pub fn format(&mut self, format: &DataFormat, text: &str) {
        let bits = if format.element_bits == 0 {
            "a bit for each lane".to_owned()
        } else {
            counted(format.element_bits as usize, "bit")
        };
        self.title(&format.element, vec![plain(format!("data format · {bits}"))]);
        self.prose(text);

        if !format.fields.is_empty() {
            self.section("Layout");
            self.diagram(&Diagram::of_format(format));
            self.fields(&format.fields, |field| match &*field.description {
                "" => counted(field.bits.width() as usize, "bit"),
                text => text.to_owned(),
            });
        }

        self.section("Vectors");
        let mut vectors: Vec<_> =
            self.isa.formats.iter().filter(|it| it.element == format.element && it.count > 1).collect();
        vectors.sort_by_key(|it| it.count);
        let row = |it: &DataFormat| {
            let size = format!("{} elements in {}", it.count, counted(it.dwords() as usize, "dword"));
            vec![vec![Span::new(&*it.name, Role::Code)], vec![plain(size)]]
        };
        self.table(vectors.into_iter().map(|it| row(it)).collect());

        let has_it = |layout: &Layout| layout.operands.iter().any(|it| it.format.element == format.element);
        self.users(has_it);
    }
}

fn code_row(range: &CodeRange) -> Vec<Line> {
    let ends = distinct([*range.codes.start(), *range.codes.end()]);
    let codes = |write: fn(&usize) -> String| ends.iter().map(write).collect::<Vec<_>>().join("-");
    let (role, about) = match &range.meaning {
        Meaning::File { alignment: 0 | 1, .. } => (Role::Register, String::new()),
        Meaning::File { alignment, .. } => (Role::Register, format!("ranges align to their length, up to {alignment}")),
        Meaning::Pair(name) => (Role::Register, format!("or its halves, {name}_lo and {name}_hi")),
        Meaning::Named { .. } => (Role::Register, String::new()),
        Meaning::Integers { .. } => (Role::Constant, "inline integers".to_owned()),
        Meaning::Float(it) => (Role::Constant, format!("{:#010x} as f32, {:#06x} as f16", it.single, it.half)),
        Meaning::Literal(_) => (Role::Constant, "follows the instruction".to_owned()),
    };
    let alias = range.alias.as_ref().map(|alias| format!("also written {alias}"));
    let about: Vec<_> = [Some(about), alias].into_iter().flatten().filter(|it| !it.is_empty()).collect();
    vec![
        vec![plain(codes(usize::to_string))],
        vec![faint(codes(|code| format!("{code:#04x}")))],
        vec![Span::new(range.summary(), role)],
        Vec::from_iter((!about.is_empty()).then(|| plain(about.join("; ")))),
    ]
}
