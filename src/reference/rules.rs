//! A layout's conditions in words, worked out from the expressions that the decoder evaluates.

use super::values::spelt;
use crate::bits::Words;
use crate::lists::{distinct, grouped, listed};
use crate::spec::{Expr, Field, Input, Layout, Modifier, Notation, Operand, Operator, Value, Wave};

/// An expression whose fields have more bits than this is quoted instead.
const MOST_BITS: u32 = 10;

#[derive(Clone, Copy)]
pub(super) struct Rules<'a> {
    pub layout: &'a Layout,
    pub wave: Wave,
}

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

/// `words` with `value` in `field`.
pub(super) fn with(field: &Field, value: u64, words: Words) -> Words {
    field.bits.place(value).unwrap_or_default().apply(words)
}

impl<'a> Rules<'a> {
    /// The fields that the expressions read, unless they have too many values to try.
    /// Part of a modifier whose values have names counts as the whole modifier.
    pub fn fields(self, exprs: &[Expr]) -> Option<Vec<Field>> {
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
    pub fn name(self, field: &Field) -> String {
        let operand = || self.operand(field).map(|operand| &operand.name);
        self.modifier(field).map(|modifier| &modifier.name).or_else(operand).unwrap_or(&field.name).to_string()
    }

    /// The values that a field can have in this form.
    pub fn values(self, field: &Field) -> Vec<u64> {
        let notation = self.modifier(field).and_then(|modifier| modifier.notation.as_ref());
        let is_possible = |&value: &u64| {
            field.bits.place(value).and_then(|placed| placed.and(self.layout.fixed)).is_some()
                && notation.is_none_or(|notation| notation.admits(value))
        };
        (0..=field.bits.max()).filter(is_possible).collect()
    }

    /// How assembly writes a value of a field.
    pub fn spelling(self, field: &Field, value: u64) -> String {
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

    /// `values` of a field as alternatives.
    pub fn one_of(self, field: &Field, values: &[u64]) -> String {
        listed(&self.spellings(field, values), "or")
    }

    /// The same as [`one_of`](Self::one_of), or if that is much longer, which values the field does not have.
    pub fn among(self, field: &Field, values: &[u64]) -> String {
        let others: Vec<_> = self.values(field).into_iter().filter(|value| !values.contains(value)).collect();
        if others.is_empty() || others.len() * 3 > values.len() {
            return self.one_of(field, values);
        }
        match &*self.spellings(field, &others) {
            [only] => format!("not {only}"),
            several => format!("neither {}", listed(several, "nor")),
        }
    }

    /// Each value as it is written, with a run of numbers as one range.
    fn spellings(self, field: &Field, values: &[u64]) -> Vec<String> {
        let spell = |run: &[u64]| {
            let names: Vec<_> = run.iter().map(|&value| self.spelling(field, value)).collect();
            match &*names {
                [first, _, .., last] if first.parse::<u64>().is_ok() => vec![format!("{first} to {last}")],
                _ => names,
            }
        };
        values.chunk_by(|value, next| value + 1 == *next).flat_map(spell).collect()
    }

    /// When a condition comes out as `outcome`, such as `glc is set`.
    pub fn condition(self, expr: &Expr, outcome: bool) -> String {
        match (self.state(expr, outcome), expr) {
            (Some((state, name)), _) => format!("{name} is {state}"),
            (_, Expr::Not(inner)) => self.condition(inner, !outcome),
            (_, Expr::Binary(operator @ (Operator::And | Operator::Or), _)) => {
                self.chain(&terms(expr, *operator), (*operator == Operator::And) == outcome, outcome)
            }
            _ if outcome => expr.to_string(),
            _ => format!("not ({expr})"),
        }
    }

    /// For a condition on one field: the state that gives `outcome`, and the field's name.
    fn state(self, expr: &Expr, outcome: bool) -> Option<(String, String)> {
        match (expr, self.fields(std::slice::from_ref(expr)).as_deref()) {
            (_, Some([field])) => {
                let holds = |&value: &u64| expr.holds(&with(field, value, Words::default()), self.wave) == outcome;
                let values: Vec<_> = self.values(field).into_iter().filter(holds).collect();
                Some((self.among(field, &values), self.name(field)))
            }
            (Expr::Input(Input::Field(field)), _) => {
                Some((if outcome { "not 0" } else { "0" }.to_owned(), self.name(field)))
            }
            (Expr::Not(inner), _) => self.state(inner, !outcome),
            _ => None,
        }
    }

    /// That all of `terms`, or else any, come out as `outcome`.
    fn chain(self, terms: &[&Expr], needs_all: bool, outcome: bool) -> String {
        let (word, verb, other) = if needs_all { ("and", "are", " or ") } else { ("or", "is", " and ") };
        // `a is set or b is set` reads better as `a or b is set`.
        let states: Option<Vec<_>> = terms.iter().map(|term| self.state(term, outcome)).collect();
        if let Some([(state, names)]) = states.map(grouped).as_deref() {
            return format!("{} {verb} {state}", listed(names, word));
        }
        let enclosed = |clause: String| if clause.contains(other) { format!("({clause})") } else { clause };
        listed(&Vec::from_iter(terms.iter().map(|term| enclosed(self.condition(term, outcome)))), word)
    }
}
