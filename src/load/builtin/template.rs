//! `<form>`: a rule that gives each instruction of a family a layout, according to its operands and traits.

use std::sync::Arc;

use super::instructions::Argument;
use super::scope::{Facts, Term};
use super::{Element, Loader, Result};
use crate::bits::{Bits, Pattern};
use crate::spec::{
    Access, Encoding, Expr, Half, Input, Layout, Modifier, Notation, Numeric, Operand, Operator, Part, Register,
    RegisterList, Rule, Value, Widths,
};

/// A `<form>` with its groups expanded and its attributes read.
pub(super) struct Template {
    element: &'static Element,
    encoding: Arc<Encoding>,
    when: Expr<Term>,
    shows_suffix: Expr<Term>,
    halves: Expr<Term>,
    marks_low: Expr<Term>,
    bus_limit: Expr<Term>,
    bus_code: Expr<Term>,
    slots: Vec<Slot>,
    /// Operands that an instruction may have, but not in this form.
    omitted: Vec<&'static str>,
    modifiers: Vec<(Expr<Term>, Arc<Modifier>)>,
    fills: Vec<(Expr<Term>, Pattern)>,
    rules: Vec<(Expr<Term>, &'static Element)>,
}

/// Where an operand goes, if the instruction has one of that name.
struct Slot {
    name: &'static str,
    format: &'static str,
    access: Access,
    comma: bool,
    when: Expr<Term>,
    written_when: Expr<Term>,
    off: Expr<Term>,
    /// One width, or one for each element of a list.
    widths: Vec<Expr<Term>>,
    /// The value, but for what depends on the instruction.
    value: Value,
}

impl Loader<'_> {
    /// Reads a `<form>`, unless this architecture lacks its encoding.
    pub(super) fn template(&mut self, element: &'static Element) -> Result<Option<Template>> {
        let Some(encoding) = self.encoding_of(element)? else { return Ok(None) };
        let mut scope = self.scope(element, &encoding.fields);
        let mut template = Template {
            element,
            when: scope.expr("when", Expr::TRUE)?,
            shows_suffix: scope.expr("suffixed", Expr::TRUE)?,
            halves: scope.expr("halves", Expr::FALSE)?,
            marks_low: scope.expr("marks_low", Expr::TRUE)?,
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
            format: item.get("format").unwrap_or("b32"),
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

    /// The layout that `template` gives an instruction, unless its condition rules the instruction out.
    pub(super) fn layout(
        &mut self,
        template: &Template,
        arguments: &[Argument],
        facts: Facts,
    ) -> Result<Option<Layout>> {
        let when = facts.apply(&template.when);
        if when.constant() == Some(0) {
            return Ok(None);
        }
        let mut layout = Layout::new(template.encoding.clone(), when);
        layout.part = match template.element.get("part") {
            Some("first") => Part::First,
            Some("second") => Part::Second,
            _ => Part::Whole,
        };
        layout.suffix = template.element.or_empty("suffix").into();
        layout.shows_suffix = facts.apply(&template.shows_suffix).constant() != Some(0);
        let positive = |expr| facts.apply(expr).constant().filter(|&value| value > 0).map(|value| value as usize);
        (layout.bus_limit, layout.bus_code) = (positive(&template.bus_limit), positive(&template.bus_code));

        layout.operands.reserve_exact(arguments.len());
        for argument in arguments {
            if !template.omitted.contains(&argument.name)
                && template.slots.iter().all(|slot| slot.name != argument.name)
            {
                return Err(template.element.error(format_args!("there is no place for `{}`", argument.name)));
            }
            for slot in template.slots.iter().filter(|slot| slot.name == argument.name) {
                layout.operands.extend(self.operand(template, slot, argument, facts)?);
            }
        }
        for (when, pattern) in &template.fills {
            if facts.apply(when).constant() != Some(0) {
                layout.defaults = pattern.apply(layout.defaults);
            }
        }
        layout.modifiers.reserve_exact(template.modifiers.len().min(8));
        for (when, modifier) in &template.modifiers {
            layout.modifiers.push(match facts.apply(when) {
                Expr::Number(0) => continue,
                Expr::Number(_) => modifier.clone(),
                when => Arc::new(Modifier { when, ..Modifier::clone(modifier) }),
            });
            let default = modifier.default.and_then(|value| modifier.bits.place(value));
            layout.defaults = default.unwrap_or_default().apply(layout.defaults);
        }
        let size = layout.operands.first().map_or(0, |first| first.format.dwords());
        for (holds, rule) in &template.rules {
            let holds = Facts { size, ..facts }.apply(holds);
            if holds.constant().is_none() {
                layout.rules.push(Rule { holds, text: rule.required("text")?.into(), is_warning: rule.is("warning") });
            }
        }
        Ok(Some(layout))
    }

    fn operand(
        &mut self,
        template: &Template,
        slot: &Slot,
        argument: &Argument,
        facts: Facts,
    ) -> Result<Option<Operand>> {
        let format = argument.format.clone().map_or_else(|| self.format(slot.format, template.element), Ok)?;
        let facts = Facts { size: format.dwords(), count: format.count, ..facts };
        let is = |condition| facts.apply(condition).constant() != Some(0);
        let when = facts.apply(&slot.when);
        if when.constant() == Some(0) {
            return Ok(None);
        }
        let width = match argument.width {
            Some(text) => facts.apply(&self.scope(template.element, &template.encoding.fields).parse_expr(text)?),
            // A format without a size has a bit for each lane.
            None if format.bits() == 0 => Expr::binary(Operator::Divide, Expr::Input(Input::Wave), Expr::Number(32)),
            None => facts.apply(&slot.widths[0]),
        };
        let mut value = slot.value.clone();
        match &mut value {
            Value::Immediate { notation, .. } => {
                *notation = argument.notation.clone().unwrap_or(Notation::clone(notation))
            }
            Value::List(list) if slot.widths.len() == 1 => list.widths = Widths::Total(width),
            Value::List(list) => {
                list.widths = Widths::Each(slot.widths.iter().map(|width| facts.apply(width)).collect())
            }
            Value::Register(register) => {
                register.dwords = width;
                register.off = facts.apply(&slot.off);
                if let Some(kind) = &argument.kind {
                    register.kind = kind.clone();
                }
                match argument.is_signed.unwrap_or(format.numeric != Numeric::Integer) {
                    true => register.sext = None,
                    false => (register.neg, register.abs) = (None, None),
                }
                register.half = match register.half {
                    _ if format.bits() != 16 || !is(&template.halves) => Half::Whole,
                    Half::InCode { .. } => Half::InCode { marks_low: is(&template.marks_low) },
                    half => half,
                };
            }
        }
        let (access, written_when) = (argument.access.unwrap_or(slot.access), facts.apply(&slot.written_when));
        Ok(Some(Operand { name: slot.name.into(), format, access, written_when, when, comma: slot.comma, value }))
    }
}
