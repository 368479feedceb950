//! `<OperandType>`: a list of named values becomes an operand kind, and a microcode format a notation.

use std::collections::BTreeMap;
use std::sync::Arc;

use half::{bf16, f16};

use super::{Error, MAX_DEFINITIONS, MAX_PARTS, Node, Result, corrections, encodings};
use crate::spec::{
    CodeRange, Expr, Field, FloatConstant, Meaning, Notation, Number, OperandKind, Packed, PackedPart, PackedStyle,
    Row, Table,
};

/// The type of a branch's target.
pub(crate) const LABEL: &str = "OPR_LABEL";
/// The values that call for a literal of one dword, and of two.
pub(crate) const LITERALS: [&str; 2] = ["src_literal", "src_literal64"];
/// How a plain immediate is written.
const IMMEDIATE: Number = Number { decimal: 0..=64, ..Number::DECIMAL };
/// No operand field is wide enough for more codes.
const CODES: usize = 1024;

pub(super) struct Types {
    by_name: BTreeMap<String, Type>,
    /// The kinds that hold only a literal of one dword, and of two.
    pub literals: [Arc<OperandKind>; 2],
    /// The code of the register that reads as zero, if there is one.
    pub null: Option<usize>,
}

pub(super) struct Type {
    /// Lower case, without `OPR_`.
    pub name: String,
    /// What its codes select, if it has named values.
    pub kind: Option<Arc<OperandKind>>,
    /// How it is written otherwise.
    pub notation: Notation,
}

/// Lower-case names by value.
type Values = BTreeMap<usize, String>;

pub(super) fn read(isa: Node, skipped: &mut Vec<Error>) -> Result<Types> {
    let mut listed = BTreeMap::new();
    for node in isa.few_members("OperandTypes", "OperandType", MAX_DEFINITIONS)? {
        let name = node.required("OperandTypeName")?.name()?;
        listed.insert(name, (node, values(node, "OperandPredefinedValues", skipped)));
    }
    let (mut by_name, mut null) = (BTreeMap::new(), None);
    for (amd_name, (node, own)) in &listed {
        let mut values: BTreeMap<usize, &str> = own.iter().map(|(&code, name)| (code, name.as_str())).collect();
        for subtype in node.few_members("Subtypes", "Subtype", MAX_PARTS)? {
            let (_, more) = listed.get(&subtype.text()).ok_or_else(|| subtype.dangling("operand type"))?;
            more.iter().for_each(|(&code, name)| _ = values.entry(code).or_insert(name));
        }
        // An export target is also called `null`.
        if values.get(&0) == Some(&"s0") {
            null = null.or(values.iter().find(|&(_, &name)| name == "null").map(|(&code, _)| code));
        }
        let name = amd_name.trim_start_matches("OPR_").to_ascii_lowercase();
        let kind = (!values.is_empty()).then(|| {
            let mut kind = OperandKind::new(name.clone().into(), ranges(&values));
            kind.description = node.description().into();
            Arc::new(kind)
        });
        let notation = if amd_name == LABEL { Notation::Branch } else { notation(*node, &name, skipped)? };
        by_name.insert(amd_name.to_string(), Type { name, kind, notation });
    }
    let literal = |name| Arc::new(OperandKind::new("literal".into(), ranges(&[(0, name)].into())));
    Ok(Types { by_name, literals: LITERALS.map(literal), null })
}

/// The `<PredefinedValue>` elements in a list. Of two names for one value, the first is kept.
fn values(parent: Node, list: &str, skipped: &mut Vec<Error>) -> Values {
    let mut values = Values::new();
    for node in parent.members(list, "PredefinedValue") {
        let read = || match node.required("Value")?.number()? {
            code @ ..CODES => Ok((code, node.required("Name")?.name()?)),
            code => Err(node.error(format_args!("{code} is too large for an operand code"))),
        };
        match read() {
            Ok((code, name)) => _ = values.entry(code).or_insert_with(|| name.to_ascii_lowercase()),
            Err(error) => skipped.push(error.skipping(node.label("Name"))),
        }
    }
    values
}

/// Gathers single values into runs of registers and constants.
fn ranges(values: &BTreeMap<usize, &str>) -> Vec<Arc<CodeRange>> {
    let mut ranges: Vec<(usize, usize, Meaning)> = Vec::new();
    for (&code, &name) in values {
        if let Some((first, last, run)) = ranges.last_mut()
            && *last + 1 == code
            && extend(run, code - *first, name)
        {
            *last = code;
        } else {
            ranges.push((code, code, meaning(name)));
        }
    }
    let range = |(first, last, meaning): (usize, usize, Meaning)| {
        let mut range = CodeRange { codes: first..=last, meaning, alias: None, on_request: false, uses_bus: false };
        corrections::place_file(&mut range);
        Arc::new(range)
    };
    ranges.into_iter().map(range).collect()
}

/// What a run that starts with `name` selects.
fn meaning(name: &str) -> Meaning {
    if let Some(index) = LITERALS.iter().position(|&literal| literal == name) {
        Meaning::Literal(index + 1)
    } else if let Some(prefix) = name.strip_suffix('0').filter(|prefix| corrections::is_file(prefix)) {
        Meaning::File { prefix: prefix.to_owned().into(), alignment: 1, overrun: 0 }
    } else if let Ok(first) = name.parse::<i32>() {
        Meaning::Integers { first: first.into(), step: if first < 0 { -1 } else { 1 } }
    } else if let Some(value) = name.parse::<f64>().ok().filter(|value| value.is_finite()) {
        Meaning::Float(FloatConstant {
            text: name.to_owned().into(),
            double_text: name.to_owned().into(),
            half: f16::from_f64(value).to_bits().into(),
            brain: bf16::from_f64(value).to_bits().into(),
            single: (value as f32).to_bits().into(),
            double: value.to_bits(),
        })
    } else {
        // The file does not say how wide a named value can be.
        Meaning::Named { name: name.to_owned().into(), dwords: u8::MAX }
    }
}

/// Makes `name` the member at `index` of a run, if it is that.
fn extend(run: &mut Meaning, index: usize, name: &str) -> bool {
    match run {
        Meaning::File { prefix, .. } => name.strip_prefix(&**prefix).is_some_and(|number| number.parse() == Ok(index)),
        Meaning::Integers { first, step } => name.parse() == Ok(*first + *step * index as i64),
        Meaning::Named { name: low, .. } => {
            let pair = low.strip_suffix("_lo").filter(|&pair| name.strip_suffix("_hi") == Some(pair));
            pair.map(|pair| Meaning::Pair(pair.to_owned().into())).map(|pair| *run = pair).is_some()
        }
        _ => false,
    }
}

/// How an immediate of this type is written: as a number, or as `part(value)` for each of its fields.
fn notation(node: Node, name: &str, skipped: &mut Vec<Error>) -> Result<Notation> {
    let mut parts = Vec::new();
    for node in encodings::field_nodes(node)? {
        match encodings::field(node) {
            Ok(field) => parts.push((field, values(node, "FieldPredefinedValues", skipped))),
            Err(error) => skipped.push(error.skipping(format_args!("a field of {name}"))),
        }
    }
    if parts.len() <= 1 && parts.iter().all(|(_, values)| values.is_empty()) {
        return Ok(Notation::Number(IMMEDIATE));
    }
    parts.sort_by_key(|(field, _)| field.bits.lowest());
    Ok(Notation::Packed(Arc::new(Packed {
        name: name.to_owned().into(),
        parts: parts.iter().map(|(field, values)| part(field, values)).collect(),
        fields: parts.into_iter().map(|(field, _)| field).collect(),
        style: PackedStyle::Named,
        open: "".into(),
        separator: " ".into(),
        close: "".into(),
        otherwise: Some(Number::HEX),
        needs_parts: false,
    })))
}

fn part(field: &Field, values: &Values) -> PackedPart {
    let (name, number) = (field.name.to_ascii_lowercase(), Notation::Number(Number::DECIMAL));
    let row = |(&value, text): (&usize, &String)| Row {
        values: value as u64..=value as u64,
        text: text.clone().into(),
        index: None,
    };
    let unnamed = Row { values: 0..=field.bits.max(), text: "".into(), index: Some(number.clone()) };
    let rows = values.iter().map(row).chain([unnamed]).collect();
    let table = || Notation::Table(Arc::new(Table { name: name.clone().into(), prefix: "".into(), rows }));
    let notation = if values.is_empty() { number } else { table() };
    PackedPart { name: name.into(), bits: field.bits, notation, default: None, when: Expr::TRUE }
}

impl Types {
    /// The type that an operand's `<OperandType>` refers to.
    pub fn named(&self, reference: Node) -> Result<&Type> {
        self.by_name.get(&*reference.text()).ok_or_else(|| reference.dangling("operand type"))
    }

    pub fn kinds(&self) -> Vec<Arc<OperandKind>> {
        self.by_name.values().filter_map(|it| it.kind.clone()).collect()
    }
}

impl Type {
    pub fn takes_literal(&self) -> bool {
        self.kind.iter().flat_map(|kind| kind.ranges()).any(|range| matches!(range.meaning, Meaning::Literal(_)))
    }
}
