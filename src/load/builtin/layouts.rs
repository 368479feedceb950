//! The layout that a `<form>` gives an instruction with certain operands and traits.

use std::sync::Arc;

use super::instructions::Argument;
use super::scope::Facts;
use super::template::{Slot, Template};
use super::{CHECKED, Result};
use crate::spec::{
    Expr, Half, Input, Layout, LazyLayout, Modifier, Notation, Numeric, Operand, Operator, Rule, Value, Widths,
};

impl Template {
    /// The layout for an instruction, unless the form's condition rules the instruction out.
    pub(super) fn layout(self: &Arc<Self>, arguments: &Arc<[Arc<Argument>]>, facts: Facts) -> Option<LazyLayout> {
        let when = Some(facts.apply(&self.when)).filter(|when| when.constant() != Some(0))?;
        let fixed = self.encoding.pattern_where(&when);
        let (template, arguments) = (self.clone(), arguments.clone());
        let build = move || template.build(when, &arguments, facts).expect(CHECKED);
        Some(LazyLayout::new(self.encoding.clone(), self.part, fixed, build))
    }

    fn build(&self, when: Expr, arguments: &[Arc<Argument>], facts: Facts) -> Result<Layout> {
        let positive = |expr| facts.apply(expr).constant().filter(|&value| value > 0).map(|value| value as usize);
        let mut layout = Layout {
            part: self.part,
            suffix: self.element.or_empty("suffix").into(),
            shows_suffix: facts.may_hold(&self.shows_suffix),
            bus_limit: positive(&self.bus_limit),
            bus_code: positive(&self.bus_code),
            operands: Vec::with_capacity(arguments.len()),
            ..Layout::new(self.encoding.clone(), when)
        };
        for argument in arguments {
            let mut slots = self.slots.iter().filter(|slot| slot.name == argument.name).peekable();
            if slots.peek().is_none() && !self.omitted.contains(&argument.name) {
                return Err(self.element.error(format_args!("there is no place for `{}`", argument.name)));
            }
            layout.operands.extend(slots.filter_map(|slot| self.operand(slot, argument, facts)));
        }
        for (_, pattern) in self.fills.iter().filter(|(when, _)| facts.may_hold(when)) {
            layout.defaults = pattern.apply(layout.defaults);
        }
        for (when, modifier) in &self.modifiers {
            layout.modifiers.push(match facts.apply(when) {
                Expr::Number(0) => continue,
                Expr::Number(_) => modifier.clone(),
                when => Arc::new(Modifier { when, ..Modifier::clone(modifier) }),
            });
            let default = modifier.default.and_then(|value| modifier.bits.place(value));
            layout.defaults = default.unwrap_or_default().apply(layout.defaults);
        }
        let size = layout.operands.first().map_or(0, |first| first.format.dwords());
        for (holds, rule) in &self.rules {
            let holds = Facts { size, ..facts }.apply(holds);
            if holds.constant().is_none() {
                layout.rules.push(Rule { holds, text: rule.required("text")?.into(), is_warning: rule.is("warning") });
            }
        }
        Ok(layout)
    }

    fn operand(&self, slot: &Slot, argument: &Argument, facts: Facts) -> Option<Operand> {
        let format = argument.format.as_ref().unwrap_or(&slot.format).clone();
        let facts = Facts { size: format.dwords(), count: format.count, ..facts };
        let when = Some(facts.apply(&slot.when)).filter(|when| when.constant() != Some(0))?;
        let width = match &argument.width {
            Some(width) => facts.apply(width),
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
                    _ if format.bits() != 16 || !facts.may_hold(&self.halves) => Half::Whole,
                    Half::InCode { .. } => Half::InCode { marks_low: facts.may_hold(&self.marked) },
                    Half::Bit(bit) if !facts.may_hold(&self.marked) => Half::InModifier(bit),
                    half => half,
                };
            }
        }
        let (access, written_when) = (argument.access.unwrap_or(slot.access), facts.apply(&slot.written_when));
        Some(Operand { name: slot.name.into(), format, access, written_when, when, comma: slot.comma, value })
    }
}
