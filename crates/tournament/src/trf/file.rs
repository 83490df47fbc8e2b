//! What a TRF file holds, and what can be wrong with one.

use crate::{
    model::{Bye, Number, Tournament},
    standings::TieBreak,
};

/// Twice what the largest tournament needs.
pub const MAX_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trf {
    pub name: String,
    pub city: String,
    /// As the file spells them. To write, use `2026/03/14`.
    pub start: String,
    pub end: String,
    pub time_control: String,
    /// One for each of the tournament's, number 1 first.
    pub players: Vec<Player>,
    pub tournament: Tournament,
    /// Empty if the file names none.
    pub tie_breaks: Vec<TieBreak>,
    /// Byes in rounds that are not yet paired: the round, the player and the kind.
    pub planned_byes: Vec<(usize, Number, Bye)>,
    /// Whether the file says how many rounds there are. If not, it has as many as it shows.
    pub states_rounds: bool,
    /// What was read with doubt, or left aside.
    pub warnings: Vec<Fault>,
}

impl Trf {
    pub fn new(name: String, players: Vec<Player>, tournament: Tournament) -> Trf {
        let [city, start, end, time_control] = Default::default();
        let (tie_breaks, planned_byes, warnings) = Default::default();
        Trf {
            name,
            city,
            start,
            end,
            time_control,
            players,
            tournament,
            tie_breaks,
            planned_byes,
            states_rounds: true,
            warnings,
        }
    }

    /// Who sits out the coming round, for [`Tournament::pair`].
    pub fn away(&self) -> Vec<(Number, Bye)> {
        let coming = self.planned_byes.iter().filter(|(round, ..)| *round == self.tournament.rounds.len() + 1);
        coming.map(|&(_, player, bye)| (player, bye)).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// What the file called this player. It may have gaps, which a [`Number`] has not. Writing ignores it.
    pub listed_as: usize,
    pub name: String,
    pub is_female: Option<bool>,
    pub title: String,
    pub rating: Option<u16>,
    pub federation: String,
    pub id: String,
    pub birth_year: Option<u16>,
    /// The month and the day.
    pub birthday: Option<(u8, u8)>,
    /// A class or a team.
    pub group: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// From 1, or 0 for the file as a whole.
    pub line: usize,
    pub problem: Problem,
}

/// Players are named by the file's own numbers, and rounds by its columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    NoPlayers,
    /// Too many bytes, players or rounds.
    TooLarge,
    NoNumber,
    NumberTwice(usize),
    NoSuchPlayer(usize),
    /// A round's cell is not an opponent, a colour and a result.
    Cell {
        round: usize,
        text: String,
    },
    /// The opponent's line does not name this player.
    OneSided {
        round: usize,
        opponent: usize,
    },
    Colours {
        round: usize,
        opponent: usize,
    },
    Results {
        round: usize,
        opponent: usize,
    },
    /// The two games of a pairing are not between the same players.
    SecondGame {
        round: usize,
    },
    /// A record's value cannot be read.
    Value {
        record: String,
        text: String,
    },
    /// Points that are not in halves, or that differ by colour or for forfeits.
    Scoring,
    /// The rest are warnings. The points column disagrees with the results, which count. In half points.
    Points {
        counted: u32,
    },
    /// The points column only adds up if a win, a draw, a loss and the bye are worth these half points.
    OtherScoring([u16; 4]),
    /// Byes with no result were given what the points column leaves for them.
    UnmarkedByes,
    UnknownTieBreak(String),
    /// A system that is not paired here, and is taken for a Dutch Swiss.
    OtherSystem(String),
    /// Record 299.
    SpecialPoints,
}

impl Problem {
    pub(super) fn at(self, line: usize) -> Fault {
        Fault { line, problem: self }
    }
}
