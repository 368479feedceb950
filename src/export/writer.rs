//! Indented XML, written to a string.

use std::fmt::{Display, Write};

use quick_xml::escape::partial_escape;

use crate::bits::Bits;

/// A `tag` given to these methods may have attributes, which are never text from outside.
pub(super) struct Xml {
    pub text: String,
    depth: usize,
}

impl Xml {
    /// For elements that are `depth` deep in their document.
    pub fn at(depth: usize) -> Self {
        Self { text: String::new(), depth }
    }

    fn line(&mut self, content: std::fmt::Arguments) {
        self.text += &"    ".repeat(self.depth);
        _ = writeln!(self.text, "{content}");
    }

    /// An element that holds what `fill` writes.
    pub fn element(&mut self, tag: &str, fill: impl FnOnce(&mut Self)) {
        self.line(format_args!("<{tag}>"));
        self.depth += 1;
        fill(self);
        self.depth -= 1;
        self.line(format_args!("</{}>", name(tag)));
    }

    /// An element that holds what `write` makes of each item.
    pub fn list<T>(&mut self, tag: &str, items: impl IntoIterator<Item = T>, mut write: impl FnMut(&mut Self, T)) {
        self.element(tag, |xml| items.into_iter().for_each(|item| write(xml, item)));
    }

    /// An element that holds text.
    pub fn leaf(&mut self, tag: &str, text: impl Display) {
        self.line(format_args!("<{tag}>{}</{}>", partial_escape(text.to_string()), name(tag)));
    }

    /// A `<Field>` with `padding` zero bits below it.
    pub fn field(&mut self, tag: &str, name: &str, description: &str, bits: &Bits, padding: u32) {
        self.element(tag, |xml| {
            xml.leaf("FieldName", name);
            xml.leaf("Description", description);
            let tag = format!(r#"BitLayout RangeCount="{}""#, bits.ranges().count());
            xml.list(&tag, bits.ranges().rev().enumerate(), |xml, (order, (high, low))| {
                xml.element(&format!(r#"Range Order="{order}""#), |xml| {
                    xml.leaf("BitCount", high - low + 1);
                    xml.leaf("BitOffset", low);
                    if order == 0 && padding > 0 {
                        xml.element("Padding", |xml| {
                            xml.leaf("BitCount", padding);
                            xml.leaf(r#"Value Radix="2""#, 0);
                        });
                    }
                });
            });
        });
    }

    /// A `<MicrocodeFormat>` of fields, each with its name, description, bits and padding.
    pub fn microcode<'f>(&mut self, fields: impl IntoIterator<Item = (&'f str, &'f str, Bits, u32)>) {
        self.element("MicrocodeFormat", |xml| {
            xml.list("BitMap", fields, |xml, (name, description, bits, padding)| {
                xml.field(r#"Field IsConditional="false""#, name, description, &bits, padding);
            });
        });
    }
}

fn name(tag: &str) -> &str {
    tag.split(' ').next().unwrap_or(tag)
}
