//! A wrong call, explained in the user's language.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};
use tabuleiro_words::{Language, quoted, say};

use tabuleiro_words::values::Expected;

pub(super) fn explain(error: &clap::Error, language: Language) -> String {
    let part = |kind| error.get(kind).map(|value| quoted(&value.to_string())).unwrap_or_default();
    let flag = part(ContextKind::InvalidArg);
    let value = part(ContextKind::InvalidValue);
    let mut lines = vec![match error.kind() {
        ErrorKind::InvalidSubcommand => {
            say!(language, "call-unknown-command", text = part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => say!(language, "call-unknown-argument", text = flag),
        ErrorKind::MissingRequiredArgument => say!(language, "call-missing", flag = flag.replace("...", "")),
        ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            say!(language, "call-no-command")
        }
        ErrorKind::InvalidValue if value.is_empty() => say!(language, "call-no-value", flag = flag),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            say!(language, "call-bad-value", flag = flag, text = value)
        }
        ErrorKind::ArgumentConflict if part(ContextKind::PriorArg) == flag => {
            say!(language, "call-repeated", flag = flag)
        }
        ErrorKind::ArgumentConflict => {
            say!(language, "call-conflict", flag = flag, other = part(ContextKind::PriorArg))
        }
        ErrorKind::InvalidUtf8 => say!(language, "call-not-text"),
        _ => say!(language, "call-wrong"),
    }];
    lines.extend(
        error.source().and_then(|source| source.downcast_ref::<Expected>()).map(|expected| expected.explain(language)),
    );
    let choices = part(ContextKind::ValidValue);
    if !choices.is_empty() {
        lines.push(say!(language, "call-choices", choices = choices));
    }
    let suggested = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg].map(part).concat();
    if !suggested.is_empty() {
        lines.push(say!(language, "call-suggestion", text = suggested));
    }
    format!("{}\n{}", lines.join(" "), say!(language, "call-see-help"))
}
