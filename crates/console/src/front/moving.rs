//! From what a player types or touches to a request for a move.

use tabuleiro_host::protocol::{ErrorCode, MoveRequest, Request, State};
use tabuleiro_rules::{Role, Square};
use tabuleiro_words::Language;

/// A lone square is an origin if a piece of the side to move stands there. Otherwise, in chess, it is a pawn's move.
pub fn is_origin(square: Square, state: &State) -> bool {
    state.view.board.get(&square).is_some_and(|piece| piece.side() == state.view.turn)
}

/// The host reads the text, and says why if it is no legal move.
pub fn move_request(text: &str, promotion: Option<Role>, state: &State, language: Language) -> Request {
    let castling = [("word-castle-short", "O-O"), ("word-castle-long", "O-O-O")];
    let text =
        castling.into_iter().find(|(key, _)| Language::any_calls(key, text)).map_or(text, |(_, written)| written);
    let letters = Some(language.letters());
    Request::Move(MoveRequest { text: text.to_owned(), version: Some(state.version), letters, promotion })
}

/// What a pawn becomes, from a letter or a word.
pub fn promotion(typed: &str, language: Language) -> Option<Role> {
    let letter = typed.to_uppercase().parse().ok().and_then(|letter| language.letters().role(letter));
    let is_meant = |role: &Role| {
        letter.map_or_else(|| Language::any_calls(&format!("word-{role}"), typed), |typed| typed == *role)
    };
    Role::PROMOTIONS.into_iter().find(is_meant)
}

/// Whether this refusal means that the table has no exact values to give, now or later.
pub fn rules_out_values(error: ErrorCode) -> bool {
    matches!(error, ErrorCode::NotSolved | ErrorCode::NoAdvice)
}
