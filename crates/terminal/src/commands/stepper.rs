//! Looking through a game, for `games show` and `review`: on the full screen, or by typed lines.

use std::io::{self, IsTerminal, Write};

use tabuleiro_console::{
    draw_view,
    front::{self, Look, Viewer},
};
use tabuleiro_files::{Context, lines::read_line};
use tabuleiro_rules::{MoveError, Side, pgn::EditError};
use tabuleiro_words::{Failure, Language, quoted, say};

use super::play::Display;
use crate::screen::{self, Saved};

pub(super) fn is_person() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub(super) fn look_through(saved: Saved, display: Display, context: &Context) -> Result<(), Failure> {
    if display.is_full_screen() {
        return screen::look_through(saved, Look::of_terminal(display.pieces), context);
    }
    let mut stepper = Stepper::new(saved.viewer, display, context.language);
    let mut answer = format!("{}\n\n{}\n{}", stepper.overview(), stepper.position(true), stepper.help());
    loop {
        writeln!(anstream::stdout(), "{answer}")?;
        let Some(next) = ask("> ")?.and_then(|line| stepper.obey(line.trim())) else { return Ok(()) };
        answer = next;
    }
}

/// Only a person sees the prompt. Returns `None` at the end of input.
pub(super) fn ask(prompt: &str) -> io::Result<Option<String>> {
    if is_person() {
        write!(io::stdout(), "{prompt}")?;
        io::stdout().flush()?;
    }
    Ok(read_line())
}

/// A viewer that is driven by typed lines.
pub(super) struct Stepper {
    viewer: Viewer,
    bottom: Side,
    look: Look,
    language: Language,
}

impl Stepper {
    pub(super) fn new(viewer: Viewer, display: Display, language: Language) -> Stepper {
        let bottom = viewer.record().main_line().start().game().sides()[0];
        Stepper { viewer, bottom, look: Look::of_terminal(display.pieces), language }
    }

    /// Returns the answer to a typed line, or `None` to leave.
    fn obey(&mut self, typed: &str) -> Option<String> {
        let language = self.language;
        let viewer = &mut self.viewer;
        let ply = viewer.view().ply;
        // One letter may mean different things in the two languages, so only the user's own counts.
        let says = |key: &str| say!(language, key).split(' ').any(|known| known == typed.to_lowercase());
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
            _ if says("viewer-return") => viewer.return_to_game(),
            _ if says("viewer-other") => {
                if !viewer.switch_variation(true) {
                    return Some(say!(language, "viewer-no-other"));
                }
            }
            _ if says("viewer-mistake") => {
                if !viewer.go_to_mistake(true) {
                    return Some(say!(language, "viewer-no-mistake"));
                }
            }
            _ if says("viewer-legal") => return Some(front::legal_moves(viewer.view(), self.look.pieces, language)),
            _ if says("games-step-flip") => self.bottom = self.bottom.opponent(),
            _ if says("games-step-quit") => return None,
            _ if Language::any_calls("word-help", typed) => return Some(self.help()),
            _ => match viewer.try_move(typed, None, language) {
                Ok(()) => {}
                Err(EditError::Move(MoveError::Unreadable)) => return Some(self.help()),
                Err(error) => return Some(wrap(&front::why_not_tried(&error, language), self.look)),
            },
        }
        Some(self.position(true))
    }

    fn help(&self) -> String {
        let example = self.language.of_game(self.viewer.record().main_line().start().game(), "example-move");
        wrap(&say!(self.language, "viewer-help", example = example), self.look)
    }

    /// Who played, where and when, and the moves.
    pub(super) fn overview(&self) -> String {
        let language = self.language;
        let record = self.viewer.record();
        let name = |side| front::player_in(record, side).map_or_else(|| language.side(side), |name| quoted(&name));
        let facts = ["Event", "Site", "Date"].into_iter().filter_map(|tag| record.tag(tag));
        let facts =
            facts.map(|fact| fact.trim().trim_end_matches(".??")).filter(|fact| !fact.trim_matches('?').is_empty());
        let players = record.main_line().start().game().sides().map(name).join(" – ");
        let heading: Vec<_> = [players].into_iter().chain(facts.map(quoted)).collect();
        wrap(&format!("{}\n{} {}", heading.join(" · "), self.viewer.main_line(language), record.score()), self.look)
    }

    /// The board, the move that led to it with its annotations, and at the end the result.
    pub(super) fn position(&self, has_tips: bool) -> String {
        let language = self.language;
        let viewer = &self.viewer;
        let view = viewer.view();
        let mut lines = vec![viewer.last_move(language).unwrap_or_else(|| say!(language, "games-step-at-start"))];
        lines.extend(viewer.remarks(language));
        if !viewer.is_on_main_line() {
            lines.push(say!(language, "viewer-return-tip"));
        } else if has_tips && viewer.has_variations() {
            lines.push(say!(language, "viewer-other-tip"));
        }
        if let Some(outcome) = viewer.record().outcome().filter(|_| viewer.is_at_end()) {
            let ending = language.ending(outcome, view.turn, |side| language.who(side, None));
            lines.push(format!("{ending} {}", outcome.score()));
        }
        format!("{}\n{}", draw_view(view, self.bottom, self.look, language), wrap(&lines.join("\n"), self.look))
    }
}

pub(super) fn wrap(text: &str, look: Look) -> String {
    let options = textwrap::Options::new(look.width.min(100)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options)
}
