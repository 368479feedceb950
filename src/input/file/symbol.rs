//! The named places in a code object's code.

use std::borrow::Cow;
use std::fmt;

use super::Bytes;
use crate::input::printable;

/// Names are cut here, and are left mangled if demangling would pass it.
const MAX_NAME: usize = 64 << 10;

/// A kernel, function, label or piece of data in an executable section.
#[derive(Debug, Clone)]
pub struct Symbol {
    pub kind: SymbolKind,
    pub address: u64,
    /// An index into [`CodeObject::sections`](super::CodeObject::sections).
    pub section: usize,
    /// 32 or 64: a kernel's own, and for other code that of the kernel around it or of all
    /// kernels in the object. `None` if the file does not say.
    pub wave_size: Option<u8>,
    pub(super) name: Name,
    pub(super) code: Bytes,
    /// A kernel's descriptor, or the header that code object version 2 has in its place.
    pub(super) descriptor: Option<Bytes>,
}

/// Ordered by which one names an address that has several.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum SymbolKind {
    Kernel,
    Function,
    /// Bytes that are not instructions.
    Data,
    Label,
}

impl Symbol {
    /// The name as the file has it, made safe to print.
    pub fn name(&self) -> Cow<'_, str> {
        self.name.printable()
    }

    /// The name as C++ source would write it, or else [`name`](Self::name). Safe to print.
    /// It is worked out on each call.
    pub fn demangled(&self) -> Cow<'_, str> {
        let mut text = Bounded::default();
        // Without the prefix, a name such as `f` would be read as the type `float`.
        let mangled = Some(self.name.raw()).filter(|name| name.starts_with(b"_Z"));
        let parsed = mangled.and_then(|name| cpp_demangle::Symbol::new(name).ok());
        match parsed.map(|parsed| parsed.structured_demangle(&mut text, &Default::default())) {
            Some(Ok(())) => Cow::Owned(printable(&with_suffixes(&text.0)).into_owned()),
            _ => self.name(),
        }
    }

    /// The symbol's bytes, without the padding after them. With no size in the file, a function
    /// reaches to the next one and any other symbol to the next symbol.
    pub fn code(&self) -> &Bytes {
        &self.code
    }

    /// Whether this is a kernel or a function.
    pub fn is_function(&self) -> bool {
        self.kind <= SymbolKind::Function
    }
}

/// A string table from where a name starts. The name is not touched until it is wanted.
#[derive(Debug, Clone)]
pub(super) struct Name(pub Bytes);

impl Name {
    pub fn raw(&self) -> &[u8] {
        let name = &self.0[..self.0.len().min(MAX_NAME)];
        &name[..memchr::memchr(0, name).unwrap_or(name.len())]
    }

    pub fn printable(&self) -> Cow<'_, str> {
        match String::from_utf8_lossy(self.raw()) {
            Cow::Borrowed(name) => printable(name),
            Cow::Owned(name) => Cow::Owned(printable(&name).into_owned()),
        }
    }
}

/// Writes a template's numbers as source code and `c++filt` do: `256u`, not `(unsigned int)256`.
fn with_suffixes(name: &str) -> String {
    const CASTS: [(&str, &str); 3] = [("(unsigned int)", "u"), ("(long)", "l"), ("(unsigned long)", "ul")];
    let rewrite = |name: String, (cast, suffix): (&str, &str)| {
        let mut parts = name.split(cast);
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |name, part| match part.split_at(part.bytes().take_while(u8::is_ascii_digit).count()) {
            ("", rest) => name + cast + rest,
            (number, rest) => name + number + suffix + rest,
        })
    };
    CASTS.into_iter().fold(name.to_owned(), rewrite)
}

/// Stops a short name whose back-references expand without end.
#[derive(Default)]
struct Bounded(String);

impl fmt::Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        if self.0.len() > MAX_NAME { Err(fmt::Error) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_casts_of_numbers_become_suffixes() {
        let name = "k<(unsigned int)256, (long)7, (mode)1>(unsigned int)";
        assert_eq!(super::with_suffixes(name), "k<256u, 7l, (mode)1>(unsigned int)");
    }
}
