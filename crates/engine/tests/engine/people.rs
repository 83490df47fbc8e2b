//! The model of people's moves, and the review's use of it.

use std::sync::atomic::AtomicBool;

use tabuleiro_engine::{
    Analyser,
    human::{
        chances, doubt,
        network::{Network, OUTPUT},
    },
    review::{self, Crowd, Likeness},
};
use tabuleiro_rules::{Game, Letters, Match, Setup};

use super::{START, played};

static GO_ON: AtomicBool = AtomicBool::new(false);

fn chance(game: &Match, rating: u16, text: &str) -> f32 {
    let wanted = game.position().read_move(text, Letters::English).unwrap();
    chances(game, rating).into_iter().find(|&(next, _)| next == wanted).unwrap().1
}

#[test]
fn the_weights_fit_the_network_and_a_megabyte() {
    assert_eq!(Network::trained().weights.len(), OUTPUT.end);
    assert!(Network::trained().to_bytes().len() < 1_000_000);
}

#[test]
fn every_legal_move_gets_a_chance_and_they_add_up() {
    let mut dice = fastrand::Rng::with_seed(1);
    let chess = Setup::new(Game::Chess);
    let crowded = chess.clone().position("kb6/nn6/1qqqq3/qq3qq1/2QQ3Q/QQ2QQ2/6NN/6BK w");
    for setup in [chess.clone(), chess.chess960(true).lot(7), crowded] {
        let mut game = Match::new(setup.start().unwrap());
        while let Some(next) = dice.choice(game.legal_moves()).filter(|_| game.plies() < 150) {
            let found = chances(&game, dice.u16(..));
            let (mut moves, mut legal): (Vec<_>, _) =
                (found.iter().map(|&(next, _)| next).collect(), game.legal_moves());
            moves.sort();
            legal.sort();
            assert_eq!(moves, legal, "{}", game.position());
            assert!(found.is_sorted_by(|one, next| one.1 >= next.1));
            assert!((found.iter().map(|(_, chance)| chance).sum::<f32>() - 1.0).abs() < 1e-4, "{}", game.position());
            game.play(next).unwrap();
        }
    }
}

#[test]
fn there_are_no_chances_after_the_end_or_in_another_game() {
    for game in [played(START, "f3 e5 g4 Qh4"), Match::new(Setup::new(Game::Cruzes).start().unwrap())] {
        assert_eq!((chances(&game, 1500), doubt(&game, 1500)), (Vec::new(), None));
    }
}

#[test]
fn people_open_in_the_centre_recapture_and_castle() {
    let start = played(START, "");
    assert!(chance(&start, 1500, "e4") + chance(&start, 1500, "d4") > 0.7);
    let recapture = played(START, "e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4");
    assert!(chance(&recapture, 1500, "Qxd4") > 0.9);
    assert!(doubt(&recapture, 1500).unwrap() < 0.5 && doubt(&played(START, "Nf3 Nf6"), 1500).unwrap() > 1.5);
    assert!(chance(&played(START, "d4 d5 Nf3 Nf6 g3 e6 Bg2 Be7"), 1800, "O-O") > 0.5);
}

#[test]
fn beginners_bring_the_queen_out_and_fall_for_it_more_often() {
    for (moves, next) in [("e4 e5", "Qh5"), ("e4 e5 Bc4 Nc6 Qh5", "Nf6")] {
        let game = played(START, moves);
        assert!(chance(&game, 900, next) > 1.5 * chance(&game, 2100, next), "{next}");
    }
}

/// What the review says of the last move.
fn crowd(moves: &str, rating: u16) -> (Match, Option<Crowd>) {
    let mut game = played(START, moves);
    let verdict = review::judge(&game, game.plies() - 1..game.plies(), 60_000, None, &GO_ON).unwrap().remove(0);
    game.undo();
    let crowd = review::crowd(&game, &verdict, rating, 60_000, &GO_ON);
    (game, crowd)
}

#[test]
fn the_review_tells_a_natural_mistake_from_an_odd_one() {
    let likeness = |moves| crowd(moves, 1000).1.map(|crowd| crowd.likeness);
    assert_eq!(likeness("e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1"), Some(Likeness::SameMistake));
    assert_eq!(likeness("e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+"), Some(Likeness::FewFind));
    assert_eq!(likeness("e4 e5 Nf3 Nc6 Ba6"), None);
    assert_eq!(likeness("e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4 Qxd4"), None);
}

#[test]
fn where_most_go_wrong_each_of_their_moves_is_a_mistake() {
    let (game, crowd) = crowd("e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 a6", 1000);
    let Crowd { likeness, moves, share, .. } = crowd.unwrap();
    assert!(likeness == Likeness::MostErr && moves.len() > 1 && share > 0.5);
    let value = |only| Analyser::new(30_000, None).analyse(&game, only, &GO_ON).score.winning_chances();
    assert!(moves.into_iter().all(|next| value(None) - value(Some(next)) >= 10.0));
}
