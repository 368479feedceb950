//! What the reference says in words: the project's own texts for a built-in architecture, else the spec file's.

use std::borrow::Cow;

use super::topics::layouts;
use crate::catalog::Target;
use crate::load::descriptions;
use crate::spec::{Encoding, Field, Instruction};
use crate::styled::Topic;

/// What an instruction does. A part that is not known is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Description<'a> {
    /// The first sentence of `text`.
    pub summary: &'a str,
    /// A paragraph.
    pub text: &'a str,
    /// Its effect as one line of pseudo-code.
    pub operation: &'a str,
}

/// Describes an instruction of `target`.
pub fn describe<'a>(target: Target, instruction: &'a Instruction) -> Description<'a> {
    let architecture = target.architecture;
    let own = architecture.is_builtin.then(|| descriptions::instruction(&architecture.id, &instruction.name));
    let [text, operation] = own.flatten().unwrap_or([&instruction.description, ""]);
    Description { summary: first_sentence(text), text, operation }
}

/// The paragraph that opens a page. It is empty if there is none.
pub fn introduction<'a>(target: Target<'a>, topic: &Topic) -> Cow<'a, str> {
    let isa = target.isa();
    let name = topic.name();
    let text = match topic {
        Topic::Instruction(_) => isa.instruction(name).map(|it| describe(target, it).text.into()),
        Topic::Architecture => own(target, "architecture", &target.architecture.id, &[]),
        Topic::Group(group) => descriptions::topic(&target.architecture.id, "group", group.id(), &[]),
        Topic::Encoding(_) => isa.encoding(name).map(|it| {
            let text = |name| own(target, "encoding", name, &[]);
            text(&it.name).or_else(|| text(it.extension()?)).unwrap_or(Cow::Borrowed(&it.description))
        }),
        Topic::Kind(_) => own(target, "kind", name, &[])
            .or_else(|| isa.kinds.iter().find(|it| it.name == name).map(|it| Cow::Borrowed(&*it.description))),
        Topic::Format(_) => isa
            .formats
            .iter()
            .find(|it| it.name == name || it.element == name)
            .map(|it| own(target, "format", &it.element, &[]).unwrap_or(Cow::Borrowed(&it.description))),
        Topic::Modifier(_) => own(target, "modifier", name, &[]).or_else(|| {
            let user = layouts(isa).into_iter().find(|layout| layout.modifiers.iter().any(|it| it.name == name))?;
            Some(describe_modifier(target, name, &user.encoding))
        }),
        Topic::Immediate(_) => own(target, "immediate", name, &[]),
    };
    text.unwrap_or_default()
}

/// What a field of an encoding is for.
pub fn describe_field<'a>(target: Target, field: &'a Field, encoding: &Encoding) -> Cow<'a, str> {
    own(target, "field", &field.name, &names(encoding)).unwrap_or(Cow::Borrowed(&field.description))
}

/// What a field of a packed immediate is for.
pub fn describe_part<'a>(target: Target, field: &'a Field, immediate: &str) -> Cow<'a, str> {
    own(target, "field", &field.name, &[immediate]).unwrap_or(Cow::Borrowed(&field.description))
}

/// What a modifier does in an encoding.
pub fn describe_modifier<'a>(target: Target, name: &str, encoding: &'a Encoding) -> Cow<'a, str> {
    // A spec file's modifiers are its fields under lower-case names.
    let field = || encoding.fields.iter().find(|field| field.name.eq_ignore_ascii_case(name));
    own(target, "modifier", name, &names(encoding))
        .or_else(|| Some(Cow::Borrowed(&field()?.description)))
        .unwrap_or_default()
}

/// What a text may call an encoding, the most exact first.
fn names(encoding: &Encoding) -> [&str; 3] {
    [&encoding.name, encoding.extension().unwrap_or(&encoding.name), encoding.family()]
}

/// The project's own text, which is only for the architectures that it was written for.
fn own(target: Target, tag: &str, name: &str, within: &[&str]) -> Option<Cow<'static, str>> {
    descriptions::topic(&target.architecture.id, tag, name, within).filter(|_| target.architecture.is_builtin)
}

/// The sentence that a text opens with.
pub fn first_sentence(text: &str) -> &str {
    let line = text.lines().next().unwrap_or_default();
    line.find(". ").map_or(line, |stop| &line[..=stop])
}
