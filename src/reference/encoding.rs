//! An encoding's page: its diagram, its fields and its opcode map.

use std::ops::Range;
use std::sync::Arc;

use super::prose::describe_field;
use super::sheet::Sheet;
use super::spans::{encoding_link, faint, joined, mnemonic, plain};
use crate::bits::Bits;
use crate::diagram::{self, Diagram};
use crate::load::amd::names;
use crate::spec::{Encoding, Field, Instruction, Isa, Part};
use crate::styled::{Line, Span, counted};

/// An opcode field wider than this has too many holes to list.
const MAPPED_BITS: u32 = 12;

/// What an opcode, or a run of them, is used for.
#[derive(Clone, Copy, PartialEq)]
enum Owner<'a> {
    Nobody,
    /// Another encoding, whose identifying bits reach into the opcode field.
    Encoding(&'a str),
}

/// The instructions whose forms have `part` in an encoding that `is_wanted`, by opcode.
fn opcodes(isa: &Isa, part: Part, is_wanted: impl Fn(&Encoding) -> bool) -> Vec<(u32, &Instruction, &Encoding)> {
    let mut found = Vec::new();
    for instruction in &isa.instructions {
        let mut forms = instruction.forms.iter().filter(|it| it.layout.part == part && is_wanted(&it.layout.encoding));
        found.extend(forms.next().map(|form| (form.opcode, instruction, &*form.layout.encoding)));
    }
    found.sort_by_key(|&(opcode, ..)| opcode);
    found
}

/// An opcode with as many digits as its field can need.
fn hex(opcode: u64, bits: &Bits) -> String {
    format!("0x{opcode:00$x}", bits.width().div_ceil(4) as usize)
}

/// How many instructions have a form in the encoding.
pub(super) fn population(isa: &Isa, encoding: &Encoding) -> usize {
    let is_in = |it: &Encoding| std::ptr::eq(it, encoding) || it.base.as_ref() == Some(&encoding.name);
    isa.instructions.iter().filter(|it| it.forms.iter().any(|form| is_in(&form.layout.encoding))).count()
}

impl<'a> Sheet<'a> {
    pub fn encoding(&mut self, encoding: &'a Encoding, introduction: &str) {
        let literal = if encoding.literals.is_empty() { "" } else { ", and a literal if a source calls for one" };
        let instructions = counted(population(self.isa, encoding), "instruction");
        self.title(
            &encoding.name,
            vec![plain(format!("encoding · {instructions} · {}{literal}", counted(encoding.dwords, "dword")))],
        );
        self.prose(introduction);
        self.gap();
        let condition = encoding.when.constant().is_none().then(|| plain(format!(" when {}", encoding.when)));
        self.labelled("extends", encoding.base.iter().map(|base| encoding_link(base)).chain(condition).collect());
        let variants = self.isa.encodings.iter().filter(|it| it.base.as_ref() == Some(&encoding.name));
        self.labelled("variants", joined(variants.map(|it| encoding_link(&it.name)), ", "));
        self.example_of(|layout| std::ptr::eq(&*layout.encoding, encoding));

        self.quote([names::encoding(&self.target.architecture.id, encoding, 0).trim_start_matches("ENC_")]);

        self.section("Fields");
        self.diagram(&Diagram::of_encoding(encoding));
        let target = self.target;
        self.fields(&encoding.fields, |field| describe_field(target, field, encoding).into_owned());

        match &encoding.second_opcode {
            None => self.opcode_map("Opcodes", encoding, Part::Whole, &encoding.opcode),
            Some(second) => {
                self.opcode_map("X opcodes", encoding, Part::First, &encoding.opcode);
                self.opcode_map("Y opcodes", encoding, Part::Second, second);
            }
        }
    }

    /// A table of fields in the order of their diagram.
    pub fn fields(&mut self, fields: &[Field], explain: impl Fn(&Field) -> String) {
        let mut fields: Vec<_> = fields.iter().collect();
        fields.sort_by_key(|field| diagram::place(&field.bits));
        let row = |field: &Field| {
            let name = Span::new(&*field.name, diagram::role(&field.name));
            let text = explain(field).split_whitespace().collect::<Vec<_>>().join(" ");
            vec![vec![name], vec![faint(field.bits.to_string())], self.linked(&text)]
        };
        self.table(fields.into_iter().map(row).collect());
    }

    /// A variant lists the instructions that have it. Any other encoding accounts for every opcode.
    fn opcode_map(&mut self, title: &str, encoding: &Encoding, part: Part, bits: &Bits) {
        let is_complete = encoding.base.is_none() && bits.width() <= MAPPED_BITS;
        let is_listed =
            |it: &Encoding| if is_complete { it.identity == encoding.identity } else { it.name == encoding.name };
        let mut items = Vec::new();
        let mut next = 0;
        for (opcode, instruction, own) in opcodes(self.isa, part, is_listed) {
            if is_complete {
                items.extend(self.holes(encoding, bits, next..opcode.into()));
            }
            let other = (own.family() != encoding.family()).then(|| faint(format!(" ({})", own.family())));
            items.push(
                [faint(hex(opcode.into(), bits) + " "), mnemonic(instruction)].into_iter().chain(other).collect(),
            );
            next = u64::from(opcode) + 1;
        }
        if is_complete {
            items.extend(self.holes(encoding, bits, next..bits.max() + 1));
        }
        self.section(title);
        self.columns(items);
    }

    /// What becomes of opcodes that no instruction has.
    fn holes(&self, encoding: &Encoding, bits: &Bits, opcodes: Range<u64>) -> Vec<Line> {
        let owner = |opcode| {
            let pattern = bits.place(opcode).and_then(|placed| placed.and(encoding.identity)).unwrap_or_default();
            let claims = |it: &&Arc<Encoding>| {
                !(it.identity.mask & bits.mask()).is_zero()
                    && !(it.identity.mask & !encoding.identity.mask).is_zero()
                    && (it.identity.mask & encoding.identity.mask) == encoding.identity.mask
                    && it.identity.and(pattern).is_some()
            };
            self.isa.encodings.iter().find(claims).map_or(Owner::Nobody, |it| Owner::Encoding(it.family()))
        };
        let owners: Vec<_> = opcodes.take(1 << MAPPED_BITS).map(|opcode| (opcode, owner(opcode))).collect();
        let item = |run: &[(u64, Owner)]| {
            let (first, owner) = run[0];
            let last = run[1..].last().map(|(last, _)| format!("to {}: ", hex(*last, bits))).unwrap_or_default();
            let opcodes = faint(format!("{} {last}", hex(first, bits)));
            match owner {
                Owner::Nobody => vec![opcodes, faint("unassigned")],
                Owner::Encoding(name) => vec![opcodes, faint("see "), encoding_link(name)],
            }
        };
        owners.chunk_by(|one, next| one.1 == next.1).map(item).collect()
    }
}
