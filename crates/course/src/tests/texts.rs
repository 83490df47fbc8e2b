//! Reads each text in both languages, and holds the pieces, squares and numbers that it names against the board.

use std::collections::BTreeSet;

use tabuleiro_rules::{Role, Side, Square};
use tabuleiro_words::{Language, fold};

use super::*;
use crate::{example, material::THE_GAME};

const PIECES: [(Role, [&str; 4]); 6] = [
    (Role::Pawn, ["pawn", "pawns", "peao", "peoes"]),
    (Role::Knight, ["knight", "knights", "cavalo", "cavalos"]),
    (Role::Bishop, ["bishop", "bishops", "bispo", "bispos"]),
    (Role::Rook, ["rook", "rooks", "torre", "torres"]),
    (Role::Queen, ["queen", "queens", "dama", "damas"]),
    (Role::King, ["king", "kings", "rei", "reis"]),
];
/// These speak of pieces in general.
const GENERAL: [&str; 3] = ["lesson-values-example", "lesson-promotion-knight", "lesson-promotion-rook"];

/// What a text says that can be looked up.
#[derive(Debug, Default, PartialEq)]
struct Facts {
    roles: BTreeSet<Role>,
    squares: BTreeSet<Square>,
    /// As in "the knight on e5".
    placed: Vec<(Role, Square)>,
    moves: Option<usize>,
    points: Option<i32>,
    plays_black: bool,
    asks_mate: bool,
}

fn facts(exercise: &Exercise, language: Language) -> Facts {
    let text = fold(&format!("{} {}", exercise.text(language), exercise.moral(language).unwrap_or_default()));
    let words: Vec<_> = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let role = |word: &str| PIECES.iter().find(|(_, names)| names.contains(&word)).map(|&(role, _)| role);
    let mut facts = Facts::default();
    for at in 0..words.len() {
        facts.roles.extend(role(words[at]));
        facts.squares.extend(words[at].parse::<Square>());
        match words[at..] {
            ["play", "black", ..] | ["joga", "de", "pretas", ..] => facts.plays_black = true,
            [piece, "on" | "de" | "em", square, ..] => facts.placed.extend(role(piece).zip(square.parse().ok())),
            ["two" | "dois", "moves" | "lances", ..] => facts.moves = Some(2),
            ["three" | "tres", "moves" | "lances", ..] => facts.moves = Some(3),
            [number, "points" | "pontos", ..] => facts.points = number.parse().ok().or(facts.points),
            _ => {}
        }
    }
    let asks = ["give mate", "give checkmate", "the mate.", "de mate", "de xeque-mate", "ache o mate"];
    facts.asks_mate = asks.iter().any(|phrase| text.contains(phrase));
    facts
}

fn untruth(exercise: &Exercise, facts: &Facts) -> Option<&'static str> {
    let start = exercise.start();
    let frames = example(exercise);
    let mut seen: BTreeSet<_> =
        frames.iter().flat_map(|(frame, _)| frame.view.board.values()).filter_map(|piece| piece.role()).collect();
    if exercise.goal == Goal::PlayOut && seen.contains(&Role::Pawn) {
        seen.insert(Role::Queen);
    }
    let claims = exercise.record.tag("Claims").unwrap_or_default();
    let is_proved = |square: &Square| {
        let is_placed = facts.placed.iter().any(|(_, at)| at == square);
        is_placed || claims.contains(&square.to_string()) || exercise.targets().contains(square)
    };
    let ends_in_mate =
        frames.last().is_some_and(|(frame, _)| frame.view.check.is_some() && frame.view.legal.is_empty());
    let checks = [
        (facts.roles.is_subset(&seen) || GENERAL.contains(&&exercise.key[..]), "a piece that is not there"),
        (facts.squares.iter().all(is_proved), "a square with no claim"),
        (
            facts.placed.iter().all(|&(role, at)| start.piece_at(at).and_then(|it| it.role()) == Some(role)),
            "a misplaced piece",
        ),
        (facts.moves.is_none_or(|moves| moves == exercise.fewest), "the number of moves"),
        (facts.points.is_none_or(|points| exercise.goal == Goal::Gain(points)), "the points"),
        (!facts.plays_black || start.turn() == Side::Black, "the side"),
        (!facts.asks_mate || ends_in_mate || matches!(exercise.goal, Goal::PlayOut | Goal::Gain(THE_GAME)), "a mate"),
    ];
    checks.into_iter().find(|(holds, _)| !holds).map(|(_, what)| what)
}

#[test]
fn what_a_text_names_is_on_the_board_in_both_languages() {
    assert_none(exercises().flat_map(|exercise| {
        let [english, portuguese] = Language::ALL.map(|language| facts(exercise, language));
        let agree = (&english.placed, english.moves, english.points, english.plays_black)
            == (&portuguese.placed, portuguese.moves, portuguese.points, portuguese.plays_black);
        let faults = [untruth(exercise, &english), untruth(exercise, &portuguese), (!agree).then_some("they differ")];
        faults.into_iter().flatten().map(|fault| format!("{}: {fault}", exercise.key))
    }));
}

#[test]
fn every_text_is_used_and_short_enough_for_one_screen() {
    for language in Language::ALL {
        let mut used = BTreeSet::new();
        for lesson in lessons() {
            used.extend([lesson.title(language), lesson.about(language), lesson.stage_title(language)]);
            used.extend(
                lesson.exercises.iter().flat_map(|each| each.moral(language).into_iter().chain([each.text(language)])),
            );
        }
        let source = language.source("lessons").unwrap();
        for (key, text) in source.lines().filter_map(|line| line.split_once(" = ")) {
            assert!(used.contains(text) && text.chars().count() <= 130, "{key}");
        }
    }
}
