//! The same bytes on every architecture. The first call loads them all.

use super::{Coverage, Dump, Row, Survey};
use crate::catalog::{Catalog, Target};
use crate::decode::{Decoded, Problem};
use crate::spec::Wave;

/// An answer, and the processors that give it.
#[derive(Clone, Debug)]
pub struct Agreement<'a, T> {
    /// The processors.
    pub on: Coverage<'a>,
    /// The answer of the first of them. The others have the same text, errors and notes.
    pub answer: T,
}

/// The whole of `dump` on every processor that runs `wave`, those with the fewest bad rows first.
pub fn everywhere<'a>(catalog: &'a Catalog, dump: &Dump, wave: Option<Wave>) -> Vec<Agreement<'a, Survey<'a>>> {
    let runs = |target: &Target| wave.is_none_or(|wave| target.wave(Some(wave)) == wave);
    let surveys = catalog.load_all().filter(runs).map(|target| (target, Survey::new(dump, target, wave)));
    let mut agreements = group(catalog, surveys, |a, b| {
        (a.len(), a.bad_rows()) == (b.len(), b.bad_rows())
            && a.rows().zip(b.rows()).all(|(a, b)| agree(&a.decoded, &b.decoded))
    });
    agreements.sort_by_key(|agreement| agreement.answer.bad_rows());
    agreements
}

/// The instruction at the start of `bytes` on each processor where it decodes, grouped by its text.
pub fn readings<'a>(catalog: &'a Catalog, bytes: &[u8], wave: Option<Wave>) -> Vec<Agreement<'a, Decoded<'a>>> {
    let decoded = catalog.load_all().filter_map(|target| Some((target, target.decoder(wave).decode_at(bytes, 0)?)));
    group(catalog, decoded.filter(|(_, decoded)| decoded.problem.is_none()), |a, b| a.to_string() == b.to_string())
}

impl<'a> Survey<'a> {
    /// The other ways in which processors read all of a row's bytes. For a bad row, that is where they do decode.
    pub fn elsewhere(&self, catalog: &'a Catalog, row: &Row) -> Vec<Agreement<'a, Decoded<'a>>> {
        let own = &row.decoded;
        if own.size < 4 || matches!(own.problem, Some(Problem::Fragment)) {
            return Vec::new();
        }
        let mut readings = readings(catalog, &self.paste.bytes()[own.offset..], Some(own.wave));
        readings.retain(|it| it.answer.size >= own.size && !it.on.contains(self.target));
        readings
    }

    /// The processors on which the start of the dump decodes cleanly, if here it does not. An unfinished end is no
    /// fault. Where some find fewer oddities in it than others, only those count.
    pub fn better_targets(&self, catalog: &'a Catalog) -> Option<Coverage<'a>> {
        let sample = self.dump.sample();
        let survey = |target| Survey::new(&sample, target, Some(self.decoder.wave));
        let is_wrong =
            |row: Row| !matches!(row.decoded.problem, None | Some(Problem::Truncated { .. } | Problem::Fragment));
        if self.bad_rows() == 0 || !survey(self.target).rows().any(is_wrong) {
            return None;
        }
        let oddities = |it: &Survey| (it.bad_rows(), it.rows().filter(|row| !row.decoded.notes().is_empty()).count());
        let clean = catalog.load_all().map(survey).filter(|it| !it.rows().any(is_wrong));
        let ranked = group(catalog, clean.map(|it| (it.target, oddities(&it))), |a, b| a == b);
        ranked.into_iter().min_by_key(|agreement| agreement.answer).map(|agreement| agreement.on)
    }

    /// Of the [`better_targets`](Self::better_targets), the nearest to this one in the catalogue.
    pub fn better_target(&self, catalog: &'a Catalog) -> Option<Target<'a>> {
        let place = |target: Target| catalog.variants().position(|it| it.shares_isa(target)).unwrap_or(0);
        self.better_targets(catalog)?.targets.into_iter().min_by_key(|&it| place(it).abs_diff(place(self.target)))
    }
}

fn agree(a: &Decoded, b: &Decoded) -> bool {
    let notes = |decoded: &Decoded| decoded.notes().iter().map(ToString::to_string).collect::<Vec<_>>();
    (a.size, a.words) == (b.size, b.words)
        && a.to_string() == b.to_string()
        && (a.error(), notes(a)) == (b.error(), notes(b))
}

/// Puts together the processors whose answers agree.
pub fn group<'a, T>(
    catalog: &'a Catalog,
    answers: impl Iterator<Item = (Target<'a>, T)>,
    agree: impl Fn(&T, &T) -> bool,
) -> Vec<Agreement<'a, T>> {
    let mut agreements: Vec<Agreement<T>> = Vec::new();
    for (target, answer) in answers {
        match agreements.iter_mut().find(|agreement| agree(&agreement.answer, &answer)) {
            Some(agreement) => agreement.on.targets.push(target),
            None => agreements.push(Agreement { on: Coverage::new(catalog, vec![target]), answer }),
        }
    }
    agreements
}
