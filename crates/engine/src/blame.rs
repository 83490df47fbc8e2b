//! Which piece gives a check or stops a move, as arrows for a board. An arrow from a square to itself is a circle.

use tabuleiro_rules::{CastlingError, Letters, Move, MoveError, Position, Role, Square, internals};

/// From each piece that gives check to the king.
pub fn checks(position: &Position) -> Vec<Move> {
    let Some((board, king)) = internals::Position::of(position).zip(position.checked_king()) else { return Vec::new() };
    board.checkers().map(|checker| Move::new(checker.into(), king)).collect()
}

/// Why the move in `text` was refused with `error`: from the piece that checks, pins or guards to the square that it
/// attacks, or around the piece that is in the way. Empty if no other piece is the cause.
pub fn refusal(position: &Position, error: &MoveError, text: &str, letters: Letters) -> Vec<Move> {
    let Some(king) = king_to_move(position) else { return obstacle(error) };
    match *error {
        MoveError::KingInCheck(attacker, _) => {
            vec![Move::new(attacker, kings_target(position, king, text, letters).unwrap_or(king))]
        }
        MoveError::Castling(CastlingError::InCheck) => checks(position),
        MoveError::Castling(CastlingError::Attacked(square)) => attacks_on_castling(position, square),
        MoveError::Stuck(from, _) => {
            let mut arrows = Vec::new();
            for to in (0..64).map(|index| Square::new(index % 8, index / 8)) {
                if let Err(MoveError::KingInCheck(attacker, _)) = position.play(Move::new(from, to)) {
                    let arrow = Move::new(attacker, if from == king { to } else { king });
                    arrows.extend((!arrows.contains(&arrow)).then_some(arrow));
                }
            }
            arrows
        }
        _ => obstacle(error),
    }
}

fn obstacle(error: &MoveError) -> Vec<Move> {
    match *error {
        MoveError::Blocked(at) | MoveError::Taken(at) | MoveError::Castling(CastlingError::Blocked(at)) => {
            vec![Move::new(at, at)]
        }
        _ => Vec::new(),
    }
}

fn king_to_move(position: &Position) -> Option<Square> {
    internals::Position::of(position).map(|board| board.king(board.turn()).into())
}

/// The last square that a text names, if it is a move of the king: `e1e2` or `Ke2`.
fn kings_target(position: &Position, king: Square, text: &str, letters: Letters) -> Option<Square> {
    let text = text.trim_start_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    let is_kings_letter = |c: char| {
        let upper = c.to_ascii_uppercase();
        letters.role(upper).or(Letters::English.role(upper)) == Some(Role::King)
    };
    let is_king = text.starts_with(&king.to_string()) || text.starts_with(is_kings_letter);
    let to = (0..text.len()).rev().find_map(|at| text.get(at..at + 2)?.parse::<Square>().ok())?;
    (is_king && matches!(position.play(Move::new(king, to)), Err(MoveError::KingInCheck(..)))).then_some(to)
}

fn attacks_on_castling(position: &Position, square: Square) -> Vec<Move> {
    let Some(board) = internals::Position::of(position) else { return Vec::new() };
    let (us, target) = (board.turn(), internals::Square::new(square.file(), square.rank()));
    let others = board.occupied() ^ board.king(us).bit();
    let mut attackers = board.attackers(target, !us, others);
    // In Chess960 the castling rook itself may be all that shields the king's destination.
    if attackers.is_empty() {
        let rooks = board.pieces_of(us, Role::Rook) & internals::Bitboard::rank(square.rank());
        attackers = board.attackers(target, !us, others ^ rooks);
    }
    attackers.map(|attacker| Move::new(attacker.into(), square)).collect()
}

#[cfg(test)]
mod tests {
    use tabuleiro_rules::{Game, Setup};

    use super::*;

    fn words(arrows: &[Move]) -> String {
        arrows.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }

    fn refused(position: &Position, text: &str) -> String {
        let error = match text.parse() {
            Ok(square) => position.moves_from(square).unwrap_err(),
            Err(_) => position.read_move(text, Letters::English).unwrap_err(),
        };
        words(&refusal(position, &error, text, Letters::English))
    }

    #[test]
    fn each_refusal_points_from_its_cause() {
        for (fen, text, arrows) in [
            ("4k3/8/8/8/1b6/8/3N4/4K3 w - -", "d2f3", "b4e1"),
            ("4k3/8/8/8/1b6/8/3N4/4K3 w - -", "Nf3", "b4e1"),
            ("4k3/8/8/8/1b6/8/3N4/4K3 w - -", "d2", "b4e1"),
            ("3rk3/8/8/8/8/8/8/4K3 w - -", "e1d1", "d8d1"),
            ("3rk3/8/8/8/8/8/8/4K3 w - -", "12. Kd2", "d8d2"),
            ("k7/8/8/8/8/8/8/R3K3 b - -", "a8a7", "a1a7"),
            ("1k2r3/8/8/8/8/8/8/R3K3 w Q -", "Ra2", "e8e1"),
            ("1k2r3/8/8/8/8/8/8/R3K3 w Q -", "O-O-O", "e8e1"),
            ("4kr2/8/8/8/8/8/8/4K2R w K -", "e1g1", "f8f1"),
            ("4k3/8/8/8/8/8/8/4KB1R w K -", "O-O", "f1f1"),
            ("4k3/8/8/8/8/8/P7/R3K3 w - -", "a1a4", "a2a2"),
            ("1r2k3/8/8/8/8/8/P6P/K7 w - -", "a1", "b8b1 b8b2"),
            ("4k3/8/8/8/8/8/8/R3K3 w - -", "a1b2", ""),
        ] {
            assert_eq!(refused(&Setup::new(Game::Chess).position(fen).start().unwrap(), text), arrows, "{fen} {text}");
        }
        let shielded = Setup::new(Game::Chess).position("4k3/8/8/8/8/8/8/rR2K3 w B -").chess960(true).start().unwrap();
        assert_eq!(refused(&shielded, "O-O-O"), "a1c1");
    }

    #[test]
    fn every_arrow_is_an_attack_of_the_opponents_once_the_move_is_made() {
        let mut dice = fastrand::Rng::with_seed(8);
        let (mut checked, mut refusals) = (0, 0);
        for _ in 0..12 {
            let mut position = Setup::new(Game::Chess).start().unwrap();
            for _ in 0..120 {
                let board = internals::Position::of(&position).unwrap();
                let inner = |square: Square| internals::Square::new(square.file(), square.rank());
                let attacks = |arrow: &Move, occupied| {
                    board.attackers(inner(arrow.to()), !board.turn(), occupied).has(inner(arrow.from()))
                };
                assert_eq!(checks(&position).is_empty(), position.checked_king().is_none());
                assert!(checks(&position).iter().all(|arrow| attacks(arrow, board.occupied())), "{position}");
                checked += checks(&position).len();
                for from in board.with_color(board.turn()) {
                    for to in (0..64).map(internals::Square::from_index).filter(|&to| Some(to) != board.en_passant()) {
                        let tried = Move::new(from.into(), to.into());
                        let Err(error @ MoveError::KingInCheck(..)) = position.play(tried) else { continue };
                        let [arrow] = refusal(&position, &error, &tried.to_string(), Letters::English)[..] else {
                            panic!("{position} {tried}")
                        };
                        let king = board.king(board.turn());
                        assert_eq!(inner(arrow.to()), if from == king { to } else { king }, "{position} {tried}");
                        assert!(attacks(&arrow, board.occupied() ^ from.bit() | to.bit()), "{position} {tried}");
                        refusals += 1;
                    }
                }
                let Some(next) = dice.choice(position.legal_moves()) else { break };
                position = position.play(next).unwrap().0;
            }
        }
        assert!(checked > 20 && refusals > 500, "{checked} {refusals}");
    }
}
