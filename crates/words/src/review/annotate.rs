//! Writes a review into a game's record, keeping whatever annotations it had. Doing it twice adds nothing.

use tabuleiro_engine::Score;
use tabuleiro_rules::{
    Ability, Move,
    pgn::{Line, Node, Path, Ply, Record},
};

use super::{
    proof::Proof,
    reviewed::{Reviewed, ReviewedMove},
};

/// Adds the accuracies and the opening as tags, each move's evaluation, and to each marked move its sign, its
/// explanation, the better line and the proof, with the idea drawn.
pub fn annotate(record: &mut Record, reviewed: &Reviewed) {
    if reviewed.forfeit {
        return;
    }
    for (side, tag) in reviewed.accuracy.values().zip(["WhiteAccuracy", "BlackAccuracy"]) {
        record.set_tag(tag, &side.to_string());
    }
    let is_missing =
        |record: &Record, tag| record.tag(tag).is_none_or(|value| value.trim_matches(['?', ' ']).is_empty());
    let mut tags = vec![("Annotator", "Tabuleiro")];
    // One program's code beside another's name could contradict it.
    if let Some(opening) = reviewed.opening.as_ref().filter(|_| is_missing(record, "Opening")) {
        tags.extend([("ECO", opening.eco.as_str()), ("Opening", &opening.name)]);
    }
    for (tag, value) in tags {
        if is_missing(record, tag) {
            record.set_tag(tag, value);
        }
    }
    let line = record.main_line_mut();
    // A review starts after the last null move.
    let skipped = reviewed.moves.first().map_or(0, |first| first.ply - 1);
    for (ply, judged) in line.plies_mut().skip(skipped).zip(&reviewed.moves) {
        add_notes(ply, judged);
    }
    let mut path = Path::default();
    let mut node = line.root();
    let mut marked = Vec::new();
    while let Some(&next) = node.children().first() {
        let judged = reviewed.at(path.plies() + 1).filter(|judged| judged.nag.is_some());
        marked.extend(judged.map(|judged| (path.clone(), judged)));
        (path, node) = (path.join(next), next);
    }
    for (before, judged) in marked {
        if let Some(proof) = &judged.cause {
            add_line(line, &before, &proof.line);
            draw(line, &before, proof);
        }
        if judged.judgement.is_some() {
            add_line(line, &before, &judged.line);
        }
    }
}

fn add_notes(ply: &mut Ply, judged: &ReviewedMove) {
    // The score counts the move itself, and `%eval` is for the position after it.
    let eval = match judged.score {
        Score::Centipawns(value) => Some(format!("{:.2}", f64::from(value) / 100.0)),
        Score::WinIn(plies) => (plies > 1).then(|| format!("#{}", plies / 2)),
        Score::LossIn(plies) => (plies > 1).then(|| format!("#-{}", plies / 2)),
    };
    let wants_eval = ply.before().game().description().has(Ability::Uci) && !ply.comment().contains("[%eval");
    if let Some(eval) = eval.filter(|_| wants_eval) {
        ply.add_comment(&format!("[%eval {eval}]"));
    }
    let Some(explanation) = &judged.explanation else { return };
    if let Some(nag) = judged.nag.filter(|_| !ply.nags().iter().any(|known| (1..=6).contains(known))) {
        ply.add_nag(nag);
    }
    if !ply.comment().contains(explanation) {
        ply.add_comment(explanation);
    }
}

fn child(node: Node<'_>, next: Move) -> Option<Node<'_>> {
    node.children().into_iter().find(|child| child.ply().and_then(Ply::played) == Some(next))
}

/// Adds a line from where it leaves the game, unless that is at the game's end, where it would pass for more of it.
/// A variation that is already there with the same first move stands for the line, and is left as its author wrote it.
fn add_line(tree: &mut Line, before: &Path, moves: &[Move]) {
    let played = tree.plies()[before.plies()..].iter().map(Ply::played);
    let shared = played.zip(moves).take_while(|&(played, &next)| played == Some(next)).count();
    let Some((fork, node)) = follow(tree, before, &moves[..shared]) else { return };
    if fork.plies() < tree.plies().len() && moves.get(shared).is_some_and(|&next| child(node, next).is_none()) {
        // A tree that is full keeps as much of the line as fits, so that it can still be read.
        let _ = moves[shared..].iter().try_fold(fork, |path, &next| tree.add_move(&path, next));
    }
}

/// Draws the idea on the board that shows it, if the tree has that board and nobody has drawn on it.
fn draw(tree: &mut Line, before: &Path, proof: &Proof) -> Option<()> {
    let picture = proof.idea.as_ref()?;
    let (path, node) = follow(tree, before, &proof.line[..picture.after])?;
    let mut notes = Some(node.notes()).filter(|notes| notes.shapes.is_empty())?;
    notes.shapes = picture.shapes.iter().filter_map(|shape| shape.parse().ok()).collect();
    tree.set_notes(&path, &notes).ok()
}

fn follow<'a>(tree: &'a Line, from: &Path, moves: &[Move]) -> Option<(Path, Node<'a>)> {
    moves.iter().try_fold((from.clone(), tree.node(from)?), |(path, node), &next| {
        child(node, next).map(|child| (path.join(child), child))
    })
}
