//! `convert`: writes the games in files as export-format PGN.

use std::fs;

use clap::Args;

use crate::{
    context::Context,
    failure::Failure,
    files::{Input, Output, Report, Style},
    words::{quoted, say},
};

#[derive(Args)]
pub(crate) struct Flags {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
}

pub(super) fn run(flags: &Flags, context: &Context) -> Result<(), Failure> {
    let (language, target) = (context.language, flags.output.file());
    let mut writer = flags.output.open(language)?;
    let mut report = Report::new(language, if target.is_some() { Style::Messages } else { Style::BesideGames });
    flags.input.each_game(&mut report, |game, report| {
        let read = game.read();
        report.judge(game, read)?.map_or(Ok(()), |record| writer.write(&record))
    })?;

    if let Some(target) = target.filter(|_| report.verdict().is_err()) {
        let existing = fs::canonicalize(target).ok();
        let is_input =
            existing.is_some() && flags.input.files.iter().any(|file| fs::canonicalize(file).ok() == existing);
        if is_input || report.games == report.faulty {
            return Err(Failure::Because(say!(language, "file-kept", file = quoted(&target.to_string_lossy()))));
        }
    }
    writer.finish()?;
    report.verdict()
}
