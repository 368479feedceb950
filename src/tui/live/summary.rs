//! What is said about the text as a whole: how it was read, and what is wrong with it.

use super::reading::Reading;
use crate::catalog::Target;
use crate::styled::{Role, Span, counted};
use crate::survey::Basis;

const INVITATION: &str = "Paste or type hex (bf810000, 00 00 81 bf), a dump from any tool, or assembly.";

pub fn title(reading: &Reading) -> String {
    let paste = reading.survey.paste();
    let what = match reading.terms.order {
        _ if reading.len() == 0 => return "decoded".to_owned(),
        _ if reading.is_assembly() => "assembled".to_owned(),
        Some(_) => format!("{}, read as {} (fixed)", paste.shape(), paste.order()),
        None => format!("{}, read as {}", paste.shape(), paste.order()),
    };
    match (reading.len(), reading.bad_rows) {
        (1, _) => what,
        (rows, 0) => format!("{what} · {rows} rows"),
        (rows, bad) => format!("{what} · {rows} rows, {bad} bad"),
    }
}

/// What there is to say about the text as a whole, the most urgent first.
pub fn remarks(reading: &Reading, better: Option<Target>, has_room: bool) -> Vec<Span> {
    let paste = reading.survey.paste();
    let more = |count: usize| if count > 1 { format!(" (and {} more)", count - 1) } else { String::new() };
    if reading.is_assembly() {
        let count = Some(reading.skipped().len()).filter(|&count| count > 0);
        let remark = |count| Span::new(format!("{} of directives passed over", counted(count, "line")), Role::Faint);
        return Vec::from_iter(count.map(remark));
    }
    let mut remarks = Vec::new();
    remarks.extend(paste.problems().first().map(|problem| match problem.is_unfinished() {
        true => Span::new(problem.to_string(), Role::Notice),
        false => {
            Span::new(format!("line {}: {problem}{}", problem.span.line + 1, more(paste.problem_count())), Role::Bad)
        }
    }));
    remarks.extend(better.map(|Target { architecture, processor }| {
        Span::new(format!("Decodes cleanly on {} ({}): ^S switches", architecture.name, processor.name), Role::Good)
    }));
    if reading.survey.basis() == Basis::Guess && reading.len() > 0 {
        remarks.push(Span::new(format!("It decodes as {} too: ^T switches", paste.order().other()), Role::Notice));
    }
    remarks.extend(paste.mnemonics().first().map(|first| {
        let (line, more) = (first.span.line + 1, more(paste.mnemonics().len()));
        Span::new(format!("line {line}{more}: assembly among hex is not assembled"), Role::Notice)
    }));
    // A title above a dump is not worth a row of code, and the editor shows it faint.
    remarks.extend(reading.skipped().first().filter(|_| has_room).map(|first| {
        Span::new(format!("line {}{}: no hex, passed over", first.line + 1, more(reading.skipped().len())), Role::Faint)
    }));
    if remarks.is_empty() && reading.len() == 0 {
        remarks.push(Span::new(INVITATION, Role::Faint));
    }
    remarks
}
