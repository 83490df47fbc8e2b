//! Checks the same games with our reader, and with pgn-reader and shakmaty.
//!
//! `cargo bench -p tabuleiro-rules --bench pgn [-- FILE]`. Without a file it plays 20,000 random games.

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use pgn_reader::{RawTag, SanPlus, Visitor};
use shakmaty::{CastlingMode, Chess, Position, fen::Fen};
use tabuleiro_rules::{Game, Letters, Setup, pgn};

fn random_games() -> Vec<u8> {
    let mut rng = fastrand::Rng::with_seed(1);
    let games = (0..20_000).map(|round| {
        let mut record = pgn::Record::new(Setup::new(Game::Chess).start().unwrap());
        record.set_tag("Round", &round.to_string());
        while let Some(next) = rng.choice(record.main_line().end().legal_moves()).filter(|_| rng.u8(..80) > 0) {
            record.main_line_mut().push(next).unwrap();
        }
        record.write(Letters::English)
    });
    games.collect::<String>().into_bytes()
}

fn ours(text: &[u8]) -> usize {
    let mut reader = pgn::Reader::new(text);
    let mut plies = 0;
    while let Some(mut game) = reader.next_game().unwrap() {
        plies += game.check().map_or(0, |summary| summary.plies());
    }
    plies
}

/// Replays the main line, and gives its length. Unlike ours, it skips variations.
struct Peer;

impl Visitor for Peer {
    type Tags = Option<Chess>;
    type Movetext = (Chess, usize);
    type Output = usize;

    fn begin_tags(&mut self) -> ControlFlow<usize, Self::Tags> {
        ControlFlow::Continue(None)
    }

    fn tag(&mut self, start: &mut Self::Tags, name: &[u8], value: RawTag<'_>) -> ControlFlow<usize> {
        if name == b"FEN" {
            *start =
                Fen::from_ascii(value.as_bytes()).ok().and_then(|fen| fen.into_position(CastlingMode::Chess960).ok());
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, start: Self::Tags) -> ControlFlow<usize, Self::Movetext> {
        ControlFlow::Continue((start.unwrap_or_default(), 0))
    }

    fn san(&mut self, (position, plies): &mut Self::Movetext, written: SanPlus) -> ControlFlow<usize> {
        let Ok(next) = written.san.to_move(position) else { return ControlFlow::Break(0) };
        position.play_unchecked(next);
        *plies += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, (_, plies): Self::Movetext) -> usize {
        plies
    }
}

fn peers(text: &[u8]) -> usize {
    let mut reader = pgn_reader::Reader::new(text);
    std::iter::from_fn(|| reader.read_game(&mut Peer).unwrap()).sum()
}

fn main() {
    let file = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let text = file.map_or_else(random_games, |path| std::fs::read(path).unwrap());
    // Taking turns, and each side's best round, keeps other programs' load out of the ratio.
    let mut best = [(Duration::MAX, 0); 2];
    for _ in 0..15 {
        for (best, check) in best.iter_mut().zip([ours, peers]) {
            let began = Instant::now();
            let plies = check(&text);
            *best = (began.elapsed(), plies).min(*best);
        }
    }
    assert_eq!(best[0].1, best[1].1, "the two readers found different numbers of plies");
    for (name, (time, plies)) in ["tabuleiro", "pgn-reader"].into_iter().zip(best) {
        println!("{name:<11} {:>6.1} MB/s, {plies} plies", text.len() as f64 / 1e6 / time.as_secs_f64());
    }
    println!("ratio       {:>6.2}", best[1].0.as_secs_f64() / best[0].0.as_secs_f64());
}
