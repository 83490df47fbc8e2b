use std::collections::{BTreeMap, BTreeSet};

use tabuleiro_rules::{Game, Letters, Match, Setup};

use crate::{
    opening_of,
    table::{TEXT, lines, play},
};

fn game(setup: &Setup, moves: &str) -> Match {
    let mut game = Match::new(setup.start().unwrap());
    for text in moves.split_whitespace() {
        let next = game.position().read_move(text, Letters::English).unwrap_or_else(|why| panic!("{moves}: {why}"));
        assert_eq!(game.position().write_move(next, Letters::English).unwrap(), text, "{moves}");
        game.play(next).unwrap();
    }
    game
}

fn named(moves: &str) -> Option<String> {
    let opening = opening_of(game(&Setup::new(Game::Chess), moves).positions())?;
    Some(format!("{} {}", opening.eco, opening.en))
}

#[test]
fn every_line_is_legal_and_finds_its_own_name() {
    let written = TEXT.lines().filter(|line| !line.is_empty() && !line.starts_with(['#', '='])).count();
    assert_eq!(lines().count(), written);
    for (moves, opening) in lines() {
        assert_eq!(named(moves), Some(format!("{} {}", opening.eco, opening.en)), "{moves}");
    }
}

#[test]
fn no_position_is_named_twice_and_no_name_is_given_twice() {
    let mut seen = BTreeMap::new();
    for (moves, opening) in lines() {
        let fen = play(moves).unwrap().to_string();
        let without_counters = fen.rsplitn(3, ' ').last().unwrap().to_owned();
        for each in [without_counters, format!("en {}", opening.en), format!("pt {}", opening.pt)] {
            assert_eq!(seen.insert(each, moves), None, "{moves}");
        }
    }
}

#[test]
fn every_line_has_a_code_and_both_names() {
    for line in TEXT.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let cells: Vec<_> = line.split('|').map(str::trim).collect();
        let is_whole = if line.starts_with('=') { cells.len() == 2 } else { [1, 3].contains(&cells.len()) };
        assert!(is_whole && !cells.contains(&"") && !line.contains(':'), "{line}");
    }
    for (moves, opening) in lines() {
        assert!(matches!(opening.eco.as_bytes(), [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9']), "{moves}");
        let english = ["Defense", "Attack", "Variation", "Opening", "Game", "System", "Line", "Gambit", "with"];
        assert!(!opening.pt.split([' ', ':', ',']).any(|word| english.contains(&word)), "{}", opening.pt);
    }
}

#[test]
fn every_first_move_has_a_name() {
    let first: BTreeSet<_> = lines().map(|(moves, _)| moves).filter(|moves| !moves.contains(' ')).collect();
    assert_eq!(first.len(), 20);
}

#[test]
fn a_transposition_counts_and_the_last_name_stays() {
    assert_eq!(named(""), None);
    assert_eq!(named("Nf3 Nc6 e4 e5 Bb5").unwrap(), "C60 Ruy Lopez");
    assert_eq!(named("c4 e6 Nc3 Nf6 d4 Bb4 h3 h6").unwrap(), "E20 Nimzo-Indian Defense");
    // A pawn's double step that nobody can take makes no other position.
    assert_eq!(named("d4 e6 e4").unwrap(), named("e4 e6 d4").unwrap());
    // The same pieces with the other side to move, or without castling, do.
    assert_eq!(named("e3 e5 e4").unwrap(), "A00 Van't Kruijs Opening");
    assert_eq!(named("e4 e5 Ke2 Ke7 Ke1 Ke8 Nf3").unwrap(), "C20 King's Pawn Game: Open Game");
}

#[test]
fn a_set_up_position_has_its_name_and_other_games_have_none() {
    let french = Setup::new(Game::Chess).position("rnbqkbnr/pppp1ppp/4p3/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 4 30");
    assert_eq!(opening_of(game(&french, "").positions()).unwrap().pt, "Defesa Francesa");
    assert_eq!(opening_of(game(&french.chess960(true), "").positions()), None);
    assert_eq!(opening_of(game(&Setup::new(Game::Cruzes), "").positions()), None);
}
