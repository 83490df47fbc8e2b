//! Whatever a review says is true on the board.

mod board;
mod sentences;

use std::{collections::BTreeSet, sync::atomic::AtomicBool};

use sentences::{Case, SENTENCES};
use tabuleiro_engine::{Analyser, review::USUAL_NODES};
use tabuleiro_rules::{Game, Letters, Match, Setup, pgn::Record};

use super::{Reviewed, ReviewedMove, Reviewer, annotate};
use crate::Language;

static GO_ON: AtomicBool = AtomicBool::new(false);

/// A start, or nothing for the usual one; moves; and the start of what is said of the last.
const EXAMPLES: &[(&str, &str, &str)] = &[
    ("", "e4 e5 Nf3 Nc6 Ng5", "Blunder. This loses a knight. Nothing defends the knight on g5, and 3… Qxg5"),
    ("", "e4 e5 Bc4 Nc6 Qh5 Nf6", "Blunder. This allowed a mate in 1. The strongest answer is 4. Qxf7#."),
    ("", "f3 e5 g4 a6", "Blunder. This missed a mate in 1. Better was Qh4#."),
    (
        "",
        "d4 d5 c4 e6 Nc3 Nf6 Bg5 Nbd7 cxd5 exd5 Nxd5",
        "Blunder. This loses a knight for a pawn. Best play from here: 6… Nxd5 7. Bxd8 Bb4+ 8. Qd2",
    ),
    ("", "d4 d5 Bg5 Nf6 Bh4 e6 Bg3 Bd6 e3 Bxg3 a3", "Blunder. This missed the chance to take back on g3."),
    (
        "",
        "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+",
        "Well found! Every other move was much worse. It forces a mate in 2",
    ),
    ("", "e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2 Nf6", "Blunder. This loses the queen for a knight. Discovered check: 5. Nc6+"),
    (
        "",
        "e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3 Qb6 Bd3 cxd4 cxd4 Nxd4 Nxd4 Qxd4",
        "Blunder. This loses the queen for a knight. Discovered attack: 9. Bb5+",
    ),
    ("r4rk1/3n1ppp/1p2p3/2p1q3/p3P2P/1P3B2/PRP2PP1/1K2Q2R w", "Bd1", "Trapped piece: after 1… a3"),
    ("6k1/pp3ppp/5n2/3b2B1/8/8/PP3PPP/3R2K1 b", "a6", "Removing the defender: 2. Bxf6 takes the knight on f6"),
    ("3qkn2/ppp1pppp/8/8/2B5/8/PPP2PPP/3Q2K1 w", "Qe2", "Deflection: 1. Bxf7+"),
    ("4k3/pp3ppp/2n5/1B2b3/8/5N2/PP3PPP/6K1 w", "h3", "the knight on c6 only seems to guard e5"),
    ("r3k3/5ppp/8/3N4/8/7P/5PP1/6K1 b", "h6", "Fork: 2. Nc7+ attacks the king on e8 and the rook on a8"),
    (
        "r3k3/pp1q1ppp/8/8/8/3P4/PP3PPP/2Q2RK1 b",
        "Qe6",
        "This loses the queen for a rook. Pin: after 2. Re1, the queen on e6 is stuck.",
    ),
    ("7q/p7/8/4k3/8/8/P2B4/1K6 b", "a6", "Blunder. This loses the queen. Skewer: 2. Bc3+ attacks the king on e5."),
    ("r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b", "Ra2", "Blunder. This allowed a mate in 1. Back-rank mate: after 2. Re8#"),
    ("r5k1/1P3pp1/7p/8/8/7P/5PP1/6K1 b", "Ra5", "Promotion: 2. b8=Q+ turns a pawn into a queen."),
    ("6k1/5pp1/2q4p/4N3/6p1/8/5PPP/3R2K1 w", "Nxg4", "There was more to win: the queen"),
    ("7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", "Blunder. This left the other side with no move: stalemate, a draw."),
    ("8/8/8/3k4/8/8/3K4/7R w", "Rc1 Kd4 Rc4+", "Blunder. This leads to a draw: neither side can give mate any more."),
    ("6k1/5ppp/8/8/8/8/5PPP/R2Q2K1 w", "h3", "This missed a mate in 1."),
    ("r5k1/pp3pp1/7p/8/8/2N1B3/PPP2PPP/2KQ3R w", "Qg4 a6 Qg5", "Mistake. This loses the queen"),
    (
        "2r2r1k/6pp/7N/3Q4/8/8/1q3PPP/6K1 w",
        "Qg8+",
        "Brilliant! It offers the queen, and every other move was much worse. It forces a mate in 2",
    ),
    ("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w", "Nc7+", "Well found! Every other move was much worse. It wins a rook"),
    ("5/1+2x/1x3/3+1/1x1+1 x", "e4d5", "Blunder. This turned a win in 9 into"),
];

fn played(start: &str, moves: &str) -> Match {
    let setup = Setup::new(if start.contains(['+', 'x']) { Game::Cruzes } else { Game::Chess });
    let mut game = Match::new(if start.is_empty() { setup } else { setup.position(start) }.start().unwrap());
    for text in moves.split_whitespace() {
        game.play(game.position().read_move(text, Letters::English).expect(text)).unwrap();
    }
    game
}

fn review(game: &Match, nodes: u64) -> Reviewed {
    let mut reviewer = Reviewer::new(&Record::from(game), nodes, None);
    while reviewer.progress().done < game.plies() {
        reviewer.step(&GO_ON);
    }
    // In a debug build, a sentence that Portuguese cannot say is a panic.
    reviewer.result(Language::Portuguese).and(reviewer.result(Language::English)).unwrap()
}

/// Checks every explanation of a game, and notes which kinds of sentence it met.
fn checked(game: &Match, nodes: u64, met: &mut BTreeSet<&str>) -> Vec<ReviewedMove> {
    let (moves, mut game) = (review(game, nodes).moves, Match::new(game.positions()[0].clone()));
    for judged in &moves {
        met.extend(Case { game: &game, judged }.check(judged.explanation.as_deref().unwrap_or_default()));
        let wins = |next| game.outcome_after(next).unwrap().is_some_and(|end| end.winner() == Some(judged.side));
        let has_missed_win = game.legal_moves().into_iter().any(wins) && !wins(judged.played);
        assert!(!has_missed_win || judged.judgement.is_some(), "{}: {} is unmarked", game.position(), judged.played);
        game.play(judged.played).unwrap();
    }
    moves
}

/// A game in which sensible moves and random ones are mixed, as they are by beginners.
fn careless_game(setup: &Setup, random: &mut fastrand::Rng) -> Match {
    let (mut game, mut analyser) = (Match::new(setup.start().unwrap()), Analyser::new(500, None));
    while let Some(any) = random.choice(game.legal_moves()).filter(|_| game.plies() < 70) {
        let next = if random.u8(..3) == 0 { any } else { analyser.analyse(&game, None, &GO_ON).line[0] };
        game.play(next).unwrap();
    }
    game
}

#[test]
fn every_kind_of_sentence_is_true_on_the_board() {
    let mut met = BTreeSet::new();
    for &(start, moves, said) in EXAMPLES {
        let last = checked(&played(start, moves), USUAL_NODES, &mut met).pop().and_then(|last| last.explanation);
        assert!(last.as_ref().is_some_and(|text| text.contains(said)), "{moves}: {last:?}");
    }
    let mut random = fastrand::Rng::with_seed(1);
    let cruzes = Setup::new(Game::Cruzes);
    for (setup, games) in [(Setup::new(Game::Chess), 12), (cruzes.clone(), 4), (cruzes.size(7), 6)] {
        for _ in 0..games {
            checked(&careless_game(&setup, &mut random), 4000, &mut met);
        }
    }
    let unmet: Vec<_> =
        SENTENCES.iter().map(|&(pattern, _)| pattern).filter(|pattern| !met.contains(pattern)).collect();
    assert_eq!(unmet, [""; 0]);
}

#[test]
fn a_recapture_with_the_wrong_pawn_has_missed_nothing() {
    let last = review(&played("", "d4 d5 Bg5 Nf6 Bh4 e6 Bg3 Bd6 e3 Bxg3 fxg3"), 30_000).moves.pop().unwrap();
    assert!(last.cause.is_none_or(|cause| cause.kind != "missed-material"), "{:?}", last.explanation);
}

#[test]
fn the_proof_is_drawn_in_pgn_and_never_prolongs_the_game() {
    let written = |moves| {
        let game = played("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 b", moves);
        let (mut record, reviewed) = (Record::from(&game), review(&game, 30_000));
        annotate(&mut record, &reviewed);
        let once = record.clone();
        annotate(&mut record, &reviewed);
        assert_eq!((&record, record.to_match()), (&once, game));
        record.write(Letters::English).replace('\n', " ")
    };
    assert!(written("h6").contains("Fork: 2. Nc7+"));
    let pgn = written("h6 h3");
    assert!(pgn.contains("(2. Nc7+ {") && pgn.contains("[%cal Rc7e8,Rc7a8]"), "{pgn}");
}
