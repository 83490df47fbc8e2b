//! The words that can be typed. Both languages' words always work.

use tabuleiro_host::protocol::{Action, Request, Speaker, State};
use tabuleiro_words::{Language, values};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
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
    Cancel,
    Quit,
    // These two are for the full screen.
    Review,
    Menu,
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
    (Word::Cancel, "word-cancel"),
    (Word::Quit, "word-quit"),
    (Word::Review, "word-review"),
    (Word::Menu, "word-menu"),
    (Word::New, "word-new"),
    (Word::Join, "word-join"),
    (Word::Watch, "word-watch"),
    (Word::Resume, "word-resume"),
    (Word::Tables, "word-tables"),
    (Word::Name, "word-name"),
];

/// A typed move, with the words for castling put as the rules read them.
pub(super) fn move_in(typed: &str) -> &str {
    let castling = [("word-castle-short", "O-O"), ("word-castle-long", "O-O-O")];
    castling.into_iter().find(|(key, _)| Language::any_calls(key, typed)).map_or(typed, |(_, text)| text)
}

impl Word {
    /// The word that a line starts with, and the rest of the line.
    pub(crate) fn split(line: &str) -> Option<(Word, &str)> {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        KEYS.iter().find(|(_, key)| Language::any_calls(key, first)).map(|&(word, _)| (word, rest.trim()))
    }

    /// The same at a table, where "yes" and "no" also answer an offer.
    pub(crate) fn split_at_table<'a>(line: &'a str, state: &State) -> Option<(Word, &'a str)> {
        let has_offer = [Action::AcceptDraw, Action::AcceptTakeback, Action::DeclineRematch]
            .into_iter()
            .any(|action| state.allows(action));
        let answers = [(Word::Accept, "word-yes"), (Word::Decline, "word-no")];
        let answer = answers.into_iter().find(|(_, key)| has_offer && Language::any_calls(key, line));
        answer.map(|(word, _)| (word, "")).or_else(|| Word::split(line))
    }

    /// What a word asks of the host at a table, if anything. At one keyboard `rest` may name who is speaking.
    pub(crate) fn request(self, rest: &str, state: &State, language: Language) -> Result<Option<Request>, String> {
        let side = values::side(rest).ok().filter(|side| state.game.has_side(*side));
        let speaker = Speaker { side };
        // With two offers on the table, `accept draw` says which one is meant.
        let named = Word::split(rest).map(|(word, _)| word);
        let is_takeback = named.map_or(state.allows(Action::AcceptTakeback), |word| word == Word::Undo);
        Ok(Some(match self {
            Word::Claim if state.allows(Action::ClaimAbandonment) && rest.is_empty() => Request::ClaimAbandonment,
            Word::Claim => {
                let text = Some(rest.to_owned()).filter(|text| !text.is_empty());
                Request::ClaimDraw { text, letters: Some(language.letters()) }
            }
            Word::Accept if is_takeback => Request::AcceptTakeback(speaker),
            Word::Accept if state.offers.rematch.is_some() => Request::Rematch,
            Word::Accept => Request::AcceptDraw(speaker),
            Word::Decline if state.offers.rematch.is_some() => Request::DeclineRematch,
            Word::Decline if is_takeback => Request::DeclineTakeback(speaker),
            Word::Decline => Request::DeclineDraw(speaker),
            Word::Resign | Word::Undo | Word::Draw | Word::Rematch if side.is_none() && !rest.is_empty() => {
                return Err(language.of_game(state.game, "sides"));
            }
            Word::Resign => Request::Resign(speaker),
            Word::Undo => Request::OfferTakeback(speaker),
            Word::Draw => Request::OfferDraw(speaker),
            Word::Rematch => Request::Rematch,
            Word::Cancel => Request::Cancel,
            _ => return Ok(None),
        }))
    }
}
