//! The move tree as it is stored: lines of moves, each move with its notes and variations.

use std::time::Duration;

use super::{
    notes::{Notes, append, write_clock},
    text::squeezed,
};
use crate::{Move, MoveError, Position};

/// The main line of a game, or a variation. Every move in it is legal, and a variation has at least one.
///
/// With its variations a line is a move tree. Walk it from [`root`](Line::root), and edit it with
/// [`add_move`](Line::add_move) and the other methods that take a [`Path`](super::Path).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub(super) comment: String,
    pub(super) plies: Vec<Ply>,
    pub(super) end: Position,
    /// The comment that follows a variation's closing bracket.
    pub(super) trailing_comment: String,
}

/// One player's move in a [`Line`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    pub(super) before: Position,
    pub(super) played: Option<Move>,
    pub(super) nags: Vec<u8>,
    pub(super) comment: String,
    pub(super) variations: Vec<Line>,
}

impl Line {
    pub(super) fn new(start: Position) -> Line {
        Line { comment: String::new(), plies: Vec::new(), end: start, trailing_comment: String::new() }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        self.plies.first().map_or(&self.end, Ply::before)
    }

    /// The position after the last move.
    pub fn end(&self) -> &Position {
        &self.end
    }

    /// The comment before the first move; it may be empty.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// The moves, in order.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The moves, in order to annotate them.
    pub fn plies_mut(&mut self) -> impl ExactSizeIterator<Item = &mut Ply> + DoubleEndedIterator {
        self.plies.iter_mut()
    }

    /// Adds a legal move at the end.
    pub fn push(&mut self, next: Move) -> Result<&mut Ply, MoveError> {
        let (after, change) = self.end.play(next)?;
        Ok(self.push_played(self.end.clone(), Some(change.played()), &after))
    }

    /// Adds a comment at the end: after the last move and its variations, or before the first if there is none.
    pub fn add_comment(&mut self, text: &str) {
        self.add_lines(&squeezed(text));
    }

    /// Adds a comment with its line breaks.
    pub(super) fn add_lines(&mut self, text: &str) {
        let place = match self.plies.last_mut() {
            Some(Ply { variations, comment, .. }) => {
                variations.last_mut().map_or(comment, |line| &mut line.trailing_comment)
            }
            None => &mut self.comment,
        };
        append(place, text);
    }

    pub(super) fn push_played(&mut self, before: Position, played: Option<Move>, after: &Position) -> &mut Ply {
        self.end.clone_from(after);
        self.plies.push_mut(Ply { before, played, nags: Vec::new(), comment: String::new(), variations: Vec::new() })
    }

    /// PGN has no place for a NAG before the first move, so there it becomes a comment.
    pub(super) fn add_nag(&mut self, nag: u8) {
        match self.plies.last_mut() {
            Some(ply) => ply.add_nag(nag),
            None => self.add_comment(&format!("${nag}")),
        }
    }

    /// Gives the last move a variation, with its unplayable rest as a comment. One with no move becomes a comment.
    pub(super) fn attach(&mut self, variation: Option<Line>, unplayed: &str) {
        match (variation, self.plies.last_mut()) {
            (Some(mut line), Some(ply)) if !line.plies.is_empty() => {
                line.add_comment(unplayed);
                ply.variations.push(line);
            }
            (line, _) => self.add_comment(&format!("{} {unplayed}", line.as_ref().map_or("", Line::comment))),
        }
    }
}

impl Ply {
    /// The position in which the move is made.
    pub fn before(&self) -> &Position {
        &self.before
    }

    /// The move; `None` is a null move.
    pub fn played(&self) -> Option<Move> {
        self.played
    }

    /// Its numeric annotation glyphs: 1 is `!`, 2 `?`, 3 `!!`, 4 `??`, 5 `!?` and 6 `?!`.
    pub fn nags(&self) -> &[u8] {
        &self.nags
    }

    /// The comment after the move, with any commands such as `[%clk 0:05:00]`; it may be empty.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// The lines that could have been played instead.
    pub fn variations(&self) -> &[Line] {
        &self.variations
    }

    /// The time that the player had left after the move.
    pub fn clock(&self) -> Option<Duration> {
        Notes::from_comment(&self.comment).clock
    }

    /// Notes the time that the player had left, to the millisecond.
    pub fn set_clock(&mut self, left: Duration) {
        let old = self.comment.split_once("[%clk ").and_then(|(head, rest)| Some((head, rest.split_once(']')?.1)));
        let (head, tail) = old.unwrap_or(("", &self.comment));
        self.comment = squeezed(&format!("{head} [%clk {}] {tail}", write_clock(left)));
    }

    /// Adds a numeric annotation glyph, unless the move has it or it is 0, which means none.
    pub fn add_nag(&mut self, nag: u8) {
        if nag > 0 && !self.nags.contains(&nag) {
            self.nags.push(nag);
        }
    }

    /// Adds to the comment. White space becomes single spaces, and `}`, which PGN cannot escape, becomes `)`.
    pub fn add_comment(&mut self, text: &str) {
        append(&mut self.comment, &squeezed(text));
    }

    /// Adds a variation that starts with this move instead. [`Line::push`] makes it longer.
    pub fn add_variation(&mut self, first: Move) -> Result<&mut Line, MoveError> {
        let mut line = Line::new(self.before.clone());
        line.push(first)?;
        Ok(self.variations.push_mut(line))
    }
}
