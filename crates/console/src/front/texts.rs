//! What is written around a board.

use std::{cmp::Reverse, collections::BTreeMap};

use tabuleiro_host::protocol::{LobbyTable, Status, TableState, View};
use tabuleiro_rules::{
    Game, Side, Square,
    pgn::{EditError, Record},
};
use tabuleiro_words::{Language, quoted, say};

use super::look::Pieces;

/// Whose turn it is, or why it is nobody's.
pub fn turn(view: &View, table: Option<&TableState>, language: Language) -> String {
    let who = language.who(view.turn, table.and_then(|table| table.players.get(&view.turn)));
    match table.map(|table| table.status) {
        Some(Status::Waiting) => say!(language, "panel-waiting"),
        _ if view.legal.is_empty() => say!(language, "panel-over"),
        _ if view.check.is_some() => {
            say!(language, "panel-turn-in-check", number = view.move_number, who = who.name, of = who.of)
        }
        _ => say!(language, "panel-turn", number = view.move_number, who = who.name, of = who.of),
    }
}

/// A side's points, and the pieces that it has captured.
pub fn points(view: &View, side: Side, pieces: Pieces, language: Language) -> String {
    let mut captured = view.captured.get(&side).cloned().unwrap_or_default();
    captured.sort_by_key(|piece| Reverse(piece.role()));
    let captured: String = captured.into_iter().map(|piece| format!(" {}", pieces.symbol(piece, language))).collect();
    let points = say!(language, "points", count = view.points.get(&side).copied().unwrap_or(0));
    if captured.is_empty() { points } else { format!("{points}:{captured}") }
}

/// `2½`, as on a tournament table.
pub fn half_points(score: f32) -> String {
    match (score as u32, score.fract() > 0.0) {
        (0, true) => "½".to_owned(),
        (whole, true) => format!("{whole}½"),
        (whole, false) => whole.to_string(),
    }
}

/// A row for each move number, with its one or two plies: how many have been played by then, and the move as written.
///
/// `notation` has the moves from the table's start, in English letters.
pub fn scoresheet<'a>(
    table: &TableState,
    notation: impl Iterator<Item = &'a str>,
    language: Language,
) -> Vec<(u64, Vec<(usize, String)>)> {
    let mut plies: Vec<_> = (1..).zip(notation.map(|written| quoted(&language.letters().translate(written)))).collect();
    if table.first.index() == 1 && !plies.is_empty() {
        plies.insert(0, (0, "...".to_owned()));
    }
    (u64::from(table.first_number)..).zip(plies.chunks(2).map(<[_]>::to_vec)).collect()
}

/// A line for each piece that can move.
pub fn legal_moves(view: &View, pieces: Pieces, language: Language) -> String {
    let mut by_origin: BTreeMap<Square, Vec<String>> = BTreeMap::new();
    for next in &view.legal {
        by_origin.entry(next.from()).or_default().push(next.to().to_string());
    }
    if by_origin.is_empty() {
        return say!(language, "refused-game-over");
    }
    let lines = by_origin.into_iter().map(|(from, mut squares)| {
        squares.sort();
        squares.dedup();
        let piece = view.board.get(&from).map(|&piece| pieces.symbol(piece, language));
        format!("{} {from}: {}", piece.unwrap_or_default(), squares.join(" "))
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// The name that a record gives a side's player.
pub fn player_in(record: &Record, side: Side) -> Option<String> {
    record.tag(["White", "Black"][side.index()]).filter(|name| !["", "?"].contains(name)).map(str::to_owned)
}

pub fn why_not_tried(error: &EditError, language: Language) -> String {
    match error {
        EditError::Move(error) => language.move_error(error),
        _ => say!(language, "viewer-full"),
    }
}

/// A table in the lobby.
pub fn open_table(table: &LobbyTable, language: Language) -> String {
    let mut facts = vec![language.variant(table.game, table.size, table.chess960)];
    facts.extend(table.clock.map(|control| language.time_control(control)));
    facts.extend(table.name.as_deref().map(quoted));
    facts.push(say!(language, "lobby-free-side", side = table.side.code()));
    format!("{}  {}", quoted(&table.code), facts.join(", "))
}

/// `1:05:00`, `4:07`, and tenths in the last ten seconds.
pub fn clock_face(ms: u64) -> String {
    let seconds = ms / 1000;
    match seconds {
        0..10 => format!("0:{seconds:02}.{}", ms % 1000 / 100),
        10..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        _ => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

/// The rules of these games, in brief.
pub fn rules(games: &[Game], language: Language) -> String {
    games.iter().map(|&game| language.of_game(game, "rules")).collect::<Vec<_>>().join("\n\n")
}
