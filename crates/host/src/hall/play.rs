//! Requests made at a table: who is speaking, and what the referee is asked.

use std::time::Instant;

use tabuleiro_rules::{Letters, Move, MoveError, Role, Side};

use super::{
    Hall,
    commit::{Change, Pending},
};
use crate::{
    Refusal,
    event::Offer,
    host::ClientId,
    opening::Opening,
    protocol::{Request, Speaker, Update, View},
    referee::{Command, Referee},
};

impl Hall {
    pub(super) fn play(&mut self, id: ClientId, request: Request, sent: Instant) -> Result<(), Refusal> {
        let table = self.visits.get(&id).and_then(|visit| self.tables.get(&visit.table?)).ok_or(Refusal::NoTable)?;
        let (code, referee) = (table.code, &table.referee);
        let seats = table.guest(id).map_or(&[][..], |guest| &guest.sides);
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

        let (side, command) = match request {
            Request::Look { ply } => {
                self.tell(
                    id,
                    View::at(&referee.game, ply).map(|view| Update::View(Box::new(view))).ok_or(Refusal::NoSuchPly),
                );
                return Ok(());
            }
            Request::Select { square } => {
                referee.check_turn(player()?)?;
                self.tell(id, select(referee, &square));
                return Ok(());
            }
            Request::Move(request) => {
                let side = player()?;
                if request.version.is_some_and(|version| version != referee.version) {
                    return Err(Refusal::Stale);
                }
                referee.check_turn(side)?;
                (side, Command::Move(read(referee, &request.text, request.letters, request.promotion)?))
            }
            Request::ClaimDraw { text, letters } => {
                referee.check_turn(player()?)?;
                (player()?, Command::Claim(text.map(|text| read(referee, &text, letters, None)).transpose()?))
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
                let since = table.abandons_at(side.opponent(), self.config.abandon_after);
                since.filter(|&at| at <= Instant::now()).ok_or(Refusal::NotAbandoned)?;
                (side, Command::ClaimAbandonment)
            }
            Request::Rematch => says(Speaker::default(), Command::Offer(Offer::Rematch))?,
            _ => return Err(Refusal::Internal),
        };

        let events = referee.decide(side, command, sent)?;
        let is_agreed = referee.offers.rematch.is_some() || !referee.is_networked();
        let change = match command {
            Command::Offer(Offer::Rematch) if is_agreed => Change::Game(Box::new(Opening::rematch(referee)?)),
            _ => Change::Events(events),
        };
        self.propose(Pending { code, asker: Some(id), change, newcomer: None });
        Ok(())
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
