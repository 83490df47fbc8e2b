//! The words with which a lesson ends a game.

use crate::pgn::{score::Score, tokens::Closing};

/// Reads "abandonam", "e as pretas abandonam", "tablas" and the like. `Some(None)` is a phrase such as
/// "xeque-mate", which says nothing that the board does not.
pub(super) fn read(text: &[u8]) -> Option<Option<Closing>> {
    let text = std::str::from_utf8(text).ok().filter(|text| text.len() < 80)?.to_lowercase();
    // "Black resigned. White wins" says it twice.
    let (first, second) = text.split_once(['.', ',']).unwrap_or((&text, ""));
    phrase(&text).or_else(|| Some(phrase(second)?.or(phrase(first)?)))
}

fn phrase(text: &str) -> Option<Option<Closing>> {
    let mut named = None;
    let mut resigns = false;
    let mut wins = false;
    let mut draws = false;
    let mut is_known = false;
    for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        match word {
            "brancas" | "blancas" | "branco" | "white" => named = Some([Score::FirstWins, Score::SecondWins]),
            "pretas" | "negras" | "preto" | "black" => named = Some([Score::SecondWins, Score::FirstWins]),
            "abandonam" | "abandona" | "abandonaram" | "abandonou" | "abandono" | "aband" | "desistem" | "desiste"
            | "desistiram" | "abandonan" | "abandonaron" | "rinden" | "rinde" | "resigns" | "resign" | "resigned" => {
                resigns = true;
            }
            "vencem" | "venceram" | "ganham" | "ganharam" | "ganan" | "wins" | "win" | "won" | "vitória"
            | "victoria" => wins = true,
            "empate" | "empatam" | "empatada" | "tablas" | "draw" | "drawn" => draws = true,
            "xeque" | "jaque" | "check" | "ch" | "mate" | "checkmate" | "ep" => is_known = true,
            "e" | "y" | "and" | "as" | "las" | "o" | "se" | "partida" | "das" | "de" | "por" | "by" => {}
            "agreed" | "agreement" | "acordo" | "acuerdo" | "comum" | "mutuo" | "repetição" | "repetición"
            | "repetition" => {}
            _ => return None,
        }
    }
    match (named, resigns, wins, draws) {
        (Some([_, loss]), true, false, false) => Some(Some(Closing::Score(loss))),
        (None, true, false, false) => Some(Some(Closing::Resigns)),
        (Some([win, _]), false, true, false) => Some(Some(Closing::Score(win))),
        (None, false, false, true) => Some(Some(Closing::Score(Score::Draw))),
        (None, false, false, false) if is_known => Some(None),
        _ => None,
    }
}
