//! The words that the console knows. Both languages' words always work.

use crate::words::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Help,
    Rules,
    Moves,
    History,
    Board,
    Flip,
    Pieces,
    Hint,
    Values,
    Undo,
    Draw,
    Accept,
    Decline,
    Claim,
    Resign,
    Rematch,
    Quit,
    // The rest are for a server.
    New,
    Join,
    Watch,
    Resume,
    Tables,
    Name,
}

const KEYS: &[(Word, &str)] = &[
    (Word::Help, "word-help"),
    (Word::Rules, "word-rules"),
    (Word::Moves, "word-moves"),
    (Word::History, "word-history"),
    (Word::Board, "word-board"),
    (Word::Flip, "word-flip"),
    (Word::Pieces, "word-pieces"),
    (Word::Hint, "word-hint"),
    (Word::Values, "word-values"),
    (Word::Undo, "word-undo"),
    (Word::Draw, "word-draw"),
    (Word::Accept, "word-accept"),
    (Word::Decline, "word-decline"),
    (Word::Claim, "word-claim"),
    (Word::Resign, "word-resign"),
    (Word::Rematch, "word-rematch"),
    (Word::Quit, "word-quit"),
    (Word::New, "word-new"),
    (Word::Join, "word-join"),
    (Word::Watch, "word-watch"),
    (Word::Resume, "word-resume"),
    (Word::Tables, "word-tables"),
    (Word::Name, "word-name"),
];

impl Word {
    /// The word that a line starts with, and the rest of the line.
    pub(super) fn split(line: &str) -> Option<(Word, &str)> {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        KEYS.iter().find(|(_, key)| Language::any_calls(key, first)).map(|&(word, _)| (word, rest.trim()))
    }
}
