//! Tables as an XLSX file. Its cells have types, so no name runs as a formula and no score turns into a date,
//! whatever the language of the spreadsheet.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError};

use super::tables::{Role, Table, Value};

const A4: u8 = 9;

/// Each sheet has a title and some tables. One with none is left out.
pub(in crate::page) fn write(
    name: &str,
    sheets: impl IntoIterator<Item = (String, Vec<Table>)>,
) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    for (title, tables) in sheets {
        if !tables.is_empty() {
            fill(book.add_worksheet().set_name(title)?, name, &tables)?;
        }
    }
    book.save_to_buffer()
}

/// The tables stand one under another.
fn fill(sheet: &mut Worksheet, name: &str, tables: &[Table]) -> Result<(), XlsxError> {
    let format = |role: Role| match role {
        Role::Text => Format::new(),
        Role::Total => Format::new().set_align(FormatAlign::Center).set_bold(),
        _ => Format::new().set_align(FormatAlign::Center),
    };
    let (mut row, mut captions) = (0, Vec::new());
    for table in tables {
        captions.push((row, format!("{name} · {}", table.title), Format::new().set_bold()));
        row += 1;
        let formats: Vec<_> = table.columns.iter().map(|&(_, role)| format(role)).collect();
        for (column, ((label, _), format)) in (0..).zip(table.columns.iter().zip(&formats)) {
            let format = format.clone().set_bold().set_border_bottom(FormatBorder::Thin);
            sheet.write_string_with_format(row, column, label, &format)?;
        }
        for values in &table.rows {
            row += 1;
            for (column, (value, format)) in (0..).zip(values.iter().zip(&formats)) {
                match value {
                    Value::Text(text) => sheet.write_string_with_format(row, column, text, format)?,
                    Value::Number(number) => sheet.write_number_with_format(row, column, *number, format)?,
                };
            }
        }
        captions.extend(table.note.clone().map(|note| (row + 2, note, Format::new().set_italic())));
        row += if table.note.is_some() { 4 } else { 2 };
    }
    // Before the captions, which would widen the first column.
    sheet.autofit().set_paper_size(A4).set_print_fit_to_pages(1, 0);
    for (row, text, format) in captions {
        sheet.write_string_with_format(row, 0, text, &format)?;
    }
    if tables.len() == 1 {
        sheet.set_freeze_panes(2, 0)?;
    }
    Ok(())
}
