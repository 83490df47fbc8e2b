//! What a request made at a table means: who is speaking, and what the referee is to be asked.

use std::time::{Duration, Instant};

use tabuleiro_rules::{Letters, Move, MoveError, Role, Side};

use super::state::Table;
use crate::{
    Refusal,
    protocol::{Request, Speaker, Update, View},
    referee::{Command, Objection, Offer, Referee},
};

pub(crate) enum Intent {
    /// It was only a question.
    Answer(Update),
    Command(Side, Command),
}

impl Table {
    /// `patience` is how long an opponent must have been gone.
    pub(crate) fn interpret(
        &self,
        seats: &[Side],
        request: &Request,
        now: Instant,
        patience: Duration,
    ) -> Result<Intent, Refusal> {
        let referee = &self.referee;
        let speaker = |named: Speaker, usual: Side| match (named.side, seats) {
            (Some(side), _) if seats.contains(&side) => Ok(side),
            (None, &[only]) => Ok(only),
            (None, [_, _]) => Ok(usual),
            _ => Err(Refusal::NotSeated),
        };
        let says = |named: Speaker, command: Command| {
            let usual = match command {
                Command::Accept(offer) | Command::Decline(offer) => offer.by(referee.offers).map(Side::opponent),
                _ => None,
            };
            speaker(named, usual.unwrap_or(referee.turn())).map(|side| (side, command))
        };
        let player = || speaker(Speaker::default(), referee.turn());

        let (side, command) = match *request {
            Request::Look { ply } => {
                let view = View::at(&referee.game, ply).ok_or(Refusal::NoSuchPly)?;
                return Ok(Intent::Answer(Update::View(Box::new(view))));
            }
            Request::Select { ref square } => {
                referee.check_turn(player()?)?;
                return select(referee, square).map(Intent::Answer);
            }
            Request::Move(ref request) => {
                let side = player()?;
                if request.version.is_some_and(|version| version != referee.version) {
                    return Err(Refusal::Stale);
                }
                referee.check_turn(side)?;
                (side, Command::Move(read(referee, &request.text, request.letters, request.promotion)?))
            }
            Request::ClaimDraw { ref text, letters } => {
                referee.check_turn(player()?)?;
                (player()?, Command::Claim(text.as_ref().map(|text| read(referee, text, letters, None)).transpose()?))
            }
            Request::Resign(named) => says(named, Command::Resign)?,
            Request::OfferDraw(named) => says(named, Command::Offer(Offer::Draw))?,
            Request::AcceptDraw(named) => says(named, Command::Accept(Offer::Draw))?,
            Request::DeclineDraw(named) => says(named, Command::Decline(Offer::Draw))?,
            Request::OfferTakeback(named) => says(named, Command::Offer(Offer::Takeback))?,
            Request::AcceptTakeback(named) => says(named, Command::Accept(Offer::Takeback))?,
            Request::DeclineTakeback(named) => says(named, Command::Decline(Offer::Takeback))?,
            Request::ClaimAbandonment => {
                let side = player()?;
                referee.check_playing()?;
                let since = self.abandons_at(side.opponent(), patience);
                since.filter(|&at| at <= now).ok_or(Refusal::NotAbandoned)?;
                (side, Command::ClaimAbandonment)
            }
            Request::Coach { on } => (player()?, Command::Coach(on)),
            Request::Rematch => says(Speaker::default(), Command::Offer(Offer::Rematch))?,
            Request::DeclineRematch => says(Speaker::default(), Command::Decline(Offer::Rematch))?,
            _ => return Err(Objection::NotHere.into()),
        };

        Ok(Intent::Command(side, command))
    }
}

fn select(referee: &Referee, text: &str) -> Result<Update, Refusal> {
    let square = text.trim().parse().map_err(|_| MoveError::Unreadable)?;
    Ok(Update::Selected { square, moves: referee.game.position().moves_from(square)? })
}

fn read(referee: &Referee, text: &str, letters: Option<Letters>, promotion: Option<Role>) -> Result<Move, MoveError> {
    match (referee.game.position().read_move(text, letters.unwrap_or_default()), promotion) {
        (Err(MoveError::PromotionNeeded(next)), Some(role)) => Ok(next.promoting_to(role)),
        (read, _) => read,
    }
}
