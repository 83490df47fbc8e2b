//! The words that can be typed. Both languages' words always work.

use tabuleiro_host::protocol::{Action, Request, Speaker, State};
use tabuleiro_words::{Language, say, values};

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
    pub fn split(line: &str) -> Option<(Word, &str)> {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        KEYS.iter().find(|(_, key)| Language::any_calls(key, first)).map(|&(word, _)| (word, rest.trim()))
    }

    /// The same at a table, where "yes" and "no" also answer an offer.
    pub fn split_at_table<'a>(line: &'a str, state: Option<&State>) -> Option<(Word, &'a str)> {
        let has_offer =
            state.is_some_and(|state| state.allows(Action::AcceptDraw) || state.allows(Action::AcceptTakeback));
        let answers = [(Word::Accept, "word-yes"), (Word::Decline, "word-no")];
        let answer = answers.into_iter().find(|(_, key)| has_offer && Language::any_calls(key, line));
        answer.map(|(word, _)| (word, "")).or_else(|| Word::split(line))
    }

    /// What a word asks of the host at a table. At one keyboard `rest` may name who is speaking.
    pub fn request(self, rest: &str, state: &State, language: Language) -> Result<Request, String> {
        let side = values::side(rest).ok().filter(|side| side.game() == state.game);
        let speaker = Speaker { side };
        // With two offers on the table, `accept draw` says which one is meant.
        let named = Word::split(rest).map(|(word, _)| word);
        let is_takeback = named.map_or(state.allows(Action::AcceptTakeback), |word| word == Word::Undo);
        Ok(match self {
            Word::Claim if state.allows(Action::ClaimAbandonment) && rest.is_empty() => Request::ClaimAbandonment,
            Word::Claim => {
                let text = Some(rest.to_owned()).filter(|text| !text.is_empty());
                Request::ClaimDraw { text, letters: Some(language.letters()) }
            }
            Word::Accept if is_takeback => Request::AcceptTakeback(speaker),
            Word::Accept if state.offers.rematch.is_some() => Request::Rematch,
            Word::Accept => Request::AcceptDraw(speaker),
            Word::Decline if state.offers.rematch.is_some() => return Err(say!(language, "rematch-needs-no-answer")),
            Word::Decline if is_takeback => Request::DeclineTakeback(speaker),
            Word::Decline => Request::DeclineDraw(speaker),
            _ if side.is_none() && !rest.is_empty() => {
                return Err(language.of_game(state.game, "sides"));
            }
            Word::Resign => Request::Resign(speaker),
            Word::Undo => Request::OfferTakeback(speaker),
            Word::Draw => Request::OfferDraw(speaker),
            Word::Rematch => Request::Rematch,
            _ => return Err(say!(language, "console-nonsense")),
        })
    }
}
