//! Steps through a game's move tree, and tries moves in it. `games show`, `review`, saved games and looking back at a
//! table all use this.

use tabuleiro_host::protocol::{TableState, View, opening_of};
use tabuleiro_rules::{
    Letters, Match, Move, MoveError, Position, Role, Setup,
    pgn::{EditError, Node, Path, Record},
};
use tabuleiro_words::{
    Language,
    review::{Reviewed, annotate},
    say,
};

use super::{notes, word::move_in};

/// How much of another variation is quoted, in plies.
const QUOTED_PLIES: usize = 8;

/// A place in a game, on one line through its tree. That is the game's own until a variation is chosen or a move tried.
pub struct Viewer {
    record: Record,
    /// The record with its review and the moves that were tried. Its main line may go on past the game's end.
    tree: Record,
    review: Option<Reviewed>,
    /// Where the line leaves the main continuation: the ply that is replaced, and the index of the move instead.
    forks: Vec<(usize, usize)>,
    /// The ply that was on show when the line left the game.
    left_at: usize,
    /// The line's moves, in English letters.
    notation: Vec<String>,
    view: View,
}

impl Viewer {
    /// Opens at the end of the main line.
    pub fn new(record: Record) -> Viewer {
        let view = View::of(&Match::new(record.main_line().start().clone()));
        let tree = record.clone();
        let mut viewer =
            Viewer { record, tree, review: None, forks: Vec::new(), left_at: 0, notation: Vec::new(), view };
        viewer.read_line();
        viewer.go_to(usize::MAX);
        viewer
    }

    /// The game at a table. Returns `None` if the rules refuse its start or its moves.
    pub fn of_table(table: &TableState) -> Option<Viewer> {
        let mut record =
            Record::new(Setup::new(table.game).chess960(table.chess960).position(&table.start).start().ok()?);
        for next in table.moves.split_whitespace() {
            record.main_line_mut().push(next.parse().ok()?).ok()?;
        }
        Some(Viewer::new(record))
    }

    /// The game as it was given.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The board on show. Its `ply` counts from the start of the record.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Every move of the current line, in English letters.
    pub fn notation(&self) -> &[String] {
        &self.notation
    }

    /// What follows each of them in a list: its signs, or else a star if there is more to read there.
    pub fn marks(&self) -> Vec<String> {
        let nodes = self.nodes();
        nodes.windows(2).map(|pair| notes::mark(pair[1], pair[0].children().len() > 1)).collect()
    }

    /// The first ply of the current line that is not the game's.
    pub fn first_fork(&self) -> Option<usize> {
        self.forks.first().map(|&(ply, _)| ply)
    }

    pub fn is_on_main_line(&self) -> bool {
        self.forks.is_empty()
    }

    /// Whether the board is the game's last.
    pub fn is_at_end(&self) -> bool {
        self.is_on_main_line() && self.view.ply == self.notation.len()
    }

    pub fn review(&self) -> Option<&Reviewed> {
        self.review.as_ref()
    }

    /// Adds a review's signs, explanations and better lines to the tree.
    pub fn add_review(&mut self, reviewed: Reviewed) {
        annotate(&mut self.tree, &reviewed);
        self.review = Some(reviewed);
    }

    /// Goes back to the record alone, without the review or the moves that were tried.
    pub fn drop_review(&mut self) {
        self.return_to_game();
        self.tree = self.record.clone();
        self.review = None;
    }

    /// Shows the board after so many plies, or the line's last. Stepping back past a variation's start leaves it.
    pub fn go_to(&mut self, ply: usize) {
        if self.forks.last().is_some_and(|&(fork, _)| fork > ply) {
            self.forks.retain(|&(fork, _)| fork <= ply);
            self.read_line();
        }
        let ply = ply.min(self.notation.len());
        let nodes = &self.nodes()[..=ply];
        let mut game = Match::new(nodes[0].position().clone());
        for node in &nodes[1..] {
            // A match cannot hold a null move, so it starts again after one.
            if node.ply().and_then(|ply| game.replay(ply.played()?).ok()).is_none() {
                game = Match::new(node.position().clone());
            }
        }
        self.view = View { ply, opening: opening_of(nodes.iter().map(|node| node.position())), ..View::of(&game) };
    }

    /// Leaves any variation, and shows the game's last board.
    pub fn go_to_end(&mut self) {
        self.go_to(0);
        self.go_to(usize::MAX);
    }

    /// Leaves any variation, for the board of the game that was on show before it.
    pub fn return_to_game(&mut self) {
        if !self.is_on_main_line() {
            self.go_to(0);
            self.go_to(self.left_at);
        }
    }

    /// Shows the game's next or previous mistake, by the review or else by the record's signs. Returns whether there is any.
    pub fn go_to_mistake(&mut self, is_forward: bool) -> bool {
        let now = if self.is_on_main_line() { self.view.ply } else { self.left_at };
        let mut plies = self.record.main_line().plies().iter().enumerate().filter_map(|(index, ply)| {
            let is_mistake = match &self.review {
                Some(reviewed) => reviewed.at(index + 1).is_some_and(|judged| judged.judgement.is_some()),
                None => ply.nags().iter().any(|nag| [2, 4, 6].contains(nag)),
            };
            is_mistake.then_some(index + 1)
        });
        let Some(ply) = (if is_forward { plies.find(|&ply| ply > now) } else { plies.rfind(|&ply| ply < now) }) else {
            return false;
        };
        self.return_to_game();
        self.go_to(ply);
        true
    }

    /// The ply of the current line's first move with this number on the scoresheet.
    pub fn ply_of_move(&self, number: u32) -> Option<usize> {
        self.nodes().iter().position(|node| node.ply().is_some_and(|ply| ply.before().move_number() == number))
    }

    /// Swaps the last move for the next or the previous of those given in its place. Returns whether there is any.
    pub fn switch_variation(&mut self, is_forward: bool) -> bool {
        let ply = self.view.ply;
        let count = self.siblings().len();
        if count > 1 {
            self.choose(ply, (self.choice(ply) + if is_forward { 1 } else { count - 1 }) % count);
        }
        count > 1
    }

    /// Plays a typed move on the board on show. A new one stays as a variation for as long as the viewer does.
    pub fn try_move(&mut self, typed: &str, promotion: Option<Role>, language: Language) -> Result<(), EditError> {
        let next = self.read_move(typed, promotion, language).map_err(EditError::Move)?;
        let ply = self.view.ply;
        let path = self.nodes()[1..=ply].iter().fold(Path::default(), |path, &node| path.join(node));
        let reached = self.tree.main_line_mut().add_move(&path, next)?;
        let children = self.nodes()[ply].children();
        let index = children.into_iter().position(|child| path.clone().join(child) == reached);
        self.choose(ply + 1, index.ok_or(EditError::NoSuchNode)?);
        Ok(())
    }

    fn read_move(&self, typed: &str, promotion: Option<Role>, language: Language) -> Result<Move, MoveError> {
        match (self.playable()?.read_move(move_in(typed), language.letters()), promotion) {
            (Err(MoveError::PromotionNeeded(next)), Some(role)) => Ok(next.promoting_to(role)),
            (read, _) => read,
        }
    }

    /// The position on show, unless it ends the game.
    pub(super) fn playable(&self) -> Result<&Position, MoveError> {
        if self.view.legal.is_empty() { Err(MoveError::GameOver) } else { Ok(self.node().position()) }
    }

    /// The last move with its number, signs, evaluation and clock: "2. g4??  (#-1, 4:07)". Returns `None` at the start.
    pub fn last_move(&self, language: Language) -> Option<String> {
        Some(notes::written(self.node(), true, language)? + &notes::figures(self.node()))
    }

    /// What the record says here, and a line for each other move that it gives in place of the last.
    pub fn remarks(&self, language: Language) -> Vec<String> {
        let chosen = self.choice(self.view.ply);
        let others =
            self.siblings().into_iter().enumerate().filter(|&(index, _)| index != chosen).map(|(index, other)| {
                let is_game =
                    index == 0 && self.first_fork() == Some(self.view.ply) && self.view.ply <= self.game_plies();
                let most = if is_game { QUOTED_PLIES.min(self.game_plies() + 1 - self.view.ply) } else { QUOTED_PLIES };
                let key = if is_game { "viewer-in-the-game" } else { "games-step-instead" };
                say!(language, key, moves = notes::line_from(other, most, language))
            });
        let judged = self.review().filter(|_| self.is_on_main_line()).and_then(|reviewed| reviewed.at(self.view.ply));
        let explanation = judged.and_then(|judged| judged.explanation.as_deref()).unwrap_or_default();
        notes::remarks(self.node(), explanation, language).into_iter().chain(others).collect()
    }

    /// Whether the record gives another move in place of the last.
    pub fn has_variations(&self) -> bool {
        self.siblings().len() > 1
    }

    /// The main line, with its numbers and signs.
    pub fn main_line(&self, language: Language) -> String {
        notes::line_from(self.record.main_line().root(), usize::MAX, language)
    }

    fn game_plies(&self) -> usize {
        self.record.main_line().plies().len()
    }

    /// The start, and the node after each ply of the current line.
    fn nodes(&self) -> Vec<Node<'_>> {
        let mut nodes = vec![self.tree.main_line().root()];
        while let Some(&next) = nodes[nodes.len() - 1].children().get(self.choice(nodes.len())) {
            nodes.push(next);
        }
        if self.is_on_main_line() {
            nodes.truncate(self.game_plies() + 1);
        }
        nodes
    }

    fn node(&self) -> Node<'_> {
        self.nodes()[self.view.ply]
    }

    fn choice(&self, ply: usize) -> usize {
        self.forks.iter().find(|&&(fork, _)| fork == ply).map_or(0, |&(_, index)| index)
    }

    /// Shows the move with this index among those at a ply. Going on past the game's end is a fork too.
    fn choose(&mut self, ply: usize, index: usize) {
        if self.is_on_main_line() {
            self.left_at = self.view.ply;
        }
        self.forks.retain(|&(fork, _)| fork < ply);
        if index > 0 || self.is_on_main_line() && ply > self.game_plies() {
            self.forks.push((ply, index));
        }
        self.read_line();
        self.go_to(ply);
    }

    /// The last move and those given in its place, the main one first.
    fn siblings(&self) -> Vec<Node<'_>> {
        self.view.ply.checked_sub(1).map(|before| self.nodes()[before].children()).unwrap_or_default()
    }

    fn read_line(&mut self) {
        self.notation = self.nodes().iter().filter_map(|node| Some(node.ply()?.write(Letters::English))).collect();
    }
}
