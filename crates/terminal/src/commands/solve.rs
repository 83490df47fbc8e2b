//! `solve`: exact values of 5 × 5 Cruzes positions.

use std::io::{self, IsTerminal, Write};

use serde_json::json;
use tabuleiro_engine::{Solution, Value};
use tabuleiro_files::{
    Context,
    lines::{read_line, write_json},
};
use tabuleiro_rules::{Position, Setup};
use tabuleiro_words::{Failure, Language, note, quoted, say};

/// Prints the value of each position. With none given, it reads them from standard input, one a line.
pub fn solve(positions: &[String], json: bool, context: &Context) -> Result<(), Failure> {
    let language = context.language;
    let folder = context.folder().ok();
    let solution = || Solution::get(folder.as_deref());
    let mut out = io::stdout().lock();
    if positions.is_empty() && io::stdin().is_terminal() {
        note(&say!(language, "solve-prompt"));
    }
    let texts: Box<dyn Iterator<Item = String>> = if positions.is_empty() {
        Box::new(std::iter::from_fn(read_line))
    } else {
        Box::new(positions.iter().cloned())
    };

    let mut all_good = true;
    for text in texts {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        match read_position(text, language) {
            _ if text.is_empty() => {}
            Ok(position) => write_value(&mut out, solution(), &position, json, language)?,
            Err((code, message)) => {
                all_good = false;
                if json {
                    write_json(&mut out, &json!({"position": text, "error": code, "message": message}))?
                } else {
                    note(&format!("{}: {message}", quoted(text)))
                }
            }
        }
    }
    if all_good { Ok(()) } else { Err(Failure::AlreadySaid) }
}

fn read_position(text: &str, language: Language) -> Result<Position, (&'static str, String)> {
    let position = Setup::new(Solution::GAME)
        .position(text)
        .start()
        .map_err(|error| (error.code(), language.setup_error(&error)))?;
    if Solution::covers(&position) { Ok(position) } else { Err(("not-solved", say!(language, "refused-not-solved"))) }
}

fn write_value(
    out: &mut impl Write,
    solution: &Solution,
    position: &Position,
    json: bool,
    language: Language,
) -> io::Result<()> {
    let value = solution.value(position).unwrap_or(Value::Draw);
    let best = solution.best_moves(position);
    if json {
        return write_json(
            out,
            &json!({"position": position.to_string(), "value": value.code(), "plies": value.plies(), "best": best}),
        );
    }
    let verdict = language.exact_value(value.code(), value.plies());
    let said = say!(
        language,
        "solve-value",
        side = position.turn().code(),
        value = verdict,
        count = best.len(),
        best = language.list("list-or", &best)
    );
    writeln!(out, "{position}  {said}")
}

/// Prints how many positions are won, drawn and lost, for each side to move.
pub fn solve_totals(json: bool, context: &Context) -> Result<(), Failure> {
    let language = context.language;
    let solution = Solution::get(context.folder().ok().as_deref());
    let out = &mut io::stdout().lock();
    for (side, [wins, draws, losses]) in Solution::GAME.sides().into_iter().zip(solution.totals()) {
        if json {
            write_json(out, &json!({"turn": side, "wins": wins, "draws": draws, "losses": losses}))?;
        } else {
            writeln!(
                out,
                "{}",
                say!(language, "solve-totals", side = side.code(), wins = wins, draws = draws, losses = losses)
            )?;
        }
    }
    Ok(())
}
