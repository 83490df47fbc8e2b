//! The tie-breaks of FIDE's C.07, and the working that goes with each value.

use serde::{Deserialize, Serialize};

use crate::model::{Number, System};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum TieBreak {
    DirectEncounter,
    Buchholz,
    BuchholzCut1,
    BuchholzCut2,
    BuchholzMedian,
    SonnebornBerger,
    SonnebornBergerCut1,
    Wins,
    GamesWon,
    BlackGames,
    BlackWins,
    Progressive,
    ProgressiveCut1,
    Koya,
    Lot,
}

use TieBreak::*;

const CODES: [(TieBreak, &str); 15] = [
    (DirectEncounter, "DE"),
    (Buchholz, "BH"),
    (BuchholzCut1, "BH/C1"),
    (BuchholzCut2, "BH/C2"),
    (BuchholzMedian, "BH/M1"),
    (SonnebornBerger, "SB"),
    (SonnebornBergerCut1, "SB/C1"),
    (Wins, "WIN"),
    (GamesWon, "WON"),
    (BlackGames, "BPG"),
    (BlackWins, "BWG"),
    (Progressive, "PS"),
    (ProgressiveCut1, "PS/C1"),
    (Koya, "KS"),
    (Lot, "LOT"),
];

impl TieBreak {
    pub fn all() -> impl Iterator<Item = TieBreak> {
        CODES.into_iter().map(|(tie_break, _)| tie_break)
    }

    /// FIDE's code. Drawing lots has none, and is `LOT`.
    pub fn code(self) -> &'static str {
        CODES[self as usize].1
    }

    /// Reads `BH/C1`, `bh-c1` and the like.
    pub fn of_code(code: &str) -> Option<TieBreak> {
        let code = code.trim().replace(['-', '_'], "/");
        TieBreak::all().find(|each| each.code().eq_ignore_ascii_case(&code))
    }

    /// Buchholz says nothing where everyone meets everyone, and Koya is only for there.
    pub fn suits(self, system: System) -> bool {
        match self {
            Buchholz | BuchholzCut1 | BuchholzCut2 | BuchholzMedian => !system.is_round_robin(),
            Koya => system.is_round_robin(),
            _ => true,
        }
    }

    pub fn usual(system: System) -> Vec<TieBreak> {
        match system {
            System::Swiss => vec![DirectEncounter, BuchholzCut1, Buchholz, Wins, BlackGames],
            System::RoundRobin | System::DoubleRoundRobin => vec![DirectEncounter, Wins, SonnebornBerger, Koya],
            System::KnockOut => Vec::new(),
        }
    }
}

impl From<TieBreak> for &str {
    fn from(tie_break: TieBreak) -> &'static str {
        tie_break.code()
    }
}

impl TryFrom<String> for TieBreak {
    type Error = String;

    fn try_from(code: String) -> Result<TieBreak, String> {
        TieBreak::of_code(&code).ok_or(code)
    }
}

/// A tie-break's value, higher being better, and how it came about.
///
/// The value is the sum of the terms that are not cut. There are two exceptions: a direct encounter's value is the
/// number of tied players that it puts below this one, and a lot has no terms.
#[derive(Clone, Debug, PartialEq)]
pub struct Working {
    pub tie_break: TieBreak,
    pub value: f64,
    pub terms: Vec<Term>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    pub round: usize,
    pub opponent: Option<Number>,
    pub source: Source,
    /// What the source is worth.
    pub base: f64,
    /// In Sonneborn-Berger, the points made in the round, which multiply the base.
    pub times: Option<f64>,
    pub cut: bool,
}

impl Term {
    pub fn value(&self) -> f64 {
        self.base * self.times.unwrap_or(1.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The opponent's points.
    Opponent,
    /// The same, with the rounds after they stopped playing counted as draws.
    AdjustedOpponent,
    /// No game was played, so the player's own points stand in.
    Dummy,
    /// The same, but held to a limit.
    CappedDummy,
    /// Games that count one each.
    Count,
    /// The player's points after the round.
    RunningTotal,
    /// The points made against the opponent.
    Scored,
}
