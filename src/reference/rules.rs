//! A layout's conditions and sizes in words. They are worked out from the expressions that the decoder evaluates, and
//! a size from how its expression behaves rather than from how it is written.

use std::ops::RangeInclusive;

use super::sheet::{counted, distinct, grouped};
use super::values::spelt;
use crate::bits::Words;
use crate::spec::{Expr, Field, Input, Layout, Modifier, Notation, Operand, Operator, Value, Wave};

/// An expression whose fields have more bits than this is quoted instead.
const MOST_BITS: u32 = 10;

#[derive(Clone, Copy)]
pub(super) struct Rules<'a> {
    pub layout: &'a Layout,
    pub wave: Wave,
}

/// The sum of some sizes, in dwords.
pub(super) type Size<'a> = &'a [Expr];

fn inputs<'e>(expr: &'e Expr, found: &mut Vec<&'e Field>) {
    match expr {
        Expr::Input(Input::Field(field)) => found.push(field),
        Expr::Number(_) | Expr::Input(Input::Wave) => {}
        Expr::Not(inner) | Expr::Ones(inner) => inputs(inner, found),
        Expr::Binary(_, sides) => sides.iter().for_each(|side| inputs(side, found)),
        Expr::If(parts) => parts.iter().for_each(|part| inputs(part, found)),
    }
}

/// The operands of a chain of one operator.
fn terms(expr: &Expr, chain: Operator) -> Vec<&Expr> {
    match expr {
        Expr::Binary(operator, sides) if *operator == chain => sides.iter().flat_map(|it| terms(it, chain)).collect(),
        _ => vec![expr],
    }
}

fn with(field: &Field, value: u64, words: Words) -> Words {
    field.bits.place(value).unwrap_or_default().apply(words)
}

/// `a`, `a or b`, `a, b or c`.
pub(super) fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

impl<'a> Rules<'a> {
    /// The fields that the expressions read, unless they have too many values to try.
    /// Part of a modifier whose values have names counts as the whole modifier.
    fn fields(self, exprs: &[Expr]) -> Option<Vec<Field>> {
        let mut read = Vec::new();
        exprs.iter().for_each(|expr| inputs(expr, &mut read));
        let whole = |field: &Field| {
            let mut named = self.layout.modifiers.iter().filter(|it| matches!(it.notation, Some(Notation::Table(_))));
            let owner = named.find(|it| (field.bits.mask() & !it.bits.mask()).is_zero());
            owner.map_or_else(|| field.clone(), |it| Field::new(it.name.clone(), it.bits))
        };
        let fields = distinct(read.into_iter().map(whole));
        (fields.iter().map(|field| field.bits.width()).sum::<u32>() <= MOST_BITS).then_some(fields)
    }

    fn modifier(self, field: &Field) -> Option<&'a Modifier> {
        self.layout.modifiers.iter().map(|modifier| &**modifier).find(|modifier| modifier.bits == field.bits)
    }

    /// The operand that is in a field.
    fn operand(self, field: &Field) -> Option<&'a Operand> {
        self.layout.operands.iter().find(|it| it.bits().lowest().is_some() && it.bits().lowest() == field.bits.lowest())
    }

    /// What assembly calls a field.
    fn name(self, field: &Field) -> String {
        let operand = || self.operand(field).map(|operand| &operand.name);
        self.modifier(field).map(|modifier| &modifier.name).or_else(operand).unwrap_or(&field.name).to_string()
    }

    /// The values that a field can have in this form.
    fn values(self, field: &Field) -> Vec<u64> {
        let notation = self.modifier(field).and_then(|modifier| modifier.notation.as_ref());
        let is_possible = |&value: &u64| {
            field.bits.place(value).and_then(|placed| placed.and(self.layout.fixed)).is_some()
                && notation.is_none_or(|notation| notation.admits(value))
        };
        (0..=field.bits.max()).filter(is_possible).collect()
    }

    /// How assembly writes a value of a field.
    fn spelling(self, field: &Field, value: u64) -> String {
        let words = with(field, value, Words::default());
        let notation = self.modifier(field).and_then(|modifier| modifier.notation.as_ref());
        let text = match (notation, self.operand(field).map(|operand| &operand.value)) {
            (Some(notation @ Notation::Table(table)), _) => {
                spelt(notation, &field.bits, value).trim_start_matches(&*table.prefix).to_owned()
            }
            (Some(notation), _) => spelt(notation, &field.bits, value),
            (_, Some(Value::Register(it))) if it.off.mask() == it.bits.mask() && it.off.holds(&words, self.wave) => {
                "off".to_owned()
            }
            (_, Some(Value::Register(it))) => {
                let range = it.kind.range(it.code(&words)).filter(|range| range.codes.start() == range.codes.end());
                range.map(|range| range.summary()).unwrap_or_default()
            }
            _ if field.bits.width() == 1 => if value == 1 { "set" } else { "clear" }.to_owned(),
            _ => String::new(),
        };
        if text.is_empty() { value.to_string() } else { text }
    }

    /// That a field has one of `values`, without the field's name.
    fn among(self, field: &Field, values: &[u64]) -> String {
        let others: Vec<_> = self.values(field).into_iter().filter(|value| !values.contains(value)).collect();
        let (not, values) =
            if !others.is_empty() && others.len() * 3 <= values.len() { ("not ", &*others) } else { ("", values) };
        let spell = |run: &[u64]| {
            let names: Vec<_> = run.iter().map(|&value| self.spelling(field, value)).collect();
            match &*names {
                [first, _, .., last] if first.parse::<u64>().is_ok() => vec![format!("{first} to {last}")],
                _ => names,
            }
        };
        let names: Vec<_> = values.chunk_by(|value, next| value + 1 == *next).flat_map(spell).collect();
        format!("{not}{}", listed(&names, "or"))
    }

    /// When a condition comes out as `outcome`, such as `glc is set`.
    pub fn condition(self, expr: &Expr, outcome: bool) -> String {
        match (expr, self.fields(std::slice::from_ref(expr)).as_deref()) {
            (_, Some([field])) => {
                let holds = |&value: &u64| expr.holds(&with(field, value, Words::default()), self.wave) == outcome;
                let values: Vec<_> = self.values(field).into_iter().filter(holds).collect();
                format!("{} is {}", self.name(field), self.among(field, &values))
            }
            (Expr::Input(Input::Field(field)), _) => {
                format!("{} is {}0", self.name(field), if outcome { "not " } else { "" })
            }
            (Expr::Not(inner), _) => self.condition(inner, !outcome),
            (Expr::Binary(operator @ (Operator::And | Operator::Or), _), _) => {
                let (word, other) =
                    if (*operator == Operator::And) == outcome { ("and", " or ") } else { ("or", " and ") };
                let clauses: Vec<_> =
                    terms(expr, *operator).into_iter().map(|it| self.condition(it, outcome)).collect();
                // `a is set or b is set` reads better as `a or b is set`.
                let parts = grouped(
                    clauses.iter().filter_map(|it| it.split_once(" is ")).map(|(name, state)| (state, name.to_owned())),
                );
                match &*parts {
                    [(state, names)] if names.len() == clauses.len() && !state.contains(" is ") => {
                        format!("{} {} {state}", listed(names, word), if word == "and" { "are" } else { "is" })
                    }
                    _ => listed(
                        &Vec::from_iter(
                            clauses.iter().map(|it| if it.contains(other) { format!("({it})") } else { it.clone() }),
                        ),
                        word,
                    ),
                }
            }
            _ if outcome => expr.to_string(),
            _ => format!("not ({expr})"),
        }
    }

    fn dwords(self, size: Size, words: &Words) -> u64 {
        size.iter().map(|expr| expr.value(words, self.wave)).fold(0, u64::saturating_add)
    }

    /// Every combination of values of `fields`, written into `base`.
    fn combinations(self, fields: &[Field], base: Words) -> Vec<Words> {
        fields.iter().fold(vec![base], |all, field| {
            let values = self.values(field);
            all.iter().flat_map(|&words| values.iter().map(move |&value| with(field, value, words))).collect()
        })
    }

    /// The least and the most dwords that an operand has when it is there.
    pub fn bounds(self, size: Size) -> Option<RangeInclusive<u64>> {
        let (fields, Layout { when, fixed, .. }) = (self.fields(size)?, self.layout);
        let mut all = self.combinations(&fields, fixed.value);
        // The form's own condition may rule some out, if it depends on nothing else.
        if fields.iter().fold(when.mask() & !fixed.mask, |left, field| left & !field.bits.mask()).is_zero() {
            all.retain(|words| when.holds(words, self.wave));
        }
        let sizes = || all.iter().map(|words| self.dwords(size, words)).filter(|&dwords| dwords > 0);
        Some(sizes().min()?..=sizes().max()?)
    }

    /// How a size depends on other fields, if it does.
    pub fn size(self, size: Size) -> Vec<String> {
        let Some(mut fields) = self.fields(size) else {
            return vec![format!("{} dwords", size.iter().map(Expr::to_string).collect::<Vec<_>>().join(" + "))];
        };
        let base = self.layout.fixed.value;
        let Some((index, dwords)) =
            (0..fields.len()).find_map(|index| Some((index, self.overriding(size, &fields, index)?)))
        else {
            return self.size_by(size, fields, base);
        };
        let flag = fields.remove(index);
        let rest = self.size_by(size, fields, base).into_iter().map(|text| format!("otherwise {text}"));
        [format!("{} with {}", counted(dwords as usize, "dword"), self.name(&flag))].into_iter().chain(rest).collect()
    }

    /// The size when the flag `fields[index]` is set, if then the other fields make no difference.
    fn overriding(self, size: Size, fields: &[Field], index: usize) -> Option<u64> {
        let flag = Some(&fields[index]).filter(|flag| flag.bits.width() == 1 && fields.len() > 1)?;
        let all = self.combinations(fields, self.layout.fixed.value);
        match *distinct(all.into_iter().map(|words| self.dwords(size, &with(flag, 1, words)))) {
            [only] => Some(only),
            _ => None,
        }
    }

    fn size_by(self, size: Size, mut fields: Vec<Field>, base: Words) -> Vec<String> {
        // What setting a flag does is told apart from the rest, the flag that is applied last first.
        let mut effects = Vec::new();
        while let Some((index, effect)) =
            (0..fields.len()).rev().find_map(|index| Some((index, self.effect(size, &fields, index, base)?)))
        {
            let flag = fields.remove(index);
            effects.extend(
                Some(effect).filter(|it| !it.is_empty()).map(|effect| format!("{effect} with {}", self.name(&flag))),
            );
        }
        if fields.is_empty() && effects.is_empty() {
            return Vec::new();
        }
        effects.reverse();
        if fields.is_empty() && self.dwords(size, &base) == 0 {
            return vec![effects.join("; ").replacen("one more", "1 dword", 1)];
        }
        let mut cases = self.cases(size, &fields, base);
        if let Some(last) = cases.last_mut() {
            effects.iter().for_each(|effect| *last += &format!("; {effect}"));
        }
        cases
    }

    /// What setting the flag `fields[index]` does to the size, if that is always the same. It may be nothing.
    fn effect(self, size: Size, fields: &[Field], index: usize, base: Words) -> Option<&'static str> {
        type Effect = fn(u64) -> u64;
        const EFFECTS: [(&str, Effect); 4] = [
            ("", |dwords| dwords),
            ("one more", |dwords| dwords.saturating_add(1)),
            ("twice as many", |dwords| dwords.saturating_mul(2)),
            ("half as many, rounded up,", |dwords| dwords.div_ceil(2)),
        ];
        let flag = Some(&fields[index]).filter(|flag| flag.bits.width() == 1)?;
        let all = self.combinations(fields, base);
        let is_true = |effect: Effect| {
            all.iter().all(|words| {
                let clear = self.dwords(size, &with(flag, 0, *words));
                self.dwords(size, words) == if flag.bits.get(words) == 1 { effect(clear) } else { clear }
            })
        };
        EFFECTS.into_iter().find(|(_, effect)| is_true(*effect)).map(|(words, _)| words)
    }

    /// The size for each value of the widest field, and then again for each value of the others.
    fn cases(self, size: Size, fields: &[Field], base: Words) -> Vec<String> {
        let Some(widest) = fields.iter().rev().max_by_key(|field| field.bits.width()) else {
            return vec![counted(self.dwords(size, &base) as usize, "dword")];
        };
        let others: Vec<_> = fields.iter().filter(|&field| field != widest).cloned().collect();
        let alternatives =
            self.combinations(&others, base).into_iter().map(|words| (self.by_value(size, widest, words), words));
        let clause = |(text, cases): (String, Vec<Words>)| {
            let case = |words: &Words| {
                let changed = others.iter().filter(|field| field.bits.get(words) != 0);
                let setting = |field: &Field| match field.bits.width() {
                    1 => self.name(field),
                    _ => format!("{} {}", self.name(field), self.spelling(field, field.bits.get(words))),
                };
                changed.map(setting).collect::<Vec<_>>().join(" and ")
            };
            match cases.first().map(case).unwrap_or_default() {
                unchanged if unchanged.is_empty() => text,
                changed => format!("with {changed}: {text}"),
            }
        };
        grouped(alternatives).into_iter().map(clause).collect()
    }

    /// The size for each value of one field.
    fn by_value(self, size: Size, field: &Field, base: Words) -> String {
        let name = self.name(field);
        let sizes: Vec<_> =
            self.values(field).into_iter().map(|value| (self.dwords(size, &with(field, value, base)), value)).collect();
        let counts_bits = |&(dwords, value): &(u64, u64)| value == 0 || dwords == u64::from(value.count_ones());
        if field.bits.width() > 1 && sizes.iter().all(counts_bits) {
            return format!("a dword for each bit set in {name}");
        }
        let mut groups = grouped(sizes);
        // The commonest size is the one that needs no condition.
        let usual = (0..groups.len()).rev().max_by_key(|&index| groups[index].1.len()).filter(|_| groups.len() <= 2);
        let usual = usual.map(|index| groups.remove(index).0);
        let mut clauses = Vec::new();
        for (dwords, values) in groups {
            let values = self.among(field, &values);
            clauses.push(match clauses.is_empty() {
                true => format!("{} if {name} is {values}", counted(dwords as usize, "dword")),
                false => format!("{dwords} if {values}"),
            });
        }
        clauses.extend(usual.map(|dwords| {
            if clauses.is_empty() { counted(dwords as usize, "dword") } else { format!("else {dwords}") }
        }));
        clauses.join("; ")
    }
}
