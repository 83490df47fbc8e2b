//! `convert`.

use tabuleiro_words::{Failure, Language};

use crate::{
    input::Input,
    output::Output,
    report::{Report, Style},
};

/// Writes the games in files as export-format PGN.
pub fn convert(input: &Input, output: &Output, language: Language) -> Result<(), Failure> {
    let target = output.file();
    let mut writer = output.open(language)?;
    let mut report = Report::new(language, if target.is_some() { Style::Messages } else { Style::BesideGames });
    input.each_game(&mut report, |game, report| {
        let read = game.read();
        report.judge(game, read)?.map_or(Ok(()), |record| writer.write(&record))
    })?;

    output.keep_unless_sound(&input.files, &report, language)?;
    writer.finish()?;
    report.verdict()
}
