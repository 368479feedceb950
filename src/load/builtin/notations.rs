//! `<number>`, `<table>`, `<packed>` and the other notations.

use std::sync::Arc;

use super::encodings::fields;
use super::scope::Facts;
use super::{Element, Loader, Result};
use crate::spec::{Expr, Notation, Number, Packed, PackedPart, PackedStyle, Row, Sign, Table};

impl Loader<'_> {
    pub(super) fn notation(&mut self, name: &'static str, user: &Element) -> Result<Notation> {
        if let Some((_, known)) = self.notations.iter().find(|(known, _)| *known == name) {
            return Ok(known.clone());
        }
        let element = self.layers.required("notation", name, user)?;
        let notation = match element.tag {
            "number" => Notation::Number(number(element)?),
            "branch" => Notation::Branch,
            "lanes" => Notation::Lanes(element.parse_number(element.required("bits")?)?),
            "table" => Notation::Table(Arc::new(table(element)?)),
            "swizzle" => Notation::Swizzle { rotates: element.is("rotates") },
            _ => Notation::Packed(Arc::new(self.packed(element)?)),
        };
        self.notations.push((name, notation.clone()));
        Ok(notation)
    }

    fn packed(&mut self, element: &'static Element) -> Result<Packed> {
        let (fields, _) = fields(element, 0)?;
        let mut parts = Vec::new();
        let shared = element.get("parts").map(|name| self.layers.required("group", name, element)).transpose()?;
        for part in &shared.unwrap_or(element).children {
            let mut scope = self.scope(part, &fields);
            let Some(bits) = scope.bits("field")? else { continue };
            let when = Facts::default().apply(&scope.expr("when", Expr::TRUE)?);
            let (notation, default) = match (part.get("flag"), part.get("default")) {
                (Some(text), _) => {
                    let rows = vec![Row { values: 1..=1, text: text.into(), index: None }];
                    (Notation::Table(Arc::new(Table { name: part.name().into(), prefix: "".into(), rows })), Some(0))
                }
                (None, default) => (
                    self.notation(part.get("notation").unwrap_or("decimal"), part)?,
                    if default == Some("max") { Some(bits.max()) } else { part.number("default")? },
                ),
            };
            parts.push(PackedPart { name: part.name().into(), bits, notation, default, when });
        }
        let otherwise = element.get("otherwise").map(|name| number(self.layers.required("notation", name, element)?));
        Ok(Packed {
            name: element.name().into(),
            fields,
            parts,
            style: match element.required("style")? {
                "named" => PackedStyle::Named,
                "positional" => PackedStyle::Positional,
                "set" => PackedStyle::Set,
                other => return Err(element.error(format_args!("`{other}` is not a style"))),
            },
            open: element.or_empty("open").into(),
            separator: element.required("separator")?.into(),
            close: element.or_empty("close").into(),
            otherwise: otherwise.transpose()?,
            needs_parts: element.is("needs_parts"),
        })
    }
}

fn number(element: &Element) -> Result<Number> {
    Ok(Number {
        decimal: match element.required("decimal")? {
            "all" => Number::DECIMAL.decimal,
            "none" => Number::HEX.decimal,
            range => element.parse_range(range)?,
        },
        sign: match element.get("sign") {
            None => Sign::Unsigned,
            Some("signed") => Sign::Signed,
            Some("either") => Sign::Either,
            Some(other) => return Err(element.error(format_args!("`{other}` is not a sign"))),
        },
        origin: element.number("origin")?.unwrap_or(0),
    })
}

/// Reads rows such as `3=NAME`, `NEXT`, `1..15=row_shl:#1` and `0..255=quad_perm:#lanes`.
fn table(element: &'static Element) -> Result<Table> {
    let mut rows: Vec<Row> = Vec::new();
    for word in element.words("rows") {
        let next = rows.last().map_or(0, |row| row.values.end() + 1);
        let (values, text) = match word.split_once('=') {
            Some((values, text)) => (element.parse_range(values)?, text),
            None => (next..=next, word),
        };
        let (text, index) = match text.split_once('#') {
            Some((text, "lanes")) => (text, Some(Notation::Lanes(2))),
            Some((text, first)) => {
                (text, Some(Notation::Number(Number { origin: element.parse_number(first)?, ..Number::DECIMAL })))
            }
            None => (text, None),
        };
        rows.push(Row { values, text: text.into(), index });
    }
    Ok(Table { name: element.name().into(), prefix: element.or_empty("prefix").into(), rows })
}
