//! How a member scores in each opening. Only they and the teacher may see it.

use std::{
    cmp::{Ordering, Reverse},
    collections::BTreeMap,
    sync::Arc,
};

use axum::{
    Json,
    extract::{Path, State},
    http::StatusCode,
};
use serde::Serialize;
use tabuleiro_host::store::{OpeningResults, Store};
use tabuleiro_rules::Side;
use tabuleiro_words::{Language, fold, say};
use ts_rs::TS;

use super::{asker::Asker, complaint::Complaint, site::Site};

#[derive(Serialize, TS)]
pub(super) struct SideOpenings {
    #[ts(type = "Side")]
    side: Side,
    /// The most played first.
    families: Vec<OpeningScore>,
}

/// A family of openings, or one of its lines.
#[derive(Default, Serialize, TS)]
pub(super) struct OpeningScore {
    name: String,
    wins: u32,
    draws: u32,
    losses: u32,
    lines: Vec<OpeningScore>,
}

pub(super) async fn of_member(
    State(site): State<Arc<Site>>,
    asker: Asker,
    Path(member): Path<i64>,
) -> Result<Json<Vec<SideOpenings>>, Complaint> {
    let language = asker.language;
    if !asker.is_owner && asker.member != Some(member) {
        return Err(Complaint(StatusCode::FORBIDDEN, say!(language, "openings-private")));
    }
    let read = move |store: &Store| store.openings_of(member).map_err(|error| Complaint::of_store(&error, language));
    Ok(Json(by_side(&site.library.run(language, read).await?, language)))
}

fn by_side(all: &[OpeningResults], language: Language) -> Vec<SideOpenings> {
    let mut sides = BTreeMap::<Side, Vec<OpeningScore>>::new();
    for results in all {
        let opening = language.opening(&results.opening);
        let family = count(sides.entry(results.side).or_default(), opening.family(), results);
        let line = format!("{} {}", opening.eco, opening.variation().unwrap_or(opening.family()));
        count(&mut family.lines, &line, results);
    }
    sides.values_mut().for_each(|families| sort(families));
    sides.into_iter().map(|(side, families)| SideOpenings { side, families }).collect()
}

/// Adds games to the score with this name.
fn count<'a>(scores: &'a mut Vec<OpeningScore>, name: &str, results: &OpeningResults) -> &'a mut OpeningScore {
    let score = match scores.iter().position(|score| score.name == name) {
        Some(index) => &mut scores[index],
        None => scores.push_mut(OpeningScore { name: name.to_owned(), ..OpeningScore::default() }),
    };
    *match results.result {
        Ordering::Greater => &mut score.wins,
        Ordering::Equal => &mut score.draws,
        Ordering::Less => &mut score.losses,
    } += results.games;
    score
}

fn sort(scores: &mut [OpeningScore]) {
    scores.sort_by_cached_key(|score| (Reverse(score.wins + score.draws + score.losses), fold(&score.name)));
    scores.iter_mut().for_each(|score| sort(&mut score.lines));
}
