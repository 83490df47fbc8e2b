//! Pawn wars: its moves, endings, notation and files.

use tabuleiro_rules::{
    Game, Letters, Match, MoveError, Odds, Position, Reason, Setup, SetupError, Side,
    pgn::{Reader, Record},
};

const START: &str = "8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1";

fn read(text: &str) -> Result<Position, SetupError> {
    Setup::new(Game::Pawns).position(text).start()
}

fn played(start: &str, moves: &str) -> Match {
    let mut game = Match::new(read(start).unwrap());
    for text in moves.split_whitespace() {
        game.play(game.position().read_move(text, Letters::English).expect(text)).expect(text);
    }
    game
}

/// With kings in two corners, where they are in nobody's way, chess must give the pawns the same moves.
#[test]
fn pawns_move_as_in_chess() {
    let (mut dice, mut compared, mut en_passant) = (fastrand::Rng::with_seed(2), 0, 0);
    for _ in 0..400 {
        let mut game = played(START, "");
        while let Some(next) = dice.choice(game.legal_moves()) {
            let fen = game.position().to_string().replacen("8/", "k7/", 1).replacen("/8 ", "/K7 ", 1);
            let is_far = |(at, piece): &(tabuleiro_rules::Square, tabuleiro_rules::Piece)| {
                at.rank() == [6, 1][piece.side().index()]
            };
            if !game.position().pieces().iter().any(is_far) {
                let chess = Setup::new(Game::Chess).position(&fen).start().unwrap();
                let (mut theirs, mut ours) = (chess.legal_moves(), game.legal_moves());
                theirs.retain(|each| ![0, 7].contains(&each.from().rank()));
                theirs.sort();
                ours.sort();
                assert_eq!(ours, theirs, "{fen}");
                assert_eq!(game.position().play(next).unwrap().1, chess.play(next).unwrap().1);
                let [ours, theirs] = [game.position(), &chess].map(|it| it.write_move(next, Letters::English).unwrap());
                assert_eq!(ours, theirs.trim_end_matches('+'));
                compared += 1;
                en_passant += usize::from(chess.draft().en_passant().is_some());
            }
            game.play(next).unwrap();
        }
    }
    assert!(compared > 5000 && en_passant > 50, "{compared} {en_passant}");
}

#[test]
fn it_ends_in_three_ways_and_never_in_a_draw() {
    for (start, moves, winner, reason) in [
        (START, "a4 b5 axb5 h5 b6 h4 bxc7 h3 c8", Side::White, Reason::FarRank),
        ("8/8/8/8/8/7P/p7/8 b", "a1=Q", Side::Black, Reason::FarRank),
        ("8/3p4/8/4P3/8/8/8/8 b", "d5 exd6", Side::White, Reason::AllCaptured),
        ("8/8/p7/8/P7/8/8/8 w", "a5", Side::White, Reason::AllBlocked),
        // Being ahead does not save a side that cannot move.
        ("8/p7/8/P7/P7/P7/8/8 b", "a6", Side::Black, Reason::AllBlocked),
    ] {
        let game = played(start, moves);
        let outcome = game.outcome().expect(moves);
        assert_eq!((outcome.winner(), outcome.reason()), (Some(winner), reason));
        assert_eq!((game.position().perft(1), game.claim()), (0, None));
        assert_eq!(read(&game.position().to_string()).as_ref(), Ok(game.position()));
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    let game = played(START, "b4 c5 e4 h6 e5 d5");
    let reading = |text| game.position().read_move(text, Letters::Portuguese);
    for (text, meant) in [("Bxc5", "b4c5"), ("bc5", "b4c5"), ("A4", "a2a4"), ("a2-a3", "a2a3"), ("exd6 e.p.", "e5d6")] {
        assert_eq!(reading(text), Ok(meant.parse().unwrap()), "{text}");
    }
    for (text, code) in [
        ("a5", "none-can-reach"),
        ("Tf3", "none-can-reach"),
        ("a2b3", "wrong-way"),
        ("a7a6", "not-your-piece"),
        ("e2e4", "no-piece"),
        ("a9", "off-board"),
        ("a3=D", "bad-promotion"),
        ("hello", "unreadable-move"),
    ] {
        assert_eq!(reading(text).map_err(|error| error.code()), Err(code), "{text}");
    }
    let blocked = read("8/8/8/8/1p6/p7/PP6/8 w").unwrap();
    let refusal = |text| blocked.read_move(text, Letters::English).unwrap_err();
    assert_eq!(refusal("a4"), MoveError::Blocked("a3".parse().unwrap()));
    assert_eq!(refusal("b4"), MoveError::Taken("b4".parse().unwrap()));
}

#[test]
fn a_position_is_a_fen_or_a_numeric_board_of_pawns() {
    let start = read(START).unwrap();
    let numbers = start.matrix().unwrap().map(|row| row.map(|number| number.to_string()).join(" ")).join("\n");
    for text in [&numbers, "8/pppppppp/8/8/8/8/PPPPPPPP/8 w KQkq -", "8/pppppppp/8/8/8/8/PPPPPPPP/8_w"] {
        assert_eq!(read(text), Ok(start.clone()), "{text}");
    }
    assert_eq!(read("4k3/p7/8/8/8/8/P7/8 w"), Err(SetupError::UnknownPiece("k".into())));
    assert_eq!(read("p7/8/8/8/8/8/P7/8 w"), Err(SetupError::PawnOnEdge("a8".parse().unwrap())));
    assert_eq!(read("8/p7/8/8/8/P7/PPPPPPPP/8 w"), Err(SetupError::TooManyPieces(Side::White)));
    assert_eq!(read("8/p7/8/8/8/8/P7/8 w - e6"), Err(SetupError::BadEnPassant("e6".into())));
    let diagram = Setup::new(Game::Pawns).position("p7/8/8/8/8/8/P7/8 w").diagram().unwrap();
    assert!(diagram.is_diagram() && diagram.game() == Game::Pawns);
}

#[test]
fn odds_are_a_pawn_and_change_sides_in_a_rematch() {
    let given = read(START).unwrap().draft().with_odds(Side::White, Odds::Pawn);
    assert_eq!(given.to_string(), "8/pppppppp/8/8/8/8/PPPPP1PP/8 w - - 0 1");
    assert_eq!(given.with_odds_reversed().unwrap().to_string(), "8/ppppp1pp/8/8/8/8/PPPPPPPP/8 w - - 0 1");
}

#[test]
fn a_game_goes_through_pgn() {
    let typed = "[Variant \"Guerra de Peões\"]\n\n1. a4 b5 2. axb5 h5 3. b6 h4 4. bxc7 h3 5. c8=D 1-0";
    let record = |text: &str| -> Record { Reader::new(text.as_bytes()).next_game().unwrap().unwrap().read().unwrap() };
    let written = record(typed).write(Letters::English);
    assert!(written.contains("[Variant \"Pawn wars\"]") && written.contains("4. bxc7 h3 5. c8 1-0"), "{written}");
    assert_eq!(record(&written).write(Letters::English), written);
    assert_eq!(record(&written).outcome().map(|outcome| outcome.reason()), Some(Reason::FarRank));
}
