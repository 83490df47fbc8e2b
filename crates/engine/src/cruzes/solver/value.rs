//! The exact value of a position.

use crate::Score;

/// For the team to move, with the plies that best play takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Win(u8),
    Draw,
    Loss(u8),
}

impl Value {
    /// `win`, `draw` or `loss`.
    pub fn code(self) -> &'static str {
        match self {
            Value::Win(_) => "win",
            Value::Draw => "draw",
            Value::Loss(_) => "loss",
        }
    }

    pub fn plies(self) -> u8 {
        match self {
            Value::Win(plies) | Value::Loss(plies) => plies,
            Value::Draw => 0,
        }
    }

    pub fn score(self) -> Score {
        match self {
            Value::Win(plies) => Score::WinIn(plies.into()),
            Value::Draw => Score::Centipawns(0),
            Value::Loss(plies) => Score::LossIn(plies.into()),
        }
    }

    /// The value of the move that led here, for the team that made it.
    pub(super) fn for_mover(self) -> Value {
        match self {
            Value::Win(plies) => Value::Loss(plies + 1),
            Value::Draw => Value::Draw,
            Value::Loss(plies) => Value::Win(plies + 1),
        }
    }

    pub(super) fn to_byte(self) -> u8 {
        match self {
            Value::Draw => 0,
            Value::Loss(plies) => 2 * plies + 1,
            Value::Win(plies) => 2 * plies + 2,
        }
    }

    pub(super) fn from_byte(byte: u8) -> Value {
        match byte {
            0 => Value::Draw,
            _ if byte % 2 == 1 => Value::Loss(byte / 2),
            _ => Value::Win(byte / 2 - 1),
        }
    }
}
