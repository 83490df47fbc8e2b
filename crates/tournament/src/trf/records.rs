//! The records other than 001: TRF16's headers, the engines' `XX` lines, TRF-2026's, and our own comments.

use std::ops::RangeInclusive;

use percent_encoding::percent_decode_str;

use super::{
    file::{Problem, Trf},
    player_line::{columns, decimal},
    rounds::{Numbers, bye},
    write::{DRAW_RULES, NAME_WIDTH, ascii},
};
use crate::{
    model::{Acceleration, Apart, Bye, Colour, MAX_ROUNDS, Number, Scoring, System},
    standings::TieBreak,
};

pub(super) fn words(text: &str) -> Vec<&str> {
    text.split([' ', ',', ';']).filter(|word| !word.is_empty()).collect()
}

fn halves(text: &str) -> Option<u16> {
    decimal(text)
        .map(|points| points * 2.0)
        .filter(|halves| halves.fract() == 0.0 && *halves <= 200.0)
        .map(|halves| halves as u16)
}

/// One line, to be applied to a file whose players and rounds have been read.
pub(super) struct Record<'a> {
    pub(super) line: usize,
    pub(super) code: &'a str,
    /// From column 4.
    pub(super) text: &'a str,
    pub(super) numbers: &'a Numbers,
    /// The columns to a round.
    pub(super) games: usize,
}

impl Record<'_> {
    pub(super) fn apply(&self, trf: &mut Trf) -> Result<(), Problem> {
        let (value, words, tournament) = (self.text.trim(), words(self.text), &mut trf.tournament);
        let mut warn = |problem: Problem| trf.warnings.push(problem.at(self.line));
        match (self.code, &words[..]) {
            (_, []) => {}
            ("012", _) => trf.name = value.to_owned(),
            ("022", _) => trf.city = value.to_owned(),
            ("042", _) => trf.start = value.to_owned(),
            ("052", _) => trf.end = value.to_owned(),
            ("122", _) => trf.time_control = value.to_owned(),
            ("092" | "192", _) => {
                let kind = value.to_uppercase().replace([' ', '-', '_'], "");
                let has = |names: &[&str]| names.iter().any(|name| kind.contains(name));
                if has(&["ROBIN", "BERGER", "SCHURING", "CONTRATODOS"]) {
                    let is_double = has(&["DOUBLE", "DUPL"])
                        || tournament.rounds.len() > System::RoundRobin.rounds_for(tournament.players);
                    tournament.system = if is_double { System::DoubleRoundRobin } else { System::RoundRobin };
                } else if has(&["KNOCKOUT", "ELIMINAT", "MATAMATA"]) {
                    tournament.system = System::KnockOut;
                } else if has(&["DUBOV", "BURSTEIN", "TEAM", "SCHILLER", "SCHEVENINGEN"]) {
                    warn(Problem::OtherSystem(value.to_owned()));
                }
            }
            ("142" | "XXR", ["0"]) => {}
            ("142" | "XXR", [rounds, ..]) => {
                (tournament.planned_rounds, trf.states_rounds) = (self.round(rounds)?, true)
            }
            ("152" | "XXC", _) => {
                for word in words.iter().map(|word| word.to_lowercase()).filter(|word| word != "rank") {
                    tournament.initial_colour = match word.as_str() {
                        "w" | "white" | "white1" => Colour::White,
                        "b" | "black" | "black1" => Colour::Black,
                        _ => return Err(self.unread()),
                    };
                }
            }
            ("162" | "XXS", _) => tournament.scoring = scoring(value, tournament.scoring).ok_or(Problem::Scoring)?,
            ("202" | "212", _) => {
                trf.tie_breaks.clear();
                for &code in words.iter().filter(|code| !code.eq_ignore_ascii_case("PTS")) {
                    match TieBreak::of_code(code) {
                        Some(known) => trf.tie_breaks.extend((!trf.tie_breaks.contains(&known)).then_some(known)),
                        None => warn(Problem::UnknownTieBreak(code.to_owned())),
                    }
                }
            }
            ("XXP", players) => tournament.apart.push(Apart::always(self.players(players)?)),
            ("260", [first, ..]) => {
                // A blank last round is the first.
                let skip = if self.columns(8, 11).is_empty() && self.columns(4, 7) == *first { 0 } else { 1 };
                let rounds = self.rounds(first, words.get(skip).ok_or_else(|| self.unread())?)?;
                tournament.apart.push(Apart { rounds, players: self.players(&words[skip + 1..])? });
            }
            ("XXZ", players) => {
                let round = tournament.rounds.len() + 1;
                trf.planned_byes.extend(self.players(players)?.into_iter().map(|player| (round, player, Bye::Zero)));
            }
            ("240", [first, ..]) => {
                let kind = first.to_ascii_uppercase().parse().ok().filter(|kind| "FHZ".contains(*kind));
                let [round, players @ ..] = &words[usize::from(kind.is_some())..] else { return Err(self.unread()) };
                let round = self.round(round)?;
                trf.planned_byes.extend(self.players(players)?.into_iter().map(|player| (round, player, bye(kind))));
            }
            ("XXA", [player, ..]) => {
                let player = self.player(player)?;
                for round in 1..=(self.text.len() / 5).min(MAX_ROUNDS) {
                    let cell = self.columns(4 + 5 * round, 8 + 5 * round);
                    let halves = if cell.is_empty() { 0 } else { halves(&cell).ok_or_else(|| self.unread())? };
                    tournament.acceleration.extend((halves > 0).then_some(Acceleration {
                        players: player..=player,
                        rounds: round..=round,
                        halves,
                    }));
                }
            }
            ("250", [.., points, first_round, last_round, first, last]) => tournament.acceleration.push(Acceleration {
                players: self.player(first)?..=self.player(last)?,
                rounds: self.rounds(first_round, last_round)?,
                halves: halves(points).ok_or_else(|| self.unread())?,
            }),
            ("250", _) => return Err(self.unread()),
            ("299", _) => warn(Problem::SpecialPoints),
            ("013", _) => {
                let members = self.columns(36, usize::MAX);
                for player in self::words(&members).iter().filter_map(|word| self.player(word).ok()) {
                    trf.players[player - 1].group = Some(self.columns(4, 36));
                }
            }
            ("###", ["tabuleiro", own @ ..]) => self.apply_own(own, trf)?,
            _ => {}
        }
        Ok(())
    }

    /// What TRF has no record for. Other programs take these lines for comments.
    fn apply_own(&self, words: &[&str], trf: &mut Trf) -> Result<(), Problem> {
        let text = |word| percent_decode_str(word).decode_utf8_lossy().replace(char::is_control, " ");
        match *words {
            ["seed", seed] => trf.tournament.seed = seed.parse().map_err(|_| self.unread())?,
            ["lot"] => trf.tie_breaks.extend((!trf.tie_breaks.contains(&TieBreak::Lot)).then_some(TieBreak::Lot)),
            ["draws", rule] => {
                trf.tournament.draw_rule =
                    DRAW_RULES.iter().find(|(_, name)| *name == rule).ok_or_else(|| self.unread())?.0;
            }
            ["withdrawn", ref players @ ..] => trf.tournament.withdrawn = self.players(players)?,
            ["decider", round, player] => {
                let (round, player) = (trf.tournament.rounds.get_mut(self.round(round)? - 1), self.player(player)?);
                let boards = round.into_iter().flat_map(|round| &mut round.boards);
                boards.filter(|board| board.players().contains(&player)).for_each(|board| board.decider = Some(player));
            }
            ["group", player, group] => trf.players[self.player(player)? - 1].group = Some(text(group)),
            ["name", player, name] => {
                // Unless someone has since changed the name in its column.
                let listed = &mut trf.players[self.player(player)? - 1].name;
                if ascii(&text(name), NAME_WIDTH) == *listed {
                    *listed = text(name);
                }
            }
            ["title", name] if ascii(&text(name), usize::MAX) == trf.name => trf.name = text(name),
            _ => {}
        }
        Ok(())
    }

    fn unread(&self) -> Problem {
        Problem::Value { record: self.code.to_owned(), text: self.text.trim().to_owned() }
    }

    /// Counted from 0 at the line's start.
    fn columns(&self, start: usize, end: usize) -> String {
        columns(&self.text.chars().take(end - 3).collect::<Vec<_>>(), start - 3, end - 3)
    }

    fn player(&self, word: &str) -> Result<Number, Problem> {
        self.numbers.get(word.parse().map_err(|_| self.unread())?)
    }

    fn players(&self, words: &[&str]) -> Result<Vec<Number>, Problem> {
        words.iter().filter(|word| !word.chars().all(|c| c == '0')).map(|word| self.player(word)).collect()
    }

    fn round(&self, word: &str) -> Result<usize, Problem> {
        let column = word.parse::<usize>().ok().filter(|&column| column > 0).ok_or_else(|| self.unread())?;
        Some(column.div_ceil(self.games)).filter(|&round| round <= MAX_ROUNDS).ok_or(Problem::TooLarge)
    }

    fn rounds(&self, first: &str, last: &str) -> Result<RangeInclusive<usize>, Problem> {
        let last = match self.round(if last.parse() == Ok(0) { first } else { last }) {
            Err(Problem::TooLarge) => MAX_ROUNDS,
            last => last?,
        };
        Ok(self.round(first)?..=last)
    }
}

/// Reads `W 3.0 D 1.0` and `WW=3 BW=3 PAB=1` alike.
fn scoring(text: &str, before: Scoring) -> Option<Scoring> {
    let (text, mut values) = (text.to_uppercase(), [None, None, None, None, Some(0)]);
    let mut rest = text.as_str();
    while !rest.is_empty() {
        let (key, tail) = rest.split_at(rest.find(|c: char| c.is_ascii_digit())?);
        let value;
        (value, rest) = tail.split_at(tail.find(char::is_alphabetic).unwrap_or(tail.len()));
        let slot = match key.trim_matches([' ', '=']) {
            "W" | "WW" | "BW" | "FW" | "FPB" => 0,
            "D" | "WD" | "BD" | "HPB" => 1,
            "L" | "WL" | "BL" => 2,
            "P" | "PAB" => 3,
            "A" | "Z" | "ZPB" | "FL" => 4,
            "X" => continue,
            _ => return None,
        };
        let value = halves(value)?;
        if *values[slot].get_or_insert(value) != value {
            return None;
        }
    }
    let [win, draw, loss, pairing_bye, _] = values;
    Some(Scoring {
        win: win.unwrap_or(before.win),
        draw: draw.unwrap_or(before.draw),
        loss: loss.unwrap_or(before.loss),
        pairing_bye: pairing_bye.or(win).unwrap_or(before.pairing_bye),
    })
}
