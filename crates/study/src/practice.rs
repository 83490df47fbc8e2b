//! Practising a chapter: one side is played from memory, and the tree answers for the other.
//!
//! Everything here is pure. A practice is only a path, which the caller keeps, so any attempt can be judged again.

use tabuleiro_rules::{
    Match, Move, Side,
    pgn::{Line, Node, Path},
};

use crate::StudyError;

/// The NAGs of `!` and `!!`, and of `?` and `??`.
const GOOD: [u8; 2] = [1, 3];
const BAD: [u8; 2] = [2, 4];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The chapter's move, which leads to this node.
    Right(Path),
    /// Not the chapter's move, but it wins on the spot.
    Wins,
    /// With the move's node, if the chapter has one.
    Wrong(Option<Path>),
}

/// Judges a move of `side`, made after the moves of `at`.
pub fn judge(tree: &Line, side: Side, at: &Path, played: Move) -> Result<Verdict, StudyError> {
    let drill = Drill::new(tree, side, at).ok().filter(|drill| drill.node().position().turn() == side);
    let node = drill.ok_or(StudyError::OffTheLine)?.node();
    let mut game = Match::new(node.position().clone());
    // Castling has two spellings, and the tree keeps one.
    let played = game.replay(played).map_err(StudyError::Move)?.played();
    let find = |nodes: Vec<Node<'_>>| {
        nodes.into_iter().find(|&child| move_of(child) == Some(played)).map(|child| at.clone().join(child))
    };
    Ok(match find(right_moves(node)) {
        Some(path) => Verdict::Right(path),
        None if game.outcome().is_some_and(|outcome| outcome.winner() == Some(side)) => Verdict::Wins,
        None => Verdict::Wrong(find(node.children())),
    })
}

/// The main move and any other marked `!` or `!!`. A main move marked `?` or `??` gives way to the first that is not.
fn right_moves(node: Node<'_>) -> Vec<Node<'_>> {
    let has = |child: Node<'_>, signs: [u8; 2]| {
        child.ply().is_some_and(|ply| ply.nags().iter().any(|nag| signs.contains(nag)))
    };
    let children = node.children();
    let main = children.iter().position(|&child| !has(child, BAD)).unwrap_or(0);
    children.into_iter().enumerate().filter(|&(at, child)| at == main || has(child, GOOD)).map(|(_, it)| it).collect()
}

fn move_of(node: Node<'_>) -> Option<Move> {
    node.ply()?.played()
}

/// A place in a practice. Its lines come in the tree's order, one for each choice of the other side.
#[derive(Clone)]
pub struct Drill<'a> {
    side: Side,
    /// The start, and the node after each move.
    nodes: Vec<Node<'a>>,
    /// For each move, the other side's later choices in its place, which are still to come.
    waiting: Vec<Vec<Node<'a>>>,
}

impl<'a> Drill<'a> {
    /// Refuses a path on which `side` has made a wrong move, exactly as it does one that is not in the tree.
    pub fn new(tree: &'a Line, side: Side, at: &Path) -> Result<Drill<'a>, StudyError> {
        let mut drill = Drill { side, nodes: vec![tree.root()], waiting: Vec::new() };
        let mut path = Path::default();
        while path != *at {
            let choices = drill.choices(drill.node());
            let chosen = choices.iter().position(|&child| at.starts_with(&path.clone().join(child)));
            drill.take(choices, chosen.ok_or(StudyError::OffTheLine)?);
            path = path.join(drill.node());
        }
        Ok(drill)
    }

    pub fn node(&self) -> Node<'a> {
        self.nodes[self.nodes.len() - 1]
    }

    /// The nodes after each move so far.
    pub fn moves(&self) -> &[Node<'a>] {
        &self.nodes[1..]
    }

    pub fn path(&self) -> Path {
        self.moves().iter().fold(Path::default(), |path, &node| path.join(node))
    }

    /// The moves that would be right here. With none, after [`reply`](Drill::reply), the line is over.
    pub fn answers(&self) -> Vec<Move> {
        let is_ours = self.node().position().turn() == self.side;
        right_moves(self.node()).into_iter().filter(|_| is_ours).filter_map(move_of).collect()
    }

    /// Plays the other side's move, and any null moves, until it is the learner's turn or the line ends.
    pub fn reply(&mut self) {
        while let choices @ [_, ..] = &self.choices(self.node())[..]
            && self.answers().is_empty()
        {
            self.take(choices.to_vec(), 0);
        }
    }

    /// Goes back to the latest choice that the other side still has, and plays it. False if there is none.
    pub fn next_line(&mut self) -> bool {
        let Some(ply) = self.waiting.iter().rposition(|later| !later.is_empty()) else { return false };
        let choices = self.waiting.split_off(ply).swap_remove(0);
        self.nodes.truncate(ply + 1);
        self.take(choices, 0);
        true
    }

    /// How many lines come after the one that is being played.
    pub fn lines_left(&self) -> usize {
        let mut waiting: Vec<_> = self.waiting.iter().flatten().copied().chain([self.node()]).collect();
        let mut lines = 0;
        while let Some(node) = waiting.pop() {
            let choices = self.choices(node);
            lines += usize::from(choices.is_empty());
            waiting.extend(choices.into_iter().take(if self.is_ours(node) { 1 } else { usize::MAX }));
        }
        lines - 1
    }

    fn is_ours(&self, node: Node<'_>) -> bool {
        node.position().turn() == self.side
    }

    fn choices(&self, node: Node<'a>) -> Vec<Node<'a>> {
        if self.is_ours(node) { right_moves(node) } else { node.children() }
    }

    fn take(&mut self, mut choices: Vec<Node<'a>>, chosen: usize) {
        let later = choices.split_off(chosen + 1);
        self.waiting.push(if self.is_ours(self.node()) { Vec::new() } else { later });
        self.nodes.push(choices[chosen]);
    }
}
