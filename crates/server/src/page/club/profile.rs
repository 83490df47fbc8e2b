//! A member's page. Other pupils see its ratings and rated games, and only the member and the teacher see the rest.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, Query, State},
};
use serde::{Deserialize, Serialize};
use tabuleiro_club::{Club, ClubError, PastGame, PastResult};
use tabuleiro_rules::Game;
use ts_rs::TS;

use super::{jobs, members::ListedMember};
use crate::page::{asker::Insider, complaint::Complaint, games::ListedGame, site::Site};

const USUAL_GAMES: u32 = 20;
const MOST_GAMES: u32 = 2000;

#[derive(Serialize, TS)]
pub(in crate::page) struct Profile {
    member: ListedMember,
    graphs: Vec<RatingGraph>,
    games: Vec<ProfileGame>,
    more: bool,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct RatingGraph {
    #[ts(type = "Game")]
    game: Game,
    /// Times in milliseconds since 1970, each with the rating after a result.
    points: Vec<(i64, i32)>,
    /// Wins, draws and losses.
    tally: [u32; 3],
}

#[derive(Serialize, TS)]
pub(in crate::page) struct ProfileGame {
    #[ts(type = "Game")]
    game: String,
    played: i64,
    /// A game on a wooden board has none.
    saved: Option<ListedGame>,
    rated: Option<ProfileResult>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct ProfileResult {
    id: i64,
    names: [String; 2],
    /// The first side's half points.
    score: u8,
    change: i32,
    friendly: bool,
}

#[derive(Deserialize)]
pub(super) struct Wanted {
    games: Option<u32>,
}

pub(super) async fn show(
    State(site): State<Arc<Site>>,
    Insider(asker): Insider,
    Path(id): Path<i64>,
    Query(wanted): Query<Wanted>,
) -> Result<Json<Profile>, Complaint> {
    let (secret, most) = (site.secret.clone(), wanted.games.unwrap_or(USUAL_GAMES).min(MOST_GAMES));
    jobs::read(&site, asker, move |club, store| {
        let member = Some(club.member(id)?).filter(|it| !it.erased && (asker.is_owner || !it.archived));
        let member = member.ok_or(ClubError::NoSuchMember)?;
        let graph = |&game| Ok(RatingGraph { game, points: club.graph(id, game)?, tally: club.tally(id, game)? });
        let past = club.past_games(id, asker.is_owner || asker.member == Some(id), most + 1)?;
        let more = past.len() > most as usize && most < MOST_GAMES;
        let listed = |PastGame { game, played, saved_game, rated }| {
            let saved = saved_game.and_then(|id| store.summary(id).ok()).map(|it| ListedGame::new(&it, store, &secret));
            Ok(ProfileGame { game, played, saved, rated: rated.map(|rated| result(club, &rated)).transpose()? })
        };
        Ok(Json(Profile {
            member: ListedMember::new(member, asker, |game| club.rating(id, Game::ALL[game]).ok()),
            graphs: Game::ALL.iter().map(graph).collect::<Result<_, ClubError>>()?,
            games: past.into_iter().take(most as usize).map(listed).collect::<Result<_, ClubError>>()?,
            more,
        }))
    })
    .await
}

fn result(
    club: Club<'_>,
    &PastResult { id, players, score, change, is_friendly }: &PastResult,
) -> Result<ProfileResult, ClubError> {
    let names = [club.member(players[0])?.name, club.member(players[1])?.name];
    Ok(ProfileResult { id, names, score, change, friendly: is_friendly })
}
