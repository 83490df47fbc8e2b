//! Whatever is said of a wrong move is true on the boards that are shown with it.

use tabuleiro_rules::{Match, MoveError, Outcome, Reason, Role, Square};
use tabuleiro_words::Language;

use super::*;
use crate::{Fault, material::gain_of};

fn outcome(position: &Position) -> Option<Outcome> {
    Match::new(position.clone()).outcome()
}

/// `before` is the position in which the move was tried.
fn is_true(fault: &Fault, before: &Position, frames: &[Frame], exercise: &Exercise) -> bool {
    let (after, end) = (position_of(&frames[0], exercise), position_of(frames.last().unwrap(), exercise));
    let reply = frames.get(1).and_then(|frame| frame.view.last.as_ref());
    let winner = outcome(&end).and_then(Outcome::winner);
    match *fault {
        Fault::Captured { by, victim } => {
            reply.is_some_and(|reply| (reply.piece, reply.captured) == (by, Some(victim)))
        }
        Fault::Converted(count) => reply.is_some_and(|reply| reply.converted.len() == count),
        Fault::Promoted => reply.is_some_and(|reply| reply.played.promotion().is_some()),
        Fault::Mated => winner == Some(after.turn()) && end.checked_king().is_some(),
        Fault::Lost => winner == Some(after.turn()),
        Fault::TooFewPoints(count) | Fault::TooFewConverted(count) => {
            let gain = gain_of(&before.play(frames[0].view.last.as_ref().unwrap().played).unwrap().1);
            count == gain && matches!(exercise.goal, Goal::Gain(points) if points > count || exercise.fewest > 1)
        }
        Fault::Parried => reply.is_some(),
        Fault::NoCheck => after.checked_king().is_none(),
        Fault::KingEscapes => after.checked_king().is_some() && reply.unwrap().piece.role() == Some(Role::King),
        Fault::Blocked => after.checked_king().is_some() && reply.unwrap().piece.role() != Some(Role::King),
        Fault::NotOver => outcome(&after).is_none(),
        Fault::Stalemate => outcome(&after).is_some_and(|outcome| outcome.reason() == Reason::Stalemate),
        Fault::Drawn => {
            outcome(&after).is_some() && winner.is_none() || crate::tablebase::moves_to_mate(&end).is_none()
        }
        Fault::Not(deed) => exercise.goal == Goal::Do(deed),
        _ => false,
    }
}

#[test]
fn every_wrong_move_of_every_problem_is_explained_truthfully() {
    let mut count = 0;
    for exercise in problems().chain(exercises().filter(|exercise| exercise.goal == Goal::PlayOut)) {
        let line = main_line(exercise);
        for path in (0..line.len().max(1)).step_by(2).map(|plies| &line[..plies]) {
            let before = position_of(&Attempt::resume(exercise, path).unwrap().frame(), exercise);
            for next in before.legal_moves() {
                // Without the reply to a right move, which can be the engine's.
                let Err((fault, frames)) = Attempt::resume(exercise, path).unwrap().task.advance(next) else {
                    continue;
                };
                assert!(
                    fault.is_mistake() && is_true(&fault, &before, &frames, exercise),
                    "{}: {next} {fault:?}",
                    exercise.key
                );
                assert_ne!(fault.explain(Language::English), fault.explain(Language::Portuguese));
                count += 1;
            }
        }
    }
    assert!(count > 2000);
}

fn wrong(lesson: &str, id: &str, path: &str, next: &str) -> (String, bool, Vec<String>) {
    let Verdict::Wrong(fault, frames) = verdict(task(lesson, id), &moves(path), moves(next)[0]) else {
        panic!("{next}")
    };
    let shapes = frames.iter().flat_map(|frame| &frame.shapes).map(ToString::to_string);
    (fault.explain(Language::English), fault.is_mistake(), shapes.collect())
}

#[test]
fn a_wrong_move_is_answered_on_the_board() {
    let cases = [
        (("danger", "order", "", "g4d4"), "The bishop captures your rook.", true, "Rg7d4"),
        (("danger", "king", "c2d3", "d3d4"), "The king would be in check from the pawn on c5.", true, "Rc5d4"),
        (("pawn", "choose", "", "b2b4"), "A pawn cannot go back, so it can no longer get there.", true, "Rb4"),
        (("rook", "rocks", "", "a1a6"), "A rock is in the way.", false, "Ra3"),
        (("squares", "middle", "", "e4e4"), "Not that one. That is e4.", true, "Gd1d4 Ga4d4 Re4"),
        (("escape", "run", "", "g1h1"), "The king would be in check from the rook on c1.", true, "Rc1g1 Rc1h1"),
        (("mate", "rook", "", "h1h7"), "That is not check.", true, ""),
        (("free-piece", "which", "", "d1d5"), "The pawn captures your queen.", true, "Re6d5"),
        (("values", "knight", "", "d4e6"), "That wins 3 points, but you can win more.", true, ""),
    ];
    for ((lesson, id, path, next), text, is_mistake, shapes) in cases {
        let told = wrong(lesson, id, path, next);
        assert_eq!((&told.0[..], told.1, &told.2.join(" ")[..]), (text, is_mistake, shapes));
    }
    assert_eq!(wrong("castling", "attacked", "", "e1g1").2, ["Ra6f1"]);
    assert_eq!(wrong("rook", "up", "", "d2e3").2.len(), 14);
}

#[test]
fn no_move_at_all_makes_an_exercise_panic() {
    let squares = [(0, 0), (3, 1), (4, 4), (7, 7), (8, 0), (98, 98)].map(|(file, rank)| Square::new(file, rank));
    for exercise in lessons().iter().filter_map(|lesson| lesson.tasks().next()) {
        let origins = exercise.start().pieces().into_iter().map(|(square, _)| square).take(4).chain(squares);
        for next in origins.flat_map(|from| squares.map(|to| Move::new(from, to).promoting_to(Role::King))) {
            let Verdict::Wrong(fault, _) = verdict(exercise, &[], next) else { panic!("{}: {next}", exercise.key) };
            assert!(matches!(fault, Fault::Illegal(_) | Fault::Rock), "{}: {next} {fault:?}", exercise.key);
        }
    }
    let Verdict::Wrong(fault, _) = verdict(task("rook", "up"), &[], moves("a1a2")[0]) else { panic!() };
    assert!(matches!(fault, Fault::Illegal(MoveError::NoPiece(_))));
}
