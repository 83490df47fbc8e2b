//! A scoresheet in columns, copied row by row: `1. e4 e5  21. Te1 h6`, then `2. Cf3 Cc6  22. …`.

use crate::pgn::{
    fault::Problem,
    tokens::{Kind, Token, Tokens},
};

/// Sorts the moves by their numbers, if every number from 1 to the last is there once.
pub(super) fn put_in_order(tokens: &mut Tokens) {
    if tokens.has_variations {
        return;
    }
    let number_of = |token: &Token| match token.kind {
        Kind::Move(turn) => turn.number(),
        _ => 0,
    };
    // A numbered move, with all that follows it up to the next number.
    let mut rows: Vec<_> = tokens.list.chunk_by(|_, next| number_of(next) == 0).collect();
    let stray = rows.windows(2).find(|pair| number_of(&pair[1][0]) > number_of(&pair[0][0]).saturating_add(1));
    let Some(stray) = stray.map(|pair| pair[1][0].span) else { return };
    rows.sort_by_key(|row| number_of(&row[0]));
    let numbers = rows.iter().map(|row| number_of(&row[0])).filter(|&number| number > 0);
    if numbers.zip(1..).all(|(number, wanted)| number == wanted) {
        tokens.list = rows.concat();
        tokens.warn(Problem::Columns, stray);
    }
}
