//! Lines of moves as a scoresheet has them.

use tabuleiro_rules::{Letters, Move, Position};

/// A line of moves in English letters.
pub fn notation_of(start: &Position, line: &[Move]) -> Vec<String> {
    written(start, line, Letters::English).map(|(_, text)| text).collect()
}

/// The moves from `first` on, with their numbers: "6… Nxd5 7. Bxd8 Bb4+".
pub fn numbered(start: &Position, line: &[Move], first: usize, letters: Letters) -> String {
    let number = |(index, (before, text)): (usize, (Position, String))| match before.turn().index() {
        0 => format!("{}. {text}", before.move_number()),
        _ if index == 0 => format!("{}… {text}", before.move_number()),
        _ => text,
    };
    written(start, line, letters).skip(first).enumerate().map(number).collect::<Vec<_>>().join(" ")
}

/// Each move's text, with the position that it is made in.
fn written(start: &Position, line: &[Move], letters: Letters) -> impl Iterator<Item = (Position, String)> {
    line.iter().scan(start.clone(), move |position, &next| {
        let (text, (after, _)) = (position.write_move(next, letters).ok()?, position.play(next).ok()?);
        Some((std::mem::replace(position, after), text))
    })
}
