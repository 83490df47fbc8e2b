//! Perft on one thread, with bulk counting and no hash table, beside cozy-chess built with the same flags.

use std::{hint::black_box, time::Instant};

use tabuleiro_rules::{Game, Setup};

const ROUNDS: usize = 9;
const CASES: [(&str, &str, u32); 2] = [
    ("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
    ("kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
];

fn cozy_perft(board: &cozy_chess::Board, depth: u32) -> u64 {
    let mut total = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            total += moves.len() as u64;
        } else {
            for next in moves {
                let mut after = board.clone();
                after.play_unchecked(next);
                total += cozy_perft(&after, depth - 1);
            }
        }
        false
    });
    total
}

/// The count, and millions of them a second.
fn timed(count: impl Fn() -> u64) -> (u64, f64) {
    let began = Instant::now();
    let nodes = black_box(count());
    (nodes, nodes as f64 / began.elapsed().as_secs_f64() / 1e6)
}

fn main() {
    for (name, fen, depth) in CASES {
        let ours = Setup::new(Game::Chess).position(fen).start().unwrap();
        let theirs: cozy_chess::Board = fen.parse().unwrap();
        // The best of alternating rounds, since other work on the machine only ever slows one down.
        let mut our_speed = 0.0_f64;
        let mut their_speed = 0.0_f64;
        for _ in 0..ROUNDS {
            let a = timed(|| ours.perft(depth));
            let b = timed(|| cozy_perft(&theirs, depth));
            assert_eq!(a.0, b.0);
            our_speed = our_speed.max(a.1);
            their_speed = their_speed.max(b.1);
        }
        let ratio = our_speed / their_speed;
        println!("{name} depth {depth}: ours {our_speed:.0} M/s, cozy-chess {their_speed:.0} M/s, ratio {ratio:.2}");
    }
}
