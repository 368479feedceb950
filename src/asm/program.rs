//! Several lines of assembly: labels, comments and `.long`.

use foldhash::HashMap;

use super::draft::Label;
use super::{Assembler, Cause, Encoded, Error, without_comment};
use crate::bits::{Words, sign_extend};
use crate::input::lines;
use crate::spec::{Number, Sign};
use crate::syntax::{Cursor, Mismatch, Reason};

/// Directives that give data, and the bits in each item.
const DATA: [(&str, u32); 4] = [(".long", 32), (".int", 32), (".short", 16), (".byte", 8)];

/// How many instructions are remembered by their text.
const REMEMBERED: usize = 1 << 16;

/// An instruction or an item of data. A line of data has one for each item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    /// Its line, counted from 1.
    pub line: usize,
    /// Its bits, or why it has none.
    pub result: Result<Encoded, Error>,
}

/// A branch to a label, to be completed once every label is known.
struct Branch<'a, 't> {
    statement: usize,
    text: &'t str,
    /// The offset of the next instruction, which distances count from.
    from: usize,
    label: Label<'a, 't>,
}

#[derive(Default)]
struct Program<'a, 't> {
    statements: Vec<Statement>,
    size: usize,
    labels: HashMap<&'t str, usize>,
    branches: Vec<Branch<'a, 't>>,
    /// Compiled code repeats itself, so most instructions have been assembled before.
    recent: HashMap<&'t str, Encoded>,
}

impl Assembler<'_> {
    /// Assembles every line of `text`. A line that holds no code gives no statement, and a bad one does not stop the rest.
    pub fn program(self, text: &str) -> Vec<Statement> {
        let mut program = Program::default();
        for (line, text) in (1..).zip(lines(text)) {
            if let Err(error) = program.add(self, line, without_comment(text)) {
                program.statements.push(Statement { line, result: Err(error) });
            }
        }
        for branch in &program.branches {
            let result = &mut program.statements[branch.statement].result;
            *result = result.clone().and_then(|encoded| branch.complete(encoded, &program.labels));
        }
        program.statements
    }
}

impl<'a, 't> Program<'a, 't> {
    fn add(&mut self, assembler: Assembler<'a>, line: usize, text: &'t str) -> Result<(), Error> {
        if let Some(&encoded) = self.recent.get(text) {
            self.push(line, encoded);
            return Ok(());
        }
        let mut cursor = Cursor::new(text);
        let labels_before = self.labels.len();
        let definition =
            |cursor: &mut Cursor<'t>| cursor.label().filter(|_| cursor.eat(":") && cursor.peek() != Some(b':'));
        while let (start, Some(name)) = (cursor, cursor.attempt(definition)) {
            if self.labels.insert(name, self.size).is_some() {
                return Err(Error::invalid(text, start.mismatch(Reason::Broken("this label is defined twice"))));
            }
        }
        match cursor.peek() {
            None => {}
            Some(b'.') => data(cursor)
                .map_err(|mismatch| Error::invalid(text, mismatch))?
                .into_iter()
                .for_each(|item| self.push(line, item)),
            Some(_) => {
                let draft = assembler.draft(text, cursor)?;
                let statement = self.statements.len();
                let encoded = draft.encoded();
                self.push(line, encoded);
                if draft.label.is_none() && self.labels.len() == labels_before {
                    if self.recent.len() == REMEMBERED {
                        self.recent.clear();
                    }
                    self.recent.insert(text, encoded);
                }
                self.branches.extend(draft.label.map(|label| Branch { statement, text, from: self.size, label }));
            }
        }
        Ok(())
    }

    fn push(&mut self, line: usize, encoded: Encoded) {
        self.size += encoded.size;
        self.statements.push(Statement { line, result: Ok(encoded) });
    }
}

fn data(mut cursor: Cursor) -> Result<Vec<Encoded>, Mismatch<'static>> {
    let unknown = cursor.mismatch(Reason::Broken("the only directives are .long, .int, .short and .byte"));
    let (_, width) = DATA.into_iter().find(|(name, _)| cursor.eat_word(name)).ok_or(unknown)?;
    let mut items = Vec::new();
    loop {
        let value = Number { sign: Sign::Either, ..Number::HEX }.parse(width, &mut cursor)?;
        items.push(Encoded { words: Words([value as u32, 0, 0, 0, 0]), size: width as usize / 8, is_dubious: false });
        if cursor.peek().is_none() {
            return Ok(items);
        }
        cursor.expect(",")?;
    }
}

impl Branch<'_, '_> {
    fn complete(&self, encoded: Encoded, labels: &HashMap<&str, usize>) -> Result<Encoded, Error> {
        let Label { name, at, bits } = self.label;
        let target = labels.get(name).ok_or_else(|| Error::new(self.text, at, Cause::UnknownLabel(name.to_owned())))?;
        let distance = *target as i64 - self.from as i64;
        let field = (distance / 4) as u64 & bits.max();
        let placed = bits.place(field).filter(|_| sign_extend(field, bits.width()) * 4 == distance);
        let reason = Reason::Broken("the label is too far away, or not at a whole dword");
        let placed = placed.ok_or_else(|| Error::invalid(self.text, Mismatch { at, reason }))?;
        Ok(Encoded { words: placed.apply(encoded.words), ..encoded })
    }
}
