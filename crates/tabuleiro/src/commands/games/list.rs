//! `games list`.

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    ops::ControlFlow,
};

use clap::Args;
use serde_json::json;
use tabuleiro_files::{Context, date_of, lines::write_json, player_name};
use tabuleiro_host::{
    protocol::BySide,
    store::{Filter, Store, Summary},
};
use tabuleiro_words::{Failure, Language, note, quoted, say, values};
use textwrap::core::display_width;

/// How many games a terminal shows unless asked for more.
const SCREENFUL: usize = 20;
/// Longer names are cut, so that a row fits in 80 columns.
const NAME_WIDTH: usize = 16;

#[derive(Args, Default)]
pub(super) struct Flags {
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[arg(long, value_name = "N", value_parser = values::number::<usize>(1, u32::MAX.into()))]
    limit: Option<usize>,
    #[arg(long)]
    json: bool,
}

pub(super) fn run(flags: Flags, store: &Store, context: &Context) -> Result<(), Failure> {
    let language = context.language;
    let limit = flags.limit.or((io::stdout().is_terminal() && !flags.json).then_some(SCREENFUL));
    let filter = Filter { player: flags.player, newest_first: limit.is_some() };
    let mut games = Vec::new();
    let mut has_more = false;
    let listed = store.list(&filter, |summary| {
        has_more = Some(games.len()) == limit;
        if !has_more {
            games.push(summary);
        }
        if has_more { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    listed.map_err(|error| context.store_failure(&error))?;
    games.sort_by_key(|summary| summary.id);

    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    if flags.json {
        games.iter().try_for_each(|summary| write_json(&mut out, &as_json(summary)))?;
    } else if games.is_empty() {
        note(&super::none_found(&filter, context));
    } else {
        write_table(&mut out, &games, language)?;
    }
    out.flush()?;
    if has_more && flags.limit.is_none() {
        note(&say!(language, "games-more", count = games.len()));
    }
    Ok(())
}

fn as_json(summary: &Summary) -> serde_json::Value {
    let sides = summary.game.sides();
    json!({
        "id": summary.id,
        "game": summary.game,
        "plies": summary.plies,
        "position": summary.position,
        "result": summary.result,
        "names": BySide::from(sides.map(|side| (side, &summary.names[side.index()]))),
        "computers": BySide::from(sides.map(|side| (side, &summary.computers[side.index()]))),
        "imported": summary.code.is_none(),
        "updated_ms": summary.updated,
    })
}

fn write_table(out: &mut impl Write, games: &[Summary], language: Language) -> io::Result<()> {
    let headings = ["id", "date", "game", "players", "moves", "result"]
        .map(|name| say!(language, &format!("games-column-{name}")));
    let date_format = say!(language, "games-date-format");
    let rows = games.iter().map(|summary| {
        let name = |side| shortened(player_name(summary, side, language).unwrap_or_else(|| language.side(side)));
        [
            summary.id.to_string(),
            date_of(summary.updated, &date_format),
            language.game(summary.game),
            summary.game.sides().map(name).join(" – "),
            summary.plies.div_ceil(2).to_string(),
            summary.result.map_or_else(|| say!(language, "games-unfinished"), |outcome| outcome.score().to_owned()),
        ]
    });
    let rows: Vec<_> = [headings].into_iter().chain(rows).collect();
    let widths: [usize; 6] =
        std::array::from_fn(|column| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0));
    for [id, date, game, players, moves, result] in &rows {
        let gap = |text: &str, column: usize| " ".repeat(widths[column] - display_width(text));
        let left = |text, column| format!("{text}{}", gap(text, column));
        let right = |text, column| gap(text, column) + text;
        let cells = [right(id, 0), left(date, 1), left(game, 2), left(players, 3), right(moves, 4)];
        writeln!(out, "{}  {result}", cells.join("  "))?;
    }
    Ok(())
}

fn shortened(name: String) -> String {
    let name = quoted(&name);
    if name.chars().count() > NAME_WIDTH { name.chars().take(NAME_WIDTH - 1).chain(['…']).collect() } else { name }
}
