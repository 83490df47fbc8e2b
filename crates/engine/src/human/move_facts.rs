//! What the network is told about one move.

use tabuleiro_rules::{
    Role,
    internals::{Bitboard, Move, MoveKind, Position, Square, attacks},
};

use super::{
    facts::{ALL_INPUTS, BOARD_INPUTS, Fact, Inputs, balance, band, count, flag, role, role_if_any, signed, stake},
    reckoning::{Reckoned, cheapest, prey},
    survey::{Survey, distance, span},
    view::View,
};

/// A move, and how things stand once it is made.
struct Candidate<'a> {
    view: &'a View<'a>,
    next: Move,
    reckoned: &'a Reckoned,
    after: Position,
    ours: Survey,
    theirs: Survey,
    /// What the piece attacks before the move, and after it.
    reach: [Bitboard; 2],
    piece: Fact,
    captures: Fact,
    is_safe: Fact,
}

pub(super) fn of(view: &View, next: Move, reckoned: &Reckoned) -> Inputs {
    let (before, after) = (view.position, view.position.after(next));
    let [ours, theirs] = Survey::both(&after, view.us);
    let lands_as = next.promotion().unwrap_or(next.role);
    let candidate = Candidate {
        view,
        next,
        reckoned,
        after,
        ours,
        theirs,
        reach: [
            attacks::of(next.role, view.us, next.from, before.occupied()),
            attacks::of(lands_as, view.us, next.to, after.occupied()),
        ],
        piece: role(next.role),
        captures: flag(before.victim(next).is_some()),
        is_safe: flag(reckoned.exchange >= 0),
    };
    let mut inputs = Inputs::starting_at(BOARD_INPUTS);
    candidate.path(&mut inputs);
    candidate.material(&mut inputs);
    candidate.safety(&mut inputs);
    candidate.targets(&mut inputs);
    candidate.kings(&mut inputs);
    candidate.pawns(&mut inputs);
    candidate.last_moves(&mut inputs);
    inputs.ending_at(ALL_INPUTS)
}

impl Candidate<'_> {
    /// Whose piece is on a square after the move, and which.
    fn occupant(&self, square: Square) -> Fact {
        flag(self.after.with_color(self.view.us).has(square)) * role(self.role_at(square))
    }

    fn role_at(&self, square: Square) -> Role {
        self.after.role_at(square).unwrap_or(self.next.role)
    }

    fn path(&self, inputs: &mut Inputs) {
        let &Candidate { view, next: Move { from, to, kind, .. }, piece, .. } = self;
        inputs.add_if(kind != MoveKind::Castle, piece * view.square(to));
        inputs.add_if(kind == MoveKind::Castle, flag(to > from) * view.phase());
        inputs.add(piece * view.square(from));
        inputs.add(piece * view.phase() * count(view.rank(to), 7) * count(to.file().min(7 - to.file()), 3));
        let advance = i32::from(view.rank(to)) - i32::from(view.rank(from));
        inputs.add(piece * signed(advance, 3) * count(from.file().abs_diff(to.file()), 3));
        inputs.add_each(6, self.next.promotion().map(role));
        let beside = |square: Square| {
            let place = 3 * (view.rank(square) + 1 - view.rank(to)) + square.file() + 1 - to.file();
            piece * count(place - u8::from(place > 4), 7) * self.occupant(square)
        };
        inputs.add_each(6 * 8 * 12, (attacks::king(to) & self.after.occupied()).map(beside));
        for (reach, theirs) in self.reach.into_iter().zip([&view.theirs, &self.theirs]) {
            let free = reach & !self.after.with_color(view.us) & !theirs.attacks;
            inputs.add(piece * band(free.len() as i32, [1, 2, 3, 5, 7, 10]));
        }
        let steps = [-6, -3, -1, 0, 1, 2, 4, 7];
        inputs.add(piece * band(self.ours.activity - view.ours.activity, steps));
        inputs.add(self.captures * band(self.theirs.activity - view.theirs.activity, steps));
    }

    fn material(&self, inputs: &mut Inputs) {
        let &Candidate { view, next, piece, captures, .. } = self;
        let &Reckoned { exchange, plain, deep, threat } = self.reckoned;
        let victim = view.position.victim(next);
        inputs.add_each(6 * 6 * 3, victim.map(|victim| piece * role(victim) * signed(exchange, 1)));
        inputs.add_if(victim.is_some() && exchange == 0, piece * view.standing());
        inputs.add(captures * balance(exchange));
        inputs.add(captures * balance(plain));
        inputs.add(stake(view.best[0] - plain) * stake(view.best[1] - deep));
        inputs.add(balance(deep - plain) * flag(self.after.checkers().has_any()));
        inputs.add(stake(threat) * self.is_safe * captures);
        let as_good = view.moves.iter().filter(|(_, other)| other.deep >= deep).count();
        inputs.add(captures * band(as_good as i32, [2, 3, 4, 7, 13]));
        let rivals = view.moves.iter().filter(|(other, _)| other.to == next.to && other.from != next.from);
        let rival = rivals.map(|(other, _)| other.role).min_by_key(|&role| role as u8);
        inputs.add(piece * role_if_any(rival) * captures);
    }

    fn safety(&self, inputs: &mut Inputs) {
        let &Candidate { view, next: Move { from, to, .. }, piece, ref after, ref ours, .. } = self;
        inputs.add(
            piece
                * role_if_any(view.theirs.cheapest_attacker(from))
                * flag(view.ours.attacks.has(from))
                * flag(view.ours.hanging.has(from)),
        );
        let [defenders, attackers] = [view.us, !view.us].map(|color| after.attackers(to, color, after.occupied()));
        let [defender, attacker] = [defenders, attackers].map(|some| cheapest(after, some));
        inputs.add(piece * role_if_any(attacker.map(|(role, _)| role)) * role_if_any(defender.map(|(role, _)| role)));
        inputs.add(count(attackers.len(), 3) * count(defenders.len(), 3) * self.captures);
        // A capture from afar, or backwards, is the one that people overlook.
        let sight = |by: Square, on: Square| {
            band(distance(by, on), [2, 3, 5]) * signed(i32::from(view.rank(on)) - i32::from(view.rank(by)), 1)
        };
        inputs.add_each(
            6 * 12,
            attacker.filter(|_| self.reckoned.exchange < 0).map(|(kind, by)| role(kind) * sight(by, to)),
        );
        inputs.add(stake(view.ours.at_stake[0]) * stake(ours.at_stake[0]));
        let exposed = ours.hanging & !view.ours.hanging & !to.bit();
        inputs
            .add_each(6 * 2, exposed.map(|square| role(self.role_at(square)) * flag(view.theirs.attacks.has(square))));
        let saved = view.ours.hanging & !ours.hanging & !from.bit();
        inputs.add_each(6 * 2, saved.map(|square| role(self.role_at(square)) * flag(self.theirs.attacks.has(square))));
        let guarded = |square| {
            let need = u8::from(view.theirs.attacks.has(square)) + u8::from(view.ours.hanging.has(square));
            piece * role(self.role_at(square)) * count(need, 2)
        };
        let friends = after.with_color(view.us) & !to.bit();
        inputs.add_each(6 * 6 * 3, (friends & self.reach[1] & !self.reach[0]).map(guarded));
        inputs.add_each(6 * 6 * 3, (friends & self.reach[0] & !self.reach[1]).map(guarded));
        let pins = [view.ours.pinned, ours.pinned];
        inputs.add_if(
            (pins[0] | pins[1]).has_any(),
            piece
                * flag(pins[0].has(from))
                * flag(pins[1].has(to))
                * signed(pins[1].len() as i32 - pins[0].len() as i32, 1),
        );
    }

    fn targets(&self, inputs: &mut Inputs) {
        let &Candidate { view, next, piece, reach, ref after, ref theirs, .. } = self;
        let enemies = after.with_color(!view.us);
        let target = |square| {
            piece * role(self.role_at(square)) * flag(theirs.attacks.has(square)) * flag(theirs.hanging.has(square))
        };
        inputs.add_each(6 * 6 * 4, (enemies & reach[1] & !reach[0]).map(target));
        inputs.add_each(6 * 6, (enemies & reach[0]).map(|square| piece * role(self.role_at(square))));
        let intruders = (enemies & reach[1]).filter(|&square| view.rank(square) < 5);
        inputs.add_each(6 * 6, intruders.map(|square| piece * role(self.role_at(square))));
        let uncovered = enemies & self.ours.attacks & !view.ours.attacks & !reach[1];
        inputs.add_each(6 * 2, uncovered.map(|square| role(self.role_at(square)) * flag(theirs.hanging.has(square))));
        inputs.add(piece * count(prey(after, next.role, reach[1], !view.us).len(), 2) * self.is_safe);
        inputs.add(stake(view.theirs.at_stake[0]) * stake(theirs.at_stake[0]));
        inputs.add_if(theirs.at_stake[1] > 0, stake(theirs.at_stake[1]) * self.is_safe);
        let pins = signed(theirs.pinned.len() as i32 - view.theirs.pinned.len() as i32, 1);
        inputs.add(
            piece * pins * flag((reach[1] & theirs.pinned).has_any()) * flag((reach[1] & view.ours.pinners).has_any()),
        );
        // What a bishop, rook or queen aims at through one piece.
        let through = attacks::of(next.role, view.us, next.to, after.occupied() & !reach[1]) & !reach[1] & enemies;
        let line_up = |behind| {
            let front = (attacks::between(next.to, behind) & after.occupied()).lowest()?;
            Some(
                count((next.role as u8).saturating_sub(Role::Bishop as u8), 2)
                    * self.occupant(front)
                    * role(self.role_at(behind)),
            )
        };
        inputs.add_each(3 * 12 * 6, through.filter_map(line_up));
    }

    fn kings(&self, inputs: &mut Inputs) {
        let &Candidate { view, next: Move { from, to, .. }, piece, ref after, .. } = self;
        let checkers = after.checkers();
        let replies = if checkers.has_any() || self.theirs.king_moves == 0 { after.count_moves() } else { u32::MAX };
        inputs.add_if(checkers.has_any(), piece * self.is_safe * self.captures * flag(checkers != to.bit()));
        inputs
            .add_if(checkers.has_any() || replies == 0, count(replies, 4) * flag(checkers.has_any()) * view.standing());
        inputs.add_if(view.position.checkers().has_any(), piece * self.captures * view.phase());
        for (color, was, is) in [(view.us, &view.ours, &self.ours), (!view.us, &view.theirs, &self.theirs)] {
            let king = view.position.king(color);
            let ranks = i32::from(view.rank(to)) - i32::from(view.rank(king));
            inputs.add(piece * count(to.file().abs_diff(king.file()), 4) * signed(ranks, 4));
            inputs.add(piece * signed(distance(to, king) - distance(from, king), 1) * view.phase());
            inputs.add(band(was.siege, [1, 3, 5]) * signed(is.siege - was.siege, 2));
            inputs
                .add(count(is.king_moves, 3) * signed(is.king_moves as i32 - was.king_moves as i32, 2) * view.phase());
            inputs.add(count(was.open_checks, 2) * count(is.open_checks, 2));
        }
        let struck = self.reach[1] & attacks::king(after.king(!view.us));
        let backed = struck.filter(|&square| after.attackers(square, view.us, after.occupied() ^ to.bit()).has_many());
        inputs.add_if(struck.has_any(), piece * count(struck.len(), 3) * count(backed.count() as u32, 2));
    }

    fn pawns(&self, inputs: &mut Inputs) {
        let &Candidate { view, next: Move { from, to, role: kind, .. }, piece, ref after, .. } = self;
        let [own, enemy] = [view.us, !view.us].map(|color| after.pieces_of(color, Role::Pawn) & !to.bit());
        let file = |square: Square| {
            let file = Bitboard::file(square.file());
            flag((own & file).has_any()) * flag((enemy & file).has_any())
        };
        inputs.add(piece * file(from) * file(to));
        let ahead = span(view.us, to) & enemy;
        let can_be_chased = attacks::pawns(!view.us, enemy.shift(-view.us.forward()) & !after.occupied()).has(to);
        inputs.add(
            piece
                * flag((ahead & !Bitboard::file(to.file())).has_any())
                * flag(can_be_chased)
                * flag(view.rank(to) > 3),
        );
        let crown = Square::new(to.file(), view.us.rank(7));
        let outruns_king = distance(after.king(!view.us), crown) > distance(to, crown) + 1;
        inputs.add_if(
            kind == Role::Pawn && ahead.is_empty(),
            count(view.rank(to), 7) * flag(outruns_king) * view.phase(),
        );
        for pawns in [view.passed[0] & !from.bit(), view.passed[1], enemy & !attacks::pawns(!view.us, enemy)] {
            let nearest = |square| pawns.map(|pawn| distance(square, pawn)).min().unwrap_or(0);
            let approach = signed(nearest(to) - nearest(from), 1) * band(nearest(to), [2, 4]);
            inputs.add_if(pawns.has_any() && view.material < 31, piece * approach);
        }
        for (passed, color) in view.passed.into_iter().zip([view.us, !view.us]) {
            let minds = |pawn: Square| {
                let path = span(color, pawn) & Bitboard::file(pawn.file());
                let [was, is] = [(from, self.reach[0]), (to, self.reach[1])]
                    .map(|(on, reach)| ((reach | on.bit()) & path).has_any());
                (was || is).then(|| piece * flag(was) * flag(is) * flag(color.rank(pawn.rank()) > 4))
            };
            inputs.add_each(6 * 8, (passed & !from.bit()).filter_map(minds));
        }
    }

    fn last_moves(&self, inputs: &mut Inputs) {
        let &Candidate { view, next: Move { from, to, role: kind, .. }, piece, captures, reach, .. } = self;
        let [last, own, _, own_before] = *view.recent;
        let near = |one, other| count(distance(one, other).unsigned_abs(), 4);
        let crosses = |square| (attacks::between(from, to) | to.bit()).has(square);
        let reach_of = |made: Move, color| attacks::of(made.role, color, made.to, view.position.occupied());

        inputs.add_each(
            5 * 5 * 4,
            last.map(|(before, last)| {
                near(to, last.to) * near(from, last.to) * captures * flag(before.victim(last).is_some())
            }),
        );
        inputs.add_each(
            6 * 6 * 4,
            last.map(|(_, last)| {
                piece * role(last.role) * flag(reach[1].has(last.to)) * flag(reach_of(last, !view.us).has(from))
            }),
        );
        inputs.add_each(
            2 * 8,
            last.map(|(_, last)| {
                let struck = reach_of(last, !view.us);
                let helps = (struck & reach[1] & !reach[0] & self.after.with_color(view.us)).has_any();
                captures * flag(crosses(last.from)) * flag(struck.has(to)) * flag(helps)
            }),
        );

        inputs.add_each(5 * 5 * 2, own.map(|(_, own)| near(to, own.to) * near(from, own.to) * captures));
        inputs.add_each(6 * 6 * 2, own.map(|(_, own)| piece * role(own.role) * flag(reach_of(own, view.us).has(to))));
        for earlier in [own, own_before] {
            inputs.add_each(
                6 * 8,
                earlier.map(|(_, made)| piece * flag(made.to == from) * flag(crosses(made.from)) * captures),
            );
            // A move that was passed over before is likely to be passed over again.
            inputs.add_each(
                6 * 8,
                earlier.map(|(before, _)| {
                    let mut was_legal = false;
                    before.each_move(from.bit(), to.bit(), |old| {
                        was_legal |= old.role == kind && before.victim(old) == view.position.victim(old)
                    });
                    let was_guarded = before.attackers(to, !view.us, before.occupied()).len()
                        > view.position.attackers(to, !view.us, view.position.occupied()).len();
                    piece * flag(was_legal) * flag(was_guarded) * captures
                }),
            );
        }
        let repeats = view.recent[2].is_some_and(|(before, _)| before.key() == self.after.key());
        inputs.add_if(repeats, view.standing());
    }
}
