//! Text that is assembly, typed or from a debugger's listing, as rows.

use crate::asm::{self, Assembler};
use crate::bits::{MAX_BYTES, Words};
use crate::decode::{Decoded, Decoder};
use crate::input;
use crate::input::paste::{Shape, Span, unframed};
use crate::lineage::bare_name;
use crate::survey::{Row, Survey};

/// The rows of a text, and the lines that give none: a compiler's directives and metadata.
#[derive(Default)]
pub struct Assembly {
    pub statements: Vec<Statement>,
    pub skipped: Vec<Span>,
}

/// A row of assembly. A line of data may give several.
pub struct Statement {
    /// Its text, without label or comment.
    pub span: Span,
    pub code: Result<Row<'static>, Mistake>,
}

/// A line that does not assemble.
pub struct Mistake {
    pub text: String,
    /// The word that leads it, without case or suffix.
    pub mnemonic: Option<String>,
    pub error: asm::Error,
    pub address: Option<u64>,
    pub is_pc: bool,
}

impl Statement {
    /// The text from its mistake on, if it has one.
    pub fn culprit(&self) -> Option<Span> {
        let start = self.code.as_ref().err()?.error.column.saturating_sub(1);
        Some(Span { line: self.span.line, columns: start..self.span.columns.end })
    }
}

/// The rows of `text`, if `survey` found mnemonics in it and no hex but that of directives.
pub fn read(text: &str, survey: &Survey<'static>) -> Option<Assembly> {
    let (paste, decoder) = (survey.paste(), survey.decoder());
    let mnemonics = paste.mnemonics();
    if mnemonics.is_empty() || !paste.bytes().is_empty() && paste.shape() != Shape::Directives {
        return None;
    }
    let mnemonic =
        |line| mnemonics.get(mnemonics.partition_point(|it| it.span.line < line)).filter(|it| it.span.line == line);
    let text = unframed(text);
    let lines: Vec<_> = input::lines(&text).collect();

    let (Assembly { mut statements, mut skipped }, mut offset, mut is_metadata) = Default::default();
    for results in Assembler::from(decoder).program(&text).chunk_by(|a, b| a.line == b.line) {
        let line = results[0].line - 1;
        let (address, is_pc) = mnemonic(line).map_or((None, false), |it| (it.address, it.is_pc));
        let (span, text) = code_in(line, lines[line]);
        match results.iter().map(|it| it.result.clone().map(|code| code.bytes())).collect::<Result<Vec<_>, _>>() {
            Ok(items) => {
                for decoded in decoder.decode(&items.concat()) {
                    let row =
                        Row { decoded: Decoded { offset, ..decoded }, address, is_pc, unresolved: [false; MAX_BYTES] };
                    statements.push(Statement { span: span.clone(), code: Ok(row) });
                    offset += decoded.size;
                }
            }
            // The assembler stops at the very name of a directive that it does not know.
            Err(error) if is_metadata || text.starts_with('.') && error.column == span.columns.start + 1 => {
                if text.starts_with('.') && text.ends_with("_metadata") {
                    is_metadata = !text.starts_with(".end");
                }
                skipped.push(span);
            }
            Err(error) => {
                let mnemonic = mnemonic(line).map(|it| bare_name(&it.name));
                statements.push(Statement {
                    span,
                    code: Err(Mistake { text: text.to_owned(), mnemonic, error, address, is_pc }),
                });
            }
        }
    }
    Some(Assembly { statements, skipped })
}

/// The part of a line after its labels and before its comment.
fn code_in(line: usize, text: &str) -> (Span, &str) {
    let text = asm::without_comment(text).trim_end();
    let mut code = text.trim_start();
    while let Some((_, rest)) = code.split_once(':').filter(|(label, _)| !label.contains(char::is_whitespace)) {
        code = rest.trim_start();
    }
    let end = text.chars().count();
    (Span { line, columns: end - code.chars().count()..end }, code)
}

/// A line that assembles to `words`: their instruction if its text gives the same bits back, else `.long`.
/// They are `size` bytes long, unless they now say otherwise.
pub fn text_for(words: Words, size: usize, decoder: Decoder) -> String {
    let is_exact = |text: &String| Assembler::from(decoder).line(text).is_ok_and(|encoded| encoded.words == words);
    let text = decoder.decode_words(&words.0).map(|decoded| decoded.to_string());
    text.filter(is_exact).unwrap_or_else(|| super::copy::long(&words.0[..size.div_ceil(4)]))
}
