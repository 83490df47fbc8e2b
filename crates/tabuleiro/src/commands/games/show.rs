//! `games show`: looking through a saved game, a move at a time.

use std::{
    io::{self, BufRead, IsTerminal, Write},
    ops::ControlFlow,
};

use clap::Args;
use tabuleiro_console as console;
use tabuleiro_console::front::{Look, Pieces, clock_face};
use tabuleiro_files::{Context, player_name, record_of};
use tabuleiro_host::{
    protocol::View,
    store::{Filter, Store},
};
use tabuleiro_rules::{
    Side,
    pgn::{Line, Ply, Record},
};
use tabuleiro_words::{Failure, Language, numbered, quoted, say, values};

#[derive(Args)]
pub(super) struct Flags {
    #[arg(value_name = "ID", value_parser = values::number::<i64>(1, i64::MAX as u64))]
    id: Option<i64>,
    #[arg(long, value_name = "N", value_parser = values::number::<usize>(0, u32::MAX.into()))]
    ply: Option<usize>,
    #[arg(long)]
    step: bool,
    #[arg(long, value_name = "unicode|letters")]
    pieces: Option<Pieces>,
}

pub(super) fn run(flags: &Flags, store: &Store, context: &Context) -> Result<(), Failure> {
    let language = context.language;
    let id = flags.id.map_or_else(|| newest(store, context), Ok)?;
    let saved = store.get(id).map_err(|error| context.game_failure(&error, id))?;
    let record = &record_of(&saved, language).map_err(|error| context.game_failure(&error, id))?;
    let length = record.main_line().plies().len();
    let sides = saved.summary.game.sides();
    let is_person = io::stdin().is_terminal() && io::stdout().is_terminal();
    let steps = flags.step || is_person;
    let ply = flags.ply.unwrap_or(if steps { 0 } else { length });
    if ply > length {
        return Err(Failure::Because(say!(language, "file-no-such-ply", count = length)));
    }
    let names = sides.map(|side| {
        player_name(&saved.summary, side, language).map_or_else(|| language.side(side), |name| quoted(&name))
    });
    let mut viewer = Viewer { record, ply, bottom: sides[0], look: Look::of_terminal(flags.pieces), language };

    let mut out = anstream::stdout().lock();
    writeln!(out, "{}\n\n{}", viewer.overview(&names), viewer.position())?;
    if !steps {
        return Ok(());
    }
    writeln!(out, "{}", viewer.wrap(&say!(language, "games-step-help")))?;
    let mut lines = io::stdin().lock().split(b'\n');
    loop {
        if is_person {
            write!(out, "> ")?;
            out.flush()?;
        }
        match lines.next().and_then(|line| viewer.obey(&String::from_utf8_lossy(&line.ok()?))) {
            Some(answer) => writeln!(out, "{answer}")?,
            None => return Ok(()),
        }
    }
}

fn newest(store: &Store, context: &Context) -> Result<i64, Failure> {
    let filter = Filter { newest_first: true, ..Filter::default() };
    let mut id = None;
    let listed = store.list(&filter, |summary| {
        id = Some(summary.id);
        ControlFlow::Break(())
    });
    listed.map_err(|error| context.store_failure(&error))?;
    id.ok_or_else(|| Failure::Because(say!(context.language, "games-none")))
}

struct Viewer<'a> {
    record: &'a Record,
    /// How many plies have been played on the board that is shown.
    ply: usize,
    bottom: Side,
    look: Look,
    language: Language,
}

impl Viewer<'_> {
    /// The answer to a typed line; `None` to leave.
    fn obey(&mut self, typed: &str) -> Option<String> {
        let typed = typed.trim().to_lowercase();
        let plies = self.record.main_line().plies();
        let language = self.language;
        // One letter may mean different things in the two languages, so only the user's own counts.
        let says = |word: &str| say!(language, &format!("games-step-{word}")).split(' ').any(|known| known == typed);
        match typed.trim_end_matches('.').parse::<u32>() {
            Ok(0) => self.ply = 0,
            Ok(number) => match plies.iter().position(|ply| ply.before().move_number() == number) {
                Some(index) => self.ply = index + 1,
                None => return Some(say!(language, "games-step-no-such-move", number = number)),
            },
            _ if (typed.is_empty() || says("next")) && self.ply == plies.len() => {
                return Some(say!(language, "games-step-at-end"));
            }
            _ if typed.is_empty() || says("next") => self.ply += 1,
            _ if says("back") => self.ply = self.ply.saturating_sub(1),
            _ if says("start") => self.ply = 0,
            _ if says("end") => self.ply = plies.len(),
            _ if says("flip") => self.bottom = self.bottom.opponent(),
            _ if says("quit") => return None,
            _ => return Some(self.wrap(&say!(language, "games-step-help"))),
        }
        Some(self.position())
    }

    /// Who played, where and when, and the moves.
    fn overview(&self, names: &[String; 2]) -> String {
        let facts = ["Event", "Site", "Date"].into_iter().filter_map(|tag| self.record.tag(tag));
        let facts =
            facts.map(|fact| fact.trim().trim_end_matches(".??")).filter(|fact| !fact.trim_matches('?').is_empty());
        let heading: Vec<_> = [names.join(" – ")].into_iter().chain(facts.map(quoted)).collect();
        self.wrap(&format!("{}\n{} {}", heading.join(" · "), self.moves(self.record.main_line()), self.record.score()))
    }

    /// The board, the move that led to it with its annotations, and at the end the result.
    fn position(&self) -> String {
        let line = self.record.main_line();
        let language = self.language;
        let view = View::of(&self.record.match_after(self.ply));
        let mut said = Vec::new();
        match self.ply.checked_sub(1).map(|index| &line.plies()[index]) {
            None => said.extend([say!(language, "games-step-at-start"), prose(line.comment())]),
            Some(ply) => {
                let clock = ply.clock().map(|left| format!("  ({})", clock_face(left.as_millis() as u64)));
                said.extend([self.numbered(ply) + &clock.unwrap_or_default(), prose(ply.comment())]);
                said.extend(
                    ply.variations()
                        .iter()
                        .map(|other| say!(language, "games-step-instead", moves = self.moves(other))),
                );
            }
        }
        if let Some(outcome) = self.record.outcome().filter(|_| self.ply == line.plies().len()) {
            said.push(format!(
                "{} {}",
                language.ending(outcome, view.turn, |side| language.who(side, None)),
                outcome.score()
            ));
        }
        said.retain(|text| !text.is_empty());
        format!("{}\n{}", console::draw_view_from(self.bottom, &view, self.look, language), self.wrap(&said.join("\n")))
    }

    fn moves(&self, line: &Line) -> String {
        let plies = line.plies().iter().enumerate();
        let words = plies.map(|(index, ply)| {
            if index == 0 || ply.before().turn().index() == 0 { self.numbered(ply) } else { self.marked(ply) }
        });
        words.collect::<Vec<_>>().join(" ")
    }

    fn numbered(&self, ply: &Ply) -> String {
        numbered(ply.before().move_number(), ply.before().turn(), &self.marked(ply))
    }

    fn marked(&self, ply: &Ply) -> String {
        let mark =
            ply.nags().iter().find_map(|&nag| ["!", "?", "!!", "??", "!?", "?!"].get(usize::from(nag).checked_sub(1)?));
        ply.write(self.language.letters()) + mark.unwrap_or(&"")
    }

    fn wrap(&self, text: &str) -> String {
        let options =
            textwrap::Options::new(self.look.width.min(100)).word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::fill(text, options)
    }
}

/// A comment without its commands, such as `[%clk 0:05:00]`, which are meant for programs.
fn prose(comment: &str) -> String {
    let mut parts = comment.split("[%");
    let head = parts.next();
    let text: String =
        head.into_iter().chain(parts.map(|part| part.split_once(']').map_or(part, |(_, after)| after))).collect();
    text.replace(tabuleiro_host::is_invisible, "").split_whitespace().collect::<Vec<_>>().join(" ")
}
