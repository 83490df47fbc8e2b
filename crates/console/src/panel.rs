//! What stands beside the board, or under it: the players, their points and clocks, whose turn it is, and the opening.

use std::collections::BTreeMap;

use tabuleiro_host::protocol::{TableState, View};
use tabuleiro_rules::Side;
use tabuleiro_words::{Language, say};

use crate::{
    board::Board,
    front::{self, Look, clock_face},
};

/// A board that is not at a table.
pub fn draw_view(view: &View, bottom: Side, look: Look, language: Language) -> String {
    draw(&Board { view, bottom, selected: &[], values: &BTreeMap::new(), look, language }, None)
}

pub(crate) fn draw(board: &Board<'_>, table: Option<&TableState>) -> String {
    let [top, bottom] = [board.bottom.opponent(), board.bottom].map(|side| player(board, table, side));
    let mut lines = board.lines();
    let status = status(board, table);
    let all = || top.iter().chain(&status).chain(&bottom);
    let widest = all().map(|line| textwrap::core::display_width(line)).max().unwrap_or(0);
    let first_row = usize::from(!board.look.colour);
    let spare = lines.len().checked_sub(all().count() + 1);

    match spare.filter(|_| board.width() + 2 + widest < board.look.width.min(120)) {
        Some(spare) => {
            let skip = first_row.min(spare / 2);
            let gaps = [(spare - 2 * skip) / 2, (spare - 2 * skip).div_ceil(2)].map(|rows| vec![String::new(); rows]);
            let panel = [&top[..], &gaps[0], &status, &gaps[1], &bottom].concat();
            for (line, text) in lines.iter_mut().skip(skip).zip(panel) {
                line.extend(["  ", &text]);
            }
        }
        None => lines.extend([top.join(", "), bottom.join(", "), status.join(". ")]),
    }
    lines.extend(board.view.opening.as_ref().map(|opening| board.language.opening(opening).to_string()));
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

fn player(board: &Board<'_>, table: Option<&TableState>, side: Side) -> Vec<String> {
    let view = board.view;
    let language = board.language;
    let mut name = table.map_or_else(|| language.side(side), |table| language.player(side, table));
    if let Some(&left) = table.and_then(|table| table.clock.as_ref()?.get(&side)) {
        name = format!("{name}  {}", clock_face(left));
    }
    vec![name, front::points(view, side, board.look.pieces, language)]
}

fn status(board: &Board<'_>, table: Option<&TableState>) -> Vec<String> {
    let view = board.view;
    let language = board.language;
    let mut lines = vec![front::turn(view, table, language)];
    let written = view.last.as_ref().map(|last| language.letters().translate(&last.notation));
    lines.extend(written.map(|written| say!(language, "panel-last", written = written)));
    lines
}
