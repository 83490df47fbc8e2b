//! `perft`: counts move sequences, to compare one move generator with another.

use std::io::{self, Write};

use tabuleiro_rules::Setup;
use tabuleiro_words::{Failure, Language};

/// Prints a line for each first move, then the total alone.
pub fn perft(setup: &Setup, depth: u32, language: Language) -> Result<(), Failure> {
    let position = setup.start().map_err(|error| Failure::Because(language.setup_error(&error)))?;
    let mut out = io::stdout().lock();
    let Some(rest) = depth.checked_sub(1) else { return Ok(writeln!(out, "1")?) };
    let mut total = 0;
    for next in position.legal_moves() {
        let count = position.play(next).map_or(0, |(after, _)| after.perft(rest));
        writeln!(out, "{next}: {count}")?;
        total += count;
    }
    Ok(writeln!(out, "{total}")?)
}
