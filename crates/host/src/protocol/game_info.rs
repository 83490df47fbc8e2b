//! A game's description as plain data, for a front end that is not written in Rust.

use serde::Serialize;
use tabuleiro_rules::{Ability, Game, Piece, Role, Side};
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
pub struct GameInfo {
    #[ts(type = "Game")]
    pub game: Game,
    /// The first starts on rank 1, and its win is written `1-0`.
    #[ts(type = "[Side, Side]")]
    pub sides: [Side; 2],
    /// The side to offer first.
    #[ts(type = "Side")]
    pub beginner_side: Side,
    /// The board sizes on offer, from the smallest. With only one, the size is not an option.
    pub sizes: Vec<u8>,
    pub usual_size: u8,
    /// The size at which there are exact values and a perfect opponent.
    pub solved_size: Option<u8>,
    pub pieces: Vec<PieceInfo>,
    /// The piece that stands for each side.
    #[ts(type = "[Piece, Piece]")]
    pub emblems: [Piece; 2],
    /// Chess figures, in white and black. Otherwise the pieces are signs, in two colours on a pale board.
    pub has_figures: bool,
    /// A forced win is then a mate, and is counted in the winner's moves.
    pub has_checks: bool,
    pub has_captures: bool,
    pub has_conversions: bool,
    pub has_castling: bool,
    pub has_en_passant: bool,
    /// The handicaps on offer, from the smallest.
    pub odds: Vec<&'static str>,
    /// Whether `create` takes `chess960`.
    pub has_chess960: bool,
    /// Whether `create` takes `first`, and draws lots without it.
    pub first_by_lot: bool,
    /// Whether the host's UCI engines can play it.
    pub has_uci: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PieceInfo {
    /// As a board names it.
    #[ts(type = "Piece")]
    pub piece: Piece,
    #[ts(type = "Side")]
    pub side: Side,
    #[ts(type = "string | null")]
    pub role: Option<Role>,
    /// `♔`, `♞`, `+` or `x`. Pieces of different games that look alike have the same symbol.
    pub symbol: char,
}

impl GameInfo {
    /// Every game, in the order in which to offer them.
    pub fn all() -> Vec<GameInfo> {
        Game::ALL.iter().copied().map(GameInfo::of).collect()
    }

    fn of(game: Game) -> GameInfo {
        let described = game.description();
        let pieces = game.sides().map(|side| game.pieces(side));
        let info = |&piece: &Piece| PieceInfo { piece, side: piece.side(), role: piece.role(), symbol: piece.symbol() };
        GameInfo {
            game,
            sides: game.sides(),
            beginner_side: described.beginner_side(),
            sizes: described.sizes().collect(),
            usual_size: described.usual_size(),
            solved_size: described.solved_size(),
            pieces: pieces.iter().flatten().map(info).collect(),
            emblems: pieces.map(|kinds| kinds[kinds.len() - 1]),
            has_figures: described.has_figures(),
            has_checks: described.has(Ability::Checks),
            has_captures: described.has(Ability::Captures),
            has_conversions: described.has(Ability::Conversions),
            has_castling: described.has(Ability::Castling),
            has_en_passant: described.has(Ability::EnPassant),
            odds: described.odds().iter().map(|odds| odds.code()).collect(),
            has_chess960: described.has(Ability::Chess960),
            first_by_lot: described.has(Ability::FirstByLot),
            has_uci: described.has(Ability::Uci),
        }
    }
}
