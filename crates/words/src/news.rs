//! What changed between two states of a table, in sentences. All front ends use these.

use tabuleiro_host::protocol::{BySide, Player, State, Status, View};

use crate::{Language, say};

impl Language {
    pub fn news(self, before: Option<&State>, now: &State) -> Vec<String> {
        let before = before.filter(|before| before.id == now.id);
        let mut news = Vec::new();
        let was_waiting = before.is_none_or(|before| before.status == Status::Waiting);
        if now.status == Status::Playing && was_waiting && now.by_lot && now.view.ply == 0 {
            news.push(self.about("won-the-lot", now.first, now));
        }
        match before {
            Some(before) if before.view.ply > now.view.ply => {
                news.push(say!(self, "taken-back", count = before.view.ply - now.view.ply));
            }
            Some(before) if before.version == now.version => {}
            _ => news.extend(self.news_of_view(&now.view, &now.players)),
        }
        let has_moved = before.is_none_or(|before| before.version != now.version);
        if has_moved && now.view.check.is_some() && now.result.is_none() {
            news.push(say!(self, "check"));
        }
        if before.is_none_or(|before| before.result.is_none()) {
            news.extend(self.ending_at(now));
        }
        self.news_of_offers(before, now, &mut news);
        if let Some(before) = before {
            self.news_of_players(before, now, &mut news);
        }
        news
    }

    /// The move that led to a board, if any did.
    pub fn news_of_view(self, view: &View, players: &BySide<Player>) -> Vec<String> {
        let who = |side| self.who(side, players.get(&side));
        view.last.iter().map(|last| self.last_move(last, who(last.piece.side()))).collect()
    }

    fn news_of_offers(self, before: Option<&State>, now: &State, news: &mut Vec<String>) {
        let earlier = before.map(|before| before.offers).unwrap_or_default();
        // A move also ends an offer, and so does the end of the game or its maker's leaving.
        let stands_still = before.is_some_and(|before| (before.version, before.result) == (now.version, now.result));
        let is_here = |side| now.players.get(&side).is_some_and(|player| player.present);
        for (was, is, offered, declined) in [
            (earlier.draw, now.offers.draw, "offers-draw", "draw-declined"),
            (earlier.takeback, now.offers.takeback, "offers-takeback", "takeback-declined"),
            (earlier.rematch, now.offers.rematch, "offers-rematch", "rematch-declined"),
        ] {
            match (was, is) {
                (None, Some(side)) => news.push(self.about(offered, side, now)),
                (Some(side), None) if stands_still && is_here(side) => news.push(say!(self, declined)),
                _ => {}
            }
        }
    }

    fn news_of_players(self, before: &State, now: &State, news: &mut Vec<String>) {
        for (&side, player) in now.players.iter().filter(|(side, _)| !now.seats.contains(side)) {
            let key = match before.players.get(&side) {
                None => "player-joined",
                Some(earlier) if earlier.present == player.present => continue,
                Some(_) if player.present => "player-back",
                Some(_) => "player-away",
            };
            news.push(self.about(key, side, now));
        }
    }
}
