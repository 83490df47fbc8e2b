//! The command line. Each command keeps its own flags in `commands`; the catalogues have all the help.

mod errors;
mod help;

use std::{ffi::OsString, io::Write, path::PathBuf};

use clap::{CommandFactory, FromArgMatches, Parser, error::ErrorKind};
use tabuleiro_words::{Failure, Language, values};

use crate::commands::Command;

#[derive(Parser)]
#[command(name = "tabuleiro", bin_name = "tabuleiro", version)]
pub(crate) struct Call {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    // `language_of` reads this one, earlier.
    #[arg(long, global = true, value_name = "en|pt", value_parser = values::language)]
    lang: Option<Language>,
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) data: Option<PathBuf>,
}

/// The language must be known before the rest is parsed, since help and complaints are in it.
pub(crate) fn language_of(arguments: &[OsString]) -> Language {
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--").collect();
    let named = words.iter().enumerate().rev().find_map(|(index, word)| match word.strip_prefix("--lang")? {
        "" => words.get(index + 1)?.parse().ok(),
        joined => joined.strip_prefix('=')?.parse().ok(),
    });
    named.unwrap_or_else(Language::of_system)
}

/// Every command and flag, described in a language.
pub(crate) fn described(language: Language) -> clap::Command {
    help::describe(Call::command(), language)
}

/// `None` when the call only asked for help or the version, which has then been printed.
pub(crate) fn parse(mut arguments: Vec<OsString>, language: Language) -> Result<Option<Call>, Failure> {
    // Clap's own `help` command would take `--lang` for the name of a command.
    if arguments.get(1).is_some_and(|word| word == "help") && arguments.get(2).is_none_or(|word| word != "help") {
        arguments.remove(1);
        arguments.push("--help".into());
    }
    match described(language).try_get_matches_from(arguments).and_then(|matches| Call::from_arg_matches(&matches)) {
        Ok(call) => Ok(Some(call)),
        Err(error) if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) => {
            write!(anstream::stdout(), "{}", error.render().ansi())?;
            Ok(None)
        }
        Err(error) => Err(Failure::Usage(errors::explain(&error, language))),
    }
}
