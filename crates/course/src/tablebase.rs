//! The exact value of every position where White has a king and one piece, and Black a bare king.
//!
//! Each table is worked out backwards from the mates, in a few hundredths of a second, when it is first needed.

use std::sync::OnceLock;

use tabuleiro_rules::{
    Position, Role, Side,
    internals::{Bitboard, Color, Square, attacks},
};

/// The longest win, which is with a pawn.
const LONGEST: u8 = 28;

pub(crate) fn covers(position: &Position) -> bool {
    position.pieces().len() <= 3
}

/// How many moves White needs to mate against the best defence. `None` for a draw, and where no table [`covers`].
pub(crate) fn moves_to_mate(position: &Position) -> Option<u8> {
    let pieces = Some(position.pieces()).filter(|pieces| pieces.len() == 3)?;
    let find = |side, is_king| {
        let fits = |role| (role == Some(Role::King)) == is_king;
        let &(square, piece) = pieces.iter().find(|(_, piece)| piece.side() == side && fits(piece.role()))?;
        Some((Square::new(square.file(), square.rank()), piece.role()?))
    };
    let (piece, role) = find(Side::White, false)?;
    let men = Men { king: find(Side::White, true)?.0, piece, defender: find(Side::Black, true)?.0 };
    let table = Table::of(role)?;
    if position.turn() == Side::White { table.white_to_move[men.index()] } else { table.black_to_move[men.index()] }
}

#[derive(Clone, Copy)]
struct Men {
    king: Square,
    piece: Square,
    defender: Square,
}

impl Men {
    const COUNT: usize = 64 * 64 * 64;

    fn all() -> impl Iterator<Item = Men> {
        let men = |king, piece| Bitboard::ALL.map(move |defender| Men { king, piece, defender });
        Bitboard::ALL.flat_map(move |king| Bitboard::ALL.flat_map(move |piece| men(king, piece))).filter(Men::can_stand)
    }

    fn index(self) -> usize {
        (self.king.index() * 64 + self.piece.index()) * 64 + self.defender.index()
    }

    fn occupied(self) -> Bitboard {
        self.king.bit() | self.piece.bit() | self.defender.bit()
    }

    fn can_stand(&self) -> bool {
        self.occupied().len() == 3 && !attacks::king(self.king).has(self.defender)
    }

    /// The squares that White attacks, also those behind the defender.
    fn guarded(self, role: Role) -> Bitboard {
        attacks::king(self.king) | attacks::of(role, Color::White, self.piece, self.king.bit())
    }

    fn escapes(self, role: Role) -> Bitboard {
        attacks::king(self.defender) & !self.guarded(role)
    }

    /// The placements that White can have moved from.
    fn before_white(self, role: Role) -> impl Iterator<Item = Men> {
        let empty = !self.occupied();
        let origins = if role == Role::Pawn {
            let single = self.piece.bit().shift(-8) & empty & !Bitboard::BACK_RANKS;
            single | (single & Bitboard::rank(2)).shift(-8) & empty
        } else {
            attacks::of(role, Color::White, self.piece, self.occupied()) & empty
        };
        let by_king = attacks::king(self.king).map(move |king| Men { king, ..self });
        let all = by_king.chain(origins.map(move |piece| Men { piece, ..self }));
        all.filter(move |men| men.can_stand() && !men.guarded(role).has(men.defender))
    }
}

/// White's moves to mate, for each placement.
struct Table {
    white_to_move: Vec<Option<u8>>,
    black_to_move: Vec<Option<u8>>,
}

impl Table {
    /// A bishop or a knight cannot win.
    fn of(role: Role) -> Option<&'static Table> {
        static TABLES: [OnceLock<Table>; 3] = [const { OnceLock::new() }; 3];
        let index = [Role::Queen, Role::Rook, Role::Pawn].iter().position(|&known| known == role)?;
        Some(TABLES[index].get_or_init(|| Table::solve(role)))
    }

    fn solve(role: Role) -> Table {
        let mut table = Table { white_to_move: vec![None; Men::COUNT], black_to_move: vec![None; Men::COUNT] };
        // The placements that are lost for Black to move, by White's moves to mate.
        let mut lost = vec![Vec::new(); usize::from(LONGEST) + 1];
        for men in Men::all() {
            if let Some(moves) = Table::known_loss(men, role) {
                table.black_to_move[men.index()] = Some(moves);
                lost[usize::from(moves)].push(men);
            }
        }
        for moves in 1..=LONGEST {
            let earlier = std::mem::take(&mut lost[usize::from(moves) - 1]);
            for won in earlier.into_iter().flat_map(|men| men.before_white(role)) {
                if role == Role::Pawn && won.piece.rank() == 7 || table.white_to_move[won.index()].is_some() {
                    continue;
                }
                table.white_to_move[won.index()] = Some(moves);
                for men in attacks::king(won.defender).map(|defender| Men { defender, ..won }).filter(Men::can_stand) {
                    let loses = |defender| table.white_to_move[Men { defender, ..men }.index()].is_some();
                    if table.black_to_move[men.index()].is_none() && men.escapes(role).all(loses) {
                        table.black_to_move[men.index()] = Some(moves);
                        lost[usize::from(moves)].push(men);
                    }
                }
            }
        }
        table
    }

    /// Where the search starts: a mate, or a pawn that has just become a queen or a rook.
    fn known_loss(men: Men, role: Role) -> Option<u8> {
        if role == Role::Pawn && men.piece.rank() == 7 {
            let promoted = |role| Table::of(role)?.black_to_move[men.index()];
            return [Role::Queen, Role::Rook].into_iter().filter_map(promoted).min();
        }
        (men.guarded(role).has(men.defender) && men.escapes(role).is_empty()).then_some(0)
    }
}
