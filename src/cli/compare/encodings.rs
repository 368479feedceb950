//! `compare --diagrams`: how the encodings changed.

use std::io::Write;

use anyhow::Result;

use super::{Record, Style, heading, markdown};
use crate::cli::{Output, Status};
use crate::compare::{Comparison, EncodingPair, Kind, Sides};
use crate::styled::{self, Line, Role, Span, plain};

pub fn run(comparison: &Comparison, names: &[String], style: Style, out: &mut Output) -> Result<Status> {
    let is_named = |pair: &EncodingPair, name: &str| {
        pair.sides.each().into_iter().flatten().any(|encoding| encoding.name.eq_ignore_ascii_case(name))
    };
    if let Some(name) = names.iter().find(|name| !comparison.encodings.iter().any(|pair| is_named(pair, name))) {
        out.message(format_args!("neither has an encoding called {name:?}"));
        return Ok(Status::Failed);
    }
    let is_wanted =
        |pair: &&EncodingPair| names.is_empty() && pair.is_changed() || names.iter().any(|it| is_named(pair, it));
    let pairs = comparison.encodings.iter().filter(is_wanted);
    if style == Style::Json {
        pairs.map(record).try_for_each(|record| out.json(&record))?;
        return Ok(Status::Fine);
    }
    let changed = comparison.encodings.iter().filter(|pair| pair.is_changed()).count();
    let counts = format!("{changed} of {} encodings differ", comparison.encodings.len());
    heading(comparison, vec![Span::new(counts, Role::Plain)], style, out)?;
    for pair in pairs {
        let width = out.width();
        let (digest, diagrams) = (pair.digest(), comparison.diagrams(pair, width));
        if style == Style::Markdown {
            let [title, digest] = [&pair.headline()[1..], &digest].map(|line| markdown::text(&plain(line)));
            writeln!(out, "\n## {title}\n\n{digest}\n")?;
            diagrams.iter().try_for_each(|line| writeln!(out, "    {}", plain(line)))?;
        } else {
            let title =
                [pair.headline(), vec![Span::new(if digest.is_empty() { "" } else { ": " }, Role::Plain)], digest];
            out.lines(&[vec![Line::new()], styled::wrap(title.concat(), width, 2), diagrams].concat())?;
        }
    }
    Ok(Status::Fine)
}

fn record<'a>(pair: &EncodingPair<'a>) -> Record<'a> {
    let details: Vec<_> = pair.differences().iter().map(|line| plain(line)).collect();
    let changes = [
        (Kind::Removed.id(), matches!(pair.sides, Sides::Old(_))),
        (Kind::Added.id(), matches!(pair.sides, Sides::New(_))),
        (Kind::Renamed.id(), pair.new_name().is_some()),
        ("layout", !details.is_empty()),
    ];
    let changes = changes.into_iter().filter_map(|(id, holds)| holds.then_some(id)).collect();
    Record { name: pair.name(), changes, to: pair.new_name(), group: None, details }
}
