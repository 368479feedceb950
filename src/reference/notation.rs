//! The pages for what follows an instruction's registers: modifiers and packed immediates.

use super::operands::field_names;
use super::prose::{describe_modifier, describe_part};
use super::rules::Rules;
use super::sheet::Sheet;
use super::spans::{encoding_link, faint, joined, link, plain};
use super::text::role_in;
use super::topics::layouts;
use super::values::{packed_syntax, spelt, summary};
use crate::bits::Words;
use crate::diagram::Diagram;
use crate::lists::{distinct, firsts, grouped, listed};
use crate::spec::{Form, Layout, Modifier, Notation, Packed, PackedPart, Text, Wave};
use crate::styled::{Line, Role, Span, Topic, counted};
use crate::syntax::swizzle_modes;

impl Sheet<'_> {
    pub fn modifier(&mut self, name: &str) -> Option<()> {
        let uses = layouts(self.isa).into_iter().flat_map(|layout| {
            layout
                .modifiers
                .iter()
                .filter(|it| it.name == name)
                .map(move |it| ((&layout.encoding.name, it.bits, &it.notation), (layout, &**it)))
        });
        let uses: Vec<(&Layout, &Modifier)> = firsts(uses).collect();
        uses.first()?;
        self.title(name, vec![plain("modifier")]);

        let texts = grouped(
            uses.iter().map(|(it, _)| (describe_modifier(self.target, name, &it.encoding), it.encoding.family())),
        );
        for (text, families) in &texts {
            if texts.len() > 1 {
                self.gap();
                self.labelled("in", joined(distinct(families.iter().copied()).into_iter().map(encoding_link), ", "));
            }
            self.prose(text);
        }

        self.section("Values");
        let spellings = grouped(uses.iter().map(|&(layout, it)| {
            let rules = Rules { layout, wave: self.wave };
            let condition = it.when.constant().is_none().then(|| rules.condition(&it.when, true));
            ((values(it), &it.notation), (layout.encoding.family(), condition, it))
        }));
        let mut headings = Vec::new();
        for ((line, notation), places) in &spellings {
            let (_, condition, modifier) = &places[0];
            if spellings.len() > 1 {
                let families = distinct(places.iter().map(|place| place.0)).join(", ");
                let condition = condition.iter().map(|condition| format!(", when {condition}"));
                let mut heading = format!("in {families}{}", String::from_iter(condition));
                // Where encodings do not tell two spellings apart, their instructions do.
                if headings.contains(&heading) {
                    heading += &format!(", for {}", self.spellers(name, notation));
                }
                self.gap();
                self.line(vec![faint(heading.clone())], 2);
                headings.push(heading);
            }
            self.line(line.clone(), 2);
            if let Some(Notation::Table(table)) = notation {
                self.values(table, &modifier.bits);
            }
        }

        self.section("Fields");
        let places = uses.iter().map(|&(layout, it)| {
            let fields = Span::new(field_names(&layout.encoding, it.bits.mask()).join(" "), role_in(layout, &it.bits));
            ((fields, it.bits.to_string()), &*layout.encoding.name)
        });
        let row = |((fields, bits), encodings): ((Span, String), Vec<&str>)| {
            vec![vec![fields], vec![faint(bits)], joined(distinct(encodings).into_iter().map(encoding_link), ", ")]
        };
        self.table(grouped(places).into_iter().map(row).collect());
        self.users(|layout| layout.modifiers.iter().any(|it| it.name == name));
        Some(())
    }

    /// The instructions whose modifier `name` is written in `notation`, in a few words.
    fn spellers(&self, name: &str, notation: &Option<Notation>) -> String {
        let is_it = |form: &Form| form.layout.modifiers.iter().any(|it| it.name == name && it.notation == *notation);
        let mut names = self.isa.instructions.iter().filter(|it| it.forms.iter().any(is_it)).map(|it| &*it.name);
        match (names.next().unwrap_or_default(), names.count()) {
            (first, 0) => first.to_owned(),
            (first, rest) => format!("{first} and {rest} more"),
        }
    }

    pub fn immediate(&mut self, name: &str, text: &str) -> Option<()> {
        let is_it = |(notation, _): &(&Notation, u32)| notation.name() == Some(name);
        let uses = layouts(self.isa).into_iter().flat_map(Layout::notations).filter(is_it);
        let (notation, width) = uses.max_by_key(|&(_, width)| width)?;
        self.title(name, vec![plain(format!("packed immediate · {}", counted(width as usize, "bit")))]);
        self.prose(text);
        match notation {
            Notation::Packed(packed) => self.packed(packed, width),
            Notation::Swizzle { rotates } => self.swizzle(notation, *rotates, width),
            _ => {}
        }
        self.users(|layout| layout.notations().any(|it| is_it(&it)));
        Some(())
    }

    fn packed(&mut self, packed: &Packed, width: u32) {
        self.section("Fields");
        self.diagram(&Diagram::of_fields(&packed.fields, width));
        let target = self.target;
        self.fields(&packed.fields, |field| describe_part(target, field, &packed.name).into_owned());

        self.section("Syntax");
        self.line(vec![Span::new(packed_syntax(packed), Role::Code)], 4);
        let parts = || packed.parts.iter().filter(|part| part.when.constant() != Some(0));
        let row = |(name, parts): (&Text, Vec<&PackedPart>)| {
            let values =
                if let [part] = *parts { part_values(part) } else { vec![plain("depends on the parts before it")] };
            vec![vec![Span::new(&**name, Role::Code)], values]
        };
        self.table(grouped(parts().map(|part| (&part.name, part))).into_iter().map(row).collect());

        let tables = parts().filter_map(|part| match &part.notation {
            Notation::Table(table) if table.rows.len() > 2 => Some((table, part)),
            _ => None,
        });
        for (table, parts) in grouped(tables) {
            let condition = parts[0].when.constant().is_none().then(|| format!(" when {}", selection(packed, &parts)));
            let names = distinct(parts.iter().map(|part| &*part.name)).join(" and ");
            self.section(format!("Values of {names}{}", condition.unwrap_or_default()));
            self.values(table, &parts[0].bits);
        }
    }

    fn swizzle(&mut self, notation: &Notation, rotates: bool, width: u32) {
        for mode in swizzle_modes(rotates) {
            self.section(format!("{} mode", mode.name));
            let mut example = String::new();
            notation.print(mode.example, width, &mut example);
            let range = format!(
                "  is {:#06x}; the mode runs from {:#06x} to {:#06x}",
                mode.example,
                mode.values.start(),
                mode.values.end()
            );
            self.line(vec![Span::new(example, Role::Code), faint(range)], 2);
            if let Some(diagram) = Diagram::of_immediate(notation, width, mode.example) {
                self.diagram(&diagram);
            }
        }
    }
}

/// What may be written for a modifier, and what leaving it out means.
fn values(modifier: &Modifier) -> Line {
    let Some(notation) = &modifier.notation else {
        return vec![plain(if modifier.default == Some(1) {
            "a flag that is always set"
        } else {
            "a flag: its name sets it"
        })];
    };
    let mut line = Vec::from_iter(
        notation.name().into_iter().flat_map(|name| [link(Topic::Immediate(name.to_owned()), Role::Code), faint(": ")]),
    );
    line.push(plain(match notation {
        Notation::Table(_) if modifier.is_bare => "one of these, on its own".to_owned(),
        Notation::Table(_) => format!("{}:NAME, with one of these names", modifier.name),
        _ => summary(notation, &modifier.bits),
    }));
    line.push(plain(match modifier.default.map(|value| spelt(notation, &modifier.bits, value)) {
        None => "; it must be given".to_owned(),
        Some(default) if default.is_empty() => String::new(),
        Some(default) => format!("; the default is {default}"),
    }));
    line
}

/// When any of `parts` applies, in terms of the part that decides it: `message is MSG_GS`.
fn selection(packed: &Packed, parts: &[&PackedPart]) -> String {
    let when = &parts[0].when;
    let named = |part: &PackedPart| {
        let Notation::Table(table) = &part.notation else { return None };
        let selects = |&value: &u64| {
            let words = part.bits.place(value).unwrap_or_default().apply(Words::default());
            parts.iter().any(|it| it.when.holds(&words, Wave::Wave64))
        };
        let values = table.rows.iter().map(|row| *row.values.start()).filter(selects);
        let names = distinct(values.map(|value| spelt(&part.notation, &part.bits, value)));
        (!names.is_empty()).then(|| format!("{} is {}", part.name, listed(&names, "or")))
    };
    packed
        .parts
        .iter()
        .filter(|part| part.bits.mask() == when.mask())
        .find_map(named)
        .unwrap_or_else(|| when.to_string())
}

fn part_values(part: &PackedPart) -> Line {
    let default = part.default.map(|value| spelt(&part.notation, &part.bits, value));
    let default = default.filter(|text| !text.is_empty()).map(|text| faint(format!("; {text} if left out")));
    [plain(summary(&part.notation, &part.bits))].into_iter().chain(default).collect()
}
