//! Walking a move tree. A node is a view into a [`Line`], and owns nothing.

use std::collections::HashMap;

use super::{
    line::{Line, Ply},
    notes::{Notes, append},
    path::{Path, Step},
};
use crate::Position;

/// A position in a move tree: the start, or the one after some move.
#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    line: &'a Line,
    /// How many plies of `line` have been played.
    plies: usize,
    step: Step,
    opens_variation: bool,
}

impl Line {
    /// The node before the first move.
    pub fn root(&self) -> Node<'_> {
        Node { line: self, plies: 0, step: Step::default(), opens_variation: false }
    }

    /// The node at the end of a path, or `None` if the tree has no such moves.
    pub fn node(&self, path: &Path) -> Option<Node<'_>> {
        path.0.iter().try_fold(self.root(), |node, &step| node.children().into_iter().find(|child| child.step == step))
    }
}

impl Path {
    /// This path, one ply longer. `child` is one of the [`children`](Node::children) of the node at this path.
    #[must_use]
    pub fn join(mut self, child: Node<'_>) -> Path {
        self.0.push(child.step);
        self
    }
}

impl<'a> Node<'a> {
    /// The position on the board.
    pub fn position(self) -> &'a Position {
        self.line.plies.get(self.plies).map_or(&self.line.end, Ply::before)
    }

    /// The move that led here, or `None` at the start.
    pub fn ply(self) -> Option<&'a Ply> {
        self.line.plies[..self.plies].last()
    }

    /// The nodes one move on: the main continuation first, then the variations in order.
    pub fn children(self) -> Vec<Node<'a>> {
        let mut children = Vec::new();
        let mut seen = HashMap::new();
        let mut waiting = vec![(self.line, self.plies)];
        // In `1. e4 (1. d4 (1. c4))` all three moves are children of the start.
        while let Some((line, index)) = waiting.pop() {
            let Some(ply) = line.plies.get(index) else { break };
            let repeat = *seen.entry(ply.played).and_modify(|count| *count += 1).or_insert(0);
            let step = Step { played: ply.played, repeat };
            children.push(Node { line, plies: index + 1, step, opens_variation: !children.is_empty() });
            waiting.extend(ply.variations.iter().rev().map(|variation| (variation, 0)));
        }
        children
    }

    /// This node and all below it, each with its distance in plies from this one. A node comes before its children,
    /// and the main continuation before the variations.
    pub fn walk(self) -> impl Iterator<Item = (usize, Node<'a>)> {
        let mut waiting = vec![(0, self)];
        std::iter::from_fn(move || {
            let (distance, node) = waiting.pop()?;
            waiting.extend(node.children().into_iter().rev().map(|child| (distance + 1, child)));
            Some((distance, node))
        })
    }

    /// The comments, signs, arrows and clock. A comment that a file has after the move's variations is part of them.
    pub fn notes(self) -> Notes {
        let Some(ply) = self.ply() else { return Notes::from_comment(&self.line.comment) };
        let mut comment = ply.comment.clone();
        for variation in &ply.variations {
            append(&mut comment, &variation.trailing_comment);
        }
        let before = if self.opens_variation { self.line.comment.clone() } else { String::new() };
        Notes { before, nags: ply.nags.clone(), ..Notes::from_comment(&comment) }
    }
}
