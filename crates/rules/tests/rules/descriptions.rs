//! What a game says of itself is what its rules do.

use tabuleiro_rules::{Ability, Game, Match, Setup};

#[test]
fn the_options_described_are_the_ones_accepted() {
    for &game in Game::ALL {
        let described = game.description();
        let accepted = (0..=u8::MAX).filter(|&size| Setup::new(game).size(size.into()).start().is_ok());
        assert_eq!(accepted.collect::<Vec<_>>(), described.sizes().collect::<Vec<_>>());
        assert_eq!(Setup::new(game).start().unwrap().size(), described.usual_size());
        assert_eq!(Setup::new(game).chess960(true).start().is_ok(), described.has(Ability::Chess960));
        assert_eq!(Setup::new(game).first(game.sides()[1]).start().is_ok(), described.has(Ability::FirstByLot));
        assert!(game.has_side(described.beginner_side()));
    }
}

#[test]
fn play_shows_the_pieces_and_abilities_described() {
    for &game in Game::ALL {
        let mut dice = fastrand::Rng::with_seed(1);
        let mut seen = [false; 3];
        for _ in 0..10 {
            let mut played = Match::new(Setup::new(game).start().unwrap());
            while let Some(next) = dice.choice(played.legal_moves()).filter(|_| played.plies() < 150) {
                let change = played.play(next).unwrap().clone();
                assert!(game.pieces(change.piece().side()).contains(&change.piece()));
                assert_eq!(change.piece().role().is_some(), game.description().has_figures());
                seen[0] |= played.position().checked_king().is_some();
                seen[1] |= change.captured().is_some();
                seen[2] |= !change.converted().is_empty();
            }
        }
        let abilities = [Ability::Checks, Ability::Captures, Ability::Conversions];
        assert_eq!(seen, abilities.map(|ability| game.description().has(ability)), "{game}");
    }
}

#[test]
fn every_piece_has_its_own_symbol() {
    let symbols =
        |game: Game| game.sides().map(|side| game.pieces(side).iter().map(|p| p.symbol()).collect::<String>());
    assert_eq!(symbols(Game::Chess), ["♙♘♗♖♕♔", "♟♞♝♜♛♚"]);
    assert_eq!(symbols(Game::Cruzes), ["+", "x"]);
}

#[test]
fn a_position_is_told_from_other_text() {
    for &game in Game::ALL {
        assert_eq!(Game::of_position(&Setup::new(game).start().unwrap().to_string()), Some(game));
    }
    assert_eq!(Game::of_position("[[22, 32, 0],\n[0, 0, 61]]"), Some(Game::Chess));
    for other in ["", "1. e4 e5", "[Event \"a/b/c/d\"]", "https://example.org/a/b/c"] {
        assert_eq!(Game::of_position(other), None, "{other}");
    }
}
