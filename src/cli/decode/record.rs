//! An instruction as JSON.

use serde::Serialize;

use crate::cli::output::hex;
use crate::decode::Decoded;
use crate::reference::{self, FieldValue};
use crate::survey::{Agreement, Row};

#[derive(Serialize)]
pub struct Record<'a> {
    offset: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    address: Option<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pc: bool,
    size: usize,
    bytes: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unresolved: Vec<usize>,
    text: String,
    #[serde(flatten)]
    outcome: Outcome<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Outcome<'a> {
    Good {
        mnemonic: &'a str,
        encoding: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        fields: Option<Vec<Field<'a>>>,
        notes: Vec<String>,
    },
    Bad {
        error: String,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        elsewhere: Vec<Reading<'a>>,
    },
}

#[derive(Serialize)]
struct Field<'a> {
    name: &'a str,
    bits: String,
    value: u64,
    meaning: String,
}

#[derive(Serialize)]
struct Reading<'a> {
    archs: Vec<&'a str>,
    text: String,
}

impl<'a> Record<'a> {
    /// `elsewhere` is where the bytes decode, if here they do not.
    pub fn new(row: &Row<'a>, elsewhere: &[Agreement<'a, Decoded>], has_fields: bool) -> Self {
        let decoded = &row.decoded;
        let field =
            |FieldValue { name, bits, value, meaning, .. }| Field { name, bits: bits.to_string(), value, meaning };
        let outcome = match decoded.error() {
            Some(cause) => Outcome::Bad {
                error: elsewhere.iter().fold(cause, |error, it| format!("{error}; on {} it is {}", it.on, it.answer)),
                elsewhere: elsewhere
                    .iter()
                    .map(|it| Reading { archs: it.on.ids(), text: it.answer.to_string() })
                    .collect(),
            },
            None => Outcome::Good {
                mnemonic: decoded.first.map_or("", |first| &first.instruction.name),
                encoding: decoded.encoding.map_or("", |encoding| &encoding.name),
                fields: has_fields.then(|| reference::fields(decoded).into_iter().map(field).collect()),
                notes: row.notes(),
            },
        };
        Self {
            offset: decoded.offset,
            address: row.address,
            pc: row.is_pc,
            size: decoded.size,
            bytes: hex(&decoded.bytes()),
            unresolved: (0..decoded.size).filter(|&byte| row.unresolved[byte]).collect(),
            text: decoded.to_string(),
            outcome,
        }
    }
}
