//! An instruction's page: what it does, how its usual form is written, where it exists, and then its other forms.

use super::example::example_on;
use super::operands::OperandFacts;
use super::prose::{describe, describe_modifier, first_sentence};
use super::sheet::Sheet;
use super::spans::{encoding_link, faint, joined, link, plain};
use super::text::{modifier_link, modifiers, styled, syntax};
use super::values;
use crate::catalog::Catalog;
use crate::diagram::Diagram;
use crate::lists::distinct;
use crate::spec::{Form, Instruction, Layout, Modifier, Part};
use crate::styled::{Line, Link, Role, Span, Topic};

/// A result and two sources.
const TYPICAL_OPERANDS: usize = 3;

/// What the page has said of earlier forms, and need not repeat.
#[derive(Default)]
struct Said<'a> {
    operands: Vec<OperandFacts<'a>>,
    demands: Vec<String>,
}

impl<'a> Sheet<'a> {
    pub fn instruction(&mut self, catalog: &Catalog, instruction: &'a Instruction) {
        self.introduce(instruction);
        self.quote(std::iter::once(&instruction.name).chain(&instruction.aliases));
        let mut said = Said::default();
        let mut forms = instruction.forms.iter();
        if let Some(form) = forms.next() {
            self.section("Syntax");
            self.usage(instruction, form);
            self.section("Encoding");
            self.line(form_list(instruction), 0);
            self.diagram(&Diagram::of_form(form));
            self.section("Operands");
            self.operands(&form.layout, &instruction.implicit, &mut said.operands);
            self.demands(&form.layout, &mut said.demands);
            self.section("Modifiers");
            self.modifiers(&form.layout);
        }
        self.section("Architectures");
        self.availability(catalog, instruction);
        for form in forms {
            self.section(format!("{} form", form_name(form)));
            self.usage(instruction, form);
            self.operands(&form.layout, &[], &mut said.operands);
            self.demands(&form.layout, &mut said.demands);
            // A variant only adds to a picture that is already on the page.
            if form.layout.encoding.base.is_none() && form.layout.part == Part::Whole {
                self.diagram(&Diagram::of_form(form));
            }
        }
    }

    /// The title and all that is said in words.
    fn introduce(&mut self, instruction: &Instruction) {
        let mut about = vec![link(Topic::Group(instruction.group), Role::Plain)];
        let subgroups: Vec<_> = instruction.subgroups.iter().map(|subgroup| subgroup.title()).collect();
        let flags: Vec<_> = instruction.flow.names().collect();
        for (separator, words) in [(" › ", subgroups), (" · ", flags)] {
            about
                .extend((!words.is_empty()).then(|| [faint(separator), plain(words.join(", "))]).into_iter().flatten());
        }
        self.title(&instruction.name, about);
        let description = describe(self.target, instruction);
        self.prose(description.text);
        if !description.operation.is_empty() {
            self.gap();
            self.operation(description.operation);
            self.gap();
        }
        self.labelled("also written", joined(instruction.aliases.iter().map(|it| Span::new(&**it, Role::Code)), ", "));
    }

    /// The operation on one line if it fits, else a statement on each.
    fn operation(&mut self, operation: &str) {
        let line = |text: &str| vec![plain("    "), Span::new(text, Role::Code)];
        if self.fits(&line(operation)) {
            return self.line(line(operation), 0);
        }
        operation.split_inclusive("; ").for_each(|statement| self.line(line(statement.trim_end()), 8));
    }

    /// A form's syntax, and an example with its words.
    fn usage(&mut self, instruction: &Instruction, form: &Form) {
        self.line(syntax(instruction, form), 5);
        self.example(form);
    }

    /// An example of a typical form among those that are wanted.
    pub fn example_of(&mut self, is_wanted: impl Fn(&Layout) -> bool) {
        let forms = self.isa.instructions.iter().flat_map(|it| &it.forms).filter(|form| is_wanted(&form.layout));
        let rank = |form: &&Form| (form.layout.operands.len().abs_diff(TYPICAL_OPERANDS), form.opcode);
        if let Some(form) = forms.min_by_key(rank) {
            self.example(form);
        }
    }

    fn example(&mut self, form: &Form) {
        let Some(decoded) = example_on(self.target, Some(self.wave), form) else { return };
        let words: Vec<_> = decoded.dwords().iter().map(|word| format!("{word:08x}")).collect();
        let words = Span::new(words.join(" "), Role::Constant).linked(Link::Example(decoded.bytes()));
        let text = [vec![faint("e.g. ")], styled(&decoded)].concat();
        let together = [text.clone(), vec![faint("  // "), words.clone()]].concat();
        if self.fits(&together) {
            return self.line(together, 0);
        }
        self.line(text, 5);
        self.line(vec![faint("     // "), words], 8);
    }

    fn modifiers(&mut self, layout: &Layout) {
        let row = |modifier: &Modifier| {
            let text = describe_modifier(self.target, &modifier.name, &layout.encoding);
            let mut about = self.linked(first_sentence(&text));
            if let Some(notation) = &modifier.notation {
                let space = if about.is_empty() { "" } else { " " };
                about.push(faint(format!("{space}({})", values::summary(notation, &modifier.bits))));
            }
            vec![vec![modifier_link(layout, modifier)], about]
        };
        self.table(modifiers(layout).map(row).collect());
    }
}

/// The encoding, and which half of a pair.
fn form_name(form: &Form) -> String {
    format!("{}{}", form.layout.encoding.name, half(form))
}

fn half(form: &Form) -> &'static str {
    match form.layout.part {
        Part::Whole => "",
        Part::First => " X",
        Part::Second => " Y",
    }
}

/// Every form with its opcode: `VOP2 op 0x01 +DPP +SDWA   VOP3 op 0x101`.
fn form_list(instruction: &Instruction) -> Line {
    let mut line = Vec::new();
    for (family, opcode, half) in
        distinct(instruction.forms.iter().map(|it| (it.layout.encoding.family(), it.opcode, half(it))))
    {
        line.extend((!line.is_empty()).then(|| plain("   ")));
        line.extend([encoding_link(family), faint(format!("{half} op ")), plain(format!("{opcode:#04x} ({opcode})"))]);
        let variants = instruction.forms.iter().map(|form| &form.layout.encoding).filter(|it| it.family() == family);
        for (name, extension) in distinct(variants.filter_map(|it| Some((&it.name, it.extension()?)))) {
            line.extend([
                plain(" "),
                Span::new(format!("+{extension}"), Role::Code).linked(Link::Page(Topic::Encoding(name.to_string()))),
            ]);
        }
    }
    line
}
