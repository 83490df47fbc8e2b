//! Changing a move tree. An edit that is refused leaves every node as it was.

use std::{error::Error, fmt, mem};

use super::{
    limits::{MAX_DEPTH, MAX_PLIES},
    line::{Line, Ply},
    notes::{Notes, append},
    path::{Path, Step},
};
use crate::{Move, MoveError};

/// Why an edit is refused. `Display` gives the code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EditError {
    /// The path leads to no node, or to the start where a move is needed.
    NoSuchNode,
    /// The move is not legal there.
    Move(MoveError),
    /// Variations would nest deeper than [`MAX_DEPTH`].
    TooDeep,
    /// The game would have more than [`MAX_PLIES`].
    TooManyMoves,
}

impl EditError {
    /// The word that stands for this kind of refusal in JSON.
    pub const fn code(&self) -> &'static str {
        match self {
            EditError::NoSuchNode => "no-such-node",
            EditError::Move(error) => error.code(),
            EditError::TooDeep => "too-deep",
            EditError::TooManyMoves => "too-many-moves",
        }
    }
}

impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl Error for EditError {}

/// A node that can be changed: the one after `plies` plies of `line`, inside `depth` variations.
struct Place<'a> {
    line: &'a mut Line,
    plies: usize,
    depth: usize,
}

impl Line {
    /// Plays a move at a node, and returns the path after it. A move that is already there is reused. A new one
    /// continues the line if the node has no children, and else becomes its last variation.
    ///
    /// ```
    /// use tabuleiro_rules::{Game, Letters, Setup, pgn::{Path, Record}};
    ///
    /// let mut record = Record::new(Setup::new(Game::Chess).start()?);
    /// let tree = record.main_line_mut();
    /// let e4 = tree.add_move(&Path::default(), "e2e4".parse()?)?;
    /// tree.add_move(&e4, "e7e5".parse()?)?;
    /// let sicilian = tree.add_move(&e4, "c7c5".parse()?)?;
    /// tree.promote(&sicilian)?;
    ///
    /// let mut notes = tree.node(&sicilian).unwrap().notes();
    /// notes.shapes.push("Gg1f3".parse()?);
    /// tree.set_notes(&sicilian, &notes)?;
    /// assert!(record.write(Letters::English).contains("1. e4 c5 { [%cal Gg1f3] } (1... e5) *"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add_move(&mut self, at: &Path, next: Move) -> Result<Path, EditError> {
        let is_full = self.total_plies() >= MAX_PLIES;
        let Place { line, plies, depth } = self.place(&at.0)?;
        let position = line.plies.get(plies).map_or(&line.end, Ply::before);
        // Castling has two spellings, and the tree keeps one.
        let next = position.play(next).map_err(EditError::Move)?.1.played();
        let step = Step { played: Some(next), repeat: 0 };
        if line.choice(plies, step).is_err() {
            match line.plies.get_mut(plies) {
                _ if is_full => return Err(EditError::TooManyMoves),
                Some(_) if depth >= MAX_DEPTH => return Err(EditError::TooDeep),
                Some(main) => _ = main.add_variation(next).map_err(EditError::Move)?,
                None => _ = line.push(next).map_err(EditError::Move)?,
            }
        }
        Ok(Path([&at.0[..], &[step]].concat()))
    }

    /// Deletes a move and all that follows it. If it was the main continuation, its first variation takes its place.
    pub fn delete(&mut self, path: &Path) -> Result<(), EditError> {
        let (&last, steps) = path.0.split_last().ok_or(EditError::NoSuchNode)?;
        let Place { line, plies, .. } = self.place(steps)?;
        let choice = line.choice(plies, last)?;
        if line.plies[plies].variations.is_empty() {
            line.end = line.plies[plies].before.clone();
            line.plies.truncate(plies);
            return Ok(());
        }
        if choice == 0 {
            line.swap_with_variation(plies, 0);
        }
        line.plies[plies].gather_trailing_comments();
        line.plies[plies].variations.remove(choice.saturating_sub(1));
        Ok(())
    }

    /// Makes the variation that holds a node the main continuation where it branches off. Returns the node's path.
    pub fn promote(&mut self, path: &Path) -> Result<Path, EditError> {
        let Place { plies, depth, .. } = self.place(&path.0)?;
        self.promote_from(path, if depth == 0 { path.plies() } else { path.plies() - plies })
    }

    /// Makes every move that leads to a node part of the main line. Returns the node's path.
    pub fn make_main_line(&mut self, path: &Path) -> Result<Path, EditError> {
        self.promote_from(path, 0)
    }

    /// Replaces the notes of a node. White space becomes single spaces, and `}` becomes `)`.
    pub fn set_notes(&mut self, path: &Path, notes: &Notes) -> Result<(), EditError> {
        let Place { line, plies, depth } = self.place(&path.0)?;
        let mut comment = String::new();
        append(&mut comment, &notes.before);
        if depth > 0 && plies == 1 {
            line.comment = mem::take(&mut comment);
        }
        append(&mut comment, &notes.to_comment());
        let Some(ply) = line.plies[..plies].last_mut() else {
            line.comment = comment;
            return Ok(());
        };
        ply.gather_trailing_comments();
        ply.comment = comment;
        ply.nags.clear();
        notes.nags.iter().for_each(|&nag| ply.add_nag(nag));
        Ok(())
    }

    /// How many plies the line has, with all its variations.
    pub fn total_plies(&self) -> usize {
        self.plies.len() + self.plies.iter().flat_map(|ply| &ply.variations).map(Line::total_plies).sum::<usize>()
    }

    fn depth(&self) -> usize {
        self.plies.iter().flat_map(|ply| &ply.variations).map(|line| line.depth() + 1).max().unwrap_or(0)
    }

    fn place(&mut self, steps: &[Step]) -> Result<Place<'_>, EditError> {
        let mut place = Place { line: self, plies: 0, depth: 0 };
        for &step in steps {
            let Place { line, plies, depth } = place;
            place = match line.choice(plies, step)? {
                0 => Place { line, plies: plies + 1, depth },
                choice => Place { line: &mut line.plies[plies].variations[choice - 1], plies: 1, depth: depth + 1 },
            };
        }
        Ok(place)
    }

    /// Which move a step names after so many plies: 0 for this line's own, 1 for its first variation, and so on.
    fn choice(&mut self, plies: usize, step: Step) -> Result<usize, EditError> {
        let ply = self.plies.get_mut(plies).ok_or(EditError::NoSuchNode)?;
        ply.flatten_variations();
        let moves = [ply.played].into_iter().chain(ply.variations.iter().map(|line| line.plies[0].played));
        let mut same = moves.enumerate().filter(|&(_, played)| played == step.played);
        same.nth(step.repeat).map(|(choice, _)| choice).ok_or(EditError::NoSuchNode)
    }

    /// Makes each step of a path, from the one at index `first` on, the main continuation.
    fn promote_from(&mut self, path: &Path, first: usize) -> Result<Path, EditError> {
        // The line that is displaced sinks one level, so work on a copy until its depth is known.
        let mut edited = self.clone();
        let mut path = path.clone();
        let Place { line, plies, .. } = edited.place(&path.0[..first])?;
        for (plies, step) in (plies..).zip(&mut path.0[first..]) {
            if let Some(variation) = line.choice(plies, *step)?.checked_sub(1) {
                line.swap_with_variation(plies, variation);
            }
            step.repeat = 0;
        }
        if edited.depth() > MAX_DEPTH {
            return Err(EditError::TooDeep);
        }
        *self = edited;
        Ok(path)
    }

    /// Continues with a variation after so many plies. The old continuation becomes the first variation.
    fn swap_with_variation(&mut self, plies: usize, index: usize) {
        self.plies[plies].gather_trailing_comments();
        let mut variations = mem::take(&mut self.plies[plies].variations);
        variations[..=index].rotate_right(1);
        let other = &mut variations[0];
        let promoted = mem::replace(&mut other.plies, self.plies.split_off(plies));
        self.plies.extend(promoted);
        mem::swap(&mut self.end, &mut other.end);

        let first = &mut self.plies[plies];
        append(&mut other.comment, &first.comment);
        first.comment = mem::take(&mut other.comment);
        first.variations = variations;
    }
}

impl Ply {
    /// Rewrites `e4 (d4 (c4))` as `e4 (d4) (c4)`, which is the same tree.
    fn flatten_variations(&mut self) {
        let mut index = 0;
        while let Some(variation) = self.variations.get_mut(index) {
            variation.plies[0].gather_trailing_comments();
            let nested = mem::take(&mut variation.plies[0].variations);
            index += 1;
            self.variations.splice(index..index, nested);
        }
    }

    /// Moves the comments that follow the variations into this move's own.
    fn gather_trailing_comments(&mut self) {
        for variation in &mut self.variations {
            append(&mut self.comment, &mem::take(&mut variation.trailing_comment));
        }
    }
}
