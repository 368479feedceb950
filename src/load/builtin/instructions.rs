//! `instructions.xml`: one line for each instruction, under the family whose forms it has.

use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::layers::lineage;
use super::scope::{Facts, Term};
use super::template::Template;
use super::{Element, Loader, Result};
use crate::spec::{
    Access, DataFormat, Expr, Flow, Form, Group, Implicit, Instruction, LazyLayout, Notation, OperandKind, Subgroup,
};

/// An operand as an instruction's line gives it: `name[:format][:detail]...`. What it omits comes from the form.
#[derive(Default)]
pub(super) struct Argument {
    pub name: &'static str,
    pub format: Option<Arc<DataFormat>>,
    pub access: Option<Access>,
    pub kind: Option<Arc<OperandKind>>,
    pub notation: Option<Notation>,
    pub width: Option<Expr<Term>>,
    /// Whether it takes `-` and `|...|`, where its format would suggest otherwise.
    pub is_signed: Option<bool>,
}

#[derive(Clone, Copy)]
struct Line {
    family: &'static Element,
    element: &'static Element,
}

impl Line {
    /// An attribute as the family and the line give it; both apply.
    #[inline(always)]
    fn both(self, attribute: &str) -> [&'static str; 2] {
        [self.family.or_empty(attribute), self.element.or_empty(attribute)]
    }

    fn words(self, attribute: &str) -> impl Iterator<Item = &'static str> + use<> {
        self.both(attribute).into_iter().flat_map(str::split_ascii_whitespace)
    }

    fn subgroups(self) -> Result<Arc<[Subgroup]>> {
        let subgroup =
            |name| Subgroup::named(name).ok_or_else(|| self.element.error(format_args!("`{name}` is not a subgroup")));
        self.words("in").map(subgroup).collect()
    }

    fn implicit(self) -> Arc<[Implicit]> {
        let has = |attribute, name| self.words(attribute).any(|word| word == name);
        let read = self.words("reads").map(|name| (name, if has("writes", name) { Access::InOut } else { Access::In }));
        let written = self.words("writes").filter(|name| !has("reads", name)).map(|name| (name, Access::Out));
        read.chain(written).map(|(name, access)| Implicit { name: name.into(), access }).collect()
    }

    fn flow(self) -> Flow {
        let Some(flags) = self.element.get("flow") else { return Flow::default() };
        let has = |flag| flags.split_ascii_whitespace().any(|word| word == flag);
        Flow {
            branch: has("branch"),
            conditional: has("conditional"),
            indirect: has("indirect"),
            terminator: has("terminator"),
            immediate: has("immediate"),
        }
    }
}

fn cached<K: Eq + Hash, V>(cache: &mut HashMap<K, V>, key: K, make: impl FnOnce() -> Result<V>) -> Result<&V> {
    Ok(match cache.entry(key) {
        Entry::Occupied(known) => known.into_mut(),
        Entry::Vacant(new) => new.insert(make()?),
    })
}

/// Whether a processor with `features` has the instruction on this line.
fn applies(line: &Element, features: &[&str]) -> bool {
    line.get("on").is_none_or(|feature| features.contains(&feature))
}

/// Whether a processor has an instruction called `name`. This costs far less than loading its instruction set.
pub(crate) fn has_instruction(architecture: &str, features: &[&str], name: &str) -> Result<bool> {
    let mut families = lineage(architecture, "instructions")?.into_iter().flat_map(|root| &root.children).rev();
    let verdict = |family: &Element| match family.tag {
        "remove" => family.words("names").any(|removed| removed == name).then_some(false),
        _ => family.children.iter().any(|line| line.name() == name && applies(line, features)).then_some(true),
    };
    Ok(families.find_map(verdict).unwrap_or(false))
}

/// The lines that are left once each layer has had its say, in order of family and opcode.
fn lines(architecture: &str, features: &[&str]) -> Result<Vec<Line>> {
    let families: Vec<_> = lineage(architecture, "instructions")?.into_iter().flat_map(|root| &root.children).collect();
    // From the last word back, so that the first mention of a name settles it.
    let mut settled =
        HashSet::with_capacity_and_hasher(families.iter().map(|it| it.children.len()).sum(), Default::default());
    let mut lines = Vec::with_capacity(settled.capacity());
    for &family in families.iter().rev() {
        settled.extend(family.words("names"));
        let rank = families.iter().position(|first| first.name() == family.name()).unwrap_or(0) as u32;
        for element in family.children.iter().rev().filter(|it| applies(it, features) && settled.insert(it.name())) {
            lines.push((rank, element.number::<u32>("op")?.unwrap_or(0), Line { family, element }));
        }
    }
    lines.reverse();
    lines.sort_by_key(|&(rank, opcode, _)| (rank, opcode));
    Ok(lines.into_iter().map(|(_, _, line)| line).collect())
}

impl Loader<'_> {
    pub(super) fn instructions(&mut self, architecture: &str) -> Result<Vec<Instruction>> {
        let (lines, templates) = (lines(architecture, self.features)?, self.templates()?);
        // Lines repeat each other's attributes, so each different value is read once, and shared.
        let (mut arguments, mut subgroups, mut implicit) = (HashMap::default(), HashMap::default(), HashMap::default());
        let mut instructions = Vec::with_capacity(lines.len());
        for lines in lines.chunk_by(|a, b| a.family.name() == b.family.name()) {
            let (forms, mut layouts) = (self.forms_of(lines[0], &templates)?, HashMap::default());
            for &line @ Line { family, element } in lines {
                let signature = (element.or_empty("args"), line.both("has"));
                let layouts = cached(&mut layouts, signature, || self.layouts(line, &forms, &mut arguments))?;
                let state = [line.both("reads"), line.both("writes")];
                let group = element.get("group").or(family.get("group")).unwrap_or_default();
                let opcode: u32 = element.number("op")?.unwrap_or(0);
                let form = |(offset, layout): &(u32, Arc<LazyLayout>)| Form {
                    opcode: opcode + offset,
                    layout: layout.clone(),
                };
                instructions.push(Instruction {
                    name: element.name().into(),
                    aliases: element.words("alias").map(Into::into).collect(),
                    group: Group::named(group)
                        .ok_or_else(|| element.error(format_args!("`{group}` is not a group")))?,
                    subgroups: cached(&mut subgroups, line.both("in"), || line.subgroups())?.clone(),
                    flow: line.flow(),
                    implicit: cached(&mut implicit, state, || Ok(line.implicit()))?.clone(),
                    forms: layouts.iter().map(form).collect(),
                    description: "".into(),
                });
            }
        }
        Ok(instructions)
    }

    fn templates(&mut self) -> Result<HashMap<&'static str, Arc<Template>>> {
        let mut forms = HashMap::default();
        for element in self.layers.all("form") {
            forms.extend(self.template(element)?.map(|template| (element.name(), template.into())));
        }
        Ok(forms)
    }

    /// The forms of the family of `line` that this architecture has, each with what it adds to the opcode.
    fn forms_of(&self, line: Line, templates: &HashMap<&str, Arc<Template>>) -> Result<Vec<(u32, Arc<Template>)>> {
        let family = self.layers.required("family", line.family.name(), line.element)?;
        let forms = family.words("forms").map(|word| word.split_once('+').unwrap_or((word, "0")));
        let present = forms.filter_map(|(name, offset)| Some((offset, templates.get(name)?.clone())));
        present.map(|(offset, template)| Ok((family.parse_number(offset)?, template))).collect()
    }

    /// The layouts of the instruction on `line`, each with what it adds to the opcode.
    fn layouts(
        &mut self,
        line: Line,
        forms: &[(u32, Arc<Template>)],
        known: &mut HashMap<&'static str, Arc<Argument>>,
    ) -> Result<Vec<(u32, Arc<LazyLayout>)>> {
        let read = |text| cached(known, text, || self.argument(text, line.element).map(Arc::new)).cloned();
        let arguments: Arc<[_]> = line.element.words("args").map(read).collect::<Result<_>>()?;
        let is_wide = arguments.iter().flat_map(|argument| &argument.format).any(|format| format.bits() > 32);
        let words = line
            .words("has")
            .chain(arguments.iter().map(|argument| argument.name))
            .chain(self.features.iter().copied());
        let bits = words.chain(is_wide.then_some("wide")).filter_map(|word| self.words.get(word));
        let facts = Facts { words: bits.fold(0, |words, bit| words | 1 << bit), ..Facts::default() };

        let layouts: Vec<_> =
            forms.iter().filter_map(|(offset, form)| Some((*offset, form.layout(&arguments, facts)?.into()))).collect();
        if layouts.is_empty() { Err(line.element.error("no form applies")) } else { Ok(layouts) }
    }

    fn argument(&mut self, text: &'static str, line: &Element) -> Result<Argument> {
        let mut details = text.split(':');
        let mut argument = Argument { name: details.next().unwrap_or_default(), ..Argument::default() };
        for detail in details {
            if let Some(access) = Access::named(detail) {
                argument.access = Some(access);
            } else if let "signs" | "no_signs" = detail {
                argument.is_signed = Some(detail == "signs");
            } else if let Some(width) = detail.strip_prefix('=') {
                argument.width = Some(self.scope(line, &[]).parse_expr(width)?);
            } else if self.layers.get("kind", detail).is_some() {
                argument.kind = Some(self.kind(detail, line)?);
            } else if self.layers.get("notation", detail).is_some() {
                argument.notation = Some(self.notation(detail, line)?);
            } else {
                argument.format = Some(self.format(detail, line)?);
            }
        }
        Ok(argument)
    }
}
