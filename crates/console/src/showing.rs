//! What the console prints.

use std::collections::BTreeMap;

use tabuleiro_host::protocol::{Action, ErrorCode, ExactValue, Request, State, Status, Update};
use tabuleiro_rules::{Game, Move, Side};
use tabuleiro_words::{Language, quoted, say};

use super::{Console, Place, Question, board::Board, panel};
use crate::front;

fn how_to_move(game: Game, language: Language) -> String {
    let [example, square] = ["example-move", "example-square"].map(|key| language.of_game(game, key));
    say!(language, "console-how-to-move", example = example, square = square)
}

impl Console {
    pub fn hear(&mut self, update: Update) {
        if let Update::Error { error, .. } = &update {
            self.awaits_advice = false;
            self.shows_values &= !front::rules_out_values(*error);
        }
        match update {
            Update::Hint { best, notation, .. } => {
                self.awaits_advice = false;
                self.print(&self.language.hint(best, &notation));
            }
            Update::Values { moves, .. } => {
                self.awaits_advice = false;
                self.show_exact_values(&moves);
            }
            Update::Error { error, .. } if error == ErrorCode::AdviceOutdated => {}
            Update::Pong => self.unanswered = self.unanswered.saturating_sub(1),
            Update::Seat { code, token, .. } => self.show_seat(&code, &token),
            Update::Lobby { tables } => self.show_tables(&tables),
            Update::State(state) => {
                self.is_beginning = false;
                self.show_state(state);
                if let Some(line) = self.held.take() {
                    self.read(&line);
                }
            }
            Update::Selected { square, moves } => {
                if let Some(state) = self.state.clone() {
                    self.show_board(&state, &moves);
                    self.ask(Question::Destination { from: square, moves });
                }
            }
            Update::Error { error, .. } if error == ErrorCode::PromotionNeeded => self.ask(Question::Promotion),
            Update::Error { error, .. } if error == ErrorCode::UnreadableMove => {
                self.print(&say!(self.language, "console-nonsense"))
            }
            Update::Error { message, .. } => {
                self.print(&message.replace(tabuleiro_host::is_invisible, " "));
                if let Some(question) = self.question.take() {
                    self.ask(question);
                }
            }
            _ => {}
        }
    }

    fn show_state(&mut self, state: State) {
        let before = self.state.replace(state.clone());
        let same_game = before.as_ref().filter(|before| before.id == state.id);
        let has_changed = front::has_changed(same_game, &state);
        if same_game.is_none() {
            self.bottom = None;
        }
        if has_changed {
            self.values.clear();
            self.question.take_if(|question| !matches!(question, Question::Setup(_)));
            self.show_board(&state, &[]);
        }
        let language = self.language;
        let mut lines = language.news(before.as_ref(), &state);
        if has_changed && let Some(result) = state.result {
            lines.push(result.score().to_owned());
        }
        let is_between_games = same_game.is_none() || state.result.is_some();
        lines.extend(front::score(&state, language).filter(|_| has_changed && is_between_games));

        let is_new = |action| state.allows(action) && !same_game.is_some_and(|before| before.allows(action));
        if has_changed && state.status == Status::Waiting && !state.seats.is_empty() {
            lines.push(say!(language, "lobby-invite", code = quoted(&state.code)));
        }
        let is_first_game = before.as_ref().is_none_or(|before| before.status == Status::Waiting);
        if is_first_game && state.status == Status::Playing && !state.seats.is_empty() {
            lines.push(how_to_move(state.game, language));
        }
        if is_new(Action::AcceptDraw) || is_new(Action::AcceptTakeback) {
            lines.push(say!(language, "console-may-accept"));
        }
        if let Some(reason) = state.claim.filter(|_| has_changed && state.allows(Action::ClaimDraw)) {
            lines.push(format!(
                "{} {}",
                say!(language, "may-claim", reason = reason.code()),
                say!(language, "console-may-claim")
            ));
        }
        if is_new(Action::ClaimAbandonment) {
            lines.push(format!("{} {}", say!(language, "may-claim-abandonment"), say!(language, "console-may-claim")));
        }
        if state.allows(Action::Rematch)
            && (has_changed || same_game.is_some_and(|before| before.offers != state.offers))
        {
            lines.push(say!(language, "console-may-rematch"));
        }
        self.print(&lines.join("\n"));
        if self.shows_values && has_changed && state.allows(Action::Hint) {
            self.ask_advice(Request::Values);
        }
    }

    /// Every move from best to worst. With a piece picked up, its destinations on the board show them too.
    fn show_exact_values(&mut self, moves: &BTreeMap<Move, ExactValue>) {
        let mut sorted: Vec<_> = moves.iter().collect();
        sorted.sort_by_key(|(_, exact)| std::cmp::Reverse(exact.rank()));
        for group in sorted.chunk_by(|a, b| a.1 == b.1) {
            let value = group[0].1;
            let moves = group.iter().map(|(next, _)| next.to_string()).collect::<Vec<_>>();
            self.print(&format!("{}: {}", moves.join(" "), self.language.exact_value(&value.value, value.plies)));
        }
        self.values.clone_from(moves);
    }

    pub(crate) fn bottom(&self, state: &State) -> Side {
        self.bottom.unwrap_or_else(|| front::bottom(state))
    }

    pub(crate) fn show_board(&mut self, state: &State, selected: &[Move]) {
        let board = Board {
            view: &state.view,
            bottom: self.bottom(state),
            selected,
            values: Some(&self.values).filter(|_| self.shows_values),
            look: self.look,
            language: self.language,
        };
        self.output.extend(["\n", &panel::draw(&board, Some(state)), "\n"]);
    }

    pub(crate) fn show_help(&mut self) {
        let games = self.games_in_view();
        let mut lines: Vec<_> = games.iter().map(|&game| how_to_move(game, self.language)).collect();
        lines.push(say!(self.language, "console-help"));
        if self.place != Place::Home {
            lines.push(say!(self.language, "lobby-help"));
        }
        self.print(&lines.join("\n"));
    }

    pub(crate) fn show_rules(&mut self) {
        self.print(&front::rules(&self.games_in_view(), self.language));
    }

    fn games_in_view(&self) -> Vec<Game> {
        self.state.as_ref().map_or(Game::ALL.to_vec(), |state| vec![state.game])
    }

    pub(crate) fn show_moves(&mut self, state: &State) {
        self.print(&front::legal_moves(&state.view, self.look.pieces, self.language));
    }

    pub(crate) fn show_history(&mut self, state: &State) {
        if state.view.ply == 0 {
            return self.print(&say!(self.language, "console-no-history"));
        }
        for (number, pair) in front::scoresheet(state, self.language) {
            let second = pair.get(1).map_or("", |(_, written)| written);
            self.print(format!("{number:>3}. {:<9}{second}", pair[0].1).trim_end());
        }
    }
}
