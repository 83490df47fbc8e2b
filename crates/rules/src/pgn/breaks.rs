//! Line breaks in comments. PGN wraps its lines anywhere, so it cannot say which breaks the author meant.

use super::text::{first_line, squeezed};

/// What the writer puts before a break that is meant, as Markdown does.
pub(super) const MARK: &str = "  ";
/// No program wraps its lines before this column, or after the next.
const NARROWEST: usize = 60;
const WIDEST: usize = 120;

/// Which line breaks in comments [`Entry::read_with`](super::Entry::read_with) keeps. The others become spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineBreaks {
    /// Every comment is one line.
    None,
    /// Those after two spaces, which is how [`Record::write`](super::Record::write) gives them.
    Marked,
    /// In anyone's file: also empty lines, and breaks that no wrapping explains.
    Meant,
}

/// Tells the breaks of one game apart.
#[derive(Clone, Copy)]
pub(super) struct Breaks {
    kept: LineBreaks,
    is_wrapped: bool,
}

impl Breaks {
    pub(super) fn new(kept: LineBreaks, game: &[u8]) -> Breaks {
        // Even a wrapped file has long lines, for tags and addresses.
        let is_unwrapped = |line: &str| {
            !line.starts_with('[')
                && line.split(' ').map(|word| word.chars().count().min(20) + 1).sum::<usize>() > WIDEST
        };
        let is_wrapped =
            kept != LineBreaks::Meant || !String::from_utf8_lossy(game).split(['\n', '\r']).any(is_unwrapped);
        Breaks { kept, is_wrapped }
    }

    /// A comment with only the breaks that are kept. `earlier` is the game up to its start.
    pub(super) fn read(self, earlier: &[u8], comment: &[u8]) -> String {
        let text = String::from_utf8_lossy(comment);
        if self.kept == LineBreaks::None || first_line(comment).len() == comment.len() {
            return squeezed(&text);
        }
        let mut indent = earlier.iter().rev().take(WIDEST).take_while(|byte| !matches!(byte, b'\n' | b'\r')).count();
        let text = text.replace("\r\n", "\n");
        let (mut lines, mut kept) = (text.split(['\n', '\r']).peekable(), String::new());
        while let Some(line) = lines.next() {
            let next_word = lines.peek().and_then(|next| next.split_whitespace().next());
            let had_room = next_word.is_none_or(|word| indent + line.len() + word.len() < NARROWEST);
            let is_meant = self.kept == LineBreaks::Meant && (had_room || !self.is_wrapped || line.trim().is_empty());
            kept.extend([line, if is_meant || line.ends_with(MARK) { "\n" } else { " " }]);
            indent = 0;
        }
        kept
    }
}

/// Squeezes each line of a text, and leaves at most one empty line between two.
pub(super) fn tidy(text: &str) -> String {
    let (mut tidied, mut gap) = (String::new(), "");
    for line in text.split('\n').map(squeezed) {
        if !line.is_empty() {
            // At the start of a line `%` would hide it, and `[Name` could pass for a tag.
            tidied.extend([if !gap.is_empty() && line.starts_with(['%', '[']) { " " } else { gap }, &line]);
            gap = "\n";
        } else if !tidied.is_empty() {
            gap = "\n\n";
        }
    }
    tidied
}
