//! Decoded instructions to text, as LLVM prints them.

use std::fmt;

use crate::decode::{Decoded, Matched};
use crate::spec::{Modifier, Operand, Value};
use crate::syntax::{Sink, Token, TokenKind};

impl Decoded<'_> {
    /// Writes the instruction. Bytes that do not decode become a `.long` line, or `.byte` if they end inside a dword.
    #[inline]
    pub fn print(&self, sink: &mut impl Sink) {
        let Some(first) = self.first.filter(|_| self.problem.is_none()) else { return self.print_data(sink) };
        self.print_half(first, sink);
        if let Some(second) = self.second {
            sink.punctuation(" :: ");
            self.print_half(second, sink);
        }
    }

    /// The text in pieces, each with its kind and the bits that it comes from.
    pub fn tokens(&self) -> Vec<Token> {
        let mut tokens = Vec::new();
        self.print(&mut tokens);
        tokens
    }

    /// The operands of one of its [`matches`](Self::matches), each with its text.
    pub fn operands<'m>(&self, half: Matched<'m>) -> impl Iterator<Item = (&'m Operand, String)> {
        half.form.layout.operands_in(&self.words, self.wave).map(|operand| {
            let mut text = String::new();
            self.print_operand(operand, &mut text);
            (operand, text)
        })
    }

    /// The modifiers that the text shows for one of its [`matches`](Self::matches), each with its value.
    pub fn modifiers<'m>(&self, half: Matched<'m>) -> impl Iterator<Item = (&'m Modifier, u64)> {
        let values = half.form.layout.modifiers_in(&self.words, self.wave).map(|it| (it, it.bits.get(&self.words)));
        values.filter(|(modifier, value)| modifier.is_shown(*value))
    }

    /// Writes one operand of the instruction.
    #[inline]
    pub fn print_operand(&self, operand: &Operand, sink: &mut impl Sink) {
        let (words, format) = (&self.words, &*operand.format);
        match &operand.value {
            Value::Register(register) => {
                register.print(format, words, self.wave, self.encoding.map_or(0, |encoding| encoding.dwords), sink);
            }
            Value::List(list) => list.print(format, words, self.wave, sink),
            Value::Immediate { bits, notation } => {
                sink.begin(TokenKind::Constant, Some(bits));
                notation.print(bits.get(words), bits.width(), sink);
            }
        }
    }

    fn print_half(&self, Matched { instruction, form }: Matched, sink: &mut impl Sink) {
        let layout = &*form.layout;
        sink.begin(TokenKind::Mnemonic, Some(layout.opcode_bits()));
        sink.text(&instruction.name);
        if layout.shows_suffix {
            sink.text(&layout.suffix);
        }
        let mut comma = false;
        for operand in layout.operands_in(&self.words, self.wave) {
            if comma {
                sink.punctuation(", ")
            } else {
                sink.punctuation(" ")
            }
            self.print_operand(operand, sink);
            comma = operand.comma;
        }
        for modifier in &layout.modifiers {
            let value = modifier.bits.get(&self.words);
            if modifier.is_shown(value) && modifier.when.holds(&self.words, self.wave) {
                sink.punctuation(" ");
                sink.begin(TokenKind::Modifier, Some(&modifier.bits));
                modifier.print(value, sink);
            }
        }
    }

    #[cold]
    fn print_data(&self, sink: &mut impl Sink) {
        let (directive, items): (_, Vec<_>) = match self.size % 4 {
            0 => (".long", self.dwords().iter().map(|word| format!("{word:#010x}")).collect()),
            _ => (".byte", self.bytes().iter().map(|byte| format!("{byte:#04x}")).collect()),
        };
        sink.begin(TokenKind::Mnemonic, None);
        sink.text(directive);
        sink.punctuation(" ");
        sink.begin(TokenKind::Constant, None);
        sink.text(&items.join(", "));
    }
}

impl fmt::Display for Decoded<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.print(&mut text);
        f.pad(&text)
    }
}
