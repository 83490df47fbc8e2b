//! A file or a text that someone gives to the page, read whole, with its faults and warnings as sentences.

use std::{collections::HashMap, ops::ControlFlow};

use tabuleiro_rules::{
    Letters,
    pgn::{Entry, Fault, LineBreaks, Problem, Record},
};
use tabuleiro_words::Language;

use crate::{
    error::FileError,
    source::{Found, Reading, Source},
};

#[derive(Clone, Copy, Debug)]
pub struct UploadLimits {
    /// Once unpacked.
    pub bytes: usize,
    pub games: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub enum UploadError {
    TooLarge,
    /// In some game `R` can be the king. Ask which letters were meant, and read again with the answer.
    KingOrRook,
}

#[derive(Debug, Default)]
pub struct Upload {
    /// The sound games.
    pub records: Vec<Record>,
    /// How many games are not sound.
    pub faulty: usize,
    /// A sentence for each of those, and for each file that could not be read.
    pub faults: Vec<String>,
    pub warnings: Vec<String>,
}

/// A game in one set of letters, and its warnings.
type Attempt = (Result<Record, Fault>, Vec<Fault>);

impl Upload {
    /// `letters` answers [`UploadError::KingOrRook`], and applies only to the games that raise the question.
    pub fn read(
        bytes: &[u8],
        name: &str,
        letters: Option<Letters>,
        breaks: LineBreaks,
        limits: UploadLimits,
        language: Language,
    ) -> Result<Upload, UploadError> {
        let mut as_king = HashMap::new();
        each_found(bytes, name, Some(Letters::Portuguese), limits, language, |file, found| {
            if let Found::Game(game) = found
                && !game.tags().any(|(tag, _)| tag == "PieceLetters")
                && let sound @ (Ok(_), _) = attempt(game, breaks)
            {
                as_king.insert((file.to_owned(), game.number()), sound);
            }
        })?;

        let mut upload = Upload::default();
        let mut has_doubt = false;
        each_found(bytes, name, None, limits, language, |file, found| match found {
            Found::Game(game) => {
                let mut chosen = attempt(game, breaks);
                let other = as_king.remove(&(file.to_owned(), game.number()));
                if let Some(other) = other.filter(|other| is_in_doubt(&chosen, other)) {
                    has_doubt = true;
                    if letters != Some(Letters::English) {
                        chosen = other;
                    }
                }
                upload.add(chosen, file, game.number(), language);
            }
            Found::Warning(message) => upload.warnings.push(message),
            Found::Unreadable(error) => upload.faults.push(error.explain(file, language)),
        })?;
        if has_doubt && letters.is_none() { Err(UploadError::KingOrRook) } else { Ok(upload) }
    }

    fn add(&mut self, (read, warnings): Attempt, file: &str, number: u64, language: Language) {
        self.warnings.extend(warnings.iter().map(|warning| language.pgn_warning(file, Some(number), warning)));
        match read {
            Ok(record) => self.records.push(record),
            Err(fault) => {
                self.faulty += 1;
                self.faults.push(language.pgn_fault(file, number, &fault));
            }
        }
    }
}

fn attempt(game: &mut Entry<'_>, breaks: LineBreaks) -> Attempt {
    (game.read_with(breaks), game.warnings())
}

/// Whether a game that is sound with `R` as the king is another game, or none, with `R` as the rook.
fn is_in_doubt(usual: &Attempt, as_king: &Attempt) -> bool {
    let moves = |record: &Record| record.main_line().plies().iter().map(|ply| ply.played()).collect::<Vec<_>>();
    match &usual.0 {
        Ok(record) => as_king.0.as_ref().is_ok_and(|other| moves(other) != moves(record)),
        Err(fault) => matches!(fault.problem(), Problem::KingOrRook(_)),
    }
}

fn each_found(
    mut bytes: &[u8],
    name: &str,
    read_letters: Option<Letters>,
    limits: UploadLimits,
    language: Language,
    mut visit: impl FnMut(&str, Found<'_, '_>),
) -> Result<(), UploadError> {
    if bytes.len() > limits.bytes {
        return Err(UploadError::TooLarge);
    }
    let reading = Reading { read_letters, encoding: None };
    let mut games = 0;
    let read =
        Source::new(&reading, language).limited(limits.bytes).read_stream(&mut bytes, name, &mut |file, found| {
            games += usize::from(matches!(found, Found::Game(_)));
            if games > limits.games || matches!(found, Found::Unreadable(FileError::TooLarge)) {
                return ControlFlow::Break(());
            }
            visit(file, found);
            ControlFlow::Continue(())
        });
    read.continue_value().ok_or(UploadError::TooLarge)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, letters: Option<Letters>) -> Result<Upload, UploadError> {
        Upload::read(
            text.as_bytes(),
            "a.pgn",
            letters,
            LineBreaks::None,
            UploadLimits { bytes: 1000, games: 3 },
            Language::English,
        )
    }

    fn last_moves(upload: &Upload) -> Vec<String> {
        let last = |record: &Record| record.main_line().plies().last().unwrap().played().unwrap().to_string();
        upload.records.iter().map(last).collect()
    }

    #[test]
    fn the_letters_are_asked_only_where_r_can_be_the_king() {
        let either = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n1. Rd1 *\n\n";
        let english = "[Event \"?\"]\n\n1. Nf3 Nf6 2. Rg1 *\n\n";
        let both = [either, english].concat();
        for doubtful in [either, &both, "1. e4 e5 2. Re2"] {
            assert_eq!(read(doubtful, None).unwrap_err(), UploadError::KingOrRook);
        }
        for plain in [english, "1. a4 a5 2. Ra3", "1. e4 e5 2. Re2 Cc6", &format!("[PieceLetters \"en\"]\n{either}")] {
            assert_eq!(read(plain, None).unwrap().records.len(), 1, "{plain}");
        }
        assert_eq!(last_moves(&read(&both, Some(Letters::Portuguese)).unwrap()), ["e1d1", "h1g1"]);
        assert_eq!(last_moves(&read(&both, Some(Letters::English)).unwrap()), ["a1d1", "h1g1"]);
    }

    #[test]
    fn no_fault_advises_a_flag() {
        let upload = read("1. e4 e5 2. Re2", Some(Letters::English)).unwrap();
        assert!(upload.faulty == 1 && !upload.faults[0].contains("--"), "{upload:?}");
    }
}
