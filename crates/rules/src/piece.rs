//! Pieces, and the kinds of chess piece.

use std::{fmt, str::FromStr};

use crate::{Side, UnknownCode, codes::codes};

/// A kind of chess piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

codes!(Role { Pawn => "pawn", Knight => "knight", Bishop => "bishop", Rook => "rook", Queen => "queen", King => "king" });

impl Role {
    /// Every kind, from pawn to king.
    pub const ALL: [Role; 6] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];

    /// What a pawn may become, the usual choice first.
    pub const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

    /// The points for capturing a piece of this kind.
    pub const fn points(self) -> u32 {
        self.traits().points
    }
}

/// A piece of any game. As text it is `white-king`, `black-pawn`, `plus` or `cross`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    side: Side,
    role: Option<Role>,
}

impl Piece {
    pub(crate) const fn new(side: Side, role: Option<Role>) -> Piece {
        Piece { side, role }
    }

    /// Who owns the piece.
    pub const fn side(self) -> Side {
        self.side
    }

    /// Its kind in chess. All Cruzes pieces are alike, and have none.
    pub const fn role(self) -> Option<Role> {
        self.role
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.side.code())?;
        self.role.map_or(Ok(()), |role| f.write_str("-").and_then(|()| f.write_str(role.code())))
    }
}

impl FromStr for Piece {
    type Err = UnknownCode;

    fn from_str(text: &str) -> Result<Piece, UnknownCode> {
        let (side, role) = text.split_once('-').map_or((text, None), |(side, role)| (side, Some(role)));
        let piece = Piece::new(side.parse()?, role.map(str::parse).transpose()?);
        if piece.role.is_some() == piece.side.first_game().description().has_figures() {
            Ok(piece)
        } else {
            Err(UnknownCode)
        }
    }
}
