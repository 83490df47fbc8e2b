//! Which table a link is at, and so what it must ask for again after a cut.

use tabuleiro_host::protocol::{ErrorCode, Request, Update};

use super::seats::Seats;

pub(super) struct Whereabouts {
    seats: Seats,
    /// The request for a table that has not been answered yet.
    asked: Option<Request>,
    /// The request that leads back to the current table. `None` in the lobby.
    way_back: Option<Request>,
    /// Set from `leave` to its answer, while the old table's states may still arrive.
    is_leaving: bool,
    /// The server's TCP port, which is kept with a seat.
    pub(super) port: Option<u16>,
}

/// What the player must be told besides the update itself.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Surprise {
    SeatNotKept,
    /// The table was closed while the link was down.
    TableGone,
}

impl Whereabouts {
    pub(super) fn new(seats: Seats) -> Whereabouts {
        Whereabouts { seats, asked: None, way_back: None, is_leaving: false, port: None }
    }

    /// The request to send first on a new connection, if any.
    pub(super) fn reconnect(&mut self) -> Option<Request> {
        self.is_leaving = false;
        self.asked = self.asked.take().or_else(|| self.way_back.clone());
        self.asked.clone()
    }

    /// Takes note of a request before it is sent.
    pub(super) fn send(&mut self, request: &Request) {
        match request {
            Request::Join { code, name, token: Some(token) } => {
                // On disk first, so that even a restart finds the seat. A failure is reported once it is taken.
                let _ = self.seats.expect(self.port, code, name.clone(), token);
                self.asked = Some(request.clone());
            }
            Request::Resume { .. } | Request::Watch { .. } => self.asked = Some(request.clone()),
            Request::Leave => {
                self.seats.leave();
                self.asked = None;
                self.way_back = None;
                self.is_leaving = true;
            }
            _ => {}
        }
    }

    pub(super) fn hear(&mut self, update: &Update) -> Option<Surprise> {
        match update {
            Update::Left if self.is_leaving => self.is_leaving = false,
            _ if self.is_leaving => {}
            Update::Left => {
                self.seats.forget();
                self.way_back = None;
            }
            Update::Seat { code, token, .. } => {
                self.asked = None;
                self.way_back = Some(Request::Resume { code: code.clone(), token: token.clone() });
            }
            Update::Entered { .. } => self.refused(),
            Update::State(state) if state.seats.is_empty() => {
                self.seats.leave();
                self.asked.take_if(|asked| matches!(asked, Request::Watch { .. }));
                self.way_back = Some(Request::Watch { code: state.code.clone() });
            }
            Update::State(_) if self.asked.is_some() => {}
            Update::State(state) if state.result.is_some() => self.seats.forget(),
            Update::State(state) => {
                let Some(Request::Resume { token, .. }) = &self.way_back else { return None };
                return self.seats.remember(self.port, state, token).err().map(|_| Surprise::SeatNotKept);
            }
            Update::Error { error, .. } if self.asked.is_some() => {
                let is_gone = matches!(error, ErrorCode::NoSuchTable | ErrorCode::WrongToken);
                let was_returning = self.asked == self.way_back;
                if is_gone || matches!(error, ErrorCode::TableFull | ErrorCode::NameTooLong) {
                    self.refused();
                }
                self.asked = None;
                return self.way_back.take_if(|_| is_gone && was_returning).map(|_| Surprise::TableGone);
            }
            _ => {}
        }
        None
    }

    /// The token that was offered leads to no seat.
    fn refused(&mut self) {
        if let Some(Request::Resume { token, .. } | Request::Join { token: Some(token), .. }) = self.asked.take()
            && self.seats.is_using(&token)
        {
            self.seats.forget();
        }
    }
}

#[cfg(test)]
mod tests {
    use tabuleiro_host::Token;
    use tabuleiro_rules::Game;

    use super::*;
    use crate::remote::address::Address;

    fn link(data: &tempfile::TempDir) -> Whereabouts {
        Whereabouts::new(Seats::new(Some(data.path().into()), &Address::parse("localhost").unwrap()))
    }

    fn seat() -> Update {
        Update::Seat { code: "K7QX2M".into(), side: Game::ALL[0].sides()[0], token: Token::new("secret") }
    }

    #[test]
    fn a_table_that_was_left_or_closed_is_not_resumed() {
        let mut link = link(&tempfile::tempdir().unwrap());
        link.hear(&seat());
        assert!(matches!(link.reconnect(), Some(Request::Resume { .. })));
        link.send(&Request::Leave);
        link.hear(&seat());
        assert_eq!(link.reconnect(), None);

        link.hear(&seat());
        link.hear(&Update::Left);
        assert_eq!(link.reconnect(), None);

        link.hear(&seat());
        link.reconnect();
        let gone = Update::Error { error: ErrorCode::NoSuchTable, message: String::new() };
        assert_eq!((link.hear(&gone), link.reconnect()), (Some(Surprise::TableGone), None));
    }

    #[test]
    fn an_unanswered_join_is_repeated_after_a_cut_and_after_a_restart() {
        let data = tempfile::tempdir().unwrap();
        let first_request =
            |link: &mut Whereabouts| link.seats.first_request(Some("k7qx2m".into()), false, None).unwrap();
        let token_of = |request| match request {
            Request::Join { token, .. } => token.unwrap(),
            other => panic!("{other:?}"),
        };
        let mut first = link(&data);
        let join = first_request(&mut first);
        first.send(&join);
        assert_eq!(first.reconnect().as_ref(), Some(&join));
        drop(first);

        let mut second = link(&data);
        let again = first_request(&mut second);
        second.send(&again);
        assert_eq!(token_of(again), token_of(join.clone()));

        second.hear(&Update::Error { error: ErrorCode::TableFull, message: String::new() });
        assert_eq!(second.reconnect(), None);
        assert_ne!(token_of(first_request(&mut second)), token_of(join));
    }
}
