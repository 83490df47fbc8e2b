//! Static exchange evaluation (SEE): who comes out ahead if both sides keep capturing on one square.

use tabuleiro_rules::{
    Role,
    internals::{Move, MoveKind, Position},
};

#[inline]
pub(super) fn worth(role: Role) -> i32 {
    100 * role.points() as i32
}

/// Whether a move wins at least this much, when each side recaptures with its cheapest piece or stops. Pins are ignored.
pub(super) fn see_at_least(position: &Position, next: Move, threshold: i32) -> bool {
    if next.kind == MoveKind::Castle {
        return threshold <= 0;
    }
    let mut at_risk = next.promotion().unwrap_or(next.role);
    // The lead of the side that has just captured, over what it needs.
    let mut lead = position.victim(next).map_or(0, worth) + worth(at_risk) - worth(next.role) - threshold;
    if lead < 0 {
        return false;
    }
    let mut occupied = position.occupied() & !next.from.bit() & !next.victim_square().bit();
    let mut last = position.turn();
    // The side that has just captured is ahead. It stays so unless the other can recapture and get ahead itself.
    while lead < worth(at_risk) || at_risk == Role::King {
        let attackers = position.attackers(next.to, !last, occupied) & occupied;
        let cheapest =
            Role::ALL.into_iter().find_map(|role| Some((role, (attackers & position.with_role(role)).lowest()?)));
        let Some((role, square)) = cheapest else { break };
        last = !last;
        if at_risk == Role::King {
            break;
        }
        lead = worth(at_risk) - lead - 1;
        at_risk = role;
        occupied ^= square.bit();
    }
    last == position.turn()
}

#[cfg(test)]
mod tests {
    use tabuleiro_rules::{Game, Setup};

    use super::*;

    #[test]
    fn exchanges_come_out_exactly() {
        for (fen, text, gain) in [
            ("4k3/8/8/3p4/8/8/8/3RK3 w", "d1d5", 100),
            ("4k3/8/4p3/3p4/8/8/8/3RK3 w", "d1d5", -400),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "d2d5", 100),
            ("8/8/4k3/3p4/8/8/3R4/3RK3 w", "d2d5", 100),
            ("8/8/4k3/3p4/8/8/8/3RK3 w", "d1d5", -400),
            ("4k3/8/4p3/8/8/4N3/8/3RK3 w", "e3d5", -200),
        ] {
            let position = Position::of(&Setup::new(Game::Chess).position(fen).start().unwrap()).unwrap();
            let next = position.find(text.parse().unwrap()).unwrap();
            assert!(see_at_least(&position, next, gain) && !see_at_least(&position, next, gain + 1), "{fen}");
        }
    }
}
