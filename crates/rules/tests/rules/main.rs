mod against_cozy;
mod descriptions;
mod diagrams;
mod endings;
mod never_panics;
mod pawns;
mod playouts;
mod refusals;
mod setups;

use tabuleiro_rules::{Game, Letters, Match, Position, Setup};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn position(text: &str) -> Position {
    let game = if text.contains(['+', 'x']) { Game::Cruzes } else { Game::Chess };
    Setup::new(game).position(text).start().unwrap()
}

fn played(start: &str, moves: &str) -> Match {
    let mut game = Match::new(position(start));
    for text in moves.split_whitespace() {
        game.play(game.position().read_move(text, Letters::English).expect(text)).expect(text);
    }
    game
}
