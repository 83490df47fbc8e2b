//! `convert`: writes the games in files as export-format PGN.

use clap::Args;
use tabuleiro_files::{Context, Input, Output, Report, Style};
use tabuleiro_words::Failure;

#[derive(Args)]
pub(crate) struct Flags {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
}

pub(super) fn run(flags: &Flags, context: &Context) -> Result<(), Failure> {
    let language = context.language;
    let target = flags.output.file();
    let mut writer = flags.output.open(language)?;
    let mut report = Report::new(language, if target.is_some() { Style::Messages } else { Style::BesideGames });
    flags.input.each_game(&mut report, |game, report| {
        let read = game.read();
        report.judge(game, read)?.map_or(Ok(()), |record| writer.write(&record))
    })?;

    flags.output.keep_unless_sound(&flags.input.files, &report, language)?;
    writer.finish()?;
    report.verdict()
}
