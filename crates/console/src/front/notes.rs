//! A move's annotations as text.

use tabuleiro_rules::pgn::{Node, Shape};
use tabuleiro_words::{Language, numbered, quoted, say};

use super::texts::clock_face;

/// NAGs and their signs, in characters that a terminal's font has. The first six judge the move, and are joined to it.
/// From 14 to 139 an even number is about the first side, and the next says the same of the second.
const SIGNS: &[(&[u8], &str)] = &[
    (&[1], "!"),
    (&[2], "?"),
    (&[3], "!!"),
    (&[4], "??"),
    (&[5], "!?"),
    (&[6], "?!"),
    (&[7, 8], "□"),
    (&[10, 11, 12], "="),
    (&[13], "∞"),
    (&[14], "+="),
    (&[15], "=+"),
    (&[16], "+/-"),
    (&[17], "-/+"),
    (&[18, 20], "+-"),
    (&[19, 21], "-+"),
    (&[22, 23], "ZZ"),
    (&[26, 27], "○"),
    (&[32, 33], "↑↑"),
    (&[36, 37], "↑"),
    (&[40, 41], "→"),
    (&[44, 45], "=∞"),
    (&[132, 133], "↔"),
    (&[136, 137, 138, 139], "(+)"),
    (&[140], "Δ"),
    (&[142], ">="),
    (&[146], "N"),
];

/// The sign, and the NAG whose message explains it.
fn sign(nag: u8) -> Option<(&'static str, u8)> {
    let &(nags, sign) = SIGNS.iter().find(|(nags, _)| nags.contains(&nag))?;
    Some((sign, if (14..140).contains(&nag) { nags[0] & !1 } else { nags[0] }))
}

/// "!? +=". A NAG with no sign keeps its number.
fn signs(node: Node<'_>) -> String {
    let mut nags = node.ply().map(|ply| ply.nags().to_vec()).unwrap_or_default();
    nags.sort_by_key(|&nag| nag > 6);
    let each = nags.iter().enumerate().map(|(index, &nag)| {
        let gap = if index == 0 && nag <= 6 { "" } else { " " };
        sign(nag).map_or(format!(" ${nag}"), |(sign, _)| format!("{gap}{sign}"))
    });
    each.collect()
}

/// The signs, or else a star for a comment or for other moves.
pub(super) fn mark(node: Node<'_>, has_others: bool) -> String {
    let signs = signs(node);
    let has_comment = || {
        let notes = node.notes();
        !(notes.text.is_empty() && notes.before.is_empty())
    };
    if signs.is_empty() && (has_others || has_comment()) { "*".to_owned() } else { signs }
}

/// The evaluation and the clock, in brackets.
pub(super) fn figures(node: Node<'_>) -> String {
    let notes = node.notes();
    // A depth may follow the value.
    let eval = notes.commands.iter().find_map(|command| command.strip_prefix("eval ")?.split(',').next());
    let plus = |eval: &str| if eval.parse().is_ok_and(|pawns: f64| pawns > 0.0) { "+" } else { "" };
    let eval = eval.map(|eval| format!("{}{}", plus(eval), quoted(eval.trim_start_matches('+'))));
    let all: Vec<_> = eval.into_iter().chain(notes.clock.map(|left| clock_face(left.as_millis() as u64))).collect();
    if all.is_empty() { String::new() } else { format!("  ({})", all.join(", ")) }
}

/// What the less familiar signs mean, the comments, and the arrows and circles. A review's `explanation` is taken out
/// of the comment to come first, where a long one cannot push it off the screen.
pub(super) fn remarks(node: Node<'_>, explanation: &str, language: Language) -> Vec<String> {
    let notes = node.notes();
    let meanings = notes.nags.iter().filter(|&&nag| nag > 6).filter_map(|&nag| {
        let (sign, key) = sign(nag)?;
        let who = language.who(node.position().game().sides()[usize::from(nag % 2)], None);
        Some(format!("{sign} {}", say!(language, &format!("viewer-nag-{key}"), who = who.name, of = who.of)))
    });
    let meanings = meanings.collect::<Vec<_>>().join(" ");
    let shape = |shape: &Shape| match shape.is_circle() {
        true => shape.from().to_string(),
        false => format!("{}→{}", shape.from(), shape.to()),
    };
    let shapes = notes.shapes.iter().map(shape).collect::<Vec<_>>().join(", ");
    let shapes = if shapes.is_empty() { shapes } else { say!(language, "viewer-shapes", shapes = shapes) };
    let text = notes.text.replace(explanation, "").trim().to_owned();
    let all =
        [explanation.to_owned(), meanings, notes.before, text, shapes].into_iter().filter(|text| !text.is_empty());
    all.map(|text| text.replace(tabuleiro_host::is_invisible, " ")).collect()
}

/// The move that led to a node, and the main continuation from there, up to so many plies.
pub(super) fn line_from(first: Node<'_>, most: usize, language: Language) -> String {
    let mut moves = Vec::new();
    for node in std::iter::successors(Some(first), |node| node.children().first().copied()) {
        if moves.len() == most {
            return moves.join(" ") + " …";
        }
        moves.extend(written(node, moves.is_empty(), language));
    }
    moves.join(" ")
}

/// The move that led to a node. The second side's moves have a number only at the start of a line.
pub(super) fn written(node: Node<'_>, starts_line: bool, language: Language) -> Option<String> {
    let ply = node.ply()?;
    let text = ply.write(language.letters()) + &signs(node);
    let before = ply.before();
    let is_numbered = starts_line || before.turn().index() == 0;
    Some(if is_numbered { numbered(before.move_number(), before.turn(), &text) } else { text })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sign_beyond_the_first_six_is_explained() {
        for (_, key) in (7..=u8::MAX).filter_map(sign) {
            assert!(Language::ALL.iter().all(|language| language.has(&format!("viewer-nag-{key}"))), "{key}");
        }
    }
}
