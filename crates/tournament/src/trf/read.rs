//! Reading a whole file.

use std::collections::BTreeMap;

use super::{
    file::{Fault, MAX_BYTES, Problem, Trf},
    player_line::{self, PlayerLine},
    records::{Record, words},
    rounds::{self, Numbers, bye},
};
use crate::{
    card::{Cell, points},
    model::{Acceleration, Bye, Colour, MAX_PLAYERS, MAX_ROUNDS, Scoring, System, Tournament},
};

/// Ways of scoring that files use without saying so: a win, a draw, a loss and the bye, in half points.
const SCORINGS: [[u16; 4]; 5] = [[2, 1, 0, 1], [2, 1, 0, 0], [6, 2, 0, 6], [6, 4, 2, 6], [4, 2, 0, 4]];

/// Lines that are not records, such as rulers and titles, are passed over.
pub fn read(text: &str) -> Result<Trf, Fault> {
    if text.len() > MAX_BYTES {
        return Err(Problem::TooLarge.at(0));
    }
    let text = text.replace("\r\n", "\n");
    let is_space = |c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}';
    let lines = text.split(['\r', '\n']).map(|line| line.trim_matches(is_space).replace(is_space, " "));
    let lines: Vec<_> = (1..).zip(lines).filter(|(_, line)| line.is_char_boundary(3)).collect();
    let records = || lines.iter().map(|(number, line)| (*number, line[..3].to_uppercase(), &line[3..]));
    let says =
        |wanted: &str, said: &dyn Fn(&str) -> bool| records().any(|(_, code, text)| code == wanted && said(text));

    let mut players = Vec::new();
    for (number, line) in lines.iter().filter(|(_, line)| line.starts_with("001 ")) {
        players.push(player_line::read(*number, line).map_err(|problem| problem.at(*number))?);
        if players.len() > MAX_PLAYERS {
            return Err(Problem::TooLarge.at(*number));
        }
    }
    if !says("XXC", &|text| text.to_lowercase().contains("rank")) {
        players.sort_by_key(|line| line.player.listed_as);
    }
    let games = 1 + usize::from(says("###", &|text| words(text) == ["tabuleiro", "games", "2"]));
    let numbers = numbers(&players)?;
    let mut trf = of_players(&players, &numbers, games)?;
    // Our own comments come last, since they add to other records.
    for is_comment in [false, true] {
        for (line, code, text) in records().filter(|(_, code, _)| (code == "###") == is_comment) {
            Record { line, code: &code, text, numbers: &numbers, games }
                .apply(&mut trf)
                .map_err(|problem| problem.at(line))?;
        }
    }
    if trf.tournament.acceleration.is_empty() && says("192", &|text| text.to_uppercase().contains("BAKU")) {
        trf.tournament.acceleration = baku(&trf.tournament);
    }
    settle_byes(&mut trf);
    value_unmarked_byes(&mut trf, &players);
    check_points(&mut trf, &players, says("162", &|_| true) || says("XXS", &|_| true));
    Ok(trf)
}

fn numbers(players: &[PlayerLine]) -> Result<Numbers, Fault> {
    let mut numbers = BTreeMap::new();
    for (number, line) in (1..).zip(players) {
        if numbers.insert(line.player.listed_as, number).is_some() {
            return Err(Problem::NumberTwice(line.player.listed_as).at(line.line));
        }
    }
    if numbers.is_empty() { Err(Problem::NoPlayers.at(0)) } else { Ok(Numbers(numbers)) }
}

fn of_players(players: &[PlayerLine], numbers: &Numbers, games: usize) -> Result<Trf, Fault> {
    let last_paired = |line: &PlayerLine| {
        line.entries.iter().rposition(|entry| entry.opponent.is_some() || entry.result == Some('U'))
    };
    let paired = players.iter().filter_map(last_paired).max().map_or(0, |last| last + 1).next_multiple_of(games);
    if let Some(line) = players.iter().find(|line| line.entries.len() > MAX_ROUNDS * games) {
        return Err(Problem::TooLarge.at(line.line));
    }
    let columns = (1..=paired).map(|column| rounds::round(players, numbers, column)).collect::<Result<Vec<_>, _>>()?;
    let mut tournament = Tournament::new(System::Swiss, players.len());
    for (at, columns) in columns.chunks(games).enumerate() {
        tournament.rounds.push(rounds::joined(columns, (at + 1) * games).map_err(|problem| problem.at(0))?);
        tournament.planned_rounds = at + 1;
    }
    tournament.games_per_pairing = games;
    tournament.initial_colour = rounds::initial_colour(players, numbers).unwrap_or(Colour::White);
    let mut trf = Trf::new(String::new(), players.iter().map(|line| line.player.clone()).collect(), tournament);
    trf.states_rounds = false;
    for (player, line) in (1..).zip(players) {
        let coming = line.entries.iter().enumerate().skip(paired).step_by(games).filter(|(_, entry)| entry.is_filled);
        let kind = |result| if bye(result) == Bye::Pairing { Bye::Full } else { bye(result) };
        trf.planned_byes.extend(coming.map(|(at, entry)| (at / games + 1, player, kind(entry.result))));
    }
    Ok(trf)
}

/// FIDE's acceleration: the top half starts a point ahead, and then half a point, for half the rounds.
fn baku(tournament: &Tournament) -> Vec<Acceleration> {
    let (players, rounds) =
        (1..=(2 * tournament.players.div_ceil(4)).min(tournament.players), tournament.planned_rounds.div_ceil(2));
    let stages = [
        (1..=rounds.div_ceil(2), tournament.scoring.win),
        (rounds.div_ceil(2) + 1..=rounds, tournament.scoring.win / 2),
    ];
    stages
        .into_iter()
        .filter(|(rounds, _)| !rounds.is_empty())
        .map(|(rounds, halves)| Acceleration { players: players.clone(), rounds, halves })
        .collect()
}

/// Moves the byes of record 240 into rounds that are past, and names a round robin's rests.
fn settle_byes(trf: &mut Trf) {
    let tournament = &mut trf.tournament;
    trf.planned_byes.sort_by_key(|&(round, player, _)| (round, player));
    trf.planned_byes.dedup_by_key(|&mut (round, player, _)| (round, player));
    let cards = tournament.cards();
    trf.planned_byes.retain(|&(round, player, bye)| {
        let Some(past) = tournament.rounds.get_mut(round - 1) else { return !tournament.withdrawn.contains(&player) };
        past.byes.extend(
            (bye != Bye::Zero && cards[player - 1][round - 1] == Cell::Bye(Bye::Zero)).then_some((player, bye)),
        );
        false
    });
    if tournament.system.is_round_robin() {
        for round in &mut tournament.rounds {
            let absent = round.away(tournament.players).into_iter().filter(|&(_, bye)| bye == Bye::Zero);
            round.byes.extend(absent.map(|(player, _)| (player, Bye::Rest)));
        }
    }
}

/// Some programs write every bye as `0000 -`, and only the points column shows what it was worth.
fn value_unmarked_byes(trf: &mut Trf, players: &[PlayerLine]) {
    let (cards, tournament) = (trf.tournament.cards(), &mut trf.tournament);
    if tournament.scoring != Scoring::default() || tournament.games_per_pairing > 1 {
        return;
    }
    for ((player, line), card) in (1..).zip(players).zip(&cards) {
        let is_unmarked = |&at: &usize| {
            let entry = line.entries.get(at).filter(|entry| entry.is_filled && entry.result.is_none());
            entry.is_some() && card[at] == Cell::Bye(Bye::Zero)
        };
        let unmarked: Vec<_> = (0..card.len()).filter(is_unmarked).collect();
        let counted: f64 = card.iter().map(|cell| tournament.points(cell)).sum();
        let missing = (2.0 * (line.points.unwrap_or(0.0) - counted)) as usize;
        if (1..=2 * unmarked.len()).contains(&missing) {
            for (nth, &at) in unmarked.iter().enumerate().take(missing) {
                let bye = if nth + unmarked.len() < missing { Bye::Full } else { Bye::Half };
                tournament.rounds[at].byes.push((player, bye));
            }
            trf.warnings.push(Problem::UnmarkedByes.at(line.line));
        }
    }
}

/// The results count, and the points column only hints at how they were scored.
fn check_points(trf: &mut Trf, players: &[PlayerLine], is_scoring_stated: bool) {
    let cards = trf.tournament.cards();
    let mut coming = vec![Vec::new(); cards.len()];
    trf.planned_byes.iter().for_each(|&(_, player, bye)| coming[player - 1].push(Cell::Bye(bye)));
    let differing = |tournament: &Tournament| -> Vec<Fault> {
        let total = |cells: &[Cell]| cells.iter().map(|cell| tournament.halves(cell)).sum::<u32>();
        let differs = |(at, line): (usize, &PlayerLine)| {
            let (stated, counted) = (line.points?, total(&cards[at]));
            let agrees = (0..=coming[at].len()).any(|byes| stated == points(counted + total(&coming[at][..byes])));
            // From 100 up, the column has no room for a half.
            (!agrees && (counted < 200 || stated != f64::from(counted / 2)))
                .then(|| Problem::Points { counted }.at(line.line))
        };
        players.iter().enumerate().filter_map(differs).collect()
    };
    let mut faults = differing(&trf.tournament);
    if !faults.is_empty() && !is_scoring_stated {
        let mut trial = trf.tournament.before(1);
        for values @ [win, draw, loss, pairing_bye] in SCORINGS {
            trial.scoring = Scoring { win, draw, loss, pairing_bye };
            if differing(&trial).is_empty() {
                (trf.tournament.scoring, faults) = (trial.scoring, vec![Problem::OtherScoring(values).at(0)]);
                break;
            }
        }
    }
    trf.warnings.extend(faults);
}
