//! The pane that lists the rows, with what is wrong with the text under them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::assembly::Mistake;
use super::reading::Reading;
use crate::asm::Cause;
use crate::catalog::Target;
use crate::reference;
use crate::styled::{Line, Role, Span, wrap};
use crate::survey::{Basis, Row};
use crate::tui::widgets::{List, above, draw_lines, padded, pane};

const INVITATION: &str = "Paste or type hex (bf810000, 00 00 81 bf), a dump from any tool, or assembly.";
/// The columns that the text of an instruction may claim, before its words get more than one dword's.
const TEXT_WIDTH: usize = 50;

pub fn draw(
    area: Rect,
    buffer: &mut Buffer,
    list: &mut List,
    reading: &Reading,
    better: Option<Target>,
    focused: bool,
) {
    let inner = pane(area, buffer, &title(reading), focused);
    let (width, height) = (usize::from(padded(inner).width).max(1), usize::from(inner.height));
    let mut remarks: Vec<Line> =
        remarks(reading, better, reading.len() < height).into_iter().flat_map(|it| wrap(vec![it], width, 0)).collect();
    remarks.truncate(height - reading.len().min(height.div_ceil(2)));
    let list_height = reading.len().min(height - remarks.len()) as u16;
    let [rows, below] = above(inner, list_height);
    draw_lines(padded(below), buffer, &remarks);

    let visible = list.visible(rows, reading.len());
    let shown: Vec<_> = visible.clone().map(|index| reading.row(index)).collect();
    let mistake = |index| reading.statement(index)?.code.as_ref().err();
    let positions =
        shown.iter().flatten().map(Row::position).chain(visible.clone().filter_map(|it| mistake(it)?.address));
    let digits = format!("{:04x}", positions.max().unwrap_or(0)).len();
    let longest = shown.iter().flatten().map(|row| row.words().len()).max().unwrap_or(0);
    // Of typed assembly, the words are the news.
    let most = if reading.statements.is_some() { TEXT_WIDTH / 5 } else { TEXT_WIDTH };
    let text_width = shown.iter().flatten().map(|row| row.decoded.to_string().len()).max().unwrap_or(0).min(most);
    let words_width = longest.min((width.saturating_sub(digits + 3 + text_width) / 9 * 9).max(9) - 1);
    list.draw(rows, buffer, reading.len(), focused, |index| match &shown[index - visible.start] {
        Some(row) => code(row, digits, words_width),
        None => mistake(index).map(|mistake| unassembled(mistake, digits)).unwrap_or_default(),
    });
}

fn title(reading: &Reading) -> String {
    let paste = reading.survey.paste();
    let what = match reading.statements {
        _ if reading.len() == 0 => return "decoded".to_owned(),
        Some(_) => "assembled".to_owned(),
        None if reading.terms.order.is_some() => format!("{}, read as {} (fixed)", paste.shape(), paste.order()),
        None => format!("{}, read as {}", paste.shape(), paste.order()),
    };
    match (reading.len(), reading.bad_rows) {
        (1, _) => what,
        (rows, 0) => format!("{what} · {rows} rows"),
        (rows, bad) => format!("{what} · {rows} rows, {bad} bad"),
    }
}

/// What there is to say about the text as a whole, the most urgent first.
fn remarks(reading: &Reading, better: Option<Target>, has_room: bool) -> Vec<Span> {
    let paste = reading.survey.paste();
    let more = |count: usize| if count > 1 { format!(" (and {} more)", count - 1) } else { String::new() };
    let mut remarks = Vec::new();
    if reading.statements.is_some() {
        return remarks;
    }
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
    remarks.extend(paste.skipped().first().filter(|_| has_room).map(|first| {
        Span::new(format!("line {}{}: no hex, passed over", first.line + 1, more(paste.skipped().len())), Role::Faint)
    }));
    if remarks.is_empty() && reading.len() == 0 {
        remarks.push(Span::new(INVITATION, Role::Faint));
    }
    remarks
}

fn margin(position: Option<u64>, is_pc: bool, digits: usize) -> Line {
    let position = position.map_or(" ".repeat(digits), |position| format!("{position:0digits$x}"));
    vec![
        Span::new(position, if is_pc { Role::Good } else { Role::Faint }),
        Span::new(if is_pc { "▶ " } else { "  " }, Role::Good),
    ]
}

fn code(row: &Row, digits: usize, words_width: usize) -> Line {
    let mut words = row.words();
    let end = if words.len() > words_width { '…' } else { ' ' };
    words.truncate(words_width);
    let mut line = margin(Some(row.position()), row.is_pc, digits);
    line.push(Span::new(format!("{words:words_width$}{end} "), Role::Faint));
    match row.decoded.error() {
        Some(error) if super::is_unfinished(&row.decoded) => line.push(Span::new(error, Role::Notice)),
        Some(error) => line.push(Span::new(format!("✗ {error}"), Role::Bad)),
        None => line.extend(reference::styled(&row.decoded)),
    }
    line.extend(row.notes().first().map(|note| Span::new(format!("  ! {note}"), Role::Notice)));
    line
}

fn unassembled(mistake: &Mistake, digits: usize) -> Line {
    let mut line = margin(mistake.address, mistake.is_pc, digits);
    let name = mistake.mnemonic.as_deref().unwrap_or_default();
    let error = match mistake.error.cause {
        Cause::UnknownMnemonic(ref unknown) if unknown == name => "is not an instruction here".to_owned(),
        _ => mistake.error.to_string(),
    };
    line.extend([
        Span::new("✗ ", Role::Bad),
        Span::new(format!("{name} "), Role::Mnemonic),
        Span::new(error, Role::Bad),
    ]);
    line
}
