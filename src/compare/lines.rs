//! A comparison in words and pictures.

use super::{Accepted, Comparison, Counts, Difference, EncodingPair, FieldChange, Kind, OperandChange, Pair, Sides};
use crate::bits::Words;
use crate::catalog::Target;
use crate::diagram::Diagram;
use crate::lists::{grouped, listed};
use crate::reference::{
    self,
    spans::{faint, plain},
};
use crate::spec::{Encoding, Form, Part};
use crate::styled::{Line, Link, Role, Span, Topic, wrap};

/// The width of the words that open the lines of an explanation.
const LABEL: usize = 11;

fn becomes(old: impl Into<String>, new: impl Into<String>) -> Line {
    vec![plain(old), faint(" → "), Span::new(new, Role::Notice)]
}

fn about(name: &str, line: Line) -> Line {
    [vec![plain(format!("{name} "))], line].concat()
}

fn signed(lost: &[impl AsRef<str>], gained: &[impl AsRef<str>]) -> Line {
    let lost = lost.iter().map(|it| Span::new(format!("-{}", it.as_ref()), Role::Bad));
    let gained = gained.iter().map(|it| Span::new(format!("+{}", it.as_ref()), Role::Good));
    joined(lost.chain(gained).map(|span| vec![span]), " ")
}

fn joined(lines: impl IntoIterator<Item = Line>, separator: &str) -> Line {
    lines.into_iter().collect::<Vec<_>>().join(&faint(separator))
}

fn labelled(label: &str, line: Line, width: usize) -> Vec<Line> {
    wrap([vec![faint(format!("{label:LABEL$}"))], line].concat(), width, LABEL)
}

/// What a processor is called in a comparison: `CDNA 3 (gfx942)`.
pub fn label(target: Target) -> String {
    format!("{} ({})", target.architecture.name, target.processor.name)
}

/// `2 removed · 120 added · ...`
pub fn counts_line(counts: &Counts) -> Line {
    let count = |kind: Kind| vec![Span::new(format!("{} {}", counts.of(kind), kind.title()), kind.role())];
    let kinds = Kind::ALL.into_iter().filter(|&kind| counts.of(kind) > 0).map(count);
    joined(kinds.chain([vec![faint(format!("{} unchanged", counts.unchanged))]]), " · ")
}

impl Kind {
    /// Its name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::Encodings => "forms",
            Self::Opcode => "renumbered",
            _ => self.id(),
        }
    }

    /// How it is coloured.
    pub fn role(self) -> Role {
        match self {
            Self::Removed => Role::Bad,
            Self::Added => Role::Good,
            _ => Role::Notice,
        }
    }
}

impl<T> Sides<T> {
    /// `-`, `+`, `~` or `=`, and a space.
    fn sign(&self, is_changed: bool) -> Span {
        match self {
            Self::Old(_) => Span::new("- ", Role::Bad),
            Self::New(_) => Span::new("+ ", Role::Good),
            Self::Both(..) if is_changed => Span::new("~ ", Role::Notice),
            Self::Both(..) => faint("= "),
        }
    }
}

fn headline(sign: Span, name: &str, new_name: Option<&str>) -> Line {
    let renamed = new_name.into_iter().flat_map(|name| [faint(" → "), Span::new(name, Role::Notice)]);
    [sign, plain(name)].into_iter().chain(renamed).collect()
}

fn form_name(form: &Form) -> String {
    let half = match form.layout.part {
        Part::Whole => "",
        Part::First => ".X",
        Part::Second => ".Y",
    };
    format!("{}{half}", form.layout.encoding.name)
}

impl Accepted<'_> {
    fn text(&self) -> String {
        match self {
            Self::Registers(prefix) => format!("{prefix}N"),
            Self::Constants => "constants".into(),
            Self::Halves => "vN.l and vN.h".into(),
        }
    }
}

/// What the operands with these names no longer take, and what they now take.
fn accepts(names: &[String], lost: &[Accepted], gained: &[Accepted]) -> Line {
    let verb = if names.len() == 1 { "takes" } else { "take" };
    let clause = |(adverb, things, role): (_, &[Accepted], _)| {
        let things: Vec<_> = things.iter().map(Accepted::text).collect();
        (!things.is_empty()).then(|| vec![Span::new(format!("{adverb} {verb} {}", things.join(" or ")), role)])
    };
    let clauses = [("no longer", lost, Role::Bad), ("now", gained, Role::Good)];
    about(&listed(names, "and"), joined(clauses.into_iter().filter_map(clause), ", "))
}

impl Difference<'_> {
    /// The difference in a few words, such as `VOP2 0x01 → 0x03`.
    pub fn line(&self) -> Line {
        match self {
            Self::Lost(form) => vec![Span::new(format!("-{}", form_name(form)), Role::Bad)],
            Self::Gained(form) => vec![Span::new(format!("+{}", form_name(form)), Role::Good)],
            Self::Moved(old, new) => becomes(form_name(old), form_name(new)),
            Self::Renumbered(old, new) => {
                about(&form_name(old), becomes(format!("{:#04x}", old.opcode), format!("{:#04x}", new.opcode)))
            }
            Self::Operand(OperandChange::List(old, new)) => {
                becomes(format!("({})", old.join(", ")), format!("({})", new.join(", ")))
            }
            Self::Operand(OperandChange::Shape(name, old, new)) => about(name, becomes(old, new)),
            Self::Operand(OperandChange::Accepts(name, lost, gained)) => accepts(&[(*name).to_owned()], lost, gained),
            Self::Operand(OperandChange::Implicit(lost, gained)) => {
                let [lost, gained] = [lost, gained]
                    .map(|uses| uses.iter().map(|it| format!("{}({})", it.name, it.access.name())).collect::<Vec<_>>());
                about("implicit", signed(&lost, &gained))
            }
            Self::Operand(OperandChange::Modifiers(lost, gained)) => about("modifiers", signed(lost, gained)),
        }
    }
}

impl Pair<'_> {
    /// A sign and the name, or both names.
    pub fn headline(&self) -> Line {
        headline(self.sides.sign(self.is_changed()), self.name(), self.new_name())
    }

    /// The differences of one kind on one line. Operands that changed alike are named together.
    pub fn line_of(&self, kind: Kind) -> Line {
        let differences = || self.differences.iter().filter(|difference| difference.kind() == kind);
        let alike = grouped(differences().filter_map(|difference| match difference {
            Difference::Operand(OperandChange::Accepts(name, lost, gained)) => Some(((lost, gained), name.to_string())),
            _ => None,
        }));
        let line = |difference: &Difference| match difference {
            Difference::Operand(OperandChange::Accepts(name, lost, gained)) => {
                alike.iter().find(|(_, names)| names[0] == *name).map(|(_, names)| accepts(names, lost, gained))
            }
            _ => Some(difference.line()),
        };
        joined(differences().filter_map(line), if kind == Kind::Encodings { " " } else { "; " })
    }
}

impl<'a> Comparison<'a> {
    /// What one instruction does, as the first processor that has it describes it.
    pub fn summary(&self, pair: &Pair<'a>) -> &'a str {
        let target = if pair.is(Kind::Added) { self.to } else { self.from };
        reference::describe(target, pair.sides.first()).summary
    }

    /// All the differences on one line; for an instruction that one side lacks, what it does.
    pub fn digest(&self, pair: &Pair<'a>) -> Line {
        match pair.sides {
            Sides::Both(..) => {
                joined(pair.kinds().map(|kind| pair.line_of(kind)).filter(|line| !line.is_empty()), " · ")
            }
            _ => vec![faint(self.summary(pair))],
        }
    }

    /// A warning if one processor takes the name that `pair` has on the other for a different instruction.
    pub fn reuse(&self, pair: &Pair<'a>) -> Option<String> {
        let sides = pair.sides.each();
        [(0, self.to), (1, self.from)].into_iter().find_map(|(side, other)| {
            let (name, processor) = (&sides[side]?.name, &other.processor.name);
            match &other.isa().instruction(name)?.name {
                found if sides[1 - side].is_some_and(|same| same.name == *found) => None,
                found if found == name => Some(format!("on {processor} the name {name} is another instruction")),
                found => Some(format!("{processor} takes the name {name} for {found}")),
            }
        })
    }

    /// Each kind of change to an instruction on lines of its own, in at most `width` columns.
    pub fn explain(&self, pair: &Pair<'a>, width: usize) -> Vec<Line> {
        let only = |target: Target| vec![plain(format!("only on {}. ", label(target))), faint(self.summary(pair))];
        let line = |kind| match kind {
            Kind::Removed => only(self.from),
            Kind::Added => only(self.to),
            Kind::Renamed => becomes(pair.name(), pair.new_name().unwrap_or_default()),
            _ => pair.line_of(kind),
        };
        let mut lines: Vec<_> = pair.kinds().flat_map(|kind| labelled(kind.title(), line(kind), width)).collect();
        if lines.is_empty() {
            lines = labelled("unchanged", vec![plain("the same name, forms, opcodes and operands")], width);
        }
        lines.extend(
            self.reuse(pair).into_iter().flat_map(|it| labelled("beware", vec![Span::new(it, Role::Bad)], width)),
        );
        lines
    }

    /// The two diagrams of an encoding, one above the other with the changed fields marked.
    pub fn diagrams(&self, pair: &EncodingPair, width: usize) -> Vec<Line> {
        let mut lines = Vec::new();
        for (side, target) in [self.from, self.to].into_iter().enumerate() {
            let Some(encoding) = pair.sides.each()[side] else {
                lines.extend(wrap(vec![faint(format!("not on {}", label(target)))], width, 0));
                continue;
            };
            let link = Link::PageOn(target.processor.name.to_string(), Topic::Encoding(encoding.name.to_string()));
            let title = Span::new(&*encoding.name, Role::Heading).linked(link);
            lines.extend(wrap(vec![title, faint(format!(" on {}", label(target)))], width, 0));
            lines.extend(marked(encoding, &pair.fields, side).draw(width).lines);
        }
        lines
    }
}

/// The diagram of the first or second `side`, with a mark under each field that differs.
fn marked(encoding: &Encoding, changes: &[FieldChange], side: usize) -> Diagram {
    let [mut moved, mut only] = [Words::default(); 2];
    for change in changes {
        match (*change, side) {
            (FieldChange::Moved(old, new), _) => moved = moved | [old, new][side].bits.mask(),
            (FieldChange::Removed(field) | FieldChange::Replaced(field, _), 0)
            | (FieldChange::Added(field) | FieldChange::Replaced(_, field), 1) => only = only | field.bits.mask(),
            _ => {}
        }
    }
    let (symbol, kind) = [('x', Kind::Removed), ('+', Kind::Added)][side];
    let diagram = Diagram::of_encoding(encoding).marked(moved, '~', Span::new("moved or resized", Role::Notice));
    diagram.marked(only, symbol, Span::new(kind.title(), kind.role()))
}

impl FieldChange<'_> {
    /// The change in a few words, such as `OP 24:18 → 25:18`.
    pub fn line(&self) -> Line {
        match self {
            Self::Removed(field) => vec![Span::new(format!("-{}", field.name), Role::Bad)],
            Self::Added(field) => vec![Span::new(format!("+{}", field.name), Role::Good)],
            Self::Moved(old, new) => {
                let name = if old.name == new.name { String::new() } else { format!("{} ", new.name) };
                becomes(format!("{} {}", old.name, old.bits), format!("{name}{}", new.bits))
            }
            Self::Replaced(old, new) => becomes(&*old.name, &*new.name),
        }
    }
}

impl EncodingPair<'_> {
    /// A sign and the name, or both names.
    pub fn headline(&self) -> Line {
        headline(self.sides.sign(self.is_changed()), self.name(), self.new_name())
    }

    /// Each difference in a few words.
    pub fn differences(&self) -> Vec<Line> {
        let Sides::Both(old, new) = self.sides else { return Vec::new() };
        let size = (old.dwords != new.dwords)
            .then(|| becomes(format!("{}", old.dwords * 32), format!("{} bits", new.dwords * 32)));
        let identity = self.is_renumbered.then(|| becomes(format!("identified by {}", identity(old)), identity(new)));
        let literal =
            self.literal.map(|has| if has { signed(&[""; 0], &["literal"]) } else { signed(&["literal"], &[""; 0]) });
        [size, identity, literal].into_iter().flatten().chain(self.fields.iter().map(FieldChange::line)).collect()
    }

    /// All the differences on one line.
    pub fn digest(&self) -> Line {
        joined(self.differences(), " · ")
    }
}

/// The bits that identify an encoding, highest first.
fn identity(encoding: &Encoding) -> String {
    let pattern = encoding.identity;
    pattern.mask.ones().rev().map(|bit| if bit.is_set(&pattern.value) { '1' } else { '0' }).collect()
}
