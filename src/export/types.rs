//! The `<OperandType>` and `<DataFormat>` elements, gathered while the instructions are written.

use std::collections::BTreeMap;

use super::writer::Xml;
use crate::bits::Bits;
use crate::catalog::Target;
use crate::load::amd::names;
use crate::load::amd::{LABEL, LANE_MASK, LITERALS};
use crate::reference::introduction;
use crate::spec::{ACCUMULATORS, CodeRange, DataFormat, Field, Meaning, Notation, Numeric, OperandKind, VECTORS};
use crate::styled::Topic;

/// Each definition as XML, by its name.
pub(super) struct Types<'a> {
    pub target: Target<'a>,
    pub operand_types: BTreeMap<String, Xml>,
    pub formats: BTreeMap<String, Xml>,
}

/// Writes the definition of `name` unless it is there already, and gives the name back.
fn define(known: &mut BTreeMap<String, Xml>, name: String, write: impl FnOnce(&mut Xml, &str)) -> String {
    known.entry(name.clone()).or_insert_with(|| {
        let mut xml = Xml::at(3);
        write(&mut xml, &name);
        xml
    });
    name
}

impl Types<'_> {
    /// The type for `kind` in a field of `width` bits. Where that can only be a vector register, AMD counts from 0.
    pub fn register(&mut self, kind: &OperandKind, width: u32) -> String {
        let is_vector = kind.ranges().iter().all(|range| *range.codes.start() >= VECTORS);
        let is_source = !is_vector || width > 8;
        let name =
            format!("OPR_{}{}", if is_vector && is_source { "SRC_" } else { "" }, kind.name.to_ascii_uppercase());
        let code = move |code| match code {
            VECTORS..ACCUMULATORS if !is_source => code - VECTORS,
            ACCUMULATORS.. if is_source => code + VECTORS,
            _ => code,
        };
        let values =
            kind.ranges().iter().flat_map(|range| range.codes.clone().map(move |it| (value_name(range, it), code(it))));
        self.listed(name, Topic::Kind(kind.name.to_string()), values)
    }

    /// The type for state that an instruction uses without naming it.
    pub fn implicit(&mut self, name: &str) -> String {
        let values = std::iter::once((name.to_owned(), 0));
        self.listed(format!("OPR_SDST_{}", name.to_ascii_uppercase()), Topic::Kind(name.to_owned()), values)
    }

    fn listed(&mut self, name: String, topic: Topic, values: impl Iterator<Item = (String, usize)>) -> String {
        define(&mut self.operand_types, name, |xml, name| {
            xml.element(r#"OperandType IsPartitioned="false""#, |xml| {
                xml.leaf("OperandTypeName", name);
                xml.leaf("Description", introduction(self.target, &topic));
                xml.list("OperandPredefinedValues", values, |xml, (name, value)| {
                    xml.element("PredefinedValue", |xml| {
                        xml.leaf("Name", name);
                        xml.leaf("Description", "");
                        xml.leaf("Value", value);
                    });
                });
            });
        })
    }

    /// The type for an immediate of `width` bits.
    pub fn immediate(&mut self, notation: Option<&Notation>, width: u32) -> String {
        let value = [Field::new("VALUE", Bits::range(0, width).unwrap_or_default())];
        let (name, topic, fields) = match notation {
            Some(Notation::Branch) => (LABEL.to_owned(), "", &value[..]),
            Some(Notation::Packed(it)) => (format!("OPR_{}", it.name.to_ascii_uppercase()), &*it.name, &it.fields[..]),
            _ => (format!("OPR_SIMM{width}"), "", &value[..]),
        };
        define(&mut self.operand_types, name, |xml, name| {
            xml.element(r#"OperandType IsPartitioned="true""#, |xml| {
                xml.leaf("OperandTypeName", name);
                xml.leaf("Description", introduction(self.target, &Topic::Immediate(topic.to_owned())));
                xml.microcode(fields.iter().map(|field| (&*field.name, "", field.bits, 0)));
            });
        })
    }

    pub fn format(&mut self, format: &DataFormat) -> String {
        let element = format.element.to_ascii_uppercase();
        let (name, bits) = match (format.bits(), format.count) {
            (0, _) => (LANE_MASK.to_owned(), 64),
            (bits, 1) => (format!("FMT_NUM_{element}"), bits),
            (bits, count) => (format!("FMT_NUM_PK{count}_{element}"), bits),
        };
        let whole = [Field::new("Bits", Bits::range(0, (bits / format.count.max(1)).min(64)).unwrap_or_default())];
        define(&mut self.formats, name, |xml, name| {
            xml.element("DataFormat", |xml| {
                xml.leaf("DataFormatName", name);
                xml.leaf("Description", introduction(self.target, &Topic::Format(format.name.to_string())));
                xml.leaf("DataType", if format.numeric == Numeric::Integer { "bits" } else { "float" });
                xml.leaf("BitCount", bits);
                xml.leaf("ComponentCount", format.count);
                xml.element("DataAttributes", |xml| {
                    let fields = if format.fields.is_empty() { &whole[..] } else { &format.fields };
                    xml.list(r#"BitMap Order="0""#, fields, |xml, field| {
                        xml.field(r#"Field Signedness="Unknown""#, &field.name, "", &field.bits, 0);
                    });
                });
            });
        })
    }

    pub fn write(self, xml: &mut Xml) {
        xml.list("DataFormats", self.formats.values(), |xml, it| xml.text += &it.text);
        xml.list("OperandTypes", self.operand_types.values(), |xml, it| xml.text += &it.text);
    }
}

fn value_name(range: &CodeRange, code: usize) -> String {
    let index = code - range.codes.start();
    match &range.meaning {
        Meaning::File { prefix, .. } => format!("{}{index}", names::register_file(prefix)),
        Meaning::Pair(name) => format!("{name}_{}", if index == 0 { "lo" } else { "hi" }),
        Meaning::Named { name, .. } => name.to_string(),
        Meaning::Integers { first, step } => (first + step * index as i64).to_string(),
        Meaning::Float(constant) => constant.text.to_string(),
        Meaning::Literal(dwords) => LITERALS[dwords - 1].to_owned(),
    }
}
