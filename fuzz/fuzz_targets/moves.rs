//! Any lines of text as the moves of a game. The first byte chooses the start and the letters.
#![no_main]

use tabuleiro_rules::{Game, Letters, Move, Setup};

/// Castling, en passant, promotions and rival pieces are all at hand.
const BUSY: &str = "r3k2r/1P4p1/2n1n3/3pP3/8/2N1N3/1p4P1/R3K2R w KQkq d6 0 1";

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&choice, text)) = input.split_first() else { return };
    let chess = Setup::new(Game::Chess);
    let setups =
        [chess.clone(), chess.clone().position(BUSY), chess.chess960(true).lot(7), Setup::new(Game::Cruzes).size(29)];
    let mut position = setups[usize::from(choice % 4)].start().unwrap();
    let letters = [Letters::English, Letters::Portuguese, Letters::Spanish][usize::from(choice / 4 % 3)];
    for line in String::from_utf8_lossy(text).lines() {
        if let Ok(coordinates) = line.parse::<Move>() {
            assert_eq!(coordinates.to_string().parse(), Ok(coordinates));
        }
        let Ok(next) = position.read_move(line, letters) else { continue };
        assert!(position.legal_moves().contains(&next));
        assert_eq!(position.read_move(&position.write_move(next, letters).unwrap(), letters), Ok(next));
        assert_eq!(position.read_move(&next.to_string(), letters), Ok(next));
        position = position.play(next).unwrap().0;
    }
});
