//! Reads the table, and looks positions up in it.

use std::sync::{Arc, LazyLock};

use tabuleiro_rules::{Game, Letters, Position, Setup, internals};

use crate::opening::Opening;

pub(crate) const TEXT: &str = include_str!("chess.txt");

/// Sorted by the positions' keys.
static TABLE: LazyLock<Vec<(u64, Arc<Opening>)>> = LazyLock::new(|| {
    let mut table: Vec<_> =
        lines().filter_map(|(moves, opening)| Some((key(&play(moves)?)?, opening.into()))).collect();
    table.sort_unstable_by_key(|&(key, _)| key);
    table
});

/// The opening of the last of a game's positions that has a name. In a game with no table, none has.
pub fn opening_of<'a>(
    positions: impl IntoIterator<Item = &'a Position, IntoIter: DoubleEndedIterator>,
) -> Option<Arc<Opening>> {
    positions.into_iter().rev().find_map(opening_at).cloned()
}

/// The opening that has exactly this position.
pub fn opening_at(position: &Position) -> Option<&'static Arc<Opening>> {
    let wanted = key(position)?;
    TABLE.binary_search_by_key(&wanted, |&(key, _)| key).ok().map(|index| &TABLE[index].1)
}

fn key(position: &Position) -> Option<u64> {
    internals::Position::of(position).filter(|_| !position.is_chess960()).map(|board| board.key())
}

/// Each line's moves, and its opening.
pub(crate) fn lines() -> impl Iterator<Item = (&'static str, Opening)> {
    let mut family = ("", "");
    TEXT.lines().filter(|line| !line.starts_with('#')).filter_map(move |line| {
        let (eco, rest) = line.split_once(' ')?;
        if eco == "=" {
            family = rest.split_once(" | ")?;
            return None;
        }
        let mut cells = rest.split(" | ");
        let moves = cells.next()?;
        let mut name = |family: &str| cells.next().map_or(family.to_owned(), |own| format!("{family}: {own}"));
        Some((moves, Opening { eco: eco.to_owned(), en: name(family.0), pt: name(family.1) }))
    })
}

pub(crate) fn play(moves: &str) -> Option<Position> {
    moves.split(' ').try_fold(Setup::new(Game::Chess).start().ok()?, |position, text| {
        Some(position.play(position.read_move(text, Letters::English).ok()?).ok()?.0)
    })
}
