//! `puzzles list` and `puzzles themes`.

use std::{
    io::{self, BufWriter, Write},
    ops::ControlFlow,
};

use serde_json::json;
use tabuleiro_files::{Context, lines::write_json};
use tabuleiro_rules::Game;
use tabuleiro_words::{Failure, Language, review::numbered};

use crate::{
    library::{Filter, Library},
    puzzle::Puzzle,
};

pub fn list(game: Option<Game>, filter: &Filter, json: bool, context: &Context) -> Result<(), Failure> {
    let language = context.language;
    let mut out = BufWriter::new(io::stdout().lock());
    let mut written = Ok(());
    let listed = Library::new(context.folder().ok().as_deref()).each(game, filter, &mut |puzzle| {
        written = if json { write_json(&mut out, puzzle) } else { writeln!(out, "{}", line_of(puzzle, language)) };
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    written.and_then(|()| out.flush())?;
    listed.map_err(|error| Failure::Because(error.explain(language)))
}

pub fn themes(game: Option<Game>, json: bool, context: &Context) -> Result<(), Failure> {
    let (language, library) = (context.language, Library::new(context.folder().ok().as_deref()));
    let mut out = io::stdout().lock();
    for &game in Game::ALL.iter().filter(|&&each| game.is_none_or(|game| game == each)) {
        for (index, (theme, count)) in library.themes(game).into_iter().enumerate() {
            let name = theme.name(language);
            if json {
                write_json(&mut out, &json!({"game": game, "theme": theme.code, "name": name, "count": count}))?;
                continue;
            } else if index == 0 {
                writeln!(out, "{}", language.game(game))?;
            }
            writeln!(out, "{count:>9}  {:19}{name}", theme.code)?;
        }
    }
    library.imported().map(drop).map_err(|error| Failure::Because(error.explain(language)))
}

/// The id, the rating, the position, the solution and the themes.
pub(super) fn line_of(puzzle: &Puzzle, language: Language) -> String {
    let Puzzle { id, rating, position, solution, .. } = puzzle;
    let moves = numbered(position, solution, 0, language.letters());
    format!("{id:12}  {rating:>4}  {position}  {moves}  ({})", puzzle.theme_names(language))
}
