//! `compare --matrix`: instructions by architectures.

use anyhow::Result;
use serde::Serialize;

use super::{Style, markdown};
use crate::catalog::Target;
use crate::cli::list::{Filters, search};
use crate::cli::{Context, Output, Status};
use crate::compare::{Cell, Matrix, MatrixRow};
use crate::styled::{Line, Role, Span};

/// The columns that each opcode takes.
const CELL: usize = 5;

#[derive(Serialize)]
struct Record<'a> {
    name: &'a str,
    archs: Vec<&'a str>,
    cells: Vec<CellRecord<'a>>,
}

#[derive(Serialize)]
struct CellRecord<'a> {
    arch: &'a str,
    processor: &'a str,
    name: &'a str,
    encoding: &'a str,
    opcode: u32,
    partial: bool,
}

/// The leading `words` that name architectures choose the columns; the rest are the query.
pub fn run(words: &[String], filters: Filters, style: Style, context: &Context, out: &mut Output) -> Result<Status> {
    let named: Vec<_> = words.iter().map_while(|word| Some(vec![context.catalog.find(word).ok()?])).collect();
    let query = filters.query(&words[named.len()..]);
    let matrix = if named.is_empty() { Matrix::of_all(&context.catalog) } else { Matrix::new(named) };
    let rows: Vec<_> = match query.is_empty() {
        true => matrix.rows.iter().collect(),
        false => matrix.found(&search(matrix.targets(), &query)?).into_iter().map(|row| &matrix.rows[row]).collect(),
    };
    match style {
        _ if rows.is_empty() => out.message("no instruction matches"),
        Style::Json => rows.iter().try_for_each(|row| out.json(&record(row)))?,
        Style::Text => out.lines(&lines(&matrix, &rows))?,
        Style::Markdown => {
            let names: Vec<_> = matrix.columns.iter().map(|column| markdown::text(&column_name(column))).collect();
            let head: Vec<_> = ["Instruction"].into_iter().chain(names.iter().map(String::as_str)).collect();
            markdown::table(&head, rows.iter().map(|row| markdown_cells(row)), out)?;
        }
    }
    Ok(Status::failed_if(rows.is_empty()))
}

fn column_name(column: &[Target]) -> String {
    match column {
        [only] if *only != only.architecture.target() => only.processor.name.to_string(),
        _ => column[0].architecture.name.to_string(),
    }
}

fn record<'a>(row: &MatrixRow<'a>) -> Record<'a> {
    let cell = |&Cell { found, form, is_partial }: &Cell<'a>| CellRecord {
        arch: &found.target.architecture.id,
        processor: &found.target.processor.name,
        name: &found.instruction.name,
        encoding: form.layout.encoding.family(),
        opcode: form.opcode,
        partial: is_partial,
    };
    let cells: Vec<_> = row.cells.iter().flatten().map(cell).collect();
    Record { name: &row.first.instruction.name, archs: cells.iter().map(|cell| cell.arch).collect(), cells }
}

fn markdown_cells(row: &MatrixRow) -> Vec<String> {
    let name = &row.first.instruction.name;
    let text = |Cell { found, form, is_partial }: Cell| {
        let other = (found.instruction.name != *name).then(|| markdown::code(&found.instruction.name) + " ");
        let (encoding, part) = (markdown::text(form.layout.encoding.family()), if is_partial { " (some)" } else { "" });
        format!("{}{encoding} {:#04x}{part}", other.unwrap_or_default(), form.opcode)
    };
    [markdown::code(name)].into_iter().chain(row.cells.iter().map(|cell| cell.map(text).unwrap_or_default())).collect()
}

fn lines(matrix: &Matrix, rows: &[&MatrixRow]) -> Vec<Line> {
    let label = rows.iter().map(|row| row.label_width()).max().unwrap_or(0);
    let mut lines = matrix.header(label, CELL).to_vec();
    lines.extend(rows.iter().flat_map(|row| row.leaders.iter().map(|leader| row.line(leader, label, CELL))));
    lines.push(vec![Span::new(Matrix::LEGEND, Role::Faint)]);
    lines
}
