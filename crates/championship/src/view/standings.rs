//! The table of everyone, of each category and of the groups.

use std::collections::BTreeSet;

use chrono::{DateTime, Datelike, Local};
use serde::Serialize;
use tabuleiro_club::Sex;
use tabuleiro_tournament::{Standing, Tournament, among, group_table, is_under};
use tabuleiro_words::{Language, say};
use ts_rs::TS;

use crate::{
    entrant::{Id, Person},
    event::Event,
};

#[derive(Debug, Serialize, TS)]
#[ts(rename = "EventStandings")]
pub struct Standings {
    /// The names of the tie-breaks, in their order.
    pub tie_breaks: Vec<String>,
    /// Best first.
    pub rows: Vec<Row>,
    pub categories: Vec<Category>,
    /// Empty unless there are two groups or more.
    pub groups: Vec<GroupRow>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "StandingRow")]
pub struct Row {
    pub entrant: Id,
    pub place: usize,
    pub points: f64,
    pub tie_breaks: Vec<f64>,
    /// Left a round robin so early that their games do not count.
    pub annulled: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct Category {
    pub name: String,
    /// Each entrant and their place in it, best first.
    pub places: Vec<(Id, usize)>,
}

#[derive(Debug, Serialize, TS)]
pub struct GroupRow {
    pub group: String,
    pub place: usize,
    pub points: u32,
    /// Who earned them, and how many.
    pub scorers: Vec<(Id, u32)>,
}

impl Standings {
    pub fn of(event: &Event, tournament: &Tournament, language: Language) -> Standings {
        let order = &event.settings.tie_breaks;
        let standings = tournament.standings(order);
        let row = |standing: &Standing| Row {
            entrant: event.id_of(standing.number),
            place: standing.place,
            points: standing.points,
            tie_breaks: standing.tie_breaks.iter().map(|working| working.value).collect(),
            annulled: standing.annulled,
        };
        let groups = group_table(&standings, |number| event.entrants[number - 1].person.group.clone());
        let has_rivals = groups.len() > 1;
        let groups = groups.into_iter().filter(|_| has_rivals).map(|each| GroupRow {
            scorers: each.scorers.iter().map(|&(number, points)| (event.id_of(number), points)).collect(),
            group: each.group,
            place: each.place,
            points: each.points,
        });
        Standings {
            tie_breaks: order.iter().map(|&tie_break| language.tie_break_name(tie_break)).collect(),
            rows: standings.iter().map(row).collect(),
            categories: categories(event, &standings, language),
            groups: groups.collect(),
        }
    }
}

/// Everyone is in the youngest age category that they fit. Girls are also ranked among themselves.
fn categories(event: &Event, standings: &[Standing], language: Language) -> Vec<Category> {
    let settings = &event.settings;
    let year = DateTime::from_timestamp_millis(event.created).unwrap_or_default().with_timezone(&Local).year();
    let age_of = |person: &Person| {
        settings.ages.iter().copied().find(|&age| person.born_in.is_some_and(|born| is_under(age.into(), year, born)))
    };
    // The places are all that a category needs.
    let bare: Vec<_> = standings.iter().map(|row| Standing { tie_breaks: Vec::new(), ..*row }).collect();
    let mut categories = Vec::new();
    let mut add = |name: String, belongs: &dyn Fn(&Person) -> bool| {
        let rows = among(&bare, |number| belongs(&event.entrants[number - 1].person));
        let places: Vec<_> = rows.iter().map(|row| (event.id_of(row.number), row.place)).collect();
        categories.extend((!places.is_empty()).then_some(Category { name, places }));
    };
    let is_girl = |person: &Person| settings.by_sex && person.sex == Some(Sex::Female);
    add(say!(language, "events-girls"), &is_girl);
    for &age in &settings.ages {
        add(say!(language, "events-under", age = age), &|person| age_of(person) == Some(age));
        add(say!(language, "events-girls-under", age = age), &|person| age_of(person) == Some(age) && is_girl(person));
    }
    let groups: BTreeSet<_> = event.entrants.iter().filter_map(|entrant| entrant.person.group.as_ref()).collect();
    for group in groups.into_iter().filter(|_| settings.by_group) {
        add(group.clone(), &|person| person.group.as_ref() == Some(group));
    }
    categories
}
