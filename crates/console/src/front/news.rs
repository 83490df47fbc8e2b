//! What a player should be told when a table's state changes.

use tabuleiro_host::protocol::{Action, State, Status};
use tabuleiro_rules::Side;
use tabuleiro_words::{Language, quoted, say};

use super::texts::half_points;

pub struct News {
    pub is_new_game: bool,
    /// Whether the board must be shown afresh.
    pub has_changed: bool,
    pub items: Vec<Item>,
}

/// Each front end says in its own way what the player can do about an item.
pub enum Item {
    Sentence(String),
    /// `1-0`, `0-1` or `1/2-1/2`.
    Result(&'static str),
    /// The table waits for an opponent, and can be cancelled. The sentence gives its code.
    Waiting(String),
    /// The player's first game at this table is on.
    Seated,
    /// An offer awaits an answer.
    Offer,
    /// The game can be ended by a claim. The sentence says why.
    Claim(String),
    /// The player may ask for a rematch.
    Rematch,
}

impl News {
    /// `earlier` is the last state heard, which may be of another game.
    pub(super) fn between(earlier: Option<&State>, now: &State, language: Language) -> News {
        let before = earlier.filter(|before| before.id == now.id);
        let has_changed = before.is_none_or(|before| (before.version, before.status) != (now.version, now.status));
        let is_seated = !now.seats.is_empty();
        let is_new = |action| now.allows(action) && !before.is_some_and(|before| before.allows(action));

        let mut items: Vec<_> = language.news(before, now).into_iter().map(Item::Sentence).collect();
        if has_changed {
            items.extend(now.result.map(|result| Item::Result(result.score())));
            if before.is_none() || now.result.is_some() {
                items.extend(match_score(now, language).map(Item::Sentence));
            }
            if is_seated && now.status == Status::Waiting {
                items.push(Item::Waiting(say!(language, "lobby-invite", code = quoted(&now.code))));
            }
        }
        if clocks_wait(now) && !before.is_some_and(clocks_wait) {
            items.push(Item::Sentence(say!(language, "clocks-wait")));
        }
        if is_seated && now.status == Status::Playing && earlier.is_none_or(|earlier| earlier.status == Status::Waiting)
        {
            items.push(Item::Seated);
        }
        if [Action::AcceptDraw, Action::AcceptTakeback, Action::DeclineRematch].into_iter().any(is_new) {
            items.push(Item::Offer);
        } else if now.allows(Action::Rematch)
            && (has_changed || before.is_some_and(|before| before.offers != now.offers))
        {
            items.push(Item::Rematch);
        }
        if let Some(reason) = now.claim.filter(|_| has_changed && now.allows(Action::ClaimDraw)) {
            items.push(Item::Claim(say!(language, "may-claim", reason = reason.code())));
        }
        if is_new(Action::ClaimAbandonment) {
            items.push(Item::Claim(say!(language, "may-claim-abandonment")));
        }
        News { is_new_game: before.is_none(), has_changed, items }
    }
}

fn clocks_wait(state: &State) -> bool {
    let is_someone_away = state.players.values().any(|player| !player.present && player.computer.is_none());
    state.status == Status::Playing && state.clock.is_some() && !state.clock_running && is_someone_away
}

/// Games won at this table, from the second game on. Sides swap, so a player with no name needs another label.
fn match_score(state: &State, language: Language) -> Option<String> {
    let earlier_games = (state.score.values().sum::<f32>() as usize).saturating_sub(state.result.iter().len());
    let label = |side: Side| {
        let is_named =
            state.players.get(&side).is_some_and(|player| player.name.is_some() || player.computer.is_some());
        let who = match state.seats[..] {
            _ if is_named => return language.player(side, state),
            [own] if own == side => say!(language, "score-you"),
            [_] => say!(language, "score-opponent"),
            // Player 1 had the first side in the first game.
            _ => say!(language, "score-player", number = 1 + (side.index() + earlier_games) % 2),
        };
        format!("{who} ({})", language.side(side))
    };
    let scores = state.score.iter().map(|(&side, &score)| format!("{} {}", label(side), half_points(score)));
    (earlier_games > 0).then(|| say!(language, "score", scores = language.list("list-and", scores)))
}
