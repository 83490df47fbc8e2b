//! Which moves the coach stops: blunders that a reply punishes, with the review's proof.

use std::path::Path;

use tabuleiro_rules::{Match, Move, Position, Reason};

use crate::{
    Interrupt, Score,
    manners::is_far_behind,
    review::{Judgement, Kind, Verdict, judge},
};

/// Less than a review spends on a move, since a whole class may be waiting for replies.
const NODES: u64 = 24_000;
/// A player who is mated within so many plies whatever they do has nothing to take back.
const DOOMED: u32 = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Blunder {
    pub before: Position,
    /// It has a cause, whose line starts with the move and the reply.
    pub verdict: Verdict,
    pub reply: Move,
}

/// The match's last move, if the coach stops it. `cache` is a folder for the solution of Cruzes.
pub fn blunder(game: &Match, cache: Option<&Path>, stop: &dyn Interrupt) -> Option<Blunder> {
    let ply = game.plies().checked_sub(1)?;
    let verdict = judge(game, ply..ply + 1, NODES, cache, stop)?.pop()?;
    let (cause, judgement) = (verdict.cause.as_ref()?, verdict.judgement?);
    let is_blunder = judgement == Judgement::Blunder;
    // The review marks less harshly once the result is not in doubt, but a learner still wants to keep a piece.
    let is_worth_stopping = match &cause.kind {
        Kind::AllowedMate(moves) => is_blunder || *moves <= 2,
        Kind::LostMaterial(haul) => is_blunder || haul.points >= 3 || verdict.is_exact,
        Kind::AllowedDraw(_) => is_blunder,
        _ => false,
    };
    let was_doomed = matches!(verdict.scores[0], Score::LossIn(..=DOOMED));
    let reply = *cause.line.get(1).filter(|_| is_worth_stopping && !was_doomed)?;
    Some(Blunder { before: game.positions()[ply].clone(), verdict, reply })
}

/// Whether a move would throw away a won game by stalemate. It ends the game, so it cannot wait for [`blunder`].
pub fn stalemates_needlessly(game: &Match, next: Move) -> bool {
    let stalemates =
        |next| game.outcome_after(next).is_ok_and(|end| end.is_some_and(|end| end.reason() == Reason::Stalemate));
    let position = game.position();
    stalemates(next)
        && is_far_behind(position, position.turn().opponent())
        && !game.legal_moves().into_iter().all(stalemates)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use tabuleiro_rules::{Game, Letters, Role, Setup, Side};

    use super::*;

    static GO_ON: AtomicBool = AtomicBool::new(false);

    fn after(setup: Setup, moves: &str) -> Match {
        let mut game = Match::new(setup.start().unwrap());
        for text in moves.split_whitespace() {
            game.play(game.position().read_move(text, Letters::English).unwrap()).unwrap();
        }
        game
    }

    #[test]
    fn it_stops_what_a_reply_punishes_and_lets_the_rest_pass() {
        for (moves, reply) in [
            ("f3 e5 g4", Some("d8h4")),
            ("e4 Nf6 Qh5", Some("f6h5")),
            ("e4 e5 Ba6", Some("b8a6 b7a6")),
            ("e4", None),
            ("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", None),
            ("e4 e5 f4", None),
            // A missed capture has no reply to show.
            ("e4 e5 Nf3 Qg5 Nc3", None),
        ] {
            let found = blunder(&after(Setup::new(Game::Chess), moves), None, &GO_ON).map(|it| it.reply.to_string());
            assert_eq!(found.is_some(), reply.is_some(), "{moves}");
            assert!(found.zip(reply).is_none_or(|(found, reply)| reply.contains(&found)), "{moves}");
        }
    }

    #[test]
    fn every_warning_in_careless_games_is_true_on_the_board() {
        let worth = |position: &Position, side: Side| -> i32 {
            let each = position.pieces().into_iter().map(|(_, piece)| {
                piece.role().map_or(1, Role::points) as i32 * if piece.side() == side { 1 } else { -1 }
            });
            each.sum()
        };
        let mut dice = fastrand::Rng::with_seed(4);
        let mut warnings = 0;
        for opening in ["e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Bc5", "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 Qb3", "e4 d5 exd5 Qxd5 Nc3 Qa5"] {
            let start = after(Setup::new(Game::Chess), opening);
            let mover = start.position().turn();
            for played in dice.choose_multiple(start.legal_moves(), 5) {
                let mut game = start.clone();
                game.play(played).unwrap();
                let Some(Blunder { before, verdict, reply }) = blunder(&game, None, &GO_ON) else { continue };
                let cause = verdict.cause.unwrap();
                assert_eq!((&before, &cause.line[..2]), (start.position(), &[played, reply][..]));
                assert!(cause.line[1..].iter().all(|&next| game.play(next).is_ok()));
                match cause.kind {
                    Kind::LostMaterial(haul) => {
                        assert_eq!(worth(&before, mover) - worth(game.position(), mover), haul.points as i32);
                    }
                    _ => assert_eq!(game.outcome().unwrap().winner(), Some(mover.opponent())),
                }
                warnings += 1;
            }
        }
        assert!(warnings >= 2, "{warnings}");
    }

    #[test]
    fn only_the_winning_side_is_kept_from_stalemate() {
        let game = |fen| after(Setup::new(Game::Chess).position(fen), "");
        let queen = game("7k/8/5K2/8/8/8/8/6Q1 w - -");
        assert!(stalemates_needlessly(&queen, "g1g6".parse().unwrap()));
        assert!(!stalemates_needlessly(&queen, "g1g7".parse().unwrap()));
        assert!(!stalemates_needlessly(&game("8/8/8/8/8/p7/p2K4/k7 w - -"), "d2c2".parse().unwrap()));
    }
}
