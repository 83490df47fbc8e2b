//! No text makes a parser panic, and whatever a parser accepts is sound.

use proptest::{prelude::*, test_runner::RngSeed};
use tabuleiro_rules::{Game, Letters, Move, Setup, Square};

use super::{START, position};

const SAMPLES: [&str; 4] = [
    START,
    "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 9",
    "1r2k1r1/8/8/8/8/8/8/RK5R w HAgb - 0 1",
    "x1x1x/5/5/5/+1+1+ x",
];

/// A good position with a few characters replaced, which gets much further into a parser than noise does.
fn damaged() -> impl Strategy<Value = String> {
    (0..SAMPLES.len(), 0..60_usize, 0..4_usize, "[0-9a-hkqrnpKQRBNPx+/ é-]{0,3}").prop_map(|(sample, at, cut, put)| {
        let text = SAMPLES[sample];
        let at = at % text.len();
        format!("{}{put}{}", &text[..at], &text[(at + cut).min(text.len())..])
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn positions(text in prop_oneof![damaged(), ".{0,80}", "([0-6][12]?[ ,\n]){60,66}"], chess960: bool) {
        for &game in Game::ALL {
            let setup = Setup::new(game).chess960(chess960);
            if let Ok(start) = setup.clone().position(&text).start() {
                let again = setup.chess960(start.is_chess960()).position(&start.to_string()).start().unwrap();
                prop_assert_eq!(again.perft(2), start.perft(2));
            }
        }
    }

    #[test]
    fn moves(text in prop_oneof!["[a-iKQRBNCDTOx0-9=+# ♞ç–-]{0,7}", "[A-Za-z]?[a-h][1-8][a-h]?[1-8]?[qrnbkD]?", ".{0,12}"]) {
        let _ = (text.parse::<Move>(), text.parse::<Square>());
        for start in SAMPLES.map(position) {
            for letters in [Letters::English, Letters::Portuguese] {
                if let Ok(next) = start.read_move(&text, letters) {
                    prop_assert!(start.legal_moves().contains(&next));
                }
            }
        }
    }
}
