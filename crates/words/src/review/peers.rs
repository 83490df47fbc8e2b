//! Whom a review compares each player with, and what it says of them.

use std::ops::RangeInclusive;

use serde::Serialize;
use tabuleiro_engine::review::Crowd;
use tabuleiro_rules::{Move, pgn::Record};
use ts_rs::TS;

use crate::{Language, say};

/// PGN's tags for the players' ratings.
pub const RATING_TAGS: [&str; 2] = ["WhiteElo", "BlackElo"];
/// For a game that tells of no rating.
const USUAL_RATING: u16 = 1000;
/// The model has seen too few people beyond these to speak for them.
const KNOWN: RangeInclusive<u16> = 800..=2300;

/// Each side's own rating, or else its opponent's, or else the usual one.
pub(super) fn ratings_of(record: &Record) -> [u16; 2] {
    let read = |tag| record.tag(tag)?.trim().trim_end_matches('?').parse().ok().filter(|&rating: &u16| rating > 0);
    let [first, second] = RATING_TAGS.map(read);
    [first.or(second), second.or(first)].map(|rating| rounded(rating.unwrap_or(USUAL_RATING)))
}

/// To the nearest hundred that the model knows.
pub(super) fn rounded(rating: u16) -> u16 {
    (rating.clamp(*KNOWN.start(), *KNOWN.end()) + 50) / 100 * 100
}

/// What other players would do, by the model of people's moves.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Peers {
    /// `same-mistake`, `most-err`, `common-mistake` or `few-find`.
    pub kind: &'static str,
    pub rating: u16,
    #[ts(type = "Move[]")]
    pub moves: Vec<Move>,
    /// The chance that such a player makes one of these moves, from 0 to 1.
    pub share: f32,
}

impl Peers {
    pub(super) fn new(crowd: &Crowd) -> Peers {
        Peers { kind: crowd.likeness.code(), rating: crowd.rating, moves: crowd.moves.clone(), share: crowd.share }
    }

    pub(super) fn sentence(&self, language: Language) -> String {
        say!(language, "review-peers", kind = self.kind, rating = self.rating.to_string())
    }
}

#[cfg(test)]
mod tests {
    use tabuleiro_rules::pgn::Reader;

    use super::*;

    #[test]
    fn a_rating_is_the_players_own_or_the_opponents_or_the_usual_one() {
        for (tags, ratings) in [
            (r#"[WhiteElo "1449"] [BlackElo "1850?"]"#, [1400, 1900]),
            (r#"[WhiteElo "?"] [BlackElo "1700"]"#, [1700, 1700]),
            (r#"[WhiteElo "400"] [BlackElo "2851"]"#, [800, 2300]),
            (r#"[WhiteElo "0"] [BlackElo "-"]"#, [1000, 1000]),
        ] {
            let record = Reader::new(format!("{tags}\n\n1. e4 *").as_bytes()).next_game().unwrap().unwrap().read();
            assert_eq!(ratings_of(&record.unwrap()), ratings, "{tags}");
        }
    }
}
