//! Our chess moves beside those of an independent move generator.

use tabuleiro_rules::{Game, Move, Setup, Square};

#[test]
fn random_games_agree_with_cozy_chess() {
    let mut dice = fastrand::Rng::with_seed(2);
    for round in 0..400 {
        let number = if round % 2 == 0 { 518 } else { dice.u32(..960) };
        // With Chess960's castling we spell moves as cozy-chess does.
        let mut ours = Setup::new(Game::Chess).chess960(true).lot(number.into()).start().unwrap();
        let mut theirs = cozy_chess::Board::chess960_startpos(number);
        for _ in 0..150 {
            let mut expected = Vec::new();
            theirs.generate_moves(|moves| {
                expected.extend(moves.into_iter().map(|next| next.to_string().parse::<Move>().unwrap()));
                false
            });
            let mut legal = ours.legal_moves();
            legal.sort();
            expected.sort();
            assert_eq!(legal, expected, "{ours}");
            assert_eq!(ours.checked_king().is_some(), !theirs.checkers().is_empty());

            let mut square = || Square::new(dice.u8(..8), dice.u8(..8));
            let guess = Move::new(square(), square());
            assert!(
                ours.play(guess).is_ok_and(|(_, change)| legal.contains(&change.played())) || !legal.contains(&guess)
            );

            let Some(next) = dice.choice(legal) else { break };
            ours = ours.play(next).unwrap().0;
            theirs.play(next.to_string().parse().unwrap());
        }
    }
}

#[test]
fn well_known_perft_counts() {
    for (text, depth, count) in [
        (super::START, 4, 197_281),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674_624),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422_333),
        ("x1x1x/5/5/5/+1+1+ +", 6, 31_396),
        ("x1x1x/5/5/5/+1+1+ x", 6, 30_548),
    ] {
        assert_eq!(super::position(text).perft(depth), count, "{text}");
    }
}
