//! A refused move says why, and a typed move is read as the player meant it.

use tabuleiro_rules::{CastlingError, Letters, MoveError, Square};

use super::{START, position};

fn at(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn each_refusal_names_its_cause() {
    use MoveError::*;
    let (piece, way) = (|name: &str| name.parse().unwrap(), |text: &str| text.parse().unwrap());
    let (pinned, cruzes) = ("4r1k1/8/8/8/8/8/4N3/4K3 w", "x1x1x/5/5/5/++2+ +");
    for (from, typed, why) in [
        (START, "d5d6", NoPiece(at("d5"))),
        (START, "e7e5", NotYourPiece(at("e7"))),
        (START, "e7", NotYourPiece(at("e7"))),
        (START, "g1g3", WrongWay(piece("white-knight"), way("g1g3"))),
        (START, "e2d3", WrongWay(piece("white-pawn"), way("e2d3"))),
        (START, "Nd4", NoneCanReach("knight".parse().unwrap(), at("d4"))),
        (START, "Bb4", NoneCanReach("bishop".parse().unwrap(), at("b4"))),
        (START, "cc4", NoneCanReach("knight".parse().unwrap(), at("c4"))),
        (START, "Bc4", Blocked(at("e2"))),
        (START, "Nd2", Taken(at("d2"))),
        (START, "e2e9", OffBoard("e9".into())),
        (START, "z9", OffBoard("z9".into())),
        (START, "hello", Unreadable),
        (START, "e4=Q", BadPromotion),
        (START, "0-0", Castling(CastlingError::Blocked(at("f1")))),
        (pinned, "Nc3", KingInCheck(at("e8"), piece("black-rook"))),
        (pinned, "O-O", Castling(CastlingError::NoRight)),
        ("4kr2/8/8/8/8/8/8/4K2R w K", "e1g1", Castling(CastlingError::Attacked(at("f1")))),
        ("k3r3/8/8/8/8/8/8/4K2R w K", "O-O", Castling(CastlingError::InCheck)),
        ("k7/8/8/8/8/2N5/8/2N3K1 w", "Nce2", Ambiguous(vec![way("c1e2"), way("c3e2")])),
        ("k7/4P3/8/8/8/8/8/4K3 w", "e8", PromotionNeeded(way("e7e8"))),
        ("k7/4P3/8/8/8/8/8/4K3 w", "e8=K", BadPromotion),
        (cruzes, "a1b1", Taken(at("b1"))),
        (cruzes, "a1b2", WrongWay(piece("plus"), way("a1b2"))),
        (cruzes, "e1f1", OffBoard("f1".into())),
        (cruzes, "c3", NoPiece(at("c3"))),
    ] {
        assert_eq!(position(from).read_move(typed, Letters::English), Err(why), "{typed}");
    }
    assert_eq!(position(START).moves_from(at("a1")), Err(Stuck(at("a1"), piece("white-rook"))));
}

#[test]
fn typed_moves_are_read_exactly_first_and_forgiven_second() {
    use Letters::{English, Portuguese};
    let (bishop_and_pawn, rook_and_king) = ("4k3/8/8/8/8/2n5/1P1B4/4K3 w", "k7/8/8/8/8/8/3K4/7R w");
    for (from, letters, spellings, meant) in [
        (
            START,
            English,
            &["Nf3", "nf3", "NF3", "g1f3", "G1F3", "g1-f3", "g1 f3", "Ng1–f3", "♘f3", "Nf3!?", "Cf3"][..],
            "g1f3",
        ),
        (START, Portuguese, &["Cf3", "cf3", "Nf3"], "g1f3"),
        (START, Portuguese, &["c4", "C4", "C2C4", "ç4", "Pc4"], "c2c4"),
        (bishop_and_pawn, English, &["bxc3", "bc3"], "b2c3"),
        (bishop_and_pawn, English, &["Bxc3"], "d2c3"),
        (rook_and_king, English, &["Re1", "re1", "Te1"], "h1e1"),
        (rook_and_king, Portuguese, &["Re1", "re1", "Ke1"], "d2e1"),
        ("k7/8/8/8/8/2N5/8/2N3K1 w", Portuguese, &["C1e2", "c1e2"], "c1e2"),
        ("k7/4P3/8/8/8/8/8/4K3 w", Portuguese, &["e8=T", "e8T", "e8t", "e7e8r", "e8(T)+"], "e7e8r"),
        ("4k3/8/8/8/8/8/8/4K2R w K", English, &["O-O", "0-0", "o-o", "00", "e1g1", "e1h1"], "e1g1"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", English, &["exd6", "ed6", "exd6 e.p."], "e5d6"),
    ] {
        for typed in spellings {
            assert_eq!(position(from).read_move(typed, letters), Ok(meant.parse().unwrap()), "{typed}");
        }
    }
}

#[test]
fn two_squares_never_move_a_piece_from_a_third() {
    let mut dice = fastrand::Rng::with_seed(10);
    let mut now = position(START);
    for _ in 0..60 {
        for ((from, _), to) in
            now.pieces().into_iter().flat_map(|piece| (0..64).map(move |to| (piece, Square::new(to % 8, to / 8))))
        {
            let is_ours = now.piece_at(from).is_some_and(|piece| piece.side() == now.turn());
            for (typed, letters) in
                [(format!("{from}{to}"), Letters::Portuguese), (format!("{from}{to}").to_uppercase(), Letters::English)]
            {
                assert!(
                    !is_ours || now.read_move(&typed, letters).ok().is_none_or(|next| next.from() == from),
                    "{typed} in {now}"
                );
            }
        }
        now = now.play(dice.choice(now.legal_moves()).unwrap()).unwrap().0;
    }
    assert_eq!(
        position("k7/8/8/8/8/8/8/4K1N1 w").read_move("c1f3", Letters::Portuguese),
        Err(MoveError::NoPiece(at("c1")))
    );
    assert_eq!(
        position("k7/8/8/6N1/8/8/8/4K1N1 w").read_move("c1f3", Letters::Portuguese),
        Ok("g1f3".parse().unwrap())
    );
}
