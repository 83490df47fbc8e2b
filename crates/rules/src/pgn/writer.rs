//! PGN's export format.

use super::{
    breaks::MARK,
    line::{Line, Ply},
    record::Record,
    tags,
};
use crate::Letters;

/// Export format keeps lines under 80 characters.
const WIDTH: usize = 79;

impl Record {
    /// The game in export format, with the empty line that follows it.
    ///
    /// Other programs read only English letters. With any others, a `PieceLetters` tag says which they are.
    pub fn write(&self, letters: Letters) -> String {
        let mut tags: Vec<_> = self.tags().collect();
        if letters != Letters::English {
            tags.push((tags::LETTERS, letters.code()));
            tags[tags::ROSTER.len()..].sort_unstable();
        }
        let mut output = Output { text: String::with_capacity(1024), column: 0, word: String::new(), letters };
        for (name, value) in tags {
            output.text.extend(["[", name, " \""]);
            for c in value.chars() {
                output.text.extend(matches!(c, '"' | '\\').then_some('\\').into_iter().chain([c]));
            }
            output.text.push_str("\"]\n");
        }
        output.text.push('\n');
        output.line(self.main_line());
        output.word(self.score().code());
        output.end_word();
        output.text + "\n\n"
    }
}

impl Ply {
    /// The move as a scoresheet has it, or `--` for a null move.
    pub fn write(&self, letters: Letters) -> String {
        let written = self.played().and_then(|played| self.before().write_move(played, letters).ok());
        written.unwrap_or_else(|| "--".to_owned())
    }
}

/// Fills lines with words.
struct Output {
    text: String,
    column: usize,
    /// The last word waits here, since a bracket may still be joined to it.
    word: String,
    letters: Letters,
}

impl Output {
    fn line(&mut self, line: &Line) {
        self.comment(line.comment());
        let mut needs_number = true;
        for ply in line.plies() {
            let is_first_player = ply.before().turn().index() == 0;
            if is_first_player || needs_number {
                self.word(&format!("{}{}", ply.before().move_number(), if is_first_player { "." } else { "..." }));
            }
            self.word(&ply.write(self.letters));
            for nag in ply.nags() {
                self.word(&format!("${nag}"));
            }
            self.comment(ply.comment());
            for variation in ply.variations() {
                self.word("(");
                self.line(variation);
                if self.word.len() > WIDTH / 2 {
                    self.end_word();
                }
                self.word.push(')');
                self.comment(&variation.trailing_comment);
            }
            needs_number = !(ply.nags().is_empty() && ply.comment().is_empty() && ply.variations().is_empty());
        }
    }

    fn comment(&mut self, comment: &str) {
        if comment.is_empty() {
            return;
        }
        self.word("{");
        for (index, line) in comment.split('\n').enumerate() {
            if index > 0 {
                self.word.push_str(MARK);
                self.end_word();
                self.text.push('\n');
                self.column = 0;
            }
            self.comment_line(line);
        }
        self.end_word();
        self.word.push('}');
    }

    fn comment_line(&mut self, line: &str) {
        for word in line.split(' ') {
            // At the start of a line `%` would hide it, and `[Name` could pass for a tag. A clock stays in one piece.
            let may_not_start = word.starts_with('%') || word.starts_with('[') && !word.starts_with("[%");
            if !may_not_start && !self.word.ends_with("[%clk") {
                self.end_word();
            } else {
                self.word.push(' ');
            }
            self.word.push_str(word);
        }
    }

    fn word(&mut self, word: &str) {
        if self.word != "(" {
            self.end_word();
        }
        self.word.push_str(word);
    }

    fn end_word(&mut self) {
        // Bytes, since some readers count those.
        let length = self.word.len();
        if self.column > 0 && length > 0 {
            let fits = self.column + 1 + length <= WIDTH;
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.text.push_str(&self.word);
        self.column += length;
        self.word.clear();
    }
}
