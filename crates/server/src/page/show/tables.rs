//! An event's tables in the reader's language, for paper and for a spreadsheet alike. None has a birth date.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tabuleiro_championship::{
    Entrant, Event, Id,
    view::{GroupRow, Row, Standings},
};
use tabuleiro_tournament::{Bye, Cell, Colour, Mark, Outcome, Tournament};
use tabuleiro_words::{Language, fraction, say};
use ts_rs::TS;

/// A round robin of up to so many players has a column for each. A larger one would not fit a sheet.
const GRID: usize = 16;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Kind {
    Standings,
    Categories,
    Groups,
    CrossTable,
    Games,
}

#[derive(Serialize, TS)]
#[ts(rename = "ReportTable")]
pub(in crate::page) struct Table {
    pub(in crate::page) title: String,
    pub(in crate::page) columns: Vec<(String, Role)>,
    pub(in crate::page) rows: Vec<Vec<Value>>,
    pub(in crate::page) note: Option<String>,
}

/// What a column holds.
#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ReportRole")]
pub(in crate::page) enum Role {
    Text,
    Figure,
    Total,
    /// A cross table's cells, for a round or for an opponent.
    Round,
    Opponent,
}

#[derive(Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "ReportValue")]
pub(in crate::page) enum Value {
    Text(String),
    Number(f64),
}

pub(in crate::page) fn whole(number: usize) -> Value {
    Value::Number(number as f64)
}

pub(super) struct Report<'a> {
    event: &'a Event,
    language: Language,
    tournament: Tournament,
    standings: Standings,
    entrants: HashMap<Id, &'a Entrant>,
}

impl Report<'_> {
    pub(super) fn of(event: &Event, language: Language) -> Report<'_> {
        let tournament = event.tournament();
        let standings = Standings::of(event, &tournament, language);
        Report { event, language, tournament, standings, entrants: event.by_id() }
    }

    /// There may be none of a kind.
    pub(super) fn tables(&self, kind: Kind) -> Vec<Table> {
        let Standings { rows, categories, .. } = &self.standings;
        let mut tables = match kind {
            Kind::Standings => {
                let places: Vec<_> = rows.iter().map(|row| (row.entrant, row.place)).collect();
                vec![self.ranking(self.title(kind), &places)]
            }
            Kind::Categories => categories.iter().map(|each| self.ranking(each.name.clone(), &each.places)).collect(),
            Kind::Groups => vec![self.groups()],
            Kind::CrossTable => vec![self.cross()],
            Kind::Games => vec![self.games()],
        };
        tables.retain(|table| matches!(kind, Kind::Standings) || !table.rows.is_empty());
        tables
    }

    pub(super) fn title(&self, kind: Kind) -> String {
        let name = match kind {
            Kind::Standings => "standings",
            Kind::Categories => "categories",
            Kind::Groups => "groups",
            Kind::CrossTable => "cross-table",
            Kind::Games => "games",
        };
        say!(self.language, &format!("show-{name}"))
    }

    fn column(&self, key: &str, role: Role) -> (String, Role) {
        (say!(self.language, key), role)
    }

    fn name(&self, id: Id) -> Value {
        Value::Text(self.entrants[&id].name(self.language))
    }

    /// A name, starred if its games do not count.
    fn listed(&self, row: &Row) -> Value {
        Value::Text(self.entrants[&row.entrant].name(self.language) + if row.annulled { " *" } else { "" })
    }

    fn ranking(&self, title: String, places: &[(Id, usize)]) -> Table {
        let rows: HashMap<_, _> = self.standings.rows.iter().map(|row| (row.entrant, row)).collect();
        let has_groups = self.event.entrants.iter().any(|entrant| entrant.person.group.is_some());
        let mut columns = vec![self.column("show-place", Role::Figure), self.column("events-player", Role::Text)];
        columns.extend(has_groups.then(|| self.column("events-group", Role::Text)));
        columns.push(self.column("events-points", Role::Total));
        columns.extend(self.standings.tie_breaks.iter().map(|name| (name.clone(), Role::Figure)));
        let line = |&(id, place): &(Id, usize)| {
            let (row, group) = (rows[&id], &self.entrants[&id].person.group);
            let mut values = vec![whole(place), self.listed(row)];
            values.extend(has_groups.then(|| Value::Text(group.clone().unwrap_or_default())));
            values.extend([&row.points].into_iter().chain(&row.tie_breaks).map(|&value| Value::Number(value)));
            values
        };
        let note = places.iter().any(|(id, _)| rows[id].annulled).then(|| say!(self.language, "show-annulled"));
        Table { title, columns, rows: places.iter().map(line).collect(), note }
    }

    fn groups(&self) -> Table {
        let line = |row: &GroupRow| {
            let scorer = |(id, points): &(Id, u32)| format!("{} ({points})", self.entrants[id].name(self.language));
            let scorers = row.scorers.iter().map(scorer).collect::<Vec<_>>().join("; ");
            vec![
                whole(row.place),
                Value::Text(row.group.clone()),
                Value::Number(row.points.into()),
                Value::Text(scorers),
            ]
        };
        let columns = [
            ("show-place", Role::Figure),
            ("events-group", Role::Text),
            ("events-points", Role::Total),
            ("show-scorers", Role::Text),
        ];
        Table {
            title: self.title(Kind::Groups),
            columns: columns.map(|(key, role)| self.column(key, role)).into(),
            rows: self.standings.groups.iter().map(line).collect(),
            note: Some(say!(self.language, "events-groups-about")),
        }
    }

    /// Best first. An opponent is given by their line, since places can be shared.
    fn cross(&self) -> Table {
        let (language, rows) = (self.language, &self.standings.rows);
        let (numbers, cards) = (self.event.numbers(), self.tournament.cards());
        let lines: HashMap<_, usize> = rows.iter().map(|row| numbers[&row.entrant]).zip(1..).collect();
        let is_grid = self.tournament.system.is_round_robin() && rows.len() <= GRID;
        let sides = self.event.settings.game.sides().map(|side| language.side(side));
        let letters = sides.each_ref().map(|name| name.chars().take(1).collect::<String>());

        let in_round = |cell: &Cell| {
            let points = fraction(self.tournament.points(cell));
            Value::Text(match cell {
                Cell::Bye(Bye::Zero) => "—".to_owned(),
                Cell::Bye(_) => say!(language, "show-cross-bye", points = points),
                Cell::Paired { opponent, colour, marks } => {
                    let score = if marks.iter().all(|mark| mark.is_played()) { points } else { signs(marks) };
                    format!("{}{} {score}", lines[opponent], letters[usize::from(*colour == Colour::Black)])
                }
            })
        };
        let against = |own: usize, other: usize| {
            let met: Vec<_> = cards[own - 1].iter().filter(|cell| cell.opponent() == Some(other)).collect();
            let marks: Vec<_> = met.iter().flat_map(|cell| cell.games()).map(|(_, mark)| mark).collect();
            if own == other {
                Value::Text("×".to_owned())
            } else if !marks.is_empty() && marks.iter().all(|mark| mark.is_played()) {
                Value::Number(met.iter().map(|cell| self.tournament.points(cell)).sum())
            } else {
                Value::Text(signs(&marks))
            }
        };
        let line = |row: &Row| {
            let own = numbers[&row.entrant];
            let mut values = vec![whole(lines[&own]), self.listed(row), Value::Number(row.points)];
            if is_grid {
                values.extend(rows.iter().map(|other| against(own, numbers[&other.entrant])));
            } else {
                values.extend(cards[own - 1].iter().map(in_round));
            }
            values
        };

        let columns = [("show-line", Role::Figure), ("events-player", Role::Text), ("events-points", Role::Total)];
        let mut columns: Vec<_> = columns.map(|(key, role)| self.column(key, role)).into();
        let mut note = if is_grid {
            columns.extend((1..=rows.len()).map(|line| (line.to_string(), Role::Opponent)));
            say!(language, "show-grid-legend")
        } else {
            let round = |number: usize| (say!(language, "show-cross-round", number = number), Role::Round);
            columns.extend((1..=self.event.rounds.len()).map(round));
            let [first, second] = [0, 1].map(|at| format!("{} = {}", letters[at], sides[at]));
            say!(language, "show-cross-legend", first = first, second = second)
        };
        if rows.iter().any(|row| row.annulled) {
            note = format!("{note} {}", say!(language, "show-annulled"));
        }
        Table { title: self.title(Kind::CrossTable), columns, rows: rows.iter().map(line).collect(), note: Some(note) }
    }

    /// A row for each game and each bye.
    fn games(&self) -> Table {
        let (mut rows, blank) = (Vec::new(), || Value::Text(String::new()));
        for (round, number) in self.event.rounds.iter().zip(1..) {
            for (board, game) in round.boards.iter().flat_map(|board| (0..board.games.len()).map(move |at| (board, at)))
            {
                let ([first, second], marks) = (board.sides(game), Outcome::marks(board.games[game].outcome));
                let score = [game % 2, 1 - game % 2].map(|player| signs(&marks[player..=player])).join(" : ");
                let score = Value::Text(if board.games[game].outcome.is_some() { score } else { String::new() });
                rows.push(vec![whole(number), whole(board.number), self.name(first), score, self.name(second)]);
            }
            for &(id, bye) in round.byes.iter().filter(|(_, bye)| *bye != Bye::Zero) {
                let points = fraction(self.tournament.points(&Cell::Bye(bye)));
                let score = Value::Text(say!(self.language, "show-cross-bye", points = points));
                rows.push(vec![whole(number), blank(), self.name(id), score, blank()]);
            }
        }
        let [first, second] = self.event.settings.game.sides().map(|side| (self.language.side(side), Role::Text));
        let [round, board, result] =
            ["show-round", "show-board", "show-result"].map(|key| self.column(key, Role::Figure));
        Table { title: self.title(Kind::Games), columns: vec![round, board, first, result, second], rows, note: None }
    }
}

fn signs(marks: &[Mark]) -> String {
    let sign = |mark: &Mark| match mark {
        Mark::Win => "1",
        Mark::Draw => "½",
        Mark::Loss => "0",
        Mark::ForfeitWin => "+",
        Mark::ForfeitLoss => "−",
        Mark::Adjourned | Mark::Awaited => "?",
    };
    marks.iter().map(sign).collect::<Vec<_>>().join(" ")
}
