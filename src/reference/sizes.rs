//! An operand's size in words, worked out from how its expression behaves rather than from how it is written.

use std::ops::RangeInclusive;

use super::rules::{Rules, with};
use crate::bits::Words;
use crate::lists::{distinct, grouped};
use crate::spec::{Expr, Field, Layout};
use crate::styled::counted;

/// The sum of some sizes, in dwords.
type Size<'a> = &'a [Expr];

impl Rules<'_> {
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
            // Beside several other cases, `not` would make the reader work out what is left.
            let values = if usual.is_some() { self.among(field, &values) } else { self.one_of(field, &values) };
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
