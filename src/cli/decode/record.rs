//! An instruction as JSON.

use serde::Serialize;

use crate::cli::output::hex;
use crate::decode::Decoded;
use crate::survey::{Agreement, Row};

#[derive(Serialize)]
pub struct Record<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    archs: Option<&'a [&'a str]>,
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
    Good { mnemonic: &'a str, encoding: &'a str, notes: Vec<String> },
    Bad { error: String, elsewhere: Vec<Reading<'a>> },
}

#[derive(Serialize)]
struct Reading<'a> {
    archs: Vec<&'a str>,
    text: String,
}

impl<'a> Record<'a> {
    pub fn of_row(row: &Row<'a>, elsewhere: &[Agreement<'a, Decoded>], archs: Option<&'a [&'a str]>) -> Self {
        let decoded = &row.decoded;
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
                notes: row.notes(),
            },
        };
        Self {
            archs,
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
