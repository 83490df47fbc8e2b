//! The list of members, and what the teacher changes in it.

use std::{collections::BTreeMap, sync::Arc};

use axum::{Json, extract::State};
use serde::{Deserialize, Serialize};
use tabuleiro_club::{Club, ClubError, Details, Member, Rating, Sex};
use tabuleiro_host::store::Store;
use tabuleiro_rules::Game;
use ts_rs::TS;

use super::jobs;
use crate::page::{
    asker::{Asker, Insider, Teacher},
    complaint::Complaint,
    site::Site,
};

#[derive(Serialize, TS)]
pub(in crate::page) struct ListedMember {
    id: i64,
    name: String,
    group: Option<String>,
    /// In the games in which they have a result.
    #[ts(type = "Record<Game, Rating | undefined>")]
    ratings: BTreeMap<&'static str, Rating>,
    /// Only the teacher is sent this.
    private: Option<PrivateFacts>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct PrivateFacts {
    born: Option<String>,
    sex: Option<Sex>,
    archived: bool,
    version: i64,
}

impl ListedMember {
    pub(super) fn new(member: Member, asker: Asker, rating: impl Fn(usize) -> Option<Rating>) -> ListedMember {
        let Member { id, name, group, born, sex, archived, version, .. } = member;
        let rated = |(at, game): (usize, &Game)| Some((game.code(), rating(at).filter(|rating| rating.games > 0)?));
        let private = PrivateFacts { born: born.map(|born| born.to_string()), sex, archived, version };
        let ratings = Game::ALL.iter().enumerate().filter_map(rated).collect();
        ListedMember { id, name, group, ratings, private: asker.is_owner.then_some(private) }
    }
}

pub(super) async fn list(
    State(site): State<Arc<Site>>,
    Insider(asker): Insider,
) -> Result<Json<Vec<ListedMember>>, Complaint> {
    jobs::read(&site, asker, move |club, _| {
        let ratings = Game::ALL.iter().map(|&game| club.ratings(game)).collect::<Result<Vec<_>, _>>()?;
        let shown = club.members()?.into_iter().filter(|member| asker.is_owner || !member.archived);
        let listed =
            |member @ Member { id, .. }| ListedMember::new(member, asker, |game| ratings[game].get(&id).copied());
        Ok(Json(shown.map(listed).collect()))
    })
    .await
}

#[derive(Deserialize)]
pub(super) struct Typed {
    name: String,
    group: Option<String>,
    born: Option<String>,
    sex: Option<Sex>,
}

impl Typed {
    fn details(self) -> Result<Details, ClubError> {
        let born = self.born.filter(|date| !date.is_empty()).map(|date| date.parse()).transpose();
        let group = self.group.filter(|group| !group.trim().is_empty());
        Ok(Details { name: self.name, group, born: born.or(Err(ClubError::BadBirthDate))?, sex: self.sex })
    }
}

#[derive(Serialize, TS)]
pub(in crate::page) struct AddedMember {
    id: i64,
    code: String,
}

pub(super) async fn add(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Json(typed): Json<Typed>,
) -> Result<Json<AddedMember>, Complaint> {
    jobs::change(&site, asker, |club, _| {
        let details = typed.details()?;
        club.check_is_new(&details)?;
        let id = club.add(&details)?;
        Ok(Json(AddedMember { id, code: club.card(id)?.code }))
    })
    .await
}

/// A member as the teacher's page last saw them.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Seen {
    id: i64,
    version: i64,
}

impl Seen {
    pub(super) fn member(self, club: Club<'_>) -> Result<Member, ClubError> {
        club.unchanged(self.id, self.version)
    }
}

/// Makes a change that reaches these members' saved games, and then their tables in memory.
async fn change_players(
    site: Arc<Site>,
    asker: Asker,
    ids: Vec<i64>,
    job: impl FnOnce(Club<'_>, &Store) -> Result<(), ClubError> + Send + 'static,
) -> Result<Json<()>, Complaint> {
    let tables = jobs::change(&site, asker, move |club, store| {
        let tables = ids.iter().map(|&id| store.tables_of(id)).collect::<Result<Vec<_>, _>>()?;
        job(club, store).map(|()| tables.concat())
    });
    let tables = tables.await?;
    let _ = tokio::task::spawn_blocking(move || site.host.reload(tables)).await;
    Ok(Json(()))
}

#[derive(Deserialize)]
pub(super) struct Edit {
    member: Seen,
    details: Typed,
}

pub(super) async fn edit(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Json(Edit { member: Seen { id, version }, details }): Json<Edit>,
) -> Result<Json<()>, Complaint> {
    // A game that is going on keeps the old name until its table closes, and is not disturbed.
    jobs::change(&site, asker, move |club, store| club.edit(store, id, version, &details.details()?).map(Json)).await
}

#[derive(Deserialize)]
pub(super) struct Chosen {
    members: Vec<Seen>,
    #[serde(default)]
    archived: bool,
}

pub(super) async fn archive(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Json(Chosen { members, archived }): Json<Chosen>,
) -> Result<Json<()>, Complaint> {
    jobs::change(&site, asker, move |club, _| {
        members.iter().try_for_each(|seen| club.set_archived(seen.member(club)?.id, archived)).map(Json)
    })
    .await
}

#[derive(Deserialize)]
pub(super) struct Merge {
    kept: Seen,
    gone: Seen,
}

pub(super) async fn merge(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Json(Merge { kept, gone }): Json<Merge>,
) -> Result<Json<()>, Complaint> {
    let job = move |club: Club<'_>, store: &Store| club.merge(store, &kept.member(club)?, &gone.member(club)?);
    change_players(site, asker, vec![gone.id], job).await
}

pub(super) async fn erase(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Json(Chosen { members, .. }): Json<Chosen>,
) -> Result<Json<()>, Complaint> {
    let ids = members.iter().map(|seen| seen.id).collect();
    let job = move |club: Club<'_>, store: &Store| {
        club.erase(store, &members.iter().map(|seen| seen.member(club)).collect::<Result<Vec<_>, _>>()?)
    };
    let done = change_players(Arc::clone(&site), asker, ids, job).await?;
    jobs::read(&site, asker, move |club, _| {
        club.wipe_traces();
        Ok(done)
    })
    .await
}
