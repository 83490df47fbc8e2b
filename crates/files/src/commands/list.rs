//! `games list`.

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    ops::ControlFlow,
};

use serde::Serialize;
use tabuleiro_host::{
    protocol::{BySide, Opponent},
    store::{Filter, Summary},
};
use tabuleiro_rules::{Game, Outcome};
use tabuleiro_words::{Failure, Language, note, quoted, say};
use textwrap::core::display_width;

use super::missing::{none_found, salvage};
use crate::{
    context::Context,
    lines::write_json,
    saved::{date_of, has_player, player_name},
};

/// How many games a terminal shows unless asked for more.
const SCREENFUL: usize = 20;
/// Longer names are cut, so that a row fits in 80 columns.
const NAME_WIDTH: usize = 16;

#[derive(Serialize)]
struct GameLine<'a> {
    computers: BySide<&'a Option<Opponent>>,
    game: Game,
    id: i64,
    imported: bool,
    names: BySide<&'a Option<String>>,
    plies: usize,
    position: &'a str,
    result: Option<Outcome>,
    updated_ms: i64,
}

/// Prints the saved games, oldest first. With a `limit`, or on a terminal, only the newest are printed.
pub fn list(player: Option<&str>, limit: Option<usize>, is_json: bool, context: &Context) -> Result<(), Failure> {
    let language = context.language;
    let most = limit.or((io::stdout().is_terminal() && !is_json).then_some(SCREENFUL));
    let mut games = Vec::new();
    let mut has_more = false;
    let store = context.store()?;
    let is_wanted = |game: &Summary| player.is_none_or(|name| has_player(game, name));
    let listed = store.list(&Filter { newest_first: most.is_some(), before: None }, |game| {
        if is_wanted(&game) {
            if Some(games.len()) == most {
                has_more = true;
                return ControlFlow::Break(());
            }
            games.push(game);
        }
        ControlFlow::Continue(())
    });
    let damaged = listed.map_err(|error| context.store_failure(&error))?;
    let verdict = salvage(store, damaged, language, |game, _| {
        games.extend(Some(game).filter(is_wanted));
        true
    });
    games.sort_by_key(|game| game.id);
    if let Some(most) = most.filter(|&most| games.len() > most) {
        games.drain(..games.len() - most);
        has_more = true;
    }

    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    if is_json {
        games.iter().try_for_each(|game| write_json(&mut out, &game_line(game)))?;
    } else if !games.is_empty() {
        write_table(&mut out, &games, language)?;
    } else if verdict.is_ok() {
        note(&none_found(player, language));
    }
    out.flush()?;
    if has_more && limit.is_none() {
        note(&say!(language, "games-more", count = games.len()));
    }
    verdict
}

fn game_line(summary: &Summary) -> GameLine<'_> {
    let sides = summary.game.sides();
    GameLine {
        computers: sides.map(|side| (side, &summary.computers[side.index()])).into(),
        game: summary.game,
        id: summary.id,
        imported: summary.code.is_none(),
        names: sides.map(|side| (side, &summary.names[side.index()])).into(),
        plies: summary.plies,
        position: &summary.position,
        result: summary.result,
        updated_ms: summary.updated,
    }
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
