//! `<Encoding>`: fields, the bits that identify it, and its conditions.
//!
//! AMD repeats each encoding that can take a literal, as a longer one. The model has the plain encoding alone, and
//! operands that call for the literal.

use std::sync::Arc;

use foldhash::HashSet;

use super::conditions::{self, joined};
use super::{Error, MAX_DEFINITIONS, MAX_PARTS, Node, Result};
use crate::bits::{Bits, MAX_WORDS, Pattern, Words};
use crate::spec::{Encoding, Expr, Field, Modifier, Notation, Number, Operator};

/// What the field that holds a literal is called.
pub(super) const LITERAL_FIELDS: [&str; 3] = ["LITERAL", "LITERAL64", "SIMM32"];
/// Decoding has a table with a row for each opcode.
const MAX_OPCODE_BITS: u32 = 12;

pub(super) struct Encodings {
    /// Every encoding in the file, by AMD's name, unless it was skipped.
    entries: Vec<(String, Option<Entry>)>,
    /// The names of the fields and conditions of them all, in upper case.
    fields: HashSet<String>,
    conditions: HashSet<String>,
}

pub(super) struct Entry {
    /// For a literal encoding, the plain one.
    pub model: Arc<Encoding>,
    /// The length of the literal, if this is a literal encoding.
    pub literal: Option<usize>,
    /// Each field of `model` as a modifier.
    pub modifiers: Vec<Arc<Modifier>>,
    conditions: Vec<(String, Result<Expr>)>,
}

/// An encoding before it is related to the others.
struct Draft {
    encoding: Encoding,
    conditions: Vec<(String, Result<Expr>)>,
}

pub(super) fn read(isa: Node, skipped: &mut Vec<Error>) -> Result<Encodings> {
    let (mut names, mut drafts) = (Vec::new(), Vec::new());
    let mut known = Encodings {
        entries: Vec::new(),
        fields: LITERAL_FIELDS.into_iter().map(str::to_owned).collect(),
        conditions: ["DEFAULT".to_owned()].into_iter().collect(),
    };
    for node in Node::ordered(isa.few_members("Encodings", "Encoding", MAX_DEFINITIONS)?)? {
        let name_in = |tag| move |part: Node| Some(part.child(tag)?.text().to_ascii_uppercase());
        known.fields.extend(field_nodes(node)?.into_iter().filter_map(name_in("FieldName")));
        let conditions = node.members("EncodingConditions", "EncodingCondition");
        known.conditions.extend(conditions.filter_map(name_in("ConditionName")));
        let name = node.required("EncodingName")?.name()?;
        let bits = node.required("BitCount")?.number()?;
        let draft = Draft::read(node, &name, bits, fields(node, bits, skipped)?, skipped);
        drafts.push(draft.map_err(|error| skipped.push(error.skipping(&name))).ok());
        names.push(name.into_owned());
    }
    let all: Vec<&Draft> = drafts.iter().flatten().collect();
    let plain = all.iter().filter(|draft| draft.plain(&all).is_none());
    let models: Vec<_> = plain.map(|draft| Arc::new(draft.related(&all))).collect();
    let entry = |draft: &Draft| {
        let plain = draft.plain(&all).map(|plain| &plain.encoding);
        let model = models.iter().find(|model| model.name == plain.unwrap_or(&draft.encoding).name)?;
        Some(Entry {
            model: model.clone(),
            literal: plain.map(|plain| draft.encoding.dwords - plain.dwords),
            modifiers: model.fields.iter().map(modifier).map(Arc::new).collect(),
            conditions: draft.conditions.clone(),
        })
    };
    Ok(Encodings {
        entries: names.into_iter().zip(drafts.iter().map(|draft| entry(draft.as_ref()?))).collect(),
        ..known
    })
}

/// The `<Field>` elements in the `<MicrocodeFormat>` of `parent`.
pub(super) fn field_nodes(parent: Node<'_>) -> Result<Vec<Node<'_>>> {
    parent.child("MicrocodeFormat").map_or(Ok(Vec::new()), |format| format.few_members("BitMap", "Field", MAX_PARTS))
}

/// The fields of an encoding of `length` bits. One beyond the encoding is an error; one that the model cannot hold is skipped.
fn fields(encoding: Node, length: u32, skipped: &mut Vec<Error>) -> Result<Vec<Field>> {
    let nodes = field_nodes(encoding)?;
    for &node in &nodes {
        for range in node.members("BitLayout", "Range") {
            let (low, width) = span(range)?;
            if low.saturating_add(width) > length {
                let (name, end) = (node.label("FieldName"), u64::from(low) + u64::from(width) - 1);
                return Err(node.error(format_args!("{name} reaches bit {end} of an encoding of {length} bits")));
            }
        }
    }
    Ok(nodes
        .into_iter()
        .filter_map(|node| field(node).map_err(|error| skipped.push(error.skipping("a field"))).ok())
        .collect())
}

fn span(range: Node) -> Result<(u32, u32)> {
    Ok((range.required("BitOffset")?.number()?, range.required("BitCount")?.number()?))
}

/// Reads a `<Field>`. Its ranges run from the least significant, and padding goes below its range.
pub(super) fn field(node: Node) -> Result<Field> {
    let name = node.required("FieldName")?.name()?.to_ascii_uppercase();
    let unfit = || node.error(format_args!("{name} is empty, wider than 64 bits or in more than four pieces"));
    let mut bits = Bits::default();
    for range in Node::ordered(node.few_members("BitLayout", "Range", MAX_PARTS)?)? {
        if let Some(padding) = range.child("Padding") {
            let padding = Bits::constant(padding.required("Value")?.number()?, padding.required("BitCount")?.number()?);
            bits = padding.then(bits).ok_or_else(unfit)?;
        }
        let (low, width) = span(range)?;
        bits = Bits::range(low, width).and_then(|high| high.then(bits)).ok_or_else(unfit)?;
    }
    bits.lowest().ok_or_else(unfit)?;
    Ok(Field { name: name.into(), bits, description: node.description().into() })
}

/// `name:value`, shown unless the field is clear.
fn modifier(field: &Field) -> Modifier {
    Modifier {
        name: field.name.to_ascii_lowercase().into(),
        bits: field.bits,
        notation: Some(Notation::Number(Number::DECIMAL)),
        is_bare: false,
        default: Some(field.bits.get(&Words::default())),
        always_shown: false,
        when: Expr::TRUE,
    }
}

/// Reads a mask or an identifier, which can be longer than any integer type.
fn words(node: Node) -> Result<Words> {
    let (text, radix) = (node.text(), node.radix()?);
    let mut words = Words::default();
    for digit in text.trim_start_matches('0').chars() {
        let shift_in = |carry: u64, word: &mut u32| {
            let sum = u64::from(*word) * u64::from(radix) + carry;
            *word = sum as u32;
            sum >> 32
        };
        if digit.to_digit(radix).map(|digit| words.0.iter_mut().fold(digit.into(), shift_in)) != Some(0) {
            return Err(node.error(format_args!("`{text}` is not a valid number")));
        }
    }
    Ok(words)
}

/// What an encoding's identifiers agree on. Each is the encoding's own bits with an opcode or-ed in, and not always in
/// the right place: in `VOP3PX2` it lands on those bits, and a split opcode can spill into the next field.
fn identity(encoding: Node, fields: &[Field]) -> Result<Pattern> {
    let identifiers = encoding.members("EncodingIdentifiers", "EncodingIdentifier");
    let identifiers = identifiers.map(words).collect::<Result<Vec<_>>>()?;
    let Some(common) = identifiers.iter().copied().reduce(|all, next| all & next) else {
        return Ok(Pattern::default());
    };
    let varying = identifiers.iter().fold(Words::default(), |all, &next| all | next ^ common);
    let others = fields.iter().filter(|field| !field.name.ends_with("ENCODING"));
    let spilt = others.fold(Words::default(), |all, field| all | field.bits.mask() & varying);
    let mask = words(encoding.required("EncodingIdentifierMask")?)? & !spilt;
    Ok(Pattern { mask, value: common & mask })
}

impl Draft {
    fn read(node: Node, name: &str, bits: u32, fields: Vec<Field>, skipped: &mut Vec<Error>) -> Result<Self> {
        let dwords = bits as usize / 32;
        if !bits.is_multiple_of(32) || !(1..=MAX_WORDS).contains(&dwords) {
            return Err(node.error(format_args!("{bits} bits are not 1 to {MAX_WORDS} dwords")));
        }
        let named = |name: &str| fields.iter().find(|field| field.name == name).map(|field| field.bits);
        let low = named("OP").or(named("OPX")).unwrap_or_default();
        // Where the opcode outgrew its field, `OPM` is its top bit.
        let opcode = named("OPM").and_then(|top| top.then(low)).unwrap_or(low);
        let second_opcode = named("OPY");
        if opcode.width().max(second_opcode.unwrap_or_default().width()) > MAX_OPCODE_BITS {
            return Err(node.error(format_args!("an opcode has at most {MAX_OPCODE_BITS} bits")));
        }

        let opcodes = opcode.mask() | second_opcode.unwrap_or_default().mask();
        let identity = identity(node, &fields)?.within(Words::first(dwords) & !opcodes);
        if identity.mask.is_zero() {
            return Err(node.error("no bits identify it"));
        }

        let mut conditions = Vec::new();
        for condition in node.few_members("EncodingConditions", "EncodingCondition", MAX_PARTS)? {
            let expr = conditions::Reader { fields: &fields, skipped }.condition(condition);
            conditions.push((condition.required("ConditionName")?.text().into_owned(), expr));
        }
        let encoding = Encoding {
            name: name.strip_prefix("ENC_").unwrap_or(name).to_owned().into(),
            base: None,
            dwords,
            fields,
            identity,
            when: Expr::TRUE,
            opcode,
            second_opcode,
            literals: Vec::new(),
            description: node.description().into(),
        };
        Ok(Self { encoding, conditions })
    }

    /// If this is a literal encoding, the one that it adds a literal to.
    fn plain<'a>(&self, all: &[&'a Self]) -> Option<&'a Self> {
        let (before, after) = self.encoding.name.split_once("_INST_LITERAL")?;
        let name = [before, after.trim_start_matches("64")].concat();
        let is_shorter = |other: &Self| matches!(self.encoding.dwords.checked_sub(other.encoding.dwords), Some(1 | 2));
        all.iter().copied().find(|other| other.encoding.name == name && is_shorter(other))
    }

    fn usable_conditions(&self) -> impl Iterator<Item = (&str, Expr)> {
        self.conditions.iter().filter_map(|(name, expr)| Some((name.as_str(), expr.clone().ok()?)))
    }

    /// The encoding, with the one that it extends and the literals that can follow it.
    fn related(&self, all: &[&Self]) -> Encoding {
        let mut encoding = self.encoding.clone();
        let extended = all.iter().map(|other| &other.encoding).filter(|other| {
            other.identity == encoding.identity
                && other.dwords < encoding.dwords
                && encoding.name.starts_with(&*other.name)
        });
        encoding.base = extended.max_by_key(|base| base.name.len()).map(|base| base.name.clone());
        if encoding.base.is_some() && !self.conditions.is_empty() {
            encoding.when = joined(Operator::Or, self.usable_conditions().map(|(_, expr)| expr));
        }
        let longer = all.iter().filter(|other| other.encoding.identity == encoding.identity);
        for longer in longer.filter(|other| other.plain(all).is_some_and(|plain| std::ptr::eq(plain, self))) {
            // `default` there is for the instructions that always have a literal.
            let asked =
                longer.usable_conditions().filter(|(name, _)| !name.starts_with("default") && !name.starts_with('!'));
            encoding.literals.extend(asked.map(|(_, when)| (when, longer.encoding.dwords - encoding.dwords)));
        }
        encoding
    }
}

impl Encodings {
    /// The encoding that an `<EncodingName>` refers to, unless it was skipped.
    pub fn named(&self, reference: Node) -> Result<Option<&Entry>> {
        let name = reference.text();
        let entry = self.entries.iter().find(|(known, _)| *known == name).map(|(_, entry)| entry.as_ref());
        entry.ok_or_else(|| reference.dangling("encoding"))
    }

    /// Refuses a `<FieldName>` or `<EncodingCondition>` that no encoding defines. A form that only asks the wrong
    /// encoding for one is skipped instead, so that such a slip does not cost the whole file.
    pub fn check(&self, reference: Node) -> Result<()> {
        let (names, sort) =
            if reference.is("FieldName") { (&self.fields, "field") } else { (&self.conditions, "condition") };
        let name = reference.text().to_ascii_uppercase();
        if name.is_empty() || names.contains(&name) { Ok(()) } else { Err(reference.dangling(sort)) }
    }

    pub fn models(&self) -> Vec<Arc<Encoding>> {
        let entries = self.entries.iter().filter_map(|(_, entry)| entry.as_ref());
        entries.filter(|entry| entry.literal.is_none()).map(|entry| entry.model.clone()).collect()
    }
}

impl Entry {
    /// The condition that `form` names.
    pub fn condition(&self, name: &str, form: Node) -> Result<Expr> {
        match self.conditions.iter().find(|(known, _)| known == name) {
            Some((_, expr)) => expr.clone(),
            None if name == "default" => Ok(Expr::TRUE),
            None => Err(form.error(format_args!("the encoding has no condition {name}"))),
        }
    }
}
