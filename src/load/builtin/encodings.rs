//! `<encoding>` and `<extension>`: fields and what identifies them.

use std::sync::Arc;

use super::scope::{Facts, Scope, parse_span};
use super::{Element, Loader, Result};
use crate::bits::{Bits, Pattern};
use crate::spec::{Encoding, Expr, Field, Meaning, Operator};

/// Reads `fields="OP=24:17 ENCODING=31:25=0111110"`, moved up by `offset` bits, and the values that it fixes.
pub(super) fn fields(element: &Element, offset: u32) -> Result<(Vec<Field>, Pattern)> {
    let (mut fields, mut identity) = (Vec::new(), Pattern::default());
    for word in element.words("fields") {
        let invalid = || element.error(format_args!("cannot read the field `{word}`"));
        let mut parts = word.split('=');
        let name = parts.next().unwrap_or_default();
        let bits = parts.next().ok_or_else(invalid)?.split(',').try_fold(Bits::default(), |high, span| {
            let (low, width) = parse_span(element, span)?;
            Bits::range(offset + low, width).and_then(|bits| high.then(bits)).ok_or_else(invalid)
        })?;
        if let Some(digits) = parts.next() {
            let fixed = u64::from_str_radix(digits, 2).ok().and_then(|value| bits.place(value));
            identity = fixed.and_then(|fixed| identity.and(fixed)).ok_or_else(invalid)?;
        }
        fields.push(Field::new(name, bits));
    }
    Ok((fields, identity))
}

fn dwords(fields: &[Field]) -> usize {
    fields.iter().flat_map(|field| field.bits.ranges()).map(|(high, _)| high as usize / 32 + 1).max().unwrap_or(1)
}

impl Loader<'_> {
    pub(super) fn scope<'s>(&'s mut self, element: &'s Element, fields: &'s [Field]) -> Scope<'s> {
        Scope { element, fields, layers: self.layers, words: &mut self.words }
    }

    /// The encoding of a `<form>`, unless this architecture lacks it.
    pub(super) fn encoding_of(&mut self, form: &Element) -> Result<Option<Arc<Encoding>>> {
        let Some(element) = form.or_empty("encoding").split('|').find_map(|name| self.layers.get("encoding", name))
        else {
            return Ok(None);
        };
        let base = self.keep(element.name(), |loader| loader.encoding(element))?;
        let Some(extension) = form.get("extension") else { return Ok(Some(base)) };
        let Some(extension) = self.layers.get("extension", extension) else { return Ok(None) };
        let name = format!("{}_{}", base.name, extension.name());
        self.keep(&name, |loader| loader.variant(&name, &base, extension)).map(Some)
    }

    fn keep(&mut self, name: &str, build: impl FnOnce(&mut Self) -> Result<Encoding>) -> Result<Arc<Encoding>> {
        if let Some(known) = self.encodings.iter().find(|encoding| encoding.name == name) {
            return Ok(known.clone());
        }
        let encoding = Arc::new(build(self)?);
        self.encodings.push(encoding.clone());
        Ok(encoding)
    }

    fn encoding(&mut self, element: &'static Element) -> Result<Encoding> {
        let (fields, identity) = fields(element, 0)?;
        let field = |name: &str| fields.iter().find(|field| field.name == name);
        let dwords = element.number("dwords")?.unwrap_or(dwords(&fields));
        let mut literals = Vec::new();
        for source in element.words("literals").filter_map(field) {
            for (_, range) in &self.codes {
                // Only the one-dword encodings leave room for a 64-bit literal.
                if let Meaning::Literal(length) = range.meaning
                    && (length == 1 || dwords == 1)
                {
                    let code = Expr::Number(*range.codes.start() as u64);
                    literals.push((Expr::binary(Operator::Equal, Expr::field(source.clone()), code), length));
                }
            }
        }
        Ok(Encoding {
            name: element.name().into(),
            base: None,
            dwords,
            identity,
            when: Expr::TRUE,
            opcode: field("OP").or(field("OPX")).map(|field| field.bits).unwrap_or_default(),
            second_opcode: field("OPY").map(|field| field.bits),
            literals,
            description: "".into(),
            fields,
        })
    }

    fn variant(&mut self, name: &str, base: &Encoding, extension: &'static Element) -> Result<Encoding> {
        let fields = [base.fields.clone(), fields(extension, base.dwords as u32 * 32)?.0].concat();
        let when = Facts::default().apply(&self.scope(extension, &fields).expr("when", Expr::TRUE)?);
        Ok(Encoding {
            name: name.to_owned().into(),
            base: Some(base.name.clone()),
            dwords: dwords(&fields),
            fields,
            when,
            literals: Vec::new(),
            description: "".into(),
            ..*base
        })
    }
}
