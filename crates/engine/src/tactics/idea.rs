//! The ideas, with the pieces that take part in each.

use tabuleiro_rules::{Move, Role, Square};

/// An idea in a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tactic {
    pub idea: Idea,
    /// The move of the line that carries it out, from 0.
    pub ply: usize,
    /// What the line gets out of it. `None` if the idea is on the board, but the line wins in some other way.
    pub gain: Option<Gain>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gain {
    /// Net of whatever is taken back.
    Points(u32),
    Mate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub role: Role,
    pub square: Square,
}

/// A bishop, rook or queen that attacks one enemy, with another straight behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub attacker: Placed,
    pub front: Placed,
    pub behind: Placed,
}

/// The pieces are where they stand after [`Tactic::plies_to_picture`] moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Idea {
    /// Nothing defends the piece that is captured.
    Hanging {
        attacker: Placed,
        target: Placed,
    },
    Outnumbered {
        target: Placed,
        attackers: Vec<Square>,
        defenders: Vec<Square>,
    },
    /// There are two targets or more, the most valuable first.
    Fork {
        attacker: Placed,
        targets: Vec<Placed>,
    },
    /// The piece in front is worth less than the one behind.
    Pin(Lineup),
    /// The pinned piece only seems to guard a square.
    PinnedDefender {
        pin: Lineup,
        square: Square,
    },
    /// The piece in front steps aside, and the one behind is captured.
    Skewer(Lineup),
    /// The move opens the attacker's line. It is a discovered check if the target is the king.
    Discovered {
        moved: Placed,
        attacker: Placed,
        target: Placed,
    },
    /// Wherever the target goes it is lost, or traded at a loss.
    Trapped {
        attacker: Placed,
        target: Placed,
    },
    /// The defender of a square is captured.
    RemovedDefender {
        defender: Placed,
        square: Square,
    },
    /// The defender of a square is lured or chased away.
    Deflection {
        defender: Placed,
        square: Square,
    },
    Promotion {
        square: Square,
        role: Role,
    },
    /// Mate along the first rank, with the king shut in by its own pieces.
    BackRank {
        attacker: Placed,
        king: Square,
        walls: Vec<Square>,
    },
    Mate {
        moves: u32,
        attackers: Vec<Square>,
        king: Square,
    },
    /// The one idea of Cruzes.
    Conversion {
        from: Square,
        pieces: Vec<Square>,
    },
}

impl Tactic {
    /// How many moves of the line lead to the position that shows the idea.
    pub fn plies_to_picture(&self) -> usize {
        use Idea::{Deflection, Hanging, Outnumbered, RemovedDefender};
        let is_before =
            matches!(self.idea, Hanging { .. } | Outnumbered { .. } | RemovedDefender { .. } | Deflection { .. });
        self.ply + usize::from(!is_before)
    }
}

impl Idea {
    /// The name that lichess gives to puzzles with this idea, if it has one.
    pub fn theme(&self) -> Option<&'static str> {
        Some(match self {
            Idea::Hanging { target, .. } if target.role != Role::Pawn => "hangingPiece",
            Idea::Fork { .. } => "fork",
            Idea::Pin(_) | Idea::PinnedDefender { .. } => "pin",
            Idea::Skewer(_) => "skewer",
            Idea::Discovered { .. } => "discoveredAttack",
            Idea::Trapped { .. } => "trappedPiece",
            Idea::RemovedDefender { .. } => "capturingDefender",
            Idea::Deflection { .. } => "deflection",
            Idea::Promotion { .. } => "promotion",
            Idea::BackRank { .. } => "backRankMate",
            Idea::Mate { moves, .. } => {
                ["mateIn1", "mateIn2", "mateIn3", "mateIn4", "mateIn5"][(*moves).clamp(1, 5) as usize - 1]
            }
            Idea::Hanging { .. } | Idea::Outnumbered { .. } | Idea::Conversion { .. } => return None,
        })
    }

    /// The attacks to draw.
    pub fn attacks(&self) -> Vec<Move> {
        let onto = |to: Square, all: &[Square]| all.iter().map(|&from| Move::new(from, to)).collect();
        match self {
            Idea::Hanging { attacker, target }
            | Idea::Discovered { attacker, target, .. }
            | Idea::Trapped { attacker, target }
            | Idea::Pin(Lineup { attacker, behind: target, .. })
            | Idea::PinnedDefender { pin: Lineup { attacker, behind: target, .. }, .. }
            | Idea::Skewer(Lineup { attacker, behind: target, .. }) => onto(target.square, &[attacker.square]),
            Idea::Fork { attacker, targets } => {
                targets.iter().map(|target| Move::new(attacker.square, target.square)).collect()
            }
            Idea::Outnumbered { target, attackers, .. } => onto(target.square, attackers),
            Idea::BackRank { attacker, king, .. } => onto(*king, &[attacker.square]),
            Idea::Mate { attackers, king, .. } => onto(*king, attackers),
            Idea::Conversion { from, pieces } => pieces.iter().map(|&to| Move::new(*from, to)).collect(),
            Idea::RemovedDefender { .. } | Idea::Deflection { .. } | Idea::Promotion { .. } => Vec::new(),
        }
    }

    /// The defences that fail, each from the defender to the square that it guards.
    pub fn defences(&self) -> Vec<Move> {
        match self {
            Idea::Outnumbered { target, defenders, .. } => {
                defenders.iter().map(|&from| Move::new(from, target.square)).collect()
            }
            Idea::PinnedDefender { pin: Lineup { front: defender, .. }, square }
            | Idea::RemovedDefender { defender, square }
            | Idea::Deflection { defender, square } => vec![Move::new(defender.square, *square)],
            _ => Vec::new(),
        }
    }

    /// The squares to ring.
    pub fn marks(&self) -> Vec<Square> {
        match self {
            Idea::Hanging { target, .. }
            | Idea::Outnumbered { target, .. }
            | Idea::Discovered { target, .. }
            | Idea::Trapped { target, .. }
            | Idea::RemovedDefender { defender: target, .. }
            | Idea::Deflection { defender: target, .. }
            | Idea::Pin(Lineup { front: target, .. })
            | Idea::PinnedDefender { pin: Lineup { front: target, .. }, .. } => vec![target.square],
            Idea::Skewer(Lineup { front, behind, .. }) => vec![front.square, behind.square],
            Idea::Fork { targets, .. } => targets.iter().map(|target| target.square).collect(),
            Idea::Promotion { square, .. } | Idea::Mate { king: square, .. } => vec![*square],
            Idea::BackRank { walls: squares, .. } | Idea::Conversion { pieces: squares, .. } => squares.clone(),
        }
    }
}
