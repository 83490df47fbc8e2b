//! Where the pieces stand, how freely they move, and what they threaten.

use tabuleiro_rules::{
    Role,
    internals::{Bitboard, Color, Position, attacks},
};

use super::{
    geometry::{ahead, distance, king_zone},
    tally::{Attacks, Tally, count_placement},
    terms::*,
};

const CENTRE: Bitboard = Bitboard(0x0000_0018_1800_0000);

#[inline(always)]
pub(super) fn count(position: &Position, us: Color, tally: &mut impl Tally) -> Attacks {
    let mut attack_map = Attacks { by_role: [Bitboard::EMPTY; 6], once: Bitboard::EMPTY, twice: Bitboard::EMPTY };
    attack_map.add(Role::Pawn, attacks::pawns(us, position.pieces_of(us, Role::Pawn)));
    attack_map.add(Role::King, attacks::king(position.king(us)));
    count_placement(us, Role::King, position.king(us), tally);

    let attackers = count_role(position, us, Role::Knight, &mut attack_map, tally)
        + count_role(position, us, Role::Bishop, &mut attack_map, tally)
        + count_role(position, us, Role::Rook, &mut attack_map, tally)
        + count_role(position, us, Role::Queen, &mut attack_map, tally);
    let has_queen = position.pieces_of(us, Role::Queen).has_any();
    tally.add(us, KING_ATTACKERS + 5 * usize::from(has_queen) + attackers.min(4), 1);
    tally.add(us, BISHOP_PAIR, position.pieces_of(us, Role::Bishop).has_many().into());
    attack_map
}

/// Returns the number of these pieces that attack the enemy king's zone.
#[inline(always)]
fn count_role(position: &Position, us: Color, role: Role, attack_map: &mut Attacks, tally: &mut impl Tally) -> usize {
    let own_pawns = position.pieces_of(us, Role::Pawn);
    let their_pawns = position.pieces_of(!us, Role::Pawn);
    let guarded = attacks::pawns(!us, their_pawns);
    let zone = king_zone(position, !us);
    let stuck_pawns = own_pawns & position.occupied().shift(-us.forward());
    let useful = !(guarded | stuck_pawns | position.pieces_of(us, Role::King));
    // X-ray: a slider attacks through its own sliders on the same line.
    let transparent = position.with_color(us)
        & match role {
            Role::Bishop => position.diagonal_sliders(),
            Role::Rook => position.straight_sliders(),
            _ => Bitboard::EMPTY,
        };

    let mut attackers = 0;
    for square in position.pieces_of(us, role) {
        let attacked = attacks::of(role, us, square, position.occupied() ^ transparent);
        let mobility = (attacked & useful).len() as usize;
        attack_map.add(role, attacked);
        attackers += usize::from((attacked & zone).has_any());
        count_placement(us, role, square, tally);
        tally.add(us, MOBILITY + role as usize, mobility as i32);
        tally.add(us, CRAMPED + role as usize * 4 + mobility.min(3), (mobility < 4).into());
        tally.add(us, KING_ZONE_ATTACK + role as usize, (attacked & zone).len() as i32);
        tally.add(us, WITH_PAWNS + role as usize, own_pawns.len() as i32 - 5);
        tally.add(us, FAR_FROM_KING + role as usize, distance(square, position.king(us)) - 3);

        if role == Role::Knight || role == Role::Bishop {
            let outposts = attack_map.of(Role::Pawn) & !(guarded | ahead(!us, guarded));
            tally.add(us, OUTPOST + role as usize - 1, (outposts.has(square) && us.rank(square.rank()) >= 3).into());
            tally.add(us, MINOR_BEHIND_PAWN, position.with_role(Role::Pawn).shift(-us.forward()).has(square).into());
        }
        if role == Role::Bishop {
            let colour = if Bitboard::DARK.has(square) { Bitboard::DARK } else { !Bitboard::DARK };
            tally.add(us, BISHOP_PAWNS, (own_pawns & colour).len() as i32);
            tally.add(us, BISHOP_PAWNS + 1, (stuck_pawns & colour).len() as i32);
            tally.add(us, BISHOP_SEES_CENTRE, (attacked & CENTRE).has_many().into());
        }
        let file = Bitboard::file(square.file());
        if role == Role::Rook && (file & own_pawns).is_empty() {
            tally.add(us, ROOK_FILE + usize::from((file & their_pawns).is_empty()), 1);
        }
    }
    attackers
}

#[inline(always)]
pub(super) fn count_threats(position: &Position, us: Color, ours: &Attacks, theirs: &Attacks, tally: &mut impl Tally) {
    let to_move = usize::from(position.turn() == us);
    let targets = position.with_color(!us) & !position.with_role(Role::King);
    let pieces = targets & !position.with_role(Role::Pawn);
    let loose = targets & !theirs.of(Role::Pawn);
    let minors = ours.of(Role::Knight) | ours.of(Role::Bishop);
    let threats = [ours.of(Role::Pawn) & pieces, minors & (pieces | loose), ours.of(Role::Rook) & loose];
    for (attacker, victims) in threats.into_iter().enumerate() {
        for square in victims {
            tally.add(
                us,
                THREAT + to_move * 15 + attacker * 5 + position.role_at(square).map_or(0, |role| role as usize),
                1,
            );
        }
    }

    let hanging = targets & ours.once & !theirs.once;
    tally.add(us, HANGING + to_move * 2, (hanging & !pieces).len() as i32);
    tally.add(us, HANGING + to_move * 2 + 1, (hanging & pieces).len() as i32);

    let safe = !position.occupied() & !theirs.of(Role::Pawn) & (ours.once | !theirs.once);
    let pushes = position.pieces_of(us, Role::Pawn).shift(us.forward()) & safe;
    tally.add(us, PAWN_PUSH_THREAT, (attacks::pawns(us, pushes) & pieces).len() as i32);
}
