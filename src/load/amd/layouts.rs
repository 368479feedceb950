//! `<InstructionEncoding>`: operands in their fields, and every other field as a modifier.

use std::borrow::Cow;
use std::sync::Arc;

use super::conditions::joined;
use super::corrections::{self, Corrections};
use super::encodings::{Entry, LITERAL_FIELDS};
use super::operand_types::Type;
use super::{Definitions, MAX_PARTS, Node, Result};
use crate::bits::{Bits, Words};
use crate::spec::{
    ACCUMULATORS, Access, DataFormat, Expr, Field, Implicit, Input, Layout, LazyLayout, Meaning, Modifier, Operand,
    OperandKind, Operator, Part, Register, VECTORS, Value,
};

/// The destination of the second of a pair of instructions.
const SECOND_RESULT: &str = "VDSTY";

/// An `<InstructionEncoding>` but for its opcode, with its references resolved.
pub(super) struct Listed<'d> {
    entry: &'d Entry,
    condition: Cow<'d, str>,
    pub when: Result<Expr>,
    part: Part,
    operands: Vec<Argument<'d>>,
    implicit: Vec<Implicit>,
}

/// An explicit `<Operand>`.
struct Argument<'d> {
    node: Node<'d>,
    /// Empty if it is in no field.
    field: String,
    format: &'d Arc<DataFormat>,
    of_type: &'d Type,
    dwords: u32,
    access: Access,
}

impl<'d> Listed<'d> {
    /// Reads it, unless its encoding was skipped.
    pub fn read(node: Node<'d>, definitions: &'d Definitions) -> Result<Option<Self>> {
        let Some(entry) = definitions.encodings.named(node.required("EncodingName")?)? else { return Ok(None) };
        let (mut operands, mut implicit) = (Vec::new(), Vec::<Implicit>::new());
        for node in Node::ordered(node.few_members("Operands", "Operand", MAX_PARTS)?)? {
            let argument = Argument::read(node, definitions)?;
            if !node.has("IsImplicit")? {
                node.child("FieldName").map_or(Ok(()), |name| definitions.encodings.check(name))?;
                operands.push(argument);
                continue;
            }
            let name = argument.of_type.name.trim_start_matches("sdst_").trim_start_matches("ssrc_special_");
            match implicit.iter_mut().find(|known| known.name == name) {
                Some(known) if known.access != argument.access => known.access = Access::InOut,
                Some(_) => {}
                None => implicit.push(Implicit { name: name.to_owned().into(), access: argument.access }),
            }
        }
        let part = match entry.model.second_opcode {
            None => Part::Whole,
            Some(_) if operands.iter().any(|operand| operand.field == SECOND_RESULT) => Part::Second,
            Some(_) => Part::First,
        };
        node.child("EncodingCondition").map_or(Ok(()), |name| definitions.encodings.check(name))?;
        let condition = node.child("EncodingCondition").map_or("default".into(), Node::text);
        Ok(Some(Self { entry, when: entry.condition(&condition, node), condition, part, operands, implicit }))
    }

    /// Whether it is the same form as `group`: one that is there already, or the same but for a literal.
    pub fn belongs_with(&self, group: &[Arc<Self>]) -> bool {
        let is_plain = |listed: &Self| listed.entry.literal.is_none();
        let is_rival = |other: &Self| is_plain(self) && is_plain(other) && self.condition != other.condition;
        let fits = |other: &Self| Arc::ptr_eq(&self.entry.model, &other.entry.model) && self.part == other.part;
        group.iter().all(|other| fits(other) && !is_rival(other))
    }

    fn is_literal(&self, argument: &Argument) -> bool {
        let is_constant = argument.field.is_empty() && argument.of_type.kind.is_none();
        self.entry.literal.is_some() && (is_constant || LITERAL_FIELDS.contains(&&*argument.field))
    }

    fn literal_count(&self) -> usize {
        self.operands.iter().filter(|argument| self.is_literal(argument)).count()
    }
}

impl<'d> Argument<'d> {
    fn read(node: Node<'d>, definitions: &'d Definitions) -> Result<Self> {
        let reference = node.required("DataFormatName")?;
        Ok(Self {
            node,
            field: node.label("FieldName").to_ascii_uppercase(),
            format: definitions.formats.get(&*reference.text()).ok_or_else(|| reference.dangling("data format"))?,
            of_type: definitions.types.named(node.required("OperandType")?)?,
            dwords: node.required("OperandSize")?.number::<u32>()?.div_ceil(32).max(1),
            access: match (node.has("Input")?, node.has("Output")?) {
                (true, true) => Access::InOut,
                (false, true) => Access::Out,
                (_, false) => Access::In,
            },
        })
    }
}

fn operand(name: &str, format: Arc<DataFormat>, access: Access, when: Expr, value: Value) -> Operand {
    let name = name.to_ascii_lowercase().into();
    Operand { name, format, access, written_when: Expr::FALSE, when, comma: true, value }
}

/// The one layout for the forms in `group`, which differ only in which operands are the literal.
pub(super) fn layout(group: &[Arc<Listed>], definitions: &Definitions) -> Result<(Arc<LazyLayout>, Arc<[Implicit]>)> {
    let plainest = group.iter().min_by_key(|listed| (listed.entry.literal, listed.literal_count()));
    let listed = plainest.unwrap_or(&group[0]);
    let encoding = &listed.entry.model;
    let when = joined(Operator::Or, group.iter().filter_map(|listed| listed.when.clone().ok()));
    let mut layout = Layout::new(encoding.clone(), if when == encoding.when { Expr::TRUE } else { when });
    layout.part = listed.part;

    let null =
        Field::new("NULL", Bits::constant(definitions.types.null.unwrap_or_else(corrections::no_register) as u64, 8));
    let bare = encoding.fields.iter().map(|field| Field::new(field.name.clone(), field.bits));
    let fields: Vec<_> = bare.chain([null]).collect();
    let literal = listed.entry.literal.map(|dwords| {
        Value::Register(Register::new(Bits::constant(0, 8), definitions.types.literals[dwords - 1].clone(), Expr::TRUE))
    });
    for (index, argument) in listed.operands.iter().enumerate() {
        if let Some(literal) = literal.clone().filter(|_| listed.is_literal(argument)) {
            layout.operands.push(operand("literal", argument.format.clone(), Access::In, Expr::TRUE, literal));
            continue;
        }
        let in_place = group.iter().filter_map(|other| other.operands.get(index).filter(|it| other.is_literal(it)));
        let mut types = [argument].into_iter().chain(in_place).map(|argument| argument.of_type);
        let of_type = types.find(|it| it.takes_literal()).unwrap_or(argument.of_type);
        layout.operands.extend(placed(listed, argument, of_type, &fields)?);
    }
    // Some files omit the constant of an instruction that always has one.
    if let Some(literal) = literal.filter(|_| listed.literal_count() == 0) {
        let format = listed.operands.last().map(|last| last.format.clone()).unwrap_or_default();
        layout.operands.push(operand("literal", format, Access::In, Expr::TRUE, literal));
    }
    layout.modifiers = leftovers(&layout, &listed.entry.modifiers);
    Ok((Arc::new(layout.into()), listed.implicit.as_slice().into()))
}

/// An operand in its field; nothing if the file does not say where it is.
fn placed(listed: &Listed, argument: &Argument, of_type: &Type, fields: &[Field]) -> Result<Option<Operand>> {
    let encoding = &listed.entry.model;
    let has = |word: &str| match word.starts_with(char::is_lowercase) {
        true => listed.operands.iter().any(|other| other.field.eq_ignore_ascii_case(word)),
        false => encoding.field(word).is_some(),
    };
    let corrections = Corrections::find(&argument.field, argument.dwords, fields, has);
    let bits = corrections.bits("bits").or(encoding.field(&argument.field).map(|field| field.bits));
    let (name, bits) = match (bits, of_type.kind.as_ref().map(|kind| kind.ranges())) {
        (Some(bits), _) => (&argument.field, bits),
        _ if !argument.field.is_empty() => {
            return Err(argument.node.error(format_args!("{} has no field {}", encoding.name, argument.field)));
        }
        // One fixed register, such as `vcc`.
        (None, Some([only])) if !matches!(only.meaning, Meaning::File { .. }) => {
            (&of_type.name, Bits::constant(*only.codes.start() as u64, 10))
        }
        (None, _) => return Ok(None),
    };
    let value = match &of_type.kind {
        Some(kind) if bits.width() <= 16 => Value::Register(register(bits, kind, argument, &corrections)),
        _ => Value::Immediate { bits, notation: of_type.notation.clone() },
    };
    let when = corrections.expr("when").unwrap_or(Expr::TRUE);
    Ok(Some(operand(name, argument.format.clone(), argument.access, when, value)))
}

fn register(field: Bits, kind: &Arc<OperandKind>, argument: &Argument, corrections: &Corrections) -> Register {
    let (vectors, accumulators) = (kind.range(VECTORS).is_some(), kind.range(ACCUMULATORS).is_some());
    // A field of eight bits holds only the number of a vector register; in one of nine, the top bit says that it is one.
    let number = field.slice(0, 8).or(Bits::constant(0, 8u32.saturating_sub(field.width())).then(field));
    let is_vector = field.slice(8, 1).unwrap_or(Bits::constant(1, 1));
    let code = match (vectors, accumulators) {
        (true, _) => number.and_then(|number| is_vector.then(number)),
        (false, true) => number.and_then(|number| is_vector.then(Bits::constant(0, 1))?.then(number)),
        (false, false) => None,
    };
    let dwords = corrections.expr("width").unwrap_or_else(|| match argument.format.bits() {
        0 => Expr::binary(Operator::Divide, Expr::Input(Input::Wave), Expr::Number(32)),
        _ => Expr::Number(argument.dwords.into()),
    });
    Register {
        off: corrections.expr("off").unwrap_or(Expr::FALSE),
        neg: corrections.bit("neg"),
        abs: corrections.bit("abs"),
        acc: corrections.bit("acc").filter(|_| vectors && accumulators),
        ..Register::new(code.unwrap_or(field), kind.clone(), dwords)
    }
}

/// Of `candidates`, one for each field, those that can hold bits that the mnemonic and operands do not show.
fn leftovers(layout: &Layout, candidates: &[Arc<Modifier>]) -> Vec<Arc<Modifier>> {
    let encoding = &layout.encoding;
    let opcodes = encoding.opcode.mask() | encoding.second_opcode.unwrap_or_default().mask();
    let shown = layout.operands.iter().fold(layout.fixed.mask | opcodes, |shown, operand| shown | own_bits(operand));
    let leftover = |(field, modifier): (&Field, &Arc<Modifier>)| {
        let (mask, unshown) = (field.bits.mask(), field.bits.mask() & !shown);
        if is_foreign(field, layout.part) {
            return None;
        } else if unshown == mask {
            return Some(modifier.clone());
        }
        let bits = (0..field.bits.width()).filter_map(|at| Some((at, field.bits.slice(at, 1)?)));
        let spare = bits.filter(|(_, bit)| !(bit.mask() & unshown).is_zero());
        let spare = spare.map(|(at, bit)| Expr::field(Field::new(format!("{}[{at}]", field.name), bit)));
        let owners = layout.operands.iter().filter(|operand| (mask & !operand.bits().mask()).is_zero());
        let when = joined(Operator::Or, spare.chain(owners.map(hidden)));
        (when != Expr::FALSE).then(|| Arc::new(Modifier { when, ..Modifier::clone(modifier) }))
    };
    encoding.fields.iter().zip(candidates).filter_map(leftover).collect()
}

/// Whether a field is for the other half of a pair, or only repeats what identifies the encoding.
fn is_foreign(field: &Field, part: Part) -> bool {
    match part {
        Part::Whole => field.name == "ENCODING",
        Part::First => field.name.contains('Y'),
        Part::Second => !field.name.contains('Y'),
    }
}

fn own_bits(operand: &Operand) -> Words {
    let Value::Register(register) = &operand.value else { return operand.bits().mask() };
    [register.neg, register.abs, register.acc]
        .into_iter()
        .flatten()
        .fold(register.bits.mask(), |all, bit| all | bit.mask())
}

/// When an operand's text does not tell the value of its field.
fn hidden(operand: &Operand) -> Expr {
    let off = match &operand.value {
        Value::Register(register) if (register.off.mask() & register.bits.mask()).is_zero() => register.off.clone(),
        _ => Expr::FALSE,
    };
    Expr::binary(Operator::Or, operand.when.clone().negated(), off)
}
