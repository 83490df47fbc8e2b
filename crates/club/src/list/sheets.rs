//! From a file's bytes to rows of text.

use std::{collections::BTreeMap, io::Cursor, panic::catch_unwind};

use calamine::{Data, Reader, SheetVisible, Sheets, open_workbook_auto_from_rs};
use tabuleiro_files::text_of;

use super::{error::ListError, typed};
use crate::member::tidy;

pub const MAX_BYTES: usize = 10 << 20;
const MAX_UNPACKED: u128 = 200 << 20;
const MAX_ROWS: usize = 50_000;
/// Cells further right are not read.
const MAX_COLUMNS: usize = 200;
const SEPARATORS: [u8; 4] = *b"\t;|,";

pub(super) type Row = Vec<String>;

/// Its cells are tidy, and it has no empty rows.
pub(super) struct Sheet {
    pub(super) name: String,
    pub(super) rows: Vec<Row>,
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, ListError> {
    let sheets = match bytes {
        _ if bytes.len() > MAX_BYTES => return Err(ListError::TooLarge),
        // ZIP holds XLSX and ODS, and the other is the container of XLS. The library may panic on a damaged one.
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            catch_unwind(|| workbook(bytes)).unwrap_or(Err(ListError::Damaged))?
        }
        _ => vec![Sheet { name: String::new(), rows: text(&text_of(bytes))? }],
    };
    if sheets.iter().map(|sheet| sheet.rows.len()).sum::<usize>() > MAX_ROWS {
        Err(ListError::TooLarge)
    } else {
        Ok(sheets)
    }
}

fn workbook(bytes: &[u8]) -> Result<Vec<Sheet>, ListError> {
    let archive = zip::ZipArchive::new(Cursor::new(bytes)).ok();
    if archive.as_ref().and_then(|archive| archive.decompressed_size()) > Some(MAX_UNPACKED) {
        return Err(ListError::TooLarge);
    }
    let why = if archive.is_some() { ListError::OtherFormat } else { ListError::Damaged };
    let mut book = open_workbook_auto_from_rs(Cursor::new(bytes)).or(Err(why))?;
    let mut about = book.sheets_metadata().to_vec();
    about.retain(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == calamine::SheetType::WorkSheet);
    about.iter().map(|sheet| Ok(Sheet { name: tidy(&sheet.name), rows: rows_of(&mut book, &sheet.name)? })).collect()
}

fn rows_of(book: &mut Sheets<Cursor<&[u8]>>, name: &str) -> Result<Vec<Row>, ListError> {
    let mut rows: BTreeMap<usize, Row> = BTreeMap::new();
    let put = |rows: &mut BTreeMap<usize, Row>, (row, column): (usize, usize), text: String| {
        if column < MAX_COLUMNS && !text.is_empty() && rows.len() <= MAX_ROWS {
            let row = rows.entry(row).or_default();
            row.resize(row.len().max(column + 1), String::new());
            row[column] = text;
        }
    };
    if let Sheets::Xlsx(book) = book {
        let merged = book.merge_cells_by_sheet_name(name).unwrap_or_default();
        // Cell by cell, since one stray cell far away would make a range of gigabytes.
        let mut cells = book.worksheet_cells_reader(name).or(Err(ListError::Damaged))?;
        while let Some(cell) = cells.next_cell().or(Err(ListError::Damaged))? {
            let (row, column) = cell.get_position();
            put(&mut rows, (row as usize, column as usize), cell_text(&cell.get_value().clone().into()));
        }
        // A group is often written once, in a cell that runs down beside its pupils.
        for area in merged.iter().filter(|area| area.start.1 == area.end.1 && area.start.0 < area.end.0) {
            let (top, column) = (area.start.0 as usize, area.start.1 as usize);
            let text = rows.get(&top).and_then(|row| row.get(column)).cloned().unwrap_or_default();
            let below: Vec<_> = rows.range(top..=area.end.0 as usize).map(|(&row, _)| row).collect();
            below.into_iter().for_each(|row| put(&mut rows, (row, column), text.clone()));
        }
    } else {
        let range = book.worksheet_range(name).or(Err(ListError::Damaged))?;
        range.used_cells().for_each(|(row, column, cell)| put(&mut rows, (row, column), cell_text(cell)));
    }
    let rows: Vec<Row> = rows.into_values().collect();
    // A CSV that was opened with the wrong separator and then saved has whole lines in its first column.
    if rows.iter().all(|row| row.len() == 1) { text(&rows.concat().join("\n")) } else { Ok(rows) }
}

fn cell_text(cell: &Data) -> String {
    match cell {
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        Data::Error(_) => String::new(),
        other => tidy(&other.to_string()),
    }
}

fn text(text: &str) -> Result<Vec<Row>, ListError> {
    let text = text.trim_start_matches(['\u{feff}', '\r', '\n']);
    if text.contains('\0')
        || ["%PDF", "{\\rtf", "<!", "<?", "<html", "<HTML", "<table", "<meta", "<style", "[{", "{\""]
            .iter()
            .any(|mark| text.trim_start().starts_with(mark))
    {
        return Err(ListError::OtherFormat);
    }
    // Excel's own way of naming the separator.
    let text = text.strip_prefix("sep=").and_then(|rest| rest.get(1..)).unwrap_or(text);
    let lines = || text.split(['\r', '\n']).filter(|line| !line.trim().is_empty());
    // The separator is the one that most lines have. Commas come last, since names and dates may hold them.
    let reach = |separator: u8| lines().take(500).filter(|line| line.trim().contains(char::from(separator))).count();
    let most = SEPARATORS.map(reach).into_iter().max().unwrap_or(0);
    let separator = SEPARATORS.into_iter().find(|&separator| reach(separator) * 2 > most);
    let Some(separator) = separator.filter(|_| most * 4 > lines().take(500).count()) else {
        return Ok(lines().take(MAX_ROWS + 1).map(typed::cells).filter(|row| !row.is_empty()).collect());
    };
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator).quoting(text.matches('"').count().is_multiple_of(2));
    let cells = |record: csv::StringRecord| record.iter().take(MAX_COLUMNS).map(typed::unquoted).collect::<Row>();
    let rows = reader.from_reader(text.as_bytes()).into_records().flatten().map(cells);
    let rows = rows.filter(|row| row.iter().any(|cell| !cell.is_empty())).take(MAX_ROWS + 1).collect();
    Ok(typed::one_name_a_row(rows))
}
