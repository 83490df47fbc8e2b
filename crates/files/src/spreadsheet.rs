//! CSV that a spreadsheet opens with its columns, numbers and accents, and in which no name runs as a formula.

use std::io::{self, Write};

use tabuleiro_host::is_invisible;
use tabuleiro_words::Language;

#[derive(Clone, Copy, Debug)]
pub enum Cell<'a> {
    Text(&'a str),
    Whole(i64),
    Decimal(f64),
}

/// In English it writes plain CSV, which scripts read too. In Portuguese it writes what a Brazilian Excel expects:
/// a byte order mark, semicolons, decimal commas and CRLF.
pub struct CsvWriter<W: Write> {
    csv: csv::Writer<W>,
    is_brazilian: bool,
}

impl<W: Write> CsvWriter<W> {
    pub fn new(mut out: W, language: Language) -> io::Result<CsvWriter<W>> {
        let is_brazilian = language == Language::Portuguese;
        let mut builder = csv::WriterBuilder::new();
        if is_brazilian {
            out.write_all("\u{feff}".as_bytes())?;
            builder.delimiter(b';').terminator(csv::Terminator::CRLF);
        }
        Ok(CsvWriter { csv: builder.from_writer(out), is_brazilian })
    }

    pub fn write_row<'a>(&mut self, cells: impl IntoIterator<Item = Cell<'a>>) -> io::Result<()> {
        let (decimal_mark, other_separator) = if self.is_brazilian { (",", ",") } else { (".", ";") };
        let written = cells.into_iter().map(|cell| match cell {
            Cell::Text(text) => guard_formulas(text, other_separator),
            Cell::Whole(number) => number.to_string(),
            Cell::Decimal(number) => format!("{number:?}").replace('.', decimal_mark),
        });
        Ok(self.csv.write_record(written)?)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.csv.flush()
    }
}

/// An apostrophe keeps a spreadsheet from running a text as a formula. One that is set to split at the other
/// separator would start a new cell in the middle of the text, so those places are guarded too.
fn guard_formulas(text: &str, other_separator: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches(|c: char| c.is_whitespace() || c == '"')
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    text.replace(is_invisible, " ").split(other_separator).map(guard).collect::<Vec<_>>().join(other_separator)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(cells: &[Cell<'_>], language: Language) -> String {
        let mut out = Vec::new();
        let mut csv = CsvWriter::new(&mut out, language).unwrap();
        csv.write_row(cells.iter().copied()).unwrap();
        csv.finish().unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn each_language_has_its_own_separators() {
        let row = [Cell::Text("Sá, João"), Cell::Decimal(2.5), Cell::Decimal(8.0), Cell::Whole(-30)];
        assert_eq!(written(&row, Language::English), "\"Sá, João\",2.5,8.0,-30\n");
        assert_eq!(written(&row, Language::Portuguese), "\u{feff}Sá, João;2,5;8,0;-30\r\n");
    }

    #[test]
    fn a_name_is_never_a_formula() {
        let row = ["=1+1", "\t@SUM(A1)", "Ana;-2", "Ana,-2", "Ana-Bia"].map(Cell::Text);
        assert_eq!(written(&row, Language::English), "'=1+1,' @SUM(A1),Ana;'-2,\"Ana,-2\",Ana-Bia\n");
        assert_eq!(written(&row, Language::Portuguese), "\u{feff}'=1+1;' @SUM(A1);\"Ana;-2\";Ana,'-2;Ana-Bia\r\n");
    }
}
