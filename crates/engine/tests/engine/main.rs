mod pawns;
mod people;
mod playing;
mod reviewing;
mod solving;
mod uci;

use tabuleiro_rules::{Game, Letters, Match, Setup};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn played(start: &str, moves: &str) -> Match {
    let game = if start.contains(['+', 'x']) { Game::Cruzes } else { Game::Chess };
    let mut game = Match::new(Setup::new(game).position(start).start().unwrap());
    for text in moves.split_whitespace() {
        game.play(game.position().read_move(text, Letters::English).expect(text)).unwrap();
    }
    game
}
