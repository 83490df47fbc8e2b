//! Any text as a FEN, an EPD line, a numeric board or a Cruzes position.
#![no_main]

use tabuleiro_rules::{Game, Setup};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for setup in [Setup::new(Game::Chess), Setup::new(Game::Chess).chess960(true), Setup::new(Game::Cruzes)] {
        let Ok(position) = setup.clone().position(text).diagram() else { continue };
        let again = setup.chess960(position.is_chess960()).position(&position.to_string()).diagram();
        assert_eq!(again.as_ref(), Ok(&position));
        for next in position.legal_moves() {
            assert_eq!(position.play(next).unwrap().1.played(), next);
        }
    }
});
