//! How a command fails, and its exit status.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use crate::{Language, say};

#[derive(Debug)]
pub enum Failure {
    /// Bad input or a failure, already in the user's language. Status 1.
    Because(String),
    /// The command has said what went wrong as it went. Status 1.
    AlreadySaid,
    /// A wrong call. Status 2.
    Usage(String),
    /// The results could not be written.
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

impl Failure {
    pub fn report(self, language: Language) -> ExitCode {
        let (message, status) = match self {
            Failure::Because(message) => (message, 1),
            Failure::AlreadySaid => return ExitCode::FAILURE,
            Failure::Usage(message) => (message, 2),
            // The reader closed the pipe, as with `| head`.
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Failure::Output(error) => (say!(language, "output-failed", why = language.io_error(&error)), 1),
        };
        note(&message);
        ExitCode::from(status)
    }
}

/// Writes a message to standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub fn note(message: &str) {
    let _ = writeln!(anstream::stderr(), "{message}");
}
