//! `games show`: looking through a saved game, a move at a time.

use std::{
    io::{self, IsTerminal, Write},
    ops::ControlFlow,
};

use tabuleiro_console::{
    draw_view,
    front::{Look, Pieces, Viewer},
};
use tabuleiro_files::{Context, lines::read_line, player_name, record_of};
use tabuleiro_host::store::{Filter, Store, Summary};
use tabuleiro_rules::Side;
use tabuleiro_words::{Failure, Language, quoted, say};

/// Shows a saved game, by default the newest. On a terminal, or with `step`, it then reads where to go.
pub fn show(
    id: Option<i64>,
    ply: Option<usize>,
    step: bool,
    pieces: Option<Pieces>,
    context: &Context,
) -> Result<(), Failure> {
    let language = context.language;
    let store = context.store()?;
    let id = id.map_or_else(|| newest(&store, context), Ok)?;
    let failed = |error| context.game_failure(&error, id);
    let saved = store.get(id).map_err(failed)?;
    let mut viewer = Viewer::new(record_of(&saved, language).map_err(failed)?);
    let is_person = io::stdin().is_terminal() && io::stdout().is_terminal();
    let steps = step || is_person;
    let length = viewer.notation().len();
    let ply = ply.unwrap_or(if steps { 0 } else { length });
    if ply > length {
        return Err(Failure::Because(say!(language, "file-no-such-ply", count = length)));
    }
    viewer.go_to(ply);
    let mut stepper =
        Stepper { viewer, steps, bottom: saved.summary.game.sides()[0], look: Look::of_terminal(pieces), language };

    let mut out = anstream::stdout().lock();
    writeln!(out, "{}\n\n{}", stepper.overview(&saved.summary), stepper.position())?;
    if !steps {
        return Ok(());
    }
    writeln!(out, "{}", stepper.wrap(&say!(language, "games-step-help")))?;
    loop {
        if is_person {
            write!(out, "> ")?;
            out.flush()?;
        }
        let Some(answer) = read_line().and_then(|line| stepper.obey(&line)) else { return Ok(()) };
        writeln!(out, "{answer}")?;
    }
}

fn newest(store: &Store, context: &Context) -> Result<i64, Failure> {
    let mut id = None;
    let listed = store.list(&Filter { newest_first: true, ..Filter::default() }, |summary| {
        id = Some(summary.id);
        ControlFlow::Break(())
    });
    listed.map_err(|error| context.store_failure(&error))?;
    id.ok_or_else(|| Failure::Because(say!(context.language, "games-none")))
}

/// A viewer that is driven by typed lines.
struct Stepper {
    viewer: Viewer,
    /// Whether lines will be read at all.
    steps: bool,
    bottom: Side,
    look: Look,
    language: Language,
}

impl Stepper {
    /// Returns the answer to a typed line, or `None` to leave.
    fn obey(&mut self, typed: &str) -> Option<String> {
        let typed = typed.trim().to_lowercase();
        let language = self.language;
        let viewer = &mut self.viewer;
        let ply = viewer.view().ply;
        // One letter may mean different things in the two languages, so only the user's own counts.
        let says = |key: &str| say!(language, key).split(' ').any(|known| known == typed);
        let is_next = typed.is_empty() || says("games-step-next");
        match typed.trim_end_matches('.').parse::<u32>() {
            Ok(0) => viewer.go_to(0),
            Ok(number) => match viewer.ply_of_move(number) {
                Some(ply) => viewer.go_to(ply),
                None => return Some(say!(language, "games-step-no-such-move", number = number)),
            },
            _ if is_next && viewer.is_at_end() => return Some(say!(language, "games-step-at-end")),
            _ if is_next && ply == viewer.notation().len() => return Some(say!(language, "viewer-line-ends")),
            _ if is_next => viewer.go_to(ply + 1),
            _ if says("games-step-back") => viewer.go_to(ply.saturating_sub(1)),
            _ if says("games-step-start") => viewer.go_to(0),
            _ if says("games-step-end") => viewer.go_to_end(),
            _ if says("viewer-other") => {
                if !viewer.switch_variation(true) {
                    return Some(say!(language, "viewer-no-other"));
                }
            }
            _ if says("games-step-flip") => self.bottom = self.bottom.opponent(),
            _ if says("games-step-quit") => return None,
            _ => return Some(self.wrap(&say!(language, "games-step-help"))),
        }
        Some(self.position())
    }

    /// Who played, where and when, and the moves.
    fn overview(&self, game: &Summary) -> String {
        let language = self.language;
        let record = self.viewer.record();
        let name = |side| player_name(game, side, language).map_or_else(|| language.side(side), |name| quoted(&name));
        let facts = ["Event", "Site", "Date"].into_iter().filter_map(|tag| record.tag(tag));
        let facts =
            facts.map(|fact| fact.trim().trim_end_matches(".??")).filter(|fact| !fact.trim_matches('?').is_empty());
        let heading: Vec<_> = [game.game.sides().map(name).join(" – ")].into_iter().chain(facts.map(quoted)).collect();
        self.wrap(&format!("{}\n{} {}", heading.join(" · "), self.viewer.main_line(language), record.score()))
    }

    /// The board, the move that led to it with its annotations, and at the end the result.
    fn position(&self) -> String {
        let language = self.language;
        let viewer = &self.viewer;
        let view = viewer.view();
        let mut lines = vec![viewer.last_move(language).unwrap_or_else(|| say!(language, "games-step-at-start"))];
        lines.extend(viewer.remarks(language));
        if self.steps && viewer.has_variations() {
            lines.push(say!(language, "viewer-other-tip"));
        }
        if let Some(outcome) = viewer.record().outcome().filter(|_| viewer.is_at_end()) {
            let ending = language.ending(outcome, view.turn, |side| language.who(side, None));
            lines.push(format!("{ending} {}", outcome.score()));
        }
        format!("{}\n{}", draw_view(view, self.bottom, self.look, language), self.wrap(&lines.join("\n")))
    }

    fn wrap(&self, text: &str) -> String {
        let options =
            textwrap::Options::new(self.look.width.min(100)).word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::fill(text, options)
    }
}
