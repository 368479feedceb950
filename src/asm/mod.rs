//! Text to bytes, from the same layouts that decode.
//!
//! Each of an instruction's forms is tried, shortest first. If none fits, the error is that of the form which got furthest.

mod draft;
mod program;

use std::borrow::Cow;

use draft::Draft;
pub use program::Statement;

use crate::bits::Words;
use crate::decode::{Decoded, Decoder, Matched};
use crate::spec::{Form, Instruction, Isa, Part, Wave};
use crate::syntax::{Cursor, Mismatch, Reason};

/// What may follow a mnemonic to ask for a form, longest first.
const SUFFIXES: [&str; 5] = ["_e64_dpp", "_e32", "_e64", "_dpp", "_sdwa"];
const PAIR: &str = "::";

/// Assembles for one instruction set and wave size.
#[derive(Clone, Copy, Debug)]
pub struct Assembler<'a> {
    /// The instruction set.
    pub isa: &'a Isa,
    /// The wave size.
    pub wave: Wave,
}

impl<'a> From<Decoder<'a>> for Assembler<'a> {
    fn from(Decoder { isa, wave }: Decoder<'a>) -> Self {
        Self { isa, wave }
    }
}

/// One instruction's bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoded {
    /// Its dwords, and zeros after them.
    pub words: Words,
    /// Its length in bytes.
    pub size: usize,
    /// Whether it breaks a rule that is only warned of. Decoding it gives the rule as a note.
    pub is_dubious: bool,
}

impl Encoded {
    /// The bytes, in memory order.
    pub fn bytes(&self) -> Vec<u8> {
        self.words.to_bytes()[..self.size].to_vec()
    }
}

/// Why a line does not assemble.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Error {
    /// Where in the line, in characters from 1.
    pub column: usize,
    /// What is wrong.
    pub cause: Cause,
}

/// What is wrong with a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// The instruction set has no instruction of this name, which is in lower case and without its suffix.
    #[error("unknown instruction `{0}`")]
    UnknownMnemonic(String),
    /// A branch names a label that is not defined.
    #[error("there is no label `{0}`")]
    UnknownLabel(String),
    /// Anything else, in words.
    #[error("{0}")]
    Invalid(String),
}

impl Error {
    fn new(line: &str, at: usize, cause: Cause) -> Self {
        Self { column: line.char_indices().take_while(|&(index, _)| index < at).count() + 1, cause }
    }

    fn invalid(line: &str, Mismatch { at, reason }: Mismatch) -> Self {
        Self::new(line, at, Cause::Invalid(reason.to_string()))
    }
}

/// `mnemonic` without its suffix, and the suffix.
pub fn split_suffix(mnemonic: &str) -> (&str, &str) {
    SUFFIXES.iter().find_map(|suffix| Some((mnemonic.strip_suffix(suffix)?, *suffix))).unwrap_or((mnemonic, ""))
}

/// `line` up to its comment.
pub(crate) fn without_comment(line: &str) -> &str {
    let starts_comment = |&at: &usize| line.as_bytes()[at] != b'/' || line[at..].starts_with("//");
    &line[..memchr::memchr3_iter(b';', b'#', b'/', line.as_bytes()).find(starts_comment).unwrap_or(line.len())]
}

/// An instruction's mnemonic, and the text after it.
#[derive(Clone, Copy)]
struct Named<'a, 't> {
    instruction: &'a Instruction,
    suffix: &'static str,
    start: Cursor<'t>,
    operands: Cursor<'t>,
}

impl<'a> Named<'a, '_> {
    /// The forms that the suffix allows, shortest first.
    fn forms(self, part: Part) -> impl Iterator<Item = &'a Form> {
        // `_dpp` also asks for `_e64_dpp`.
        let is_asked = move |form: &&Form| form.layout.suffix.ends_with(self.suffix) && form.layout.part == part;
        self.instruction.forms.iter().filter(is_asked)
    }
}

impl<'a> Assembler<'a> {
    /// Assembles one instruction, which may be followed by a comment.
    pub fn line(self, line: &str) -> Result<Encoded, Error> {
        let line = without_comment(line);
        let draft = self.draft(line, Cursor::new(line))?;
        match draft.label {
            Some(label) => Err(Error::new(line, label.at, Cause::UnknownLabel(label.name.to_owned()))),
            None => Ok(draft.encoded()),
        }
    }

    /// Assembles the instruction at `cursor`, leaving a branch to a label open.
    fn draft<'t>(self, line: &'t str, cursor: Cursor<'t>) -> Result<Draft<'a, 't>, Error> {
        let pair_at =
            memchr::memchr_iter(b':', line.as_bytes()).find(|&at| at >= cursor.at() && line[at..].starts_with(PAIR));
        let first = self.named(line, cursor.until(pair_at.unwrap_or(line.len())))?;
        let second = pair_at.map(|at| self.named(line, cursor.from(at + PAIR.len()))).transpose()?;

        let mut best: Option<Mismatch> = None;
        let mut attempt = |outcome: Result<Draft<'a, 't>, Mismatch<'a>>| {
            outcome
                .map_err(|failure| best = Some(best.filter(|best| !failure.is_better_than(best)).unwrap_or(failure)))
                .ok()
        };
        let found = match second {
            None => first.forms(Part::Whole).find_map(|form| attempt(self.whole(first, form))),
            Some(second) => first.forms(Part::First).find_map(|x| {
                let y = second.forms(Part::Second).find(|y| y.layout.encoding.name == x.layout.encoding.name)?;
                attempt(self.pair((first, x), (second, y)))
            }),
        };
        found.ok_or_else(|| {
            let no_form = match (second, first.forms(Part::First).chain(first.forms(Part::Second)).next()) {
                (Some(_), _) => "these two instructions cannot be issued as a pair, in this order",
                (None, Some(_)) => "this is half of a pair: write `x :: y`",
                (None, None) => "this instruction has no form with that suffix",
            };
            let mut mismatch = best.unwrap_or(first.start.mismatch(Reason::Broken(no_form)));
            if line.get(mismatch.at..).and_then(|rest| rest.split([',', ' ']).next()).is_some_and(|it| it.contains('@'))
            {
                mismatch.reason =
                    Reason::Broken("this is a relocation, which only a linker can fill in; write a number");
            }
            Error::invalid(line, mismatch)
        })
    }

    fn named<'t>(self, line: &str, start: Cursor<'t>) -> Result<Named<'a, 't>, Error> {
        let mut operands = start;
        let word = operands.word();
        if word.is_empty() {
            return Err(Error::invalid(line, start.mismatch(Reason::Described("an instruction"))));
        }
        let is_lower = !word.bytes().any(|byte| byte.is_ascii_uppercase());
        let word = if is_lower { Cow::Borrowed(word) } else { Cow::Owned(word.to_ascii_lowercase()) };
        let (name, suffix) = split_suffix(&word);
        let suffix = SUFFIXES.into_iter().find(|&known| known == suffix).unwrap_or_default();
        let unknown = || Error::new(line, start.at(), Cause::UnknownMnemonic(name.to_owned()));
        Ok(Named { instruction: self.isa.instruction(name).ok_or_else(unknown)?, suffix, start, operands })
    }

    fn whole<'t>(self, named: Named<'a, 't>, form: &'a Form) -> Result<Draft<'a, 't>, Mismatch<'a>> {
        let draft = Draft::new(form, self.wave).fill(form, named.operands)?;
        self.vet(draft, Matched { instruction: named.instruction, form }, None, named.start)
    }

    fn pair<'t>(
        self,
        (x, x_form): (Named<'a, 't>, &'a Form),
        (y, y_form): (Named<'a, 't>, &'a Form),
    ) -> Result<Draft<'a, 't>, Mismatch<'a>> {
        let draft =
            Draft::new(x_form, self.wave).fill(x_form, x.operands)?.with_second(y_form).fill(y_form, y.operands)?;
        let matched = |named: Named<'a, 't>, form| Matched { instruction: named.instruction, form };
        self.vet(draft, matched(x, x_form), Some(matched(y, y_form)), y.start)
    }

    /// Refuses what the hardware cannot run, by the same rules that give a decoded instruction its notes.
    fn vet<'t>(
        self,
        draft: Draft<'a, 't>,
        first: Matched<'a>,
        second: Option<Matched<'a>>,
        start: Cursor,
    ) -> Result<Draft<'a, 't>, Mismatch<'a>> {
        let Encoded { words, size, .. } = draft.encoded();
        let decoded = Decoded { second, ..Decoded::known(first, words, size, self.wave) };
        decoded.breaches().try_fold(draft, |draft, breach| match breach.is_warning() {
            true => Ok(draft.dubious()),
            false => Err(start.mismatch(Reason::Breach(breach))),
        })
    }
}
