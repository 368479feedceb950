//! The table of a form's operands, with their conditional rules in words.

use std::slice;

use super::rules::Rules;
use super::sheet::Sheet;
use super::spans::{faint, link, plain};
use super::text::role_in;
use super::values;
use crate::bits::Words;
use crate::lists::{distinct, listed};
use crate::spec::{Access, Encoding, Expr, Half, Implicit, Layout, Operand, Register, Value, Widths};
use crate::styled::{Line, Link, Role, Span, Topic, counted};

/// What a page says about an operand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OperandFacts<'a> {
    /// Such as `vdst`.
    pub name: &'a str,
    /// Whether it is read or written.
    pub access: Access,
    /// The name of its data format.
    pub format: &'a str,
    /// Such as `2 dwords`, `1-4 dwords` or `16 bits`.
    pub size: String,
    /// The fields that hold it; none if the opcode implies it.
    pub fields: Vec<&'a str>,
    /// The name of its operand kind, unless it is an immediate.
    pub kind: Option<&'a str>,
    /// What may be written for it.
    pub takes: String,
    /// When it is present, written or `off`, and what its size depends on.
    pub rules: Vec<String>,
}

/// The names of the fields that have any of `bits`.
pub(super) fn field_names(encoding: &Encoding, bits: Words) -> Vec<&str> {
    encoding.fields.iter().filter(|field| !(field.bits.mask() & bits).is_zero()).map(|field| &*field.name).collect()
}

impl<'a> OperandFacts<'a> {
    pub(super) fn new(rules: Rules<'a>, operand: &'a Operand) -> Self {
        let encoding = &rules.layout.encoding;
        let mut said = Vec::new();
        let mut say = |what: &str, when: &Expr| {
            said.extend(when.constant().is_none().then(|| format!("{what} {}", rules.condition(when, true))));
        };
        let presence = match rules.layout.operands.iter().filter(|it| it.name == operand.name).count() {
            2.. => "applies when",
            _ if !(operand.when.mask() & operand.bits().mask()).is_zero() => "is written only when",
            _ => "is present only when",
        };
        say(presence, &operand.when);
        say("also receives the old value when", &operand.written_when);
        let (fields, takes, size) = match &operand.value {
            Value::Immediate { bits, notation } => {
                (field_names(encoding, bits.mask()), values::summary(notation, bits), None)
            }
            Value::Register(register) => {
                if register.off.mask() != register.bits.mask() {
                    say("is off when", &register.off);
                }
                said.extend(register.may_be_longer.then(|| "is longer if the descriptor calls for it".to_owned()));
                let takes = [register.kind.summary()].into_iter().chain(variations(register));
                let fields = field_names(encoding, register.bits.home());
                (fields, takes.collect::<Vec<_>>().join("; "), Some(slice::from_ref(&register.dwords)))
            }
            Value::List(list) => {
                let size = match &list.widths {
                    Widths::Total(total) => slice::from_ref(total),
                    Widths::Each(each) => each,
                };
                let takes = format!("a list of up to {} of {}", list.rest.len() + 1, list.kind.summary());
                (field_names(encoding, list.first.mask()), takes, Some(size))
            }
        };
        said.extend(size.into_iter().flat_map(|size| rules.size(size)));
        Self {
            name: &operand.name,
            access: if operand.written_when.constant() == Some(1) { Access::InOut } else { operand.access },
            format: &operand.format.name,
            size: match size.map(|size| rules.bounds(size)) {
                None => counted(operand.bits().width() as usize, "bit"),
                Some(Some(dwords)) if dwords.start() == dwords.end() => counted(*dwords.end() as usize, "dword"),
                Some(Some(dwords)) => format!("{}-{} dwords", dwords.start(), dwords.end()),
                Some(None) => "varies".to_owned(),
            },
            fields,
            kind: operand.kind().map(|kind| &*kind.name),
            takes,
            rules: said,
        }
    }

    /// Whether the two say the same to someone who writes assembly.
    fn reads_like(&self, other: &Self) -> bool {
        let said = |it: &Self| (it.name, it.access, it.format, it.size.clone(), it.takes.clone(), it.rules.clone());
        said(self) == said(other)
    }
}

/// The ways to write a register operand beyond naming a code.
fn variations(register: &Register) -> Option<String> {
    let ways = [
        (register.off.mask() == register.bits.mask() && register.off.constant().is_none(), "off"),
        (register.neg.is_some(), "-x"),
        (register.abs.is_some(), "|x|"),
        (register.sext.is_some(), "sext(x)"),
        (register.half != Half::Whole, "x.l, x.h"),
    ];
    let ways: Vec<_> = ways.into_iter().filter_map(|(is_way, way)| is_way.then_some(way)).collect();
    let limit = if let Half::InCode { .. } = register.half { " (of the first 128)" } else { "" };
    (!ways.is_empty()).then(|| format!("{}{limit}", ways.join(", ")))
}

impl<'a> Sheet<'a> {
    /// The facts of each operand. Where the other wave size gives another size, they say so.
    pub fn operand_facts(&self, layout: &'a Layout) -> Vec<OperandFacts<'a>> {
        let facts = |operand| {
            let mut facts = OperandFacts::new(Rules { layout, wave: self.wave }, operand);
            for &wave in self.target.architecture.waves.iter().filter(|&&wave| wave != self.wave) {
                let size = OperandFacts::new(Rules { layout, wave }, operand).size;
                facts.rules.extend((size != facts.size).then(|| format!("{size} in wave{}", wave.lanes())));
            }
            facts
        };
        layout.operands.iter().map(facts).collect()
    }

    /// A row for each operand that is unlike those `shown`, which it joins, and for each of `implicit`.
    pub fn operands(&mut self, layout: &'a Layout, implicit: &[Implicit], shown: &mut Vec<OperandFacts<'a>>) {
        let mut rows = Vec::new();
        for (operand, facts) in layout.operands.iter().zip(self.operand_facts(layout)) {
            if !shown.iter().any(|other| other.reads_like(&facts)) {
                let is_new = |rule: &&String| !shown.iter().any(|it| it.name == facts.name && it.rules.contains(rule));
                rows.push(operand_row(layout, operand, &facts));
                let rule_row = |rule| [vec![Vec::new(); 5], vec![vec![faint("↳ "), plain(rule)]]].concat();
                rows.extend(facts.rules.iter().filter(is_new).map(rule_row));
                shown.push(facts);
            }
        }
        rows.extend(implicit.iter().map(|Implicit { name, access }| {
            let name = vec![Span::new(&**name, Role::Register)];
            vec![name, vec![plain(access.name())], vec![], vec![], vec![faint("implicit")], vec![]]
        }));
        self.table(rows);
    }

    /// What the hardware demands of a form, but for what is already `shown`.
    pub fn demands(&mut self, layout: &Layout, shown: &mut Vec<String>) {
        let takes_bus = |operand: &&Operand| {
            operand.access == Access::In
                && operand.kind().is_some_and(|kind| kind.ranges().iter().any(|it| it.uses_bus))
        };
        let scalars: Vec<_> = layout.operands.iter().filter(takes_bus).map(|it| it.name.to_string()).collect();
        let limit = layout.bus_limit.filter(|&limit| scalars.len() > limit).map(|limit| {
            format!(
                "{} share the constant bus, which carries {}",
                listed(&scalars, "and"),
                counted(limit, "scalar value")
            )
        });
        for text in distinct(layout.rules.iter().map(|rule| rule.text.to_string()).chain(limit)) {
            if !shown.contains(&text) {
                self.line(vec![faint("• "), plain(&text)], 2);
                shown.push(text);
            }
        }
    }
}

fn operand_row(layout: &Layout, operand: &Operand, facts: &OperandFacts) -> Vec<Line> {
    let role = role_in(layout, operand.bits());
    let page = match &operand.value {
        Value::Immediate { notation, .. } => notation.name().map(|name| Topic::Immediate(name.to_owned())),
        _ => facts.kind.map(|kind| Topic::Kind(kind.to_owned())),
    };
    let page = page.into_iter().flat_map(|page| [link(page, Role::Code), faint(": ")]);
    vec![
        vec![Span::new(facts.name, role)],
        vec![plain(facts.access.name())],
        vec![Span::new(facts.format, Role::Code).linked(Link::Page(Topic::Format(operand.format.element.to_string())))],
        vec![plain(&facts.size)],
        vec![if facts.fields.is_empty() { faint("fixed") } else { Span::new(facts.fields.join(" "), role) }],
        page.chain([plain(&facts.takes)]).collect(),
    ]
}
