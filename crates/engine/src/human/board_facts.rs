//! What the network is told about the position, whichever move is being weighed.

use tabuleiro_rules::{Role, internals::Color};

use super::{
    facts::{BOARD_INPUTS, Inputs, balance, band, count, flag, role, role_if_any, stake},
    reckoning::threat,
    view::View,
};

pub(super) fn of(view: &View) -> Inputs {
    let View { position, us, ours, theirs, .. } = view;
    let mut inputs = Inputs::starting_at(0);
    for color in [*us, !*us] {
        for kind in Role::ALL {
            inputs.add_each(64, position.pieces_of(color, kind).map(|square| view.square(square)));
        }
        inputs.add(
            count(position.pieces_of(color, Role::Queen).len(), 1)
                * count(position.pieces_of(color, Role::Rook).len(), 2),
        );
        let at_home = position.with_color(color).filter(|square| square.rank() == color.rank(0)).count();
        inputs.add(count(at_home as u32, 8) * flag(view.material > 46));
    }
    inputs.add(flag(*us == Color::White) * band(view.material, [1, 7, 13, 21, 31, 41, 47, 53, 59]));
    inputs.add(band(view.lead + view.best[0], [-12, -7, -4, -2, -1, 0, 1, 2, 3, 5, 8, 13]));
    inputs.add(flag(position.checkers().has_any()) * band(view.moves.len() as i32, [3, 5, 10, 20, 30, 40]));
    inputs.add(stake(ours.at_stake[0]) * stake(theirs.at_stake[0]));
    inputs.add(stake(threat(position)));
    inputs.add(balance(view.best[0]));
    inputs.add(balance(view.best[1] - view.best[0]));
    inputs.add(band(ours.siege, [1, 3, 5]) * band(theirs.siege, [1, 3, 5]));

    let [last, own, ..] = view.recent;
    inputs.add_each(6 * 64, last.map(|(_, last)| role(last.role) * view.square(last.to)));
    for earlier in [last, own] {
        inputs.add_each(6 * 7, earlier.map(|(before, made)| role(made.role) * role_if_any(before.victim(made))));
    }
    inputs.ending_at(BOARD_INPUTS)
}
