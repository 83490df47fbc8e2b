//! From the players' cells to rounds, checking that the two sides of each game agree.

use std::collections::BTreeMap;

use super::{
    file::{Fault, Problem},
    player_line::{Entry, PlayerLine},
};
use crate::{
    card::Mark,
    model::{Board, Bye, Colour, Number, Outcome, Round},
};

/// From the file's numbers to ours.
pub(super) struct Numbers(pub(super) BTreeMap<usize, Number>);

impl Numbers {
    pub(super) fn get(&self, listed: usize) -> Result<Number, Problem> {
        self.0.get(&listed).copied().ok_or(Problem::NoSuchPlayer(listed))
    }
}

pub(super) fn bye(result: Option<char>) -> Bye {
    match result {
        Some('U' | '+') => Bye::Pairing,
        Some('F' | '1' | 'W') => Bye::Full,
        Some('H' | '=' | 'D') => Bye::Half,
        _ => Bye::Zero,
    }
}

fn entry(line: &PlayerLine, round: usize) -> Entry {
    line.entries.get(round - 1).copied().unwrap_or_default()
}

pub(super) fn round(lines: &[PlayerLine], numbers: &Numbers, round: usize) -> Result<Round, Fault> {
    let mut paired = Round::default();
    for (player, line) in (1..).zip(lines) {
        let own = entry(line, round);
        let Some(opponent) = own.opponent else {
            paired.byes.extend(Some((player, bye(own.result))).filter(|&(_, bye)| bye != Bye::Zero));
            continue;
        };
        let other = numbers.get(opponent).map_err(|problem| problem.at(line.line))?;
        let theirs = entry(&lines[other - 1], round);
        if other == player || theirs.opponent != Some(line.player.listed_as) {
            return Err(Problem::OneSided { round, opponent }.at(line.line));
        } else if player < other {
            let marks = marks(own.result, theirs.result).ok_or(Problem::Results { round, opponent }.at(line.line))?;
            let colour = match (own.colour, theirs.colour.map(Colour::other)) {
                (Some(one), Some(same)) if one == same => one,
                (Some(colour), None) | (None, Some(colour)) => colour,
                _ if !marks[0].is_played() => Colour::White,
                _ => return Err(Problem::Colours { round, opponent }.at(line.line)),
            };
            let (white, black, marks) =
                if colour == Colour::White { (player, other, marks) } else { (other, player, [marks[1], marks[0]]) };
            paired.boards.push(Board { white, black, games: vec![Outcome::of_marks(marks)], decider: None });
        }
    }
    Ok(paired)
}

/// One side's result may be left out, or be a plain win or loss beside the other's forfeit.
fn marks(own: Option<char>, theirs: Option<char>) -> Option<[Mark; 2]> {
    use Mark::*;
    let mark = |result| match result {
        None => Some(Awaited),
        Some('1' | 'W') => Some(Win),
        Some('=' | 'D') => Some(Draw),
        Some('0' | 'L') => Some(Loss),
        Some('+') => Some(ForfeitWin),
        Some('-') => Some(ForfeitLoss),
        Some(_) => None,
    };
    let mended = |own, theirs| match (own, theirs) {
        (Awaited, Win) => Loss,
        (Awaited, Draw) => Draw,
        (Awaited, Loss) => Win,
        (Awaited | Win, ForfeitLoss) => ForfeitWin,
        (Awaited | Loss, ForfeitWin) => ForfeitLoss,
        _ => own,
    };
    let (own, theirs) = (mark(own)?, mark(theirs)?);
    Some([mended(own, theirs), mended(theirs, own)])
        .filter(|&marks| marks == [Awaited; 2] || Outcome::of_marks(marks).is_some())
}

/// The colour that the lot gave number 1, going by the first game that shows it.
pub(super) fn initial_colour(lines: &[PlayerLine], numbers: &Numbers) -> Option<Colour> {
    let entries = (1..).zip(lines.iter().map(|line| entry(line, 1)));
    let paired = entries.filter(|(_, entry)| entry.opponent.is_some() || bye(entry.result) == Bye::Pairing);
    paired.enumerate().find_map(|(place, (player, entry))| {
        let colour = entry
            .colour
            .filter(|_| entry.opponent.is_some_and(|other| numbers.get(other).is_ok_and(|other| other > player)))?;
        Some(if place % 2 == 0 { colour } else { colour.other() })
    })
}

/// Joins the two columns of a pairing of two games.
pub(super) fn joined(columns: &[Round], round: usize) -> Result<Round, Problem> {
    let mut first = columns[0].clone();
    for second in &columns[1..] {
        if second.byes != first.byes || second.boards.len() != first.boards.len() {
            return Err(Problem::SecondGame { round });
        }
        for (board, again) in first.boards.iter_mut().zip(&second.boards) {
            let [white, black] = Outcome::marks(again.games[0]);
            board.games.push(match again.players() {
                players if players == [board.black, board.white] => Outcome::of_marks([black, white]),
                players if players == board.players() && !white.is_played() => again.games[0],
                _ => return Err(Problem::SecondGame { round }),
            });
        }
    }
    Ok(first)
}
