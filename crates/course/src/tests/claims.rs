//! Proves each exercise's `Claims` tag, which states what its text says about the board, and each of its arrows.

use tabuleiro_engine::tactics;
use tabuleiro_rules::{Draft, Match, Piece, Reason, Role, Square, pgn::ShapeColor};

use super::*;
use crate::{
    example,
    material::{steps, winning_move},
    reach::attackers,
};

fn attacks(position: &Position, from: Square, to: Square) -> bool {
    position.piece_at(from).is_some_and(|piece| attackers(&position.pieces(), to, piece.side()).contains(&from))
}

fn guards(position: &Position, square: Square) -> Vec<Square> {
    attackers(&position.pieces(), square, position.piece_at(square).unwrap().side())
}

fn king(position: &Position, piece: Piece) -> Square {
    let is_king = |other: Piece| other.side() == piece.side() && other.role() == Some(Role::King);
    position.pieces().into_iter().find(|&(_, other)| is_king(other)).unwrap().0
}

/// Taking the piece away would uncover an attack on its king.
fn is_pinned(position: &Position, square: Square) -> bool {
    let piece = position.piece_at(square).unwrap();
    let (king, enemy) = (king(position, piece), piece.side().opponent());
    let without: Vec<_> = position.pieces().into_iter().filter(|&(other, _)| other != square).collect();
    attackers(&without, king, enemy).len() > attackers(&position.pieces(), king, enemy).len()
}

/// The same board with the owner of a piece to move.
fn turned_to(position: &Position, square: Square) -> Position {
    let draft =
        Draft::of(position.game(), position.size(), position.pieces(), position.piece_at(square).unwrap().side());
    Setup::new(position.game()).position(&draft.to_string()).start().unwrap()
}

/// The squares to touch are exactly those of the pieces that fit a word.
fn are_all(exercise: &Exercise, word: &str) -> bool {
    let start = exercise.start();
    let fits = |&(square, piece): &(Square, Piece)| {
        let is_enemy = piece.side() != start.turn() && piece.role() != Some(Role::King);
        match word {
            "loose" => is_enemy && guards(start, square).is_empty(),
            "pinned" => is_enemy && is_pinned(start, square),
            "checkers" => is_enemy && attacks(start, square, start.checked_king().unwrap()),
            role => piece.role() == Some(role.parse().unwrap()),
        }
    };
    let fitting: Vec<_> = start.pieces().into_iter().filter(fits).map(|(square, _)| square).collect();
    fitting.len() == exercise.targets().len() && fitting.iter().all(|square| exercise.targets().contains(square))
}

fn holds(exercise: &Exercise, position: &Position, claim: &[&str]) -> bool {
    let square = |word: &str| word.parse::<Square>().unwrap();
    let outcome = |word| Match::new(position.clone()).outcome_after(moves(word)[0]).unwrap();
    match *claim {
        ["then", ref rest @ ..] => holds(exercise, &position.play(main_line(exercise)[0]).unwrap().0, rest),
        ["attacks", from, to] => attacks(position, square(from), square(to)),
        ["alone", guard, at] => guards(position, square(at)) == [square(guard)],
        ["loose", at] => guards(position, square(at)).is_empty(),
        ["guarded", at] => !guards(position, square(at)).is_empty(),
        ["pinned", at] => is_pinned(position, square(at)),
        ["stuck", at] => turned_to(position, square(at)).moves_from(square(at)).is_err(),
        ["illegal", next] => position.play(moves(next)[0]).is_err(),
        ["checks", next] => position.play(moves(next)[0]).unwrap().0.checked_king().is_some(),
        ["stalemates", next] => outcome(next).is_some_and(|outcome| outcome.reason() == Reason::Stalemate),
        ["threat", next] => {
            let (passed, next) = (position.after_pass().unwrap(), moves(next)[0]);
            winning_move(&passed) == Some(next) || !passed.play(next).unwrap().1.converted().is_empty()
        }
        ["only-move"] => {
            steps(position).iter().filter(|step| crate::tablebase::moves_to_mate(&step.after).is_some()).count() == 1
        }
        ["opposition"] => {
            let kings = position.pieces().into_iter().filter(|(_, piece)| piece.role() == Some(Role::King));
            matches!(&kings.collect::<Vec<_>>()[..], [(a, _), (b, _)] if a.file() == b.file() && a.rank().abs_diff(b.rank()) == 2)
        }
        ["idea", theme] => {
            tactics::find(position, &main_line(exercise)).iter().any(|tactic| tactic.idea.theme() == Some(theme))
        }
        ["all", word] => are_all(exercise, word),
        ["light", at] => !square(at).is_dark(),
        ["dark", at] => square(at).is_dark(),
        ["line"] => is_whole_line(&exercise.targets()),
        ["values"] => Role::ALL.map(Role::points)[..5] == [1, 3, 3, 5, 9],
        _ => false,
    }
}

/// Even steps, from one edge of the board to another.
fn is_whole_line(squares: &[Square]) -> bool {
    let places: Vec<_> = squares.iter().map(|square| [square.file() as i8, square.rank() as i8]).collect();
    let step = [0, 1].map(|axis| places[1][axis] - places[0][axis]);
    let at = |count: i8| [0, 1].map(|axis| places[0][axis] + count * step[axis]);
    let line = (-8..8).map(at).filter(|place| place.iter().all(|n| (0..8).contains(n)));
    line.eq(places.iter().copied())
}

#[test]
fn every_claim_is_true() {
    let claims = |exercise: &'static Exercise| {
        exercise.record.tag("Claims").into_iter().flat_map(|tag| tag.split("; ")).map(move |claim| (exercise, claim))
    };
    assert!(exercises().flat_map(claims).count() > 100);
    assert_none(exercises().flat_map(claims).filter_map(|(exercise, claim)| {
        let words: Vec<_> = claim.split(' ').collect();
        (!holds(exercise, exercise.start(), &words)).then(|| format!("{}: {claim}", exercise.key))
    }));
}

#[test]
fn every_red_arrow_is_an_attack_and_every_answer_to_a_question_is_claimed() {
    for exercise in exercises() {
        for (frame, _) in example(exercise) {
            for shape in frame.shapes.iter().filter(|shape| shape.color() == ShapeColor::Red && !shape.is_circle()) {
                assert!(attacks(&position_of(&frame, exercise), shape.from(), shape.to()), "{}: {shape}", exercise.key);
            }
        }
        if exercise.goal == Goal::Touch(crate::exercise::Clue::Text) {
            assert!(exercise.record.tag("Claims").is_some_and(|claims| claims.contains("all ")), "{}", exercise.key);
        }
    }
}
