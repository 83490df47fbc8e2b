//! What is said about a move or a position, and how a PGN comment holds it.

use std::{fmt, str::FromStr, time::Duration};

use super::breaks::tidy;
use crate::{Square, UnknownCode};

/// The annotations of one node. Get them with [`Node::notes`](super::Node::notes), change them, and store them with
/// [`Line::set_notes`](super::Line::set_notes).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// The comment before the move. PGN has a place for it only at the start of a variation; elsewhere it is stored at
    /// the front of `text`.
    pub before: String,
    /// The comment after the move, without commands. It may have line breaks.
    pub text: String,
    /// Numeric annotation glyphs. The start of a game has none.
    pub nags: Vec<u8>,
    /// Arrows (`%cal`) and circles (`%csl`).
    pub shapes: Vec<Shape>,
    /// The time that the player had left (`%clk`).
    pub clock: Option<Duration>,
    /// The other commands, each without its `[%` and `]`: `eval 0.31`.
    pub commands: Vec<String>,
}

/// An arrow or a circle on the board. As text it is PGN's `Ge2e4` or `Rd5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    color: ShapeColor,
    from: Square,
    to: Square,
}

/// The colours that PGN has for a [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ShapeColor {
    Green,
    Red,
    Yellow,
    Blue,
}

const COLORS: [(char, ShapeColor); 4] =
    [('G', ShapeColor::Green), ('R', ShapeColor::Red), ('Y', ShapeColor::Yellow), ('B', ShapeColor::Blue)];

impl Shape {
    /// An arrow, or a circle if the two squares are the same.
    pub const fn new(color: ShapeColor, from: Square, to: Square) -> Shape {
        Shape { color, from, to }
    }

    /// Its colour.
    pub const fn color(self) -> ShapeColor {
        self.color
    }

    /// Where the arrow starts, or the circled square.
    pub const fn from(self) -> Square {
        self.from
    }

    /// Where the arrow points, or the circled square.
    pub const fn to(self) -> Square {
        self.to
    }

    /// Whether it marks one square.
    pub fn is_circle(self) -> bool {
        self.from == self.to
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", COLORS[self.color as usize].0, self.from)?;
        if self.is_circle() { Ok(()) } else { self.to.fmt(f) }
    }
}

impl FromStr for Shape {
    type Err = UnknownCode;

    fn from_str(text: &str) -> Result<Shape, UnknownCode> {
        let colored = COLORS.iter().find_map(|&(letter, color)| Some((color, text.strip_prefix(letter)?)));
        let (color, squares) = colored.ok_or(UnknownCode)?;
        let (from, rest) = Square::split(squares).map_err(|_| UnknownCode)?;
        Ok(Shape { color, from, to: if rest.is_empty() { from } else { rest.parse()? } })
    }
}

impl Notes {
    /// Splits a comment into its words and its commands.
    pub(super) fn from_comment(mut comment: &str) -> Notes {
        let mut notes = Notes::default();
        while let Some((words, (command, rest))) =
            comment.split_once("[%").and_then(|(words, rest)| Some((words, rest.split_once(']')?)))
        {
            append(&mut notes.text, words);
            let command = command.replace('\n', " ");
            if notes.read_command(&command).is_none() {
                notes.commands.push(command);
            }
            comment = rest;
        }
        append(&mut notes.text, comment);
        notes
    }

    /// Returns `None` for a command that is unknown or malformed, which is then kept as it was written.
    fn read_command(&mut self, command: &str) -> Option<()> {
        match command.split_once(' ')? {
            ("clk", time) if self.clock.is_none() => self.clock = Some(read_clock(time)?),
            ("cal" | "csl", list) => {
                let shapes: Option<Vec<Shape>> = list.split(',').map(|shape| shape.trim().parse().ok()).collect();
                self.shapes.extend(shapes?);
            }
            _ => return None,
        }
        Some(())
    }

    /// The comment that holds everything but `before` and `nags`.
    pub(super) fn to_comment(&self) -> String {
        let mut commands: Vec<_> = self.clock.iter().map(|&left| format!("clk {}", write_clock(left))).collect();
        commands.extend(self.commands.iter().map(|command| command.replace(']', ")")));
        for (name, is_circle) in [("csl", true), ("cal", false)] {
            let shapes = self.shapes.iter().filter(|shape| shape.is_circle() == is_circle);
            let list: Vec<_> = shapes.map(Shape::to_string).collect();
            if !list.is_empty() {
                commands.push(format!("{name} {}", list.join(",")));
            }
        }
        let mut comment = String::new();
        for command in commands {
            append(&mut comment, &format!("[%{command}]"));
        }
        append(&mut comment, &self.text);
        comment
    }
}

fn read_clock(time: &str) -> Option<Duration> {
    let seconds = time.split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + part.trim().parse::<f64>().ok()?))?;
    (0.0..1e12).contains(&seconds).then(|| Duration::from_millis((seconds * 1000.0).round() as u64))
}

pub(super) fn write_clock(left: Duration) -> String {
    let seconds = left.as_secs();
    let fraction = format!(".{:03}", left.subsec_millis());
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("{}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// Adds to a comment. White space but line breaks becomes single spaces, and `}`, which PGN cannot escape, becomes `)`.
pub(super) fn append(comment: &mut String, text: &str) {
    let text = tidy(text).replace('}', ")");
    if !comment.is_empty() && !text.is_empty() {
        comment.push(' ');
    }
    comment.push_str(&text);
}
