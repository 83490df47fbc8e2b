//! What the console prints.

use std::cmp::Reverse;

use tabuleiro_host::protocol::{ErrorCode, Update};
use tabuleiro_rules::{Game, Square};
use tabuleiro_words::say;

use crate::{
    board::Board,
    console::Console,
    front::{self, Item, News, Notice, Place, Question, Table},
    panel,
};

impl Console {
    pub fn hear(&mut self, update: Update) {
        match (update, &mut self.table) {
            (Update::Pong, _) => self.unanswered = self.unanswered.saturating_sub(1),
            (Update::Seat { code, token, .. }, _) => self.take_seat(&code, &token),
            (Update::Lobby { tables }, _) => self.show_tables(&tables),
            (Update::Entered { .. }, _) => self.is_beginning = false,
            (Update::Left, _) => self.leave_table(),
            (update, Some(table)) => {
                let notice = table.hear(update);
                self.show(notice);
            }
            (Update::State(state), None) => {
                let (table, news) = Table::new(state, self.language, self.is_person, self.shows_values);
                self.table = Some(table);
                self.is_beginning = false;
                self.show_news(news);
            }
            (Update::Error { error, message }, None) if error != ErrorCode::AdviceOutdated => {
                self.print_foreign(&message)
            }
            _ => {}
        }
    }

    pub(crate) fn show(&mut self, notice: Option<Notice>) {
        let Some(notice) = notice else { return };
        match notice {
            Notice::News(news) => self.show_news(news),
            Notice::Flipped => self.show_board(),
            Notice::Picked(from) => {
                self.show_board();
                self.ask_destination(from);
            }
            Notice::Asked(Question::Promotion) => self.print(&say!(self.language, "console-promotion")),
            Notice::Asked(Question::Resign(_)) => self.print(&say!(self.language, "console-confirm-resign")),
            Notice::Cancelled => self.print(&say!(self.language, "console-cancelled")),
            Notice::Values => self.show_exact_values(),
            Notice::Hint(text) | Notice::Said(text) => self.print_foreign(&text),
            Notice::Refused(why) => {
                self.print_foreign(&why);
                if let Some(from) = self.table.as_ref().and_then(Table::picked) {
                    self.ask_destination(from);
                }
            }
            Notice::Word(word, rest) => self.obey(word, &rest),
        }
    }

    /// Prints a text that another machine may have written.
    fn print_foreign(&mut self, text: &str) {
        self.print(&text.replace(tabuleiro_host::is_invisible, " "));
    }

    fn leave_table(&mut self) {
        self.held = None;
        if let Some(table) = self.table.take() {
            self.print(&table.closing_words().unwrap_or_default());
            self.print(&say!(self.language, "lobby-help"));
        }
    }

    fn show_news(&mut self, news: News) {
        let language = self.language;
        let Some(game) = self.table.as_ref().map(|table| table.state().game) else { return };
        if news.has_changed {
            self.show_board();
        }
        for item in news.items {
            self.print(&match item {
                Item::Sentence(text) => text,
                Item::Result(score) => score.to_owned(),
                Item::Waiting(text) => format!("{text}\n{}", say!(language, "console-may-cancel")),
                Item::Seated => language.of_game(game, "how-to-move"),
                Item::Offer => say!(language, "console-may-accept"),
                Item::Claim(why) => format!("{why} {}", say!(language, "console-may-claim")),
                Item::Rematch => say!(language, "console-may-rematch"),
            });
        }
        if let Some(line) = self.held.take() {
            self.read(&line);
        }
    }

    fn ask_destination(&mut self, from: Square) {
        let mut squares: Vec<_> = self.table.iter().flat_map(Table::selected).map(|next| next.to()).collect();
        squares.sort_by_key(|square| (square.file(), square.rank()));
        squares.dedup();
        let squares = self.language.list("list-or", squares);
        self.print(&say!(self.language, "console-destination", from = from.to_string(), squares = squares));
    }

    /// Lists every move from best to worst.
    fn show_exact_values(&mut self) {
        let mut sorted: Vec<_> = self.table.iter().flat_map(|table| table.values().clone()).collect();
        sorted.sort_by_key(|(_, exact)| Reverse(exact.rank()));
        for group in sorted.chunk_by(|a, b| a.1 == b.1) {
            let value = &group[0].1;
            let moves = group.iter().map(|(next, _)| next.to_string()).collect::<Vec<_>>();
            self.print(&format!("{}: {}", moves.join(" "), self.language.exact_value(&value.value, value.plies)));
        }
    }

    pub(crate) fn show_board(&mut self) {
        let Some(table) = &self.table else { return };
        let board = Board {
            view: &table.state().view,
            bottom: table.bottom(),
            selected: table.selected(),
            values: table.values(),
            look: self.look,
            language: self.language,
        };
        self.output.extend(["\n", &panel::draw(&board, Some(table.state())), "\n"]);
    }

    pub(crate) fn show_help(&mut self) {
        for game in self.games_in_view() {
            self.print(&self.language.of_game(game, "how-to-move"));
        }
        self.print(&say!(self.language, "console-help"));
        if self.place != Place::Home {
            self.print(&say!(self.language, "lobby-help"));
        }
    }

    pub(crate) fn show_rules(&mut self) {
        self.print(&front::rules(&self.games_in_view(), self.language));
    }

    fn games_in_view(&self) -> Vec<Game> {
        self.table.as_ref().map_or(Game::ALL.to_vec(), |table| vec![table.state().game])
    }

    pub(crate) fn show_moves(&mut self) {
        let Some(table) = &self.table else { return };
        self.print(&front::legal_moves(&table.state().view, self.look.pieces, self.language));
    }

    pub(crate) fn show_history(&mut self) {
        let Some(state) = self.table.as_ref().map(Table::state) else { return };
        let rows = front::scoresheet(state, state.notation.split_whitespace(), self.language);
        if rows.is_empty() {
            self.print(&say!(self.language, "console-no-history"));
        }
        for (number, pair) in rows {
            let second = pair.get(1).map_or("", |(_, written)| written);
            self.print(format!("{number:>3}. {:<9}{second}", pair[0].1).trim_end());
        }
    }
}
