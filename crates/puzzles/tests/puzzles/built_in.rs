//! The set that comes with the program.

use std::collections::HashSet;

use tabuleiro_engine::{Solution, Value};
use tabuleiro_puzzles::{Theme, themes_of};
use tabuleiro_rules::{Game, Match, Move, Position, Role, Side};
use tabuleiro_words::Language;

use crate::built_in;

#[test]
fn every_row_is_read_and_the_set_is_as_wide_as_promised() {
    let (chess, cruzes) = (built_in(Game::Chess), built_in(Game::Cruzes));
    assert_eq!(chess.len() + 1, include_str!("../../data/chess.csv").lines().count());
    assert_eq!(cruzes.len() + 1, include_str!("../../data/cruzes.csv").lines().count());
    assert_eq!(
        chess.iter().chain(&cruzes).map(|puzzle| &puzzle.id).collect::<HashSet<_>>().len(),
        chess.len() + cruzes.len()
    );
    assert!(chess.len() >= 3000 && cruzes.len() >= 300);
    assert!(chess.iter().filter(|puzzle| puzzle.rating < 900 && puzzle.position.pieces().len() <= 12).count() >= 600);
    for theme in ["mateIn1", "mateIn2", "backRankMate", "hangingPiece", "fork", "pin", "skewer", "discoveredAttack"] {
        assert!(chess.iter().filter(|puzzle| puzzle.has_theme(theme)).count() >= 60, "{theme}");
    }
    for least in (400..1600).step_by(200) {
        assert!(chess.iter().filter(|puzzle| (least..least + 200).contains(&puzzle.rating)).count() >= 100, "{least}");
    }
}

#[test]
fn the_themes_are_those_that_the_detector_finds_today() {
    for puzzle in [Game::Chess, Game::Cruzes].into_iter().flat_map(built_in) {
        assert_eq!(puzzle.themes, themes_of(&puzzle), "run `puzzles fit` of the tools: {}", puzzle.id);
    }
}

#[test]
fn every_theme_has_words_in_both_languages_and_can_be_typed() {
    for (theme, language) in Theme::all().flat_map(|theme| Language::ALL.map(|language| (theme, language))) {
        assert!(theme.about(language).ends_with('.') && language.has(&format!("theme-group-{}", theme.group)));
        assert_eq!(Theme::named(&theme.name(language).to_uppercase()), Some(theme));
        assert_eq!(Theme::named(theme.code), Some(theme));
    }
}

#[test]
fn in_cruzes_each_move_is_the_only_one_that_wins_and_each_reply_the_longest_defence() {
    let solution = Solution::get(None);
    for puzzle in built_in(Game::Cruzes) {
        let played = puzzle.after(&puzzle.solution);
        for (ply, (position, next)) in played.positions().iter().zip(&puzzle.solution).enumerate() {
            let values = solution.moves(position).into_iter();
            let wins: Vec<_> = values.filter(|(_, value)| matches!(value, Value::Win(_))).collect();
            if ply % 2 == 1 {
                assert!(wins.is_empty() && solution.best_moves(position).contains(next), "{}", puzzle.id);
            } else if wins.contains(&(*next, Value::Win(1))) {
                assert!(ply > 0 || wins.iter().all(|win| win.1 == Value::Win(1)), "{}", puzzle.id);
            } else {
                assert_eq!(wins.iter().map(|win| win.0).collect::<Vec<_>>(), [*next], "{}", puzzle.id);
            }
        }
        let pieces = |game: &Match| game.points(puzzle.position.turn());
        assert!(played.outcome().is_some() || pieces(&played) > pieces(&puzzle.after(&[])), "{}", puzzle.id);
    }
}

fn after(position: &Position, next: Move) -> Position {
    position.play(next).unwrap().0
}

/// By trying every move, with none of the engine's code.
fn mates_within(position: &Position, next: Move, moves: usize) -> bool {
    let position = after(position, next);
    if moves == 1 {
        return position.checked_king().is_some() && position.legal_moves().is_empty();
    }
    let is_lost =
        |position: Position| position.legal_moves().into_iter().any(|it| mates_within(&position, it, moves - 1));
    match &position.legal_moves()[..] {
        [] => position.checked_king().is_some(),
        replies => replies.iter().all(|&reply| is_lost(after(&position, reply))),
    }
}

#[test]
fn a_mate_in_two_is_forced_has_one_first_move_and_no_shortcut() {
    for puzzle in built_in(Game::Chess).iter().filter(|puzzle| puzzle.has_theme("mateIn2")) {
        let mating = puzzle.position.legal_moves().into_iter().filter(|&next| mates_within(&puzzle.position, next, 2));
        assert_eq!(mating.collect::<Vec<_>>(), [puzzle.solution[0]], "{}", puzzle.id);
    }
}

#[test]
fn a_chess_puzzle_ends_in_mate_or_with_material_won() {
    let lead = |position: &Position, side: Side| -> i32 {
        let points = position
            .pieces()
            .into_iter()
            .map(|(_, piece)| piece.role().map_or(0, Role::points) as i32 * if piece.side() == side { 1 } else { -1 });
        points.sum()
    };
    for puzzle in built_in(Game::Chess) {
        let (played, us) = (puzzle.after(&puzzle.solution), puzzle.position.turn());
        let (start, end) = (lead(&puzzle.position, us), lead(played.position(), us));
        match played.outcome() {
            Some(outcome) => assert!(outcome.winner() == Some(us) && puzzle.has_theme("mate"), "{}", puzzle.id),
            None => assert!(end > 0 && end >= start + 2, "{}", puzzle.id),
        }
    }
}
