use std::collections::HashSet;

use tabuleiro_rules::{Game, Setup, SetupError, Side};

use super::{START, position};

#[test]
fn a_bad_position_says_what_is_wrong() {
    use SetupError::*;
    for (game, text, why) in [
        (Game::Chess, " ", Empty),
        (Game::Chess, "4k3/8/8/8/8/8/4K3 w - - 0 1", RankCount(7)),
        (Game::Chess, "4k3/9/8/8/8/8/8/4K3 w", RankLength { rank: 7, found: 9, wanted: 8 }),
        (Game::Chess, "4k3/8/8/8/8/8/8/T3K3 w", UnknownPiece("T".into())),
        (Game::Chess, "8/8/8/8/8/8/8/8 w - - 0 1", KingCount(Side::White, 0)),
        (Game::Chess, "4k3/8/8/8/8/8/8/4K3", NoTurn(Game::Chess)),
        (Game::Chess, "P3k3/8/8/8/8/8/8/4K3 w", PawnOnEdge("a8".parse().unwrap())),
        (Game::Chess, "4k3/4R3/8/8/8/8/8/4K3 w", WaitingInCheck(Side::Black)),
        (Game::Chess, "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", TooManyPieces(Side::White)),
        (Game::Chess, "4k3/8/8/8/8/8/8/R3K3 w - - 0 1 moves a1a2;", ExtraText("moves".into())),
        (Game::Chess, "4k3/8/8/8/8/8/8/R3K3 w - - hmvc x;", BadCounter("x".into())),
        (Game::Chess, "4k3/8/8/8/8/8/8/R3K3 w QQ", BadCastling("QQ".into())),
        (Game::Chess, "4k3/8/8/8/8/8/8/R3K3 w - e6", BadEnPassant("e6".into())),
        (Game::Chess, "4k3/8/8/8/8/8/8/R3K3 w - - x 1", BadCounter("x".into())),
        (Game::Chess, &"0 ".repeat(63), NumberCount(63)),
        (Game::Chess, &"0 71 ".repeat(32), UnknownPiece("71".into())),
        (Game::Cruzes, "x1x1/4/4/+1+1 +", TooSmall(4)),
        (Game::Cruzes, "x1x1x/5/5/5/+1+2 +", PieceCount { found: 5, wanted: 6 }),
        (Game::Cruzes, "x1x1x/5/5/5/+1+1+ w", BadTurn(Game::Cruzes, "w".into())),
        (Game::Cruzes, "x1x1x/5/5/5/+1+1+ + 0", ExtraText("0".into())),
    ] {
        assert_eq!(Setup::new(game).position(text).start(), Err(why), "{text}");
    }
}

#[test]
fn cruzes_takes_every_odd_size_from_5_to_99() {
    for size in 0..=102 {
        let pieces = Setup::new(Game::Cruzes).size(size).start().map(|start| start.pieces().len() as u64);
        let expected = match size {
            ..5 => Err(SetupError::TooSmall(size)),
            100.. => Err(SetupError::TooLarge(size)),
            _ if size % 2 == 0 => Err(SetupError::EvenSize(size)),
            _ => Ok(size + 1),
        };
        assert_eq!(pieces, expected);
    }
}

#[test]
fn the_lot_chooses_who_starts_and_which_array() {
    let first = |lot| Setup::new(Game::Cruzes).lot(lot).start().unwrap().turn();
    assert_eq!([first(0), first(1)], [Side::Plus, Side::Cross]);
    let array = |lot| Setup::new(Game::Chess).chess960(true).lot(lot).start().unwrap().to_string();
    assert_eq!((0..960).map(array).collect::<HashSet<_>>().len(), 960);
    assert_eq!(array(518), START);
}

#[test]
fn a_numeric_board_goes_in_and_out() {
    let matrix = position(START).matrix().unwrap();
    assert_eq!((matrix[0], matrix[6]), ([22, 32, 42, 52, 62, 42, 32, 22], [11; 8]));
    assert_eq!(position(&format!("{matrix:?}")).to_string(), START);
    assert_eq!(position(&format!("{matrix:?} b")).turn(), Side::Black);
}

#[test]
fn x_fen_names_a_file_only_for_an_inner_rook() {
    assert_eq!(position("4k3/8/8/8/8/8/8/RR2K2R w HB").to_string(), "4k3/8/8/8/8/8/8/RR2K2R w KB - 0 1");
}

#[test]
fn a_fen_as_other_programs_give_it() {
    for (given, fields) in [
        ("_b_Qk_-_3_9", "b Qk - 3 9"),
        (" w KQkq - 3 9", "w Qk - 3 9"),
        (" w Kq – 3 9", "w - - 3 9"),
        (" w HAha -", "w Qk - 0 1"),
        (" w Q - bm Ra8+; id \"a; hmvc 7;\"; hmvc 2; fmvn 30;", "w Q - 2 30"),
        (" w Q - hmvc 2", "w Q - 2 1"),
        (" w Q -;", "w Q - 0 1"),
        (" w Q - 3 9 ;D1 16 ;D2 71 ;D3 1287 ;D4 7626 ;D5 145232 ;D6 846648", "w Q - 3 9"),
    ] {
        let board = "4k2r/8/8/8/8/8/8/R3K3";
        assert_eq!(
            Setup::new(Game::Chess).position(&format!("{board}{given}")).start().unwrap().to_string(),
            format!("{board} {fields}"),
            "{given}"
        );
    }
    assert_eq!(position("4k3/8/8/8/8/8/8/R2K3R w KQ").to_string(), "4k3/8/8/8/8/8/8/R2K3R w - - 0 1");
}

#[test]
fn a_diagram_is_shown_and_never_played() {
    let fen = "8/pp6/8/8/3P4/8/8/8 b - - 0 1";
    let setup = Setup::new(Game::Chess).position(fen);
    let diagram = setup.diagram().unwrap();
    assert_eq!((diagram.to_string(), diagram.pieces().len(), diagram.is_diagram()), (fen.to_owned(), 3, true));
    assert!(setup.start().is_err() && diagram.legal_moves().is_empty());
    assert!(diagram.play("a7a6".parse().unwrap()).is_err());
    assert!(!Setup::new(Game::Chess).position(START).diagram().unwrap().is_diagram());
}

#[test]
fn all_odds_give_a_playable_start_in_which_the_giver_has_one_piece_less() {
    for &game in Game::ALL {
        let shuffled = (0..960).step_by(37).filter_map(|lot| Setup::new(game).chess960(true).lot(lot).start().ok());
        for start in shuffled.chain(Setup::new(game).start()) {
            assert_eq!(start.draft().to_string(), start.to_string());
            assert_eq!(start.draft().with_odds_reversed(), None);
            for (&odds, giver) in
                game.description().odds().iter().flat_map(|odds| game.sides().map(|side| (odds, side)))
            {
                let text = start.draft().with_odds(giver, odds).to_string();
                let given = Setup::new(game).position(&text).chess960(start.is_chess960()).start().unwrap();
                let own = given.pieces().iter().filter(|(_, piece)| piece.side() == giver).count();
                assert_eq!((own + 1, given.to_string()), (start.pieces().len() / 2, text));
                assert_eq!(given.draft().with_odds_reversed(), Some(start.draft().with_odds(giver.opponent(), odds)));
            }
        }
    }
}

#[test]
fn a_cruzes_board_with_too_few_pieces_is_a_diagram() {
    let text = "5/5/1+x2/5/5 x";
    let diagram = Setup::new(Game::Cruzes).position(text).diagram().unwrap();
    assert_eq!((diagram.to_string(), diagram.is_diagram(), diagram.after_pass()), (text.to_owned(), true, None));
}
