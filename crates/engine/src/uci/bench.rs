//! A fixed search whose node count changes whenever the search or the evaluation does.

use std::time::Instant;

use super::commands::read_position;
use crate::chess::{Control, Engine, Limits};

const DEPTH: i32 = 13;
const POSITIONS: [&str; 8] = [
    "startpos",
    "startpos moves e2e4 c7c5 g1f3 d7d6 d2d4 c5d4 f3d4 g8f6 b1c3 a7a6 c1e3 e7e5",
    "startpos moves d2d4 g8f6 c2c4 g7g6 b1c3 f8g7 e2e4 d7d6 g1f3 e8g8 f1e2 e7e5 e1g1 b8c6 d4d5 c6e7",
    "fen r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "fen 2r2rk1/pp1q1ppp/3bpn2/3p4/3P1B2/2NQP2P/PP3PP1/2R2RK1 w - - 0 16",
    "fen 8/5pk1/1r4p1/p6p/P2R3P/6P1/5PK1/8 b - - 0 40",
    "fen 8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "fen 8/3k4/2p1n1p1/1pP2p1p/1P2pP1P/4K1P1/3B4/8 w - - 0 50",
];

/// `N nodes M nps`, the form that engine-testing tools read.
pub fn bench() -> String {
    let began = Instant::now();
    let limits = Limits { depth: Some(DEPTH), ..Limits::default() };
    let roots = POSITIONS.iter().filter_map(|text| read_position(&text.split(' ').collect::<Vec<_>>(), false).ok());
    let nodes: u64 =
        roots.map(|(root, _)| Engine::new(16 << 20, 1).search(&root, &limits, Control::NONE, |_| {}).nodes).sum();
    format!("{nodes} nodes {:.0} nps", nodes as f64 / began.elapsed().as_secs_f64())
}
