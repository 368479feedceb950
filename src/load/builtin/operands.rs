//! `<codes>`, `<kind>` and `<format>`: what operands may hold.

use std::sync::Arc;

use super::encodings::fields;
use super::{Element, Loader, Result};
use crate::spec::{CodeRange, DataFormat, FloatConstant, Meaning, Numeric, OperandKind};

pub(super) fn code_range(element: &'static Element) -> Result<CodeRange> {
    let meaning = if let Some(prefix) = element.get("file") {
        let (alignment, overrun) = (element.number("alignment")?.unwrap_or(1), element.number("overrun")?.unwrap_or(0));
        Meaning::File { prefix: prefix.into(), alignment, overrun }
    } else if let Some(first) = element.number("integers")? {
        Meaning::Integers { first, step: if first < 0 { -1 } else { 1 } }
    } else if let Some(text) = element.get("float") {
        let bits = |attribute| element.parse_number(element.required(attribute)?);
        let (text, double_text) = (text.into(), element.get("f64_text").unwrap_or(text).into());
        Meaning::Float(FloatConstant {
            text,
            double_text,
            half: bits("f16")?,
            brain: bits("bf16")?,
            single: bits("f32")?,
            double: bits("f64")?,
        })
    } else if let Some(dwords) = element.number("literal")? {
        Meaning::Literal(dwords)
    } else if element.is("pair") {
        Meaning::Pair(element.name().into())
    } else {
        Meaning::Named { name: element.name().into(), dwords: element.number("dwords")?.unwrap_or(1) }
    };
    let codes = element.parse_range(element.required("range")?)?;
    let alias = element.get("alias").map(Into::into);
    Ok(CodeRange { codes, meaning, alias, uses_bus: element.is("bus"), on_request: element.is("on_request") })
}

impl Loader<'_> {
    pub(super) fn kind(&mut self, name: &'static str, user: &Element) -> Result<Arc<OperandKind>> {
        if let Some(known) = self.kinds.iter().find(|kind| kind.name == name) {
            return Ok(known.clone());
        }
        let mut ranges = Vec::new();
        self.gather(self.layers.required("kind", name, user)?, &mut ranges);
        let kind = Arc::new(OperandKind::new(name.into(), ranges));
        self.kinds.push(kind.clone());
        Ok(kind)
    }

    /// Adds the codes that a kind takes, leaving out those that this architecture lacks.
    fn gather(&self, kind: &Element, ranges: &mut Vec<Arc<CodeRange>>) {
        for name in kind.words("takes") {
            match (self.codes.iter().find(|(known, _)| *known == name), self.layers.get("kind", name)) {
                (Some((_, range)), _) => ranges.push(range.clone()),
                (None, Some(inner)) => self.gather(inner, ranges),
                (None, None) => {}
            }
        }
    }

    /// The format called `name`: an element's name, followed by `xN` if there are several.
    pub(super) fn format(&mut self, name: &'static str, user: &Element) -> Result<Arc<DataFormat>> {
        if let Some(known) = self.formats.iter().find(|format| format.name == name) {
            return Ok(known.clone());
        }
        let counted = name.rsplit_once('x').and_then(|(element, count)| Some((element, count.parse().ok()?)));
        let (element_name, count) = counted.unwrap_or((name, 1));
        let element = self.layers.required("format", element_name, user)?;
        let format = Arc::new(DataFormat {
            name: name.into(),
            element: element_name.into(),
            element_bits: element.parse_number(element.required("bits")?)?,
            count,
            numeric: match element.get("constants") {
                None => Numeric::Integer,
                Some("float") => Numeric::Float,
                Some("bfloat") => Numeric::BrainFloat,
                Some("repeated") => Numeric::RepeatedHalf,
                Some(other) => return Err(element.error(format_args!("`{other}` is not a sort of constant"))),
            },
            fields: fields(element, 0)?.0,
            description: "".into(),
        });
        self.formats.push(format.clone());
        Ok(format)
    }
}
