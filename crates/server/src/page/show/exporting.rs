//! The teacher's files, and the tables that she prints.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, State},
    response::Response,
};
use tabuleiro_championship::{Event, store};
use tabuleiro_tournament::trf;
use tabuleiro_words::{fold, say};

use super::{
    games,
    importing::GAME_COMMENT,
    tables::{Kind, Report, Table},
    workbook,
};
use crate::page::{
    asker::{Asker, Teacher},
    complaint::Complaint,
    download::{PGN, XLSX, download},
    events::jobs::{direct, read},
    site::Site,
};

async fn load(site: &Arc<Site>, asker: Asker, id: i64) -> Result<Event, Complaint> {
    read(site, asker, move |_, store| store::load(store, id)).await
}

/// "Copa São João" gives `copa-sao-joao.trf`.
fn file_name(event: &Event, ending: &str) -> String {
    let name = fold(&event.settings.name);
    let words: Vec<_> = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    format!("{}.{ending}", if words.is_empty() { format!("tabuleiro-{}", event.id) } else { words.join("-") })
}

pub(super) async fn tables(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Path((id, kind)): Path<(i64, Kind)>,
) -> Result<Json<Vec<Table>>, Complaint> {
    let event = load(&site, asker, id).await?;
    direct(&site, asker, move |_| Ok(Json(Report::of(&event, asker.language).tables(kind)))).await
}

pub(super) async fn xlsx(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Path(id): Path<i64>,
) -> Result<Response, Complaint> {
    let event = load(&site, asker, id).await?;
    let file = file_name(&event, "xlsx");
    let write = move |_: &Site| {
        let report = Report::of(&event, asker.language);
        let kinds = [Kind::Standings, Kind::Categories, Kind::Groups, Kind::CrossTable, Kind::Games];
        Ok(workbook::write(&event.settings.name, kinds.map(|kind| (report.title(kind), report.tables(kind)))))
    };
    let bytes = direct(&site, asker, write).await?.map_err(|_| Complaint::internal(asker.language))?;
    Ok(download(XLSX, &file, bytes.into()))
}

pub(super) async fn trf(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Path(id): Path<i64>,
) -> Result<Response, Complaint> {
    let event = load(&site, asker, id).await?;
    if event.entrants.is_empty() {
        return Err(Complaint::bad_input(say!(asker.language, "show-no-players")));
    }
    direct(&site, asker, move |_| {
        let (text, settings) = (trf::write(&event.to_trf(asker.language)), &event.settings);
        let text = format!("{text}{GAME_COMMENT}{} {}\r\n", settings.game.code(), settings.size);
        Ok(download("text/plain; charset=utf-8", &file_name(&event, "trf"), text.into()))
    })
    .await
}

pub(super) async fn pgn(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Path(id): Path<i64>,
) -> Result<Response, Complaint> {
    let (event, mut text) = (Arc::new(load(&site, asker, id).await?), String::new());
    // A round at a time, so that the pupils' pages get their turns.
    for round in 0..event.rounds.len() {
        let event = Arc::clone(&event);
        text += &read(&site, asker, move |_, store| games::of_round(store, &event, round, asker.language)).await?;
    }
    if text.is_empty() {
        return Err(Complaint::bad_input(say!(asker.language, "show-no-games")));
    }
    Ok(download(PGN, &file_name(&event, "pgn"), text.into()))
}
