//! Practising a chapter. The page is sent only the moves that have been played.

use std::collections::HashSet;

use axum::{Json, extract::Path};
use serde::{Deserialize, Serialize};
use tabuleiro_club::now;
use tabuleiro_homework::Markbook;
use tabuleiro_rules::{
    Letters, Move, Side, Square,
    pgn::{self, Line, Node, Notes, Record},
};
use tabuleiro_study::{Drill, StudyError, Verdict, judge};
use ts_rs::TS;

use super::student::Student;
use crate::page::{analysis::Tree, complaint::Complaint};

#[derive(Deserialize, TS)]
pub(in crate::page) struct PracticeStep {
    #[ts(optional, type = "Side")]
    side: Option<Side>,
    /// As the last reply gave it, or empty to start.
    path: String,
    #[ts(optional)]
    action: Option<PracticeAction>,
}

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(in crate::page) enum PracticeAction {
    Move(#[ts(type = "Move")] Move),
    NextLine,
    Hint,
    Solution,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct Practice {
    #[ts(type = "Side")]
    side: Side,
    /// Where the practice goes on from.
    path: String,
    /// The line so far. After a wrong move it ends with that move, and with the chapter's reply to it.
    tree: Tree,
    verdict: Option<PracticeVerdict>,
    is_line_over: bool,
    lines_left: usize,
    /// The piece to move.
    #[ts(type = "Square | null")]
    hint: Option<Square>,
    #[ts(type = "[move: Move, notation: string] | null")]
    solution: Option<(Move, String)>,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub(in crate::page) enum PracticeVerdict {
    Right,
    Wins,
    Wrong,
}

pub(super) async fn practise(
    student: Student,
    Path((study, chapter)): Path<(i64, i64)>,
    Json(step): Json<PracticeStep>,
) -> Result<Json<Practice>, Complaint> {
    let practice = student.run(move |studies, _| {
        let (opened, side) = studies.practise(study, chapter, step.side)?;
        if matches!(step.action, Some(PracticeAction::Solution)) && !opened.heading.is_readable {
            return Err(StudyError::ExerciseOnly.into());
        }
        let at = step.path.parse().map_err(|_| StudyError::OffTheLine)?;
        let practice = take_step(opened.record.main_line(), side, &at, step.action)?;
        let played = if let Some(PracticeAction::Move(played)) = step.action { Some(played) } else { None };
        let is_work = played.is_some() || practice.hint.is_some() || practice.solution.is_some();
        if let Some(member) = studies.person().member
            && is_work
            && studies.is_homework(study)
            && side == opened.heading.orientation
        {
            Markbook::new(studies.store(), now()).note_practice(member, study, &opened, &at, played)?;
        }
        Ok(practice)
    });
    practice.await.map(Json)
}

fn take_step(tree: &Line, side: Side, at: &pgn::Path, action: Option<PracticeAction>) -> Result<Practice, StudyError> {
    let mut drill = Drill::new(tree, side, at)?;
    // The moves that are shown after the drill's own.
    let mut astray = Vec::new();
    let mut verdict = None;
    match action {
        Some(PracticeAction::Move(played)) => match judge(tree, side, at, played)? {
            Verdict::Right(after) => (drill, verdict) = (Drill::new(tree, side, &after)?, Some(PracticeVerdict::Right)),
            Verdict::Wins => (astray, verdict) = (vec![(Some(played), Notes::default())], Some(PracticeVerdict::Wins)),
            Verdict::Wrong(known) => {
                verdict = Some(PracticeVerdict::Wrong);
                astray = match known.and_then(|path| tree.node(&path)) {
                    Some(node) => [node].into_iter().chain(node.children().first().copied()).map(shown).collect(),
                    None => vec![(Some(played), Notes::default())],
                };
            }
        },
        Some(PracticeAction::NextLine) => _ = drill.next_line(),
        _ => {}
    }
    drill.reply();
    let answer = drill.answers().first().copied();
    let is_line_over = answer.is_none() || verdict == Some(PracticeVerdict::Wins);
    let mut later = drill.clone();
    let lines_left = match is_line_over {
        true if later.next_line() => later.lines_left() + 1,
        true => 0,
        false => drill.lines_left(),
    };

    let mut line: Vec<_> = [tree.root()].iter().chain(drill.moves()).copied().map(shown).collect();
    if !is_line_over || lines_left > 0 {
        hide_answers(&mut line, tree, side);
    }
    let written = |next| Some((next, drill.node().position().write_move(next, Letters::English).ok()?));
    Ok(Practice {
        side,
        path: drill.path().to_string(),
        tree: Tree::of(&record_of(tree, line.into_iter().chain(astray)).ok_or(StudyError::OffTheLine)?),
        verdict,
        is_line_over,
        lines_left,
        hint: answer.filter(|_| matches!(action, Some(PracticeAction::Hint))).map(Move::from),
        solution: answer.filter(|_| matches!(action, Some(PracticeAction::Solution))).and_then(written),
    })
}

/// A node's move with its words, signs and arrows. Other commands, such as an engine's best line, stay behind.
fn shown(node: Node<'_>) -> (Option<Move>, Notes) {
    let mut notes = node.notes();
    notes.commands.clear();
    (node.ply().and_then(|ply| ply.played()), notes)
}

/// Drops the arrows that draw one of the learner's moves.
fn hide_answers(line: &mut [(Option<Move>, Notes)], tree: &Line, side: Side) {
    let ours = tree.root().walk().filter_map(|(_, node)| node.ply()).filter(|ply| ply.before().turn() == side);
    let ways: HashSet<_> = ours.filter_map(|ply| ply.played()).map(|played| (played.from(), played.to())).collect();
    for (_, notes) in line {
        notes.shapes.retain(|shape| !ways.contains(&(shape.from(), shape.to())));
    }
}

/// A game with no tags and no variations, from the start's notes and then each move's. A null move starts it anew.
fn record_of(tree: &Line, line: impl Iterator<Item = (Option<Move>, Notes)>) -> Option<Record> {
    let mut record = Record::new(tree.start().clone());
    let mut path = pgn::Path::default();
    for (ply, (played, notes)) in line.enumerate() {
        match played {
            Some(played) => path = record.main_line_mut().add_move(&path, played).ok()?,
            None if ply > 0 => {
                (record, path) = (Record::new(record.main_line().end().after_pass()?), pgn::Path::default())
            }
            None => {}
        }
        if notes != Notes::default() {
            record.main_line_mut().set_notes(&path, &notes).ok()?;
        }
    }
    Some(record)
}
