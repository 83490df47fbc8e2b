//! Why a player had an opponent, a colour or a bye.
//!
//! Nothing is stored: the round is paired again and each fact is read off the cards, so a reason stays true after a
//! change by hand or a corrected result.

use crate::{
    card::{Cell, points},
    colours::{Colours, Rule},
    error::{Breach, Leeway, PairingError},
    model::{Board, Bye, Colour, Number, Round, System, Tournament},
    swiss::field::Field,
};

/// Points are those before the round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// The rules would not give this now: it was changed by hand, or an earlier round was.
    Changed,
    Breach(Breach),
    /// In the first round, one from the top half of the list met one from the bottom half.
    Halves {
        top: Number,
        bottom: Number,
    },
    SameScore {
        points: f64,
    },
    /// The first had more points, and went down to meet the second.
    Floated {
        players: [Number; 2],
        points: [f64; 2],
        cause: Float,
    },
    /// The points named include a head start that counts for pairing only.
    Accelerated,
    Colour {
        player: Number,
        colour: Colour,
        claim: Claim,
    },
    /// Two games, so each has both colours.
    BothColours,
    /// The field was odd, and nobody with fewer points could take the bye.
    LeftOver {
        player: Number,
        points: f64,
    },
    Away {
        player: Number,
        bye: Bye,
    },
    Berger,
    /// The first round of a knock-out, with the better seed first.
    Seeds {
        players: [Number; 2],
    },
    /// Both went through in the same part of the draw.
    Survivors,
    /// The draw has no opponent for this player.
    Through {
        player: Number,
    },
}

/// Why a player found no opponent on the same points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Float {
    Alone,
    /// The rules bar every one of them.
    NoOpponent,
    /// An odd number were left to pair, and this is the one over.
    Odd,
    /// Those left could not all meet each other with everyone below still paired.
    Stuck,
}

/// Why a player had a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// Neither had played, so the first round's lot decided.
    Lot,
    /// They had the other colour in their last game.
    Alternates,
    /// They had had the other colour more often.
    Balances,
    /// Both were due it, and this player's claim was the stronger.
    Stronger,
    /// Both were due it, and this player had the other colour when the two last differed.
    LastDifference,
    /// Both were due it alike, and this player ranks higher.
    Rank,
}

impl Tournament {
    /// The reasons for a player's part in a round. Each call pairs the round again; [`Self::all_reasons`] does so once.
    pub fn reasons(&self, round: usize, player: Number) -> Vec<Reason> {
        self.all_reasons(round).into_iter().nth(player.wrapping_sub(1)).unwrap_or_default()
    }

    /// For each player, number 1 first. The two of a board have the same reasons.
    pub fn all_reasons(&self, round: usize) -> Vec<Vec<Reason>> {
        let Some((actual, field)) = self.field_of(round) else { return Vec::new() };
        let ruled = match self.pair_again(round, Leeway::None) {
            Err(PairingError::Impossible { ways }) => {
                ways.into_iter().flat_map(|way| self.pair_again(round, way)).collect()
            }
            other => Vec::from_iter(other),
        };
        let breaches = self.breaches(round);
        let mut reasons = vec![Vec::new(); self.players];
        for (player, bye) in actual.away(self.players).into_iter().chain(actual.byes.iter().copied()) {
            let reason = match (bye, self.system) {
                (Bye::Pairing, _) if !ruled.iter().any(|ruled| ruled.byes.contains(&(player, bye))) => Reason::Changed,
                (Bye::Pairing, System::KnockOut) => Reason::Through { player },
                (Bye::Pairing, _) => {
                    Reason::LeftOver { player, points: points(field.players[rank(&field, player)].score) }
                }
                (Bye::Zero, System::KnockOut) => continue,
                _ => Reason::Away { player, bye },
            };
            let second = Breach::SecondBye { player };
            reasons[player - 1] =
                [reason].into_iter().chain(breaches.contains(&second).then_some(Reason::Breach(second))).collect();
        }
        for board in &actual.boards {
            let made = |players| ruled.iter().flat_map(|ruled| &ruled.boards).any(|each| each.players() == players);
            let (as_ruled, reversed) = (made(board.players()), made([board.black, board.white]));
            let mut why = if as_ruled || reversed { self.why_paired(round, &field, board) } else { Vec::new() };
            match self.system {
                _ if !as_ruled => why.push(Reason::Changed),
                _ if !field.minds_colours => why.push(Reason::BothColours),
                System::Swiss | System::KnockOut => why.extend(self.why_colours(&field, board)),
                System::RoundRobin | System::DoubleRoundRobin => {}
            }
            let own = breaches.iter().filter(|breach| match **breach {
                Breach::MetBefore { players, .. } | Breach::KeptApart { players } => players == board.players(),
                Breach::Colour { player } | Breach::SecondBye { player } => board.players().contains(&player),
            });
            why.extend(own.copied().map(Reason::Breach));
            board.players().iter().for_each(|player| reasons[player - 1] = why.clone());
        }
        reasons
    }

    /// The rules of the Swiss that a round breaks. To check a change by hand, make it and ask.
    pub fn breaches(&self, round: usize) -> Vec<Breach> {
        let Some((actual, field)) = self.field_of(round).filter(|_| self.system == System::Swiss) else {
            return Vec::new();
        };
        let (cards, mut breaches) = (self.before(round).cards(), Vec::new());
        for board in &actual.boards {
            let (players, ranks) = (board.players(), board.players().map(|player| rank(&field, player)));
            let is_this = |cell: &Cell| cell.opponent() == Some(board.black) && cell.is_meeting();
            breaches.extend(
                cards[board.white - 1].iter().rposition(is_this).map(|at| Breach::MetBefore { players, round: at + 1 }),
            );
            breaches.extend(field.are_apart(ranks[0], ranks[1]).then_some(Breach::KeptApart { players }));
            let both = ranks.map(|rank| &field.players[rank]);
            if field.minds_colours && !both.iter().any(|player| player.is_topscorer) {
                let suffers =
                    |colours: &Colours, colour| colours.third_running(colour) || colours.unbalanced_by(colour);
                let wronged = both
                    .iter()
                    .zip([Colour::White, Colour::Black])
                    .filter(|(player, colour)| suffers(&player.colours, *colour));
                breaches.extend(wronged.map(|(player, _)| Breach::Colour { player: player.number }));
            }
        }
        let second = actual
            .byes
            .iter()
            .filter(|&&(player, bye)| bye == Bye::Pairing && field.players[rank(&field, player)].had_free_point);
        breaches.extend(second.map(|&(player, _)| Breach::SecondBye { player }));
        breaches
    }

    /// A round, if it is sound, and its players as they stood before it.
    fn field_of(&self, number: usize) -> Option<(&Round, Field)> {
        let round = self.rounds.get(number.wrapping_sub(1)).filter(|round| round.misplaced(self.players).is_none())?;
        let mut away = vec![None; self.players];
        round.away(self.players).into_iter().for_each(|(player, bye)| away[player - 1] = Some(bye));
        Some((round, Field::new(&self.before(number), &away)))
    }

    fn why_paired(&self, round: usize, field: &Field, board: &Board) -> Vec<Reason> {
        let [higher, lower] = sorted(board.players().map(|player| rank(field, player)));
        let players = [higher, lower].map(|rank| field.players[rank].number);
        let scores = [higher, lower].map(|rank| field.players[rank].score);
        let is_accelerated = players.iter().any(|&player| self.head_start(player, round) > 0);
        let half = field.players.len() / 2;
        let reason = match self.system {
            System::RoundRobin | System::DoubleRoundRobin => return vec![Reason::Berger],
            System::KnockOut => {
                return vec![if round == 1 { Reason::Seeds { players: sorted(players) } } else { Reason::Survivors }];
            }
            _ if scores[0] != scores[1] => {
                let cause = float(field, &self.rounds[round - 1], higher);
                Reason::Floated { players, points: scores.map(points), cause }
            }
            _ if round == 1 && !is_accelerated && higher < half && lower >= half => {
                Reason::Halves { top: players[0], bottom: players[1] }
            }
            _ => Reason::SameScore { points: points(scores[0]) },
        };
        [reason].into_iter().chain(is_accelerated.then_some(Reason::Accelerated)).collect()
    }

    fn why_colours(&self, field: &Field, board: &Board) -> Vec<Reason> {
        let by_seed = |&rank: &usize| if self.system == System::KnockOut { field.players[rank].number } else { rank };
        let mut ranks = board.players().map(|player| rank(field, player));
        ranks.sort_by_key(by_seed);
        let (_, rule) = field.colour(ranks[0], ranks[1]);
        let reason = |(colour, player): (Colour, Number)| {
            let colours = &field.players[rank(field, player)].colours;
            let claim = match rule {
                Rule::Lot if colour == Colour::White => Claim::Lot,
                _ if colours.due.is_none_or(|(due, _)| due != colour) => return None,
                Rule::Stronger => Claim::Stronger,
                Rule::LastDifference => Claim::LastDifference,
                Rule::Rank => Claim::Rank,
                _ if colours.history.last() == Some(&colour) => Claim::Balances,
                _ => Claim::Alternates,
            };
            Some(Reason::Colour { player, colour, claim })
        };
        [Colour::White, Colour::Black].into_iter().zip(board.players()).filter_map(reason).collect()
    }
}

/// The player is one of the field.
fn rank(field: &Field, player: Number) -> usize {
    field.players.iter().position(|each| each.number == player).unwrap_or(0)
}

fn sorted([one, other]: [usize; 2]) -> [usize; 2] {
    [one.min(other), one.max(other)]
}

fn float(field: &Field, round: &Round, floater: usize) -> Float {
    let score = field.players[floater].score;
    let peers: Vec<_> =
        (0..field.players.len()).filter(|&rank| rank != floater && field.players[rank].score == score).collect();
    let boards =
        round.boards.iter().map(|board| board.players().map(|player| field.players[rank(field, player)].score));
    let peers_paired: usize = boards.filter(|&[a, b]| a.min(b) == score).map(|[a, b]| if a == b { 2 } else { 1 }).sum();
    if peers.is_empty() {
        Float::Alone
    } else if !peers.iter().any(|&peer| field.allows(floater, peer)) {
        Float::NoOpponent
    } else if peers_paired == peers.len() {
        Float::Odd
    } else {
        Float::Stuck
    }
}
