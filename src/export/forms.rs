//! A form as `<InstructionEncoding>` elements: one as it is, and one for each choice of sources that are the literal.

use super::encodings::{Encodings, LITERAL_FIELDS, offset_in};
use super::types::Types;
use super::writer::Xml;
use crate::bits::Words;
use crate::load::amd::names;
use crate::spec::{Access, DataFormat, Expr, Field, Form, Instruction, Meaning, Operand, Operator, Part, Value, Wave};

/// An operand, and the field that holds most of it.
#[derive(Clone, Copy)]
struct Placed<'f> {
    operand: &'f Operand,
    field: Option<&'f Field>,
}

/// One `<InstructionEncoding>`.
struct Variant<'f> {
    /// The length of its literal.
    literal: usize,
    /// The fields that call for the literal.
    callers: Vec<&'f Field>,
    name: String,
    when: Expr,
}

pub(super) struct Forms<'a> {
    pub encodings: Encodings<'a>,
    pub types: Types<'a>,
}

fn all(conditions: impl IntoIterator<Item = Expr>) -> Expr {
    conditions.into_iter().fold(Expr::TRUE, |all, next| Expr::binary(Operator::And, all, next))
}

/// The opposite of a condition, in the plain comparisons that AMD's files use.
fn opposite(condition: &Expr) -> Expr {
    match condition {
        Expr::Binary(Operator::Equal, sides) => Expr::Binary(Operator::Unequal, sides.clone()),
        Expr::Binary(Operator::Or, sides) => all(sides.iter().map(opposite)),
        _ => condition.clone().negated(),
    }
}

impl Placed<'_> {
    fn takes_literal(self, dwords: usize) -> bool {
        self.operand.kind().is_some_and(|kind| kind.ranges().iter().any(|it| it.meaning == Meaning::Literal(dwords)))
    }

    /// The length of the literal, if the operand is always that.
    fn constant(self) -> Option<usize> {
        let code = self.operand.bits().get(&Words::default()) as usize;
        self.operand.kind().filter(|_| self.field.is_none())?.admits(code, 1).filter(|&dwords| dwords > 0)
    }
}

/// The schema has no operands that come and go, so this keeps one for each field: an immediate, which suits any value,
/// before a register.
fn operands(form: &Form) -> Vec<Placed<'_>> {
    let mut kept: Vec<Placed> = Vec::new();
    for operand in &form.layout.operands {
        let overlap = |field: &Field| (field.bits.mask() & operand.bits().mask()).ones().count();
        let field = form.layout.encoding.fields.iter().filter(|it| overlap(it) > 0).max_by_key(|it| overlap(it));
        let is_rival =
            |other: &&mut Placed| field.is_some() && other.field == field && other.operand.when != Expr::TRUE;
        match kept.iter_mut().find(is_rival) {
            Some(rival) if operand.kind().is_none() => rival.operand = operand,
            None if field.is_some() || operand.when == Expr::TRUE => kept.push(Placed { operand, field }),
            _ => {}
        }
    }
    kept
}

/// The one length in bits that the schema allows an operand: that with no modifier set and no optional operand.
fn size(form: &Form, operand: &Operand) -> u64 {
    let format = u64::from(operand.format.bits());
    let register = match &operand.value {
        Value::Register(register) => register,
        Value::List(_) => return 32,
        Value::Immediate { bits, .. } => return bits.width().into(),
    };
    let offs = form.layout.operands.iter().filter_map(|other| match &other.value {
        Value::Register(other) => Some(other.off.requires(true)),
        _ => None,
    });
    let dwords = register.dwords.value(&offs.fold(form.blank(), |words, off| off.apply(words)), Wave::Wave64);
    if dwords <= 1 && (1..32).contains(&format) { format } else { dwords.max(1) * 32 }
}

impl Forms<'_> {
    pub fn write(&mut self, instruction: &Instruction, form: &Form, xml: &mut Xml) {
        let operands = operands(form);
        // The plain encoding lists the opcode even if the instruction always has a literal: readers start from it.
        self.encodings.entry(form, 0);
        for variant in self.variants(form, &operands) {
            let entry = self.encodings.entry(form, variant.literal);
            let (condition, encoding) = (entry.condition(&variant.name, variant.when.clone()), entry.name.clone());
            xml.element("InstructionEncoding", |xml| {
                xml.leaf("EncodingName", encoding);
                xml.leaf("EncodingCondition", condition);
                xml.leaf(r#"Opcode Radix="10""#, form.opcode);
                xml.element("Operands", |xml| self.write_operands(instruction, form, &operands, &variant, xml));
            });
        }
    }

    fn variants<'f>(&self, form: &'f Form, operands: &[Placed<'f>]) -> Vec<Variant<'f>> {
        let (target, layout, encoding) = (self.encodings.target, &form.layout, &form.layout.encoding);
        let always = operands.iter().find_map(|it| it.constant());
        let own = |name: &str, when| Variant {
            literal: always.unwrap_or(0),
            callers: Vec::new(),
            name: name.to_owned(),
            when,
        };
        let is_number = |it: &Placed| {
            it.operand.kind().is_none()
                && encoding.literals.iter().any(|(when, _)| !(when.mask() & it.operand.bits().mask()).is_zero())
        };
        if layout.when != encoding.when && layout.when.mask() != self.variant_bits(form) {
            return vec![own("special", layout.when.clone())];
        } else if encoding.base.is_some() {
            return vec![own(names::condition(&target.architecture.id, encoding), layout.when.clone())];
        } else if layout.part != Part::Whole || operands.iter().any(is_number) {
            // The schema cannot say that either half of a pair has the literal; the operands' types do.
            return vec![own(if layout.part == Part::Whole { "always" } else { "default" }, layout.when.clone())];
        }

        let others = self.variant_conditions(form).map(opposite);
        let plain = all([layout.when.clone()].into_iter().chain(others.filter(|_| layout.when == Expr::TRUE)));
        let no_literal = encoding.literals.iter().map(|(when, _)| opposite(when));
        let mut variants = vec![own("default", all([plain].into_iter().chain(no_literal)))];
        for literal in (1..=2).filter(|&dwords| always.is_none_or(|always| always == dwords)) {
            let tests: Vec<_> = encoding.literals.iter().filter(|it| it.1 == literal).map(|(when, _)| when).collect();
            let caller = |test: &Expr| {
                let mut able = operands.iter().filter(|it| it.takes_literal(literal)).filter_map(|it| it.field);
                able.find(|field| field.bits.mask() == test.mask())
            };
            let stem = if literal == 1 { "has_lit" } else { "has_lit64" };
            for choice in 1..1usize << tests.len() {
                let chosen = || (0..tests.len()).filter(|index| choice >> index & 1 == 1);
                let Some(callers) = chosen().map(|index| caller(tests[index])).collect() else { continue };
                // Vector encodings with one source that can be a literal do not number it.
                let is_numbered = tests.len() > 1 || tests[0].mask().ones().count() <= 8;
                let name = |index| if is_numbered { format!("{stem}_{index}") } else { stem.to_owned() };
                let test =
                    |index: usize| if choice >> index & 1 == 1 { tests[index].clone() } else { opposite(tests[index]) };
                let name = chosen().map(name).collect::<Vec<_>>().join("_");
                variants.push(Variant { literal, callers, name, when: all((0..tests.len()).map(test)) });
            }
        }
        variants
    }

    /// What selects each longer variant of the form's encoding.
    fn variant_conditions<'s>(&'s self, form: &'s Form) -> impl Iterator<Item = &'s Expr> {
        let variants = self.encodings.target.isa().encodings.iter();
        let variants = variants.filter(|it| it.base.as_ref() == Some(&form.layout.encoding.name));
        variants.map(|it| &it.when).filter(|when| when.constant().is_none())
    }

    fn variant_bits(&self, form: &Form) -> Words {
        self.variant_conditions(form).fold(Words::default(), |all, when| all | when.mask())
    }

    fn write_operands(
        &mut self,
        instruction: &Instruction,
        form: &Form,
        operands: &[Placed],
        variant: &Variant,
        xml: &mut Xml,
    ) {
        let mut order = 0;
        let mut write = |access, is_implicit: bool, field: Option<&str>, format: String, of_type: String, size: u64| {
            order += 1;
            let (input, output, is_coded) =
                (access != Access::Out, access != Access::In, field.is_some() || is_implicit);
            let flags = format!(r#"IsImplicit="{is_implicit}" IsBinaryMicrocodeRequired="{is_coded}""#);
            xml.element(&format!(r#"Operand Input="{input}" Output="{output}" {flags} Order="{order}""#), |xml| {
                field.into_iter().for_each(|field| xml.leaf("FieldName", field));
                xml.leaf("DataFormatName", format);
                xml.leaf("OperandType", of_type);
                xml.leaf("OperandSize", size);
            });
        };
        for &placed @ Placed { operand, field } in operands {
            let of_type = match (&operand.value, operand.kind(), placed.constant()) {
                (_, _, Some(dwords)) => self.types.immediate(None, dwords as u32 * 32),
                (Value::Immediate { bits, notation }, ..) => self.types.immediate(Some(notation), bits.width()),
                (_, Some(kind), _) => self.types.register(kind, field.map_or(9, |field| field.bits.width())),
                _ => continue,
            };
            if let Some((field, padding @ 1..)) = field.and_then(|it| Some((it, offset_in(operand.bits(), &it.bits)?)))
            {
                self.encodings
                    .paddings
                    .insert((form.layout.encoding.name.to_string(), field.name.to_string()), padding);
            }
            let name = match field.is_some_and(|field| variant.callers.contains(&field)) || placed.constant().is_some()
            {
                true => Some(LITERAL_FIELDS[variant.literal - 1]),
                false => field.map(|field| names::field(&self.encodings.target.architecture.id, &field.name)),
            };
            write(operand.access, false, name, self.types.format(&operand.format), of_type, size(form, operand));
        }
        let dword =
            DataFormat { name: "b32".into(), element: "b32".into(), element_bits: 32, count: 1, ..Default::default() };
        for implicit in instruction.implicit.iter() {
            write(implicit.access, true, None, self.types.format(&dword), self.types.implicit(&implicit.name), 32);
        }
    }
}
