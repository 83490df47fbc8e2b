//! What must hold in every game, checked along random games.

use tabuleiro_rules::{Game, Letters, Match, Move, Setup};

fn play_out(setup: Setup, dice: &mut fastrand::Rng) {
    let start = setup.start().unwrap();
    let mut game = Match::new(start.clone());
    while game.outcome().is_none() && game.plies() < 300 {
        let (position, legal) = (game.position().clone(), game.legal_moves());
        let next = dice.choice(legal.iter().copied()).expect("a live position has a move");
        let text = position.to_string();
        let reread = Setup::new(position.game()).position(&text).chess960(position.is_chess960()).start().unwrap();
        assert_eq!((reread.to_string(), reread.legal_moves()), (text.clone(), legal.clone()));
        assert_eq!(position.perft(1), legal.len() as u64);
        assert_eq!(next.to_string().parse::<Move>(), Ok(next));
        assert!(position.moves_from(next.from()).unwrap().contains(&next));
        for letters in [Letters::English, Letters::Portuguese, Letters::Spanish] {
            for written in [position.write_move(next, letters).unwrap(), next.to_string()] {
                assert_eq!(position.read_move(&written, letters), Ok(next), "{written} in {text}");
            }
        }

        let foreseen = (game.outcome_after(next).unwrap(), game.claim_after(next).unwrap());
        let change = game.play(next).unwrap().clone();
        assert_eq!(foreseen, (game.outcome(), game.claim()));
        assert_eq!(game.position().turn(), position.turn().opponent());
        assert_eq!(position.pieces().len() - game.position().pieces().len(), usize::from(change.captured().is_some()));
        assert!(change.converted().iter().all(|&at| game.position().piece_at(at) == Some(change.piece())));
    }
    assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some());

    let mut again = Match::new(start.clone());
    game.changes().iter().for_each(|change| assert_eq!(again.play(change.played()), Ok(change)));
    assert_eq!(again, game);
    while game.undo().is_some() {}
    assert_eq!(game, Match::new(start));
}

#[test]
fn every_game_keeps_its_contract() {
    let mut dice = fastrand::Rng::with_seed(1);
    for _ in 0..20 {
        for &game in Game::ALL {
            play_out(Setup::new(game).lot(dice.u64(..)), &mut dice);
        }
        play_out(Setup::new(Game::Chess).chess960(true).lot(dice.u64(..)), &mut dice);
    }
    for size in [7, 27, 99] {
        play_out(Setup::new(Game::Cruzes).size(size), &mut dice);
    }
}
