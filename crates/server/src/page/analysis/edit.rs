//! The changes that the page makes to a move tree.

use std::sync::Arc;

use axum::{Json, extract::State};
use serde::{Deserialize, Serialize};
use tabuleiro_rules::{
    Letters, Match, Move,
    pgn::{EditError, Line, LineBreaks, MAX_DEPTH, Notes, Path, Reader, Record, Shape},
};
use tabuleiro_words::{Language, say};
use ts_rs::TS;

use super::tree::Tree;
use crate::{
    limits,
    page::{asker::Asker, complaint::Complaint, site::Site},
};

/// Each `path` is a [`Path`] as text.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(in crate::page) enum Edit {
    Play {
        path: String,
        #[ts(type = "Move[]")]
        moves: Vec<Move>,
    },
    Delete {
        path: String,
    },
    Promote {
        path: String,
    },
    MainLine {
        path: String,
    },
    Comment {
        path: String,
        text: String,
        /// The comment that opens a variation, if that changes too.
        #[ts(optional)]
        before: Option<String>,
    },
    Signs {
        path: String,
        nags: Vec<u8>,
    },
    Shapes {
        path: String,
        shapes: Vec<String>,
    },
    /// Puts another game in this one's place: for undoing, redoing and pasting.
    Restore {
        pgn: String,
    },
    /// Adds the moves and notes of another game that has the same start.
    Merge {
        pgn: String,
    },
}

#[derive(Serialize, TS)]
pub(in crate::page) struct Edited {
    tree: Tree,
    /// Where the edit leads: after the moves that were played, or before one that was deleted.
    path: String,
}

#[derive(Deserialize)]
pub(super) struct Editing {
    pgn: String,
    edit: Edit,
}

impl Edited {
    pub(in crate::page) fn new(record: &Record, path: &Path) -> Edited {
        Edited { tree: Tree::of(record), path: path.to_string() }
    }
}

impl Edit {
    /// Returns the path that the edit leads to. An edit that is refused changes nothing.
    pub(in crate::page) fn apply(&self, record: &mut Record, language: Language) -> Result<Path, Complaint> {
        let mut edited = record.clone();
        let path = self.change(&mut edited, language)?;
        if !matches!(self, Edit::Restore { .. }) {
            edited = with_true_result(edited, record);
        }
        // An imported game may be over the limits already, and can still be cut down.
        let size = |record: &Record| (record.main_line().total_plies(), record.write(Letters::English).len());
        let (plies, bytes) = size(&edited);
        if (plies > limits::TREE_PLIES || bytes > limits::TREE_BYTES) && bytes > size(record).1 {
            return Err(too_large(language));
        }
        *record = edited;
        Ok(path)
    }

    fn change(&self, record: &mut Record, language: Language) -> Result<Path, Complaint> {
        let refuse = |error| complaint(&error, language);
        let at = |path: &str| path.parse::<Path>().map_err(|_| refuse(EditError::NoSuchNode));
        let line = record.main_line_mut();
        let changed = match self {
            Edit::Play { moves, .. } if moves.len() > limits::TREE_PLIES => return Err(too_large(language)),
            Edit::Play { path, moves } => moves.iter().try_fold(at(path)?, |path, &next| line.add_move(&path, next)),
            Edit::Delete { path } => {
                let path = at(path)?;
                line.delete(&path).map(|()| path.parent().unwrap_or_default())
            }
            Edit::Promote { path } => line.promote(&at(path)?),
            Edit::MainLine { path } => line.make_main_line(&at(path)?),
            Edit::Comment { path, text, before } => {
                let (text, before) = (as_words(text, language)?, before.as_ref().map(|text| as_words(text, language)));
                let before = before.transpose()?;
                annotate(line, at(path)?, |notes| {
                    notes.text = text;
                    notes.before = before.unwrap_or_else(|| notes.before.clone());
                })
            }
            Edit::Signs { path, nags } => annotate(line, at(path)?, |notes| notes.nags.clone_from(nags)),
            Edit::Shapes { path, shapes } => {
                let size = line.start().size();
                let fits = |shape: &Shape| [shape.from(), shape.to()].iter().all(|at| at.file().max(at.rank()) < size);
                let shapes: Vec<_> = shapes.iter().filter_map(|shape| shape.parse().ok()).filter(fits).collect();
                if shapes.len() > limits::SHAPES {
                    return Err(Complaint::bad_input(say!(
                        language,
                        "analysis-too-many-shapes",
                        most = limits::SHAPES
                    )));
                }
                annotate(line, at(path)?, |notes| notes.shapes = shapes)
            }
            Edit::Restore { pgn } => {
                *record = read_pgn(pgn, language)?;
                Ok(Path::default())
            }
            Edit::Merge { pgn } => merge(line, read_pgn(pgn, language)?.main_line()).map(|()| Path::default()),
        };
        changed.map_err(refuse)
    }
}

/// Reads one game that this program wrote.
pub(in crate::page) fn read_pgn(pgn: &str, language: Language) -> Result<Record, Complaint> {
    let mut reader = Reader::new(pgn.as_bytes()).letters(Letters::English);
    let Ok(Some(mut game)) = reader.next_game() else {
        return Err(Complaint::bad_input(say!(language, "analysis-no-game")));
    };
    game.read_with(LineBreaks::Marked).map_err(|fault| Complaint::bad_input(language.pgn_fault("PGN", 1, &fault)))
}

pub(super) fn too_large(language: Language) -> Complaint {
    let (plies, megabytes) = (limits::TREE_PLIES, limits::TREE_BYTES >> 20);
    Complaint::bad_input(say!(language, "analysis-too-large", plies = plies, megabytes = megabytes))
}

fn complaint(error: &EditError, language: Language) -> Complaint {
    Complaint::bad_input(match error {
        EditError::Move(error) => language.move_error(error),
        EditError::TooDeep => say!(language, "pgn-too-deep", limit = MAX_DEPTH),
        EditError::TooManyMoves => return too_large(language),
        _ => say!(language, "analysis-no-such-move"),
    })
}

/// In PGN `[%` would begin a command, such as an arrow.
fn as_words(text: &str, language: Language) -> Result<String, Complaint> {
    if text.chars().count() > limits::COMMENT {
        return Err(Complaint::bad_input(say!(language, "analysis-comment-too-long", most = limits::COMMENT)));
    }
    Ok(text.replace("[%", "[ %"))
}

fn annotate(line: &mut Line, path: Path, change: impl FnOnce(&mut Notes)) -> Result<Path, EditError> {
    let mut notes = line.node(&path).ok_or(EditError::NoSuchNode)?.notes();
    change(&mut notes);
    line.set_notes(&path, &notes).map(|()| path)
}

fn merge(line: &mut Line, other: &Line) -> Result<(), EditError> {
    if line.start() != other.start() {
        return Err(EditError::NoSuchNode);
    }
    if other.total_plies() > limits::TREE_PLIES {
        return Err(EditError::TooManyMoves);
    }
    let mut waiting = vec![(Path::default(), other.root())];
    while let Some((path, node)) = waiting.pop() {
        let theirs = node.notes();
        if theirs != Notes::default() {
            annotate(line, path.clone(), |ours| add_notes(ours, theirs))?;
        }
        for child in node.children() {
            let next = match child.ply().and_then(|ply| ply.played()) {
                Some(played) => Some(line.add_move(&path, played)?),
                // Only a file can bring a null move.
                None => Some(path.clone().join(child)).filter(|passed| line.node(passed).is_some()),
            };
            waiting.extend(next.map(|next| (next, child)));
        }
    }
    Ok(())
}

fn add_notes(ours: &mut Notes, theirs: Notes) {
    for (ours, theirs) in [(&mut ours.before, theirs.before), (&mut ours.text, theirs.text)] {
        if theirs.contains(&*ours) {
            *ours = theirs;
        } else if !ours.contains(&theirs) {
            *ours = format!("{ours} {theirs}");
        }
    }
    if !theirs.nags.is_empty() {
        ours.nags = theirs.nags;
    }
    ours.shapes.retain(|shape| !theirs.shapes.contains(shape));
    ours.shapes.extend(theirs.shapes);
}

/// A result belongs to its main line. It stays while that line only grows, unless the board says otherwise.
fn with_true_result(edited: Record, before: &Record) -> Record {
    let moves = |record: &Record| record.main_line().plies().iter().map(|ply| ply.played()).collect::<Vec<_>>();
    let (old, new) = (moves(before), moves(&edited));
    let outcome = Match::new(edited.main_line().end().clone()).outcome();
    if old == new || new.starts_with(&old) && outcome.is_none() {
        return edited;
    }
    let mut record = Record::new(edited.main_line().start().clone());
    for (name, value) in edited.tags().filter(|(name, _)| !["Termination", "Ending", "OriginalResult"].contains(name)) {
        record.set_tag(name, value);
    }
    record.main_line_mut().clone_from(edited.main_line());
    if let Some(outcome) = outcome {
        record.set_outcome(outcome);
    }
    record
}

pub(super) async fn edit(
    State(server): State<Arc<Site>>,
    asker: Asker,
    Json(Editing { pgn, edit }): Json<Editing>,
) -> Result<Json<Edited>, Complaint> {
    let job = move |_: &_| {
        let mut record = read_pgn(&pgn, asker.language)?;
        let path = edit.apply(&mut record, asker.language)?;
        Ok(Json(Edited::new(&record, &path)))
    };
    server.library.run(asker.language, job).await
}
