//! The `<Encoding>` elements, gathered while the instructions are written.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::writer::Xml;
use crate::bits::{Bits, Words};
use crate::catalog::Target;
use crate::load::amd::names;
use crate::reference::introduction;
use crate::spec::{Encoding, Expr, Field, Form, Input, Operator};
use crate::styled::Topic;

/// What schema 1.0.0 calls the field that holds a literal, by its length in dwords.
pub(super) const LITERAL_FIELDS: [&str; 2] = ["SIMM32", "LITERAL64"];

/// One of AMD's encodings: one of the model's, or that with a literal after it.
pub(super) struct Entry {
    pub name: String,
    model: Arc<Encoding>,
    literal: usize,
    identifiers: BTreeSet<[u32; 5]>,
    conditions: Vec<(String, Expr)>,
}

pub(super) struct Encodings<'a> {
    pub target: Target<'a>,
    pub entries: Vec<Entry>,
    /// The low bits that operands add to fields, by the names of the encoding and the field.
    pub paddings: BTreeMap<(String, String), u32>,
}

impl Encodings<'_> {
    /// The encoding that `form` has with a literal of so many dwords, which now lists its opcode.
    pub fn entry(&mut self, form: &Form, literal: usize) -> &mut Entry {
        let model = &form.layout.encoding;
        let known = self.entries.iter().position(|it| Arc::ptr_eq(&it.model, model) && it.literal == literal);
        let index = known.unwrap_or_else(|| {
            let (name, identifiers, conditions) =
                (names::encoding(&self.target.architecture.id, model, literal), BTreeSet::new(), Vec::new());
            self.entries.push(Entry { name, model: model.clone(), literal, identifiers, conditions });
            self.entries.len() - 1
        });
        let opcode = form.layout.opcode_bits().place(form.opcode.into()).unwrap_or_default();
        self.entries[index].identifiers.insert(opcode.apply(model.identity.value).0);
        &mut self.entries[index]
    }

    pub fn write(mut self, xml: &mut Xml) {
        // A reader takes the first encoding that matches, so the plain and the more specific come first.
        self.entries.sort_by_key(|Entry { model, literal, .. }| {
            (model.base.is_some() || *literal > 0, std::cmp::Reverse(model.identity.mask.ones().count()))
        });
        xml.list("Encodings", self.entries.iter().enumerate(), |xml, (order, entry)| {
            xml.element(&format!(r#"Encoding Order="{order}""#), |xml| self.write_one(entry, xml));
        });
    }

    fn write_one(&self, Entry { name, model, literal, identifiers, conditions }: &Entry, xml: &mut Xml) {
        let (target, dwords) = (self.target, model.dwords + literal);
        let binary =
            |words: Words| words.0[..dwords].iter().rev().map(|word| format!("{word:032b}")).collect::<String>();
        xml.leaf("EncodingName", name);
        xml.leaf("BitCount", dwords * 32);
        xml.leaf(r#"EncodingIdentifierMask Radix="2""#, binary(model.identity.mask | model.opcode.mask()));
        xml.list("EncodingIdentifiers", identifiers, |xml, &it| {
            xml.leaf(r#"EncodingIdentifier Radix="2""#, binary(Words(it)))
        });
        xml.list("EncodingConditions", conditions, |xml, (name, expr)| {
            xml.element("EncodingCondition", |xml| {
                xml.leaf("ConditionName", name);
                xml.element("CondtionExpression", |xml| self.expression(model, expr, xml));
            });
        });
        xml.leaf("Description", introduction(target, &Topic::Encoding(model.name.to_string())));

        let padding = |field: &Field| self.paddings.get(&(model.name.to_string(), field.name.to_string())).copied();
        let own = model
            .fields
            .iter()
            .map(|it| (names::field(&target.architecture.id, &it.name), "", it.bits, padding(it).unwrap_or(0)));
        let constant = Bits::range(model.dwords as u32 * 32, *literal as u32 * 32);
        let mut fields: Vec<_> = own.chain(constant.map(|bits| (LITERAL_FIELDS[literal - 1], "", bits, 0))).collect();
        // AMD's decoder takes the first field whose name contains the one that it wants.
        fields.sort_by_key(|&(name, ..)| name);
        xml.microcode(fields);
    }

    fn expression(&self, encoding: &Encoding, expr: &Expr, xml: &mut Xml) {
        let mut call = |symbol: &str, operands: &[Expr]| {
            operator(xml, symbol, |xml| operands.iter().for_each(|operand| self.expression(encoding, operand, xml)));
        };
        match expr {
            Expr::Number(value) => number(xml, *value),
            Expr::Input(Input::Wave) => number(xml, self.target.wave(None).lanes().into()),
            Expr::Input(Input::Field(part)) => self.reference(encoding, &part.bits, xml),
            Expr::Not(inner) => call("==", &[Expr::clone(inner), Expr::FALSE]),
            Expr::Ones(inner) => call(".ones", std::slice::from_ref(inner)),
            Expr::Binary(Operator::And, sides) => call("&&", &**sides),
            Expr::Binary(Operator::Or, sides) => call("||", &**sides),
            Expr::Binary(operator, sides) => call(operator.spelling().0, &**sides),
            Expr::If(parts) => call("?:", &**parts),
        }
    }

    /// `INST.family.FIELD`, or the slice of it that `bits` are.
    fn reference(&self, encoding: &Encoding, bits: &Bits, xml: &mut Xml) {
        let Some((field, low)) = encoding.fields.iter().find_map(|it| Some((it, offset_in(&it.bits, bits)?))) else {
            return number(xml, 0);
        };
        let label = |xml: &mut Xml, name: &str| xml.element(r#"Expression Type="Id""#, |xml| xml.leaf("Label", name));
        let whole = |xml: &mut Xml| {
            operator(xml, ".fieldderef", |xml| {
                operator(xml, ".fieldderef", |xml| {
                    ["INST", encoding.family()].iter().for_each(|name| label(xml, name))
                });
                label(xml, names::field(&self.target.architecture.id, &field.name));
            });
        };
        if field.bits == *bits {
            return whole(xml);
        }
        operator(xml, ".arrayslice", |xml| {
            whole(xml);
            [low + bits.width() - 1, low].into_iter().for_each(|bit| number(xml, bit.into()));
        });
    }
}

impl Entry {
    /// Declares a condition, and gives its name: `wanted`, with a number if another has that.
    pub fn condition(&mut self, wanted: &str, expr: Expr) -> String {
        let namesakes = || self.conditions.iter().filter(|(name, _)| name.split('.').next() == Some(wanted));
        if let Some((name, _)) = namesakes().find(|(_, known)| *known == expr) {
            return name.clone();
        }
        let name = match namesakes().count() {
            0 => wanted.to_owned(),
            count => format!("{wanted}.{count}"),
        };
        self.conditions.push((name.clone(), expr));
        name
    }
}

/// Where `part` starts in the value of `whole`, if it is a slice of it.
pub(super) fn offset_in(whole: &Bits, part: &Bits) -> Option<u32> {
    (0..whole.width()).find(|&low| whole.slice(low, part.width()) == Some(*part))
}

fn operator(xml: &mut Xml, symbol: &str, operands: impl FnOnce(&mut Xml)) {
    xml.element(r#"Expression Type="Operator""#, |xml| {
        xml.leaf("Operator", symbol);
        xml.element("Subexpressions", operands);
    });
}

fn number(xml: &mut Xml, value: u64) {
    xml.element(r#"Expression Type="Literal""#, |xml| {
        xml.leaf("Value", value);
        xml.element(r#"ValueType Name="Base""#, |xml| {
            xml.leaf("BaseType", "I");
            xml.leaf("Size", 32);
        });
    });
}
