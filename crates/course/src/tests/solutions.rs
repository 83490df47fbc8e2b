//! Every exercise is played: its solution, its fewest moves, and all its right answers.

use std::collections::{BTreeSet, HashSet};

use tabuleiro_engine::{Analyser, Score};
use tabuleiro_rules::{Draft, Game, Match, Piece, Role, Square, pgn::Reader};
use tabuleiro_words::Language;

use super::*;
use crate::{
    example,
    lesson::STAGES,
    material::{THE_GAME, gain_of, steps, ways},
    solo::Board,
    tablebase::{covers, moves_to_mate},
};

#[test]
fn the_course_is_whole() {
    let of = |game| lessons().iter().filter(move |lesson| lesson.game == game);
    assert!(of(Game::Chess).count() >= 30 && of(Game::Chess).flat_map(|lesson| lesson.tasks()).count() >= 150);
    assert_eq!(of(Game::Cruzes).count(), 5);
    assert!(lessons().iter().all(|lesson| lesson.exercises[0].is_example && lesson.tasks().count() >= 4));
    assert_eq!(lessons().iter().map(|lesson| &lesson.id).collect::<HashSet<_>>().len(), lessons().len());
    assert_eq!(exercises().map(|exercise| &exercise.key).collect::<HashSet<_>>().len(), exercises().count());
    for (stage, pgn) in STAGES {
        let mut reader = Reader::new(pgn.as_bytes());
        while let Some(mut entry) = reader.next_game().unwrap() {
            let is_diagram = entry.read().unwrap().main_line().start().is_diagram();
            assert_eq!(entry.warnings().len(), usize::from(is_diagram), "{stage}: {:?}", entry.warnings());
        }
    }
}

#[test]
fn the_hints_solve_every_exercise_with_three_stars() {
    assert_none(exercises().filter(|exercise| exercise.goal != Goal::Watch).filter_map(|exercise| {
        let mut attempt = Attempt::new(exercise);
        finish(&mut attempt, &exercise.key);
        // The computer's defence need not be the longest.
        let is_short = attempt.moves() == exercise.fewest || exercise.goal == Goal::PlayOut;
        (!is_short || exercise.stars(attempt.moves(), 0) < 3).then(|| format!("{}: {}", exercise.key, attempt.moves()))
    }));
}

#[test]
fn no_exercise_can_be_solved_in_fewer_moves() {
    assert_none(exercises().filter_map(|exercise| {
        let (start, fewest) = (exercise.start(), exercise.fewest);
        let is_exact = match exercise.goal {
            // A capture that can be answered by another is not the end of the matter.
            Goal::Gain(points) => ways(start, points, fewest - 1)
                .all(|first| fewest == 2 && steps(&start.play(first).unwrap().0).iter().any(|reply| reply.gain > 0)),
            Goal::PlayOut if covers(start) => {
                let needed = moves_to_mate(start);
                return (needed != Some(fewest as u8)).then(|| format!("{}: {needed:?}", exercise.key));
            }
            Goal::PlayOut => {
                let score = Analyser::new(200_000, None).analyse(&Match::new(start.clone()), None, &NEVER).score;
                score == Score::WinIn(2 * fewest as u32 - 1) && ways(start, THE_GAME, fewest - 1).next().is_none()
            }
            // Their hints come from a breadth-first search, whose length the test above compares.
            _ => true,
        };
        (!is_exact).then(|| exercise.key.clone())
    }));
}

#[test]
fn the_moves_that_are_accepted_are_the_ones_that_are_written() {
    for exercise in problems() {
        let line = main_line(exercise);
        assert_eq!(line.len(), 2 * exercise.fewest - 1, "{}", exercise.key);
        for path in (0..line.len()).step_by(2).map(|plies| &line[..plies]) {
            let node = exercise.line().node(&path.iter().copied().collect()).unwrap();
            let written: BTreeSet<_> = node.children().iter().filter_map(|child| child.ply()?.played()).collect();
            let mut accepted = BTreeSet::new();
            for next in node.position().legal_moves() {
                let mut attempt = Attempt::resume(exercise, path).unwrap();
                if let Verdict::Right(_) = attempt.play(next, &NEVER) {
                    accepted.insert(next);
                    finish(&mut attempt, &exercise.key);
                }
            }
            assert_eq!(accepted, written, "{} after {path:?}", exercise.key);
        }
    }
}

/// The judge counts captures only. This looks two whole moves further, for a fork or a mate that takes it all back.
#[test]
fn what_a_solution_gains_is_kept() {
    assert_none(problems().filter_map(|exercise| {
        let Goal::Gain(points @ 1..THE_GAME) = exercise.goal else { return None };
        let mut game = Match::new(exercise.start().clone());
        let signs = [1, -1].into_iter().cycle();
        let gained: i32 = main_line(exercise)
            .into_iter()
            .zip(signs)
            .map(|(next, sign)| sign * gain_of(game.play(next).unwrap()))
            .sum();
        let answer =
            ways(game.position(), gained - points + 1, 2).next().filter(|_| exercise.start().game() == Game::Chess);
        (gained < points || answer.is_some()).then(|| format!("{}: {gained}, {answer:?}", exercise.key))
    }));
}

#[test]
fn a_board_without_kings_has_the_moves_that_the_rules_give() {
    let mut dice = fastrand::Rng::with_seed(17);
    let mut compared = 0;
    for game in [Game::Chess, Game::Cruzes].repeat(20) {
        let mut position = Setup::new(game).start().unwrap();
        for _ in 0..120 {
            let Some(next) = dice.choice(position.legal_moves()) else { break };
            position = position.play(next).unwrap().0;
            // Without the rights to castle and to capture en passant.
            let plain = Draft::of(position.game(), position.size(), position.pieces(), position.turn());
            let plain = Setup::new(game).position(&plain.to_string()).start().unwrap();
            let board = Board::new(plain.size(), plain.turn(), &plain.pieces(), &[], &[]);
            let is_safe = |&next: &Move| {
                let pieces = board.after(next).pieces;
                let is_king = |piece: Piece| piece.side() == plain.turn() && piece.role() == Some(Role::King);
                let mut kings = pieces.iter().filter(|&&(_, piece)| is_king(piece));
                kings.all(|&(king, _)| crate::reach::attackers(&pieces, king, plain.turn().opponent()).is_empty())
            };
            let ours: BTreeSet<_> = board.moves().into_iter().filter(is_safe).collect();
            assert_eq!(ours, plain.legal_moves().into_iter().collect(), "{plain}");
            compared += 1;
        }
    }
    assert!(compared > 2000);
}

#[test]
fn nothing_is_attacked_at_the_start_where_only_the_learner_moves() {
    for exercise in exercises().filter(|exercise| matches!(exercise.goal, Goal::Stars | Goal::Clear)) {
        let start = exercise.start();
        let board = Board::new(start.size(), start.turn(), &start.pieces(), &[], &exercise.rocks());
        assert!(start.is_diagram() && board.capture().is_none(), "{}", exercise.key);
    }
}

#[test]
fn every_example_moves_and_en_passant_opens_with_the_double_step() {
    for exercise in exercises().filter(|exercise| exercise.is_example) {
        assert!(example(exercise).len() > exercise.fewest.max(main_line(exercise).len()), "{}", exercise.key);
    }
    let [before, after] = &Attempt::new(task("en-passant", "which")).opening()[..] else { panic!() };
    assert!(before.view.board.contains_key(&"f7".parse::<Square>().unwrap()));
    assert_eq!(after.view.last.as_ref().unwrap().played, moves("f7f5")[0]);
}

#[test]
fn a_path_with_a_wrong_move_or_a_move_too_many_cannot_be_resumed() {
    let fork = task("fork", "knight");
    assert!(Attempt::resume(fork, &moves("d5e7 g8f8")).is_some());
    for path in ["d5e7", "d5b6 g8f8", "d5e7 g8g1", "d5e7 g8f8 e7c8", "z9z9"] {
        assert!(Attempt::resume(fork, &moves(path)).is_none(), "{path}");
    }
}

#[test]
fn a_lesson_is_written_as_a_study_with_its_texts() {
    for (lesson, language) in lessons().iter().zip(Language::ALL.into_iter().cycle()) {
        let pgn = lesson.to_pgn(language);
        let mut reader = Reader::new(pgn.as_bytes());
        for exercise in &lesson.exercises {
            let record = reader.next_game().unwrap().unwrap().read().unwrap();
            assert_eq!(record.tag("StudyName"), Some(&lesson.title(language)[..]));
            assert_eq!(record.main_line().start(), exercise.start());
            assert_eq!(record.main_line().total_plies(), exercise.line().total_plies());
            assert!(record.main_line().root().notes().text.starts_with(&exercise.text(language)), "{}", exercise.key);
        }
    }
}
