//! A file of start positions, one a line: FEN, EPD or Cruzes.

use std::{fs::File, io::Read, path::Path};

use tabuleiro_rules::Setup;
use tabuleiro_words::{Failure, Language, quoted, say};

use super::{FileError, text_of};

/// Room for some hundred thousand positions.
const MAX_BYTES: usize = 16 << 20;

pub fn read_openings(path: &Path, setup: &Setup, language: Language) -> Result<Vec<String>, Failure> {
    let file = quoted(&path.to_string_lossy());
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|opened| opened.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    let text = read
        .map_err(FileError::from)
        .and_then(|_| text_of(&bytes, MAX_BYTES))
        .map_err(|error| Failure::Because(error.explain(&file, language)))?;
    let text = text.ok_or_else(|| {
        Failure::Because(say!(language, "openings-too-large", file = &file, megabytes = MAX_BYTES >> 20))
    })?;

    let mut positions = Vec::new();
    for (line, number) in text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
        // EPD puts remarks where a FEN has its two counters.
        let fields = line.split(';').next().unwrap_or_default().split_whitespace().enumerate();
        let fields: Vec<_> = fields
            .take_while(|(index, field)| *index < 4 || field.parse::<u32>().is_ok())
            .map(|(_, field)| field)
            .collect();
        if fields.first().is_some_and(|first| !first.starts_with('#')) {
            let start = setup.clone().position(&fields.join(" ")).start();
            let why = |error| {
                Failure::Because(say!(
                    language,
                    "openings-bad-line",
                    file = &file,
                    line = number,
                    why = language.setup_error(&error)
                ))
            };
            positions.push(start.map(|_| fields.join(" ")).map_err(why)?);
        }
    }
    if positions.is_empty() { Err(Failure::Because(FileError::Empty.explain(&file, language))) } else { Ok(positions) }
}
