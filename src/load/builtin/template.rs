//! `<form>`: a rule that gives each instruction of a family a layout, according to its operands and traits.

use std::sync::Arc;

use super::scope::{Facts, Term};
use super::{Element, Loader, Result};
use crate::bits::{Bits, Pattern};
use crate::spec::{Access, DataFormat, Encoding, Expr, Half, Modifier, Part, Register, RegisterList, Value, Widths};

/// A `<form>` with its groups expanded and its attributes read.
pub(super) struct Template {
    pub element: &'static Element,
    pub encoding: Arc<Encoding>,
    pub part: Part,
    pub when: Expr<Term>,
    pub shows_suffix: Expr<Term>,
    pub halves: Expr<Term>,
    pub marked: Expr<Term>,
    pub bus_limit: Expr<Term>,
    pub bus_code: Expr<Term>,
    pub slots: Vec<Slot>,
    /// Operands that an instruction may have, but not in this form.
    pub omitted: Vec<&'static str>,
    pub modifiers: Vec<(Expr<Term>, Arc<Modifier>)>,
    pub fills: Vec<(Expr<Term>, Pattern)>,
    pub rules: Vec<(Expr<Term>, &'static Element)>,
}

/// Where an operand goes, if the instruction has one of that name.
pub(super) struct Slot {
    pub name: &'static str,
    pub format: Arc<DataFormat>,
    pub access: Access,
    pub comma: bool,
    pub when: Expr<Term>,
    pub written_when: Expr<Term>,
    pub off: Expr<Term>,
    /// One width, or one for each element of a list.
    pub widths: Vec<Expr<Term>>,
    /// The value, but for what depends on the instruction.
    pub value: Value,
}

impl Loader<'_> {
    /// Reads a `<form>`, unless this architecture lacks its encoding.
    pub(super) fn template(&mut self, element: &'static Element) -> Result<Option<Template>> {
        let Some(encoding) = self.encoding_of(element)? else { return Ok(None) };
        let mut scope = self.scope(element, &encoding.fields);
        let mut template = Template {
            element,
            part: match element.get("part") {
                Some("first") => Part::First,
                Some("second") => Part::Second,
                _ => Part::Whole,
            },
            when: scope.expr("when", Expr::TRUE)?,
            shows_suffix: scope.expr("suffixed", Expr::TRUE)?,
            halves: scope.expr("halves", Expr::FALSE)?,
            marked: scope.expr("marked", Expr::TRUE)?,
            bus_limit: scope.expr("bus", Expr::FALSE)?,
            bus_code: scope.expr("bus_code", Expr::FALSE)?,
            encoding: encoding.clone(),
            slots: Vec::new(),
            omitted: Vec::new(),
            modifiers: Vec::new(),
            fills: Vec::new(),
            rules: Vec::new(),
        };
        self.add_items(element, &encoding, &mut template)?;
        Ok(Some(template))
    }

    fn add_items(&mut self, parent: &'static Element, encoding: &Encoding, template: &mut Template) -> Result<()> {
        for item in &parent.children {
            let mut scope = self.scope(item, &encoding.fields);
            if item.tag == "use" {
                for name in item.words("groups") {
                    self.add_items(self.layers.required("group", name, parent)?, encoding, template)?;
                }
                continue;
            } else if item.tag == "rule" {
                template.rules.push((scope.expr("holds", Expr::TRUE)?, item));
                continue;
            }
            // What needs a field that the encoding lacks is left out.
            let fixed_code = item.number("code")?.map(|code| Bits::constant(code, 8));
            let Some(bits) = scope.bits("field")?.or(fixed_code) else { continue };
            let when = scope.expr("when", Expr::TRUE)?;
            match item.tag {
                "operand" if when.constant() == Some(0) => template.omitted.push(item.name()),
                _ if when.constant() == Some(0) => {}
                "operand" => template.slots.push(self.slot(item, encoding, bits, when)?),
                "modifier" => template.modifiers.push((when, Arc::new(self.modifier(item, bits)?))),
                "fill" => {
                    let value = Facts::default().apply(&scope.expr("value", Expr::FALSE)?).constant();
                    let pattern = value.and_then(|value| bits.place(value));
                    template.fills.push((when, pattern.ok_or_else(|| parent.error("a fill does not fit its field"))?));
                }
                _ => return Err(item.error("this does not belong in a form")),
            }
        }
        Ok(())
    }

    fn modifier(&mut self, item: &'static Element, bits: Bits) -> Result<Modifier> {
        Ok(Modifier {
            name: item.name().into(),
            bits,
            notation: item.get("notation").map(|name| self.notation(name, item)).transpose()?,
            is_bare: item.is("bare"),
            default: match item.get("default") {
                Some("none") => None,
                Some("max") => Some(bits.max()),
                _ => item.number("default")?.or(Some(0)),
            },
            always_shown: item.is("shown"),
            when: Expr::TRUE,
        })
    }

    fn slot(&mut self, item: &'static Element, encoding: &Encoding, bits: Bits, when: Expr<Term>) -> Result<Slot> {
        let kind = item.get("kind").map(|name| self.kind(name, item)).transpose()?;
        let format = self.format(item.get("format").unwrap_or("b32"), item)?;
        let notation = self.notation(item.get("notation").unwrap_or("decimal"), item)?;
        let mut scope = self.scope(item, &encoding.fields);
        let value = match (kind, item.get("then")) {
            (None, _) => Value::Immediate { bits, notation },
            (Some(kind), Some(_)) => {
                let vector = |name| Ok(scope.parse_bits(name)?.and_then(|bits| Bits::constant(1, 1).then(bits)));
                let rest = item.words("then").map(vector).filter_map(Result::transpose).collect::<Result<_>>()?;
                Value::List(RegisterList { first: bits, rest, kind, widths: Widths::Each(Vec::new()) })
            }
            (Some(kind), None) => Value::Register(Register {
                may_be_longer: item.is("longer"),
                neg: scope.bit("neg")?,
                abs: scope.bit("abs")?,
                sext: scope.bit("sext")?,
                acc: scope.bit("acc")?,
                half: match item.get("half") {
                    Some("code") => Half::InCode { marks_low: true },
                    _ => scope.bit("half")?.map_or(Half::Whole, Half::Bit),
                },
                ..Register::new(bits, kind, Expr::TRUE)
            }),
        };
        Ok(Slot {
            name: item.name(),
            format,
            access: item.get("access").and_then(Access::named).unwrap_or_default(),
            comma: !item.is("no_comma"),
            when,
            written_when: scope.expr("returns", Expr::FALSE)?,
            off: scope.expr("off", Expr::FALSE)?,
            widths: item
                .get("width")
                .unwrap_or("SIZE")
                .split(';')
                .map(|width| scope.parse_expr(width))
                .collect::<Result<_>>()?,
            value,
        })
    }
}
