//! What comes along when a game is copied from a web page's source, from Markdown or from a chat.

use super::Scanner;
use crate::pgn::{
    prose,
    text::{after_blanks, after_space, first},
    words::{self, Turn},
};

/// Longer than any HTML tag that only styles text.
const MAX_HTML_TAG: usize = 12;

impl<'a> Scanner<'a> {
    pub(super) fn after_markup(&self, text: &'a [u8]) -> Option<&'a [u8]> {
        match text[0] {
            b'<' => after_html_tag(text),
            b'&' => text.strip_prefix(b"&nbsp;"),
            b'*' => self.after_asterisks(text),
            _ => None,
        }
    }

    /// One `*` is also the result of an unfinished game, unless the game goes on after it.
    fn after_asterisks(&self, text: &'a [u8]) -> Option<&'a [u8]> {
        let after = without_asterisks(text);
        let is_emphasis = text.starts_with(b"**") || after.first().is_some_and(u8::is_ascii_alphanumeric);
        let next = prose::numbered_move(after_space(without_asterisks(after_space(after)))).map(|next| next.turn());
        let goes_on = match next {
            Some(turn) if self.has_movetext => turn > Turn::FIRST && turn == self.due,
            Some(_) => self.out.tags.is_empty(),
            None => self.has_movetext && self.gap().is_empty() && words::starts_with_move(after_blanks(after)),
        };
        (is_emphasis || goes_on).then_some(after)
    }
}

fn without_asterisks(text: &[u8]) -> &[u8] {
    &text[first(text, 80).iter().take_while(|&&c| c == b'*').count()..]
}

/// `<b>`, `</p>` or `<br />`.
fn after_html_tag(text: &[u8]) -> Option<&[u8]> {
    let end = first(text, MAX_HTML_TAG).iter().position(|&c| c == b'>')?;
    let inside = &text[1..end];
    let is_tag = inside.iter().any(u8::is_ascii_alphabetic)
        && inside.iter().all(|c| c.is_ascii_alphabetic() || b" /".contains(c));
    is_tag.then(|| &text[end + 1..])
}
