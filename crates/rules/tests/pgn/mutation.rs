//! A fuzzer for the PGN, position and move parsers. Each seed damages a sound text in its own way.
//!
//! A few thousand seeds run with the tests. The coverage-guided fuzzers are in `fuzz/`.

use fastrand::Rng;
use tabuleiro_rules::{Game, Letters, Setup, pgn::Reader};

use crate::{read_all, round_trip::random_record};

const LESSON: &str =
    "Aula 1\n1. e4 – e5; 2. Cf3(?) – Cç6; 3. Bb5 [ou 3. Bc4] a6 (bom) 4. 0-0 ♞f6 5.T(f)e1-b5 abandonam (1 x 0)";
const SPLINTERS: &str = "[|]|\"|\\|{|}|(|)|;|\n|\r|\n\n| |%|$|$300|1.|1...|0|99999999999|--|Z0|*|1-0|½|1 x 0|–|…|\u{a0}|\u{feff}|♔|ç|×|“|”|\
    e.p.|O-O|=Q|=|+|#|!?|/|x|-|K|R|C|b|8|w|KQkq|HAha|e3|aa10|11 |62 |P4R|[FEN \"|[Event \"a\"]|[Variant \"Cruzes\"]|[%clk 1:|<br>|\0|\
    \nBrancas: |\nResultado: |**|&nbsp;|º|N|(0:05)| = | - 0|\n21. |4294967295. |Se 3... |xeque";

fn damage(text: &str, rng: &mut Rng) -> Vec<u8> {
    let (mut bytes, splinters) = (text.as_bytes().to_vec(), SPLINTERS.split('|').collect::<Vec<_>>());
    for _ in 0..=rng.usize(..8) >> rng.u8(..3) {
        let at = rng.usize(..=bytes.len());
        let end = (at + (rng.usize(..30) >> rng.u8(..5))).min(bytes.len());
        let (replaced, new) = match rng.u8(..10) {
            0 => (at..at, vec![rng.u8(..)]),
            1 => (at..end, Vec::new()),
            2 => (at..bytes.len(), Vec::new()),
            3 => (at..at, bytes[at..end].repeat(rng.usize(..4))),
            kind => (at..if kind < 6 { end } else { at }, splinters[rng.usize(..splinters.len())].into()),
        };
        bytes.splice(replaced, new);
    }
    bytes
}

/// Checking agrees with reading, and whatever is read can be written and read again.
fn games(seed: u64) {
    let rng = &mut Rng::with_seed(seed);
    let sound = if rng.bool() { LESSON.to_owned() } else { random_record(seed).write(Letters::English) };
    let bytes = damage(&sound, rng);
    let mut reader = Reader::new(&bytes[..]);
    while let Some(mut game) = reader.next_game().unwrap() {
        let checked = game.check().map(|summary| (summary.plies(), summary.position().clone(), game.warnings()));
        let read = game.read();
        let line = read.as_ref().map(|record| record.main_line()).map_err(Clone::clone);
        assert_eq!(checked, line.map(|line| (line.plies().len(), line.end().clone(), game.warnings())));
        if let Ok(record) = read {
            let text = record.write(Letters::English);
            let again: Vec<_> = read_all(&text).0.into_iter().map(|game| Ok(game?.write(Letters::English))).collect();
            assert_eq!(again, [Ok::<_, tabuleiro_rules::pgn::Fault>(text)], "{}", String::from_utf8_lossy(&bytes));
        }
    }
}

/// A position that is accepted can be written, read again and played from.
fn positions(seed: u64) {
    let rng = &mut Rng::with_seed(seed);
    let sound = random_record(seed % 4096).main_line().end().clone();
    let matrix = sound.matrix().filter(|_| rng.u8(..4) == 0);
    let text = matrix.map_or_else(|| sound.to_string(), |rows| format!("{rows:?}"));
    for _ in 0..50 {
        let setup = Setup::new(sound.game()).chess960(sound.game() == Game::Chess && rng.bool());
        if let Ok(position) = setup.clone().position(&String::from_utf8_lossy(&damage(&text, rng))).start() {
            let again = setup.chess960(position.is_chess960()).position(&position.to_string()).start();
            assert_eq!(again.as_ref(), Ok(&position));
            assert!(position.legal_moves().into_iter().all(|next| position.play(next).is_ok()));
        }
    }
}

/// A move that is accepted is legal.
fn moves(seed: u64) {
    let rng = &mut Rng::with_seed(seed);
    for ply in random_record(seed).main_line().plies() {
        let letters = [Letters::English, Letters::Portuguese, Letters::Spanish][rng.usize(..3)];
        let text = if rng.bool() { ply.write(letters) } else { ply.played().unwrap().to_string() };
        if let Ok(next) = ply.before().read_move(&String::from_utf8_lossy(&damage(&text, rng)), letters) {
            assert!(ply.before().legal_moves().contains(&next));
        }
    }
}

type Parser = (&'static str, fn(u64));

const PARSERS: [Parser; 3] = [("games", games), ("positions", positions), ("moves", moves)];

fn try_seed((name, parser): Parser, seed: u64) {
    assert!(std::panic::catch_unwind(|| parser(seed)).is_ok(), "{name} failed with seed {seed}");
}

#[test]
fn damaged_texts() {
    PARSERS.into_iter().for_each(|parser| (0..1500).for_each(|seed| try_seed(parser, seed)));
}
