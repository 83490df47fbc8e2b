//! Steps through a game's move tree. `games show`, saved games and looking back at a table all use this.

use tabuleiro_host::protocol::{TableState, View};
use tabuleiro_rules::{
    Letters, Match, Setup,
    pgn::{Node, Record},
};
use tabuleiro_words::{Language, numbered, say};

use super::texts::clock_face;

/// A place in a game, on one line through its tree. That is the main line until a variation is chosen.
pub struct Viewer {
    record: Record,
    /// Where the line leaves the main continuation: the ply that is replaced, and the index of the move instead.
    forks: Vec<(usize, usize)>,
    /// The line's moves, in English letters.
    notation: Vec<String>,
    view: View,
}

impl Viewer {
    /// Opens at the end of the main line.
    pub fn new(record: Record) -> Viewer {
        let view = View::of(&Match::new(record.main_line().start().clone()));
        let mut viewer = Viewer { record, forks: Vec::new(), notation: Vec::new(), view };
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

    pub fn is_on_main_line(&self) -> bool {
        self.forks.is_empty()
    }

    /// Whether the board is the game's last.
    pub fn is_at_end(&self) -> bool {
        self.is_on_main_line() && self.view.ply == self.notation.len()
    }

    /// Shows the board after so many plies, or the line's last. Stepping back past a variation's start leaves it.
    pub fn go_to(&mut self, ply: usize) {
        if self.forks.last().is_some_and(|&(fork, _)| fork > ply) {
            self.forks.retain(|&(fork, _)| fork <= ply);
            self.read_line();
        }
        let ply = ply.min(self.notation.len());
        let mut game = Match::new(self.record.main_line().start().clone());
        for node in &self.nodes()[1..=ply] {
            // A match cannot hold a null move, so it starts again after one.
            if node.ply().and_then(|ply| game.replay(ply.played()?).ok()).is_none() {
                game = Match::new(node.position().clone());
            }
        }
        self.view = View { ply, ..View::of(&game) };
    }

    /// Leaves any variation, and shows the game's last board.
    pub fn go_to_end(&mut self) {
        self.go_to(0);
        self.go_to(usize::MAX);
    }

    /// The ply of the current line's first move with this number on the scoresheet.
    pub fn ply_of_move(&self, number: u32) -> Option<usize> {
        self.nodes().iter().position(|node| node.ply().is_some_and(|ply| ply.before().move_number() == number))
    }

    /// Swaps the last move for the next or the previous of those given in its place. Returns whether there is any.
    pub fn switch_variation(&mut self, is_forward: bool) -> bool {
        let ply = self.view.ply;
        let count = self.siblings().len();
        if count < 2 {
            return false;
        }
        let chosen = (self.choice(ply) + if is_forward { 1 } else { count - 1 }) % count;
        self.forks.retain(|&(fork, _)| fork < ply);
        self.forks.extend((chosen > 0).then_some((ply, chosen)));
        self.read_line();
        self.go_to(ply);
        true
    }

    /// The last move with its number, sign and clock: "2. g4??  (4:07)". Returns `None` at the start.
    pub fn last_move(&self, language: Language) -> Option<String> {
        let node = self.nodes()[self.view.ply];
        let clock = node.notes().clock.map(|left| format!("  ({})", clock_face(left.as_millis() as u64)));
        Some(written(node, true, language)? + &clock.unwrap_or_default())
    }

    /// What the record says here: its comments, and a line for each other move that it gives in place of the last.
    pub fn remarks(&self, language: Language) -> Vec<String> {
        let notes = self.nodes()[self.view.ply].notes();
        let comments = [notes.before, notes.text].map(|text| text.replace(tabuleiro_host::is_invisible, " "));
        let mut others = self.siblings();
        if !others.is_empty() {
            others.remove(self.choice(self.view.ply));
        }
        let others =
            others.into_iter().map(|other| say!(language, "games-step-instead", moves = line_from(other, language)));
        comments.into_iter().filter(|text| !text.is_empty()).chain(others).collect()
    }

    /// Whether the record gives another move in place of the last.
    pub fn has_variations(&self) -> bool {
        self.siblings().len() > 1
    }

    /// The main line, with its numbers and signs.
    pub fn main_line(&self, language: Language) -> String {
        line_from(self.record.main_line().root(), language)
    }

    /// The start, and the node after each ply of the current line.
    fn nodes(&self) -> Vec<Node<'_>> {
        let mut nodes = vec![self.record.main_line().root()];
        while let Some(&next) = nodes[nodes.len() - 1].children().get(self.choice(nodes.len())) {
            nodes.push(next);
        }
        nodes
    }

    fn choice(&self, ply: usize) -> usize {
        self.forks.iter().find(|&&(fork, _)| fork == ply).map_or(0, |&(_, index)| index)
    }

    /// The last move and those given in its place, the main one first.
    fn siblings(&self) -> Vec<Node<'_>> {
        self.view.ply.checked_sub(1).map(|before| self.nodes()[before].children()).unwrap_or_default()
    }

    fn read_line(&mut self) {
        self.notation = self.nodes().iter().filter_map(|node| Some(node.ply()?.write(Letters::English))).collect();
    }
}

/// The move that led to a node, and the main continuation from there.
fn line_from(first: Node<'_>, language: Language) -> String {
    let mut moves = Vec::new();
    for node in std::iter::successors(Some(first), |node| node.children().first().copied()) {
        moves.extend(written(node, moves.is_empty(), language));
    }
    moves.join(" ")
}

/// The move that led to a node. The second side's moves have a number only at the start of a line.
fn written(node: Node<'_>, starts_line: bool, language: Language) -> Option<String> {
    const SIGNS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];
    let ply = node.ply()?;
    let sign = ply.nags().iter().find_map(|&nag| SIGNS.get(usize::from(nag).checked_sub(1)?));
    let text = ply.write(language.letters()) + sign.unwrap_or(&"");
    let before = ply.before();
    Some(if starts_line || before.turn().index() == 0 {
        numbered(before.move_number(), before.turn(), &text)
    } else {
        text
    })
}

#[cfg(test)]
mod tests {
    use tabuleiro_rules::pgn::Reader;

    use super::*;

    fn viewer(text: &str) -> Viewer {
        Viewer::new(Reader::new(text.as_bytes()).next_game().unwrap().unwrap().read().unwrap())
    }

    #[test]
    fn a_variation_is_entered_walked_and_left() {
        let mut viewer = viewer("1. e4 e5 {Solid [%clk 0:04:07]} (1... c5! 2. Nf3 (2. c3) d6) (1... e6) 2. Bc4 *");
        assert!(viewer.is_at_end() && !viewer.switch_variation(true));
        viewer.go_to(2);
        assert_eq!(viewer.last_move(Language::English).unwrap(), "1... e5  (4:07)");
        assert_eq!(viewer.remarks(Language::English), ["Solid", "Instead: 1... c5! 2. Nf3 d6", "Instead: 1... e6"]);

        viewer.switch_variation(true);
        assert_eq!(viewer.notation(), ["e4", "c5", "Nf3", "d6"]);
        viewer.go_to(3);
        viewer.switch_variation(true);
        assert_eq!(viewer.view().position, "rnbqkbnr/pp1ppppp/8/2p5/4P3/2P5/PP1P1PPP/RNBQKBNR b KQkq - 0 2");
        assert!(!viewer.is_at_end());

        viewer.go_to(2);
        assert_eq!(viewer.notation(), ["e4", "c5", "Nf3", "d6"]);
        viewer.go_to(1);
        assert_eq!(viewer.notation(), ["e4", "e5", "Bc4"]);
    }

    #[test]
    fn a_null_move_is_a_ply_like_any_other() {
        let mut viewer = viewer("1. e4 -- 2. d4 *");
        assert_eq!((viewer.view().ply, viewer.ply_of_move(2)), (3, Some(3)));
        viewer.go_to(2);
        assert_eq!((viewer.view().turn.index(), viewer.view().last.is_none()), (0, true));
    }
}
