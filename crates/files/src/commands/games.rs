//! `games export`, `games import` and `games delete`.

use std::{
    io::{self, IsTerminal},
    ops::ControlFlow,
};

use tabuleiro_host::store::{Filter, Store, StoreError, Summary};
use tabuleiro_words::{Failure, note, say};

use super::missing::{none_found, salvage};
use crate::{
    context::Context,
    import::Importer,
    input::Input,
    output::Output,
    progress::Progress,
    report::{Report, Style},
    saved::{has_player, record_of},
};

/// Writes the games with these ids or, with no ids, all of `player`'s or everyone's.
///
/// Exporting is how games are rescued from a damaged store, so it writes all that can be read before it fails.
pub fn export(mut ids: Vec<i64>, player: Option<&str>, output: &Output, context: &Context) -> Result<(), Failure> {
    let language = context.language;
    let store = context.store()?;
    check_ids(&ids, &store, context)?;
    let is_wanted = |game: &Summary| player.is_none_or(|name| has_player(game, name));
    let mut damaged = Vec::new();
    if ids.is_empty() {
        let listed = store.list(&Filter::default(), |game| {
            if is_wanted(&game) {
                ids.push(game.id);
            }
            ControlFlow::Continue(())
        });
        damaged = listed.map_err(|error| context.store_failure(&error))?;
    }
    if ids.is_empty() && damaged.is_empty() {
        note(&none_found(player, language));
        return Ok(());
    }

    let mut writer = output.open(language)?;
    let mut progress = Progress::new("", output.file().is_some() || !io::stdout().is_terminal());
    progress.expect(Some(ids.len() as u64));
    let read = |store: &Store, id| store.get(id).and_then(|saved| record_of(&saved, language));
    for id in ids {
        match read(&store, id) {
            Ok(record) => writer.write(&record)?,
            // Another program has just deleted it.
            Err(StoreError::NoSuchGame) => {}
            Err(StoreError::Damaged) => damaged.push(id),
            Err(error) => return Err(context.store_failure(&error)),
        }
        progress.advance(1);
    }
    drop(progress);
    let mut written = Ok(());
    let verdict = salvage(store, damaged, language, |game, copy| {
        let Ok(record) = read(copy, game.id) else { return false };
        if is_wanted(&game) && written.is_ok() {
            written = writer.write(&record);
        }
        true
    });
    written?;
    // An earlier export is not replaced by an empty one.
    if writer.games > 0 {
        writer.finish()?;
    }
    verdict
}

/// Saves the sound games of some files, and says how many were new.
pub fn import(input: &Input, context: &Context) -> Result<(), Failure> {
    let failed = |error| context.store_failure(&error);
    let store = context.store()?;
    let mut importer = Importer::new(&store).map_err(failed)?;
    let mut report = Report::new(context.language, Style::Messages);
    let read_all = input.each_game(&mut report, |game, report| {
        let read = game.read();
        report.judge(game, read)?.map_or(Ok(()), |record| importer.add(&record).map_err(failed))
    });
    let saved = read_all.and_then(|()| importer.flush().map_err(failed));
    let faulty = report.faulty;
    let verdict = report.verdict();
    drop(report);
    let (new, known) = (importer.imported.new.len(), importer.imported.known.len());
    note(&say!(context.language, "games-imported", new = new, known = known, faulty = faulty));
    saved.and(verdict)
}

/// Deletes all of these games or none.
pub fn delete(mut ids: Vec<i64>, context: &Context) -> Result<(), Failure> {
    let store = &context.store()?;
    ids.sort_unstable();
    ids.dedup();
    check_ids(&ids, store, context)?;
    store.delete(&ids).map_err(|error| context.store_failure(&error))?;
    note(&say!(context.language, "games-deleted", count = ids.len()));
    Ok(())
}

/// Refuses an id that no game has.
fn check_ids(ids: &[i64], store: &Store, context: &Context) -> Result<(), Failure> {
    ids.iter().try_for_each(|&id| match store.summary(id) {
        Ok(_) | Err(StoreError::Damaged) => Ok(()),
        Err(error) => Err(context.game_failure(&error, id)),
    })
}
