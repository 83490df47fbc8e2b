//! `games`: the saved games as a collection.

mod list;
mod show;

use std::{
    io::{self, IsTerminal},
    ops::ControlFlow,
};

use clap::{Args, Subcommand};
use tabuleiro_files::{Context, Importer, Input, Output, Progress, Report, Style, record_of};
use tabuleiro_host::store::{Filter, Store, StoreError};
use tabuleiro_words::{Failure, note, quoted, say, values};

#[derive(Args)]
pub(crate) struct Flags {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Subcommand)]
enum Action {
    List(list::Flags),
    Show(show::Flags),
    Export(Export),
    Import(Input),
    Delete {
        #[arg(value_name = "ID", required = true, value_parser = values::number::<i64>(1, i64::MAX as u64))]
        ids: Vec<i64>,
    },
}

#[derive(Args)]
struct Export {
    #[arg(value_name = "ID", value_parser = values::number::<i64>(1, i64::MAX as u64))]
    ids: Vec<i64>,
    #[arg(long, value_name = "NAME", conflicts_with = "ids")]
    player: Option<String>,
    #[command(flatten)]
    output: Output,
}

pub(super) fn run(flags: Flags, context: &Context) -> Result<(), Failure> {
    let store = &context.store()?;
    match flags.action.unwrap_or(Action::List(list::Flags::default())) {
        Action::List(flags) => list::run(flags, store, context),
        Action::Show(flags) => show::run(&flags, store, context),
        Action::Export(flags) => export(flags, store, context),
        Action::Import(input) => import(&input, store, context),
        Action::Delete { ids } => delete(ids, store, context),
    }
}

/// A failure of the store, with the id if that is what is wrong.
fn about_game(error: &StoreError, id: i64, context: &Context) -> Failure {
    match error {
        StoreError::NoSuchGame => Failure::Because(say!(context.language, "games-no-such", id = id.to_string())),
        _ => context.store_failure(error),
    }
}

fn all_exist(ids: &[i64], store: &Store, context: &Context) -> Result<(), Failure> {
    ids.iter().try_for_each(|&id| store.summary(id).map(drop).map_err(|error| about_game(&error, id, context)))
}

fn none_found(filter: &Filter, context: &Context) -> String {
    match &filter.player {
        Some(player) => say!(context.language, "games-none-of-player", player = quoted(player)),
        None => say!(context.language, "games-none"),
    }
}

fn export(Export { mut ids, player, output }: Export, store: &Store, context: &Context) -> Result<(), Failure> {
    all_exist(&ids, store, context)?;
    if ids.is_empty() {
        let filter = Filter { player, ..Filter::default() };
        let listed = store.list(&filter, |summary| {
            ids.push(summary.id);
            ControlFlow::Continue(())
        });
        listed.map_err(|error| context.store_failure(&error))?;
        if ids.is_empty() {
            note(&none_found(&filter, context));
            return Ok(());
        }
    }
    let mut writer = output.open(context.language)?;
    let mut progress = Progress::new("", output.file().is_some() || !io::stdout().is_terminal());
    progress.expect(Some(ids.len() as u64));
    let mut damaged = Vec::new();
    for id in ids {
        match store.get(id).and_then(|saved| record_of(&saved, context.language)) {
            Ok(record) => writer.write(&record)?,
            // Another program has just deleted it.
            Err(StoreError::NoSuchGame) => {}
            // Exporting is how the other games are rescued, so it goes on.
            Err(StoreError::Damaged) => damaged.push(id),
            Err(error) => return Err(context.store_failure(&error)),
        }
        progress.advance(1);
    }
    drop(progress);
    writer.finish()?;
    for id in &damaged {
        note(&say!(context.language, "games-damaged", id = id.to_string()));
    }
    if damaged.is_empty() { Ok(()) } else { Err(Failure::AlreadySaid) }
}

fn import(input: &Input, store: &Store, context: &Context) -> Result<(), Failure> {
    let mut importer = Importer::new(store);
    let mut report = Report::new(context.language, Style::Messages);
    let read_all = input.each_game(&mut report, |game, report| {
        let read = game.read();
        let Some(record) = report.judge(game, read)? else { return Ok(()) };
        importer.add(&record).map_err(|error| context.store_failure(&error))
    });
    let saved = read_all.and_then(|()| importer.flush().map_err(|error| context.store_failure(&error)));
    let faulty = report.faulty;
    let verdict = report.verdict();
    drop(report);
    note(&say!(context.language, "games-imported", new = importer.new, known = importer.known, faulty = faulty));
    saved.and(verdict)
}

fn delete(mut ids: Vec<i64>, store: &Store, context: &Context) -> Result<(), Failure> {
    ids.sort_unstable();
    ids.dedup();
    all_exist(&ids, store, context)?;
    store.delete(&ids).map_err(|error| context.store_failure(&error))?;
    note(&say!(context.language, "games-deleted", count = ids.len()));
    Ok(())
}
